/* One line of text being typed, with Emacs's usual keys and a history.
 *
 *     LineEditor editor = {0};            closed, and with no history
 *     editor_open(&editor);
 *     editor_insert(&editor, "step");     for what is typed; editor_press for other keys
 *     const char *line = editor_accept(&editor);
 *     editor_free(&editor);
 */
#ifndef FRONT_TUI_LINE_EDITOR_H
#define FRONT_TUI_LINE_EDITOR_H

#include <stddef.h>

typedef struct {
    char *text;    /* null when closed */
    size_t cursor; /* an offset in bytes */
    char **history;
    size_t history_count;
    size_t recalled; /* which line of the history is shown; `history_count` for the new line */
    char *draft;     /* the new line, while an old one is shown */
} LineEditor;

void editor_open(LineEditor *editor);
void editor_close(LineEditor *editor);
void editor_free(LineEditor *editor);

void editor_insert(LineEditor *editor, const char *text);

/* Moves, deletes or recalls; other keys are ignored. */
void editor_press(LineEditor *editor, int key);

/* Closes the editor and returns its line, which lasts until editor_free; NULL if it is blank. */
const char *editor_accept(LineEditor *editor);

/* Draws the line after a sign of one character, and returns the cursor's column. */
unsigned editor_draw(const LineEditor *editor, unsigned row, char sign);

#endif
