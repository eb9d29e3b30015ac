/* The motion or command that is under way.  The page sends one `advance` after another, and each
 * runs slices until its time is up.  The page keeps the pace, and does all the waiting. */
#include "front/web/core/machine/parts.h"

#include "front/web/core/views/changes.h"

#include <stdlib.h>

typedef enum { PAGE_JOB_NONE, PAGE_JOB_MOTION, PAGE_JOB_SEEK, PAGE_JOB_COMMAND } PageJobKind;

typedef struct {
    PageJobKind kind;
    Activity activity; /* at the end of the last slice */
    JobSequel *sequel;
    bool has_had_slice;
} PageJob;

static PageJob job;

static const char *const activity_names[] = {
    [ACTIVITY_DONE] = "done",           [ACTIVITY_RUNNING] = "running",
    [ACTIVITY_POLLING] = "polling",     [ACTIVITY_IDLE] = "idle",
    [ACTIVITY_SEARCHING] = "searching", [ACTIVITY_CHECKING] = "checking",
    [ACTIVITY_READING] = "reading"};

bool job_is_under_way(void) {
    return job.kind != PAGE_JOB_NONE;
}

Debugger *shown_debugger(void) {
    Debugger *debugger = held_debugger();
    if (!debugger || !debugger->session)
        return NULL;
    if (job_is_under_way() && !activity_is_in_present(job.activity))
        return NULL;
    return debugger;
}

/* ---- Beginning ---- */

/* Until its first slice, a motion may have begun a search. */
static void begin_job(PageJobKind kind, JobSequel *sequel) {
    if (shown_debugger()) {
        place_gutter_breakpoints(shown_debugger());
        remember_values(shown_debugger());
    }
    job = (PageJob){kind, ACTIVITY_SEARCHING, .sequel = sequel};
}

void begin_motion_job_with_sequel(Motion motion, JobSequel *sequel) {
    begin_job(PAGE_JOB_MOTION, sequel);
    expect_stop();
    motion.explains_crash = true;
    debugger_begin(held_debugger(), &motion);
}

void begin_motion_job(Motion motion) {
    begin_motion_job_with_sequel(motion, NULL);
}

void begin_seeking_job(uint64_t time) {
    Debugger *debugger = held_debugger();
    begin_job(PAGE_JOB_SEEK, NULL);
    debugger_begin(debugger, &(Motion){.kind = MOTION_GO_TO_STEP,
                                       .count = lesser(time, debugger->session->frontier)});
}

void begin_command_job(const char *line) {
    begin_job(PAGE_JOB_COMMAND, NULL);
    console_begin(shown_console(), line);
}

/* ---- Advancing ---- */

static void cancel_job(Debugger *debugger) {
    job.sequel = NULL;
    if (job.kind == PAGE_JOB_COMMAND)
        console_cancel(shown_console());
    else
        debugger_cancel(debugger);
}

static void type_requested_keys(Debugger *debugger) {
    size_t count;
    char *keys = argument_bytes("keys", &count);
    if (keys && count > 0)
        session_type(debugger->session, keys, count);
    free(keys);
}

static void run_slice(Debugger *debugger, uint64_t budget) {
    if (job.kind == PAGE_JOB_COMMAND) {
        job.activity = console_advance(shown_console(), budget);
        return;
    }

    job.activity = debugger_advance(debugger, budget);
    if (job.activity == ACTIVITY_DONE && job.sequel)
        job.sequel();
}

/* Only the program is held to `most_steps`, and not a replay of it. */
static void run_slices(Debugger *debugger, uint64_t most_steps) {
    double end = clock_milliseconds() + (double)MILLISECONDS_PER_ADVANCE;
    uint64_t steps_before = debugger->steps_run;
    do {
        uint64_t steps = debugger->steps_run - steps_before;
        if (steps >= most_steps)
            return;

        uint64_t budget = STEPS_PER_LOOK_AT_CLOCK;
        bool is_replaying = job.activity == ACTIVITY_SEARCHING || job.activity == ACTIVITY_CHECKING;
        if (!is_replaying || !job.has_had_slice)
            budget = lesser(budget, most_steps - steps);

        job.has_had_slice = true;
        run_slice(debugger, budget);
        if (job.activity == ACTIVITY_POLLING || job.activity == ACTIVITY_IDLE)
            return;
    } while (job.activity != ACTIVITY_DONE && clock_milliseconds() < end);
}

static void advance_job(Debugger *debugger) {
    if (shown_debugger()) {
        place_gutter_breakpoints(debugger);
        type_requested_keys(debugger);
    }
    if (argument_number("cancels") != 0)
        cancel_job(debugger);

    uint64_t steps_before = debugger->steps_run;
    uint64_t most_steps = (uint64_t)argument_number("mostSteps");
    run_slices(debugger, most_steps == 0 ? FOREVER : most_steps);
    answer_number("stepsRun", (double)(debugger->steps_run - steps_before));
}

/* `keys` may be given only after an activity that is in the present.  With no job, this just tells
 * how things stand. */
REQUEST(advance) {
    Debugger *debugger = held_debugger();
    if (job_is_under_way())
        advance_job(debugger);

    PageJobKind kind = job.kind;
    if (job.activity == ACTIVITY_DONE) {
        job = (PageJob){0};

        /* A command such as `machine` leaves the power off. */
        if (kind == PAGE_JOB_COMMAND)
            console_ensure_machine(shown_console());
    }

    answer_text("activity", activity_names[job.activity]);
    answer_printed();
    answer_breakpoint_problems();
    if (!shown_debugger())
        return;

    if (!job_is_under_way())
        answer_stop(debugger, kind == PAGE_JOB_SEEK);
    if (!job_is_under_way() && kind == PAGE_JOB_COMMAND && !debugger_is_adopted())
        answer_kept_stops(debugger);
    answer_machine(debugger);
}
