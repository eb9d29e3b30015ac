#include "report/screen_difference.h"

#include "base/terminal_text.h"
#include "smal/smal.h"

#include <string.h>

enum { MAX_DIFFERING_ROWS = 24, MIN_WIDTH = 8 };

typedef struct {
    const char *text;
    size_t length;
} ScreenRow;

char *tidy_screen(const char *bytes, size_t size) {
    char *text = must_have(smal_normalise(bytes, size, &size));
    size_t length = 0, kept = 0;
    for (size_t i = 0; i < size; i++) {
        while (text[i] == '\n' && length > 0 && strchr(" \t", text[length - 1]))
            length--;
        text[length++] = text[i] ? text[i] : '?';
        if (text[i] == '\n' && length > 1 && text[length - 2] != '\n')
            kept = length;
    }
    text[kept] = '\0';
    return text;
}

static ScreenRow next_row(const char **text) {
    ScreenRow row = {*text, strcspn(*text, "\n")};
    *text += row.length + ((*text)[row.length] == '\n');
    return row;
}

static size_t width_of(const char *text) {
    size_t width = MIN_WIDTH;
    while (*text) {
        size_t length = next_row(&text).length;
        width = length > width ? length : width;
    }
    return width;
}

static int cell_of(ScreenRow row, size_t column) {
    return column < row.length ? row.text[column] : ' ';
}

static bool rows_differ(ScreenRow one, ScreenRow other) {
    return one.length != other.length || memcmp(one.text, other.text, one.length) != 0;
}

static void print_marks(FILE *stream, ScreenRow one, ScreenRow other, size_t width) {
    size_t blanks = 6;
    for (int side = 0; side < 2; side++, blanks += 3) {
        size_t length = side && other.length > width ? other.length : width;
        for (size_t column = 0; column < length; column++, blanks++)
            if (cell_of(one, column) != cell_of(other, column)) {
                fprintf(stream, "%*s^", (int)blanks, "");
                blanks = (size_t)-1;
            }
    }
    fputc('\n', stream);
}

/* Rows that are the same are shown only next to one that is not. */
void print_screen_difference(FILE *stream, const char *expected, const char *actual) {
    size_t width = width_of(expected), shown = 0, hidden = 0;
    bool follows_difference = false;
    fprintf(stream, "row | %-*s | actual\n", (int)width, "expected");
    for (unsigned number = 0; *expected || *actual; number++) {
        ScreenRow left = next_row(&expected), right = next_row(&actual);
        const char *next_expected = expected, *next_actual = actual;
        bool differs = rows_differ(left, right);
        bool is_near =
            follows_difference || rows_differ(next_row(&next_expected), next_row(&next_actual));
        follows_difference = differs;
        hidden += differs && shown == MAX_DIFFERING_ROWS;
        if (shown == MAX_DIFFERING_ROWS || !(differs || is_near))
            continue;
        print_safely(stream, "%3u | %-*.*s |%s%.*s\n", number, (int)width, (int)left.length,
                     left.text, right.length ? " " : "", (int)right.length, right.text);
        if (differs)
            print_marks(stream, left, right, width);
        shown += differs;
    }
    if (hidden)
        fprintf(stream, "... and %zu more rows differ\n", hidden);
}
