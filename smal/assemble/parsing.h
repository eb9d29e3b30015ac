/* Reading the current line.  `as->token` is the next token, which has not been taken yet.
 *
 *     do
 *         use(as_absolute(as, "a size"));
 *     while (as_list_continues(as));
 *
 * A syntax error makes the next token a TOKEN_END, so every parser unwinds without more tests. */
#ifndef SMAL_ASSEMBLE_PARSING_H
#define SMAL_ASSEMBLE_PARSING_H

#include "smal/assemble/assembler.h"

#define SMAL_TRUE UINT32_MAX

static inline void start_tokens(Assembler *as, const char *text) {
    as->previous_end = text;
    lexer_scan(&as->token, text);
}

static inline void take_token(Assembler *as) {
    start_tokens(as, as->token.span.end);
}

/* Takes the token if it is of that kind. */
static inline bool accept_token(Assembler *as, int kind) {
    if (as->token.kind != kind)
        return false;
    take_token(as);
    return true;
}

static inline bool is_end_of_operand(const Assembler *as) {
    return as->token.kind == ',' || as->token.kind == TOKEN_END;
}

/* From `start` to the end of the last token that was taken. */
static inline Span span_since(const Assembler *as, const char *start) {
    if (as->previous_end < start)
        return (Span){start, start};
    return (Span){start, as->previous_end};
}

/* ---- parsing.c.  `what` is for a message, as in "expected the name of a kind". ---- */

Name *as_expect_name(Assembler *as, const char *what); /* null after an error */
bool as_expect_string(Assembler *as, const char *what, Span *contents);
bool as_expect_comma(Assembler *as);
void as_expect_closing(Assembler *as, Span opening_parenthesis);
void as_expect_end_of_line(Assembler *as);

/* Unless the line ends, takes a comma. */
bool as_list_continues(Assembler *as);

/* Takes the string that is the next token, and returns its contents. */
Span as_take_string(Assembler *as);

/* Takes tokens up to the end of the line, or a ")" or perhaps a "," outside parentheses. */
Span as_balanced_text(Assembler *as, bool stop_at_comma);

/* ---- expression.c ---- */

void as_expression(Assembler *as, Operand *result);

/* An expression that must be a constant.  Returns 0 if it is not. */
uint32_t as_absolute(Assembler *as, const char *what);

#endif
