#include "front/tui/paint.h"

#include "base/terminal_text.h"
#include "front/tui/terminal.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { TAB_WIDTH = 8, DEFAULT = -1 };

typedef struct {
    short text, background;
} Colours;

/* A colour is a middle tone or brings its own background, so it suits light and dark terminals. */
static const struct {
    Colours of_256, of_8;
    attr_t with_colour, without_colour;
} recipes[] = {
    [INK_PLAIN] = {{DEFAULT, DEFAULT}, {DEFAULT, DEFAULT}, A_NORMAL, A_NORMAL},
    [INK_STRONG] = {{DEFAULT, DEFAULT}, {DEFAULT, DEFAULT}, A_BOLD, A_BOLD},
    [INK_HEADING] = {{32, DEFAULT}, {COLOR_CYAN, DEFAULT}, A_NORMAL, A_NORMAL},
    [INK_QUIET] = {{244, DEFAULT}, {DEFAULT, DEFAULT}, A_NORMAL, A_NORMAL},
    [INK_LABEL] = {{133, DEFAULT}, {COLOR_MAGENTA, DEFAULT}, A_BOLD, A_BOLD},
    [INK_ALERT] = {{196, DEFAULT}, {COLOR_RED, DEFAULT}, A_BOLD, A_BOLD},
    [INK_CHANGED] = {{16, 221}, {COLOR_BLACK, COLOR_YELLOW}, A_NORMAL, A_BOLD | A_UNDERLINE},
    [INK_CURRENT] = {{231, 25}, {COLOR_BLACK, COLOR_CYAN}, A_NORMAL, A_REVERSE},
    [INK_BAR] = {{DEFAULT, DEFAULT}, {DEFAULT, DEFAULT}, A_REVERSE, A_REVERSE},
};

static attr_t inks[COUNT_OF(recipes)];

void paint_choose_inks(void) {
    bool has_colour =
        wants_colour(stdout) && has_colors() && start_color() == OK && use_default_colors() == OK;
    for (size_t ink = 0; ink < COUNT_OF(recipes); ink++) {
        Colours colours = COLORS >= 256 ? recipes[ink].of_256 : recipes[ink].of_8;
        inks[ink] = has_colour ? recipes[ink].with_colour : recipes[ink].without_colour;
        if (has_colour && colours.text != DEFAULT &&
            init_pair((short)ink, colours.text, colours.background) == OK)
            inks[ink] |= (attr_t)COLOR_PAIR((int)ink);
    }
}

void paint_begin(void) {
    erase();
}

void paint_end(void) {
    curs_set(0);
    refresh();
}

void paint_end_with_cursor(unsigned row, unsigned column) {
    move((int)row, (int)column);
    refresh();
    curs_set(1);
}

typedef struct {
    size_t size;
    unsigned width;
    char substitute; /* drawn across its width instead, unless 0 */
} Glyph;

static Glyph glyph_at(const char *text, size_t size, unsigned column) {
    if (*text == '\t')
        return (Glyph){1, TAB_WIDTH - column % TAB_WIDTH, ' '};
    size_t length = utf8_length(text, size);
    if (length <= 1)
        return (Glyph){1, 1, length == 1 && *text >= ' ' && *text != 0x7F ? *text : '?'};
    wchar_t character;
    mbstate_t state = {0};
    int width = mbrtowc(&character, text, length, &state) == length ? wcwidth(character) : -1;
    return width > 0 ? (Glyph){length, (unsigned)width, 0} : (Glyph){length, 1, '?'};
}

size_t text_that_fits(const char *text, size_t size, unsigned width) {
    size_t at = 0;
    for (unsigned used = 0; at < size;) {
        Glyph glyph = glyph_at(text + at, size - at, used);
        used += glyph.width;
        if (used > width)
            break;
        at += glyph.size;
    }
    return at;
}

void paint_fill(unsigned row, unsigned column, unsigned width, Ink ink, char character) {
    attrset((int)inks[ink]);
    for (unsigned i = 0; i < width && column + i < terminal_columns(); i++)
        mvaddch((int)row, (int)(column + i), (unsigned char)character);
}

unsigned paint_text(unsigned row, unsigned column, unsigned width, Ink ink, const char *text,
                    size_t size) {
    unsigned room = room_after(terminal_columns(), column), used = 0;
    size = text_that_fits(text, size, width < room ? width : room);
    attrset((int)inks[ink]);
    for (size_t at = 0; at < size;) {
        Glyph glyph = glyph_at(text + at, size - at, used);
        if (glyph.substitute)
            paint_fill(row, column + used, glyph.width, ink, glyph.substitute);
        else
            mvaddnstr((int)row, (int)(column + used), text + at, (int)glyph.size);
        at += glyph.size;
        used += glyph.width;
    }
    return column + used;
}

unsigned paint(unsigned row, unsigned column, Ink ink, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = format_text_list(format, arguments);
    va_end(arguments);
    unsigned end = paint_text(row, column, terminal_columns(), ink, text, strlen(text));
    free(text);
    return end;
}

void paint_heading(Area area, const char *title) {
    paint_fill(area.top, area.left, area.columns, INK_HEADING, '-');
    paint_fill(area.top, area.left, 1, INK_HEADING, '/');
    paint_fill(area.top, area.left + area.columns - 1, 1, INK_HEADING, '\\');
    paint_text(area.top, area.left + 5, room_after(area.columns, 7), INK_HEADING, title,
               strlen(title));
}
