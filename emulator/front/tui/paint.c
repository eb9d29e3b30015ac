/* Text is drawn one glyph at a time.  A glyph is a character, with the columns that it takes and
 * what stands in for it if it cannot be shown, so measuring and drawing always agree. */
#include "front/tui/paint.h"

#include "base/terminal_text.h"
#include "front/tui/terminal.h"
#include "posix/posix_host.h"
#include "smal/line.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { TITLE_COLUMN = 5 };

/* ncurses's number for the terminal's own colour of text or background. */
enum { OWN = -1 };

typedef struct {
    short text, background;
} ColourPair;

typedef struct {
    ColourPair of_256_colours, of_8_colours;
    attr_t with_colour, without_colour;
} InkStyle;

/* A colour is a middle tone or brings its own background, so it suits light and dark terminals. */
static const InkStyle ink_styles[] = {
    [INK_PLAIN] = {{OWN, OWN}, {OWN, OWN}, A_NORMAL, A_NORMAL},
    [INK_STRONG] = {{OWN, OWN}, {OWN, OWN}, A_BOLD, A_BOLD},
    [INK_HEADING] = {{32, OWN}, {COLOR_CYAN, OWN}, A_NORMAL, A_NORMAL},
    [INK_QUIET] = {{244, OWN}, {OWN, OWN}, A_NORMAL, A_NORMAL},
    [INK_LABEL] = {{133, OWN}, {COLOR_MAGENTA, OWN}, A_BOLD, A_BOLD},
    [INK_ALERT] = {{196, OWN}, {COLOR_RED, OWN}, A_BOLD, A_BOLD},
    [INK_CHANGED] = {{16, 221}, {COLOR_BLACK, COLOR_YELLOW}, A_NORMAL, A_BOLD | A_UNDERLINE},
    [INK_CURRENT] = {{231, 25}, {COLOR_BLACK, COLOR_CYAN}, A_NORMAL, A_REVERSE},
    [INK_CHOSEN] = {{231, 240}, {COLOR_BLACK, COLOR_WHITE}, A_NORMAL, A_BOLD},
    [INK_BAR] = {{OWN, OWN}, {OWN, OWN}, A_REVERSE, A_REVERSE},
};

static attr_t ink_attributes[COUNT_OF(ink_styles)];

/* Returns false if there are to be none. */
static bool start_colours(void) {
    if (!output_on(stdout).has_colour || !has_colors())
        return false;
    if (start_color() != OK)
        return false;
    return use_default_colors() == OK;
}

/* An ink's number is also that of its colour pair in ncurses. */
static attr_t make_coloured_ink(short ink) {
    const InkStyle *style = &ink_styles[ink];
    ColourPair colours = style->of_8_colours;

    /* With more than 256, as on xterm-direct, a number above 7 is red, green and blue. */
    if (COLORS == 256)
        colours = style->of_256_colours;

    if (colours.text == OWN)
        return style->with_colour;
    if (init_pair(ink, colours.text, colours.background) != OK)
        return style->with_colour;
    return style->with_colour | (attr_t)COLOR_PAIR(ink);
}

void paint_choose_inks(void) {
    bool has_colour = start_colours();

    for (size_t ink = 0; ink < COUNT_OF(ink_styles); ink++) {
        if (has_colour)
            ink_attributes[ink] = make_coloured_ink((short)ink);
        else
            ink_attributes[ink] = ink_styles[ink].without_colour;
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
    size_t size;    /* in bytes */
    unsigned width; /* in columns */
    char filler;    /* is drawn across the width; 0 if the bytes themselves are to be drawn */
} Glyph;

/* Not positive for a character that the locale lacks, or that takes no column of its own. */
static int character_width(const char *bytes, size_t length) {
    wchar_t character;
    mbstate_t state = {0};
    if (mbrtowc(&character, bytes, length, &state) != length)
        return -1;
    return wcwidth(character);
}

/* `column` counts from the start of the text, as tab stops do. */
static Glyph glyph_at(const char *text, size_t size, unsigned column) {
    if (*text == '\t')
        return (Glyph){.size = 1, .width = SMAL_TAB_WIDTH - column % SMAL_TAB_WIDTH, .filler = ' '};
    if (*text >= ' ' && *text <= '~')
        return (Glyph){.size = 1, .width = 1, .filler = *text};

    size_t length = utf8_length(text, size);
    if (length <= 1)
        return (Glyph){.size = 1, .width = 1, .filler = '?'};

    int width = character_width(text, length);
    if (width <= 0)
        return (Glyph){.size = length, .width = 1, .filler = '?'};
    return (Glyph){.size = length, .width = (unsigned)width};
}

size_t text_that_fits(const char *text, size_t size, unsigned width) {
    size_t at = 0;
    unsigned used = 0;

    while (at < size) {
        Glyph glyph = glyph_at(text + at, size - at, used);
        if (used + glyph.width > width)
            break;

        at += glyph.size;
        used += glyph.width;
    }
    return at;
}

void paint_fill(unsigned row, unsigned column, unsigned width, Ink ink, char character) {
    attrset((int)ink_attributes[ink]);
    for (unsigned i = 0; i < width && column + i < terminal_columns(); i++)
        mvaddch((int)row, (int)(column + i), (unsigned char)character);
}

unsigned paint_text(unsigned row, unsigned column, unsigned width, Ink ink, const char *text,
                    size_t size) {
    unsigned room = room_after(terminal_columns(), column);
    if (width > room)
        width = room;
    size = text_that_fits(text, size, width);

    attrset((int)ink_attributes[ink]);
    size_t at = 0;
    unsigned used = 0;
    while (at < size) {
        Glyph glyph = glyph_at(text + at, size - at, used);
        if (glyph.filler)
            paint_fill(row, column + used, glyph.width, ink, glyph.filler);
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

void paint_heading(Area area, const char *title, bool has_focus) {
    paint_fill(area.top, area.left, area.columns, INK_HEADING, '-');
    paint_fill(area.top, area.left, 1, INK_HEADING, '/');
    paint_fill(area.top, area.left + area.columns - 1, 1, INK_HEADING, '\\');

    /* A dash and the corner always follow the title. */
    unsigned room = room_after(area.columns, TITLE_COLUMN + 2);
    Ink ink = has_focus ? INK_BAR : INK_HEADING;
    paint_text(area.top, area.left + TITLE_COLUMN, room, ink, title, strlen(title));
}
