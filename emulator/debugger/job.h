/* The inside of a motion, shared by the debugger's parts.
 *
 * A motion is a chain of *legs*.  A leg is one run forwards to a goal, one search backwards, or one
 * replay, and keeps all its state here so that it can be left at any step.  When a leg ends it puts
 * its outcome in debugger->stop, and the job's `then` decides whether to start another:
 *
 *     next:  step 1 --> deeper? --yes--> run until it returns --> still in the line? --yes--> again
 *                          `----------------no--------------------^        `--no--> done */
#ifndef DEBUGGER_JOB_H
#define DEBUGGER_JOB_H

#include "debugger/debugger.h"
#include "debugger/diagnosis/diagnoser.h"

/* Takes the steps that it runs off the budget.  It must make some progress unless that is 0. */
typedef Activity Leg(Debugger *debugger, uint64_t *budget);

/* Called when a leg has ended.  If it starts no other, the motion is done. */
typedef void Sequel(Debugger *debugger);

/* Whether the machine is at a moment that a leg is looking for.  It is asked at every step, which
 * is slow, so it suits only what is near. */
typedef bool MomentTest(const Debugger *debugger);

/* A leg forwards ends when any part of this is met. */
typedef struct {
    uint64_t time;        /* FOREVER for none */
    uint64_t below_depth; /* of calls */
    Addresses addresses;
    MomentTest *is_there; /* may be null */
    bool ignores_idle, ignores_breakpoints;
    bool is_at_poll; /* just before any load of the keyboard's status */
} Goal;

/* A leg backwards replays one *window* between two snapshots after another, latest first, until it
 * finds one with a moment to stop at. */
typedef struct {
    uint64_t earliest;
    StopReason otherwise; /* if it gets there */
    bool seeks_call;      /* the one made at `site` from `depth` */
    uint32_t site;
    uint64_t depth;
    bool seeks_write; /* of the motion's target, and then breakpoints do not count */
    bool must_change;
    MomentTest *is_there; /* may be null */

    uint64_t present;       /* when it began */
    uint64_t searched_from; /* from then to the present there is nothing to stop at */
    uint64_t window_start;
    bool is_in_window; /* and otherwise on the way to its start */

    Stop found; /* the latest so far, and when */
    uint64_t found_time;
    bool is_settled; /* it only remains to go there */
} BackwardSearch;

/* A search meets hits in the wrong order for ignoring them, so it keeps them till a window ends. */
typedef struct {
    unsigned number;
    uint64_t time;
    Change change;
} DeferredHit;

typedef struct Job {
    Motion motion;
    Leg *leg; /* null when there is no motion */
    Sequel *then;
    bool is_cancelled;
    uint64_t start_time;

    Hit hit; /* what the breakpoints have just seen */
    Goal goal;
    bool has_set_out, was_idle; /* of a leg forwards */
    bool has_untested_mark; /* it stopped at a return, and did not look for a breakpoint there */
    bool is_catching_up;    /* the debugger's own checker is */
    BackwardSearch search;
    DeferredHit *deferred_hits;
    size_t deferred_hit_count;
    Diagnoser *diagnoser;
    Checker *explainer; /* of the replay after a crash */

    uint32_t main_address; /* the goal of `start` */

    /* Of `next` and `step-line`, in either direction. */
    uint64_t lines_left, start_depth, start_steps;
    const SmalSpan *start_line;
    bool took_interrupt;
} Job;

/* motion.c */
void start_leg(Debugger *debugger, Leg *leg, Sequel *then);
void refuse_motion(Debugger *debugger, const char *why);
void job_free(Job *job);

/* A Leg's work, which is done at once unless the checks are on and have missed some steps. */
Activity check_past(Debugger *debugger, uint64_t *budget);

/* forwards.c */
void run_to_goal(Debugger *debugger, Goal goal, Sequel *then);
void run_steps(Debugger *debugger, uint64_t count, Sequel *then);
void begin_step(Debugger *debugger);
void begin_next(Debugger *debugger);
void begin_finish(Debugger *debugger);
uint64_t depth_to_finish(const Debugger *debugger); /* of calls, at the motion's level */
void begin_until_poll(Debugger *debugger);

/* backwards.c */
void begin_reverse_continue(Debugger *debugger);
void begin_reverse_step(Debugger *debugger);
void begin_reverse_next(Debugger *debugger);
void begin_reverse_finish(Debugger *debugger);
void begin_finding_last_write(Debugger *debugger);

/* stepping_lines.c */
void begin_stepping_lines(Debugger *debugger);
void leave_monitor(Debugger *debugger); /* starts a leg, if the motion has ended in there */

/* going_to.c */
void begin_start(Debugger *debugger);
void begin_going_to_step(Debugger *debugger);

/* searching.c */
void search_back(Debugger *debugger, BackwardSearch search, Sequel *then);

bool is_searching_back(const Debugger *debugger);

/* Keeps a hit of a breakpoint that is being ignored, and returns true, if a search is under way. */
bool search_defers_hit(Debugger *debugger, const Breakpoint *breakpoint, Change change);

/* call.c */
void begin_preparing_call(Debugger *debugger);
void begin_call(Debugger *debugger);
uint32_t end_call(Debugger *debugger); /* returns the routine's address */
void user_calls_clear(UserCalls *calls);

/* When the latest call that reached that depth was made, or the present if none did. */
uint64_t time_of_call(Debugger *debugger, uint64_t depth);

/* The results of a call that has just returned stay in the registers until the program runs on.
 * The first gives the state that the program will then get, or NULL; the second hands it over. */
MachineState *state_to_resume(Debugger *debugger);
void resume_after_call(Debugger *debugger);

/* breakpoints/breakpoints.c */
void breakpoints_attach(Debugger *debugger, bool is_new_program); /* to a new session */
void breakpoints_free(Breakpoints *breakpoints);
Breakpoint *find_breakpoint(const Breakpoints *breakpoints, unsigned number); /* or NULL */
void add_marks(Session *session, const Addresses *addresses);
void remove_marks(Session *session, const Addresses *addresses);

/* Whether one at the PC holds now.  If so, it is in the job's `hit`. */
bool breakpoints_test(Debugger *debugger);

/* The same, but only for those that log. */
void breakpoints_test_logging(Debugger *debugger);

/* For one whose place has been reached, or whose change has been seen.  Returns whether it stops
 * the motion, and then puts it in the job's `hit`, unless the motion is stopping for another
 * already. */
bool breakpoint_is_met(Debugger *debugger, Breakpoint *breakpoint, Change change, bool is_stopping);
Hit hit_of_breakpoint(const Breakpoint *breakpoint, Change change);

/* Once a motion has really stopped there, or has really gone past one that is being ignored. */
void breakpoints_count_hit(Debugger *debugger, unsigned number);
void breakpoints_ignore_hit(Debugger *debugger, unsigned number);

/* breakpoints/log_messages.c */
void log_breakpoint(Debugger *debugger, const Breakpoint *breakpoint);
bool check_log_message(const Debugger *debugger, const Breakpoint *breakpoint, Phrase *error);

/* breakpoints/watchpoints.c */
bool watchpoint_find(const Debugger *debugger, Breakpoint *watch, uint32_t module, Phrase *error);
void watchpoint_set_armed(Debugger *debugger, const Breakpoint *watch, bool is_armed);

/* Returns whether there is any watchpoint.  The observer fills in `hit`, and pauses the session. */
bool watchpoints_observer(Debugger *debugger, Observer *observer);

/* Call before the observer is let see any steps. */
void watchpoints_note_values(Debugger *debugger);

#endif
