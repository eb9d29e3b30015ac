/* Drawing on the open terminal.  Any text is safe here: tabs are expanded, what cannot be printed
 * becomes `?`, and what would pass an edge is left out.
 *
 *     paint_begin();
 *     unsigned end = paint(row, column, INK_PLAIN, "R3: %08X", value);
 *     paint_end();
 */
#ifndef FRONT_TUI_PAINT_H
#define FRONT_TUI_PAINT_H

#include "base/allocation.h"

typedef enum {
    INK_PLAIN,
    INK_STRONG,
    INK_HEADING,
    INK_QUIET,
    INK_LABEL,
    INK_ALERT,
    INK_CHANGED,
    INK_CURRENT,
    INK_CHOSEN,
    INK_BAR
} Ink;

typedef struct {
    unsigned top, left, rows, columns;
} Area;

/* Once, after the terminal is opened. */
void paint_choose_inks(void);

void paint_begin(void);
void paint_end(void);
void paint_end_with_cursor(unsigned row, unsigned column);

/* Each returns the column after the text. */
unsigned paint(unsigned row, unsigned column, Ink ink, const char *format, ...) PRINTF_LIKE(4);
unsigned paint_text(unsigned row, unsigned column, unsigned width, Ink ink, const char *text,
                    size_t size);

void paint_fill(unsigned row, unsigned column, unsigned width, Ink ink, char character);

/* Draws /--TITLE------\ along the top of an area.  The title of the one that has the focus, and so
 * takes the arrow keys, stands out. */
void paint_heading(Area area, const char *title, bool has_focus);

/* How many bytes of a text fit in that many columns. */
size_t text_that_fits(const char *text, size_t size, unsigned width);

/* How many rows or columns are left, which is 0 if too many are used. */
static inline unsigned room_after(unsigned available, unsigned used) {
    if (used > available)
        return 0;
    return available - used;
}

#endif
