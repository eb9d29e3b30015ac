/* Everything that moves a debugger's machine through time, a little at a time.
 *
 *     debugger_begin(debugger, &(Motion){.kind = MOTION_NEXT, .count = 1});
 *     while (debugger_advance(debugger, 100000) != ACTIVITY_DONE) {
 *         ... draw, type keys, or wait ...
 *         if (the user has had enough)
 *             debugger_cancel(debugger);
 *     }
 *     ... debugger->stop says why it stopped ...
 *
 * The result is the same whatever the budgets.  Until the motion is done, the only changes that may
 * be made to the debugger are to type keys and to change its breakpoints and checks, and then only
 * while its activity is in the present. */
#ifndef DEBUGGER_MOTION_H
#define DEBUGGER_MOTION_H

#include "debugger/breakpoints.h"

/* Those that run the program, either way, also stop at breakpoints and watchpoints. */
typedef enum {
    MOTION_CONTINUE,
    MOTION_STEP,             /* `count` instructions */
    MOTION_STEP_LINE,        /* `count` of the user's lines: into routines, over the monitor's */
    MOTION_NEXT,             /* `count` lines, with any calls that they make */
    MOTION_NEXT_INSTRUCTION, /* the same, by instructions */
    MOTION_FINISH,           /* until the present routine returns */
    MOTION_UNTIL,            /* to any of the `addresses` */
    MOTION_UNTIL_POLL,       /* to just before the next load of the keyboard's status */

    MOTION_REVERSE_CONTINUE,
    MOTION_REVERSE_STEP, /* `count` instructions */
    MOTION_REVERSE_STEP_LINE,
    MOTION_REVERSE_NEXT, /* `count` lines */
    MOTION_REVERSE_FINISH,

    /* These go whichever way they must, and keep the history. */
    MOTION_START,      /* to power-on, and from there to MAIN */
    MOTION_GO_TO_STEP, /* to the time `count`, past any breakpoints */

    /* Runs the monitor's start-up, if the machine is still at power-on, so that there is a stack.
     * Do debugger_link_monitor and then this before a call. */
    MOTION_PREPARE_CALL,
    MOTION_CALL, /* the routine at `entry`, as if the program had called it with the `arguments` */

    /* These look into the past, and come back to the present. */
    MOTION_FIND_LAST_WRITE, /* of the `target`: the last that changed it, or else the last of all */
    MOTION_CHECK_PAST,      /* lets checks that were turned on late see the run so far */
    MOTION_EXPLAIN,         /* makes the diagnosis of the last stop, and keeps that stop */

    MOTION_KIND_COUNT
} MotionKind;

enum { FIRST_ARGUMENT = 3, MAX_CALL_ARGUMENTS = 13 }; /* in R3 to R15 */

typedef struct {
    MotionKind kind;
    uint64_t count;
    Addresses addresses; /* they are copied */
    uint32_t entry;
    uint32_t arguments[MAX_CALL_ARGUMENTS];
    size_t argument_count;
    Target target;
    size_t level; /* in the backtrace, of the routine that a finish in either direction is for */

    /* For MOTION_FIND_LAST_WRITE */
    bool takes_any_write; /* the last of all, though it may have changed nothing */
    bool seeks_flags;     /* the last step that set them; of its Change, only `writer` is given */

    bool runs_past_end;  /* as the panel's keys do: from address 0 the program starts again */
    bool leaves_monitor; /* from a goal in the monitor, it goes on to a line of the user's */
    bool explains_crash; /* does MOTION_EXPLAIN too, if the run failed or would not end */
} Motion;

/* What debugger_advance was doing when it returned. */
typedef enum {
    ACTIVITY_DONE,

    /* The machine is in the present, and may be shown or given keys. */
    ACTIVITY_RUNNING, /* the budget is spent, or there is a new finding */
    ACTIVITY_POLLING, /* the program is about to find that there is no key; see `waits_for_keys` */
    ACTIVITY_IDLE,    /* it can do nothing until it has one; likewise */

    /* The machine is somewhere in its past, or there may be none. */
    ACTIVITY_SEARCHING, /* backwards */
    ACTIVITY_CHECKING,  /* a replay with the checks on */
    ACTIVITY_READING    /* a console is between two commands */
} Activity;

static inline bool activity_is_in_present(Activity activity) {
    return activity == ACTIVITY_RUNNING || activity == ACTIVITY_POLLING ||
           activity == ACTIVITY_IDLE;
}

typedef enum {
    STOP_NONE, /* nothing has moved since power-on */
    STOP_GOAL, /* the motion did what was asked */
    STOP_BREAKPOINT,
    STOP_WATCHPOINT,
    STOP_FINDING, /* see `stops_at_findings` */
    STOP_ENDED,   /* well or badly: see session_has_failed */
    STOP_IDLE,
    STOP_LIMIT,   /* of steps */
    STOP_ENDLESS, /* the checks say that it would never end */
    STOP_BEGINNING,
    STOP_CALL_DONE,
    STOP_WRITE_FOUND,
    STOP_NEVER_WRITTEN,
    STOP_HOST_FAILED, /* the program's output, or the trace, could not be written */
    STOP_CANCELLED,
    STOP_REFUSED
} StopReason;

/* How far the debugger's findings can be taken to explain a stop. */
typedef enum {
    EXPLANATION_NOT_SOUGHT,
    EXPLANATION_BY_CHECKS, /* they were on all along */
    EXPLANATION_BY_REPLAY,
    EXPLANATION_CANCELLED, /* the replay was cut short */
    EXPLANATION_TOO_LONG   /* the run, and so there was no replay */
} Explanation;

typedef struct {
    StopReason reason;
    Hit hit;             /* for a breakpoint or watchpoint */
    Change last_write;   /* for STOP_WRITE_FOUND; for STOP_NEVER_WRITTEN, only its target */
    uint64_t write_time; /* just before that write */
    uint32_t routine;    /* for STOP_CALL_DONE */
    const char *refusal; /* for STOP_REFUSED: why, as a phrase */
    Explanation explanation;
} Stop;

/* There must be a machine, and no motion under way. */
void debugger_begin(Debugger *debugger, const Motion *motion);

/* Runs or replays at most `budget` steps, which must be at least 1.  A call that has replayed does
 * not go on to run, so a caller that limits the program's speed can give replays a larger budget.
 */
Activity debugger_advance(Debugger *debugger, uint64_t budget);

/* Whether a breakpoint at the PC holds, which a motion would pass over.  If so, that is the stop.
 */
bool debugger_stops_at_once(Debugger *debugger);

/* Asks the motion to stop as soon as it can.  Go on advancing it: it may have to come back from the
 * past.  A search backwards stops at the earliest time that it has wholly searched. */
void debugger_cancel(Debugger *debugger);

#endif
