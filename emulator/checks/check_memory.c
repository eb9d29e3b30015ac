/* Follows loads and stores.  A store copies a register's undefined bits to the word's shadow, and a
 * load copies them back.  A word of the stack that was never written is wholly undefined.
 *
 * After each access, the word is marked if no later access to it can be a fault.  check_step.c does
 * not come here for such a word, unless an undefined value is stored in it. */
#include "checks/shadow.h"

/* How far above R2 a word still counts as the stack's, if it is reached through R2 or otherwise. */
enum { RECORD_REACH = 0x10000, POINTER_REACH = 256 };

void start_memory(Checker *checker) {
    const Program *program = checker->session->program;
    uint32_t size = checker->machine->memory.size;
    checker->words = allocate(size / 4 + 1, sizeof *checker->words);
    checker->needs_no_check = allocate(size / 4, sizeof(bool));
    checker->writers = allocate(size / 4, sizeof(uint32_t));
    checker->heap_low = size;
    mark_odd_labels(checker);

    for (size_t i = 0; i < program->image.segment_count; i++) {
        const ImageSegment *segment = &program->image.segments[i];
        if (segment->address < ROM_SIZE)
            continue;
        for (uint32_t at = segment->address; at < segment->address + segment->size; at++)
            checker->words[at / 4].is_loaded = true;
    }
}

static bool loads_from_stack(const Checker *checker, const Step *step) {
    uint32_t address = step->address;
    if (address < checker->stack_base || address >= checker->heap_low)
        return false;

    uint32_t stack = value_before(checker, step, 2);
    if (!is_on_monitors_stack(checker, stack))
        return false;

    uint32_t reach = step->instruction->operands.b == 2 ? RECORD_REACH : POINTER_REACH;
    return address < stack || address - stack < reach;
}

static void follow_load(Checker *checker, const Step *step, const ShadowWord *word) {
    ShadowValue shadow = word->shadow;
    if (!word->is_written) {
        if (word->is_loaded || !loads_from_stack(checker, step))
            return;
        if (checker->machine->memory.words[step->address / 4] != 0)
            return;
        shadow = (ShadowValue){UINT32_MAX, {NOWHERE, NOWHERE, ORIGIN_STACK, 0, 0}};
    }

    if (!shadow.undefined)
        return;

    if (shadow.origin.kind >= ORIGIN_STACK && shadow.origin.reader == NOWHERE)
        shadow.origin.reader = user_site(checker, step);
    load_shadow(checker, step, shadow);
}

static void follow_store(Checker *checker, const Step *step, ShadowWord *word) {
    const Operands *operands = &step->instruction->operands;
    word->is_written = true;
    if (is_tainted(checker, operands->d))
        word->shadow = checker->registers[operands->d];
    else
        word->shadow = (ShadowValue){0};

    bool pushes_into_heap = operands->b == 2 && step->address >= checker->heap_low;
    if (pushes_into_heap && is_on_monitors_stack(checker, checker->machine->state.r[2]))
        report_stack_overflow(checker, step);
}

static bool needs_no_check(const Checker *checker, uint32_t address) {
    const ShadowWord *word = &checker->words[address / 4];
    if (word->has_odd_label || word->shadow.undefined)
        return false;
    if (address >= checker->heap_low)
        return word->heap == HEAP_LIVE && word[1].heap == HEAP_LIVE;
    if (address < ROM_SIZE)
        return address >= NULL_REACH || !checker->session->exits.is_present;
    return word->is_written || !checker->stack_base || address < checker->stack_base;
}

static void follow_output(Checker *checker, const Step *step) {
    unsigned number = step->instruction->operands.d;
    if (step->access != ACCESS_STORE || !is_tainted(checker, number))
        return;

    uint32_t shown_bits = step->address >= STREAM_DATA_ADDRESS ? 0xFF : 0x7F7F7F7F;
    if (checker->registers[number].undefined & shown_bits)
        report_undefined(checker, step, checker->registers[number].origin, "the output");
}

void follow_access(Checker *checker, const Step *step) {
    uint32_t address = step->address;
    if (address >= checker->machine->memory.size) {
        follow_output(checker, step);
        watch_access_for_cycle(checker, step);
        return;
    }

    ShadowWord *word = &checker->words[address / 4];
    if (step->access == ACCESS_STORE)
        follow_store(checker, step, word);
    else if (address >= ROM_SIZE)
        follow_load(checker, step, word);
    else if (address < NULL_REACH)
        check_null_load(checker, step);

    if (word->has_odd_label && address % 4 && is_check_on(checker, CHECK_UNALIGNED))
        check_alignment(checker, step);
    if (address >= checker->heap_low && (word->heap != HEAP_LIVE || address % 4))
        check_heap_access(checker, step);

    checker->needs_no_check[address / 4] = needs_no_check(checker, address);
}
