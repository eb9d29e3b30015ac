#include "console/scanner.h"

#include "machine/devices.h"

static uint32_t register_value(const MachineState *state, uint32_t id) {
    const uint32_t specials[] = {
        state->pc,  machine_psw(state),    state->tpc, state->tma, state->tsv,
        state->cyc, (uint32_t)state->steps};
    if (id >= REGISTER_C)
        return machine_psw(state) >> (id - REGISTER_C) & 1;
    return id < REGISTER_PC ? state->r[id] : specials[id - REGISTER_PC];
}

static uint32_t count_cells(const Machine *machine, uint32_t character) {
    uint32_t count = 0;
    for (uint32_t row = 0; row < machine->config.rows; row++)
        for (uint32_t column = 0; column < machine->config.columns; column++)
            count += (uint32_t)display_cell(machine, row, column) == character;
    return count;
}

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

static bool apply(Debugger *debugger, const Expression *node, uint32_t left, uint32_t right,
                  uint32_t *value) {
    const Machine *machine = debugger->session->machine;
    if (node->kind == NODE_MEMORY)
        return bus_peek(machine, left, value) ||
               complain(debugger, "there is no memory at #%08X", left);
    if (node->kind == NODE_CELL &&
        (left >= machine->config.rows || right >= machine->config.columns))
        return complain(debugger, "cell(%d,%d) is not on the display, which is %ux%u",
                        (int32_t)left, (int32_t)right, machine->config.rows,
                        machine->config.columns);
    if ((node->kind == NODE_DIVIDE || node->kind == NODE_REMAINDER) && right == 0)
        return complain(debugger, "division by zero");
    *value = node->kind == NODE_NUMBER     ? node->value
             : node->kind == NODE_REGISTER ? register_value(&machine->state, node->value)
             : node->kind == NODE_VARIABLE ? debugger->variables[node->value].value
             : node->kind == NODE_CELL     ? (uint32_t)display_cell(machine, left, right)
             : node->kind == NODE_COUNT    ? count_cells(machine, left)
                                           : calculate(node->kind, left, right);
    return true;
}

bool expression_evaluate(Debugger *debugger, const Expression *expression, uint32_t *value) {
    Expression *const *operands = expression->operands;
    uint32_t left = 0, right = 0;
    if (operands[0] && !expression_evaluate(debugger, operands[0], &left))
        return false;
    if (expression->kind == NODE_CHOICE)
        return expression_evaluate(debugger, operands[left ? 1 : 2], value);
    bool is_settled = expression->kind == (left ? NODE_OR : NODE_AND);
    if (operands[1] && !is_settled && !expression_evaluate(debugger, operands[1], &right))
        return false;
    return apply(debugger, expression, left, right, value);
}
