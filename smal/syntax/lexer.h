/* The tokens of one line.
 *
 *     Token token;
 *     for (lexer_scan(&token, line); token.kind != TOKEN_END; lexer_scan(&token, token.span.end))
 *         use(token);
 *
 * Scanning has no side effects, so looking ahead is free: a malformed token only carries its flaw,
 * for whoever uses it to report. */
#ifndef SMAL_SYNTAX_LEXER_H
#define SMAL_SYNTAX_LEXER_H

#include "smal/base/span.h"

#include <stdint.h>

/* Any other kind is a printable character that stands for itself.  A TOKEN_END is empty, and
 * stands at the comment or the end of the line. */
enum { TOKEN_END, TOKEN_NAME, TOKEN_NUMBER, TOKEN_STRING, TOKEN_FOREIGN };

typedef enum {
    FLAW_NONE,
    FLAW_BAD_DIGIT,
    FLAW_NO_DIGITS,
    FLAW_BAD_RADIX,
    FLAW_TOO_LARGE,
    FLAW_UNCLOSED
} TokenFlaw;

typedef struct {
    Span span;
    uint32_t value; /* of a number; the radix, if a digit is wrong; the hash of a name */
    uint8_t kind;
    uint8_t flaw;
} Token;

/* The first needs an LF after the line.  The second is slower, and reads nothing from `end` on. */
void lexer_scan(Token *token, const char *from);
void lexer_scan_until(Token *token, const char *from, const char *end);

/* Each byte's value as a digit plus 1; 37 for `_`, and 0 for a byte that no name holds. */
extern const uint8_t lexer_digits[256];

static inline bool starts_name(char byte) {
    return lexer_digits[(unsigned char)byte] > 10;
}

static inline bool continues_name(char byte) {
    return lexer_digits[(unsigned char)byte] != 0;
}

static inline Token token_after(const Token *token) {
    Token next;
    lexer_scan(&next, token->span.end);
    return next;
}

#endif
