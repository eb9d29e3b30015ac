#include "console/scanner.h"

#include "base/escapes.h"
#include "debugger/places.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_NODES = 1000 }; /* which also bounds the depth of recursion */

typedef struct {
    Debugger *debugger;
    uint32_t module;
    int node_count;
} Parser;

typedef struct {
    const char *spelling;
    int precedence;
    NodeKind kind;
} Operator;

/* Longer spellings come first. */
static const Operator binary_operators[] = {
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

static const Operator unary_operators[] = {
    {"-", 0, NODE_NEGATE}, {"~", 0, NODE_INVERT}, {"!", 0, NODE_NOT}, {"*", 0, NODE_MEMORY}};

/* From REGISTER_PC on, in order. */
static const char *const special_registers[] = {"PC",    "PSW", "TPC", "TMA", "TSV", "CYC",
                                                "STEPS", "C",   "V",   "Z",   "N"};

static Expression *parse_choice(Parser *parser);

void expression_free(Expression *expression) {
    for (size_t i = 0; expression && i < COUNT_OF(expression->operands); i++)
        expression_free(expression->operands[i]);
    free(expression);
}

static Expression *make_node(NodeKind kind, uint32_t value, const char *start) {
    Expression *node = allocate(1, sizeof *node);
    *node = (Expression){kind, value, .start = start};
    return node;
}

static Expression *finish(Parser *parser, Expression *node, bool is_right) {
    node->end = parser->debugger->at;
    while (node->end > node->start && isspace((unsigned char)node->end[-1]))
        node->end--;
    if (is_right)
        return node;
    expression_free(node);
    return NULL;
}

static bool is_spelt(const char *name, size_t length, const char *spelling) {
    return strlen(spelling) == length && strncasecmp(name, spelling, length) == 0;
}

static bool find_register(const char *name, size_t length, uint32_t *id) {
    for (*id = 0; *id < REGISTER_PC; ++*id) {
        char decimal[16], hex[16];
        snprintf(decimal, sizeof decimal, "R%u", *id);
        snprintf(hex, sizeof hex, "R%X", *id);
        if (is_spelt(name, length, decimal) || is_spelt(name, length, hex))
            return true;
    }
    for (; *id <= REGISTER_N; ++*id)
        if (is_spelt(name, length, special_registers[*id - REGISTER_PC]))
            return true;
    *id = REGISTER_CYC;
    return is_spelt(name, length, "CYCLES");
}

bool is_gdb_register(const char *name, size_t length) {
    uint32_t id;
    return find_register(name, length, &id) && islower((unsigned char)*name) &&
           (id == REGISTER_PC || isdigit((unsigned char)name[1]));
}

/* number = digits | ( "#" | "0x" ) hex | radix "#" digits */
static Expression *parse_number(Parser *parser) {
    Debugger *debugger = parser->debugger;
    const char *start = debugger->at;
    char *end;
    unsigned long long radix = strtoull(start, &end, 10);
    const char *digits = *end == '#' || strncasecmp(start, "0x", 2) == 0 ? end + 1 : start;
    radix = digits == start ? 10 : radix == 0 ? 16 : radix;
    bool is_number = radix >= 2 && radix <= 36 && isalnum((unsigned char)*digits);
    unsigned long long value = is_number ? strtoull(digits, &end, (int)radix) : 0;
    debugger->at = end;
    if (!is_number || isalnum((unsigned char)*end))
        complain_at(debugger, start, "this is not a number; hex is written #1F or 0x1F");
    else if (value > UINT32_MAX)
        complain_at(debugger, start, "this number does not fit in 32 bits");
    else
        return finish(parser, make_node(NODE_NUMBER, (uint32_t)value, start), true);
    return NULL;
}

/* character = "'" character or escape "'" */
static Expression *parse_character(Parser *parser) {
    Debugger *debugger = parser->debugger;
    const char *start = debugger->at++;
    int character = *debugger->at ? read_escaped(&debugger->at) : -1;
    if (character < 0 || *debugger->at != *start) {
        complain_at(debugger, start, "expected one character between the quotes");
        return NULL;
    }
    debugger->at++;
    return finish(parser, make_node(NODE_NUMBER, (uint32_t)character, start), true);
}

/* variable = "$" name, where gdb's $pc and $r3 are registers */
static Expression *parse_variable(Parser *parser) {
    Debugger *debugger = parser->debugger;
    const char *start = debugger->at++;
    size_t length = scan_name_length(debugger);
    const char *name = debugger->at;
    debugger->at += length;
    const Named *variable = find_named(debugger->variables, debugger->variable_count, name, length);
    uint32_t id;
    if (variable)
        return finish(parser,
                      make_node(NODE_VARIABLE, (uint32_t)(variable - debugger->variables), start),
                      true);
    if (length > 1 && find_register(name, length, &id) && id <= REGISTER_PSW)
        return finish(parser, make_node(NODE_REGISTER, id, start), true);
    complain_at(debugger, start, "$%.*s has not been set", (int)length, name);
    return NULL;
}

/* operands = expression { "," expression } closer */
static Expression *parse_operands(Parser *parser, Expression *node, int count, const char *closer) {
    bool is_right = true;
    for (int i = 0; is_right && i < count; i++) {
        node->operands[i] = parse_choice(parser);
        is_right = node->operands[i] && scan_expect(parser->debugger, i + 1 < count ? "," : closer);
    }
    return finish(parser, node, is_right);
}

/* name = "M[" operands | "cell(" operands | "count(" operands | symbol | register */
static Expression *parse_name(Parser *parser, size_t length) {
    Debugger *debugger = parser->debugger;
    const char *name = debugger->at;
    debugger->at += length;
    if (is_spelt(name, length, "M") && scan_accept(debugger, "["))
        return parse_operands(parser, make_node(NODE_MEMORY, 0, name), 1, "]");
    if (is_spelt(name, length, "cell") && scan_accept(debugger, "("))
        return parse_operands(parser, make_node(NODE_CELL, 0, name), 2, ")");
    if (is_spelt(name, length, "count") && scan_accept(debugger, "("))
        return parse_operands(parser, make_node(NODE_COUNT, 0, name), 1, ")");
    char *text = copy_prefix(name, length);
    const SmalSymbol *symbol = lookup_symbol(debugger->lookup, text, parser->module);
    uint32_t id;
    bool is_register = find_register(name, length, &id);
    /* A program's own N or STEPS means more to its author than ours does; its own R3 does not. */
    bool is_plain_register = is_register && id <= REGISTER_PC && isupper((unsigned char)*name);
    Expression *node = NULL;
    if (is_plain_register || (is_register && (!symbol || is_system_symbol(debugger, symbol))))
        node = make_node(NODE_REGISTER, id, name);
    else if (symbol)
        node = make_node(NODE_NUMBER, symbol->value.offset, name);
    else
        complain_of_unknown_symbol(debugger, name, text);
    free(text);
    return node ? finish(parser, node, true) : NULL;
}

/* primary = number | character | variable | name | "(" expression ")" */
static Expression *parse_primary(Parser *parser) {
    Debugger *debugger = parser->debugger;
    size_t length = scan_name_length(debugger);
    char first = scan_peek(debugger);
    if (length > 0)
        return parse_name(parser, length);
    if (isdigit((unsigned char)first) || first == '#')
        return parse_number(parser);
    if (first == '\'' || first == '"')
        return parse_character(parser);
    if (first == '$')
        return parse_variable(parser);
    const char *start = debugger->at;
    if (!scan_accept(debugger, "(")) {
        complain(debugger, "expected a number, a register or a symbol");
        return NULL;
    }
    Expression *inner = parse_choice(parser);
    if (!inner)
        return NULL;
    inner->start = start;
    return finish(parser, inner, scan_expect(debugger, ")"));
}

/* unary = { "+" | "-" | "~" | "!" | "*" } primary */
static Expression *parse_unary(Parser *parser) {
    Debugger *debugger = parser->debugger;
    if (++parser->node_count > MAX_NODES) {
        complain(debugger, "this expression is over the limit of 1,000 terms");
        return NULL;
    }
    if (scan_accept(debugger, "+"))
        return parse_unary(parser);
    const char *start = debugger->at;
    for (size_t i = 0; i < COUNT_OF(unary_operators); i++) {
        if (!scan_accept(debugger, unary_operators[i].spelling))
            continue;
        Expression *node = make_node(unary_operators[i].kind, 0, start);
        node->operands[0] = parse_unary(parser);
        return finish(parser, node, node->operands[0]);
    }
    return parse_primary(parser);
}

static const Operator *accept_operator(Debugger *debugger, int least_precedence) {
    scan_peek(debugger);
    for (const Operator *each = binary_operators;
         each < binary_operators + COUNT_OF(binary_operators); each++)
        if (strncmp(debugger->at, each->spelling, strlen(each->spelling)) == 0)
            return each->precedence >= least_precedence && scan_accept(debugger, each->spelling)
                       ? each
                       : NULL;
    return NULL;
}

/* binary = unary { operator unary }, with C's precedence */
static Expression *parse_binary(Parser *parser, int least_precedence) {
    Expression *left = parse_unary(parser);
    for (const Operator *found;
         left && (found = accept_operator(parser->debugger, least_precedence));) {
        Expression *node = make_node(found->kind, 0, left->start);
        node->operands[0] = left;
        node->operands[1] = parse_binary(parser, found->precedence + 1);
        left = finish(parser, node, node->operands[1]);
    }
    return left;
}

/* expression = binary [ "?" expression ":" expression ] */
static Expression *parse_choice(Parser *parser) {
    Expression *condition = parse_binary(parser, 1);
    if (!condition || !scan_accept(parser->debugger, "?"))
        return condition;
    Expression *node = make_node(NODE_CHOICE, 0, condition->start);
    node->operands[0] = condition;
    node->operands[1] = parse_choice(parser);
    if (node->operands[1] && scan_expect(parser->debugger, ":"))
        node->operands[2] = parse_choice(parser);
    return finish(parser, node, node->operands[2]);
}

Expression *expression_parse(Debugger *debugger, uint32_t module) {
    return parse_choice(&(Parser){debugger, module, 0});
}

bool expression_read_value(Debugger *debugger, uint32_t *value) {
    Expression *expression = expression_parse(debugger, present_module(debugger));
    bool is_right = expression && expression_evaluate(debugger, expression, value);
    expression_free(expression);
    return is_right;
}
