#include "front/tui/overlay.h"

#include "front/tui/key_decoder.h"
#include "front/tui/paint.h"
#include "front/tui/terminal.h"

#include <stdlib.h>
#include <string.h>

enum { FRAME_ROWS = 2 };

/* Gives the size of the first line as wrapped, and returns the start of the next. */
static const char *wrap(const char *text, size_t *size) {
    size_t whole = strcspn(text, "\n");
    size_t fitting = text_that_fits(text, whole, room_after(terminal_columns(), 1));
    *size = fitting;
    if (fitting == whole)
        return text + whole + (text[whole] == '\n');
    while (*size > fitting / 2 && text[*size] != ' ')
        --*size;
    if (text[*size] == ' ')
        return text + *size + 1;
    *size = fitting ? fitting : 1;
    return text + *size;
}

static void lay_out(Overlay *overlay, unsigned rows) {
    size_t size;
    overlay->line_count = 0;
    for (const char *line = overlay->text; *line; line = wrap(line, &size))
        overlay->line_count++;
    unsigned room = room_after(rows, FRAME_ROWS);
    overlay->shown_count = overlay->line_count < room ? overlay->line_count : room;
    if (overlay->first_line > overlay->line_count - overlay->shown_count)
        overlay->first_line = overlay->line_count - overlay->shown_count;
}

void overlay_open(Overlay *overlay, const char *title, const char *text) {
    overlay_close(overlay);
    *overlay = (Overlay){.title = copy_text(title), .text = copy_text(text)};
    lay_out(overlay, terminal_rows());
}

void overlay_close(Overlay *overlay) {
    free(overlay->title);
    free(overlay->text);
    *overlay = (Overlay){0};
}

bool overlay_scroll(Overlay *overlay, int key) {
    unsigned first = overlay->first_line, last = overlay->line_count - overlay->shown_count;
    if (key == PRESS_UP || key == PRESS_PAGE_UP)
        first = room_after(first, key == PRESS_UP ? 1 : overlay->shown_count);
    else if (key == PRESS_DOWN || key == PRESS_PAGE_DOWN || key == ' ')
        first += key == PRESS_DOWN ? 1 : overlay->shown_count;
    else if (key == PRESS_HOME || key == PRESS_END)
        first = key == PRESS_HOME ? 0 : last;
    else
        return false;
    overlay->first_line = first < last ? first : last;
    return true;
}

static void draw_foot(const Overlay *overlay, unsigned row) {
    paint_fill(row, 0, terminal_columns(), INK_HEADING, '-');
    paint(row, 0, INK_HEADING, "\\");
    paint(row, terminal_columns() - 1, INK_HEADING, "/");
    if (overlay->shown_count < overlay->line_count)
        paint(row, 5, INK_HEADING, " lines %u-%u of %u; %s ", overlay->first_line + 1,
              overlay->first_line + overlay->shown_count, overlay->line_count,
              overlay->is_under_prompt ? "Page Down scrolls"
                                       : "arrows and space scroll, Enter closes");
    else if (!overlay->is_under_prompt)
        paint(row, 5, INK_HEADING, " Enter closes ");
}

void overlay_draw(Overlay *overlay, unsigned top, unsigned highest) {
    unsigned width = terminal_columns();
    lay_out(overlay, room_after(terminal_rows(), highest));
    unsigned lowest = room_after(terminal_rows(), overlay->shown_count + FRAME_ROWS);
    unsigned row = top < lowest ? top : lowest;
    row = row > highest ? row : highest;
    paint_heading((Area){row++, 0, 1, width}, overlay->title);
    const char *line = overlay->text;
    for (unsigned i = 0; i < overlay->first_line + overlay->shown_count; i++) {
        size_t size;
        const char *next = wrap(line, &size);
        if (i >= overlay->first_line) {
            paint_fill(row, 0, width, INK_PLAIN, ' ');
            paint_text(row++, 1, width, INK_PLAIN, line, size);
        }
        line = next;
    }
    draw_foot(overlay, row);
}
