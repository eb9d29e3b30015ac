/* Breakpoints and watchpoints, and `info`. */
#include "console/operands.h"

#include "base/numbers.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void print_breakpoint(const Console *console, const Breakpoint *breakpoint) {
    FILE *out = console->settings.out.stream;
    const Lookup *lookup = console->debugger->lookup;
    bool is_watch = breakpoint->request.watched != NULL;

    fprintf(out, "%s %u", is_watch ? "Watchpoint" : "Breakpoint", breakpoint->number);
    if (!breakpoint->is_found)
        fputs(" has no place in the program now", out);
    else if (is_watch)
        print_safely(out, " on %s", name_target(lookup, breakpoint->target).text);

    for (size_t i = 0; i < breakpoint->addresses.count; i++)
        print_safely(out, " %s %s", i == 0 ? "at" : "and at",
                     name_place(lookup, breakpoint->addresses.items[i]).text);

    if (breakpoint->condition || !breakpoint->is_found)
        print_safely(out, ": %s", breakpoint_description(breakpoint));
    if (breakpoint->hits > 0)
        fprintf(out, "; hit %" PRIu64 " time%s", breakpoint->hits, plural(breakpoint->hits));
    fputc('\n', out);
}

/* ---- Adding them ---- */

static bool add(Console *console, Scanner *line, const BreakpointRequest *request) {
    Phrase error;
    const Breakpoint *breakpoint = debugger_add_breakpoint(console->debugger, request, &error);
    if (!breakpoint)
        return scan_fail(line, "%s", error.text);

    print_breakpoint(console, breakpoint);
    return true;
}

/* condition = [ "if" expression ].  The text is for the caller to free, and NULL if there is none.
 */
static char *read_condition(const Debugger *debugger, Scanner *line, uint32_t module) {
    if (!scan_accept_word(line, "if"))
        return NULL;

    const char *start = scan_next(line);
    expression_free(expression_read(debugger, line, module));
    return copy_prefix(start, scan_length_since(line, start));
}

/* Reads the rest of the line.  `start` is where the place or target began. */
static bool add_with_condition(Console *console, Scanner *line, const char *start, uint32_t module,
                               BreakpointRequest request) {
    char *condition = read_condition(console->debugger, line, module);
    scan_end(line);
    char *description = copy_prefix(start, scan_length_since(line, start));
    request.condition = condition;
    request.description = description;

    bool is_added = false;
    if (!line->mistake)
        is_added = add(console, line, &request);

    free(condition);
    free(description);
    return is_added;
}

static bool is_bare_number(const char *text) {
    char after = text[strspn(text, "0123456789")];
    return after == '\0' || strchr(" \t;", after);
}

/* Someone who knows gdb means a line by `break 12`, and not an address in the monitor. */
static bool check_place(const Debugger *debugger, Scanner *line, const char *start,
                        uint32_t address) {
    if (is_bare_number(start) && is_system_address(debugger->lookup, address))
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
    if (!check_place(debugger, line, start, address))
        return false;

    BreakpointRequest request = {.location = place->location, .is_temporary = is_temporary};
    return add_with_condition(console, line, start, lookup_module(debugger->lookup, address),
                              request);
}

static bool add_here(Console *console, Scanner *line, bool is_temporary) {
    uint32_t pc = session_pc(console->debugger->session);
    Phrase description = phrase_of("#%06X", pc);
    BreakpointRequest request = {
        .location.address = pc, .description = description.text, .is_temporary = is_temporary};
    return add(console, line, &request);
}

/* break = [ place condition ] */
static bool add_breakpoint(Console *console, Scanner *line, bool is_temporary) {
    if (!scan_peek(line))
        return add_here(console, line, is_temporary);

    const char *start = line->at;
    PlaceOperand place;
    bool is_added = false;
    if (read_place(console->debugger, line, &place))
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

/* watch = target condition */
bool command_watch(Console *console, Scanner *line) {
    const char *start = scan_next(line);
    Target target;
    if (!read_target(console->debugger, line, &target))
        return false;

    char *watched = copy_prefix(start, scan_length_since(line, start));
    bool is_added = add_with_condition(console, line, start, debugger_module(console->debugger),
                                       (BreakpointRequest){.watched = watched});
    free(watched);
    return is_added;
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
        if (!debugger_delete_breakpoint(console->debugger, number))
            return scan_fail_at(line, start, "there is no breakpoint %d", (int32_t)number);
        scan_accept(line, ",");
    }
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
} topics[] = {
    {"breakpoints", info_breakpoints},
    {"watchpoints", info_breakpoints},
    {"registers", command_regs},
    {"line", info_line},
    {"modules", info_modules},
    {"history", info_history},
    {"float", info_float},
    {"stack", command_backtrace},
};

/* A topic may be cut short, even to nothing, and then means the first that starts so. */
bool command_info(Console *console, Scanner *line) {
    size_t length = scan_name_length(line);
    for (size_t i = 0; i < COUNT_OF(topics); i++) {
        if (strncmp(topics[i].name, line->at, length) != 0)
            continue;

        line->at += length;
        if (!scan_end(line))
            return false;
        return topics[i].action(console, line);
    }
    return scan_fail(line, "expected breakpoints, registers, float, line, modules or history");
}
