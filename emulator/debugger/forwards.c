/* Running forwards. */
#include "debugger/motion.h"

#include "checks/checker.h"
#include "console/scanner.h"
#include "posix/clock.h"

enum {
    STEPS_PER_SLICE = 500000, /* between the front end's turns */
    SLICES_PER_SECOND = 50,   /* when the speed is limited */
    NS_PER_MS = 1000000
};

static uint64_t slice_length(const Debugger *debugger) {
    uint64_t steps = debugger->setup.speed / SLICES_PER_SECOND;
    return !debugger->setup.speed || steps > STEPS_PER_SLICE ? STEPS_PER_SLICE : steps ? steps : 1;
}

/* How long to wait so that the steps since the last turn took their proper time.  Time spent
 * waiting for a key earns no burst of speed afterwards. */
static int delay_ms(Debugger *debugger, uint64_t steps) {
    if (!debugger->setup.speed)
        return 0;
    uint64_t now = clock_ns(), slack = NS_PER_SECOND / SLICES_PER_SECOND;
    if (debugger->paced_until + 2 * slack < now)
        debugger->paced_until = now - slack;
    debugger->paced_until += steps * NS_PER_SECOND / debugger->setup.speed;
    return debugger->paced_until > now ? (int)((debugger->paced_until - now) / NS_PER_MS) : 0;
}

/* Gives the front end its turn, and returns STOP_NONE to go on. */
static Stop attend(Debugger *debugger, Stop why) {
    const FrontEnd *front_end = &debugger->front_end;
    int delay = delay_ms(debugger, debugger->unattended_steps);
    debugger->unattended_steps = 0;
    bool goes_on = why != STOP_IDLE;
    if (front_end->attend)
        goes_on = front_end->attend(front_end->context, why, delay);
    else
        sleep_ms(delay);
    return goes_on ? STOP_NONE : why == STOP_IDLE ? STOP_IDLE : STOP_INTERRUPTED;
}

static bool is_reached(const Debugger *debugger, const Goal *goal, Stop stop) {
    for (size_t i = 0; stop == STOP_MARK && i < goal->address_count; i++)
        if (goal->addresses[i] == present_pc(debugger))
            return true;
    return session_time(debugger->session) >= goal->time ||
           call_depth(debugger) < goal->below_depth;
}

static Stop run_slice(Debugger *debugger, const Goal *goal) {
    Session *session = debugger->session;
    uint64_t now = session_time(session), steps = session->machine->state.steps;
    uint64_t slice = slice_length(debugger), max_steps = debugger->setup.max_steps;
    uint64_t length = slice > debugger->unattended_steps ? slice - debugger->unattended_steps : 1;
    length = lesser(lesser(length, goal->time - now), steps < max_steps ? max_steps - steps : 0);
    if (now < session->frontier) /* beyond it, a call may be waiting to return or to resume */
        length = lesser(length, session->frontier - now);
    if (length > 0)
        resume_after_call(debugger);
    uint64_t pending = pending_call_depth(debugger);
    session->machine->return_depth = goal->below_depth > pending ? goal->below_depth : pending;
    Stop stop = session_run(session, now + length);
    session->machine->return_depth = 0;
    debugger->unattended_steps += session_time(session) - now;
    FILE *trace = debugger->setup.trace;
    return trace && (fflush(trace) != 0 || ferror(trace)) ? STOP_HOST_FAILED : stop;
}

/* The checker's stop may hide another reason for stopping at the same step. */
static Stop hear_checker(Debugger *debugger) {
    if (debugger->finding_stream)
        print_findings(debugger, debugger->finding_stream, debugger->findings);
    if (session_has_ended(debugger->session))
        return STOP_ENDED;
    if (checker_sees_no_end(debugger->checker))
        return STOP_ENDLESS;
    return debugger->stops_at_findings ? STOP_FINDING : STOP_MARK;
}

static Stop judge(Debugger *debugger, const Goal *goal, Stop stop) {
    Session *session = debugger->session;
    if (stop == STOP_HOST_FAILED)
        return stop;
    if (call_depth(debugger) < pending_call_depth(debugger)) {
        end_call(debugger);
        return STOP_CALL_DONE;
    }
    if (stop == STOP_OBSERVER && !debugger->breakpoints.hit.is_watch)
        stop = hear_checker(debugger);
    if (stop == STOP_OBSERVER || stop == STOP_ENDLESS || stop == STOP_FINDING)
        return stop;
    if (stop == STOP_ENDED || (stop == STOP_RETURNED && session_has_ended(session)))
        return STOP_ENDED;
    if (stop == STOP_MARK && breakpoints_test(debugger))
        return stop;
    if (is_reached(debugger, goal, stop))
        return STOP_TIME;
    if (stop != STOP_IDLE && session->machine->state.steps >= debugger->setup.max_steps)
        return STOP_LIMIT;
    if (stop == STOP_POLL || stop == STOP_IDLE)
        return attend(debugger, stop);
    return debugger->unattended_steps < slice_length(debugger) ? STOP_NONE
                                                               : attend(debugger, STOP_TIME);
}

static Stop refuse_to_run(Debugger *debugger) {
    if (debugger->program->lacks_main && session_time(debugger->session) == 0 &&
        present_pc(debugger) == 0) {
        complain(debugger, "this program has no MAIN, so it cannot run; `call` runs one routine");
        return STOP_REFUSED;
    }
    return session_has_ended(debugger->session) && !debugger->runs_past_end ? STOP_ENDED
                                                                            : STOP_NONE;
}

Stop run_to_goal(Debugger *debugger, Goal goal) {
    Session *session = debugger->session;
    debugger->breakpoints.hit = (Hit){0};
    debugger->list_line = 0;
    if (debugger->checker)
        checker_catch_up(debugger->checker);
    session->ignores_idle = goal.ignores_idle;
    session->stops_at_poll = debugger->front_end.waits_for_keys && !goal.ignores_idle;
    for (size_t i = 0; i < goal.address_count; i++)
        session_add_mark(session, goal.addresses[i]);
    Stop stop = refuse_to_run(debugger);
    while (stop == STOP_NONE)
        stop = judge(debugger, &goal, run_slice(debugger, &goal));
    for (size_t i = 0; i < goal.address_count; i++)
        session_remove_mark(session, goal.addresses[i]);
    breakpoints_count_hit(debugger);
    return debugger->last_stop = stop;
}

Stop debugger_continue(Debugger *debugger) {
    return run_to_goal(debugger, (Goal){.time = FOREVER});
}

Stop debugger_step(Debugger *debugger, uint64_t count) {
    uint64_t now = session_time(debugger->session);
    return run_to_goal(debugger, (Goal){now + lesser(count, FOREVER - now), .ignores_idle = true});
}

Stop debugger_finish(Debugger *debugger) {
    if (call_depth(debugger) > 0)
        return run_to_goal(debugger, (Goal){FOREVER, .below_depth = call_depth(debugger)});
    complain(debugger, "no call is under way, so there is nothing to finish");
    return debugger->last_stop = STOP_REFUSED;
}

Stop run_next(Debugger *debugger, bool by_line) {
    const MachineState *state = &debugger->session->machine->state;
    const SmalSpan *line = by_line ? line_at(debugger, state->pc) : NULL;
    uint64_t depth = call_depth(debugger);
    for (;;) {
        uint64_t steps = state->steps;
        Stop stop = debugger_step(debugger, 1);
        bool was_interrupted = state->steps == steps;
        if (stop == STOP_TIME && call_depth(debugger) > depth)
            stop = run_to_goal(debugger, (Goal){FOREVER, .below_depth = depth + 1});
        bool is_inside_line =
            line && line_at(debugger, state->pc) == line && state->pc != line->start.offset;
        if (stop != STOP_TIME || call_depth(debugger) < depth ||
            !(was_interrupted || is_inside_line))
            return stop;
    }
}
