/* Expressions about the machine: C's operators on signed 32-bit values, with registers, symbols,
 * memory and $variables.  One is parsed once and can be evaluated many times, as a breakpoint's
 * condition is.  Floating-point numbers and strings can be written and compared, but nothing is
 * calculated with them.
 *
 *     uint32_t value;
 *     Phrase error;
 *     if (!debugger_evaluate(debugger, "M[R2 + COUNT] > 3", &value, &error)) ... */
#ifndef DEBUGGER_EXPRESSION_H
#define DEBUGGER_EXPRESSION_H

#include "base/phrase.h"
#include "debugger/registers.h"
#include "debugger/scanner.h"
#include "smal/debug_table.h"

typedef struct Debugger Debugger;

typedef enum {
    NODE_NUMBER,
    NODE_FLOAT,    /* `value` is its bits */
    NODE_TEXT,     /* in quotes; but one character is a number, which also has `bytes` */
    NODE_UNKNOWN,  /* a symbol, when there is no program to look in */
    NODE_REGISTER, /* `value` is a RegisterId */
    NODE_VARIABLE, /* `value` is its index */
    NODE_MEMORY,
    NODE_CELL,
    NODE_COUNT,
    NODE_RANDOM, /* `value` decides the draw */
    NODE_STRING,
    NODE_NEAR,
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
    const SmalSymbol *symbol; /* for a number that was written as one */
    char *bytes;              /* for what was written in double quotes; a zero follows them */
    size_t byte_count;
} Expression;

/* What the reader of an expression can take. */
typedef enum {
    USE_INTEGER,
    USE_WORD,  /* or a floating-point number, as its bits */
    USE_ANY,   /* or a string */
    USE_PLACE, /* an address.  COUNT(3) is then the label COUNT, and (3) is left unread */
} ExpressionUse;

/* Reads as much as is an expression, and gives NULL after a mistake.  Symbols are looked for first
 * in the given module, and their values are fixed now.  A constant that is assigned several times
 * has its value at the selected frame's line.
 *
 * With a null debugger, any symbol or variable is accepted.  The result can then be evaluated, also
 * with a null debugger, only if it is constant. */
Expression *expression_read(const Debugger *debugger, Scanner *scanner, uint32_t module,
                            ExpressionUse use);
void expression_free(Expression *expression);

/* Returns false after leaving the cause in the scanner, as a mistake. */
bool evaluate_operand(const Debugger *debugger, Scanner *line, const Expression *expression,
                      uint32_t *value);

/* Reads one with the names of the selected frame, and evaluates it.  This is quick for text that it
 * has met before.  It returns false after leaving a mistake in the scanner. */
bool expression_read_value(const Debugger *debugger, Scanner *scanner, ExpressionUse use,
                           uint32_t *value);

bool expression_is_constant(const Expression *expression);
bool expression_is_string(const Expression *expression);

/* The rest return false, or NULL, with the cause in `error`. */

/* The same for a text that is one whole expression. */
Expression *expression_parse(const Debugger *debugger, const char *text, uint32_t module,
                             ExpressionUse use, Phrase *error);

/* The same, with the names and constants of the line at an address, wherever the machine is. */
Expression *expression_parse_at(const Debugger *debugger, const char *text, uint32_t address,
                                ExpressionUse use, Phrase *error);

bool expression_evaluate(const Debugger *debugger, const Expression *expression, uint32_t *value,
                         Phrase *error);

/* For one that is a string, or has `bytes`.  The caller frees the result. */
char *expression_evaluate_string(const Debugger *debugger, const Expression *expression,
                                 Phrase *error);

/* A number that looks random, but depends only on these two. */
uint64_t scramble(uint64_t key, uint64_t number);

/* Both at once, with the names of the selected frame. */
bool debugger_evaluate(const Debugger *debugger, const char *text, uint32_t *value, Phrase *error);

#endif
