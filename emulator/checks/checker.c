/* Makes and restarts a checker, records its findings, and follows what breaks the usual flow of
 * steps: a trap, the program's end, and a change made by the user. */
#include "checks/shadow.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_FINDINGS = 100,
    MAX_KEPT_FRAMES = 20000,
    /* A program that has lost its way gets this long to crash or end by itself. */
    MAX_STEPS_WHILE_LOST = 20000000
};

Remark remark(uint32_t address, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *message = format_text_list(format, arguments);
    va_end(arguments);
    return (Remark){address, message};
}

/* The checker's calls are still those from before the step. */
static Backtrace copy_backtrace(const Checker *checker, const Step *step) {
    size_t depth = shadow_depth(checker);

    /* A call of the monitor is judged once its frame is there, but is its caller's step. */
    if (checker->call->entered_monitor && checker->call->frame.site == step->instruction->address)
        depth--;

    size_t count = (size_t)lesser(depth, MAX_KEPT_FRAMES);
    CallFrame *frames = allocate(count, sizeof *frames);
    for (size_t i = 0; i < count; i++)
        frames[i] = checker->calls[depth - count + i + 1].frame;
    return (Backtrace){step->instruction->address, frames, count, depth - count};
}

Finding *new_finding(Checker *checker, const Step *step, Check check, uint32_t identity) {
    Findings *findings = checker->findings;
    bool is_echo = checker->control_lost_time < checker->time;
    if (!is_check_on(checker, check) || is_echo || findings->count == MAX_FINDINGS)
        return NULL;

    for (size_t i = 0; i < findings->count; i++) {
        if (findings->items[i].check == check && findings->items[i].identity == identity)
            return NULL;
    }

    APPEND(findings->items, findings->count,
           (Finding){check, identity, checker->time, .backtrace = copy_backtrace(checker, step)});
    checker->wants_stop = true;
    checker->has_news = true;
    return &findings->items[findings->count - 1];
}

void lose_control(Checker *checker) {
    checker->control_lost_time = lesser(checker->control_lost_time, checker->time);
    checker->has_news = true;
}

/* A trap's instruction did nothing, unless it was a jump out of memory. */
void follow_trap(Checker *checker, const Step *step) {
    const Instruction *instruction = step->instruction;
    if (step->events & EVENT_TRAP && step->access != ACCESS_NONE) {
        if (step->access == ACCESS_FETCH && can_return(instruction->effect))
            check_stray_jump(checker, step);

        unsigned base = instruction->operands.b;
        bool is_base_undefined = checker->tainted & instruction->reads & 1U << base;
        if (is_base_undefined && !is_control_lost(checker))
            report_undefined(checker, step, checker->registers[base].origin, "an address");
    }

    note_refused_store(checker, step);
    if (!session_handles_vector(checker->session, checker->machine->state.pc)) {
        report_refused_store(checker);
        lose_control(checker);
    }

    match_call_depth(checker);
}

void follow_arrival(Checker *checker, const Step *step, uint8_t marks) {
    if (marks & IS_PAST_CODE)
        check_running_on(checker, step);
    if (marks & IS_FAILURE_EXIT && checker->machine->state.pc == 0) {
        check_leaks(checker, step);
    } else if (marks & IS_FAILURE_EXIT) {
        report_refused_store(checker);
        lose_control(checker);
    }
}

void checker_expect_step_limit(Checker *checker, bool has_limit) {
    checker->has_step_limit = has_limit;
}

bool checker_sees_no_end(const Checker *checker) {
    if (!is_check_on(checker, CHECK_ENDLESS_LOOP))
        return false;
    if (checker->loop.found_time == checker->time)
        return true;

    bool is_lost = is_control_lost(checker) && checker->findings->count > 0;
    if (!is_lost || checker->has_step_limit)
        return false;
    return checker->time == checker->control_lost_time + MAX_STEPS_WHILE_LOST;
}

/* What the user has changed is taken to be meant. */
static void follow_new_course(void *context, bool is_edit) {
    Checker *checker = context;
    uint64_t now = machine_time(checker->machine);
    if (!is_edit && now < checker->time)
        checker->is_stale = true;
    if (!is_edit || checker->is_stale || now != checker->time)
        return;

    restart_loop_watch(checker);
    bool is_call = calls_depth(&checker->machine->calls) > shadow_depth(checker);
    if (is_call)
        checker->control_lost_time = FOREVER;
    if (is_control_lost(checker))
        return;

    checker->tainted = 0;
    match_call_depth(checker);
}

static void free_shadows(Checker *checker) {
    free(checker->words);
    free(checker->needs_no_check);
    free(checker->writers);
    free(checker->code_marks);
    free(checker->calls);
    free(checker->blocks);
}

void start_shadow(Checker *checker) {
    free_shadows(checker);
    *checker = (Checker){.session = checker->session,
                         .lookup = checker->lookup,
                         .machine = checker->machine,
                         .checks = checker->checks,
                         .findings = checker->findings,
                         .has_step_limit = checker->has_step_limit,
                         .catch_up = checker->catch_up,
                         .control_lost_time = FOREVER,
                         .refused_store.site = NOWHERE};
    for (uint8_t number = 1; number < 16; number++)
        make_undefined(checker, number, (Origin){NOWHERE, NOWHERE, ORIGIN_REGISTER, number, 0});
    start_code_marks(checker);
    start_memory(checker);
    start_calls(checker);
    restart_loop_watch(checker);

    if (timeline_is_edited_at(checker->session->timeline, 0))
        follow_new_course(checker, true);
}

Observer checker_observer(Checker *checker) {
    return (Observer){check_step, checker, follow_new_course, run_checked};
}

Checker *checker_create(Session *session, const Lookup *lookup, unsigned checks,
                        Findings *findings) {
    Checker *checker = allocate(1, sizeof *checker);
    *checker = (Checker){.session = session,
                         .lookup = lookup,
                         .machine = session->machine,
                         .checks = checks,
                         .findings = findings,
                         .is_stale = true};
    session_add_observer(session, checker_observer(checker));
    return checker;
}

void checker_destroy(Checker *checker) {
    if (!checker)
        return;

    Observer observer = checker_observer(checker);
    session_remove_observer(checker->session, &observer);
    free_shadows(checker);
    free(checker);
}
