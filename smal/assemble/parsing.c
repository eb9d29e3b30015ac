/* The small parsers that directives, macros and expressions share. */
#include "smal/assemble/parsing.h"

#include "smal/messages/advice.h"
#include "smal/messages/report.h"

Name *as_expect_name(Assembler *as, const char *what) {
    if (as->token.kind != TOKEN_NAME) {
        as_expected(as, SMAL_NAME_EXPECTED, what);
        return NULL;
    }

    Name *name = as_intern(as, as->token.span, as->token.value);
    take_token(as);
    return name;
}

Span as_take_string(Assembler *as) {
    Token token = as->token;
    take_token(as);
    if (!token.flaw)
        return (Span){token.span.start + 1, token.span.end - 1};

    as_error(as, SMAL_MISSING_QUOTE, token.span, "this string has no closing %c",
             *token.span.start);
    as_abandon_line(as);
    return (Span){token.span.start + 1, token.span.end};
}

bool as_expect_string(Assembler *as, const char *what, Span *contents) {
    if (as->token.kind != TOKEN_STRING) {
        as_expected(as, SMAL_STRING_EXPECTED, what);
        return false;
    }

    bool is_closed = !as->token.flaw;
    *contents = as_take_string(as);
    return is_closed;
}

bool as_expect_comma(Assembler *as) {
    if (!accept_token(as, ',')) {
        as_expected(as, SMAL_COMMA_EXPECTED, "a comma");
        return false;
    }

    as->frame->commas++;
    return true;
}

bool as_list_continues(Assembler *as) {
    if (as->token.kind == TOKEN_END)
        return false;
    return as_expect_comma(as);
}

void as_expect_closing(Assembler *as, Span opening_parenthesis) {
    if (accept_token(as, ')'))
        return;

    if (as->token.kind == TOKEN_END)
        as_error(as, SMAL_UNBALANCED, opening_parenthesis, "this '(' is never closed");
    else
        as_expected(as, SMAL_UNBALANCED, "')'");
    as_abandon_line(as);
}

void as_expect_end_of_line(Assembler *as) {
    if (as->token.kind != TOKEN_END && !as->frame->problems)
        as_expected(as, SMAL_END_OF_LINE_EXPECTED, "a comment or the end of the line");
}

Span as_balanced_text(Assembler *as, bool stop_at_comma) {
    const char *start = as->token.span.start;
    Span outermost = {0};
    size_t depth = 0;

    while (as->token.kind != TOKEN_END) {
        int kind = as->token.kind;
        if (depth == 0 && (kind == ')' || (kind == ',' && stop_at_comma)))
            break;

        if (depth == 0)
            outermost = as->token.span;
        if (kind == '(')
            depth++;
        else if (kind == ')')
            depth--;

        if (kind == TOKEN_STRING)
            as_take_string(as);
        else
            take_token(as);
    }

    Span text = span_since(as, start);
    if (depth > 0)
        as_expect_closing(as, outermost);
    return text;
}
