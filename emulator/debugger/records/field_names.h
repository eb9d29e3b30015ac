/* Expressions as an editor's user writes them, in which a field's name stands for its value.
 *
 *     N == 3          the field N of the selected frame holds 3
 *     M[R2+N] == 3    the same: where R2 is mentioned, a name is the offset that the source made it
 */
#ifndef DEBUGGER_RECORDS_FIELD_NAMES_H
#define DEBUGGER_RECORDS_FIELD_NAMES_H

#include "debugger/expression.h"
#include "debugger/records/records.h"

/* NULL if the record has none of that name. */
const Field *field_named(const Record *record, const char *name);

/* Where a field of that name is, counting from R2, whenever the instruction at `place` is reached.
 * Returns false if the routine has none, or R2 is not known there. */
bool find_field_at(Debugger *debugger, uint32_t place, const char *name, int32_t *from_r2);

/* Like expression_evaluate and expression_evaluate_string.  The name of an array gives its address,
 * as in C.  The expression is as it was afterwards. */
bool expression_evaluate_in_frame(Debugger *debugger, Expression *expression, uint32_t *value,
                                  Phrase *error);
char *expression_evaluate_string_in_frame(Debugger *debugger, Expression *expression,
                                          Phrase *error);

#endif
