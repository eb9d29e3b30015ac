/* Expressions, evaluated as they are parsed, strictly from left to right.
 *
 * A value is an offset from a base: nothing, this module's start, or an external name.  Only the
 * linker knows where the last two are, so an address may be moved by a constant, and two with the
 * same base may be subtracted or compared, but nothing else can be done with one.
 *
 * The busiest parsers fill in an Operand of their caller's, and copy no whole Token.  A host is
 * slow to copy a struct whose fields were only just written. */
#include "smal/assemble/kinds.h"
#include "smal/assemble/parsing.h"
#include "smal/index/indexing.h"
#include "smal/messages/advice.h"
#include "smal/messages/report.h"

enum { MAX_PARENTHESES = 1000 };

/* Other operators are their own character. */
enum { NO_OPERATOR = 0, AT_MOST = 256, AT_LEAST, SHIFT_LEFT, SHIFT_SIGNED, SHIFT_UNSIGNED };

static const Operand FAULTY = {.is_faulty = true};

static const char NEEDS_CONSTANTS[] =
    "works only on constants; an address is not known until the program is linked";

static Operand constant(uint32_t offset) {
    return (Operand){.value = {offset, SMAL_ABSOLUTE}};
}

static uint32_t truth(bool holds) {
    return holds ? SMAL_TRUE : 0;
}

/* ---- Numbers and strings ---- */

static void report_bad_number(Assembler *as, Token token) {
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
}

static void number(Assembler *as, Operand *result) {
    if (as->token.flaw) {
        Token token = as->token;
        take_token(as);
        report_bad_number(as, token);
        *result = FAULTY;
        return;
    }

    /* An argument that is passed by value is pasted as a number, and keeps its name this way. */
    *result = (Operand){.value = {as->token.value, SMAL_ABSOLUTE}};
    if (!as->frame->is_standard && !as->subject) {
        size_t offset;
        const MacroArgument *argument = as_argument_at(as->frame, as->token.span.start, &offset);
        if (argument)
            result->lead = argument->lead;
    }
    take_token(as);
}

static Operand string(Assembler *as) {
    Span quoted = as->token.span;
    Span text = as_take_string(as);
    if (span_size(text) > 4) {
        as_error(as, SMAL_OUT_OF_BOUNDS, quoted,
                 "a string used as a number holds at most 4 bytes; ASCII stores longer ones");
        return FAULTY;
    }

    as_note_backslash(as, text, AS_NUMBER);

    uint32_t value = 0;
    for (const char *at = text.start; at < text.end; at++)
        value = value << 8 | (unsigned char)*at;
    return constant(value);
}

/* ---- Functions ---- */

static void nested_expression(Assembler *as, Operand *result) {
    as->parentheses++;
    if (as->parentheses > MAX_PARENTHESES)
        as_give_up(as, SMAL_LIMIT, "parentheses are nested deeper than the limit of 1,000");

    as_expression(as, result);
    as->parentheses--;
}

/* The name in DEF( ) or FWD( ). */
static Operand test_symbol(Assembler *as, Span function) {
    Span span = as->token.span;
    const Name *name = as_expect_name(as, "the name of a symbol");
    if (!name)
        return FAULTY;

    as->used_state = true;
    if (as->indexer)
        as_index_symbol(as, name, span, SMAL_MENTION_USE);

    bool is_defined = name->defined_in == as->pass;
    if (span_is(function, "DEF"))
        return constant(truth(is_defined));
    return constant(truth(!is_defined && name->evaluated_in == as->pass));
}

/* The expression in ABS( ), TYP( ) or REL( ). */
static void change_base(Assembler *as, Span function, Operand *result) {
    nested_expression(as, result);
    uint32_t base = result->value.base;

    if (span_is(function, "ABS")) {
        result->value.base = SMAL_ABSOLUTE;
    } else if (span_is(function, "TYP")) {
        result->value = (SmalValue){base, SMAL_ABSOLUTE};
    } else {
        result->value.base = SMAL_RELATIVE;
        if (base != SMAL_ABSOLUTE) {
            as_error(as, SMAL_MISUSE_OF_RELOCATION, function,
                     "REL needs a constant, not an address");
            result->is_faulty = true;
        }
    }
}

/* argument = name | balanced text | expr, as the function needs */
static void apply_function(Assembler *as, Span function, Operand *result) {
    if (span_is(function, "DEF") || span_is(function, "FWD")) {
        *result = test_symbol(as, function);
    } else if (span_is(function, "LEN")) {
        *result = constant((uint32_t)span_size(as_balanced_text(as, false)));
    } else if (span_is(function, "ABS") || span_is(function, "TYP") || span_is(function, "REL")) {
        change_base(as, function, result);
    } else {
        as_error(as, SMAL_INVALID_FUNCTION, function,
                 "'%.*s' is not a function; those are ABS, DEF, FWD, LEN, REL and TYP",
                 SHOWN(function));
        as_balanced_text(as, false);
        *result = FAULTY;
    }
}

/* ---- Primaries ---- */

/* name | name "(" argument ")" */
static void symbol_or_function(Assembler *as, Operand *result) {
    Span name = as->token.span;
    uint32_t hash = as->token.value;
    take_token(as);

    if (as->token.kind != '(') {
        as_evaluate(as, as_intern(as, name, hash), name, result);
        return;
    }

    Span opening = as->token.span;
    take_token(as);
    apply_function(as, name, result);
    as_expect_closing(as, opening);
}

/* "?" [ "NUMBER" | "REGISTER" | "LABEL" | "CODE" ], in the rule of a kind */
static SmalValue rule_subject(Assembler *as) {
    take_token(as);

    WrittenAs asked;
    if (span_is(as->token.span, "NUMBER"))
        asked = WRITTEN_AS_NUMBER;
    else if (span_is(as->token.span, "REGISTER"))
        asked = WRITTEN_AS_REGISTER;
    else if (span_is(as->token.span, "LABEL"))
        asked = WRITTEN_AS_LABEL;
    else if (span_is(as->token.span, "CODE"))
        asked = WRITTEN_AS_CODE;
    else
        return as->subject->value;

    take_token(as);
    WrittenAs written = as->subject->written;
    if (asked == WRITTEN_AS_LABEL && written == WRITTEN_AS_CODE)
        return (SmalValue){SMAL_TRUE, SMAL_ABSOLUTE};
    return (SmalValue){truth(written == asked), SMAL_ABSOLUTE};
}

/* primary = number | string | name | name "(" argument ")" | "." | "(" expr ")" */
static void primary(Assembler *as, Operand *result) {
    int kind = as->token.kind;
    if (kind == TOKEN_NUMBER) {
        number(as, result);
    } else if (kind == TOKEN_NAME) {
        symbol_or_function(as, result);
    } else if (kind == TOKEN_STRING) {
        *result = string(as);
    } else if (kind == '?' && as->subject) {
        *result = (Operand){.value = rule_subject(as)};
    } else if (kind == '.') {
        take_token(as);
        as->used_state = true;
        *result = (Operand){.value = as->location};
    } else if (kind == '(') {
        Span opening = as->token.span;
        take_token(as);
        nested_expression(as, result);
        as_expect_closing(as, opening);
    } else {
        as_expected(as, SMAL_BAD_EXPRESSION, "a value");
        *result = FAULTY;
    }
}

/* ---- Operators ---- */

/* `other_base` is that of the operator's other side. */
static void refuse_address(Assembler *as, Operand *operand, uint32_t other_base, Span sign,
                           const char *why) {
    uint32_t base = operand->value.base;
    if (base == SMAL_ABSOLUTE || other_base >= SMAL_FIRST_EXTERNAL)
        base = other_base;
    if (!operand->is_faulty && !operand->is_incomplete)
        as_explain_relocation(as, base, sign, why);

    operand->is_faulty = true;
    operand->value.base = SMAL_ABSOLUTE;
}

/* term = [ "+" | "-" | "\" | "~" ] primary */
static inline void term(Assembler *as, Operand *result) {
    int op = as->token.kind;
    if (op != '+' && op != '-' && op != '\\' && op != '~') {
        primary(as, result);
        return;
    }

    Span sign = as->token.span;
    take_token(as);
    primary(as, result);
    if (op == '+')
        return;

    result->lead = NULL;
    if (result->value.base != SMAL_ABSOLUTE)
        refuse_address(as, result, SMAL_ABSOLUTE, sign, NEEDS_CONSTANTS);
    else if (op == '-')
        result->value.offset = 0 - result->value.offset;
    else
        result->value.offset = ~result->value.offset;
}

/* "<" [ "<" | "=" ] */
static int operator_from_less(Assembler *as) {
    take_token(as);
    if (accept_token(as, '<'))
        return SHIFT_LEFT;
    if (accept_token(as, '='))
        return AT_MOST;
    return '<';
}

/* ">" [ "=" | ">" [ ">" ] ] */
static int operator_from_greater(Assembler *as) {
    take_token(as);
    if (accept_token(as, '='))
        return AT_LEAST;
    if (!accept_token(as, '>'))
        return '>';
    if (accept_token(as, '>'))
        return SHIFT_UNSIGNED;
    return SHIFT_SIGNED;
}

/* binop = "+" | "-" | "*" | "/" | "&" | "!" | "|" | "=" | one that starts with "<" or ">" */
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
        take_token(as);
        return kind;
    case '<':
        return operator_from_less(as);
    case '>':
        return operator_from_greater(as);
    default:
        return NO_OPERATOR;
    }
}

/* In 64 bits, so that a shift by 32 and the division of the lowest number by -1 are defined. */
static uint32_t calculate(int op, uint32_t left, uint32_t right) {
    int64_t signed_left = (int32_t)left, signed_right = (int32_t)right;
    uint32_t places = right < 32 ? right : 32;

    switch (op) {
    case '+':
        return left + right;
    case '-':
        return left - right;
    case '*':
        return left * right;
    case '/':
        return right ? (uint32_t)(signed_left / signed_right) : 0;
    case '&':
        return left & right;
    case '=':
        return truth(left == right);
    case '<':
        return truth(signed_left < signed_right);
    case '>':
        return truth(signed_left > signed_right);
    case AT_MOST:
        return truth(signed_left <= signed_right);
    case AT_LEAST:
        return truth(signed_left >= signed_right);
    case SHIFT_LEFT:
        return (uint32_t)((uint64_t)left << places);
    case SHIFT_SIGNED:
        return (uint32_t)((uint64_t)signed_left >> places);
    case SHIFT_UNSIGNED:
        return (uint32_t)((uint64_t)left >> places);
    default: /* ! and | */
        return left | right;
    }
}

/* Leaves the base of the result in `*left`, or returns why there is none. */
static const char *combine_bases(int op, uint32_t *left, uint32_t right) {
    if (op == '+') {
        if (*left == SMAL_ABSOLUTE)
            *left = right;
        else if (right != SMAL_ABSOLUTE)
            return "cannot add two addresses; one side must be a constant";
        return NULL;
    }

    bool compares = op == '=' || op == '<' || op == '>' || op == AT_MOST || op == AT_LEAST;
    if (op != '-' && !compares)
        return NEEDS_CONSTANTS;

    if (*left == right)
        *left = SMAL_ABSOLUTE;
    else if (compares)
        return "compares two constants, or two addresses in the same module or common block";
    else if (right != SMAL_ABSOLUTE)
        return "subtracts an address only from another in the same module or common block";
    return NULL;
}

static void apply_operator(Assembler *as, int op, Span sign, Operand *left, const Operand *right) {
    if (op == '+' && !left->lead)
        left->lead = right->lead;
    else if (op != '+' && op != '-')
        left->lead = NULL;

    left->is_faulty |= right->is_faulty;
    if (right->is_incomplete) {
        left->is_incomplete = true;
        return;
    }

    if (left->value.base != SMAL_ABSOLUTE || right->value.base != SMAL_ABSOLUTE) {
        const char *why_not = combine_bases(op, &left->value.base, right->value.base);
        if (why_not) {
            refuse_address(as, left, right->value.base, sign, why_not);
            left->value.offset = 0;
            return;
        }
    }

    if (op == '/' && right->value.offset == 0 && !left->is_faulty) {
        as_error(as, SMAL_OUT_OF_BOUNDS, sign, "division by zero");
        left->is_faulty = true;
    }
    left->value.offset = calculate(op, left->value.offset, right->value.offset);
}

static void warn_of_order(Assembler *as, Span sum_sign, Span product_sign, SmalValue value) {
    if (as->frame->is_standard || as->subject)
        return;

    /* A sum that a macro's argument brought in is meant to be taken whole. */
    size_t offset;
    const MacroArgument *sum_argument = as_argument_at(as->frame, sum_sign.start, &offset);
    if (sum_argument != as_argument_at(as->frame, product_sign.start, &offset))
        return;

    as_warning(as, "precedence", product_sign,
               "SMAL works from left to right, so the '%c' is done before this '%c', "
               "which gives %d; add parentheses to say which is meant",
               *sum_sign.start, *product_sign.start, (int32_t)value.offset);
}

/* expr = term { binop term } */
void as_expression(Assembler *as, Operand *result) {
    term(as, result);
    Span sum_sign = {0}; /* the previous operator, if it was + or - */

    for (;;) {
        const char *start = as->token.span.start;
        int op = binary_operator(as);
        if (op == NO_OPERATOR)
            return;

        Span sign = span_since(as, start);
        Operand right;
        term(as, &right);
        apply_operator(as, op, sign, result, &right);

        if (sum_sign.start && (op == '*' || op == '/'))
            warn_of_order(as, sum_sign, sign, result->value);
        sum_sign = (Span){0};
        if (op == '+' || op == '-')
            sum_sign = sign;
    }
}

uint32_t as_absolute(Assembler *as, const char *what) {
    const char *start = as->token.span.start;
    Operand operand;
    as_expression(as, &operand);
    if (operand.value.base == SMAL_ABSOLUTE)
        return operand.value.offset;

    if (!operand.is_faulty && !operand.is_incomplete)
        as_error(as, SMAL_MISUSE_OF_RELOCATION, span_since(as, start),
                 "%s must be a constant, not an address", what);
    return 0;
}
