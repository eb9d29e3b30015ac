/* Expressions about the machine: C's operators on signed 32-bit values, with registers, symbols,
 * memory and $variables.  One is parsed once and can be evaluated many times, as a breakpoint's
 * condition is.
 *
 *     uint32_t value;
 *     Phrase error;
 *     if (!debugger_evaluate(debugger, "M[R2 + COUNT] > 3", &value, &error)) ... */
#ifndef DEBUGGER_EXPRESSION_H
#define DEBUGGER_EXPRESSION_H

#include "base/phrase.h"
#include "debugger/registers.h"
#include "debugger/scanner.h"

typedef struct Debugger Debugger;

typedef enum {
    NODE_NUMBER,
    NODE_REGISTER, /* `value` is a RegisterId */
    NODE_VARIABLE, /* `value` is its index */
    NODE_MEMORY,
    NODE_CELL,
    NODE_COUNT,
    NODE_NEGATE,
    NODE_INVERT,
    NODE_NOT,
    NODE_CHOICE,
    NODE_MULTIPLY,
    NODE_DIVIDE,
    NODE_REMAINDER,
    NODE_ADD,
    NODE_SUBTRACT,
    NODE_SHIFT_LEFT,
    NODE_SHIFT_RIGHT,
    NODE_SHIFT_RIGHT_UNSIGNED,
    NODE_BIT_AND,
    NODE_BIT_XOR,
    NODE_BIT_OR,
    NODE_AND,
    NODE_OR,
    NODE_LESS, /* the comparisons come last */
    NODE_LESS_OR_EQUAL,
    NODE_GREATER,
    NODE_GREATER_OR_EQUAL,
    NODE_EQUAL,
    NODE_UNEQUAL
} NodeKind;

typedef struct Expression {
    NodeKind kind;
    uint32_t value;
    struct Expression *operands[3];
    const char *text; /* in the scanner's line, while that lasts */
    size_t length;
} Expression;

/* Reads as much as is an expression, and gives NULL after a mistake.  Symbols are looked for first
 * in the given module, and their values are fixed now.  A constant that is assigned several times
 * has its value at the selected frame's line. */
Expression *expression_read(const Debugger *debugger, Scanner *scanner, uint32_t module);
void expression_free(Expression *expression);

/* The rest return false, or NULL, with the cause in `error`. */

/* The same for a text that is one whole expression. */
Expression *expression_parse(const Debugger *debugger, const char *text, uint32_t module,
                             Phrase *error);

/* The same, with the names and constants of the line at an address, wherever the machine is. */
Expression *expression_parse_at(const Debugger *debugger, const char *text, uint32_t address,
                                Phrase *error);

bool expression_evaluate(const Debugger *debugger, const Expression *expression, uint32_t *value,
                         Phrase *error);

/* Both at once, with the names of the selected frame. */
bool debugger_evaluate(const Debugger *debugger, const char *text, uint32_t *value, Phrase *error);

#endif
