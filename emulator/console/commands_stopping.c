#include "console/commands.h"

#include "base/numbers.h"
#include "base/terminal_text.h"
#include "debugger/motion.h"
#include "report/stop_report.h"

#include <inttypes.h>
#include <string.h>

static void print_breakpoint(Debugger *debugger, const Breakpoint *breakpoint) {
    FILE *out = debugger->out;
    fprintf(out, "%s %u", breakpoint->is_watch ? "Watchpoint" : "Breakpoint", breakpoint->number);
    if (!breakpoint->is_found)
        fputs(" has no place in the program now", out);
    else if (breakpoint->is_watch)
        print_safely(out, " on %s", name_target(debugger, breakpoint->target).text);
    for (size_t i = 0; i < breakpoint->address_count; i++)
        print_safely(out, " %sat %s", i ? "and " : "",
                     name_place(debugger, breakpoint->addresses[i]).text);
    if (breakpoint->condition || !breakpoint->is_found)
        print_safely(out, ": %s", breakpoint->text);
    if (breakpoint->hits)
        fprintf(out, "; hit %" PRIu64 " time%s", breakpoint->hits, plural(breakpoint->hits));
    fputc('\n', out);
}

static bool add(Debugger *debugger, bool is_watch, bool is_temporary) {
    const Breakpoint *breakpoint = breakpoint_add(debugger, is_watch, is_temporary);
    if (breakpoint)
        print_breakpoint(debugger, breakpoint);
    return breakpoint;
}

static bool add_breakpoint(Debugger *debugger, bool is_temporary) {
    if (scan_peek(debugger))
        return add(debugger, false, is_temporary);
    Phrase here = phrase_of("#%06X", present_pc(debugger));
    debugger->line = debugger->at = here.text;
    bool is_added = add(debugger, false, is_temporary);
    debugger->line = debugger->at = NULL;
    return is_added;
}

bool command_break(Debugger *debugger) {
    return add_breakpoint(debugger, false);
}

bool command_tbreak(Debugger *debugger) {
    return add_breakpoint(debugger, true);
}

bool command_watch(Debugger *debugger) {
    return add(debugger, true, false);
}

static bool delete_numbered(Debugger *debugger) {
    const Breakpoints *breakpoints = &debugger->breakpoints;
    const char *start = debugger->at;
    uint32_t number;
    if (!expression_read_value(debugger, &number))
        return false;
    for (size_t i = 0; i < breakpoints->count; i++)
        if (breakpoints->items[i].number == number) {
            breakpoint_delete(debugger, i);
            return true;
        }
    return complain_at(debugger, start, "there is no breakpoint %d", (int32_t)number);
}

bool command_delete(Debugger *debugger) {
    if (!scan_peek(debugger))
        while (debugger->breakpoints.count > 0)
            breakpoint_delete(debugger, debugger->breakpoints.count - 1);
    for (; scan_peek(debugger); scan_accept(debugger, ","))
        if (!delete_numbered(debugger))
            return false;
    return true;
}

static bool info_breakpoints(Debugger *debugger) {
    for (size_t i = 0; i < debugger->breakpoints.count; i++)
        print_breakpoint(debugger, &debugger->breakpoints.items[i]);
    if (debugger->breakpoints.count == 0)
        fputs("There are no breakpoints or watchpoints.\n", debugger->out);
    return true;
}

static bool info_float(Debugger *debugger) {
    const Fpu *fpu = &debugger->session->machine->state.fpu;
    fprintf(debugger->out, "costat=%04X\nfplow=%08X\na0=%.17g\na1=%.17g\n", fpu->costat, fpu->low,
            fpu_accumulator(fpu, 0), fpu_accumulator(fpu, 1));
    return true;
}

static bool info_line(Debugger *debugger) {
    print_stop(debugger, debugger->out, STOP_NONE);
    return true;
}

static bool info_modules(Debugger *debugger) {
    const SmalDebugTable *table = &debugger->program->table;
    for (size_t i = 0; i < table->module_count; i++)
        if (table->modules[i].size > 0)
            print_safely(debugger->out, "#%06X to #%06X  %s\n", table->modules[i].start,
                         table->modules[i].start + table->modules[i].size - 1,
                         table->modules[i].name);
    return true;
}

static bool info_history(Debugger *debugger) {
    const Session *session = debugger->session;
    fprintf(debugger->out, "This is step %" PRIu64 " of %" PRIu64 "; history takes %zu KiB.\n",
            session_time(session), session->frontier, timeline_size(session->timeline) / 1024);
    return true;
}

bool command_info(Debugger *debugger) {
    static const struct {
        const char *name;
        Action *action;
    } topics[] = {{"breakpoints", info_breakpoints},
                  {"watchpoints", info_breakpoints},
                  {"registers", command_regs},
                  {"line", info_line},
                  {"modules", info_modules},
                  {"history", info_history},
                  {"float", info_float},
                  {"stack", command_backtrace}};
    size_t length = scan_name_length(debugger);
    for (size_t i = 0; i < COUNT_OF(topics); i++)
        if (strncmp(topics[i].name, debugger->at, length) == 0) {
            debugger->at += length;
            return scan_end(debugger) && topics[i].action(debugger);
        }
    return complain(debugger, "expected breakpoints, registers, float, line, modules or history");
}
