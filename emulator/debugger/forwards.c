/* Running forwards.  The session is run in stretches, none longer than the budget or than the way
 * to the goal.  After each, the reasons to stop are tried in order of importance. */
#include "debugger/job.h"

#include "base/numbers.h"
#include "debugger/records/records.h"

/* ---- One stretch ---- */

/* The time of the first finding, from `earliest` on, that a replay is to stop at; or FOREVER. */
static uint64_t known_finding_time(const Debugger *debugger, uint64_t earliest) {
    const Job *job = debugger->job;
    if (!debugger->stops_at_known_findings || !debugger->checker || job->goal.ignores_breakpoints)
        return FOREVER;

    earliest = greater(earliest, job->start_time + 2);
    for (size_t i = 0; i < debugger->findings.count; i++) {
        const Finding *finding = &debugger->findings.items[i];
        if (finding->time >= earliest && has_check(debugger->setup.checks, finding->check))
            return finding->time;
    }
    return FOREVER;
}

static uint64_t length_of_stretch(const Debugger *debugger, uint64_t budget) {
    const Session *session = debugger->session;
    uint64_t now = session_time(session);
    uint64_t steps = session->machine->state.steps;
    if (steps >= debugger->setup.max_steps)
        return 0;

    uint64_t length = lesser(budget, debugger->job->goal.time - now);
    length = lesser(length, debugger->setup.max_steps - steps);
    length = lesser(length, known_finding_time(debugger, now + 1) - now);
    if (debugger->job->goal.is_there)
        length = lesser(length, 1);

    /* At the frontier, a call of the user's may be waiting to return or to resume. */
    if (session_is_in_past(session))
        length = lesser(length, session->frontier - now);
    return length;
}

static Pause run_stretch(Debugger *debugger, uint64_t *budget) {
    Session *session = debugger->session;
    const Goal *goal = &debugger->job->goal;
    uint64_t now = session_time(session);
    uint64_t length = length_of_stretch(debugger, *budget);
    if (length > 0)
        resume_after_call(debugger);

    Stretch stretch = {.until = now + length,
                       .return_depth = greater(goal->below_depth, pending_call_depth(debugger)),
                       .stops_when_idle = !goal->ignores_idle,
                       .stops_at_poll = debugger->waits_for_keys && !goal->ignores_idle,
                       .stops_at_status = goal->is_at_poll};
    watchpoints_note_values(debugger);
    Pause pause = session_run(session, stretch);
    *budget -= session_time(session) - now;
    debugger->steps_run += session_time(session) - now;

    const Tracer *tracer = &debugger->setup.tracer;
    if (!tracer->flush)
        return pause;
    return tracer->flush(tracer->context) ? pause : PAUSE_HOST_FAILED;
}

/* ---- Reasons to stop ---- */

/* An observer has paused the session: a watchpoint, or else the checker. */
static StopReason reason_of_observer(const Debugger *debugger) {
    if (debugger->job->hit.kind != BREAK_AT_PLACE)
        return STOP_WATCHPOINT;
    if (session_has_ended(debugger->session))
        return STOP_ENDED;
    if (checker_sees_no_end(debugger->checker))
        return STOP_ENDLESS;
    return debugger->stops_at_findings ? STOP_FINDING : STOP_NONE;
}

static bool has_reached_goal(const Debugger *debugger, bool may_be_at_mark) {
    const Session *session = debugger->session;
    const Goal *goal = &debugger->job->goal;
    if (may_be_at_mark && addresses_include(&goal->addresses, session_pc(session)))
        return true;
    if (goal->is_there && goal->is_there(debugger))
        return true;
    return session_time(session) >= goal->time || session_call_depth(session) < goal->below_depth;
}

static StopReason reason_to_stop(Debugger *debugger, Pause pause) {
    const Session *session = debugger->session;
    if (pause == PAUSE_HOST_FAILED)
        return STOP_HOST_FAILED;
    if (session_call_depth(session) < pending_call_depth(debugger))
        return STOP_CALL_DONE;

    if (pause == PAUSE_OBSERVER) {
        StopReason reason = reason_of_observer(debugger);
        if (reason != STOP_NONE)
            return reason;
    }
    if (pause == PAUSE_ENDED || (pause == PAUSE_RETURNED && session_has_ended(session)))
        return STOP_ENDED;

    /* A failure is about to stop the run anyway, and its report has the finding. */
    uint64_t now = session_time(session);
    if (known_finding_time(debugger, now) == now && !session_has_failed(session))
        return STOP_FINDING;

    /* The checker's pause may hide a mark at the same step. */
    bool may_be_at_mark = pause == PAUSE_MARK || pause == PAUSE_OBSERVER;
    debugger->job->has_untested_mark = pause == PAUSE_RETURNED;
    if (may_be_at_mark && !debugger->job->goal.ignores_breakpoints) {
        if (breakpoints_test(debugger))
            return STOP_BREAKPOINT;
    }
    if (pause == PAUSE_STATUS || has_reached_goal(debugger, may_be_at_mark))
        return STOP_GOAL;

    if (pause == PAUSE_IDLE)
        return debugger->waits_for_keys ? STOP_NONE : STOP_IDLE;
    if (session->machine->state.steps >= debugger->setup.max_steps)
        return STOP_LIMIT;
    return STOP_NONE;
}

static StopReason reason_not_to_set_out(const Debugger *debugger) {
    Session *session = debugger->session;
    if (debugger->program->lacks_main && session_time(session) == 0 && session_pc(session) == 0)
        return STOP_REFUSED;
    if (session_has_ended(session) && !debugger->job->motion.runs_past_end)
        return STOP_ENDED;

    /* The user has stepped on from where the program was found idle, and come back. */
    bool stops_when_idle = !debugger->job->goal.ignores_idle && !debugger->waits_for_keys;
    if (stops_when_idle && session_is_in_past(session) && session_is_idle(session))
        return STOP_IDLE;
    return STOP_NONE;
}

/* ---- The leg ---- */

static Activity stop_running(Debugger *debugger, StopReason reason) {
    Job *job = debugger->job;
    debugger->stop = (Stop){.reason = reason, .hit = job->hit};
    if (reason == STOP_CALL_DONE)
        debugger->stop.routine = end_call(debugger);
    if (reason == STOP_REFUSED)
        debugger->stop.refusal =
            "this program has no MAIN, so it cannot run; `call` runs one routine";

    remove_marks(debugger->session, &job->goal.addresses);
    breakpoints_count_hit(debugger, job->hit.number);
    return ACTIVITY_DONE;
}

static Activity run_stretches(Debugger *debugger, uint64_t *budget) {
    size_t finding_count = debugger->findings.count;
    debugger->job->was_idle = false;
    if (debugger->checker) {
        checker_expect_step_limit(debugger->checker, debugger->setup.max_steps != FOREVER);
        checker_expect_result(debugger->checker, debugger->is_result_wanted);
    }

    while (*budget > 0 && debugger->findings.count == finding_count) {
        Pause pause = run_stretch(debugger, budget);
        StopReason reason = reason_to_stop(debugger, pause);
        if (reason != STOP_NONE)
            return stop_running(debugger, reason);

        if (pause == PAUSE_POLL)
            return ACTIVITY_POLLING;
        if (pause == PAUSE_IDLE) {
            debugger->job->was_idle = true;
            return ACTIVITY_IDLE;
        }
    }
    return ACTIVITY_RUNNING;
}

static Activity running_leg(Debugger *debugger, uint64_t *budget) {
    Job *job = debugger->job;
    uint64_t given = *budget;
    Activity activity = check_past(debugger, budget);
    if (activity != ACTIVITY_DONE)
        return activity;
    if (*budget < given)
        *budget = 0; /* it was meant for the replay */

    if (job->is_cancelled)
        return stop_running(debugger, job->was_idle ? STOP_IDLE : STOP_CANCELLED);

    if (!job->has_set_out) {
        job->has_set_out = true;
        StopReason reason = reason_not_to_set_out(debugger);
        if (reason != STOP_NONE)
            return stop_running(debugger, reason);
    }
    return run_stretches(debugger, budget);
}

void run_to_goal(Debugger *debugger, Goal goal, Sequel *then) {
    Job *job = debugger->job;
    job->goal = goal;
    job->hit = (Hit){0};
    job->has_set_out = false;
    job->was_idle = false;

    add_marks(debugger->session, &goal.addresses);
    debugger->moves++;
    start_leg(debugger, running_leg, then);
}

/* ---- step, finish and until poll ---- */

void run_steps(Debugger *debugger, uint64_t count, Sequel *then) {
    uint64_t now = session_time(debugger->session);
    Goal goal = {.time = now + lesser(count, FOREVER - now), .ignores_idle = true};
    run_to_goal(debugger, goal, then);
}

static void run_out_of_depth(Debugger *debugger, uint64_t depth, Sequel *then) {
    run_to_goal(debugger, (Goal){.time = FOREVER, .below_depth = depth}, then);
}

void begin_step(Debugger *debugger) {
    run_steps(debugger, debugger->job->motion.count, NULL);
}

uint64_t depth_to_finish(const Debugger *debugger) {
    size_t level = debugger->job->motion.level;
    if (level == 0)
        return session_call_depth(debugger->session);
    return level < frame_count(debugger) ? frame_depth(debugger, level) : 0;
}

void begin_finish(Debugger *debugger) {
    uint64_t depth = depth_to_finish(debugger);
    if (depth > 0)
        run_out_of_depth(debugger, depth, NULL);
    else
        refuse_motion(debugger, "no call is under way, so there is nothing to finish");
}

static void run_to_poll(Debugger *debugger) {
    if (debugger->stop.reason == STOP_GOAL)
        run_to_goal(debugger, (Goal){.time = FOREVER, .is_at_poll = true}, NULL);
}

/* The first step passes any poll that the program is at. */
void begin_until_poll(Debugger *debugger) {
    run_steps(debugger, 1, run_to_poll);
}

/* ---- next ---- */

static Sequel next_after_step, next_after_calls;

static void next_step(Debugger *debugger) {
    debugger->job->start_steps = debugger->session->machine->state.steps;
    run_steps(debugger, 1, next_after_step);
}

static void next_line(Debugger *debugger) {
    Job *job = debugger->job;
    if (job->lines_left == 0)
        return;

    job->lines_left--;
    job->start_depth = session_call_depth(debugger->session);
    job->start_line = NULL;
    if (job->motion.kind == MOTION_NEXT)
        job->start_line = line_at(debugger->lookup, session_pc(debugger->session));
    next_step(debugger);
}

static void next_after_step(Debugger *debugger) {
    Job *job = debugger->job;
    if (debugger->stop.reason != STOP_GOAL)
        return;

    job->took_interrupt = debugger->session->machine->state.steps == job->start_steps;
    if (session_call_depth(debugger->session) > job->start_depth)
        run_out_of_depth(debugger, job->start_depth + 1, next_after_calls);
    else
        next_after_calls(debugger);
}

/* A jump back to the start of the line is the next time through it. */
static bool is_inside_start_line(const Debugger *debugger) {
    const SmalSpan *line = debugger->job->start_line;
    uint32_t pc = session_pc(debugger->session);
    return line && line_at(debugger->lookup, pc) == line && pc != line->start.offset;
}

/* A call's return may be to a breakpoint, which must not be passed. */
static bool stop_if_returned_to_breakpoint(Debugger *debugger) {
    if (!debugger->job->has_untested_mark)
        return false;
    return debugger_stops_at_once(debugger);
}

static void next_after_calls(Debugger *debugger) {
    const Job *job = debugger->job;
    if (debugger->stop.reason != STOP_GOAL)
        return;

    bool has_returned = session_call_depth(debugger->session) < job->start_depth;
    bool is_in_line = !has_returned && (job->took_interrupt || is_inside_start_line(debugger));
    if (!is_in_line && job->lines_left == 0)
        return;
    if (stop_if_returned_to_breakpoint(debugger))
        return;

    if (is_in_line)
        next_step(debugger);
    else
        next_line(debugger);
}

void begin_next(Debugger *debugger) {
    debugger->stop = (Stop){.reason = STOP_GOAL};
    debugger->job->lines_left = debugger->job->motion.count;
    next_line(debugger);
}
