#include "base/numbers.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

/* How many times a suffix multiplies by the unit; 0 if it is no suffix. */
static int power_of_suffix(char suffix) {
    switch (tolower((unsigned char)suffix)) {
    case 'k':
        return 1;
    case 'm':
        return 2;
    case 'g':
        return 3;
    default:
        return 0;
    }
}

/* number = digits [ "k" | "M" | "G" ] */
bool read_number(const char **text, uint64_t unit, uint64_t *number) {
    char *end;
    errno = 0;
    *number = strtoull(*text, &end, 10);
    bool is_number = isdigit((unsigned char)**text) && errno == 0;
    *text = end;

    int power = power_of_suffix(*end);
    if (unit == 0 || power == 0)
        return is_number;

    ++*text;
    for (int i = 0; i < power; i++) {
        if (__builtin_mul_overflow(*number, unit, number))
            return false;
    }
    return is_number;
}

/* size = digits "x" digits */
static bool read_two_numbers(const char *text, uint64_t *first, uint64_t *second) {
    if (!read_number(&text, 0, first))
        return false;
    if (tolower((unsigned char)*text) != 'x')
        return false;

    text++;
    if (!read_number(&text, 0, second))
        return false;
    return *text == '\0';
}

const char *read_display_size(const char *text, uint32_t max_cells, uint32_t *rows,
                              uint32_t *columns) {
    uint64_t height, width;
    bool is_size = read_two_numbers(text, &height, &width);
    if (!is_size || height == 0 || width == 0)
        return "expected ROWSxCOLS, such as 24x80";
    if (height > max_cells || width > max_cells / height)
        return "the limit is 1,000,000 cells";

    *rows = (uint32_t)height;
    *columns = (uint32_t)width;
    return NULL;
}
