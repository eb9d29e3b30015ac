/* The calls that led to the present line, as a list or in one row. */
#include "front/tui/panel.h"

enum { GUTTER = 7, NAME_COLUMNS = 18 };

/* Returns the column after it. */
static unsigned draw_level(const Lookup *lookup, const Backtrace *backtrace, size_t level,
                           Area area, unsigned name_columns) {
    uint32_t address = backtrace_address(backtrace, level);
    if (address == CALLED_BY_USER)
        return paint(area.top, area.left, INK_QUIET, "(the call command)");

    Ink ink = is_system_address(lookup, address) ? INK_PLAIN : INK_LABEL;
    Phrase routine = backtrace_routine(lookup, backtrace, level);
    Phrase line = name_line(lookup, address);
    unsigned end = paint(area.top, area.left, ink, "%-*s", (int)name_columns, routine.text);
    return paint(area.top, end, INK_QUIET, " %s", base_name(line.text));
}

static void draw_calls_in_a_row(const Lookup *lookup, const Backtrace *backtrace, Area area) {
    unsigned end = area.left + area.columns;
    area.left = paint(area.top, area.left, INK_HEADING, "CALLS: ");

    for (size_t level = 0; level <= backtrace->frame_count && area.left < end; level++) {
        if (level > 0)
            area.left = paint(area.top, area.left, INK_HEADING, " < ");
        area.left = draw_level(lookup, backtrace, level, area, 0);
    }

    if (area.left >= end)
        paint(area.top, end - 4, INK_HEADING, " ...");
}

void calls_draw(const Panel *panel, Area area) {
    const Lookup *lookup = panel->debugger->lookup;
    Backtrace backtrace = present_backtrace(panel->debugger->session);
    if (area.rows == 1) {
        draw_calls_in_a_row(lookup, &backtrace, area);
        return;
    }

    paint_heading(area, "CALLS", false);
    size_t count = backtrace.frame_count + 1;
    size_t shown = count < area.rows ? count : area.rows - 2;
    for (unsigned level = 0; level < shown; level++) {
        Area line = {area.top + 1 + level, area.left + GUTTER, 1, area.columns - GUTTER};
        paint(line.top, area.left + 2, INK_QUIET, "#%u", level);
        draw_level(lookup, &backtrace, level, line, NAME_COLUMNS);
    }

    if (shown < count)
        paint(area.top + area.rows - 1, area.left + GUTTER, INK_QUIET, "... %zu more",
              count - shown + (size_t)backtrace.forgotten);
}
