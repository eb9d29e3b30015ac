/* The source around the present line, and the calls that led there. */
#include "front/tui/panel.h"

enum { GUTTER = 7, NAME_COLUMNS = 18 };

uint32_t address_of_interest(const Debugger *debugger) {
    const Session *session = debugger->session;
    if (!session_has_ended(session) || !session_has_failed(session))
        return session_pc(session);

    Backtrace backtrace = present_backtrace(session);
    return backtrace_user_address(debugger->lookup, &backtrace);
}

/* ---- The source ---- */

static bool is_on_line(const Lookup *lookup, uint32_t address, uint32_t file, uint32_t line) {
    const SmalSpan *span = line_at(lookup, address);
    return span && span->file == file && span->line == line;
}

static bool has_breakpoint(const Debugger *debugger, uint32_t file, uint32_t line) {
    const Breakpoints *breakpoints = &debugger->breakpoints;
    for (size_t i = 0; i < breakpoints->count; i++) {
        const Addresses *addresses = &breakpoints->items[i].addresses;
        for (size_t j = 0; j < addresses->count; j++) {
            if (is_on_line(debugger->lookup, addresses->items[j], file, line))
                return true;
        }
    }
    return is_on_line(debugger->lookup, breakpoints->panel_address, file, line);
}

static void draw_line(const Debugger *debugger, Area area, const SmalSpan *present, uint32_t line) {
    size_t size;
    const char *text = lookup_source_line(debugger->lookup, present->file, line, &size);
    if (!text)
        return;

    unsigned row = area.top;
    bool is_present = line == present->line;
    Ink ink = is_present ? INK_CURRENT : INK_QUIET;
    paint_fill(row, area.left, area.columns, ink, ' ');
    paint(row, area.left, ink, "%s%4u", is_present ? "->" : "  ", line);
    if (has_breakpoint(debugger, present->file, line))
        paint(row, area.left + 1, is_present ? ink : INK_ALERT, "*");

    /* Each shorter part is painted over the longer, so that tabs fall in the same columns. */
    unsigned left = area.left + GUTTER, width = room_after(area.columns, GUTTER);
    paint_text(row, left, width, ink, text, size);
    if (!is_present) {
        SmalLine parts = smal_line_parse(text, size);
        paint_text(row, left, width, INK_PLAIN, text, parts.comment.start);
        paint_text(row, left, width, INK_LABEL, text, parts.labels.end);
    }
}

void source_draw(const Panel *panel, Area area) {
    const Debugger *debugger = panel->debugger;
    const SmalSpan *span = line_at(debugger->lookup, address_of_interest(debugger));
    if (area.rows == 1) {
        if (span)
            draw_line(debugger, area, span, span->line);
        return;
    }

    if (!span) {
        paint_heading(area, "SOURCE");
        paint(area.top + 1, area.left + 2, INK_QUIET, "No source is known here.");
        return;
    }

    size_t size;
    const char *file = base_name(file_of_span(debugger->lookup, span));
    paint_heading(area, phrase_of("SOURCE: %s", file).text);
    if (!text_of_span(debugger->lookup, span, &size)) {
        paint(area.top + 1, area.left + 2, INK_QUIET, "This file cannot be read.");
        return;
    }

    uint32_t first = 1 + room_after(span->line, area.rows / 2);
    for (unsigned i = 0; i + 1 < area.rows; i++)
        draw_line(debugger, (Area){area.top + 1 + i, area.left, 1, area.columns}, span, first + i);
}

/* ---- The calls ---- */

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

    paint_heading(area, "CALLS");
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
