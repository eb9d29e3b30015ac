/* The requests behind the buttons that run and step, and behind the timeline. */
#include "front/web/core/machine/parts.h"

#include <stdlib.h>
#include <string.h>

REQUEST(run) {
    if (!build_requested_program())
        return;

    Debugger *debugger = shown_debugger();
    place_gutter_breakpoints(debugger);
    if (argument_number("stopsAtMain") != 0)
        begin_motion_job((Motion){.kind = MOTION_START});
    else if (!debugger_stops_at_once(debugger))
        begin_motion_job((Motion){.kind = MOTION_CONTINUE});
}

REQUEST(runOn) {
    if (!shown_debugger())
        return;

    bool is_backwards = argument_number("isBackwards") != 0;
    show_monitor(false);
    begin_motion_job((Motion){.kind = is_backwards ? MOTION_REVERSE_CONTINUE : MOTION_CONTINUE});
}

REQUEST(seek) {
    if (!shown_debugger())
        return;

    show_monitor(false);
    begin_seeking_job((uint64_t)argument_number("step"));
}

/* ---- Steps ---- */

/* The motion for each way that a step can be meant. */
typedef struct {
    const char *name;
    MotionKind by_instruction, by_line;
    MotionKind in_shown_monitor;
    MotionKind in_unseen_monitor; /* where the user was shown their own line that called it */
} StepMeanings;

static const StepMeanings step_meanings[] = {
    {"into", MOTION_STEP, MOTION_STEP_LINE, MOTION_STEP, MOTION_STEP_LINE},
    {"over", MOTION_NEXT_INSTRUCTION, MOTION_NEXT, MOTION_NEXT, MOTION_STEP_LINE},
    {"out", MOTION_FINISH, MOTION_FINISH, MOTION_FINISH, MOTION_FINISH},
    {"back into", MOTION_REVERSE_STEP, MOTION_REVERSE_STEP_LINE, MOTION_REVERSE_STEP,
     MOTION_REVERSE_STEP_LINE},
    {"back over", MOTION_REVERSE_STEP, MOTION_REVERSE_NEXT, MOTION_REVERSE_NEXT,
     MOTION_REVERSE_STEP_LINE},
    {"back out", MOTION_REVERSE_FINISH, MOTION_REVERSE_FINISH, MOTION_REVERSE_FINISH,
     MOTION_REVERSE_FINISH}};

static const StepMeanings *requested_meanings(void) {
    const StepMeanings *found = NULL;
    char *name = argument_text("kind");
    for (size_t i = 0; i < sizeof step_meanings / sizeof *step_meanings; i++) {
        if (strcmp(step_meanings[i].name, name) == 0)
            found = &step_meanings[i];
    }
    free(name);
    return found;
}

static uint64_t depth_before_step;

/* The debugger has no one motion that goes back over an instruction and the call that it made. */
static void undo_any_call(void) {
    const Debugger *debugger = held_debugger();
    bool is_in_callee = session_call_depth(debugger->session) > depth_before_step;
    if (is_in_callee && debugger->stop.reason == STOP_GOAL)
        begin_motion_job_with_sequel((Motion){.kind = MOTION_REVERSE_FINISH}, undo_any_call);
}

static Motion motion_of_step(const Debugger *debugger, const StepMeanings *meanings) {
    bool has_lines = first_line_of_users(&debugger->program->table) != NULL;
    if (argument_number("isByInstruction") != 0 || !has_lines) {
        show_monitor(true);
        return (Motion){meanings->by_instruction, .count = 1};
    }

    if (!is_system_address(debugger->lookup, session_pc(debugger->session))) {
        show_monitor(false);
        return (Motion){meanings->by_line, .count = 1, .leaves_monitor = true};
    }

    if (monitor_is_shown())
        return (Motion){meanings->in_shown_monitor, .count = 1};
    return (Motion){meanings->in_unseen_monitor, .count = 1,
                    .level = innermost_user_level(debugger), .leaves_monitor = true};
}

REQUEST(step) {
    const Debugger *debugger = shown_debugger();
    const StepMeanings *meanings = requested_meanings();
    if (!debugger || !meanings)
        return;

    /* Out of the outermost code is to the end. */
    Motion motion = motion_of_step(debugger, meanings);
    if (motion.kind == MOTION_FINISH && frame_depth(debugger, motion.level) == 0)
        motion.kind = MOTION_CONTINUE;

    depth_before_step = session_call_depth(debugger->session);
    if (motion.kind == MOTION_REVERSE_STEP && meanings->by_line == MOTION_REVERSE_NEXT)
        begin_motion_job_with_sequel(motion, undo_any_call);
    else
        begin_motion_job(motion);
}
