/* Finds a word that lacks an ALIGN.  The Hawk ignores the low two bits of a word's address, and
 * code that works on bytes relies on that.  So an odd address is a fault only if the source shows
 * that a word was meant, and no instruction nearby takes the word apart. */
#include "checks/shadow.h"

enum { LOOK_AROUND = 6 }; /* instructions */

/* Marks the words that hold an unaligned label of data, or the start of an unaligned W. */
void mark_odd_labels(Checker *checker) {
    const SmalDebugTable *table = &checker->session->program->table;
    uint32_t size = checker->machine->memory.size;

    for (size_t i = 0; i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        uint32_t start = span->start.offset;
        if (span->kind != SMAL_SPAN_WORDS || start % 4 == 0)
            continue;
        for (uint32_t at = start; at < size && at - start < span->size; at += 4)
            checker->words[at / 4].has_odd_label = true;
    }

    for (size_t i = 0; i < table->symbol_count; i++) {
        uint32_t at = table->symbols[i].value.offset;
        bool is_odd_label = table->symbols[i].kind == SMAL_SYMBOL_LABEL && at % 4 != 0;
        bool is_in_ram = at >= ROM_SIZE && at < size;
        if (is_odd_label && is_in_ram && !lookup_span(checker->lookup, at))
            checker->words[at / 4].has_odd_label = true;
    }
}

/* Byte access works by loading the whole word, whatever the address, and taking it apart. */
static bool is_for_bytes(const Checker *checker, const Step *step) {
    const Instruction *access = step->instruction;
    unsigned number = access->operands.d;
    bool stores = step->access == ACCESS_STORE;
    for (uint32_t i = 1; i <= 2 * LOOK_AROUND; i++) {
        uint32_t address = stores ? access->address - 2 * i : access->address + 2 * i;
        Instruction near = machine_instruction_at(checker->machine, address);
        bool stuffs = near.effect == EFFECT_STUFFB || near.effect == EFFECT_STUFFH;
        bool extracts = near.effect == EFFECT_EXTB || near.effect == EFFECT_EXTH;
        if (stuffs && near.operands.d == number)
            return true;
        if (extracts && !stores && near.operands.a == number)
            return true;
    }
    return false;
}

/* One missing ALIGN puts a whole run of words out of line. */
static uint32_t start_of_words(const Checker *checker, const SmalSpan *span) {
    for (;;) {
        const SmalSpan *before = lookup_span(checker->lookup, span->start.offset - 1);
        if (!before || before->kind != SMAL_SPAN_WORDS || before->module != span->module)
            return span->start.offset;
        span = before;
    }
}

void check_alignment(Checker *checker, const Step *step) {
    const Lookup *lookup = checker->lookup;
    uint32_t address = step->address, site = step->instruction->address;
    const SmalSpan *span = lookup_span(lookup, address);

    bool is_word;
    if (span)
        is_word = span->kind == SMAL_SPAN_WORDS && (address - span->start.offset) % 4 == 0;
    else
        is_word = label_at(lookup, address) && step->instruction->effect != EFFECT_LOADCC;
    if (!is_word || is_system_code(checker, site) || is_for_bytes(checker, step))
        return;

    checker->words[address / 4].has_odd_label = false; /* it has had its finding */
    uint32_t first = span ? start_of_words(checker, span) : address;
    Finding *finding = new_finding(checker, step, CHECK_UNALIGNED, first);
    if (!finding)
        return;

    finding->cause = remark(site,
                            "%s is at #%06X, not a multiple of 4, so this %s the word at #%06X "
                            "instead; put ALIGN 4 above its label",
                            name_address(lookup, address).text, address,
                            step->access == ACCESS_STORE ? "changes" : "gets", address & ~3U);
    if (span)
        finding->notes[0] =
            remark(first, first == address ? "this is the word"
                                           : "the words are out of line from here on");
}
