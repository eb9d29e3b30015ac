/* What to say of a token that cannot stand where it does.  Many come from a word processor, or
 * from the habits of another language. */
#include "smal/messages/advice.h"
#include "smal/messages/report.h"

#include <strings.h>

static bool is_word_in_any_case(Span span, const char *word) {
    return span_size(span) == strlen(word) && strncasecmp(span.start, word, strlen(word)) == 0;
}

bool is_include_word(Span span) {
    return is_word_in_any_case(span, "include");
}

void as_explain_include(Assembler *as, SmalProblem problem, Span span) {
    as_error(as, problem, span, "SMAL includes a file with USE, and its name in quotes");
}

static SmalMendKind mend_of_character(Span span) {
    static const struct {
        const char *utf8, *windows;
        SmalMendKind mend;
    } characters[] = {
        {"\xE2\x80\x98", "\x91", SMAL_MEND_QUOTE}, {"\xE2\x80\x99", "\x92", SMAL_MEND_QUOTE},
        {"\xE2\x80\x9C", "\x93", SMAL_MEND_QUOTE}, {"\xE2\x80\x9D", "\x94", SMAL_MEND_QUOTE},
        {"\xE2\x80\x93", "\x96", SMAL_MEND_DASH},  {"\xE2\x80\x94", "\x97", SMAL_MEND_DASH},
        {"\xE2\x88\x92", "\x96", SMAL_MEND_DASH},  {"\xE2\x80\x90", "\x96", SMAL_MEND_DASH},
        {"\xE2\x80\x91", "\x96", SMAL_MEND_DASH}};

    for (size_t i = 0; i < sizeof characters / sizeof *characters; i++)
        if (span_is(span, characters[i].utf8) || span_is(span, characters[i].windows))
            return characters[i].mend;
    return SMAL_MEND_NONE;
}

/* Returns 0 at the start of the line, and in the rule of a kind, which is in no line. */
static char byte_before_token(const Assembler *as) {
    if (as->subject || as->token.span.start == as->frame->line.start)
        return 0;
    return as->token.span.start[-1];
}

/* Either of its two characters may be the one that is unexpected. */
static bool is_c_comment(const Assembler *as) {
    const char *at = as->token.span.start;
    if (as->subject)
        return false;
    if (at[0] == '/' && (at[1] == '/' || at[1] == '*'))
        return true;
    return (at[0] == '/' || at[0] == '*') && byte_before_token(as) == '/';
}

/* $1F, or the x1F of 0x1F */
static bool is_foreign_hex(const Assembler *as) {
    const char *at = as->token.span.start;
    if (at[0] == '$') {
        unsigned digit = lexer_digits[(unsigned char)at[1]];
        return digit >= 1 && digit <= 16;
    }
    return (at[0] == 'x' || at[0] == 'X') && byte_before_token(as) == '0';
}

static void report_habit(Assembler *as, SmalProblem problem, SmalMendKind mend,
                         const char *advice) {
    as_report(as, (Complaint){problem, as->token.span, .mend.kind = mend}, "%s", advice);
}

static void report_foreign_character(Assembler *as, SmalProblem problem, const char *what) {
    Span span = as->token.span;
    SmalMendKind mend = mend_of_character(span);
    if (mend == SMAL_MEND_QUOTE)
        report_habit(as, problem, mend, "this is a curly quote; SMAL needs a plain ' or \"");
    else if (mend == SMAL_MEND_DASH)
        report_habit(as, problem, mend, "this is a typographic dash; SMAL needs a plain -");
    else if (span_size(span) == 1)
        as_error(as, problem, span, "expected %s, not the byte #%02X", what,
                 (unsigned char)*span.start);
    else
        as_error(as, problem, span, "expected %s, not '%.*s'", what, SHOWN(span));
}

static void report_token(Assembler *as, SmalProblem problem, const char *what) {
    Span span = as->token.span;
    int kind = as->token.kind;
    bool follows_operand = problem == SMAL_COMMA_EXPECTED || problem == SMAL_END_OF_LINE_EXPECTED;
    const char *on_index = NULL;
    if (as->machine.uses_machine_header)
        on_index = as_machine_advice(as).on_index_in_parentheses;

    if (kind == TOKEN_END)
        as_error(as, problem, span, "expected %s, but the line ends", what);
    else if (follows_operand && as_follows_escaped_quote(as))
        as_error(as, problem, span,
                 "SMAL has no escapes, so the quote after the backslash ends the string; put a "
                 "string that holds one kind of quote inside the other kind");
    else if (kind == TOKEN_FOREIGN)
        report_foreign_character(as, problem, what);
    else if (is_c_comment(as))
        report_habit(as, problem, SMAL_MEND_COMMENT, "a comment starts with ';'");
    else if (kind == ')' && follows_operand)
        as_error(as, SMAL_UNBALANCED, span, "this ')' has no '('");
    else if (kind == '(' && problem == SMAL_COMMA_EXPECTED && on_index)
        as_error(as, problem, span, "expected a comma, not '('; %s", on_index);
    else if (is_foreign_hex(as))
        report_habit(as, problem, SMAL_MEND_HEX,
                     "a hexadecimal number is written with '#', as in #1F");
    else
        as_error(as, problem, span, "expected %s, not '%.*s'", what, SHOWN(span));
}

void as_expected(Assembler *as, SmalProblem problem, const char *what) {
    Span span = as->token.span;
    bool is_include = is_word_in_any_case(span, "#include") ||
                      (problem == SMAL_INVALID_DIRECTIVE && is_include_word(span));

    if (as->pass == FINAL_PASS && is_include)
        as->reported.lost_file = true;
    if (as->pass == FINAL_PASS && problem == SMAL_STRING_EXPECTED)
        as->reported.lost_bytes = true;

    if (is_include)
        as_explain_include(as, problem, span);
    else
        report_token(as, problem, what);
    as_abandon_line(as);
}

void as_explain_dotted_word(Assembler *as, Span word) {
    const char *hint = as_hint_for(as, word, AS_OPERATION);
    if (!hint) {
        as_expected(as, SMAL_INVALID_DIRECTIVE, "'=' after '.'");
        return;
    }

    as_error(as, SMAL_INVALID_DIRECTIVE, word, "'%.*s' is not a directive; %s", SHOWN(word), hint);
    if (as->pass == FINAL_PASS)
        as->reported.lost_bytes = true;
    as_abandon_line(as);
}
