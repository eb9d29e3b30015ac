/* Tokens of one line, which must end with LF.  Scanning has no side effects, so looking ahead is
 * free: a malformed token only carries its flaw, for whoever uses it to report. */
#ifndef SMAL_SYNTAX_LEXER_H
#define SMAL_SYNTAX_LEXER_H

#include "smal/base/span.h"

#include <stdint.h>

/* Any other kind is a printable character that stands for itself. */
enum { TOKEN_END, TOKEN_NAME, TOKEN_NUMBER, TOKEN_STRING, TOKEN_FOREIGN };

typedef enum { FLAW_NONE, FLAW_DIGIT, FLAW_NO_DIGITS, FLAW_RADIX, FLAW_SIZE, FLAW_OPEN } Flaw;

typedef struct {
    Span span;
    uint32_t value; /* of a number; the radix, if a digit is wrong; the hash of a name */
    uint8_t kind;
    uint8_t flaw;
} Token;

void lexer_scan(Token *token, const char *from);

/* Each byte's value as a digit plus 1; 37 for `_`, and 0 for a byte that no name holds. */
extern const uint8_t lexer_digits[256];

static inline bool starts_name(char byte) {
    return lexer_digits[(unsigned char)byte] > 10;
}

static inline Token token_after(const Token *token) {
    Token next;
    lexer_scan(&next, token->span.end);
    return next;
}

#endif
