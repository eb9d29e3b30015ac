/* The motions that name a moment, and so may go either way: to a given step, and to the start of
 * MAIN.  Each first seeks a time in the history, and then runs on if it has to. */
#include "debugger/job.h"

#include "base/numbers.h"
#include "program/monitor.h"

static Activity seeking_leg(Debugger *debugger, uint64_t *budget) {
    const Job *job = debugger->job;
    if (job->is_cancelled) {
        debugger->stop = (Stop){.reason = STOP_CANCELLED};
        return ACTIVITY_DONE;
    }
    if (!session_seek(debugger->session, job->goal.time, budget))
        return ACTIVITY_SEARCHING;

    debugger->stop = (Stop){.reason = STOP_GOAL};
    return ACTIVITY_DONE;
}

static void seek(Debugger *debugger, uint64_t time, Sequel *then) {
    debugger->job->goal = (Goal){.time = time};
    debugger->moves++;
    start_leg(debugger, seeking_leg, then);
}

/* ---- goto-step ---- */

static void run_rest_of_way(Debugger *debugger) {
    uint64_t time = debugger->job->motion.count;
    if (debugger->stop.reason != STOP_GOAL)
        return;

    Goal goal = {.time = time, .ignores_idle = true, .ignores_breakpoints = true};
    if (session_time(debugger->session) < time)
        run_to_goal(debugger, goal, NULL);
    else if (session_has_ended(debugger->session))
        debugger->stop.reason = STOP_ENDED;
}

void begin_going_to_step(Debugger *debugger) {
    uint64_t time = lesser(debugger->job->motion.count, debugger->session->frontier);
    seek(debugger, time, run_rest_of_way);
}

/* ---- start ---- */

static bool is_outside_monitor(const Debugger *debugger) {
    return session_pc(debugger->session) >= MONITOR_END;
}

/* With no symbols, MAIN is the first thing that a monitor calls outside itself.  A program that has
 * neither MAIN nor a monitor is at its start already. */
static void run_to_main(Debugger *debugger) {
    const Session *session = debugger->session;
    if (debugger->stop.reason != STOP_GOAL)
        return;

    const SmalSymbol *symbol = lookup_symbol(debugger->lookup, "MAIN", NO_MODULE);
    bool has_monitor = session->exits.is_present || session->has_original_monitor;
    Goal goal = {.time = FOREVER};
    if (symbol && symbol->value.offset != session_pc(session)) {
        debugger->job->main_address = symbol->value.offset;
        goal.addresses = (Addresses){&debugger->job->main_address, 1};
        run_to_goal(debugger, goal, NULL);
    } else if (has_monitor || debugger->program->lacks_main) {
        goal.is_there = is_outside_monitor;
        run_to_goal(debugger, goal, NULL);
    }
}

void begin_start(Debugger *debugger) {
    seek(debugger, 0, run_to_main);
}
