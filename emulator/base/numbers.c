#include "base/numbers.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool read_number(const char **text, uint64_t unit, uint64_t *number) {
    static const char suffixes[] = "kmg";
    char *end;
    errno = 0;
    *number = strtoull(*text, &end, 10);
    bool is_number = isdigit((unsigned char)**text) && errno == 0;
    const char *suffix = unit && *end ? strchr(suffixes, tolower((unsigned char)*end)) : NULL;
    for (const char *each = suffixes; suffix && each <= suffix; each++)
        is_number = !__builtin_mul_overflow(*number, unit, number) && is_number;
    *text = end + (suffix != NULL);
    return is_number;
}

const char *read_display_size(const char *text, uint32_t max_cells, uint32_t *rows,
                              uint32_t *columns) {
    uint64_t height, width;
    if (!read_number(&text, 0, &height) || tolower((unsigned char)*text++) != 'x' ||
        !read_number(&text, 0, &width) || *text || height == 0 || width == 0)
        return "expected ROWSxCOLS, such as 24x80";
    if (height > max_cells || width > max_cells / height)
        return "the limit is 1,000,000 cells";
    *rows = (uint32_t)height;
    *columns = (uint32_t)width;
    return NULL;
}
