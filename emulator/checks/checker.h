/* The run-time checks.  A checker watches every step from power-on, and keeps a shadow of the
 * machine: which bits were ever written, what each call must give back, and the heap's blocks.
 *
 *     Checker *checker = checker_create(session, lookup, USUAL_CHECKS, &findings);
 *     checker_begin_catching_up(checker, FOREVER);
 *     while (!checker_catch_up(checker, &budget))
 *         ... give it more budget ...
 *     session_run(session, ...);      it pauses at each new finding
 *
 * A checker that has missed some steps sees no more until it has caught up, by a replay. */
#ifndef CHECKS_CHECKER_H
#define CHECKS_CHECKER_H

#include "checks/findings.h"

typedef struct Checker Checker;

/* It adds itself to the session as an observer, and puts what it finds in `findings`.  It pauses
 * the session at each new finding, and when it sees that the run can never end. */
Checker *checker_create(Session *session, const Lookup *lookup, CheckSet checks,
                        Findings *findings);
void checker_destroy(Checker *checker);

/* With no step limit to end it, a program that has lost its way is taken for endless in time. */
void checker_expect_step_limit(Checker *checker, bool has_limit);

/* Whether R3 must have a value when a routine that a command has called returns. */
void checker_expect_result(Checker *checker, bool is_wanted);

/* Whether it has just paused the session because the run can never end. */
bool checker_sees_no_end(const Checker *checker);

/* True when it is new, and after a new future has started at a time that it had seen. */
bool checker_is_behind(const Checker *checker);

/* Unless `give_up_time` is FOREVER, the replay ends then, or once nothing more can be learnt. */
void checker_begin_catching_up(Checker *checker, uint64_t give_up_time);

/* Takes the steps that it replays off the budget.  Returns true once the session is back at the
 * time where it began; until then, the session must not be touched. */
bool checker_catch_up(Checker *checker, uint64_t *budget);

/* Makes checker_catch_up go straight back to that time. */
void checker_abandon_catching_up(Checker *checker);

#endif
