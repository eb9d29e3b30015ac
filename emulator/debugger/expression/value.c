/* Works out the value of an expression.  Doing so changes nothing, not even what `random` gives. */
#include "debugger/debugger.h"

#include "base/numbers.h"
#include "debugger/records/records.h"
#include "machine/devices.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_STRING_LENGTH = 1 << 16 };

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

/* The last stage of the generator SplitMix64. */
uint64_t scramble(uint64_t key, uint64_t number) {
    uint64_t bits = key + (number + 1) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

static bool draw(const Expression *node, uint32_t count, uint32_t *value, Phrase *error) {
    if ((int32_t)count < 1) {
        *error = phrase_of("random(N) needs an N of at least 1, not %d", (int32_t)count);
        return false;
    }

    *value = (uint32_t)(scramble(node->value, 0) % count);
    return true;
}

/* The value of a node, given those of its operands. */
static bool apply(const Debugger *debugger, const Expression *node, uint32_t left, uint32_t right,
                  uint32_t *value, Phrase *error) {
    if (node->kind == NODE_RANDOM)
        return draw(node, left, value, error);
    if (node->kind == NODE_MEMORY)
        return read_memory(debugger->session->machine, left, value, error);
    if (node->kind == NODE_CELL)
        return read_cell(debugger->session->machine, left, right, value, error);
    if ((node->kind == NODE_DIVIDE || node->kind == NODE_REMAINDER) && right == 0) {
        *error = phrase_of("division by zero");
        return false;
    }

    if (node->kind == NODE_NUMBER || node->kind == NODE_FLOAT)
        *value = node->value;
    else if (node->kind == NODE_REGISTER)
        *value = selected_register(debugger, node->value);
    else if (node->kind == NODE_VARIABLE)
        *value = debugger->variables[node->value].value;
    else if (node->kind == NODE_COUNT)
        *value = count_cells(debugger->session->machine, left);
    else
        *value = calculate(node->kind, left, right);
    return true;
}

/* ---- Strings and floating-point numbers ---- */

static bool measure_string(const Machine *machine, uint32_t address, uint32_t *length,
                           Phrase *error) {
    for (*length = 0; *length < MAX_STRING_LENGTH; (*length)++) {
        uint32_t at = address + *length, word;
        if (!read_memory(machine, at, &word, error))
            return false;
        if ((word >> at % 4 * 8 & 0xFF) == 0)
            return true;
    }

    *error = phrase_of("the string at #%08X has no end in its first 65,536 bytes", address);
    return false;
}

char *expression_evaluate_string(const Debugger *debugger, const Expression *expression,
                                 Phrase *error) {
    if (expression->bytes)
        return copy_text(expression->bytes);

    const Machine *machine = debugger->session->machine;
    uint32_t address, length;
    if (!expression_evaluate(debugger, expression->operands[0], &address, error))
        return NULL;
    if (!measure_string(machine, address, &length, error))
        return NULL;

    char *text = allocate(length + 1, 1);
    for (uint32_t i = 0; i < length; i++) {
        uint32_t word = 0;
        bus_peek(machine, address + i, &word);
        text[i] = (char)(word >> (address + i) % 4 * 8);
    }
    return text;
}

static bool compares_strings(const Expression *node) {
    if (node->kind != NODE_EQUAL && node->kind != NODE_UNEQUAL)
        return false;
    return expression_is_string(node->operands[0]) || expression_is_string(node->operands[1]);
}

static bool compare_strings(const Debugger *debugger, const Expression *node, uint32_t *value,
                            Phrase *error) {
    char *left = expression_evaluate_string(debugger, node->operands[0], error);
    if (!left)
        return false;

    char *right = expression_evaluate_string(debugger, node->operands[1], error);
    bool has_value = right != NULL;
    if (has_value)
        *value = (strcmp(left, right) == 0) == (node->kind == NODE_EQUAL);

    free(left);
    free(right);
    return has_value;
}

static bool evaluate_near(const Debugger *debugger, const Expression *node, uint32_t *value,
                          Phrase *error) {
    double numbers[COUNT_OF(node->operands)];
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        uint32_t word;
        if (!expression_evaluate(debugger, node->operands[i], &word, error))
            return false;
        numbers[i] = float_of_word(word);
    }

    /* What is not a number fails every comparison, and so is near nothing. */
    double difference = numbers[0] - numbers[1], tolerance = numbers[2];
    *value = numbers[0] == numbers[1] || (difference <= tolerance && -difference <= tolerance);
    return true;
}

/* ---- The whole ---- */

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
    if (expression->kind == NODE_NEAR)
        return evaluate_near(debugger, expression, value, error);
    if (compares_strings(expression))
        return compare_strings(debugger, expression, value, error);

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
    Expression *expression =
        expression_parse(debugger, text, debugger_module(debugger), USE_WORD, error);
    if (!expression)
        return false;

    bool has_value = expression_evaluate(debugger, expression, value, error);
    expression_free(expression);
    return has_value;
}

bool evaluate_operand(const Debugger *debugger, Scanner *line, const Expression *expression,
                      uint32_t *value) {
    Phrase error;
    if (expression_evaluate(debugger, expression, value, &error))
        return true;
    return scan_fail(line, "%s", error.text);
}
