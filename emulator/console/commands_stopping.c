/* Breakpoints and watchpoints, and `info`. */
#include "console/operands.h"

#include "base/numbers.h"
#include "debugger/records/records.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void print_what_stops(FILE *out, const Lookup *lookup, const Breakpoint *breakpoint) {
    if (breakpoint->kind == BREAK_ON_WRITE)
        print_safely(out, " on %s", name_target(lookup, breakpoint->target).text);
    else if (breakpoint->kind == BREAK_ON_READ)
        print_safely(out, " on reads of %s", name_target(lookup, breakpoint->target).text);
    else if (breakpoint->kind == BREAK_ON_VALUE)
        print_safely(out, " on the value of %s", breakpoint->request.watched);

    const LineRemark *remark = &breakpoint->remark;
    if (remark->macro_line != 0)
        print_safely(out, " at %s:%u in the macro %s, called", remark->macro_file.text,
                     remark->macro_line, remark->macro_name.text);

    for (size_t i = 0; i < breakpoint->addresses.count; i++)
        print_safely(out, " %s %s", i == 0 ? "at" : "and at",
                     name_place(lookup, breakpoint->addresses.items[i]).text);
}

static void print_breakpoint(const Console *console, const Breakpoint *breakpoint) {
    FILE *out = console->settings.out.stream;
    bool is_watch = breakpoint->kind != BREAK_AT_PLACE;

    fprintf(out, "%s %u", is_watch ? "Watchpoint" : "Breakpoint", breakpoint->number);
    if (breakpoint->is_found)
        print_what_stops(out, console->debugger->lookup, breakpoint);
    else
        fputs(" has no place in the program now", out);

    if (breakpoint->condition || !breakpoint->is_found)
        print_safely(out, ": %s", breakpoint_description(breakpoint).text);
    if (breakpoint->is_disabled)
        fputs("; disabled", out);
    if (breakpoint->hits > 0)
        fprintf(out, "; hit %" PRIu64 " time%s", breakpoint->hits, plural(breakpoint->hits));
    if (breakpoint->hits_to_ignore > 0)
        fprintf(out, "; ignores the next %" PRIu64 " hit%s", breakpoint->hits_to_ignore,
                plural(breakpoint->hits_to_ignore));
    fputc('\n', out);
}

/* ---- Adding them ---- */

/* `start` is where the place or target began. */
static bool add(Console *console, Scanner *line, const char *start,
                const BreakpointRequest *request) {
    Phrase error;
    const Breakpoint *breakpoint = debugger_add_breakpoint(console->debugger, request, &error);
    if (!breakpoint)
        return scan_fail_at(line, start, "%s", error.text);

    print_breakpoint(console, breakpoint);
    if (breakpoint->remark.caveat.text[0] != '\0')
        console_print_note(console, breakpoint->remark.caveat);
    if (breakpoint->kind != BREAK_AT_PLACE)
        note_idle_watchpoint(console, breakpoint);
    note_offset_in_condition(console, breakpoint);
    return true;
}

/* condition = [ "if" expression ].  The text is for the caller to free, and NULL if there is none.
 */
static char *read_condition(const Debugger *debugger, Scanner *line, uint32_t module) {
    if (!scan_accept_word(line, "if"))
        return NULL;
    return read_expression_text(debugger, line, module);
}

/* Reads the rest of the line. */
static bool add_with_condition(Console *console, Scanner *line, const char *start, uint32_t module,
                               BreakpointRequest request) {
    char *description = copy_prefix(start, scan_length_since(line, start));
    char *condition = read_condition(console->debugger, line, module);
    scan_end(line);
    request.condition = condition;
    if (!request.description)
        request.description = description;

    bool is_added = false;
    if (!line->mistake)
        is_added = add(console, line, start, &request);

    free(condition);
    free(description);
    return is_added;
}

static bool is_bare_number(const char *text) {
    char after = text[strspn(text, "0123456789")];
    return after == '\0' || strchr(" \t;", after);
}

/* A bare number that is no line, as in `break 12 + 4`, is hardly meant for the monitor. */
static bool check_place(const Debugger *debugger, Scanner *line, const char *start,
                        const PlaceOperand *place) {
    uint32_t address = place->addresses.items[0];
    bool is_line = place->file != NULL;
    if (!is_line && is_bare_number(start) && is_system_address(debugger->lookup, address))
        return scan_fail_at(line, start,
                            "for a line, write FILE:%u; for this address in the monitor, write #%X",
                            address, address);

    Phrase error;
    if (!check_code_address(debugger->session->machine, address, &error))
        return scan_fail_at(line, start, "%s", error.text);
    return true;
}

static bool add_at_place(Console *console, Scanner *line, const char *start,
                         const PlaceOperand *place, bool is_temporary) {
    const Debugger *debugger = console->debugger;
    uint32_t address = place->addresses.items[0];
    if (!check_place(debugger, line, start, place))
        return false;

    BreakpointRequest request = {.location = place->location, .is_temporary = is_temporary};
    Phrase description;
    if (place->file && is_bare_number(start)) {
        description = phrase_of("%s:%" PRIu64, place->file, place->location.line);
        request.description = description.text;
    }
    return add_with_condition(console, line, start, lookup_module(debugger->lookup, address),
                              request);
}

static bool add_here(Console *console, Scanner *line, bool is_temporary) {
    uint32_t pc = session_pc(console->debugger->session);
    Phrase description = phrase_of("#%06X", pc);
    BreakpointRequest request = {
        .location.address = pc, .description = description.text, .is_temporary = is_temporary};
    return add(console, line, line->at, &request);
}

/* A decimal number is an address if one could want to stop there, and otherwise a line. */
static bool means_line(const Debugger *debugger, uint64_t number) {
    Phrase error;
    if (number > UINT32_MAX || is_number_in_monitor(debugger, number))
        return number > 0;
    return !check_code_address(debugger->session->machine, (uint32_t)number, &error);
}

static bool read_break_place(Console *console, Scanner *line, PlaceOperand *place) {
    const Debugger *debugger = console->debugger;
    uint64_t number;
    if (!peek_lone_number(line, &number))
        return read_place(debugger, line, place);

    const char *path = console_present_path(console);
    if (!path)
        return read_place(debugger, line, place);
    if (means_line(debugger, number))
        return read_line_of_file(debugger, line, path, place);

    const SmalSpan *span = line_at(debugger->lookup, (uint32_t)number);
    if (!span || span->start.offset != number)
        console_note_bare_address(console, number);
    return read_place(debugger, line, place);
}

/* break = [ ( digits | place ) condition ] */
static bool add_breakpoint(Console *console, Scanner *line, bool is_temporary) {
    if (!scan_peek(line))
        return add_here(console, line, is_temporary);

    const char *start = line->at;
    PlaceOperand place;
    bool is_added = false;
    if (read_break_place(console, line, &place))
        is_added = add_at_place(console, line, start, &place, is_temporary);

    place_operand_free(&place);
    return is_added;
}

bool command_break(Console *console, Scanner *line) {
    return add_breakpoint(console, line, false);
}

bool command_tbreak(Console *console, Scanner *line) {
    return add_breakpoint(console, line, true);
}

/* watch = expression condition */
static bool add_watchpoint(Console *console, Scanner *line, bool is_for_reads) {
    const Debugger *debugger = console->debugger;
    const char *start = scan_next(line);
    char *watched = read_expression_text(debugger, line, debugger_module(debugger));
    if (!watched)
        return false;

    BreakpointRequest request = {.watched = watched, .is_for_reads = is_for_reads};
    bool is_added = add_with_condition(console, line, start, debugger_module(debugger), request);
    free(watched);
    return is_added;
}

bool command_watch(Console *console, Scanner *line) {
    return add_watchpoint(console, line, false);
}

bool command_rwatch(Console *console, Scanner *line) {
    return add_watchpoint(console, line, true);
}

/* ---- Changing them ---- */

static const Breakpoint *check_number(const Debugger *debugger, Scanner *line, const char *start,
                                      uint32_t number) {
    const Breakpoint *breakpoint = breakpoint_numbered(&debugger->breakpoints, number);
    if (!breakpoint)
        scan_fail_at(line, start, "there is no breakpoint %d", (int32_t)number);
    return breakpoint;
}

/* Only digits, since an expression follows, and `condition 1 -R3` must not be read as one. */
static const Breakpoint *read_first_number(const Debugger *debugger, Scanner *line) {
    const char *start = scan_next(line);
    uint64_t number;
    if (!read_number(&line->at, 0, &number) || number > INT32_MAX) {
        scan_fail_at(line, start, "expected the number of a breakpoint");
        return NULL;
    }
    return check_number(debugger, line, start, (uint32_t)number);
}

/* delete = { expression [ "," ] } */
bool command_delete(Console *console, Scanner *line) {
    if (!scan_peek(line))
        debugger_delete_breakpoints_after(console->debugger, 0);

    while (scan_peek(line)) {
        const char *start = line->at;
        uint32_t number;
        if (!read_value(console->debugger, line, &number))
            return false;
        if (!check_number(console->debugger, line, start, number))
            return false;
        debugger_delete_breakpoint(console->debugger, number);
        scan_accept(line, ",");
    }
    return true;
}

/* range = digits [ "-" digits ].  Numbers inside a range need not all be in use. */
static bool enable_range(Debugger *debugger, Scanner *line, bool is_enabled) {
    const Breakpoint *first = read_first_number(debugger, line);
    const Breakpoint *last = first;
    if (first && scan_accept(line, "-"))
        last = read_first_number(debugger, line);
    if (!last)
        return false;
    if (last < first)
        return scan_fail(line, "a range goes from the lower number to the higher");

    for (const Breakpoint *each = first; each <= last; each++)
        debugger_enable_breakpoint(debugger, each->number, is_enabled);
    return true;
}

/* enable = { range [ "," ] } */
static bool enable_breakpoints(Debugger *debugger, Scanner *line, bool is_enabled) {
    if (!scan_peek(line)) {
        for (size_t i = 0; i < debugger->breakpoints.count; i++)
            debugger_enable_breakpoint(debugger, debugger->breakpoints.items[i].number, is_enabled);
    }

    while (scan_peek(line)) {
        if (!enable_range(debugger, line, is_enabled))
            return false;
        scan_accept(line, ",");
    }
    return true;
}

bool command_enable(Console *console, Scanner *line) {
    return enable_breakpoints(console->debugger, line, true);
}

bool command_disable(Console *console, Scanner *line) {
    return enable_breakpoints(console->debugger, line, false);
}

/* ignore = digits count */
bool command_ignore(Console *console, Scanner *line) {
    const Breakpoint *breakpoint = read_first_number(console->debugger, line);
    if (!breakpoint)
        return false;
    if (!scan_peek(line))
        return scan_fail(line, "expected how many hits to ignore");

    uint64_t hits = 0;
    if (!read_last_count(console->debugger, line, &hits))
        return false;

    debugger_ignore_breakpoint(console->debugger, breakpoint->number, hits);
    print_breakpoint(console, breakpoint);
    return true;
}

/* condition = digits [ [ "if" ] expression ] */
bool command_condition(Console *console, Scanner *line) {
    Debugger *debugger = console->debugger;
    const Breakpoint *breakpoint = read_first_number(debugger, line);
    if (!breakpoint)
        return false;

    char *condition = NULL;
    if (scan_peek(line)) {
        scan_accept_word(line, "if");
        condition = read_expression_text(debugger, line, debugger_module(debugger));
        scan_end(line);
    }

    Phrase error;
    if (!line->mistake) {
        if (!debugger_set_condition(debugger, breakpoint->number, condition, &error))
            scan_fail(line, "%s", error.text);
    }
    free(condition);
    if (line->mistake)
        return false;

    print_breakpoint(console, breakpoint);
    note_offset_in_condition(console, breakpoint);
    return true;
}

/* ---- info ---- */

static bool info_breakpoints(Console *console, Scanner *line) {
    (void)line;
    const Breakpoints *breakpoints = &console->debugger->breakpoints;
    for (size_t i = 0; i < breakpoints->count; i++)
        print_breakpoint(console, &breakpoints->items[i]);

    if (breakpoints->count == 0)
        fputs("There are no breakpoints or watchpoints.\n", console->settings.out.stream);
    return true;
}

static bool info_float(Console *console, Scanner *line) {
    (void)line;
    const Fpu *fpu = &console->debugger->session->machine->state.fpu;
    fprintf(console->settings.out.stream, "costat=%04X\nfplow=%08X\na0=%.17g\na1=%.17g\n",
            fpu->costat, fpu->low, fpu_accumulator(fpu, 0), fpu_accumulator(fpu, 1));
    return true;
}

static bool info_line(Console *console, Scanner *line) {
    (void)line;
    if (selected_frame(console->debugger) > 0)
        print_selected_frame(console);
    else
        console_show_stop(console, NULL);
    return true;
}

static bool info_modules(Console *console, Scanner *line) {
    (void)line;
    const SmalDebugTable *table = &console->debugger->program->table;
    for (size_t i = 0; i < table->module_count; i++) {
        const SmalModule *module = &table->modules[i];
        if (module->size > 0)
            print_safely(console->settings.out.stream, "#%06X to #%06X  %s\n", module->start,
                         module->start + module->size - 1, module->name);
    }
    return true;
}

static bool info_history(Console *console, Scanner *line) {
    (void)line;
    const Session *session = console->debugger->session;
    fprintf(console->settings.out.stream,
            "This is step %" PRIu64 " of %" PRIu64 "; history takes %zu KiB.\n",
            session_time(session), session->frontier, timeline_size(session->timeline) / 1024);
    return true;
}

static const struct {
    const char *name;
    CommandAction *action;
    bool takes_operand;
} topics[] = {
    {"breakpoints", info_breakpoints, false},
    {"watchpoints", info_breakpoints, false},
    {"registers", command_regs, false},
    {"line", info_line, false},
    {"modules", info_modules, false},
    {"history", info_history, false},
    {"float", info_float, false},
    {"stack", command_backtrace, false},
    {"display", info_display, false},
    {"locals", info_locals, false},
    {"frame", info_frame, false},
    {"heap", info_heap, false},
    {"common", info_common, true},
    {"symbol", info_symbol, true},
    {"symbols", info_symbols, true},
};

/* A topic may be cut short, even to nothing, and then means the first that starts so. */
CommandAction *read_topic(Scanner *line) {
    size_t length = scan_name_length(line);
    for (size_t i = 0; i < COUNT_OF(topics); i++) {
        if (strncmp(topics[i].name, line->at, length) != 0)
            continue;

        line->at += length;
        if (!topics[i].takes_operand && !scan_end(line))
            return NULL;
        return topics[i].action;
    }

    scan_fail(line, "expected breakpoints, registers, float, line, modules, history, "
                    "locals, frame, common, heap or symbols");
    return NULL;
}

bool command_info(Console *console, Scanner *line) {
    CommandAction *action = read_topic(line);
    if (!action)
        return false;
    return action(console, line);
}
