/* Finds the parts of a line with the assembler's own lexer, by the assembler's grammar:
 *
 *     line      = [ ".WEAK" ] { name ":" } [ statement ] [ comment ]
 *     statement = ( name | "." ) "=" [ ":" ] operands | [ "." ] name [ operands ]
 *
 * The assembler lexes a macro's body only when it is called.  By then each enclosing definition
 * has taken one apostrophe from every run of them.  So in a body, a run that is no longer than the
 * depth is glue, which joins its neighbours, and only a longer one is a quote. */
#include "smal/line.h"

#include "smal/syntax/lexer.h"

static SmalExtent extent_of(const SmalLine *line, Span span) {
    return (SmalExtent){(size_t)(span.start - line->text), (size_t)(span.end - line->text)};
}

static SmalExtent empty_at(size_t offset) {
    return (SmalExtent){offset, offset};
}

static bool is_spelt(const SmalLine *line, SmalExtent extent, const char *word) {
    return span_is((Span){line->text + extent.start, line->text + extent.end}, word);
}

/* ---- Tokens ---- */

static size_t count_apostrophes(const SmalLine *line, size_t at) {
    size_t count = 0;
    while (at + count < line->size && line->text[at + count] == '\'')
        count++;
    return count;
}

static bool is_glue(const SmalLine *line, size_t at) {
    size_t count = count_apostrophes(line, at);
    return count > 0 && count <= line->macro_depth;
}

/* Goes over the letters, digits and glue that will be one word when the macro is called. */
static size_t end_of_glued_word(const SmalLine *line, size_t at) {
    for (;;) {
        if (is_glue(line, at))
            at += count_apostrophes(line, at);
        else if (at < line->size && (continues_name(line->text[at]) || line->text[at] == '#'))
            at++;
        else
            return at;
    }
}

/* The string ends with the run of apostrophes that leaves an even number of quotes. */
static Token scan_string_in_body(const SmalLine *line, size_t start) {
    size_t quotes = 0, at = start;
    do {
        size_t count = count_apostrophes(line, at);
        if (count > line->macro_depth)
            quotes += count - line->macro_depth;
        at += count ? count : 1;
    } while (at < line->size && quotes % 2 == 1);

    Token token = {.span = {line->text + start, line->text + at}, .kind = TOKEN_STRING};
    if (quotes % 2 == 1)
        token.flaw = FLAW_UNCLOSED;
    return token;
}

static Token scan(const SmalLine *line, size_t from) {
    Token token;
    lexer_scan_until(&token, line->text + from, line->text + line->size);
    if (line->macro_depth == 0)
        return token;

    SmalExtent extent = extent_of(line, token.span);
    if (count_apostrophes(line, extent.start) > line->macro_depth)
        return scan_string_in_body(line, extent.start);

    bool is_word = token.kind == TOKEN_NAME || token.kind == TOKEN_NUMBER;
    if (is_glue(line, extent.start)) {
        token.kind = TOKEN_NAME;
        extent.end = extent.start;
    } else if (!is_word || !is_glue(line, extent.end)) {
        return token;
    }
    token.flaw = FLAW_NONE;
    token.span.end = line->text + end_of_glued_word(line, extent.end);
    return token;
}

static Token scan_after(const SmalLine *line, Token token) {
    return scan(line, extent_of(line, token.span).end);
}

static bool has_flaw(Token token) {
    return token.flaw != FLAW_NONE || token.kind == TOKEN_FOREIGN;
}

/* A dot and the name that touches it, or else just the token. */
static Token join_dotted_name(const SmalLine *line, Token token) {
    Token next = scan_after(line, token);
    if (token.kind == '.' && next.kind == TOKEN_NAME && next.span.start == token.span.end) {
        token.kind = TOKEN_NAME;
        token.span.end = next.span.end;
    }
    return token;
}

/* ---- The parts.  Each parser takes its first token, and returns the one after its last. ---- */

/* [ ".WEAK" ] */
static Token parse_weak(SmalLine *line, Token token) {
    Token word = join_dotted_name(line, token);
    if (!span_is(word.span, ".WEAK"))
        return token;

    line->weak = extent_of(line, word.span);
    return scan_after(line, word);
}

/* { name ":" } */
static Token parse_labels(SmalLine *line, Token token) {
    const char *start = token.span.start;
    while (token.kind == TOKEN_NAME) {
        Token colon = scan_after(line, token);
        if (colon.kind != ':')
            break;

        line->labels = extent_of(line, (Span){start, colon.span.end});
        token = scan_after(line, colon);
    }
    return token;
}

static bool takes_text(Span operation) {
    return span_is(operation, "TITLE") || span_is(operation, "SUBTITLE") ||
           span_is(operation, "ERROR");
}

/* ( name | "." ) "=" [ ":" ] | [ "." ] name */
static Token parse_operation(SmalLine *line, Token token) {
    line->target = line->operation = empty_at(extent_of(line, token.span).start);
    if (token.kind == TOKEN_END)
        return token;

    Token sign = scan_after(line, token);
    if (sign.kind == '=' && (token.kind == TOKEN_NAME || token.kind == '.')) {
        Token colon = scan_after(line, sign);
        if (colon.kind == ':')
            sign.span.end = colon.span.end;

        line->form = SMAL_LINE_ASSIGNMENT;
        line->target = extent_of(line, token.span);
        line->operation = extent_of(line, sign.span);
        return scan_after(line, sign);
    }

    Token word = join_dotted_name(line, token);
    if (word.kind != TOKEN_NAME) {
        line->form = SMAL_LINE_UNKNOWN;
        line->is_flawed = true;
        return token;
    }

    line->form = takes_text(word.span) ? SMAL_LINE_TEXT : SMAL_LINE_OPERATION;
    line->operation = extent_of(line, word.span);
    return scan_after(line, word);
}

/* Any tokens, up to the comment. */
static Token parse_operands(SmalLine *line, Token token) {
    const char *start = token.span.start;
    size_t depth = 0;
    for (; token.kind != TOKEN_END; token = scan_after(line, token)) {
        if (has_flaw(token) || (token.kind == ')' && depth == 0))
            line->is_flawed = true;
        else if (token.kind == '(')
            depth++;
        else if (token.kind == ')')
            depth--;
        line->operands = extent_of(line, (Span){start, token.span.end});
    }

    if (depth > 0)
        line->is_flawed = true;
    return token;
}

/* A string that is never closed, or a text, takes in the blanks at the end of the line. */
static size_t without_last_blanks(const SmalLine *line, SmalExtent extent) {
    size_t end = extent.end;
    while (end > extent.start && (line->text[end - 1] == ' ' || line->text[end - 1] == '\t'))
        end--;
    return end;
}

/* [ statement ] [ comment ] */
static void parse_statement(SmalLine *line, Token token) {
    token = parse_operation(line, token);
    line->operands = empty_at(line->operation.end);
    line->comment = empty_at(line->size);

    size_t next = extent_of(line, token.span).start;
    if (line->form != SMAL_LINE_TEXT)
        line->comment.start = extent_of(line, parse_operands(line, token).span).start;
    else if (next < line->size)
        line->operands = (SmalExtent){next, line->size};

    line->operands.end = without_last_blanks(line, line->operands);
    line->statement = (SmalExtent){line->target.start, line->operands.end};
    if (line->form == SMAL_LINE_UNKNOWN)
        line->operands.end = line->operands.start;
}

/* END leaves the file, and so any definitions that are open. */
static void follow_definitions(SmalLine *line) {
    line->next_macro_depth = line->macro_depth;
    if (is_spelt(line, line->operation, "MACRO")) {
        line->next_macro_depth++;
    } else if (is_spelt(line, line->operation, "ENDMAC") && line->macro_depth > 0) {
        line->macro_depth--;
        line->next_macro_depth--;
    } else if (is_spelt(line, line->operation, "END")) {
        line->next_macro_depth = 0;
    }
}

SmalLine smal_line_parse_next(const SmalLine *previous, const char *text, size_t size) {
    SmalLine line = {.text = size ? text : "", .macro_depth = previous->next_macro_depth};
    while (line.size < size && text[line.size] != '\n' && text[line.size] != '\r')
        line.size++;

    Token token = parse_weak(&line, scan(&line, 0));
    token = parse_labels(&line, token);
    parse_statement(&line, token);
    follow_definitions(&line);
    return line;
}

SmalLine smal_line_parse(const char *text, size_t size) {
    return smal_line_parse_next(&(SmalLine){0}, text, size);
}

/* ---- Stepping through a line ---- */

bool smal_line_next_operand(const SmalLine *line, SmalExtent *operand) {
    bool is_first = operand->end == 0;
    if (line->operands.start == line->operands.end || operand->end >= line->operands.end)
        return false;
    if (line->form == SMAL_LINE_TEXT) {
        *operand = line->operands;
        return true;
    }

    size_t from = line->operands.start;
    if (!is_first)
        from = extent_of(line, scan(line, operand->end).span).end; /* after the comma */
    *operand = empty_at(from);

    Token token = scan(line, from);
    const char *start = token.span.start;
    for (size_t depth = 0; token.kind != TOKEN_END; token = scan_after(line, token)) {
        if (token.kind == ',' && depth == 0)
            break;

        if (token.kind == '(')
            depth++;
        else if (token.kind == ')' && depth > 0)
            depth--;
        *operand = extent_of(line, (Span){start, token.span.end});
    }
    operand->end = without_last_blanks(line, *operand);
    return true;
}

SmalExtent smal_line_last_operand(const SmalLine *line) {
    SmalExtent operand = {0}, last = {0};
    while (smal_line_next_operand(line, &operand))
        last = operand;
    return last;
}

static SmalLineTokenKind kind_of(const SmalLine *line, Token token) {
    switch (token.kind) {
    case TOKEN_NAME:
        if (extent_of(line, token.span).start < line->labels.end)
            return SMAL_TOKEN_LABEL;
        return SMAL_TOKEN_NAME;
    case TOKEN_NUMBER:
        return SMAL_TOKEN_NUMBER;
    case TOKEN_STRING:
        return SMAL_TOKEN_STRING;
    case TOKEN_FOREIGN:
        return SMAL_TOKEN_FOREIGN;
    default:
        return SMAL_TOKEN_PUNCTUATION;
    }
}

static bool starts_part(SmalExtent part, size_t offset) {
    return part.start == offset && part.end > offset;
}

bool smal_line_next_token(const SmalLine *line, SmalLineToken *token) {
    Token next = scan(line, token->extent.end);
    SmalExtent extent = extent_of(line, next.span);
    if (extent.start == line->size)
        return false;

    if (starts_part(line->weak, extent.start))
        *token = (SmalLineToken){.kind = SMAL_TOKEN_OPERATION, .extent = line->weak};
    else if (starts_part(line->operation, extent.start))
        *token = (SmalLineToken){.kind = SMAL_TOKEN_OPERATION, .extent = line->operation};
    else if (line->form == SMAL_LINE_TEXT && starts_part(line->operands, extent.start))
        *token = (SmalLineToken){.kind = SMAL_TOKEN_TEXT, .extent = line->operands};
    else if (next.kind == TOKEN_END)
        *token = (SmalLineToken){.kind = SMAL_TOKEN_COMMENT, .extent = line->comment};
    else
        *token = (SmalLineToken){kind_of(line, next), extent, has_flaw(next)};
    return true;
}
