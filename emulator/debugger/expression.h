/* The command language's expressions: C's operators on signed 32-bit values.  One is parsed once
 * and can be evaluated many times, as a breakpoint's condition is. */
#ifndef DEBUGGER_EXPRESSION_H
#define DEBUGGER_EXPRESSION_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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

/* 0 to 15 are R0 to R15. */
typedef enum {
    REGISTER_PC = 16,
    REGISTER_PSW,
    REGISTER_TPC,
    REGISTER_TMA,
    REGISTER_TSV,
    REGISTER_CYC,
    REGISTER_STEPS,
    REGISTER_C,
    REGISTER_V,
    REGISTER_Z,
    REGISTER_N
} RegisterId;

typedef struct Expression {
    NodeKind kind;
    uint32_t value;
    struct Expression *operands[3];
    const char *start, *end; /* in the command, while that lasts */
} Expression;

/* Each reads from the present command, and reports its own errors.  Names are looked for first in
 * the given module. */
Expression *expression_parse(Debugger *debugger, uint32_t module);
bool expression_evaluate(Debugger *debugger, const Expression *expression, uint32_t *value);
bool expression_read_value(Debugger *debugger, uint32_t *value);
void expression_free(Expression *expression);

/* Whether $NAME is a register, as $pc and $r3 are in gdb, and so not a variable. */
bool is_gdb_register(const char *name, size_t length);

#endif
