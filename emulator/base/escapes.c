#include "base/escapes.h"

#include <ctype.h>
#include <string.h>

/* Reads one to `most` digits.  Returns -1 if there are none, or if they are more than a byte. */
static int read_digits(const char **text, int radix, int most) {
    static const char digits[] = "0123456789abcdef";
    int value = 0, count = 0;
    while (count < most) {
        const char *digit = memchr(digits, tolower((unsigned char)**text), (size_t)radix);
        if (!digit)
            break;
        value = value * radix + (int)(digit - digits);
        count++;
        ++*text;
    }

    if (count == 0 || value > 0xFF)
        return -1;
    return value;
}

/* character = plain | "\" ( letter | "x" hex [ hex ] | octal [ octal [ octal ] ] ) */
int read_escaped(const char **text) {
    static const char letters[] = "abefnrtv\\'\"?";
    static const char meanings[] = "\a\b\033\f\n\r\t\v\\'\"?";

    char first = **text;
    ++*text;
    if (first != '\\')
        return (unsigned char)first;

    if (**text == 'x') {
        ++*text;
        return read_digits(text, 16, 2);
    }

    const char *letter = strchr(letters, **text);
    if (!letter || *letter == '\0')
        return read_digits(text, 8, 3);
    ++*text;
    return meanings[letter - letters];
}

const char *unescape(char *text, size_t *size) {
    *size = 0;
    const char *at = text;
    while (*at) {
        const char *start = at;
        int character = read_escaped(&at);
        if (character < 0)
            return start;
        text[(*size)++] = (char)character;
    }

    text[*size] = '\0';
    return NULL;
}
