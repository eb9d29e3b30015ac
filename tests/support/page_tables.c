#include "tests/support/page_tables.h"

#include "tests/support/testing.h"

#include <string.h>

const char *text_before(const char *text, const char *end) {
    const char *found = strstr(text, end);
    if (!found)
        return text;
    return text_of("%.*s", (int)(found - text), text);
}

const char *table_cell(const char *heading, const char *row, const char *column) {
    const char *found = strstr(heading, text_of("| %s |", column));
    if (!found)
        return NULL;

    for (const char *at = heading; at < found; at++)
        if (*at == '|')
            row = strchr(row + 1, '|');
    return text_before(row + strlen("| "), " |");
}

const char *code_in(const char *text) {
    const char *lines = "";
    for (const char *at = strchr(text, '`'); at; at = strchr(at, '`')) {
        const char *code = text_before(at + 1, "`");
        lines = text_of("%s%s\n", lines, code);
        at += strlen(code) + strlen("``");
    }
    return lines;
}
