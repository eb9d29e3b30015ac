/* Recursive descent, with precedence climbing for the binary operators.  Each function returns a
 * tree that its caller owns, or NULL once the scanner has a mistake. */
#include "debugger/debugger.h"

#include "base/escapes.h"
#include "debugger/records/records.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_TERMS = 1000 }; /* which also bounds the depth of recursion */

typedef struct {
    const Debugger *debugger;
    Scanner *scanner;
    uint32_t module;
    uint32_t place; /* whose line gives the constants their values */
    int term_count;
} ExpressionParser;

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

static Expression *parse_choice(ExpressionParser *parser);

/* ---- Nodes ---- */

void expression_free(Expression *expression) {
    if (!expression)
        return;

    for (size_t i = 0; i < COUNT_OF(expression->operands); i++)
        expression_free(expression->operands[i]);
    free(expression);
}

static Expression *start_node(NodeKind kind, const char *start) {
    Expression *node = allocate(1, sizeof *node);
    *node = (Expression){.kind = kind, .text = start};
    return node;
}

/* The node's text ends where the scanner is.  After a mistake, it is freed instead. */
static Expression *finish_node(const ExpressionParser *parser, Expression *node) {
    if (parser->scanner->mistake) {
        expression_free(node);
        return NULL;
    }

    node->length = scan_length_since(parser->scanner, node->text);
    return node;
}

static Expression *make_leaf(const ExpressionParser *parser, NodeKind kind, uint32_t value,
                             const char *start) {
    Expression *node = start_node(kind, start);
    node->value = value;
    return finish_node(parser, node);
}

/* ---- Terms ---- */

/* Moves past a prefix that gives the radix, if there is one. */
static unsigned long long read_radix(Scanner *scanner) {
    if (strncasecmp(scanner->at, "0x", 2) == 0) {
        scanner->at += 2;
        return 16;
    }

    char *end;
    unsigned long long radix = strtoull(scanner->at, &end, 10);
    if (*end != '#')
        return 10;

    scanner->at = end + 1;
    return radix == 0 ? 16 : radix;
}

/* number = digits | ( "#" | "0x" ) hex | radix "#" digits */
static Expression *parse_number(ExpressionParser *parser) {
    Scanner *scanner = parser->scanner;
    const char *start = scanner->at;
    unsigned long long radix = read_radix(scanner);
    bool has_digits = radix >= 2 && radix <= 36 && isalnum((unsigned char)*scanner->at);

    unsigned long long value = 0;
    if (has_digits) {
        char *end;
        value = strtoull(scanner->at, &end, (int)radix);
        scanner->at = end;
    }

    if (!has_digits || isalnum((unsigned char)*scanner->at))
        scan_fail_at(scanner, start, "this is not a number; hex is written #1F or 0x1F");
    else if (value > UINT32_MAX)
        scan_fail_at(scanner, start, "this number does not fit in 32 bits");
    return make_leaf(parser, NODE_NUMBER, (uint32_t)value, start);
}

/* character = quote ( character | escape ) quote */
static Expression *parse_character(ExpressionParser *parser) {
    Scanner *scanner = parser->scanner;
    const char *quote = scanner->at++;

    int character = -1;
    if (*scanner->at != '\0')
        character = read_escaped(&scanner->at);
    if (character < 0 || *scanner->at != *quote) {
        scan_fail_at(scanner, quote, "expected one character between the quotes");
        return NULL;
    }

    scanner->at++;
    return make_leaf(parser, NODE_NUMBER, (uint32_t)character, quote);
}

/* variable = "$" name, where gdb's $pc and $r3 are registers */
static Expression *parse_variable(ExpressionParser *parser) {
    Scanner *scanner = parser->scanner;
    const char *start = scanner->at++;
    size_t length = scan_name_length(scanner);
    const char *name = scanner->at;
    scanner->at += length;

    uint32_t index;
    if (debugger_find_variable(parser->debugger, name, length, &index))
        return make_leaf(parser, NODE_VARIABLE, index, start);

    RegisterId id;
    if (register_named(name, length, &id) && id <= REGISTER_PSW)
        return make_leaf(parser, NODE_REGISTER, id, start);

    scan_fail_at(scanner, start, "$%.*s has not been set", (int)length, name);
    return NULL;
}

/* operands = expression { "," expression } closer */
static Expression *parse_operands(ExpressionParser *parser, Expression *node, int count,
                                  const char *closer) {
    for (int i = 0; i < count && !parser->scanner->mistake; i++) {
        node->operands[i] = parse_choice(parser);
        if (node->operands[i])
            scan_expect(parser->scanner, i + 1 < count ? "," : closer);
    }
    return finish_node(parser, node);
}

static void fail_for_unknown_symbol(const ExpressionParser *parser, const char *place,
                                    const char *name) {
    size_t count;
    const SmalSymbol *const *symbols = lookup_all_symbols(parser->debugger->lookup, &count);
    for (size_t i = 0; i < count; i++) {
        if (strcasecmp(symbols[i]->name, name) == 0) {
            scan_fail_at(parser->scanner, place, "there is no symbol %s; did you mean %s?", name,
                         symbols[i]->name);
            return;
        }
    }

    const char *hint = count > 0 ? "" : ": this program has no debug table, so use an address";
    scan_fail_at(parser->scanner, place, "there is no symbol %s%s", name, hint);
}

/* A program's own N or STEPS means more to its author than ours does; its own R3 does not. */
static bool means_register(const Lookup *lookup, const char *name, RegisterId id,
                           const SmalSymbol *symbol) {
    if (!symbol || is_system_symbol(lookup, symbol))
        return true;
    return id <= REGISTER_PC && isupper((unsigned char)name[0]);
}

static Expression *parse_symbol(ExpressionParser *parser, const char *start, size_t length) {
    const Lookup *lookup = parser->debugger->lookup;
    char *name = copy_prefix(start, length);
    const SmalSymbol *symbol = lookup_symbol(lookup, name, parser->module);

    RegisterId id;
    Expression *node = NULL;
    if (register_named(name, length, &id) && means_register(lookup, name, id, symbol))
        node = make_leaf(parser, NODE_REGISTER, id, start);
    else if (symbol)
        node =
            make_leaf(parser, NODE_NUMBER, symbol_value_at(lookup, symbol, parser->place), start);
    else
        fail_for_unknown_symbol(parser, start, name);

    free(name);
    return node;
}

/* name = "M[" operands | "cell(" operands | "count(" operands | symbol | register */
static Expression *parse_name(ExpressionParser *parser, size_t length) {
    static const struct {
        const char *name, *opener, *closer;
        NodeKind kind;
        int operand_count;
    } functions[] = {{"M", "[", "]", NODE_MEMORY, 1},
                     {"cell", "(", ")", NODE_CELL, 2},
                     {"count", "(", ")", NODE_COUNT, 1}};

    Scanner *scanner = parser->scanner;
    const char *name = scanner->at;
    scanner->at += length;

    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        if (strlen(functions[i].name) != length ||
            strncasecmp(name, functions[i].name, length) != 0)
            continue;
        if (scan_accept(scanner, functions[i].opener))
            return parse_operands(parser, start_node(functions[i].kind, name),
                                  functions[i].operand_count, functions[i].closer);
    }
    return parse_symbol(parser, name, length);
}

/* group = "(" expression ")" */
static Expression *parse_group(ExpressionParser *parser) {
    const char *start = parser->scanner->at++;
    Expression *inner = parse_choice(parser);
    if (!inner)
        return NULL;

    inner->text = start;
    scan_expect(parser->scanner, ")");
    return finish_node(parser, inner);
}

/* primary = name | number | character | variable | group */
static Expression *parse_primary(ExpressionParser *parser) {
    size_t length = scan_name_length(parser->scanner);
    if (length > 0)
        return parse_name(parser, length);

    char first = scan_peek(parser->scanner);
    if (isdigit((unsigned char)first) || first == '#')
        return parse_number(parser);
    if (first == '\'' || first == '"')
        return parse_character(parser);
    if (first == '$')
        return parse_variable(parser);
    if (first == '(')
        return parse_group(parser);

    scan_fail(parser->scanner, "expected a number, a register or a symbol");
    return NULL;
}

/* ---- Operators ---- */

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
        if (scan_accept(scanner, unary_operators[i].spelling)) {
            Expression *node = start_node(unary_operators[i].kind, start);
            node->operands[0] = parse_unary(parser);
            return finish_node(parser, node);
        }
    }
    return parse_primary(parser);
}

/* The binary operator that comes next, or NULL. */
static const ExpressionOperator *peek_operator(Scanner *scanner) {
    const char *next = scan_next(scanner);
    for (size_t i = 0; i < COUNT_OF(binary_operators); i++) {
        const char *spelling = binary_operators[i].spelling;
        if (strncmp(next, spelling, strlen(spelling)) == 0)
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
static Expression *parse_choice(ExpressionParser *parser) {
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

Expression *expression_read(const Debugger *debugger, Scanner *scanner, uint32_t module) {
    uint32_t place = selected_user_place(debugger);
    return parse_choice(&(ExpressionParser){debugger, scanner, module, place, 0});
}

static Expression *parse_whole(const Debugger *debugger, const char *text, uint32_t module,
                               uint32_t place, Phrase *error) {
    Scanner scanner = scanner_on(text);
    Expression *expression =
        parse_choice(&(ExpressionParser){debugger, &scanner, module, place, 0});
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
                             Phrase *error) {
    return parse_whole(debugger, text, module, selected_user_place(debugger), error);
}

Expression *expression_parse_at(const Debugger *debugger, const char *text, uint32_t address,
                                Phrase *error) {
    return parse_whole(debugger, text, lookup_module(debugger->lookup, address), address, error);
}
