/* The motions backwards, each as one search or a chain of them. */
#include "debugger/job.h"

#include "base/numbers.h"

static void undo_steps(Debugger *debugger, uint64_t count, Sequel *then) {
    uint64_t now = session_time(debugger->session);
    BackwardSearch search = {.earliest = now - lesser(count, now),
                             .otherwise = count > now ? STOP_BEGINNING : STOP_GOAL};
    search_back(debugger, search, then);
}

/* Back to the call that took the depth from `depth` to one more. */
static void return_to_call(Debugger *debugger, uint64_t depth, Sequel *then) {
    const CallStack *calls = &debugger->session->machine->calls;
    if (depth < calls->forgotten) {
        refuse_motion(debugger, "the program's own call of this routine is not known");
        return;
    }

    uint32_t site = calls->frames[depth - calls->forgotten].site;
    BackwardSearch search = {
        .otherwise = STOP_BEGINNING, .seeks_call = true, .site = site, .depth = depth};
    if (site == CALLED_BY_USER)
        search = (BackwardSearch){time_of_call(debugger, depth + 1), .otherwise = STOP_GOAL};
    search_back(debugger, search, then);
}

void begin_reverse_step(Debugger *debugger) {
    undo_steps(debugger, debugger->job->motion.count, NULL);
}

void begin_reverse_continue(Debugger *debugger) {
    search_back(debugger, (BackwardSearch){.otherwise = STOP_BEGINNING}, NULL);
}

void begin_reverse_finish(Debugger *debugger) {
    uint64_t depth = depth_to_finish(debugger);
    if (depth > 0)
        return_to_call(debugger, depth - 1, NULL);
    else
        refuse_motion(debugger, "no call is under way, so there is none to go back to");
}

/* ---- reverse-next ---- */

static Sequel undo_line, undo_calls, undo_rest_of_line;

/* The monitor's report of a trap never returns, but is part of the line at fault all the same. */
static bool has_ended_in_trap(const Session *session) {
    const CallStack *calls = &session->machine->calls;
    return session_has_ended(session) && session->progress.failure.kind == FAILURE_TRAP &&
           calls->top > calls->frames && frame_is_trap(calls->top - 1);
}

static void undo_line(Debugger *debugger) {
    Job *job = debugger->job;
    if (debugger->stop.reason != STOP_GOAL || job->lines_left == 0)
        return;

    job->lines_left--;
    job->start_depth = session_call_depth(debugger->session);
    if (has_ended_in_trap(debugger->session))
        return_to_call(debugger, job->start_depth - 1, undo_line);
    else
        undo_steps(debugger, 1, undo_calls);
}

/* A step back may have gone into the end of a routine that the line called. */
static void undo_calls(Debugger *debugger) {
    uint64_t depth = debugger->job->start_depth;
    if (debugger->stop.reason != STOP_GOAL)
        return;

    if (session_call_depth(debugger->session) > depth)
        return_to_call(debugger, depth, undo_rest_of_line);
    else
        undo_rest_of_line(debugger);
}

static bool is_at_start_of_line(const Debugger *debugger) {
    const Session *session = debugger->session;
    if (machine_interrupt_is_due(&session->machine->state))
        return false;

    const SmalSpan *line = line_at(debugger->lookup, session_pc(session));
    return !line || line->start.offset == session_pc(session);
}

static void undo_rest_of_line(Debugger *debugger) {
    if (debugger->stop.reason != STOP_GOAL)
        return;

    bool has_left_routine = session_call_depth(debugger->session) < debugger->job->start_depth;
    if (has_left_routine || is_at_start_of_line(debugger))
        undo_line(debugger);
    else
        undo_steps(debugger, 1, undo_calls);
}

void begin_reverse_next(Debugger *debugger) {
    debugger->stop = (Stop){.reason = STOP_GOAL};
    debugger->job->lines_left = debugger->job->motion.count;
    undo_line(debugger);
}

/* ---- last-write ---- */

static void find_any_write(Debugger *debugger) {
    BackwardSearch search = {.otherwise = STOP_NEVER_WRITTEN, .seeks_write = true};
    if (debugger->stop.reason == STOP_NEVER_WRITTEN)
        search_back(debugger, search, NULL);
}

void begin_finding_last_write(Debugger *debugger) {
    bool takes_any = debugger->job->motion.takes_any_write || debugger->job->motion.seeks_flags;
    BackwardSearch search = {
        .otherwise = STOP_NEVER_WRITTEN, .seeks_write = true, .must_change = !takes_any};
    search_back(debugger, search, takes_any ? NULL : find_any_write);
}
