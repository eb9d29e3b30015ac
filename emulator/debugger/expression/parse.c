/* Recursive descent, with precedence climbing for the binary operators.  Each function returns a
 * tree that its caller owns, or NULL once the scanner has a mistake. */
#include "debugger/expression/parser.h"

#include "debugger/records/records.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_TERMS = 1000 }; /* which also bounds the depth of recursion */

typedef struct {
    const char *spelling;
    int precedence;
    NodeKind kind;
} ExpressionOperator;

/* Longer spellings come first. */
static const ExpressionOperator binary_operators[] = {
    {">>>", 8, NODE_SHIFT_RIGHT_UNSIGNED},
    {"||", 1, NODE_OR},
    {"&&", 2, NODE_AND},
    {"==", 6, NODE_EQUAL},
    {"!=", 6, NODE_UNEQUAL},
    {"<=", 7, NODE_LESS_OR_EQUAL},
    {">=", 7, NODE_GREATER_OR_EQUAL},
    {"<<", 8, NODE_SHIFT_LEFT},
    {">>", 8, NODE_SHIFT_RIGHT},
    {"|", 3, NODE_BIT_OR},
    {"^", 4, NODE_BIT_XOR},
    {"&", 5, NODE_BIT_AND},
    {"<", 7, NODE_LESS},
    {">", 7, NODE_GREATER},
    {"+", 9, NODE_ADD},
    {"-", 9, NODE_SUBTRACT},
    {"*", 10, NODE_MULTIPLY},
    {"/", 10, NODE_DIVIDE},
    {"%", 10, NODE_REMAINDER},
};

static const ExpressionOperator unary_operators[] = {
    {"-", 0, NODE_NEGATE}, {"~", 0, NODE_INVERT}, {"!", 0, NODE_NOT}, {"*", 0, NODE_MEMORY}};

/* ---- Nodes ---- */

void expression_free(Expression *expression) {
    if (!expression)
        return;

    for (size_t i = 0; i < COUNT_OF(expression->operands); i++)
        expression_free(expression->operands[i]);
    free(expression->bytes);
    free(expression);
}

Expression *start_node(NodeKind kind, const char *start) {
    Expression *node = allocate(1, sizeof *node);
    *node = (Expression){.kind = kind, .text = start};
    return node;
}

Expression *finish_node(const ExpressionParser *parser, Expression *node) {
    if (parser->scanner->mistake) {
        expression_free(node);
        return NULL;
    }

    node->length = scan_length_since(parser->scanner, node->text);
    return node;
}

/* ---- Operators ---- */

static Expression *parse_unary(ExpressionParser *parser);

/* A sign is part of a floating-point number. */
static Expression *parse_after_sign(ExpressionParser *parser, NodeKind kind, const char *start) {
    bool was_in_address = parser->is_in_address;
    parser->is_in_address |= kind == NODE_MEMORY;
    Expression *operand = parse_unary(parser);
    parser->is_in_address = was_in_address;

    if (operand && operand->kind == NODE_FLOAT && kind == NODE_NEGATE) {
        operand->value ^= FLOAT_SIGN;
        operand->text = start;
        return finish_node(parser, operand);
    }

    Expression *node = start_node(kind, start);
    node->operands[0] = operand;
    return finish_node(parser, node);
}

/* unary = { "+" | "-" | "~" | "!" | "*" } primary */
static Expression *parse_unary(ExpressionParser *parser) {
    Scanner *scanner = parser->scanner;
    parser->term_count++;
    if (parser->term_count > MAX_TERMS) {
        scan_fail(scanner, "this expression is over the limit of 1,000 terms");
        return NULL;
    }

    if (scan_accept(scanner, "+"))
        return parse_unary(parser);

    const char *start = scanner->at;
    for (size_t i = 0; i < COUNT_OF(unary_operators); i++) {
        if (scan_accept(scanner, unary_operators[i].spelling))
            return parse_after_sign(parser, unary_operators[i].kind, start);
    }
    return parse_primary(parser);
}

/* The binary operator that comes next, or NULL. */
static const ExpressionOperator *peek_operator(Scanner *scanner) {
    const char *next = scan_next(scanner);
    for (size_t i = 0; i < COUNT_OF(binary_operators); i++) {
        const char *spelling = binary_operators[i].spelling;
        if (*next == *spelling && strncmp(next, spelling, strlen(spelling)) == 0)
            return &binary_operators[i];
    }
    return NULL;
}

/* binary = unary { operator unary }, with C's precedence */
static Expression *parse_binary(ExpressionParser *parser, int least_precedence) {
    Expression *left = parse_unary(parser);
    while (left) {
        const ExpressionOperator *next = peek_operator(parser->scanner);
        if (!next || next->precedence < least_precedence)
            break;
        scan_accept(parser->scanner, next->spelling);

        Expression *node = start_node(next->kind, left->text);
        node->operands[0] = left;
        node->operands[1] = parse_binary(parser, next->precedence + 1);
        left = finish_node(parser, node);
    }
    return left;
}

/* expression = binary [ "?" expression ":" expression ] */
Expression *parse_choice(ExpressionParser *parser) {
    Expression *condition = parse_binary(parser, 1);
    if (!condition)
        return NULL;
    if (!scan_accept(parser->scanner, "?"))
        return condition;

    Expression *node = start_node(NODE_CHOICE, condition->text);
    node->operands[0] = condition;
    node->operands[1] = parse_choice(parser);
    if (node->operands[1])
        scan_expect(parser->scanner, ":");
    if (!parser->scanner->mistake)
        node->operands[2] = parse_choice(parser);
    return finish_node(parser, node);
}

/* ---- The whole ---- */

Expression *parse_for_use(ExpressionParser *parser, ExpressionUse use) {
    parser->is_in_address = use == USE_PLACE;
    if (use == USE_PLACE)
        parser->label = scan_next(parser->scanner);

    Expression *expression = parse_choice(parser);
    if (!expression || check_use(parser->scanner, expression, use))
        return expression;

    expression_free(expression);
    return NULL;
}

static Expression *read_at(const Debugger *debugger, Scanner *scanner, uint32_t module,
                           uint32_t place, ExpressionUse use) {
    ExpressionParser parser = {
        .debugger = debugger, .scanner = scanner, .module = module, .place = place};
    return parse_for_use(&parser, use);
}

Expression *expression_read(const Debugger *debugger, Scanner *scanner, uint32_t module,
                            ExpressionUse use) {
    uint32_t place = debugger ? selected_user_place(debugger) : NO_PLACE;
    return read_at(debugger, scanner, module, place, use);
}

static Expression *parse_whole(const Debugger *debugger, const char *text, uint32_t module,
                               uint32_t place, ExpressionUse use, Phrase *error) {
    Scanner scanner = scanner_on(text);
    Expression *expression = read_at(debugger, &scanner, module, place, use);
    if (expression)
        scan_end(&scanner);
    if (!scanner.mistake)
        return expression;

    *error = phrase_of("%s", scanner.mistake);
    scanner_forget_mistake(&scanner);
    expression_free(expression);
    return NULL;
}

Expression *expression_parse(const Debugger *debugger, const char *text, uint32_t module,
                             ExpressionUse use, Phrase *error) {
    return parse_whole(debugger, text, module, selected_user_place(debugger), use, error);
}

Expression *expression_parse_at(const Debugger *debugger, const char *text, uint32_t address,
                                ExpressionUse use, Phrase *error) {
    uint32_t module = lookup_module(debugger->lookup, address);
    return parse_whole(debugger, text, module, address, use, error);
}
