/* Where control goes: on past the end of the code, or round a loop for ever. */
#include "checks/shadow.h"

#include "program/monitor.h"

#include <string.h>

enum { MAX_FILLER = 8, FIRST_PERIOD = 64 };

/* Code */

/* Two or four bytes of B or H, among instructions, are an instruction written by hand. */
static bool is_hand_coded(const Checker *checker, const SmalSpan *span) {
    size_t length = 0;
    if (span->kind != SMAL_SPAN_DATA || (span->size != 2 && span->size != 4) ||
        span->start.offset % 2)
        return false;
    const char *text = lookup_source_line(checker->lookup, span->file, span->line, &length);
    return !text || (!memchr(text, '"', length) && !memchr(text, '\'', length));
}

static bool was_stored(const Checker *checker, uint32_t address) {
    return checker->writers[address / 4] != 0;
}

bool is_code(const Checker *checker, uint32_t address) {
    const SmalSpan *span = lookup_span(checker->lookup, address);
    if (address == 0 || address % 2 || address >= checker->machine->memory.size)
        return false;
    if (span)
        return (span->kind == SMAL_SPAN_CODE &&
                (span->start.offset == address || !is_system(checker, address))) ||
               is_hand_coded(checker, span);
    return was_stored(checker, address) ||
           image_segment_at(&checker->session->program->image, address);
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

void start_flow(Checker *checker) {
    const SmalDebugTable *table = &checker->session->program->table;
    const MonitorExits *exits = &checker->session->exits;
    uint32_t size = checker->machine->memory.size;
    checker->code_marks = allocate(size / 2 + 1, 1);
    mark_code(checker, 0, exits->is_present ? MONITOR_END : 0, IS_SYSTEM);
    for (size_t i = 0; i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        if (span->kind == SMAL_SPAN_CODE)
            mark_code(checker, span->start.offset, span->size,
                      table->modules[span->module].is_system ? IS_SYSTEM : 0);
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
    for (size_t i = 0; i < COUNT_OF(last_places); i++)
        if (last_places[i] < size)
            checker->code_marks[last_places[i] / 2] |= IS_FAILURE_EXIT;
}

void check_running_on(Checker *checker, const Step *step) {
    const Instruction *instruction = step->instruction;
    uint32_t pc = checker->machine->state.pc & ~1U;
    const SmalSpan *last = lookup_span(checker->lookup, pc - 1);
    const SmalSpan *next = last ? span_after(checker, last) : NULL;
    bool has_returned =
        checker->call < checker->last_call && checker->call[1].frame.return_address == pc &&
        (instruction->effect == EFFECT_JUMP_REGISTER || instruction->effect == EFFECT_LOAD_PC);
    bool has_run_on =
        has_returned || (!(instruction->traits & JUMPS) && instruction->operands.next == pc);
    /* A branch to a label that has no code after it is as bad, unless another module starts there.
     */
    bool has_branched = instruction_info[instruction->mnemonic].form == FORM_BRANCH && !has_run_on;
    if (!last || !(has_run_on || has_branched) || was_stored(checker, pc) ||
        (next && is_hand_coded(checker, next)))
        return;
    uint32_t cause = has_branched ? instruction->address : last->start.offset;
    Finding *finding = new_finding(checker, step, CHECK_RUNS_ON, cause);
    if (finding)
        finding->cause =
            remark(cause, "after this the program runs %s; a return or a jump is missing",
                   next ? "on into data" : "off the end of its module's code");
    if (finding && next)
        finding->notes[0] = remark(next->start.offset, "this is the data");
    derail(checker);
}

/* Loops */

void restart_loop_watch(Checker *checker) {
    checker->loop.noted.pc = NOWHERE;
    checker->loop.is_on_last_lap = false;
    checker->loop.period = FIRST_PERIOD;
    checker->loop.next_noting = checker->time + FIRST_PERIOD;
}

void watch_access_for_cycle(Checker *checker, const Step *step) {
    uint32_t word;
    if (step->access == ACCESS_LOAD && step->address - KEYBOARD_DATA_ADDRESS < 8)
        restart_loop_watch(checker);
    if (step->access == ACCESS_STORE && !(step->events & EVENT_TRAP) &&
        bus_peek(checker->machine, step->address, &word))
        hash_store(&checker->loop, step->address & ~3U, step->old_word, word);
}

static bool has_come_round(Checker *checker) {
    LoopWatch *loop = &checker->loop;
    const MachineState *state = &checker->machine->state;
    if (state->pc != loop->noted.pc)
        return false;
    for (unsigned number = 1; number < 16; number++)
        if (state->r[number] != loop->noted.r[number]) {
            loop->telling_register = number;
            return false;
        }
    return loop->memory_hash == loop->noted_hash && state->cyc_reads == loop->noted.cyc_reads &&
           machine_states_match(state, &loop->noted);
}

/* A loop is known by the user's last branch in its outermost routine. */
static void consider_jump(Checker *checker, const Instruction *jump) {
    LoopWatch *loop = &checker->loop;
    uint64_t depth = calls_depth(&checker->machine->calls);
    bool is_fixed = jump->traits & FIXED_TARGET;
    if (jump->effect == EFFECT_CALL || is_system(checker, jump->address) ||
        depth > loop->closing_depth)
        return;
    if (depth < loop->closing_depth ||
        (is_fixed && (!loop->closing_is_fixed || jump->address > loop->closing_jump))) {
        loop->closing_jump = jump->address;
        loop->closing_is_fixed = is_fixed;
        loop->closing_depth = depth;
    }
}

static void report_loop(Checker *checker, const Step *step) {
    uint32_t jump = checker->loop.closing_jump;
    Finding *finding = new_finding(checker, step, CHECK_ENDLESS_LOOP, jump);
    if (finding)
        finding->cause = remark(jump, "this loop can never end: each time round, every register "
                                      "and word is just as it was; change what it tests");
    checker->loop.found_time = checker->time;
    checker->has_news = checker->wants_stop |= checker_sees_no_end(checker);
    restart_loop_watch(checker);
}

void check_for_cycle(Checker *checker, const Step *step) {
    LoopWatch *loop = &checker->loop;
    const MachineState *state = &checker->machine->state;
    if (machine_hears_keyboard(state)) {
        restart_loop_watch(checker);
    } else if (loop->is_on_last_lap) {
        consider_jump(checker, step->instruction);
        if (has_come_round(checker))
            report_loop(checker, step);
    } else if (has_come_round(checker)) {
        loop->is_on_last_lap = true;
        loop->next_noting = 0; /* so that every backward jump comes here */
        loop->closing_jump = user_site(checker, step);
        loop->closing_depth = UINT64_MAX;
    } else if (checker->time >= loop->next_noting) {
        loop->noted = *state;
        loop->noted_hash = loop->memory_hash;
        loop->period *= 2;
        loop->next_noting = checker->time + loop->period;
    }
}
