/* What returns.c, which checks a true return, shares with stray_jumps.c. */
#ifndef CHECKS_FLOW_RETURNS_H
#define CHECKS_FLOW_RETURNS_H

#include "checks/parts.h"

/* Returns whether a jump to a routine, with the record open, is to blame for a faulty return. */
bool report_open_jump(Checker *checker, const Step *step, Check check);
void report_stack_pointer(Checker *checker, const Step *step);
bool is_echo_of_store(Checker *checker, uint32_t store, Check check);

/* The word that a jump's target was loaded from, or NOWHERE. */
uint32_t source_of_target(const Checker *checker, const Instruction *jump);

#endif
