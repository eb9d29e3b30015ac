/* The terms of an expression: numbers, strings, names and functions. */
#include "debugger/expression/parser.h"

#include "base/escapes.h"
#include "base/numbers.h"
#include "debugger/records/records.h"

#include <ctype.h>
#include <float.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

static Expression *make_leaf(const ExpressionParser *parser, NodeKind kind, uint32_t value,
                             const char *start) {
    Expression *node = start_node(kind, start);
    node->value = value;
    return finish_node(parser, node);
}

/* ---- Numbers and strings ---- */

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

static bool starts_with_float(const char *text) {
    size_t whole = strspn(text, DIGITS);
    if (text[whole] == '.')
        return whole > 0 || isdigit((unsigned char)text[1]);
    if (whole == 0 || tolower((unsigned char)text[whole]) != 'e')
        return false;

    const char *exponent = text + whole + 1;
    if (*exponent == '+' || *exponent == '-')
        exponent++;
    return isdigit((unsigned char)*exponent);
}

/* float = [ digits ] [ "." [ digits ] ] [ "e" [ sign ] digits ] */
static Expression *parse_float(ExpressionParser *parser) {
    Scanner *scanner = parser->scanner;
    const char *start = scanner->at;
    char *end;
    double number = strtod(start, &end);
    scanner->at = end;

    if (isalnum((unsigned char)*end) || *end == '.') {
        scan_fail_at(scanner, start, "this is not a number; write one such as 1.5 or 2e-3");
        return NULL;
    }
    if ((float)number > FLT_MAX) {
        scan_fail_at(scanner, start, "this number is too large for a floating-point word");
        return NULL;
    }
    return make_leaf(parser, NODE_FLOAT, word_of_float((float)number), start);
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

/* One character in double quotes is a number, as in SMAL, but can serve as a string too. */
static Expression *parse_quoted(ExpressionParser *parser) {
    Scanner *scanner = parser->scanner;
    Expression *node = start_node(NODE_TEXT, scanner->at);
    if (scan_accept(scanner, "\"\"\"")) {
        node->bytes = copy_text("\"");
        node->byte_count = 1;
    } else {
        node->bytes = scan_string(scanner, "a string", &node->byte_count);
    }

    if (node->bytes && node->byte_count == 1) {
        node->kind = NODE_NUMBER;
        node->value = (unsigned char)node->bytes[0];
    }
    return finish_node(parser, node);
}

/* ---- Names ---- */

/* variable = "$" name, where gdb's $pc and $r3 are registers */
static Expression *parse_variable(ExpressionParser *parser) {
    Scanner *scanner = parser->scanner;
    const char *start = scanner->at++;
    size_t length = scan_name_length(scanner);
    const char *name = scanner->at;
    scanner->at += length;

    uint32_t index = 0;
    if (parser->debugger && debugger_find_variable(parser->debugger, name, length, &index))
        return make_leaf(parser, NODE_VARIABLE, index, start);

    RegisterId id;
    parser->may_differ_later = true; /* once a variable has that name */
    if (register_named(name, length, &id) && id <= REGISTER_PSW)
        return make_leaf(parser, NODE_REGISTER, id, start);

    if (!parser->debugger && length > 0)
        return make_leaf(parser, NODE_VARIABLE, index, start);

    scan_fail_at(scanner, start, "$%.*s has not been set", (int)length, name);
    scanner_note_lack(scanner, start, length + 1);
    return NULL;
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

static bool is_from_added_module(const Debugger *debugger, const SmalSymbol *symbol) {
    const char *module = debugger->program->table.modules[symbol->module].name;
    for (size_t i = 0; i < debugger->added_modules.count; i++) {
        if (strcmp(debugger->added_modules.items[i], module) == 0)
            return true;
    }
    return false;
}

static bool cannot_be_hidden(const char *name, RegisterId id) {
    return id <= REGISTER_PC && isupper((unsigned char)name[0]);
}

/* A program's own N or STEPS means more to its author than ours does; its own R3 does not.  But a
 * spec's author cannot know a submission's names.  There a symbol hides only a flag, which can be
 * written PSW.N, or what would make no sense as an address, as in M[STEPS]. */
static bool means_register(const ExpressionParser *parser, const char *name, RegisterId id,
                           const SmalSymbol *symbol) {
    const Debugger *debugger = parser->debugger;
    if (!symbol || is_system_symbol(debugger->lookup, symbol))
        return true;
    if (cannot_be_hidden(name, id))
        return true;
    if (!debugger->distrusts_symbols || is_from_added_module(debugger, symbol))
        return false;

    if (parser->is_in_address)
        return id <= REGISTER_PC && symbol->kind == SMAL_SYMBOL_CONSTANT;
    return id < REGISTER_C;
}

/* The user's own label comes before the monitor's, even if it is not exported. */
static const SmalSymbol *find_symbol(const ExpressionParser *parser, const char *name) {
    const Lookup *lookup = parser->debugger->lookup;
    const SmalSymbol *symbol = lookup_symbol(lookup, name, parser->module);
    if (!symbol || !is_system_symbol(lookup, symbol) || symbol->module == parser->module)
        return symbol;

    size_t count;
    const SmalSymbol *const *symbols = lookup_all_symbols(lookup, &count);
    for (size_t i = 0; i < count; i++) {
        bool is_users_label =
            symbols[i]->kind == SMAL_SYMBOL_LABEL && !is_system_symbol(lookup, symbols[i]);
        if (is_users_label && strcmp(symbols[i]->name, name) == 0)
            return symbols[i];
    }
    return symbol;
}

static Expression *make_symbol(const ExpressionParser *parser, const SmalSymbol *symbol,
                               const char *start) {
    Expression *node = start_node(NODE_NUMBER, start);
    node->value = symbol_value_at(parser->debugger->lookup, symbol, parser->place);
    node->symbol = symbol;
    return finish_node(parser, node);
}

static Expression *parse_symbol(ExpressionParser *parser, const char *start, size_t length) {
    char *name = copy_prefix(start, length);
    const SmalSymbol *symbol = parser->debugger ? find_symbol(parser, name) : NULL;

    RegisterId id;
    bool names_register = register_named(name, length, &id);
    if (symbol && !(names_register && cannot_be_hidden(name, id)))
        parser->may_differ_later = true;

    Expression *node = NULL;
    if (names_register && means_register(parser, name, id, symbol))
        node = make_leaf(parser, NODE_REGISTER, id, start);
    else if (symbol)
        node = make_symbol(parser, symbol, start);
    else if (!parser->debugger)
        node = make_leaf(parser, NODE_UNKNOWN, 0, start);
    else
        fail_for_unknown_symbol(parser, start, name);

    if (!node)
        scanner_note_lack(parser->scanner, start, length);
    free(name);
    return node;
}

/* flag = "PSW." ( "N" | "Z" | "V" | "C" ) */
static Expression *parse_flag(ExpressionParser *parser, const char *start) {
    Scanner *scanner = parser->scanner;
    scanner->at++;
    size_t length = scan_name_length(scanner);

    RegisterId id;
    if (!register_named(scanner->at, length, &id) || id < REGISTER_C) {
        scan_fail_at(scanner, start, "the flags are PSW.N, PSW.Z, PSW.V and PSW.C");
        return NULL;
    }

    scanner->at += length;
    return make_leaf(parser, NODE_REGISTER, id, start);
}

/* ---- Functions ---- */

typedef struct {
    const char *name, *opener, *closer;
    NodeKind kind;
    int operand_count;
} ExpressionFunction;

static const ExpressionFunction functions[] = {
    {"M", "[", "]", NODE_MEMORY, 1},      {"cell", "(", ")", NODE_CELL, 2},
    {"count", "(", ")", NODE_COUNT, 1},   {"random", "(", ")", NODE_RANDOM, 1},
    {"string", "(", ")", NODE_STRING, 1}, {"near", "(", ")", NODE_NEAR, 3},
};

/* The draws of one line are told apart by how many parentheses come before them. */
static uint32_t draw_here(const ExpressionParser *parser) {
    uint64_t count = 0;
    for (const char *at = parser->scanner->line; at < parser->scanner->at; at++)
        count += *at == '(';
    return (uint32_t)scramble(parser->debugger ? parser->debugger->random_key : 0, count);
}

/* operands = expression { "," expression } closer */
static Expression *parse_operands(ExpressionParser *parser, const ExpressionFunction *function,
                                  const char *start) {
    Expression *node = start_node(function->kind, start);
    if (function->kind == NODE_RANDOM) {
        node->value = draw_here(parser);
        parser->may_differ_later = true;
    }

    bool was_in_address = parser->is_in_address;
    parser->is_in_address = function->kind == NODE_MEMORY || function->kind == NODE_STRING;
    for (int i = 0; i < function->operand_count && !parser->scanner->mistake; i++) {
        node->operands[i] = parse_choice(parser);
        if (node->operands[i])
            scan_expect(parser->scanner, i + 1 < function->operand_count ? "," : function->closer);
    }

    parser->is_in_address = was_in_address;
    return finish_node(parser, node);
}

static bool is_spelt(const char *name, size_t length, const char *spelling) {
    return strlen(spelling) == length && strncasecmp(name, spelling, length) == 0;
}

/* name = flag | function opener operands | symbol | register */
static Expression *parse_name(ExpressionParser *parser, size_t length) {
    Scanner *scanner = parser->scanner;
    const char *name = scanner->at;
    scanner->at += length;
    if (is_spelt(name, length, "PSW") && *scanner->at == '.')
        return parse_flag(parser, name);

    for (const ExpressionFunction *each = functions; each < functions + COUNT_OF(functions);
         each++) {
        bool is_label = name == parser->label && each->kind != NODE_MEMORY;
        if (is_label || !is_spelt(name, length, each->name))
            continue;
        if (scan_accept(scanner, each->opener))
            return parse_operands(parser, each, name);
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

/* primary = name | float | number | character | string | variable | group */
Expression *parse_primary(ExpressionParser *parser) {
    size_t length = scan_name_length(parser->scanner);
    if (length > 0)
        return parse_name(parser, length);

    char first = scan_peek(parser->scanner);
    if (starts_with_float(parser->scanner->at))
        return parse_float(parser);
    if (isdigit((unsigned char)first) || first == '#')
        return parse_number(parser);
    if (first == '\'')
        return parse_character(parser);
    if (first == '"')
        return parse_quoted(parser);
    if (first == '$')
        return parse_variable(parser);
    if (first == '(')
        return parse_group(parser);

    scan_fail(parser->scanner, "expected a number, a register or a symbol");
    return NULL;
}
