#include "base/escapes.h"

#include <ctype.h>
#include <string.h>

static int read_digits(const char **text, int radix, int most) {
    static const char digits[] = "0123456789abcdef";
    int value = 0, count = 0;
    for (const char *digit;
         count < most && (digit = memchr(digits, tolower((unsigned char)**text), (size_t)radix));
         count++, ++*text)
        value = value * radix + (int)(digit - digits);
    return count > 0 && value <= 0xFF ? value : -1;
}

int read_escaped(const char **text) {
    static const char letters[] = "abefnrtv\\'\"?", meanings[] = "\a\b\033\f\n\r\t\v\\'\"?";
    if (**text != '\\')
        return (unsigned char)*(*text)++;
    const char *letter = *++*text ? strchr(letters, **text) : NULL;
    if (!letter && **text != 'x')
        return read_digits(text, 8, 3);
    ++*text;
    return letter ? meanings[letter - letters] : read_digits(text, 16, 2);
}

const char *unescape(char *text, size_t *size) {
    *size = 0;
    for (const char *at = text; *at;) {
        const char *start = at;
        int character = read_escaped(&at);
        if (character < 0)
            return start;
        text[(*size)++] = (char)character;
    }
    text[*size] = '\0';
    return NULL;
}
