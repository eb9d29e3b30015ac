#include "front/tui/line_editor.h"

#include "front/tui/key_decoder.h"
#include "front/tui/paint.h"
#include "front/tui/terminal.h"

#include <stdlib.h>
#include <string.h>

/* The line is drawn as ` :TEXT`, and leaves a column for the cursor at its end. */
enum { COLON_COLUMN = 1, TEXT_COLUMN = 2 };

enum { ASCII_DELETE = 0x7F };

void editor_open(LineEditor *editor) {
    editor->text = copy_text("");
    editor->cursor = 0;
    editor->recalled = editor->history_count;
}

void editor_close(LineEditor *editor) {
    free(editor->text);
    free(editor->draft);
    editor->text = NULL;
    editor->draft = NULL;
}

void editor_free(LineEditor *editor) {
    editor_close(editor);

    for (size_t i = 0; i < editor->history_count; i++)
        free(editor->history[i]);
    free(editor->history);
    *editor = (LineEditor){0};
}

/* Every change to the line is made here, and leaves the cursor after the new text. */
static void replace_range(LineEditor *editor, size_t start, size_t end, const char *text) {
    char *old = editor->text;
    editor->text = format_text("%.*s%s%s", (int)start, old, text, old + end);
    editor->cursor = start + strlen(text);
    free(old);
}

void editor_insert(LineEditor *editor, const char *text) {
    replace_range(editor, editor->cursor, editor->cursor, text);
}

static size_t character_before(const char *text, size_t at) {
    if (at == 0)
        return at;

    at--;
    while (at > 0 && is_utf8_continuation(text[at]))
        at--;
    return at;
}

static size_t character_after(const char *text, size_t at) {
    if (text[at] == '\0')
        return at;

    at++;
    while (is_utf8_continuation(text[at]))
        at++;
    return at;
}

static size_t word_before(const char *text, size_t at) {
    while (at > 0 && text[at - 1] == ' ')
        at--;
    while (at > 0 && text[at - 1] != ' ')
        at--;
    return at;
}

/* The line that is being typed counts as one more, after the last of the history. */
static void recall(LineEditor *editor, size_t index) {
    if (editor->recalled == editor->history_count) {
        free(editor->draft);
        editor->draft = copy_text(editor->text);
    }

    const char *line = editor->draft;
    if (index < editor->history_count)
        line = editor->history[index];

    editor->recalled = index;
    replace_range(editor, 0, strlen(editor->text), line);
}

static void recall_older(LineEditor *editor) {
    if (editor->recalled > 0)
        recall(editor, editor->recalled - 1);
}

static void recall_newer(LineEditor *editor) {
    if (editor->recalled < editor->history_count)
        recall(editor, editor->recalled + 1);
}

void editor_press(LineEditor *editor, int key) {
    const char *text = editor->text;
    size_t cursor = editor->cursor;

    if (key == PRESS_LEFT || key == CONTROL('B'))
        editor->cursor = character_before(text, cursor);
    else if (key == PRESS_RIGHT || key == CONTROL('F'))
        editor->cursor = character_after(text, cursor);
    else if (key == PRESS_HOME || key == CONTROL('A'))
        editor->cursor = 0;
    else if (key == PRESS_END || key == CONTROL('E'))
        editor->cursor = strlen(text);
    else if (key == PRESS_UP || key == CONTROL('P'))
        recall_older(editor);
    else if (key == PRESS_DOWN || key == CONTROL('N'))
        recall_newer(editor);
    else if (key == ASCII_DELETE || key == CONTROL('H'))
        replace_range(editor, character_before(text, cursor), cursor, "");
    else if (key == PRESS_DELETE || key == CONTROL('D'))
        replace_range(editor, cursor, character_after(text, cursor), "");
    else if (key == CONTROL('W'))
        replace_range(editor, word_before(text, cursor), cursor, "");
    else if (key == CONTROL('U'))
        replace_range(editor, 0, cursor, "");
    else if (key == CONTROL('K'))
        replace_range(editor, cursor, strlen(text), "");
}

static bool repeats_last_line(const LineEditor *editor) {
    size_t count = editor->history_count;
    return count > 0 && strcmp(editor->history[count - 1], editor->text) == 0;
}

const char *editor_accept(LineEditor *editor) {
    bool is_blank = editor->text[strspn(editor->text, " ")] == '\0';
    if (is_blank) {
        editor_close(editor);
        return NULL;
    }

    if (!repeats_last_line(editor))
        APPEND(editor->history, editor->history_count, copy_text(editor->text));
    editor_close(editor);
    return editor->history[editor->history_count - 1];
}

/* A long line scrolls to the left, just far enough to keep the cursor in view. */
static size_t first_byte_shown(const LineEditor *editor, unsigned width) {
    size_t first = 0;
    while (first < editor->cursor) {
        size_t size = editor->cursor - first;
        if (text_that_fits(editor->text + first, size, width) == size)
            break;
        first = character_after(editor->text, first);
    }
    return first;
}

unsigned editor_draw(const LineEditor *editor, unsigned row, char sign) {
    paint_fill(row, 0, terminal_columns(), INK_PLAIN, ' ');
    paint(row, COLON_COLUMN, INK_STRONG, "%c", sign);

    unsigned width = room_after(terminal_columns(), TEXT_COLUMN + 1);
    size_t first = first_byte_shown(editor, width);
    unsigned cursor_column = paint_text(row, TEXT_COLUMN, width, INK_PLAIN, editor->text + first,
                                        editor->cursor - first);

    paint(row, cursor_column, INK_PLAIN, "%s", editor->text + editor->cursor);
    return cursor_column;
}
