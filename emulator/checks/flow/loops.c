/* Finds a loop that can never end: one that brings the whole machine back to an earlier state.
 *
 * This is Brent's way to find a cycle.  One state is noted, and later ones are compared with it.
 * After a period, a new state is noted and the period doubles.  So in time the noted state is
 * inside the cycle and the period is longer than the cycle, and then that state is seen again.
 * Memory is compared by a hash that each store keeps up to date.
 *
 * The loop is then run for one last lap, to choose the jump to blame.  A key could end a loop, so
 * the search starts again whenever the program reads the keyboard or can be interrupted by it. */
#include "checks/parts.h"

enum { FIRST_PERIOD = 64 };

void restart_loop_watch(Checker *checker) {
    checker->loop.noted.pc = NOWHERE;
    checker->loop.is_on_last_lap = false;
    checker->loop.period = FIRST_PERIOD;
    checker->loop.next_noting = checker->time + FIRST_PERIOD;
}

void watch_access_for_cycle(Checker *checker, const Step *step) {
    if (step->access == ACCESS_LOAD && step->address - KEYBOARD_DATA_ADDRESS < 8)
        restart_loop_watch(checker);
    if (step->access != ACCESS_STORE || step->events & EVENT_TRAP)
        return;

    uint32_t word;
    if (bus_peek(checker->machine, step->address, &word))
        hash_store(&checker->loop, step->address & ~3U, step->old_word, word);
}

static bool has_come_round(Checker *checker) {
    LoopWatch *loop = &checker->loop;
    const MachineState *state = &checker->machine->state;
    if (state->pc != loop->noted.pc)
        return false;

    for (unsigned number = 1; number < 16; number++) {
        if (state->r[number] != loop->noted.r[number]) {
            loop->telling_register = number;
            return false;
        }
    }

    if (loop->memory_hash != loop->noted_hash || state->cyc_reads != loop->noted.cyc_reads)
        return false;
    return machine_states_match(state, &loop->noted);
}

/* A loop is known by the user's last branch in its outermost routine. */
static void consider_jump(Checker *checker, const Instruction *jump) {
    LoopWatch *loop = &checker->loop;
    uint64_t depth = calls_depth(&checker->machine->calls);
    bool is_fixed = jump->traits & FIXED_TARGET;
    if (jump->effect == EFFECT_CALL || is_system_code(checker, jump->address) ||
        depth > loop->closing_depth)
        return;

    bool is_further_out = depth < loop->closing_depth;
    bool is_later_branch =
        is_fixed && (!loop->closing_is_fixed || jump->address > loop->closing_jump);
    if (is_further_out || is_later_branch) {
        loop->closing_jump = jump->address;
        loop->closing_is_fixed = is_fixed;
        loop->closing_depth = depth;
    }
}

static void report_loop(Checker *checker, const Step *step) {
    uint32_t jump = checker->loop.closing_jump;
    Finding *finding = NULL;
    if (has_finding(checker, CHECK_ENDLESS_LOOP, jump) ||
        !is_echo(checker, jump, CHECK_ENDLESS_LOOP))
        finding = new_finding(checker, step, CHECK_ENDLESS_LOOP, jump);
    if (finding) {
        finding->cause = remark(jump, "this loop can never end: each time round, every register "
                                      "and word is just as it was; change what it tests, and "
                                      "do not lose or undo that change");

        Instruction closing = machine_instruction_at(checker->machine, jump);
        if (is_branch(&closing))
            note_wrong_counter(checker, finding,
                               (CodeLoop){closing.operands.value, closing.operands.next});
    }

    checker->loop.found_time = checker->time;
    if (checker_sees_no_end(checker))
        checker->wants_stop = true;
    checker->has_news = checker->wants_stop;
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
