/* A token's first byte says what kind it is.  Each scanner returns the end of its token.
 *
 * Every byte is read through byte_at(), which sees an LF at `end`.  lexer_scan() passes a null
 * `end` and has the scanners inlined, so that the assembler does not pay for the test. */
#include "smal/syntax/lexer.h"

#include "smal/base/name_table.h"

#define LETTERS(a)                                                                                 \
    [a] = 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32,  \
    33, 34, 35, 36

const uint8_t lexer_digits[256] = {['0'] = 1,    2,          3,           4, 5, 6, 7, 8, 9, 10,
                                   LETTERS('A'), ['_'] = 37, LETTERS('a')};

enum { NO_BREAK_SPACE = 0xA0, MAX_RADIX = 36 };

static unsigned char byte_at(const char *at, const char *end) {
    if (end && at >= end)
        return '\n';
    return (unsigned char)*at;
}

static unsigned digit_at(const char *at, const char *end) {
    return lexer_digits[byte_at(at, end)];
}

/* name = ( letter | "_" ) { letter | digit | "_" } */
static const char *scan_name(Token *token, const char *at, const char *end) {
    uint32_t hash = NAME_HASH_START;
    for (; digit_at(at, end); at++)
        hash = name_hash_step(hash, *at);

    token->kind = TOKEN_NAME;
    token->value = hash;
    return at;
}

/* What follows "#".  It is the whole run of letters, digits and "_", even if some are wrong. */
static const char *scan_digits(Token *token, const char *at, const char *end, uint64_t radix) {
    TokenFlaw flaw = FLAW_NONE;
    if (radix < 2 || radix > MAX_RADIX)
        flaw = FLAW_BAD_RADIX;
    else if (!digit_at(at, end))
        flaw = FLAW_NO_DIGITS;

    uint64_t value = 0;
    for (; digit_at(at, end); at++) {
        if (flaw)
            continue;

        unsigned digit = digit_at(at, end) - 1;
        value = value * radix + digit;
        if (digit >= radix)
            flaw = FLAW_BAD_DIGIT;
        else if (value > UINT32_MAX)
            flaw = FLAW_TOO_LARGE;
    }

    token->kind = TOKEN_NUMBER;
    token->flaw = (uint8_t)flaw;
    token->value = (uint32_t)(flaw ? radix : value);
    return at;
}

/* number = digit { digit } [ "#" digits ] */
static const char *scan_number(Token *token, const char *at, const char *end) {
    uint64_t value = 0;
    for (; byte_at(at, end) >= '0' && byte_at(at, end) <= '9'; at++)
        if (value <= UINT32_MAX)
            value = value * 10 + (uint64_t)(*at - '0');

    if (byte_at(at, end) == '#')
        return scan_digits(token, at + 1, end, value);

    token->kind = TOKEN_NUMBER;
    token->value = (uint32_t)value;
    if (value > UINT32_MAX)
        token->flaw = FLAW_TOO_LARGE;
    return at;
}

/* string = quote { any other byte } quote */
static const char *scan_string(Token *token, const char *at, const char *end) {
    unsigned char quote = byte_at(at, end);
    token->kind = TOKEN_STRING;
    for (at++; byte_at(at, end) != '\n'; at++)
        if (byte_at(at, end) == quote)
            return at + 1;

    token->flaw = FLAW_UNCLOSED;
    return at;
}

/* A control character, or a whole UTF-8 character. */
static const char *scan_foreign(Token *token, const char *at, const char *end) {
    unsigned char lead = byte_at(at, end);
    int following = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);

    token->kind = TOKEN_FOREIGN;
    for (at++; following > 0 && (byte_at(at, end) & 0xC0) == 0x80; following--)
        at++;
    return at;
}

/* No-break spaces, in Latin-1 or UTF-8, come with text pasted from a page. */
static const char *skip_blanks(const char *at, const char *end) {
    for (;;) {
        while (byte_at(at, end) == ' ')
            at++;

        unsigned char byte = byte_at(at, end);
        if (byte > ' ' && byte <= '~')
            return at;

        if (byte == '\t' || byte == '\f' || byte == NO_BREAK_SPACE)
            at++;
        else if (byte == 0xC2 && byte_at(at + 1, end) == NO_BREAK_SPACE)
            at += 2;
        else
            return at;
    }
}

static const char *scan_token(Token *token, const char *at, const char *end) {
    unsigned char byte = byte_at(at, end);
    if (starts_name((char)byte))
        return scan_name(token, at, end);
    if (digit_at(at, end))
        return scan_number(token, at, end);
    if (byte == '\n' || byte == ';')
        return at;
    if (byte == '#' && digit_at(at + 1, end))
        return scan_digits(token, at + 1, end, 16);
    if (byte == '"' || byte == '\'')
        return scan_string(token, at, end);
    if (byte < ' ' || byte > '~')
        return scan_foreign(token, at, end);

    token->kind = byte;
    return at + 1;
}

void lexer_scan_until(Token *token, const char *from, const char *end) {
    const char *start = skip_blanks(from, end);
    *token = (Token){.span.start = start, .kind = TOKEN_END};
    token->span.end = scan_token(token, start, end);
}

__attribute__((flatten)) void lexer_scan(Token *token, const char *from) {
    lexer_scan_until(token, from, NULL);
}
