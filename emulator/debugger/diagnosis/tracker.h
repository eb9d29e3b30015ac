/* Follows one value back through the steps of a run, and writes its trail.
 *
 *     Tracker tracker = new_tracker(session, lookup, &trail);    the trail says where the value is
 *     while (tracker.is_active && ... there is an earlier step ...)
 *         tracker_take(&tracker, step);
 *     tracker_finish(&tracker, SOURCE_UNSET); */
#ifndef DEBUGGER_DIAGNOSIS_TRACKER_H
#define DEBUGGER_DIAGNOSIS_TRACKER_H

#include "debugger/diagnosis/past_steps.h"

/* Where the value is, at the time that the tracker has reached. */
typedef struct {
    uint8_t register_number; /* or 0 for a word */
    uint32_t word_address;
    uint32_t value;
    uint32_t mask; /* the bits that matter */
    ValueUse use;
} Quarry;

/* How the trail stood when it went back into a call.  If the call turns out only to have kept the
 * register for its caller, the trail is put back so. */
typedef struct {
    uint32_t depth;
    Quarry quarry;
    size_t line_count;
    bool has_gap;
    bool has_worked; /* on the value, so it is only by chance if that comes back the same */
    uint64_t repeats[MAX_TRAIL_LINES];
    TrailLine origin;
} Detour;

enum { MAX_DETOURS = 16 };

typedef struct {
    const Session *session;
    const Lookup *lookup;
    Trail *trail;
    bool is_active;

    Quarry quarry;
    bool is_in_failed_routine; /* of the monitor's, whose steps are followed but not shown */
    bool awaits_monitor_call;  /* the monitor wrote the value, and the user's call is yet to come */
    bool has_met_edit;
    Detour detours[MAX_DETOURS];
    size_t detour_count;

    /* A branch on less or greater whose flags are yet to be traced, and whether to look for more.
     */
    LimitTest branch;
    bool seeks_limit_test;

    /* The last step was a sum, and this part of it is as likely to be at fault as the quarry. */
    bool has_rival;
    Quarry rival;
} Tracker;

/* tracker.c */
Tracker new_tracker(const Session *session, const Lookup *lookup, Trail *trail);
void tracker_take(Tracker *tracker, const PastStep *step);

/* Ends a trail that is still being followed.  SOURCE_UNSET says that power-on has been reached. */
void tracker_finish(Tracker *tracker, TrailSource source);

/* The start of a trail for the target of a jump through a register or a word. */
Trail trail_of_jump(const PastStep *step);

bool is_senseless_load(const Session *session, const Lookup *lookup, const PastStep *step);

/* Takes the step that enters the monitor. */
MonitorCall monitor_call_of(const Lookup *lookup, const PastStep *step);

/* trail_lines.c */
TrailLine line_of_step(const Tracker *tracker, const PastStep *step, Deed deed);
void add_line(Tracker *tracker, const TrailLine *line);
void end_trail(Tracker *tracker, TrailSource source);
void lose_trail(Tracker *tracker);

/* detours.c */
void begin_detour(Tracker *tracker, const PastStep *step); /* takes a return */
void follow_entry(Tracker *tracker, const PastStep *step); /* takes a call */
void note_work_in_detours(Tracker *tracker);

/* limit_tests.c; it takes each step before the tracker does */
void seek_limit_test(Tracker *tracker, const PastStep *step);

/* operands.c */

typedef struct {
    Quarry items[2]; /* the one to follow comes first */
    size_t count;
    bool is_tied;
} Suspects;

/* The registers that a step read, in the order in which they are written; the flags do not count.
 */
Suspects operands_of(const PastStep *step);

/* Puts first the operand that most likely spoilt the result of some arithmetic. */
Suspects rank_operands(const Tracker *tracker, const PastStep *step);
Suspects rank_factors(const MonitorCall *call, ValueUse use_of_result);

/* slips.c */
Slip find_slip(const Session *session, const Lookup *lookup, const Trail *trail);

/* Of two trails for the parts of an address, whether this one is plainly the index's. */
bool is_trail_of_index(const Trail *trail, uint64_t sum_time);

#endif
