/* The program's named numbers.  A constant such as ARSIZE may be assigned afresh for each routine,
 * so its value depends on the line that asks.
 *
 *     const SmalAssignment *size = assignment_in_force(lookup, "ARSIZE", pc);
 *     if (size) ... size->value.offset ... */
#ifndef PROGRAM_CONSTANTS_H
#define PROGRAM_CONSTANTS_H

#include "program/lookup.h"

/* The assignment that the line at an address would see: the latest above it, or else the module's
 * last.  NULL if no line made that address, or its module's table has no such assignment. */
const SmalAssignment *assignment_in_force(const Lookup *lookup, const char *name, uint32_t address);

/* The assignment that gave an operand's name its value, or NULL. */
const SmalAssignment *assignment_of_operand(const Lookup *lookup, const SmalNamedOperand *named);

/* The assignment just above or below in the same list, with no code between them; or NULL. */
const SmalAssignment *assignment_above(const Lookup *lookup, const SmalAssignment *assignment);
const SmalAssignment *assignment_below(const Lookup *lookup, const SmalAssignment *assignment);

#endif
