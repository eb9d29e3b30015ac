#include "debugger/debugger.h"

#include "debugger/records/records.h"
#include "machine/devices.h"

static uint32_t count_cells(const Machine *machine, uint32_t character) {
    uint32_t count = 0;
    for (uint32_t row = 0; row < machine->config.rows; row++) {
        for (uint32_t column = 0; column < machine->config.columns; column++) {
            if ((uint32_t)display_cell(machine, row, column) == character)
                count++;
        }
    }
    return count;
}

/* In 64 bits, so that no division or shift can overflow. */
static uint32_t calculate(NodeKind kind, uint32_t left, uint32_t right) {
    int64_t x = (int32_t)left, y = (int32_t)right;
    uint32_t shift = right < 32 ? right : 32;
    // clang-format off
    switch (kind) {
    case NODE_NEGATE:               return 0 - left;
    case NODE_INVERT:               return ~left;
    case NODE_NOT:                  return !left;
    case NODE_MULTIPLY:             return left * right;
    case NODE_DIVIDE:               return (uint32_t)(x / y);
    case NODE_REMAINDER:            return (uint32_t)(x % y);
    case NODE_ADD:                  return left + right;
    case NODE_SUBTRACT:             return left - right;
    case NODE_SHIFT_LEFT:           return (uint32_t)((uint64_t)left << shift);
    case NODE_SHIFT_RIGHT:          return (uint32_t)(x >> shift);
    case NODE_SHIFT_RIGHT_UNSIGNED: return (uint32_t)((uint64_t)left >> shift);
    case NODE_BIT_AND:              return left & right;
    case NODE_BIT_XOR:              return left ^ right;
    case NODE_BIT_OR:               return left | right;
    case NODE_AND:                  return left && right;
    case NODE_OR:                   return left || right;
    case NODE_LESS:                 return x < y;
    case NODE_LESS_OR_EQUAL:        return x <= y;
    case NODE_GREATER:              return x > y;
    case NODE_GREATER_OR_EQUAL:     return x >= y;
    case NODE_EQUAL:                return x == y;
    default:                        return x != y;
    }
    // clang-format on
}

static bool read_memory(const Machine *machine, uint32_t address, uint32_t *value, Phrase *error) {
    if (bus_peek(machine, address, value))
        return true;

    *error = phrase_of("there is no memory at #%08X", address);
    return false;
}

static bool read_cell(const Machine *machine, uint32_t row, uint32_t column, uint32_t *value,
                      Phrase *error) {
    const MachineConfig *config = &machine->config;
    if (row >= config->rows || column >= config->columns) {
        *error = phrase_of("cell(%d,%d) is not on the display, which is %ux%u", (int32_t)row,
                           (int32_t)column, config->rows, config->columns);
        return false;
    }

    *value = (uint32_t)display_cell(machine, row, column);
    return true;
}

/* The value of a node, given those of its operands. */
static bool apply(const Debugger *debugger, const Expression *node, uint32_t left, uint32_t right,
                  uint32_t *value, Phrase *error) {
    const Machine *machine = debugger->session->machine;
    if (node->kind == NODE_MEMORY)
        return read_memory(machine, left, value, error);
    if (node->kind == NODE_CELL)
        return read_cell(machine, left, right, value, error);
    if ((node->kind == NODE_DIVIDE || node->kind == NODE_REMAINDER) && right == 0) {
        *error = phrase_of("division by zero");
        return false;
    }

    if (node->kind == NODE_NUMBER)
        *value = node->value;
    else if (node->kind == NODE_REGISTER)
        *value = selected_register(debugger, node->value);
    else if (node->kind == NODE_VARIABLE)
        *value = debugger->variables[node->value].value;
    else if (node->kind == NODE_COUNT)
        *value = count_cells(machine, left);
    else
        *value = calculate(node->kind, left, right);
    return true;
}

/* As in C, && and || do not look at a right operand that cannot matter. */
static bool needs_right_operand(const Expression *node, uint32_t left) {
    if (node->kind == NODE_AND)
        return left != 0;
    if (node->kind == NODE_OR)
        return left == 0;
    return node->operands[1] != NULL;
}

bool expression_evaluate(const Debugger *debugger, const Expression *expression, uint32_t *value,
                         Phrase *error) {
    Expression *const *operands = expression->operands;
    uint32_t left = 0, right = 0;

    if (operands[0]) {
        if (!expression_evaluate(debugger, operands[0], &left, error))
            return false;
    }
    if (expression->kind == NODE_CHOICE)
        return expression_evaluate(debugger, operands[left ? 1 : 2], value, error);

    if (needs_right_operand(expression, left)) {
        if (!expression_evaluate(debugger, operands[1], &right, error))
            return false;
    }
    return apply(debugger, expression, left, right, value, error);
}

bool debugger_evaluate(const Debugger *debugger, const char *text, uint32_t *value, Phrase *error) {
    Expression *expression = expression_parse(debugger, text, debugger_module(debugger), error);
    if (!expression)
        return false;

    bool has_value = expression_evaluate(debugger, expression, value, error);
    expression_free(expression);
    return has_value;
}
