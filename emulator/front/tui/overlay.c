/* The text is kept as it was given, and wrapped afresh for each drawing, since the terminal may
 * have changed its size.  A "line" here is one row of the wrapped text. */
#include "front/tui/overlay.h"

#include "front/tui/key_decoder.h"
#include "front/tui/paint.h"
#include "front/tui/terminal.h"

#include <stdlib.h>
#include <string.h>

enum { FRAME_ROWS = 2, LEFT_MARGIN = 1, HINT_COLUMN = 5 };

typedef struct {
    size_t size;      /* in bytes */
    const char *rest; /* where the next line starts */
} WrappedLine;

static WrappedLine wrap_first_line(const char *text) {
    size_t whole = strcspn(text, "\n");
    size_t fitting = text_that_fits(text, whole, room_after(terminal_columns(), LEFT_MARGIN));
    if (fitting == whole && text[whole] == '\n')
        return (WrappedLine){whole, text + whole + 1};
    if (fitting == whole)
        return (WrappedLine){whole, text + whole};

    /* Break at a blank, if that leaves the line at least half full. */
    size_t size = fitting;
    while (size > fitting / 2 && text[size] != ' ')
        size--;
    if (text[size] == ' ')
        return (WrappedLine){size, text + size + 1};

    /* Every line takes something, or a very narrow terminal would need endless lines. */
    if (fitting == 0)
        fitting = 1;
    return (WrappedLine){fitting, text + fitting};
}

/* The first line that is shown when the text is scrolled to its end. */
static unsigned scroll_limit(const Overlay *overlay) {
    return overlay->line_count - overlay->shown_count;
}

static void scroll_to(Overlay *overlay, unsigned line) {
    overlay->first_line = line;
    if (line > scroll_limit(overlay))
        overlay->first_line = scroll_limit(overlay);
}

static void lay_out(Overlay *overlay, unsigned rows) {
    overlay->line_count = 0;
    for (const char *text = overlay->text; *text; text = wrap_first_line(text).rest)
        overlay->line_count++;

    overlay->shown_count = room_after(rows, FRAME_ROWS);
    if (overlay->shown_count > overlay->line_count)
        overlay->shown_count = overlay->line_count;

    scroll_to(overlay, overlay->first_line);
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
    unsigned first = overlay->first_line;
    unsigned page = overlay->shown_count;

    if (key == PRESS_UP)
        scroll_to(overlay, room_after(first, 1));
    else if (key == PRESS_DOWN)
        scroll_to(overlay, first + 1);
    else if (key == PRESS_PAGE_UP)
        scroll_to(overlay, room_after(first, page));
    else if (key == PRESS_PAGE_DOWN || key == ' ')
        scroll_to(overlay, first + page);
    else if (key == PRESS_HOME)
        scroll_to(overlay, 0);
    else if (key == PRESS_END)
        scroll_to(overlay, scroll_limit(overlay));
    else
        return false;
    return true;
}

static void draw_lines(const Overlay *overlay, unsigned top) {
    const char *text = overlay->text;
    for (unsigned i = 0; i < overlay->first_line; i++)
        text = wrap_first_line(text).rest;

    for (unsigned row = top; row < top + overlay->shown_count; row++) {
        WrappedLine line = wrap_first_line(text);
        paint_fill(row, 0, terminal_columns(), INK_PLAIN, ' ');
        paint_text(row, LEFT_MARGIN, terminal_columns(), INK_PLAIN, text, line.size);
        text = line.rest;
    }
}

static void draw_foot(const Overlay *overlay, unsigned row) {
    paint_fill(row, 0, terminal_columns(), INK_HEADING, '-');
    paint(row, 0, INK_HEADING, "\\");
    paint(row, terminal_columns() - 1, INK_HEADING, "/");

    if (overlay->shown_count == overlay->line_count) {
        if (!overlay->is_under_prompt)
            paint(row, HINT_COLUMN, INK_HEADING, " Enter closes ");
        return;
    }

    const char *hint = "arrows and space scroll, Enter closes";
    if (overlay->is_under_prompt)
        hint = "Page Down scrolls";
    paint(row, HINT_COLUMN, INK_HEADING, " lines %u-%u of %u; %s ", overlay->first_line + 1,
          overlay->first_line + overlay->shown_count, overlay->line_count, hint);
}

void overlay_draw(Overlay *overlay, unsigned top, unsigned highest) {
    lay_out(overlay, room_after(terminal_rows(), highest));

    unsigned lowest = room_after(terminal_rows(), overlay->shown_count + FRAME_ROWS);
    if (top > lowest)
        top = lowest;
    if (top < highest)
        top = highest;

    paint_heading((Area){.top = top, .rows = 1, .columns = terminal_columns()}, overlay->title,
                  false);
    draw_lines(overlay, top + 1);
    draw_foot(overlay, top + 1 + overlay->shown_count);
}
