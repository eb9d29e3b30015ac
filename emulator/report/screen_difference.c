/* Shows an expected screen beside the actual one, with a caret under each cell that differs. */
#include "report/screen_difference.h"

#include "base/terminal_text.h"
#include "smal/smal.h"

#include <string.h>

enum { MAX_DIFFERING_ROWS = 24, MIN_WIDTH = 8 };

/* The widths of "row | " and of the " | " between the two screens. */
enum { MARGIN_WIDTH = 6, DIVIDER_WIDTH = 3 };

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
    *text += row.length;
    if (**text == '\n')
        (*text)++;
    return row;
}

static size_t width_of(const char *text) {
    size_t width = MIN_WIDTH;
    while (*text) {
        size_t length = next_row(&text).length;
        if (length > width)
            width = length;
    }
    return width;
}

static int cell_of(ScreenRow row, size_t column) {
    return column < row.length ? row.text[column] : ' ';
}

static bool rows_differ(ScreenRow one, ScreenRow other) {
    return one.length != other.length || memcmp(one.text, other.text, one.length) != 0;
}

/* Blanks are held back until a caret follows them.  Takes and returns the number held back. */
static size_t print_carets(FILE *stream, ScreenRow one, ScreenRow other, size_t width,
                           size_t blanks) {
    for (size_t column = 0; column < width; column++) {
        if (cell_of(one, column) == cell_of(other, column)) {
            blanks++;
        } else {
            fprintf(stream, "%*s^", (int)blanks, "");
            blanks = 0;
        }
    }
    return blanks;
}

static bool first_rows_differ(const char *one, const char *other) {
    ScreenRow left = next_row(&one);
    ScreenRow right = next_row(&other);
    return rows_differ(left, right);
}

static void print_marks(FILE *stream, ScreenRow one, ScreenRow other, size_t width) {
    size_t blanks = print_carets(stream, one, other, width, MARGIN_WIDTH);
    size_t actual_width = other.length > width ? other.length : width;
    print_carets(stream, one, other, actual_width, blanks + DIVIDER_WIDTH);
    fputc('\n', stream);
}

/* Rows that are the same are shown only next to one that is not. */
void print_screen_difference(FILE *stream, const char *expected, const char *actual) {
    size_t width = width_of(expected), shown = 0, hidden = 0;
    bool follows_difference = false;
    fprintf(stream, "row | %-*s | actual\n", (int)width, "expected");

    for (unsigned number = 0; *expected || *actual; number++) {
        ScreenRow left = next_row(&expected);
        ScreenRow right = next_row(&actual);
        bool differs = rows_differ(left, right);
        bool is_near = follows_difference || first_rows_differ(expected, actual);
        follows_difference = differs;

        if (shown == MAX_DIFFERING_ROWS) {
            if (differs)
                hidden++;
            continue;
        }
        if (!differs && !is_near)
            continue;

        print_safely(stream, "%3u | %-*.*s |%s%.*s\n", number, (int)width, (int)left.length,
                     left.text, right.length ? " " : "", (int)right.length, right.text);
        if (differs) {
            print_marks(stream, left, right, width);
            shown++;
        }
    }

    if (hidden)
        fprintf(stream, "... and %zu more rows differ\n", hidden);
}
