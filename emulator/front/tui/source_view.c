/* The source around the present line, and the calls that led there. */
#include "front/tui/panel.h"

#include "debugger/backtrace.h"
#include "debugger/motion.h"
#include "posix/files.h"

#include <string.h>

enum { GUTTER = 7, NAME_COLUMNS = 18 };

uint32_t address_of_interest(const Debugger *debugger) {
    if (!session_has_ended(debugger->session) ||
        debugger->session->progress.failure.kind == FAILURE_NONE)
        return present_pc(debugger);
    Backtrace backtrace = present_backtrace(debugger);
    return backtrace_address(&backtrace, backtrace_user_level(debugger, &backtrace));
}

static bool is_on_line(const Debugger *debugger, uint32_t address, uint32_t file, uint32_t line) {
    const SmalSpan *span = line_at(debugger, address);
    return span && span->file == file && span->line == line;
}

static bool has_breakpoint(const Debugger *debugger, uint32_t file, uint32_t line) {
    const Breakpoints *breakpoints = &debugger->breakpoints;
    for (size_t i = 0; i < breakpoints->count; i++)
        for (size_t j = 0; j < breakpoints->items[i].address_count; j++)
            if (is_on_line(debugger, breakpoints->items[i].addresses[j], file, line))
                return true;
    return is_on_line(debugger, breakpoints->panel_address, file, line);
}

static size_t code_length(const char *text, size_t size) {
    char quote = 0;
    for (size_t at = 0; at < size; at++) {
        if (!quote && text[at] == ';')
            return at;
        if (text[at] == quote)
            quote = 0;
        else if (!quote && (text[at] == '"' || text[at] == '\''))
            quote = text[at];
    }
    return size;
}

static size_t label_length(const char *text, size_t size) {
    size_t at = 0;
    while (at < size && !strchr(" \t\"':", text[at]))
        at++;
    return at < size && text[at] == ':' ? at + 1 : 0;
}

static void draw_line(const Debugger *debugger, Area area, const SmalSpan *present, uint32_t line) {
    size_t size;
    const char *text = lookup_source_line(debugger->lookup, present->file, line, &size);
    if (!text)
        return;
    unsigned row = area.top, left = area.left + GUTTER, width = room_after(area.columns, GUTTER);
    bool is_present = line == present->line;
    Ink ink = is_present ? INK_CURRENT : INK_QUIET;
    paint_fill(row, area.left, area.columns, ink, ' ');
    paint(row, area.left, ink, "%s%4u", is_present ? "->" : "  ", line);
    if (has_breakpoint(debugger, present->file, line))
        paint(row, area.left + 1, is_present ? ink : INK_ALERT, "*");
    paint_text(row, left, width, ink, text, size);
    if (is_present)
        return;
    size_t code = code_length(text, size);
    paint_text(row, left, width, INK_PLAIN, text, code);
    paint_text(row, left, width, INK_LABEL, text, label_length(text, code));
}

void source_draw(const Panel *panel, Area area) {
    const Debugger *debugger = panel->debugger;
    const SmalSpan *span = line_at(debugger, address_of_interest(debugger));
    if (area.rows == 1) {
        if (span)
            draw_line(debugger, area, span, span->line);
        return;
    }
    size_t size;
    const char *file = span ? base_name(debugger->program->table.files[span->file]) : "";
    paint_heading(area, phrase_of("SOURCE%s%s", span ? ": " : "", file).text);
    if (!span || !lookup_source_line(debugger->lookup, span->file, span->line, &size)) {
        paint(area.top + 1, area.left + 2, INK_QUIET, "%s",
              span ? "This file cannot be read." : "No source is known here.");
        return;
    }
    uint32_t first = 1 + room_after(span->line, area.rows / 2);
    for (unsigned i = 0; i + 1 < area.rows; i++)
        draw_line(debugger, (Area){area.top + 1 + i, area.left, 1, area.columns}, span, first + i);
}

/* Returns the column after it. */
static unsigned draw_level(const Debugger *debugger, const Backtrace *backtrace, size_t level,
                           Area area, unsigned name_columns) {
    uint32_t address = backtrace_address(backtrace, level);
    if (address == CALLED_BY_USER)
        return paint(area.top, area.left, INK_QUIET, "(the call command)");
    unsigned end =
        paint(area.top, area.left, is_system_address(debugger, address) ? INK_PLAIN : INK_LABEL,
              "%-*s", (int)name_columns, backtrace_routine(debugger, backtrace, level).text);
    Phrase line = name_line(debugger, address);
    return paint(area.top, end, INK_QUIET, " %s", base_name(line.text));
}

static void draw_calls_in_a_row(const Debugger *debugger, const Backtrace *backtrace, Area area) {
    unsigned end = area.left + area.columns;
    area.left = paint(area.top, area.left, INK_HEADING, "CALLS: ");
    for (size_t level = 0; level <= backtrace->frame_count && area.left < end; level++) {
        if (level > 0)
            area.left = paint(area.top, area.left, INK_HEADING, " < ");
        area.left = draw_level(debugger, backtrace, level, area, 0);
    }
    if (area.left >= end)
        paint(area.top, end - 4, INK_HEADING, " ...");
}

void calls_draw(const Panel *panel, Area area) {
    Backtrace backtrace = present_backtrace(panel->debugger);
    if (area.rows == 1) {
        draw_calls_in_a_row(panel->debugger, &backtrace, area);
        return;
    }
    paint_heading(area, "CALLS");
    size_t count = backtrace.frame_count + 1, shown = count < area.rows ? count : area.rows - 2;
    for (unsigned level = 0; level < shown; level++) {
        Area line = {area.top + 1 + level, area.left + GUTTER, 1, area.columns - GUTTER};
        paint(line.top, area.left + 2, INK_QUIET, "#%u", level);
        draw_level(panel->debugger, &backtrace, level, line, NAME_COLUMNS);
    }
    if (shown < count)
        paint(area.top + area.rows - 1, area.left + GUTTER, INK_QUIET, "... %zu more",
              count - shown + (size_t)backtrace.forgotten);
}
