/* The run-time checks.  A checker watches every step from power-on, and keeps a shadow of the
 * machine: which bits were ever written, what each call must give back, and the heap's blocks. */
#ifndef CHECKS_CHECKER_H
#define CHECKS_CHECKER_H

#include "checks/findings.h"

/* It adds itself to the debugger's session, and puts what it finds in `findings`.  As an observer
 * it stops the session at each new finding, and when it sees that the run can never end. */
Checker *checker_create(Debugger *debugger, unsigned checks, Findings *findings);
void checker_destroy(Checker *checker);

/* Replays whatever part of the run up to now the checker has not seen. */
void checker_catch_up(Checker *checker);

/* Whether it has just stopped the session because the run can never end. */
bool checker_sees_no_end(const Checker *checker);

/* Adds the findings that led to the present by a replay, unless the run is too long for that. */
bool explain_by_replay(Debugger *debugger, Findings *findings);

#endif
