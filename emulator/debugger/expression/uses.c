/* A string or a floating-point number in the place of an integer would give a wrong value and no
 * sign of it.  So each is allowed only where it means what it seems to. */
#include "debugger/expression/parser.h"

#include "base/numbers.h"

#include <string.h>

bool expression_is_string(const Expression *expression) {
    return expression->kind == NODE_TEXT || expression->kind == NODE_STRING;
}

bool expression_is_constant(const Expression *expression) {
    NodeKind kind = expression->kind;
    if (kind >= NODE_UNKNOWN && kind <= NODE_STRING)
        return false;

    for (size_t i = 0; i < COUNT_OF(expression->operands); i++) {
        if (expression->operands[i] && !expression_is_constant(expression->operands[i]))
            return false;
    }
    return true;
}

static bool is_decimal_integer(const Expression *expression) {
    if (expression->kind == NODE_NEGATE)
        return is_decimal_integer(expression->operands[0]);
    return expression->kind == NODE_NUMBER &&
           strspn(expression->text, "()0123456789") >= expression->length;
}

/* In near(R3, 2, 0), the 2 is 2.0.  Any other value is the bits of a floating-point word. */
static bool check_operand_of_near(Scanner *scanner, Expression *operand) {
    if (is_decimal_integer(operand)) {
        uint32_t value = 0;
        Phrase error;
        expression_evaluate(NULL, operand, &value, &error);
        expression_free(operand->operands[0]);
        *operand = (Expression){NODE_FLOAT, word_of_float((float)(int32_t)value),
                                .text = operand->text, .length = operand->length};
    }

    NodeKind kind = operand->kind;
    if (kind == NODE_NEGATE || (kind >= NODE_MULTIPLY && kind <= NODE_SUBTRACT))
        return scan_fail_at(scanner, operand->text,
                            "near compares floating-point words, and this calculates an integer");
    return check_use(scanner, operand, USE_WORD);
}

static bool check_near(Scanner *scanner, const Expression *near) {
    for (size_t i = 0; i < COUNT_OF(near->operands); i++) {
        if (!check_operand_of_near(scanner, near->operands[i]))
            return false;
    }

    const Expression *tolerance = near->operands[2];
    if (tolerance->kind == NODE_FLOAT && tolerance->value > FLOAT_SIGN)
        return scan_fail_at(scanner, tolerance->text, "a tolerance cannot be negative");
    return true;
}

static bool check_equality(Scanner *scanner, const Expression *equality) {
    Expression *left = equality->operands[0], *right = equality->operands[1];
    bool are_strings = (expression_is_string(left) || left->bytes) &&
                       (expression_is_string(right) || right->bytes);

    ExpressionUse use = are_strings ? USE_ANY : USE_WORD;
    if (!check_use(scanner, left, use))
        return false;
    return check_use(scanner, right, use);
}

bool check_use(Scanner *scanner, Expression *expression, ExpressionUse use) {
    NodeKind kind = expression->kind;
    bool takes_float = use == USE_WORD || use == USE_ANY;
    if (kind == NODE_TEXT && use != USE_ANY)
        return scan_fail_at(scanner, expression->text,
                            "expected one character between the quotes; to compare a string, "
                            "write string(ADDRESS) == \"text\"");
    if (kind == NODE_STRING && use != USE_ANY)
        return scan_fail_at(scanner, expression->text,
                            "a string can only be compared with another, by == or !=");
    if (kind == NODE_FLOAT && !takes_float)
        return scan_fail_at(scanner, expression->text,
                            "expected an integer; to compare floating-point numbers, write "
                            "near(WORD, 1.5, 0.001)");

    if (kind == NODE_NEAR)
        return check_near(scanner, expression);
    if (kind == NODE_EQUAL || kind == NODE_UNEQUAL)
        return check_equality(scanner, expression);

    for (size_t i = 0; i < COUNT_OF(expression->operands) && expression->operands[i]; i++) {
        bool is_result = kind == NODE_CHOICE && i > 0 && takes_float;
        if (!check_use(scanner, expression->operands[i], is_result ? USE_WORD : USE_INTEGER))
            return false;
    }
    return true;
}
