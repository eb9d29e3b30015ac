#include "tests/support/lines.h"

#include "tests/support/testing.h"

#include <string.h>

#define ANY_LINES "...\n"
#define ANY_TEXT "[...]"

bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

const char *first_line(const char *text) {
    return keep(copy_prefix(text, strcspn(text, "\n")));
}

const char *next_line(const char *text) {
    const char *end = text + strcspn(text, "\n");
    if (*end == '\0')
        return end;
    return end + 1;
}

static bool is_line_end(const char *text) {
    return *text == '\n' || *text == '\0';
}

bool first_lines_match(const char *pattern, const char *text) {
    while (!starts_with(pattern, ANY_TEXT)) {
        if (is_line_end(pattern) || is_line_end(text))
            return is_line_end(pattern) && is_line_end(text);
        if (*pattern != *text)
            return false;
        pattern++;
        text++;
    }

    pattern += strlen(ANY_TEXT);
    for (; !first_lines_match(pattern, text); text++)
        if (is_line_end(text))
            return false;
    return true;
}

bool lines_match(const char *pattern, const char *text) {
    while (!starts_with(pattern, ANY_LINES)) {
        if (*pattern == '\0' || *text == '\0')
            return *pattern == *text;
        if (!first_lines_match(pattern, text))
            return false;
        pattern = next_line(pattern);
        text = next_line(text);
    }

    pattern = next_line(pattern);
    for (; !lines_match(pattern, text); text = next_line(text))
        if (*text == '\0')
            return false;
    return true;
}
