/* The expressions that a user wants to see at every stop: gdb's `display`.
 *
 *     debugger_add_display(debugger, "R3 + 1", 'x', &error);
 *     for (size_t i = 0; i < debugger->displays.count; i++)
 *         if (debugger_evaluate(debugger, debugger->displays.items[i].expression, &value, &error))
 *             ...
 *
 * They are kept as text, so each name means what it does at the place where the program stops. */
#ifndef DEBUGGER_DISPLAYS_H
#define DEBUGGER_DISPLAYS_H

#include "debugger/expression.h"

typedef struct {
    unsigned number;
    char *expression;
    char format; /* one of gdb's letters, for the front end; 0 for none */
} DisplayedExpression;

typedef struct {
    DisplayedExpression *items; /* in order of number */
    size_t count;
    unsigned last_number;
} DisplayedExpressions;

/* There must be a machine.  Returns NULL, with the cause, if the text is not an expression.  It
 * need not have a value yet.  The result lasts until the next is added or deleted. */
const DisplayedExpression *debugger_add_display(Debugger *debugger, const char *expression,
                                                char format, Phrase *error);

/* Returns whether there was one of that number. */
bool debugger_delete_display(Debugger *debugger, unsigned number);

/* With 0, that is all of them. */
void debugger_delete_displays_after(Debugger *debugger, unsigned number);

#endif
