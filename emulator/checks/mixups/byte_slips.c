/* A byte is reached by loading its word and giving EXTB or STUFFB the same address again.  These
 * are the ways to get that wrong which can be seen in two neighbouring instructions. */
#include "checks/parts.h"

#include "base/numbers.h"
#include "checks/source_text.h"

static bool extracts(const Instruction *instruction) {
    return instruction->effect == EFFECT_EXTB || instruction->effect == EFFECT_EXTH;
}

static bool stuffs(const Instruction *instruction) {
    return instruction->effect == EFFECT_STUFFB || instruction->effect == EFFECT_STUFFH;
}

/* LOADS word,address and then EXTB byte,address,word. */
static bool swaps_word_and_address(const Instruction *load, const Instruction *extraction) {
    const Operands *in = &extraction->operands;
    return load->effect == EFFECT_LOAD && extracts(extraction) && in->a != in->b && in->a != 0 &&
           in->a == load->operands.b && in->b == load->written;
}

/* LOADS word,address and then EXTB byte,word,word. */
static bool chooses_by_word(const Instruction *load, const Instruction *extraction) {
    const Operands *in = &extraction->operands;
    return load->effect == EFFECT_LOAD && extracts(extraction) && in->a == load->written &&
           in->b == in->a;
}

/* What it takes for the byte was loaded from the address. */
static bool stuffs_the_word(const Checker *checker, const Instruction *stuffing) {
    uint32_t writer = writer_before(checker, stuffing->address, stuffing->operands.a);
    if (writer == NOWHERE)
        return false;

    Instruction load = machine_instruction_at(checker->machine, writer);
    return load.effect == EFFECT_LOAD && load.operands.b == stuffing->operands.b;
}

/* STUFFB word,byte,address and then STORES byte,address. */
static bool stores_only_the_byte(const Checker *checker, const Instruction *stuffing,
                                 const Instruction *store) {
    const Operands *in = &stuffing->operands;
    if (store->effect != EFFECT_STORE || !stuffs(stuffing))
        return false;
    return in->a != in->d && store->operands.d == in->a && store->operands.b == in->b &&
           (stuffs_the_word(checker, stuffing) ||
            makes_unused_value(checker, stuffing, USUAL_RESULTS));
}

bool is_byte_slip(const Checker *checker, const Instruction *instruction) {
    Instruction before = instruction_before(checker, instruction->address);
    return swaps_word_and_address(&before, instruction) || chooses_by_word(&before, instruction) ||
           stores_only_the_byte(checker, &before, instruction);
}

/* The step has just led to the faulty instruction. */
void report_byte_slip(Checker *checker, const Step *step) {
    const Instruction *before = step->instruction;
    uint32_t site = checker->machine->state.pc;
    if (before->operands.next != site || may_jump(before))
        return;

    Finding *finding = new_misleading_finding(checker, step, CHECK_UNALIGNED, site);
    if (!finding)
        return;

    Instruction faulty = machine_instruction_at(checker->machine, site);
    if (chooses_by_word(before, &faulty)) {
        finding->cause = remark(site, "this chooses the byte by the word itself; its last operand "
                                      "must hold the address that the word was loaded from");
        finding->notes[0] = remark(before->address, "this is the load");
    } else if (stuffs(before) && stuffs_the_word(checker, before)) {
        finding->cause = remark(before->address, "this stuffs the word into the byte; the word "
                                                 "comes first, and the byte second");
        finding->notes[0] = remark(site, "so this stores the word unchanged");
    } else if (stuffs(before)) {
        finding->cause = remark(site,
                                "this stores the byte as a whole word; store R%u, which the byte "
                                "was stuffed into",
                                before->written);
    } else {
        finding->cause = remark(site, "this has the address and the word the wrong way round; the "
                                      "word comes second, and the address last");
        finding->notes[0] = remark(before->address, "this is the load");
    }
}

/* The lines above make it by a complement or a subtraction, as for big-endian bytes. */
static bool is_turned_round(const Checker *checker, uint32_t address, unsigned chooser) {
    uint32_t site = writer_before(checker, address, chooser);
    Effect effect = machine_instruction_at(checker->machine, site).effect;
    return site != NOWHERE && (effect == EFFECT_EQU || effect == EFFECT_SUB);
}

/* The word is loaded and stored through one pointer, and another chooses the byte.  It is not the
 * value and the address the wrong way round, which slips/stuffing.c finds. */
static bool may_stuff_wrong_byte(const Checker *checker, const Instruction *stuffing) {
    const Operands *in = &stuffing->operands;
    Instruction load = instruction_before(checker, stuffing->address);
    Instruction store = machine_instruction_at(checker->machine, in->next);
    unsigned base = load.operands.b;
    return load.mnemonic == MNEMONIC_LOADS && load.written == in->d && base != in->a &&
           base != in->b && store.mnemonic == MNEMONIC_STORES && store.operands.d == in->d &&
           store.operands.b == base && !is_turned_round(checker, stuffing->address, in->b);
}

/* A word that is kept may have its other bytes taken later, so it is passed over. */
bool may_take_wrong_byte(const Checker *checker, const Instruction *instruction) {
    const Operands *in = &instruction->operands;
    if (instruction->effect == EFFECT_STUFFB)
        return may_stuff_wrong_byte(checker, instruction);
    if (instruction->effect != EFFECT_EXTB || in->b == in->a)
        return false;

    Instruction load = instruction_before(checker, instruction->address);
    bool is_same_address = load.operands.b == in->b && load.operands.value % 4 == 0;
    bool loads = load.effect == EFFECT_LOAD || load.effect == EFFECT_LOADCC;
    if (!loads || load.written != in->a || is_same_address)
        return false;

    Instruction next = machine_instruction_at(checker->machine, in->next);
    bool is_kept_for_stuffing = stuffs(&next) && next.operands.d == in->a;
    return in->d == in->a || is_kept_for_stuffing ||
           (in->b == 0 && is_unread_from(checker, in->next, in->a, USUAL_RESULTS));
}

/* The step has just led to the EXTB or STUFFB.  Any byte may be wanted from a word's own address.
 */
void check_byte_choice(Checker *checker, const Step *step) {
    uint32_t site = checker->machine->state.pc;
    unsigned chooser = machine_instruction_at(checker->machine, site).operands.b;
    bool is_odd_load = step->access == ACCESS_LOAD && step->address % 4 != 0;
    if (step->instruction->operands.next != site || !is_odd_load ||
        (checker->machine->state.r[chooser] - step->address) % 4 == 0)
        return;
    if (checker->reported_time == checker->time || checker->undefined_use_time == checker->time)
        return;

    Finding *finding = new_misleading_finding(checker, step, CHECK_UNALIGNED, site);
    if (!finding)
        return;

    const Operands *load = &step->instruction->operands;
    Phrase mend =
        phrase_of("its last operand must hold the same address that the word was loaded from");
    if (load->b != 0 && load->b != load->d && load->value % 4 == 0)
        mend =
            phrase_of("the word was loaded through R%u, so give that as the last operand", load->b);

    Instruction faulty = machine_instruction_at(checker->machine, site);
    finding->cause = remark(site, "this %s another byte than the one that was addressed; %s",
                            stuffs(&faulty) ? "changes" : "takes", mend.text);
    finding->notes[0] = remark(step->instruction->address, "this is the load");
}

/* A whole word is compared with one character.  It was loaded from an odd address, or holds text.
 */
void check_word_for_character(Checker *checker, const Step *step, unsigned number, uint32_t other) {
    const Instruction *compare = step->instruction;
    Provenance provenance = checker->provenances[number];
    bool is_odd = kind_of(provenance) == KIND_ODD_LOAD;
    uint32_t word = checker->machine->state.r[number];
    uint32_t site = is_odd ? detail_of(provenance) : checker->setters[number];
    bool is_text = is_printable(word & 0xFF) && is_printable(word >> 8 & 0xFF);
    if (!is_printable(other) || (!is_text && !is_odd) || checker->tainted & compare->reads ||
        !is_users_line(checker, site))
        return;

    Instruction load = machine_instruction_at(checker->machine, site);
    if (!(load.traits & USES_MEMORY))
        return;

    SmalLine line = parsed_line_at(checker->lookup, compare->address);
    if (compare->effect != EFFECT_SUB && !last_operand_is_quoted(&line, (char)other))
        return;

    if (word <= UINT8_MAX) {
        check_odd_word_use(checker, step, provenance);
        return;
    }

    Finding *finding = new_finding(checker, step, CHECK_UNALIGNED, site);
    if (!finding)
        return;

    finding->cause = remark(site, "this loads a whole word of text, and no EXTB takes out the "
                                  "character that is wanted");
    finding->notes[0] = remark(compare->address, "the word is compared with one character here");
}
