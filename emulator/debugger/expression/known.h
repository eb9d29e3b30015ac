/* Expressions that have been parsed already.  A spec's loops meet the same few thousands of times,
 * and to parse one costs ten times as much as to evaluate it. */
#ifndef DEBUGGER_EXPRESSION_KNOWN_H
#define DEBUGGER_EXPRESSION_KNOWN_H

#include "debugger/expression.h"

typedef struct KnownExpressions KnownExpressions;

/* They hold for one program, so a debugger makes a new set with each. */
KnownExpressions *known_expressions_create(void);
void known_expressions_destroy(KnownExpressions *known);

#endif
