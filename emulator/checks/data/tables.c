/* Loads that stray from the constants in ROM.  Data may have several labels, for the rows of a
 * table or its last word, so a pointer from one label may fairly reach the next.  Only two places
 * are surely wrong.  One is any word that holds no data at all.  The other is the word just
 * *beside* a run of words that W made:
 *
 *            ... ASCII |  W  |  W  |  W  | MSG: ASCII ...
 *                   ^                       ^
 *
 * To load one of those gives an undefined value.  A loop may fetch ahead, so it is a fault only
 * when that value decides something. */
#include "checks/parts.h"

#include "base/numbers.h"

enum { MAX_LOAD_TO_USE = 4 }; /* instructions */

static bool is_table_word(const Checker *checker, uint32_t address) {
    const ShadowWord *word = &checker->words[address / 4];
    return word->is_declared_word && !word->has_odd_label;
}

/* Bytes with no label belong with the words before them, as a length and its text do. */
static bool continues_as_bytes(const Checker *checker, uint32_t address) {
    return is_users_data(checker, address) && !label_at(checker->lookup, address);
}

void start_tables(Checker *checker) {
    const SmalDebugTable *table = lookup_table(checker->lookup);
    for (size_t i = 0; i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        uint32_t start = span->start.offset, end = start + span->size;
        if (span->kind != SMAL_SPAN_WORDS || start % 4 != 0 || !is_users_data(checker, start))
            continue;

        if (!checker->words[start / 4 - 1].is_declared_word)
            checker->words[start / 4 - 1].is_beside_table = true;
        if (end < ROM_SIZE && !checker->words[end / 4].is_declared_word &&
            !continues_as_bytes(checker, end))
            checker->words[end / 4].is_beside_table = true;
    }
}

uint32_t size_of_table(const Checker *checker, uint32_t label) {
    uint32_t end = label + 4;
    while (end < ROM_SIZE && checker->words[end / 4].is_declared_word &&
           !label_at(checker->lookup, end))
        end += 4;
    return end - label;
}

static bool is_table_between(const Checker *checker, uint32_t label, uint32_t address) {
    uint32_t first = address > label ? label : address + 4;
    uint32_t last = address > label ? address - 4 : label;
    for (uint32_t at = first; at <= last; at += 4) {
        if (!is_table_word(checker, at))
            return false;
    }
    return is_table_word(checker, label);
}

uint32_t size_of_array(const Checker *checker, Provenance provenance, uint32_t value) {
    if (kind_of(provenance) == KIND_BLOCK && value == start_of_block(provenance))
        return block_of(checker, provenance)->size;
    if (kind_of(provenance) == KIND_DATA && value == detail_of(provenance) && value % 4 == 0)
        return size_of_table(checker, value);
    return 0;
}

bool is_outside_data(const Checker *checker, uint32_t address) {
    uint32_t word = address & ~3U;
    if (word < MONITOR_END || word >= ROM_SIZE || is_system_code(checker, word))
        return false;

    for (uint32_t at = word; at < word + 4; at++) {
        const SmalSpan *span = lookup_span(checker->lookup, at);
        if (span && (span->kind != SMAL_SPAN_CODE || span->is_presumed_code))
            return false;
    }
    return true;
}

static bool heads_several_words(const Checker *checker, uint32_t label) {
    return label + 4 < ROM_SIZE && is_table_word(checker, label + 4);
}

/* Words and text together may be copied, dumped or taken apart as one structure. */
static bool is_used_as_bits(const Checker *checker, const Instruction *load) {
    Instruction next = *load;
    for (int i = 0; i < MAX_LOAD_TO_USE && !may_jump(&next); i++) {
        next = machine_instruction_at(checker->machine, next.operands.next);
        if (is_call(&next))
            return monitor_routine_at(checker, routine_called_by(checker, &next)) == ROUTINE_PUTHEX;
        if (next.reads & load->writes)
            return (next.effect == EFFECT_STORE && next.operands.b != 2) ||
                   next.effect == EFFECT_TRUNC || next.effect == EFFECT_SXT ||
                   next.effect == EFFECT_EXTH || next.effect == EFFECT_AND;
    }
    return false;
}

static bool is_just_beside(const Checker *checker, const Step *step, uint32_t label) {
    return checker->words[step->address / 4].is_beside_table && step->address % 4 == 0 &&
           heads_several_words(checker, label) && is_table_between(checker, label, step->address) &&
           !is_for_bytes(checker, step) && !is_used_as_bits(checker, step->instruction);
}

void follow_rom_load(Checker *checker, const Step *step) {
    const Instruction *load = step->instruction;
    Provenance base = checker->provenances[load->operands.b];
    if (kind_of(base) != KIND_DATA || !is_check_on(checker, CHECK_TABLE_OVERFLOW) ||
        is_system_code(checker, load->address))
        return;
    if (!is_just_beside(checker, step, detail_of(base)) && !is_outside_data(checker, step->address))
        return;

    checker->stray_load = (StrayLoad){load->address, step->address, detail_of(base),
                                      source_of_pointer(checker, step)};
    Origin origin = {load->address, detail_of(base), .kind = ORIGIN_TABLE};
    load_shadow(checker, step, (ShadowValue){UINT32_MAX, origin});
}

/* In "while the element is not the key, and the index is in range", the word decides nothing: the
 * loop is left for the same place whichever way its branch goes. */
static bool is_bound_tested_next(const Checker *checker, const Instruction *branch) {
    Instruction compare = machine_instruction_at(checker->machine, branch->operands.next);
    Instruction second = machine_instruction_at(checker->machine, compare.operands.next);
    bool is_compare = compare.traits & SETS_FLAGS && compare.written == 0;
    return is_branch(branch) && is_compare && !(compare.reads & checker->tainted) &&
           is_branch(&second) && second.operands.value == branch->operands.value;
}

void report_table_overflow(Checker *checker, const Step *step, Origin origin, const char *use) {
    const StrayLoad *load = &checker->stray_load;
    uint32_t label = origin.address;
    if (load->label != label || is_bound_tested_next(checker, step->instruction))
        return;

    Finding *finding = new_finding(checker, step, CHECK_TABLE_OVERFLOW, label);
    if (!finding)
        return;

    Effect effect = step->instruction->effect;
    bool seeks_zero =
        (effect == EFFECT_BEQ || effect == EFFECT_BNE) &&
        instruction_before(checker, step->instruction->address).effect == EFFECT_LOADCC;

    Phrase name = name_address(checker->lookup, label);
    finding->stray_word = load->address & ~3U;
    finding->cause =
        remark(load->site,
               "this loads at offset %d of the table %s, which is %s; check the "
               "index, and %s",
               (int32_t)(load->address - label), name.text,
               load->address > label ? "past its end" : "before its start",
               seeks_zero ? "that the table has the 0 that this looks for" : "when the loop ends");
    add_note(checker, finding, remark(label, "this is the table"));

    uint32_t site = user_site(checker, step);
    add_note(checker, finding,
             remark(site, "the word decides %s%s", use,
                    site == step->instruction->address ? " here" : ", inside this call"));
    note_causes_of_overrun(checker, finding, load->source,
                           load->source.value - label >= size_of_table(checker, label));
}
