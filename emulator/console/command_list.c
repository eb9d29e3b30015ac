/* `list`: ten lines of source around a place, or the next ten. */
#include "console/operands.h"

#include "base/numbers.h"
#include "debugger/records/records.h"
#include "report/place_report.h"

#include <stdlib.h>

enum { LISTED_LINES = 10 };

static bool can_go_on(const Console *console) {
    return console->list.line > 0 && console->list.moves == console->debugger->moves;
}

bool console_present_file(const Console *console, uint32_t *file) {
    if (!can_go_on(console))
        return location_present_file(console->debugger, file);

    *file = console->list.file;
    return true;
}

void console_note_bare_address(const Console *console, uint64_t number) {
    const Lookup *lookup = console->debugger->lookup;
    uint32_t file;
    size_t length;
    if (number > UINT32_MAX || !console_present_file(console, &file))
        return;

    if (lookup_source_line(lookup, file, (uint32_t)number, &length))
        console_print_note(console,
                           phrase_of("%u is taken as an address here; for the line, write %s:%u",
                                     (uint32_t)number, lookup_table(lookup)->files[file],
                                     (uint32_t)number));
}

static bool centre_on(Console *console, uint32_t file, uint64_t line) {
    uint64_t first = line > LISTED_LINES / 2 ? line - LISTED_LINES / 2 : 1;
    console->list =
        (ListPosition){file, (uint32_t)lesser(first, INT32_MAX), .moves = console->debugger->moves};
    return true;
}

static bool centre_on_span(Console *console, Scanner *line, const SmalSpan *span) {
    if (!span)
        return scan_fail(line, "no source is known there; try `disassemble`");
    return centre_on(console, span->file, span->line);
}

/* The file that a line number is in: the one named, or last listed, or running. */
static bool read_file(const Console *console, Scanner *line, const SmalSpan *present,
                      uint32_t *file) {
    char *name = read_file_prefix(line);
    if (name) {
        bool is_found = lookup_file(console->debugger->lookup, name, file);
        free(name);
        return is_found;
    }

    if (can_go_on(console))
        *file = console->list.file;
    else if (present)
        *file = present->file;
    return can_go_on(console) || present;
}

/* numbered line = [ prefix ] digits.  Unlike a breakpoint's, it need not have code. */
static bool accept_numbered_line(Console *console, Scanner *line, const SmalSpan *present) {
    uint32_t file = 0;
    uint64_t number;
    if (!read_file(console, line, present, &file))
        return false;

    scan_next(line);
    if (!read_number(&line->at, 0, &number))
        return false;
    if (scan_peek(line))
        return false;
    return centre_on(console, file, number);
}

/* list = [ numbered line | place ] */
static bool choose_lines(Console *console, Scanner *line, const SmalSpan *present) {
    if (!scan_peek(line)) {
        if (can_go_on(console))
            return true;
        return centre_on_span(console, line, present);
    }

    const char *start = line->at;
    if (accept_numbered_line(console, line, present))
        return true;

    uint32_t address;
    line->at = start;
    if (!read_address(console->debugger, line, &address))
        return false;
    if (!scan_end(line))
        return false;
    return centre_on_span(console, line, line_at(console->debugger->lookup, address));
}

bool command_list(Console *console, Scanner *line) {
    const Lookup *lookup = console->debugger->lookup;
    const SmalSpan *present =
        line_at(lookup, frame_pc(console->debugger, selected_frame(console->debugger)));
    if (!choose_lines(console, line, present))
        return false;

    ListPosition *list = &console->list;
    uint32_t first = list->line;
    for (; list->line < first + LISTED_LINES; list->line++) {
        bool is_present = present && present->file == list->file && present->line == list->line;
        if (!print_numbered_line(console->settings.out.stream, lookup, list->file, list->line,
                                 is_present))
            break;
    }

    if (list->line == first)
        return scan_fail(line, "%s has no line %u, or cannot be read",
                         lookup_table(lookup)->files[list->file], first);
    return true;
}
