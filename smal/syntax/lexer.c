#include "smal/syntax/lexer.h"

#include "smal/base/name_table.h"

#define LETTERS(a)                                                                                 \
    [a] = 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32,  \
    33, 34, 35, 36

const uint8_t lexer_digits[256] = {['0'] = 1,    2,          3,           4, 5, 6, 7, 8, 9, 10,
                                   LETTERS('A'), ['_'] = 37, LETTERS('a')};

enum { NO_BREAK_SPACE = 0xA0, MAX_RADIX = 36 };

static unsigned digit_at(const char *at) {
    return lexer_digits[(unsigned char)*at];
}

/* No-break spaces, in Latin-1 or UTF-8, come with text pasted from a page. */
static const char *skip_blanks(const char *at) {
    for (;;) {
        while (*at == ' ')
            at++;
        unsigned char byte = (unsigned char)*at;
        if (byte == '\f' || byte == NO_BREAK_SPACE)
            at++;
        else if (byte == 0xC2 && (unsigned char)at[1] == NO_BREAK_SPACE)
            at += 2;
        else
            return at;
    }
}

static const char *scan_name(Token *token, const char *at) {
    uint32_t hash = NAME_HASH_START;
    while (digit_at(at))
        hash = name_hash_step(hash, *at++);
    token->kind = TOKEN_NAME;
    token->value = hash;
    return at;
}

/* What follows `#`: the whole run of letters, digits and `_`. */
static const char *scan_digits(Token *token, const char *at, uint64_t radix) {
    uint64_t value = 0;
    Flaw flaw = radix < 2 || radix > MAX_RADIX ? FLAW_RADIX
                : digit_at(at)                 ? FLAW_NONE
                                               : FLAW_NO_DIGITS;
    for (; digit_at(at); at++) {
        if (flaw)
            continue;
        value = value * radix + digit_at(at) - 1;
        flaw = digit_at(at) > radix ? FLAW_DIGIT : value > UINT32_MAX ? FLAW_SIZE : FLAW_NONE;
    }
    token->kind = TOKEN_NUMBER;
    token->flaw = (uint8_t)flaw;
    token->value = (uint32_t)(flaw ? radix : value);
    return at;
}

static const char *scan_decimal(Token *token, const char *at) {
    uint64_t value = 0;
    for (; *at >= '0' && *at <= '9'; at++)
        if (value <= UINT32_MAX)
            value = value * 10 + (uint64_t)(*at - '0');
    if (*at == '#')
        return scan_digits(token, at + 1, value);
    token->kind = TOKEN_NUMBER;
    token->flaw = value > UINT32_MAX ? FLAW_SIZE : FLAW_NONE;
    token->value = (uint32_t)value;
    return at;
}

static const char *scan_string(Token *token, const char *at) {
    char quote = *at++;
    while (*at != quote && *at != '\n')
        at++;
    token->kind = TOKEN_STRING;
    token->flaw = *at == quote ? FLAW_NONE : FLAW_OPEN;
    return *at == quote ? at + 1 : at;
}

/* A control character, or a whole UTF-8 character. */
static const char *scan_foreign(Token *token, const char *at) {
    token->kind = TOKEN_FOREIGN;
    unsigned char lead = (unsigned char)*at++;
    int more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : lead >= 0xC0;
    while (more-- > 0 && ((unsigned char)*at & 0xC0) == 0x80)
        at++;
    return at;
}

void lexer_scan(Token *token, const char *from) {
    const char *at = skip_blanks(from);
    unsigned digit = digit_at(at);
    unsigned char byte = (unsigned char)*at;
    *token = (Token){.span.start = at, .kind = TOKEN_END};
    if (digit > 10)
        at = scan_name(token, at);
    else if (digit)
        at = scan_decimal(token, at);
    else if (byte == '#' && digit_at(at + 1))
        at = scan_digits(token, at + 1, 16);
    else if (byte == '"' || byte == '\'')
        at = scan_string(token, at);
    else if (byte > ' ' && byte <= '~' && byte != ';')
        token->kind = (uint8_t)*at++;
    else if (byte != '\n' && byte != ';')
        at = scan_foreign(token, at);
    token->span.end = at;
}
