#include "front/tui/line_editor.h"

#include "front/tui/key_decoder.h"
#include "front/tui/paint.h"
#include "front/tui/terminal.h"

#include <stdlib.h>
#include <string.h>

void editor_open(LineEditor *editor) {
    editor->text = copy_text("");
    editor->cursor = 0;
    editor->recalled = editor->history_count;
}

void editor_close(LineEditor *editor) {
    free(editor->text);
    free(editor->draft);
    editor->text = editor->draft = NULL;
}

void editor_free(LineEditor *editor) {
    editor_close(editor);
    while (editor->history_count > 0)
        free(editor->history[--editor->history_count]);
    free(editor->history);
}

static void replace(LineEditor *editor, size_t start, size_t end, const char *text) {
    char *old = editor->text;
    editor->text = format_text("%.*s%s%s", (int)start, old, text, old + end);
    editor->cursor = start + strlen(text);
    free(old);
}

void editor_insert(LineEditor *editor, const char *text) {
    replace(editor, editor->cursor, editor->cursor, text);
}

static size_t character_before(const char *text, size_t at) {
    while (at > 0 && (text[--at] & 0xC0) == 0x80)
        continue;
    return at;
}

static size_t character_after(const char *text, size_t at) {
    while (text[at] && (text[++at] & 0xC0) == 0x80)
        continue;
    return at;
}

static size_t word_before(const char *text, size_t at) {
    while (at > 0 && text[at - 1] == ' ')
        at--;
    while (at > 0 && text[at - 1] != ' ')
        at--;
    return at;
}

static void recall(LineEditor *editor, size_t index) {
    if (index > editor->history_count)
        return;
    if (editor->recalled == editor->history_count) {
        free(editor->draft);
        editor->draft = copy_text(editor->text);
    }
    editor->recalled = index;
    replace(editor, 0, strlen(editor->text),
            index < editor->history_count ? editor->history[index] : editor->draft);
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
        recall(editor, editor->recalled - 1);
    else if (key == PRESS_DOWN || key == CONTROL('N'))
        recall(editor, editor->recalled + 1);
    else if (key == 0x7F || key == CONTROL('H'))
        replace(editor, character_before(text, cursor), cursor, "");
    else if (key == PRESS_DELETE || key == CONTROL('D'))
        replace(editor, cursor, character_after(text, cursor), "");
    else if (key == CONTROL('W'))
        replace(editor, word_before(text, cursor), cursor, "");
    else if (key == CONTROL('U'))
        replace(editor, 0, cursor, "");
    else if (key == CONTROL('K'))
        replace(editor, cursor, strlen(text), "");
}

const char *editor_accept(LineEditor *editor) {
    size_t count = editor->history_count;
    bool is_blank = !editor->text[strspn(editor->text, " ")];
    if (!is_blank && (count == 0 || strcmp(editor->history[count - 1], editor->text) != 0))
        APPEND(editor->history, editor->history_count, copy_text(editor->text));
    editor_close(editor);
    return is_blank ? NULL : editor->history[editor->history_count - 1];
}

unsigned editor_draw(const LineEditor *editor, unsigned row) {
    const char *text = editor->text, *cursor = text + editor->cursor;
    unsigned width = room_after(terminal_columns(), 3);
    while (text + text_that_fits(text, (size_t)(cursor - text), width) < cursor)
        text += character_after(text, 0);
    paint_fill(row, 0, terminal_columns(), INK_PLAIN, ' ');
    paint(row, 1, INK_STRONG, ":");
    unsigned column = paint_text(row, 2, width, INK_PLAIN, text, (size_t)(cursor - text));
    paint(row, column, INK_PLAIN, "%s", cursor);
    return column;
}
