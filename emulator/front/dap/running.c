/* The requests that move the machine, and the slices in which a motion or a command is then run.
 * After each slice the job says when it next wants one: at once, when its speed allows, after the
 * wait that a poll of the keyboard gets, or only when there is a key. */
#include "front/dap/parts.h"

#include "posix/clock.h"

#include <string.h>

enum { KEY_POLL_MS = 50 }; /* as on a terminal, where it sets the pace of games */

/* A client must read all of a slice's log messages before its pause can be seen. */
enum { STEPS_PER_LOGGING_SLICE = 2000 };

/* ---- Slices ---- */

/* Until its first slice, a motion may have begun a search. */
void begin_job(Adapter *adapter, AdapterPhase phase, const char *goal) {
    adapter->phase = phase;
    adapter->job = (AdapterJob){.activity = ACTIVITY_SEARCHING, .goal = goal};
}

void begin_motion(Adapter *adapter, Motion motion, const char *goal) {
    motion.explains_crash = true;
    debugger_begin(adapter->debugger, &motion);
    begin_job(adapter, PHASE_MOVING, goal);
}

static bool may_log(const Breakpoints *breakpoints) {
    for (size_t i = 0; i < breakpoints->count; i++) {
        if (breakpoints->items[i].request.log_message)
            return true;
    }
    return false;
}

/* Only the program is slowed down, and not a replay of it. */
static uint64_t next_budget(const Adapter *adapter) {
    Activity activity = adapter->job.activity;
    bool is_replaying = activity == ACTIVITY_SEARCHING || activity == ACTIVITY_CHECKING;
    if (is_replaying && adapter->job.has_had_slice)
        return STEPS_PER_SLICE;
    if (may_log(&adapter->debugger->breakpoints))
        return lesser(pacer_slice(&adapter->pacer), STEPS_PER_LOGGING_SLICE);
    return pacer_slice(&adapter->pacer);
}

static void plan_next_slice(Adapter *adapter, uint64_t steps) {
    AdapterJob *job = &adapter->job;
    uint64_t now = clock_ns();
    job->paced_time = now + (uint64_t)pacer_delay_ms(&adapter->pacer, steps) * NS_PER_MS;

    job->resume_time = job->paced_time;
    if (job->activity == ACTIVITY_IDLE)
        job->resume_time = FOREVER;
    else if (job->activity == ACTIVITY_POLLING)
        job->resume_time = greater(job->paced_time, now + (uint64_t)KEY_POLL_MS * NS_PER_MS);
}

static void end_job(Adapter *adapter) {
    if (adapter->phase == PHASE_COMMANDING)
        report_command(adapter);
    else if (adapter->phase == PHASE_RETURNING)
        announce_stop(adapter);
    else
        report_motion(adapter);
}

void advance_job(Adapter *adapter) {
    AdapterJob *job = &adapter->job;
    Debugger *debugger = adapter->debugger;
    if (milliseconds_to_wait(adapter) != 0)
        return;

    uint64_t steps_before = debugger->steps_run;
    if (adapter->phase == PHASE_COMMANDING)
        job->activity = console_advance(adapter->console.console, next_budget(adapter));
    else
        job->activity = debugger_advance(debugger, next_budget(adapter));
    job->has_had_slice = true;

    if (job->activity == ACTIVITY_DONE) {
        end_job(adapter);
        return;
    }

    if (adapter->phase == PHASE_COMMANDING)
        follow_command(adapter, job->activity);
    if (activity_is_in_present(job->activity)) {
        send_program_output(adapter, job->activity);
        send_new_findings(adapter);
        plan_next_slice(adapter, debugger->steps_run - steps_before);
    }
}

int milliseconds_to_wait(const Adapter *adapter) {
    const AdapterJob *job = &adapter->job;
    if (!has_job(adapter))
        return WAIT_WITHOUT_LIMIT;
    if (job->is_paused)
        return 0;
    if (job->resume_time == FOREVER)
        return WAIT_WITHOUT_LIMIT;

    uint64_t now = clock_ns();
    if (now >= job->resume_time)
        return 0;
    return (int)((job->resume_time - now + NS_PER_MS - 1) / NS_PER_MS);
}

void wake_job(Adapter *adapter) {
    adapter->job.resume_time = adapter->job.paced_time;
}

/* ---- Pausing ---- */

/* The way back to a fault is short, and a stop follows it anyway. */
static void pause_job(Adapter *adapter) {
    adapter->job.is_paused = true;
    if (adapter->phase == PHASE_COMMANDING)
        console_cancel(adapter->console.console);
    else if (adapter->phase == PHASE_MOVING)
        debugger_cancel(adapter->debugger);
}

void abandon_job(Adapter *adapter) {
    pause_job(adapter);
    adapter->job.is_abandoned = true;
}

/* The program may have stopped by itself while the request was on its way. */
bool handle_pause(Adapter *adapter, const json_t *arguments, json_t *body) {
    (void)arguments;
    (void)body;
    if (has_job(adapter))
        pause_job(adapter);
    else if (adapter->phase != PHASE_STOPPED)
        return refuse(adapter, "no program is running");
    return true;
}

/* ---- Moving ---- */

static bool is_at_dead_end(const Adapter *adapter) {
    MachineStamp now = stamp_of(adapter->debugger);
    bool is_unchanged = now.moves == adapter->stamp.moves && now.futures == adapter->stamp.futures;
    return is_unchanged && adapter->stop.reason == STOP_ENDED;
}

bool handle_continue(Adapter *adapter, const json_t *arguments, json_t *body) {
    (void)arguments;
    set_json_member(body, "allThreadsContinued", json_true());
    if (!is_at_dead_end(adapter)) {
        adapter->shows_monitor = false;
        begin_motion(adapter, (Motion){.kind = MOTION_CONTINUE}, "step");
        return true;
    }

    /* After a trap, that leaves the monitor's report on the display. */
    Motion to_end = {MOTION_GO_TO_STEP, .count = adapter->stop_time};
    debugger_begin(adapter->debugger, &to_end);
    begin_job(adapter, PHASE_MOVING, "step");
    adapter->job.ends_session = true;
    return true;
}

bool handle_reverse_continue(Adapter *adapter, const json_t *arguments, json_t *body) {
    (void)arguments;
    (void)body;
    adapter->shows_monitor = false;
    begin_motion(adapter, (Motion){.kind = MOTION_REVERSE_CONTINUE}, "step");
    return true;
}

/* The motion for each way that a step can be meant. */
typedef struct {
    MotionKind by_instruction, by_line;
    MotionKind from_unseen_monitor; /* where the user was shown their own line that called it */
} StepMotions;

static void begin_step_of(Adapter *adapter, const json_t *arguments, StepMotions kinds) {
    const Debugger *debugger = adapter->debugger;
    const char *granularity = json_text_member(arguments, "granularity", "line");
    bool has_lines = first_line_of_users(&debugger->program->table) != NULL;
    Motion motion = {kinds.by_line, .count = 1};

    if (strcmp(granularity, "instruction") == 0 || !has_lines) {
        motion.kind = kinds.by_instruction;
        adapter->shows_monitor = true;
    } else if (!is_system_address(debugger->lookup, session_pc(debugger->session))) {
        motion.leaves_monitor = true;
        adapter->shows_monitor = false;
    } else if (!adapter->shows_monitor) {
        motion.kind = kinds.from_unseen_monitor;
        motion.level = innermost_user_level(debugger);
        motion.leaves_monitor = true;
    }

    /* Out of the outermost code is to the end, or back to the beginning. */
    if (motion.kind == MOTION_FINISH && frame_depth(debugger, motion.level) == 0)
        motion.kind = MOTION_CONTINUE;
    if (motion.kind == MOTION_REVERSE_FINISH && frame_depth(debugger, motion.level) == 0)
        motion.kind = MOTION_REVERSE_CONTINUE;
    begin_motion(adapter, motion, "step");
}

bool handle_next(Adapter *adapter, const json_t *arguments, json_t *body) {
    (void)body;
    begin_step_of(adapter, arguments,
                  (StepMotions){MOTION_NEXT_INSTRUCTION, MOTION_NEXT, MOTION_STEP_LINE});
    return true;
}

/* Among the monitor's lines, only a step by instruction goes into a call. */
bool handle_step_in(Adapter *adapter, const json_t *arguments, json_t *body) {
    (void)body;
    const Debugger *debugger = adapter->debugger;
    StepMotions kinds = {MOTION_STEP, MOTION_STEP_LINE, MOTION_STEP_LINE};
    if (is_system_address(debugger->lookup, session_pc(debugger->session)))
        kinds.by_line = MOTION_STEP;

    begin_step_of(adapter, arguments, kinds);
    return true;
}

bool handle_step_out(Adapter *adapter, const json_t *arguments, json_t *body) {
    (void)body;
    begin_step_of(adapter, arguments, (StepMotions){MOTION_FINISH, MOTION_FINISH, MOTION_FINISH});
    return true;
}

bool handle_step_back(Adapter *adapter, const json_t *arguments, json_t *body) {
    (void)body;
    begin_step_of(
        adapter, arguments,
        (StepMotions){MOTION_REVERSE_STEP, MOTION_REVERSE_NEXT, MOTION_REVERSE_STEP_LINE});
    return true;
}

/* A client cannot know that these two move the machine, so it is told. */
bool handle_step_back_in(Adapter *adapter, const json_t *arguments, json_t *body) {
    (void)body;
    const Debugger *debugger = adapter->debugger;
    StepMotions kinds = {MOTION_REVERSE_STEP, MOTION_REVERSE_STEP_LINE, MOTION_REVERSE_STEP_LINE};
    if (is_system_address(debugger->lookup, session_pc(debugger->session)))
        kinds.by_line = MOTION_REVERSE_STEP;

    send_continued(adapter);
    begin_step_of(adapter, arguments, kinds);
    return true;
}

bool handle_step_back_out(Adapter *adapter, const json_t *arguments, json_t *body) {
    (void)body;
    StepMotions kinds = {MOTION_REVERSE_FINISH, MOTION_REVERSE_FINISH, MOTION_REVERSE_FINISH};
    send_continued(adapter);
    begin_step_of(adapter, arguments, kinds);
    return true;
}

/* ---- Keys ---- */

bool handle_type(Adapter *adapter, const json_t *arguments, json_t *body) {
    (void)body;
    const json_t *text = json_object_get(arguments, "text");
    if (!json_is_string(text))
        return refuse(adapter, "\"text\" must be a string");
    if (json_string_length(text) == 0)
        return true;

    session_type(adapter->debugger->session, json_string_value(text), json_string_length(text));
    wake_job(adapter);
    return true;
}
