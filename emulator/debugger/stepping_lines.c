/* step-line and reverse-step-line.  Both stop at the same moments: those at which the PC is at the
 * start of a line of the user's own source.  So each undoes the other, and neither needs to know of
 * calls.  The monitor is passed over, but a handler of the user's that it jumps to is not. */
#include "debugger/job.h"

static bool is_same_line(const SmalSpan *one, const SmalSpan *other) {
    return one->file == other->file && one->line == other->line && one->module == other->module;
}

static bool is_at_start_of_users_line(const Debugger *debugger) {
    const Lookup *lookup = debugger->lookup;
    uint32_t pc = session_pc(debugger->session);
    const SmalSpan *span = line_at(lookup, pc);
    if (!span || span->start.offset != pc || is_system_address(lookup, pc))
        return false;

    /* A macro may make several spans: code, then a string, then more code. */
    const SmalSpan *before = lookup_span(lookup, pc - 1);
    return !before || !is_same_line(before, span);
}

/* Takes one line off the count, if the motion is to go on. */
static bool take_line(Debugger *debugger) {
    Job *job = debugger->job;
    if (debugger->stop.reason != STOP_GOAL || job->lines_left == 0)
        return false;

    job->lines_left--;
    return true;
}

static Sequel step_line, run_rest_of_line;

/* The first step is taken even if the program is idle, so that a polling loop can be followed. */
static void step_line(Debugger *debugger) {
    if (take_line(debugger))
        run_steps(debugger, 1, run_rest_of_line);
}

static void run_rest_of_line(Debugger *debugger) {
    if (debugger->stop.reason != STOP_GOAL)
        return;

    Goal goal = {.time = FOREVER, .is_there = is_at_start_of_users_line};
    if (is_at_start_of_users_line(debugger))
        step_line(debugger);
    else
        run_to_goal(debugger, goal, step_line);
}

static void unstep_line(Debugger *debugger) {
    BackwardSearch search = {.otherwise = STOP_BEGINNING, .is_there = is_at_start_of_users_line};
    if (take_line(debugger))
        search_back(debugger, search, unstep_line);
}

void begin_stepping_lines(Debugger *debugger) {
    Job *job = debugger->job;
    if (!first_line_of_users(&debugger->program->table)) {
        refuse_motion(debugger, "the program has no debug table, so its lines are not known");
        return;
    }

    debugger->stop = (Stop){.reason = STOP_GOAL};
    job->lines_left = job->motion.count;
    if (job->motion.kind == MOTION_STEP_LINE)
        step_line(debugger);
    else
        unstep_line(debugger);
}

void leave_monitor(Debugger *debugger) {
    Job *job = debugger->job;
    const Session *session = debugger->session;
    if (!is_system_address(debugger->lookup, session_pc(session)))
        return;
    if (!first_line_of_users(&debugger->program->table))
        return;

    job->lines_left = 1;
    if (session_time(session) > job->start_time)
        step_line(debugger);
    else
        unstep_line(debugger);
}
