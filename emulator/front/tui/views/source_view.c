/* The source as it was written: the present line alone, or a pane around the chosen one. */
#include "front/tui/panel.h"

#include <ctype.h>

enum { GUTTER = 7, MARGIN_LINES = 2, NARROW_COLUMNS = 60 };

uint32_t address_of_interest(const Debugger *debugger) {
    const Session *session = debugger->session;
    if (!session_has_ended(session) || !session_has_failed(session))
        return session_pc(session);

    Backtrace backtrace = present_backtrace(session);
    return backtrace_user_address(debugger->lookup, &backtrace);
}

/* ---- One line ---- */

static void draw_gutter(const Debugger *debugger, Area area, SourceLine line, bool is_present,
                        Ink ink) {
    paint_fill(area.top, area.left, area.columns, ink, ' ');
    paint(area.top, area.left, ink, "%s%4u", is_present ? "->" : "  ", line.number);

    const Breakpoint *breakpoint = breakpoint_on_line(debugger, line);
    if ((breakpoint && !breakpoint->is_disabled) || has_panel_breakpoint(debugger, line))
        paint(area.top, area.left + 1, ink == INK_QUIET ? INK_ALERT : ink, "*");
    else if (breakpoint)
        paint(area.top, area.left + 1, ink, "o");
}

static void draw_line(const Debugger *debugger, Area area, SourceLine line, bool is_chosen) {
    size_t size;
    const char *text = lookup_source_line(debugger->lookup, line.file, line.number, &size);
    if (!text)
        return;

    bool is_present = is_on_line(debugger->lookup, address_of_interest(debugger), line);
    Ink ink = INK_QUIET;
    if (is_present)
        ink = INK_CURRENT;
    else if (is_chosen)
        ink = INK_CHOSEN;
    draw_gutter(debugger, area, line, is_present, ink);
    if (is_chosen && !is_present)
        paint(area.top, area.left, ink, ">");

    /* Each shorter part is painted over the longer, so that tabs fall in the same columns. */
    unsigned left = area.left + GUTTER, width = room_after(area.columns, GUTTER);
    paint_text(area.top, left, width, ink, text, size);
    if (ink == INK_QUIET) {
        SmalLine parts = smal_line_parse(text, size);
        paint_text(area.top, left, width, INK_PLAIN, text, parts.comment.start);
        paint_text(area.top, left, width, INK_LABEL, text, parts.labels.end);
    }
}

/* Where columns are few, the indentation gives way to the instruction. */
static void draw_unindented(const Debugger *debugger, Area area, SourceLine line) {
    size_t size;
    const char *text = lookup_source_line(debugger->lookup, line.file, line.number, &size);
    if (!text)
        return;

    size_t start = 0;
    while (start < size && isblank((unsigned char)text[start]))
        start++;

    draw_gutter(debugger, area, line, true, INK_CURRENT);
    paint_text(area.top, area.left + GUTTER, room_after(area.columns, GUTTER), INK_CURRENT,
               text + start, size - start);
}

void present_line_draw(const Panel *panel, Area area) {
    const Debugger *debugger = panel->debugger;
    const SmalSpan *span = line_at(debugger->lookup, address_of_interest(debugger));
    if (!span)
        return;

    SourceLine line = {span->file, span->line};
    if (area.columns < NARROW_COLUMNS)
        draw_unindented(debugger, area, line);
    else
        draw_line(debugger, area, line, false);
}

/* ---- The pane ---- */

/* The text stays still while the chosen line is well inside the pane, moves a line at a time when
 * that nears an edge, and is centred on one that is far away. */
static uint32_t first_line_to_show(SourceLine top, SourceLine chosen, unsigned rows) {
    unsigned margin = (unsigned)lesser(MARGIN_LINES, (rows - 1) / 2);
    bool is_near = top.number != 0 && top.file == chosen.file && chosen.number + 1 >= top.number &&
                   chosen.number <= top.number + rows;
    if (!is_near)
        return 1 + room_after(chosen.number, (rows + 1) / 2);

    uint32_t first = (uint32_t)lesser(top.number, room_after(chosen.number, margin));
    first = (uint32_t)greater(first, room_after(chosen.number + margin + 1, rows));
    return (uint32_t)greater(first, 1);
}

void source_draw(Panel *panel, Area area, bool has_focus) {
    const Debugger *debugger = panel->debugger;
    SourceLine chosen = source_chosen_line(panel);
    if (chosen.number == 0) {
        paint_heading(area, "SOURCE", has_focus);
        paint(area.top + 1, area.left + 2, INK_QUIET, "No source is known here.");
        return;
    }

    const char *file = base_name(lookup_table(debugger->lookup)->files[chosen.file]);
    paint_heading(area, phrase_of("SOURCE: %s", file).text, has_focus);
    uint32_t count = source_line_count(debugger->lookup, chosen.file);
    if (count == 0) {
        paint(area.top + 1, area.left + 2, INK_QUIET, "This file has changed, or is gone.");
        return;
    }

    unsigned rows = area.rows - 1;
    uint32_t first = first_line_to_show(panel->source.top, chosen, rows);
    if (panel->source.chosen.number != 0)
        first = (uint32_t)lesser(first, 1 + room_after(count, rows));
    panel->source.top = (SourceLine){chosen.file, first};

    bool shows_choice = has_focus || panel->source.chosen.number != 0;
    for (unsigned i = 0; i < rows; i++) {
        SourceLine line = {chosen.file, first + i};
        draw_line(debugger, (Area){area.top + 1 + i, area.left, 1, area.columns}, line,
                  shows_choice && line.number == chosen.number);
    }
}
