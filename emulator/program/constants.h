/* The program's named numbers.  A constant such as ARSIZE may be assigned afresh for each routine,
 * so its value depends on the line that asks.
 *
 *     const SmalAssignment *size = assignment_in_force(lookup, "ARSIZE", pc);
 *     if (size) ... size->value.offset ... */
#ifndef PROGRAM_CONSTANTS_H
#define PROGRAM_CONSTANTS_H

#include "program/lookup.h"

/* In place of an address: no line in particular. */
#define NO_PLACE UINT32_MAX

/* As the line at `place` sees it, if that is in the symbol's module.  Otherwise its last value. */
uint32_t symbol_value_at(const Lookup *lookup, const SmalSymbol *symbol, uint32_t place);

/* Whether it is known to have different values at different lines. */
bool constant_varies(const Lookup *lookup, const SmalSymbol *symbol);

/* Whether an older table has only the value that it was given below the line at `place`. */
bool constant_is_doubtful(const Lookup *lookup, const SmalSymbol *symbol, uint32_t place);

/* The assignment that the line at an address would see: the latest above it, or else the module's
 * last.  NULL if no line made that address, or its module's table has no such assignment. */
const SmalAssignment *assignment_in_force(const Lookup *lookup, const char *name, uint32_t address);

/* The assignment that gave an operand's name its value, or NULL. */
const SmalAssignment *assignment_of_operand(const Lookup *lookup, const SmalNamedOperand *named);

/* The assignment just above or below in the same list, with no code between them; or NULL. */
const SmalAssignment *assignment_above(const Lookup *lookup, const SmalAssignment *assignment);
const SmalAssignment *assignment_below(const Lookup *lookup, const SmalAssignment *assignment);

#endif
