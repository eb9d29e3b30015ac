/* Finds a program that runs on past the end of its code.  At the start, the debug table is used to
 * mark each halfword that follows the user's code and is not code itself.  To arrive at such a mark
 * is a fault, unless the program has stored there or the data there may be an instruction. */
#include "checks/shadow.h"

#include <string.h>

enum { MAX_FILLER = 8 };

/* Two or four bytes of B or H, among instructions, are an instruction written by hand. */
static bool is_hand_coded(const Checker *checker, const SmalSpan *span) {
    bool has_instruction_size = span->size == 2 || span->size == 4;
    if (span->kind != SMAL_SPAN_DATA || !has_instruction_size || span->start.offset % 2)
        return false;

    size_t length = 0;
    const char *text = lookup_source_line(checker->lookup, span->file, span->line, &length);
    if (!text)
        return true;
    return !memchr(text, '"', length) && !memchr(text, '\'', length);
}

static bool was_stored(const Checker *checker, uint32_t address) {
    return checker->writers[address / 4] != 0;
}

bool is_code(const Checker *checker, uint32_t address) {
    if (address == 0 || address % 2 || address >= checker->machine->memory.size)
        return false;

    const SmalSpan *span = lookup_span(checker->lookup, address);
    if (!span)
        return was_stored(checker, address) ||
               image_segment_at(&checker->session->program->image, address);
    if (span->kind != SMAL_SPAN_CODE)
        return is_hand_coded(checker, span);
    return span->start.offset == address || !is_system_code(checker, address);
}

/* What comes after a span, past any filler that ALIGN left. */
static const SmalSpan *span_after(const Checker *checker, const SmalSpan *span) {
    uint32_t end = span->start.offset + span->size;
    for (uint32_t at = end; at < end + MAX_FILLER; at++) {
        const SmalSpan *next = lookup_span(checker->lookup, at);
        if (next)
            return next->module == span->module ? next : NULL;
    }
    return NULL;
}

static void mark_code(Checker *checker, uint32_t start, uint32_t size, uint8_t marks) {
    for (uint32_t at = start; at - start < size && at < checker->machine->memory.size; at += 2)
        checker->code_marks[at / 2] = marks;
}

void start_code_marks(Checker *checker) {
    const SmalDebugTable *table = &checker->session->program->table;
    const MonitorExits *exits = &checker->session->exits;
    uint32_t size = checker->machine->memory.size;
    checker->code_marks = allocate(size / 2 + 1, 1);

    if (exits->is_present)
        mark_code(checker, 0, MONITOR_END, IS_SYSTEM_CODE);
    for (size_t i = 0; i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        if (span->kind == SMAL_SPAN_CODE)
            mark_code(checker, span->start.offset, span->size,
                      table->modules[span->module].is_system ? IS_SYSTEM_CODE : 0);
    }

    for (size_t i = 0; i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        uint32_t end = span->start.offset + span->size;
        if (span->kind != SMAL_SPAN_CODE || table->modules[span->module].is_system || end >= size)
            continue;
        const SmalSpan *next = span_after(checker, span);
        if (!next || next->kind != SMAL_SPAN_CODE)
            checker->code_marks[end / 2] |= IS_PAST_CODE;
    }

    const uint32_t last_places[] = {0, exits->unhandled_trap, exits->abort};
    for (size_t i = 0; i < COUNT_OF(last_places); i++) {
        if (last_places[i] < size)
            checker->code_marks[last_places[i] / 2] |= IS_FAILURE_EXIT;
    }
}

/* The call that has just ended is still there, above the innermost. */
static bool has_returned_to(const Checker *checker, const Instruction *jump, uint32_t pc) {
    if (!can_return(jump->effect) || checker->call >= checker->last_call)
        return false;
    return checker->call[1].frame.return_address == pc;
}

static void report_running_on(Checker *checker, const Step *step, uint32_t cause,
                              const SmalSpan *data) {
    Finding *finding = new_finding(checker, step, CHECK_RUNS_ON, cause);
    lose_control(checker);
    if (!finding)
        return;

    finding->cause = remark(cause, "after this the program runs %s; a return or a jump is missing",
                            data ? "on into data" : "off the end of its module's code");
    if (data)
        finding->notes[0] = remark(data->start.offset, "this is the data");
}

void check_running_on(Checker *checker, const Step *step) {
    const Instruction *instruction = step->instruction;
    uint32_t pc = checker->machine->state.pc & ~1U;
    const SmalSpan *last = lookup_span(checker->lookup, pc - 1);
    if (!last || was_stored(checker, pc))
        return;

    const SmalSpan *next = span_after(checker, last);
    if (next && is_hand_coded(checker, next))
        return;

    /* A branch to a label with no code after it is as bad, unless another module starts there. */
    bool has_fallen_through = !(instruction->traits & JUMPS) && instruction->operands.next == pc;
    if (has_fallen_through || has_returned_to(checker, instruction, pc))
        report_running_on(checker, step, last->start.offset, next);
    else if (instruction_info[instruction->mnemonic].form == FORM_BRANCH)
        report_running_on(checker, step, instruction->address, next);
}
