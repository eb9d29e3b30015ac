/* Finds the loop or recursion that a run is stuck in, in three readings of its last steps.
 *
 *     LoopStudy *study = loop_study_create(session, lookup, &backtrace, end, &loop);
 *     ... visit the steps with note_jump_back ...
 *     if (choose_loop(study, earliest)) {
 *         ... with note_loop_body ...
 *         find_loop_exits(study);
 *         ... with follow_loop_tests ...
 *         finish_loop_tests(study, source);
 *     }
 *
 * Each of the three visitors takes the study as its context. */
#ifndef DEBUGGER_DIAGNOSIS_LOOP_STUDY_H
#define DEBUGGER_DIAGNOSIS_LOOP_STUDY_H

#include "debugger/diagnosis/tracker.h"

enum { MAX_JUMPS_BACK = 128, LOOP_SITE_SLOTS = 4096 };

/* All the jumps back to one place, by one call of a routine. */
typedef struct {
    uint32_t depth, target, farthest;
    bool is_by_value;
    uint64_t count, latest, earliest, longest_round;
    uint32_t shortcut; /* as in a Loop */
    uint64_t shortcut_rounds;
} JumpBack;

/* An instruction that the loop ran. */
typedef struct {
    uint32_t address;
    bool is_used, has_jumped, has_gone_on;
} LoopSite;

typedef enum { SEEKING_BRANCH, SEEKING_TEST, SEEKING_ENTRY, SEEKING_EARLIER_TESTS } ExitPhase;

typedef struct {
    ExitPhase phase;
    bool test_is_live; /* and so its runs in calls that have returned do not count */
    Tracker trackers[MAX_TESTED_VALUES];
} ExitStudy;

typedef struct {
    const Session *session;
    const Lookup *lookup;
    Loop *loop;
    uint64_t end;

    /* A bad value was all made since then, so an older round is no part of it. */
    uint64_t must_turn_after;

    JumpBack jumps[MAX_JUMPS_BACK];
    size_t jump_count;
    uint32_t depth, position; /* of the routine that the reading has reached, and where it is now */

    JumpBack stray; /* the latest jump that was like a return, but was not its call's */

    Loop recursion; /* as the calls under way suggest */
    uint32_t recursion_depths[2];
    bool recursion_returns, has_filled_stack;

    uint32_t least_depth, most_depth; /* of the calls that run the chosen loop */
    LoopSite sites[LOOP_SITE_SLOTS];
    size_t site_count;
    ExitStudy exits[MAX_LOOP_EXITS];
    Tracker jump_tracker; /* of LOOP_JUMPS_BACK */
    Trail *jump_trail;
} LoopStudy;

/* loop_search.c.  The caller frees the study. */
LoopStudy *loop_study_create(const Session *session, const Lookup *lookup,
                             const Backtrace *backtrace, uint64_t end, Loop *loop);
PastVisitor note_jump_back;
bool choose_loop(LoopStudy *study, uint64_t earliest);

/* loop_exits.c */
PastVisitor note_loop_body;
void find_loop_exits(LoopStudy *study);
bool is_step_of_loop(const LoopStudy *study, const PastStep *step);

/* loop_tests.c.  If there is a `jump_trail`, it gets the target of a LOOP_JUMPS_BACK. */
PastVisitor follow_loop_tests;
void finish_loop_tests(LoopStudy *study, TrailSource source);

#endif
