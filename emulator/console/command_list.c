/* `list`: ten lines of source around a place, or the next ten. */
#include "console/operands.h"

#include "base/numbers.h"
#include "debugger/records/records.h"
#include "report/place_report.h"

#include <stdlib.h>
#include <string.h>

enum { LISTED_LINES = 10 };

static bool can_go_on(const Console *console) {
    return console->list.line > 0 && console->list.moves == console->debugger->moves;
}

static bool is_listing_header(const Console *console) {
    return can_go_on(console) && console->list.is_in_header;
}

static bool find_present_file(const Console *console, uint32_t *file) {
    if (!can_go_on(console))
        return location_present_file(console->debugger, file);

    *file = console->list.file;
    return !console->list.is_in_header;
}

const char *console_present_path(const Console *console) {
    if (is_listing_header(console))
        return console->listed_header.path;

    uint32_t file;
    if (!find_present_file(console, &file))
        return NULL;
    return console->debugger->program->table.files[file];
}

void console_note_bare_address(const Console *console, uint64_t number) {
    const Lookup *lookup = console->debugger->lookup;
    uint32_t file;
    size_t length;
    if (number > UINT32_MAX || !find_present_file(console, &file))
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

/* A header that only defines macros is in no debug table. */
static bool read_header(Console *console, const char *name) {
    const Debugger *debugger = console->debugger;
    MacroHeader header =
        find_macro_header(debugger->lookup, debugger->program, &debugger->setup.program, name);
    if (!header.text)
        return false;

    free(console->listed_header.path);
    free(console->listed_header.text);
    console->listed_header = header;
    return true;
}

/* The file that a line number is in: the one named, or last listed, or running. */
static bool choose_file(Console *console, const char *name, const SmalSpan *present,
                        ListPosition *chosen) {
    if (name && lookup_file(console->debugger->lookup, name, &chosen->file))
        return true;
    if (name) {
        chosen->is_in_header = true;
        return read_header(console, name);
    }

    if (can_go_on(console))
        *chosen = console->list;
    else if (present)
        chosen->file = present->file;
    return can_go_on(console) || present;
}

/* numbered line = [ prefix ] digits.  Unlike a breakpoint's, it need not have code. */
static bool accept_numbered_line(Console *console, Scanner *line, const SmalSpan *present) {
    char *name = read_file_prefix(line);
    uint64_t number;
    scan_next(line);
    bool is_accepted = read_number(&line->at, 0, &number);
    if (scan_peek(line))
        is_accepted = false;

    ListPosition chosen = {0};
    if (is_accepted)
        is_accepted = choose_file(console, name, present, &chosen);
    free(name);
    if (!is_accepted)
        return false;

    centre_on(console, chosen.file, number);
    console->list.is_in_header = chosen.is_in_header;
    return true;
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

/* Returns false, and prints nothing, if there is no such line. */
static bool print_next_line(const Console *console, const SmalSpan *present) {
    const ListPosition *list = &console->list;
    FILE *stream = console->settings.out.stream;
    if (!list->is_in_header) {
        bool is_present = present && present->file == list->file && present->line == list->line;
        return print_numbered_line(stream, console->debugger->lookup, list->file, list->line,
                                   is_present);
    }

    const char *text = console->listed_header.text;
    for (uint32_t number = 1; number < list->line && *text; text++) {
        if (*text == '\n')
            number++;
    }

    if (*text)
        print_numbered_text(stream, list->line, text, strcspn(text, "\n"), false);
    return *text != '\0';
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
        if (!print_next_line(console, present))
            break;
    }

    if (list->line == first)
        return scan_fail(line, "%s has no line %u, or cannot be read",
                         console_present_path(console), first);
    return true;
}
