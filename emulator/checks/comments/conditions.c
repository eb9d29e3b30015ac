#include "checks/comments/conditions.h"

#include "base/allocation.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

typedef enum {
    TOKEN_WORD, /* a name, a number or a quoted text */
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_RELATION,
    TOKEN_SEPARATOR, /* no side of a comparison goes past one */
    TOKEN_STEP,
    TOKEN_SIGN,
    TOKEN_OTHER
} TokenKind;

typedef struct {
    TokenKind kind;
    SmalExtent extent;
    unsigned relation;
} ConditionToken;

enum { MAX_TOKENS = 64 };

typedef struct {
    const char *text;
    ConditionToken items[MAX_TOKENS];
    size_t count;
} Tokens;

/* ---- Tokens ---- */

/* The first that fits is taken, so the longer come first. */
static const struct {
    const char *text;
    TokenKind kind;
    unsigned relation;
} symbols[] = {
    {"<<", TOKEN_OTHER, 0},
    {">>", TOKEN_OTHER, 0},
    {"->", TOKEN_OTHER, 0},
    {"<-", TOKEN_SEPARATOR, 0},
    {"=>", TOKEN_SEPARATOR, 0},
    {"&&", TOKEN_SEPARATOR, 0},
    {"||", TOKEN_SEPARATOR, 0},
    {"++", TOKEN_STEP, 0},
    {"--", TOKEN_STEP, 0},
    {"==", TOKEN_RELATION, WHEN_EQUAL},
    {"!=", TOKEN_RELATION, WHEN_LESS | WHEN_GREATER},
    {"<>", TOKEN_RELATION, WHEN_LESS | WHEN_GREATER},
    {"<=", TOKEN_RELATION, WHEN_LESS | WHEN_EQUAL},
    {">=", TOKEN_RELATION, WHEN_GREATER | WHEN_EQUAL},
    {"<", TOKEN_RELATION, WHEN_LESS},
    {">", TOKEN_RELATION, WHEN_GREATER},
};

static bool is_word_character(char character) {
    return isalnum((unsigned char)character) || character == '_' || character == '#';
}

static TokenKind kind_of_character(char character) {
    if (character == '(' || character == '[')
        return TOKEN_OPEN;
    if (character == ')' || character == ']')
        return TOKEN_CLOSE;
    if (character == '+' || character == '-')
        return TOKEN_SIGN;
    return strchr("*/%&|^~!.", character) ? TOKEN_OTHER : TOKEN_SEPARATOR;
}

static ConditionToken token_at(const char *text, size_t start, size_t limit) {
    size_t end = start;
    while (end < limit && is_word_character(text[end]))
        end++;
    if (end > start)
        return (ConditionToken){TOKEN_WORD, {start, end}, 0};

    bool is_quote = text[start] == '\'' || text[start] == '"';
    const char *close = is_quote ? memchr(text + start + 1, text[start], limit - start - 1) : NULL;
    if (close)
        return (ConditionToken){TOKEN_WORD, {start, (size_t)(close - text) + 1}, 0};

    for (size_t i = 0; i < COUNT_OF(symbols); i++) {
        size_t length = strlen(symbols[i].text);
        if (length <= limit - start && memcmp(text + start, symbols[i].text, length) == 0)
            return (ConditionToken){symbols[i].kind, {start, start + length}, symbols[i].relation};
    }
    return (ConditionToken){kind_of_character(text[start]), {start, start + 1}, 0};
}

/* Returns false if there are too many. */
static bool read_tokens(const SmalLine *line, Tokens *tokens) {
    *tokens = (Tokens){.text = line->text};
    for (size_t at = line->comment.start + 1; at < line->comment.end;) {
        if (isspace((unsigned char)line->text[at])) {
            at++;
            continue;
        }
        if (tokens->count == MAX_TOKENS)
            return false;

        ConditionToken token = token_at(line->text, at, line->comment.end);
        tokens->items[tokens->count++] = token;
        at = token.extent.end;
    }
    return true;
}

static bool is_token(const Tokens *tokens, size_t index, const char *text) {
    if (index >= tokens->count)
        return false;

    SmalExtent extent = tokens->items[index].extent;
    size_t length = extent.end - extent.start;
    return length == strlen(text) && strncasecmp(tokens->text + extent.start, text, length) == 0;
}

/* ---- The sides of a comparison ---- */

/* Tokens, from `first` to just before `end`. */
typedef struct {
    size_t first, end;
} Side;

/* Whether the token is the start of prose, or follows it, as in "again if n" and "10 (the top)". */
static bool starts_new_phrase(const Tokens *tokens, size_t index) {
    const ConditionToken *token = &tokens->items[index], *before = token - 1;
    bool follows_value = before->kind == TOKEN_WORD || before->kind == TOKEN_CLOSE;
    bool is_apart = before->extent.end < token->extent.start;
    return follows_value && (token->kind == TOKEN_WORD || (token->kind == TOKEN_OPEN && is_apart));
}

static bool ends_side(TokenKind kind) {
    return kind == TOKEN_RELATION || kind == TOKEN_SEPARATOR;
}

static Side side_before(const Tokens *tokens, size_t relation) {
    size_t first = relation;
    for (int depth = 0; first > 0; first--) {
        TokenKind kind = tokens->items[first - 1].kind;
        if (depth == 0 &&
            (kind == TOKEN_OPEN || ends_side(kind) || starts_new_phrase(tokens, first)))
            break;
        depth += (kind == TOKEN_CLOSE) - (kind == TOKEN_OPEN);
    }
    return (Side){first, relation};
}

static Side side_after(const Tokens *tokens, size_t relation) {
    size_t end = relation + 1;
    for (int depth = 0; end < tokens->count; end++) {
        TokenKind kind = tokens->items[end].kind;
        if (depth == 0 &&
            (kind == TOKEN_CLOSE || ends_side(kind) || starts_new_phrase(tokens, end)))
            break;
        depth += (kind == TOKEN_OPEN) - (kind == TOKEN_CLOSE);
    }
    return (Side){relation + 1, end};
}

static bool has_sum(const Tokens *tokens, Side side) {
    int depth = 0;
    for (size_t i = side.first; i < side.end; i++) {
        TokenKind kind = tokens->items[i].kind;
        if (kind == TOKEN_SIGN && depth == 0)
            return true;
        depth += is_token(tokens, i, "[") - is_token(tokens, i, "]");
    }
    return false;
}

static bool starts_with_number(const Tokens *tokens, Side side) {
    char first = tokens->text[tokens->items[side.first].extent.start];
    return isdigit((unsigned char)first) || first == '#' || first == '\'' || first == '"';
}

static SmalExtent extent_of(const Tokens *tokens, Side side) {
    return (SmalExtent){tokens->items[side.first].extent.start,
                        tokens->items[side.end - 1].extent.end};
}

static Comparison comparison_of(const Tokens *tokens, Side left, Side right) {
    bool steps_pointer = is_token(tokens, left.first, "*"); /* *p++ is the value before the step */
    return (Comparison){
        .left = extent_of(tokens, left),
        .right = extent_of(tokens, right),
        .relation = tokens->items[left.end].relation,
        .steps_before = tokens->items[left.first].kind == TOKEN_STEP,
        .steps_after = (tokens->items[left.end - 1].kind == TOKEN_STEP && !steps_pointer) ||
                       tokens->items[right.end - 1].kind == TOKEN_STEP,
        .left_has_sum = has_sum(tokens, left),
        .right_has_sum = has_sum(tokens, right),
        .has_number = starts_with_number(tokens, left) || starts_with_number(tokens, right)};
}

/* ---- The whole comment ---- */

static CommentForm form_around(const Tokens *tokens, Side left, Side right) {
    size_t at = 0;
    bool has_brace = is_token(tokens, at, "}");
    at += has_brace;
    at += is_token(tokens, at, "else");

    bool is_while = is_token(tokens, at, "while");
    if ((!is_while && !is_token(tokens, at, "if")) || !is_token(tokens, at + 1, "(") ||
        left.first != at + 2 || !is_token(tokens, right.end, ")"))
        return FORM_OTHER;

    at = right.end + 1;
    size_t rest = tokens->count - at;
    bool has_empty_body = (rest == 1 && is_token(tokens, at, ";")) ||
                          (rest == 2 && is_token(tokens, at, "{") && is_token(tokens, at + 1, "}"));
    if (is_while && (has_empty_body || (has_brace && rest == 0)))
        return FORM_CLOSES_LOOP;
    if ((rest == 0 && is_while) || (rest == 1 && is_token(tokens, at, "{")))
        return FORM_OPENS_BODY;
    return FORM_OTHER;
}

Conditions conditions_in_comment(const SmalLine *line) {
    Tokens tokens;
    Conditions conditions = {0};
    if (!read_tokens(line, &tokens))
        return conditions;

    for (size_t i = 0; i < tokens.count; i++) {
        if (tokens.items[i].kind != TOKEN_RELATION)
            continue;

        Side left = side_before(&tokens, i), right = side_after(&tokens, i);
        bool may_add_case = is_token(&tokens, right.end, "or"); /* as in "n > 0 or zero" */
        if (left.first == left.end || right.first == right.end || may_add_case ||
            conditions.count == MAX_COMPARISONS)
            return (Conditions){0};

        conditions.form = conditions.count == 0 ? form_around(&tokens, left, right) : FORM_OTHER;
        conditions.comparisons[conditions.count++] = comparison_of(&tokens, left, right);
    }
    return conditions;
}
