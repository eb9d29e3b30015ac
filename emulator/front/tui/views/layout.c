/* Decides where the source, the stack and the calls go.  The registers, the memory window and the
 * top of the display never move, though they may be covered.
 *
 * While the display has the focus, it keeps all its room, and the others take what is left.  Once
 * the user has asked for the source or the stack, they take as much of its room as they need. */
#include "front/tui/panel.h"

#include "front/tui/terminal.h"

enum {
    ORIGINAL_ROWS = 24,
    MIN_SIDE_COLUMNS = 36,
    MIN_SOURCE_ROWS = 6,
    CALLS_ROW = 11,
    CALLS_ROWS = 10,
    ROWS_FOR_THREE_PANES = 44, /* of the terminal */
    ROWS_FOR_TWO_PANES = 18,   /* of the room that they share */
    COLUMNS_FOR_TWO_PANES = 118,
    STACK_COLUMNS = 62
};

static bool is_larger_than_original(void) {
    return terminal_columns() >= PANEL_COLUMNS && terminal_rows() >= ORIGINAL_ROWS &&
           terminal_columns() + terminal_rows() > PANEL_COLUMNS + ORIGINAL_ROWS;
}

/* Takes rows off the bottom of an area. */
static Area take_rows(Area *area, unsigned rows) {
    area->rows -= rows;
    return (Area){area->top + area->rows, area->left, rows, area->columns};
}

/* To the right of both the panel and the display. */
static void place_beside(Layout *layout, Area room, Focus focus) {
    bool has_room_for_all = terminal_rows() >= ROWS_FOR_THREE_PANES;
    if (has_room_for_all || focus == FOCUS_DISPLAY)
        layout->calls = take_rows(&room, CALLS_ROWS);
    if (has_room_for_all || focus != FOCUS_DISPLAY)
        layout->stack = take_rows(&room, room.rows / 2);

    layout->source = room;
    layout->memory_edge = PANEL_COLUMNS;
}

static Area room_below(Area display) {
    unsigned top = display.top + display.rows;
    return (Area){top, 1, room_after(terminal_rows(), top + 1), room_after(terminal_columns(), 2)};
}

/* The source takes the best room that the display leaves. */
static void place_around_display(Layout *layout, Area side) {
    Area below = room_below(layout->display);
    bool has_side = side.columns >= MIN_SIDE_COLUMNS;

    if (has_side && below.rows > CALLS_ROW) {
        layout->source = below;
        layout->calls = side;
    } else if (has_side) {
        layout->source = (Area){0, side.left, CALLS_ROW, side.columns};
    } else if (below.rows >= MIN_SOURCE_ROWS) {
        layout->source = below;
    }
}

/* The display keeps a third of its rows, if that leaves enough for two panes.  On a very short
 * terminal, they take the place of the registers instead. */
static void place_over_display(Layout *layout, Area side, Focus focus) {
    unsigned rows = room_after(terminal_rows(), PANEL_ROWS + 1);
    unsigned kept = (unsigned)lesser(rows / 3, room_after(rows, ROWS_FOR_TWO_PANES));
    layout->display.rows = (unsigned)lesser(layout->display.rows, kept);
    if (side.columns >= MIN_SIDE_COLUMNS)
        layout->calls = side;

    Area room = room_below(layout->display);
    if (room.rows < MIN_SOURCE_ROWS) {
        room = (Area){2, room.left, CALLS_ROWS, room.columns};
        layout->calls = (Area){0};
        layout->covers_registers = true;
    }

    if (terminal_columns() >= COLUMNS_FOR_TWO_PANES) {
        layout->source = layout->stack = room;
        layout->stack.columns = (unsigned)lesser(STACK_COLUMNS, room.columns / 2);
        layout->source.columns -= layout->stack.columns + 1;
        layout->stack.left += layout->source.columns + 1;
    } else if (room.rows >= ROWS_FOR_TWO_PANES) {
        layout->stack = take_rows(&room, room.rows / 2);
        layout->source = room;
    } else if (focus == FOCUS_SOURCE) {
        layout->source = room;
    } else {
        layout->stack = room;
    }
}

/* A program that is running needs its display, unless it is slow enough to be watched. */
static Focus focus_shown(const Panel *panel) {
    if (panel->is_full_screen)
        return FOCUS_DISPLAY;
    if (panel->is_running && (!panel_is_slow(panel) || panel->key_wait.is_waiting))
        return FOCUS_DISPLAY;
    return panel->focus;
}

Layout choose_layout(const Panel *panel) {
    unsigned rows = terminal_rows(), columns = terminal_columns();
    Layout layout = {
        .focus = focus_shown(panel), .display = display_area(panel), .memory_edge = columns};
    if (panel->is_full_screen || terminal_is_tiny())
        return layout;

    unsigned left = (unsigned)greater(SIDE_COLUMN, layout.display.columns + 1);
    Area beside = {2, left, rows - 3, room_after(columns, left + 1)};
    if (beside.columns >= MIN_SIDE_COLUMNS && rows >= ORIGINAL_ROWS) {
        place_beside(&layout, beside, layout.focus);
        return layout;
    }

    Area side = {2, SIDE_COLUMN, CALLS_ROWS, room_after(columns, SIDE_COLUMN + 1)};
    if (side.columns >= MIN_SIDE_COLUMNS)
        layout.memory_edge = PANEL_COLUMNS;
    if (is_larger_than_original())
        layout.calls = (Area){CALLS_ROW, 3, 1, columns - 3};

    if (layout.focus == FOCUS_DISPLAY)
        place_around_display(&layout, side);
    else
        place_over_display(&layout, side, layout.focus);
    return layout;
}

bool terminal_is_tiny(void) {
    return terminal_rows() <= PANEL_ROWS || terminal_columns() < MIN_PANEL_COLUMNS;
}
