/* Expressions, evaluated as they are parsed, strictly from left to right. */
#include "smal/assemble/assembler.h"

enum { MAX_PARENTHESES = 1000 };

/* Other operators are their own character. */
enum { AT_MOST = 256, AT_LEAST, SHIFT_LEFT, SHIFT_SIGNED, SHIFT_UNSIGNED };

static const Operand FAULTY = {.is_faulty = true};

static Operand number(uint32_t offset) {
    return (Operand){.value = {offset, SMAL_ABSOLUTE}};
}

static uint32_t truth(bool holds) {
    return holds ? SMAL_TRUE : 0;
}

/* ---- Primaries ---- */

static Operand number_token(Assembler *as) {
    Token token = as->token;
    advance(as);
    if (!token.flaw)
        return number(token.value);
    if (token.flaw == FLAW_BAD_DIGIT)
        as_error(as, SMAL_BAD_DIGIT, token.span, "'%.*s' has a digit that base %u does not have",
                 SHOWN(token.span), token.value);
    else if (token.flaw == FLAW_NO_DIGITS)
        as_error(as, SMAL_BAD_DIGIT, token.span, "expected digits after '%.*s'", SHOWN(token.span));
    else if (token.flaw == FLAW_BAD_RADIX)
        as_error(as, SMAL_BAD_RADIX, token.span, "the base before '#' must be from 2 to 36");
    else
        as_error(as, SMAL_OUT_OF_BOUNDS, token.span, "%.*s does not fit in 32 bits",
                 SHOWN(token.span));
    return FAULTY;
}

Span as_take_string(Assembler *as) {
    Token token = as->token;
    advance(as);
    if (!token.flaw)
        return (Span){token.span.start + 1, token.span.end - 1};
    as_error(as, SMAL_MISSING_QUOTE, token.span, "this string has no closing %c",
             *token.span.start);
    as_abandon_line(as);
    return (Span){token.span.start + 1, token.span.end};
}

static Operand string_token(Assembler *as) {
    Span quoted = as->token.span, text = as_take_string(as);
    if (span_size(text) > 4) {
        as_error(as, SMAL_OUT_OF_BOUNDS, quoted,
                 "a string used as a number holds at most 4 bytes; ASCII stores longer ones");
        return FAULTY;
    }
    uint32_t value = 0;
    for (const char *at = text.start; at < text.end; at++)
        value = value << 8 | (unsigned char)*at;
    return number(value);
}

void as_close_parenthesis(Assembler *as, Span opening) {
    if (accept_token(as, ')'))
        return;
    if (as->token.kind == TOKEN_END)
        as_error(as, SMAL_UNBALANCED, opening, "this '(' is never closed");
    else
        as_expected(as, SMAL_UNBALANCED, "')'");
    as_abandon_line(as);
}

/* Tokens up to the end of the line, or a ")" or perhaps a "," that is outside parentheses. */
Span as_balanced_text(Assembler *as, bool stop_at_comma) {
    const char *start = as->token.span.start;
    Span outermost = {0};
    size_t depth = 0;
    for (int kind; (kind = as->token.kind) != TOKEN_END;) {
        if (!depth && (kind == ')' || (kind == ',' && stop_at_comma)))
            break;
        if (kind == '(' && !depth++)
            outermost = as->token.span;
        depth -= kind == ')';
        if (kind == TOKEN_STRING)
            as_take_string(as);
        else
            advance(as);
    }
    Span text = span_since(as, start);
    if (depth)
        as_close_parenthesis(as, outermost);
    return text;
}

static Operand nested_expression(Assembler *as) {
    if (++as->parentheses > MAX_PARENTHESES)
        as_give_up(as, SMAL_LIMIT, "parentheses are nested deeper than the limit of 1,000");
    Operand operand = as_expression(as);
    as->parentheses--;
    return operand;
}

static Operand symbol_test(Assembler *as, bool wants_defined) {
    const Name *name = as_expect_name(as, "the name of a symbol");
    if (!name)
        return FAULTY;
    as->used_state = true;
    bool is_defined = name->defined_in == as->pass;
    return number(
        truth(wants_defined ? is_defined : !is_defined && name->evaluated_in == as->pass));
}

static Operand function_of(Assembler *as, Span name) {
    if (span_is(name, "DEF") || span_is(name, "FWD"))
        return symbol_test(as, *name.start == 'D');
    if (span_is(name, "LEN"))
        return number((uint32_t)span_size(as_balanced_text(as, false)));
    if (!span_is(name, "TYP") && !span_is(name, "ABS") && !span_is(name, "REL")) {
        as_error(as, SMAL_INVALID_FUNCTION, name,
                 "'%.*s' is not a function; those are ABS, DEF, FWD, LEN, REL and TYP",
                 SHOWN(name));
        as_balanced_text(as, false);
        return FAULTY;
    }
    Operand operand = nested_expression(as);
    SmalValue value = operand.value;
    if (*name.start == 'R' && value.base != SMAL_ABSOLUTE) {
        as_error(as, SMAL_MISUSE_OF_RELOCATION, name, "REL needs a constant, not an address");
        operand.is_faulty = true;
    }
    operand.value.offset = *name.start == 'T' ? value.base : value.offset;
    operand.value.base = *name.start == 'R' ? SMAL_RELATIVE : SMAL_ABSOLUTE;
    return operand;
}

/* name | name "(" argument ")" */
static Operand named(Assembler *as) {
    Token name = as->token;
    advance(as);
    Span opening = as->token.span;
    if (!accept_token(as, '('))
        return as_evaluate(as, as_intern(as, name.span, name.value), name.span);
    Operand operand = function_of(as, name.span);
    as_close_parenthesis(as, opening);
    return operand;
}

/* "?" [ "NUMBER" | "REGISTER" | "CODE" ], in the rule of a kind */
static Operand subject(Assembler *as) {
    advance(as);
    OperandForm asked = span_is(as->token.span, "NUMBER")     ? SPELT_AS_NUMBER
                        : span_is(as->token.span, "REGISTER") ? SPELT_AS_REGISTER
                        : span_is(as->token.span, "CODE")     ? SPELT_AS_CODE
                                                              : SPELT_OTHERWISE;
    if (asked == SPELT_OTHERWISE)
        return (Operand){.value = as->subject->value};
    advance(as);
    return number(truth(as->subject->spelling == asked));
}

/* primary = number | string | name | "." | "(" expr ")" | name "(" argument ")" */
static Operand primary(Assembler *as) {
    Span span = as->token.span;
    if (as->token.kind == TOKEN_NUMBER)
        return number_token(as);
    if (as->token.kind == TOKEN_NAME)
        return named(as);
    if (as->token.kind == TOKEN_STRING)
        return string_token(as);
    if (as->token.kind == '?' && as->subject)
        return subject(as);
    if (accept_token(as, '.')) {
        as->used_state = true;
        return (Operand){.value = as->location};
    }
    if (accept_token(as, '(')) {
        Operand operand = nested_expression(as);
        as_close_parenthesis(as, span);
        return operand;
    }
    as_expected(as, SMAL_BAD_EXPRESSION, "a value");
    return FAULTY;
}

/* ---- Operators ---- */

static void refuse(Assembler *as, Operand *operand, Span sign, const char *why) {
    if (!operand->is_faulty && !operand->is_incomplete)
        as_error(as, SMAL_MISUSE_OF_RELOCATION, sign, "'%.*s' %s", SHOWN(sign), why);
    operand->is_faulty = true;
    operand->value.base = SMAL_ABSOLUTE;
}

static const char NEEDS_CONSTANTS[] =
    "works only on constants; an address is not known until the program is linked";

/* term = [ "+" | "-" | "\" | "~" ] primary */
static Operand term(Assembler *as) {
    int kind = as->token.kind;
    if (kind != '+' && kind != '-' && kind != '\\' && kind != '~')
        return primary(as);
    Span sign = as->token.span;
    advance(as);
    Operand operand = primary(as);
    if (kind == '+')
        return operand;
    if (operand.value.base != SMAL_ABSOLUTE)
        refuse(as, &operand, sign, NEEDS_CONSTANTS);
    else
        operand.value.offset = kind == '-' ? 0 - operand.value.offset : ~operand.value.offset;
    return operand;
}

/* Returns 0 if there is none. */
static int binary_operator(Assembler *as) {
    int kind = as->token.kind;
    switch (kind) {
    case '+':
    case '-':
    case '*':
    case '/':
    case '&':
    case '!':
    case '|':
    case '=':
        advance(as);
        return kind;
    case '<':
        advance(as);
        return accept_token(as, '<') ? SHIFT_LEFT : accept_token(as, '=') ? AT_MOST : kind;
    case '>':
        advance(as);
        if (accept_token(as, '>'))
            return accept_token(as, '>') ? SHIFT_UNSIGNED : SHIFT_SIGNED;
        return accept_token(as, '=') ? AT_LEAST : kind;
    default:
        return 0;
    }
}

static uint32_t calculate(int op, uint32_t left, uint32_t right) {
    int64_t a = (int32_t)left, b = (int32_t)right;
    uint32_t count = right < 32 ? right : 32;
    switch (op) {
    case '+':
        return left + right;
    case '-':
        return left - right;
    case '*':
        return left * right;
    case '/':
        return b ? (uint32_t)(a / b) : 0;
    case '&':
        return left & right;
    case '=':
        return truth(a == b);
    case '<':
        return truth(a < b);
    case '>':
        return truth(a > b);
    case AT_MOST:
        return truth(a <= b);
    case AT_LEAST:
        return truth(a >= b);
    case SHIFT_LEFT:
        return (uint32_t)((uint64_t)left << count);
    case SHIFT_SIGNED:
        return (uint32_t)((uint64_t)a >> count);
    case SHIFT_UNSIGNED:
        return (uint32_t)((uint64_t)left >> count);
    default:
        return left | right;
    }
}

/* Works out the base of the result, or says why there is none. */
static const char *combine_bases(int op, uint32_t *left, uint32_t right) {
    bool compares = op == '=' || op == '<' || op == '>' || op == AT_MOST || op == AT_LEAST;
    if (op == '+') {
        if (*left != SMAL_ABSOLUTE && right != SMAL_ABSOLUTE)
            return "cannot add two addresses; one side must be a constant";
        *left = *left == SMAL_ABSOLUTE ? right : *left;
    } else if (op != '-' && !compares) {
        return NEEDS_CONSTANTS;
    } else if (*left == right) {
        *left = SMAL_ABSOLUTE;
    } else if (compares) {
        return "compares two constants, or two addresses in the same module or common block";
    } else if (right != SMAL_ABSOLUTE) {
        return "subtracts an address only from another in the same module or common block";
    }
    return NULL;
}

static void apply(Assembler *as, int op, Span sign, Operand *left, Operand right) {
    left->is_faulty |= right.is_faulty;
    if (right.is_incomplete) {
        left->is_incomplete = true;
        return;
    }
    if (left->value.base != SMAL_ABSOLUTE || right.value.base != SMAL_ABSOLUTE) {
        const char *why = combine_bases(op, &left->value.base, right.value.base);
        if (why) {
            refuse(as, left, sign, why);
            left->value.offset = 0;
            return;
        }
    }
    if (op == '/' && right.value.offset == 0 && !left->is_faulty) {
        as_error(as, SMAL_OUT_OF_BOUNDS, sign, "division by zero");
        left->is_faulty = true;
    }
    left->value.offset = calculate(op, left->value.offset, right.value.offset);
}

/* A sum that a macro's argument brought in is meant to be taken whole. */
static void warn_of_order(Assembler *as, Span sum_sign, Span product_sign, SmalValue value) {
    size_t offset;
    if (as->frame->is_standard || as->subject ||
        as_argument_at(as->frame, sum_sign.start, &offset) !=
            as_argument_at(as->frame, product_sign.start, &offset))
        return;
    as_warning(
        as, "precedence", product_sign,
        "SMAL works from left to right, so the '%c' is done before this '%c', which gives %d; "
        "add parentheses to say which is meant",
        *sum_sign.start, *product_sign.start, (int32_t)value.offset);
}

/* expr = term { binop term } */
Operand as_expression(Assembler *as) {
    Operand left = term(as);
    Span sum_sign = {0};
    for (;;) {
        const char *start = as->token.span.start;
        int op = binary_operator(as);
        if (!op)
            return left;
        Span sign = span_since(as, start);
        apply(as, op, sign, &left, term(as));
        if (sum_sign.start && (op == '*' || op == '/'))
            warn_of_order(as, sum_sign, sign, left.value);
        sum_sign = op == '+' || op == '-' ? sign : (Span){0};
    }
}

uint32_t as_absolute(Assembler *as, const char *what) {
    const char *start = as->token.span.start;
    Operand operand = as_expression(as);
    if (operand.value.base == SMAL_ABSOLUTE)
        return operand.value.offset;
    if (!operand.is_faulty && !operand.is_incomplete)
        as_error(as, SMAL_MISUSE_OF_RELOCATION, span_since(as, start),
                 "%s must be a constant, not an address", what);
    return 0;
}
