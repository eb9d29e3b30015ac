#include "console/commands.h"

#include "base/numbers.h"
#include "checks/checker.h"
#include "report/stop_report.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_POINTS = 1000000 };

static bool start_again(Debugger *debugger) {
    if (!debugger_start(debugger))
        return false;
    print_stop(debugger, debugger->out, STOP_NONE);
    return true;
}

bool command_restart(Debugger *debugger) {
    return scan_end(debugger) && start_again(debugger);
}

bool command_run(Debugger *debugger) {
    return scan_end(debugger) && debugger_start(debugger) && command_continue(debugger);
}

bool command_reload(Debugger *debugger) {
    return scan_end(debugger) && debugger_build(debugger) && start_again(debugger);
}

bool command_quit(Debugger *debugger) {
    debugger->wants_quit = scan_end(debugger);
    return debugger->wants_quit;
}

/* heading = string [ points ] */
char *read_case_heading(Debugger *debugger, double *points) {
    size_t size;
    char *name = scan_string(debugger, "the case's name", &size), *end;
    *points = 1;
    if (name && isdigit((unsigned char)scan_peek(debugger))) {
        *points = strtod(debugger->at, &end);
        debugger->at = *points <= MAX_POINTS ? end : debugger->at;
    }
    if (name && scan_end(debugger))
        return name;
    free(name);
    return NULL;
}

/* What is set before the first case holds for all; what is set in one holds only there. */
static void return_to_defaults(Debugger *debugger) {
    Breakpoints *breakpoints = &debugger->breakpoints;
    if (!debugger->has_cases) {
        debugger->has_cases = true;
        debugger->case_setup = debugger->setup;
        debugger->case_linked_count = debugger->linked_count;
        debugger->case_breakpoint_number = breakpoints->last_number;
    }
    debugger_power_off(debugger);
    debugger->setup = debugger->case_setup;
    if (debugger->linked_count > debugger->case_linked_count)
        debugger_forget_program(debugger);
    while (debugger->linked_count > debugger->case_linked_count)
        free(debugger->linked[--debugger->linked_count]);
    while (breakpoints->count > 0 &&
           breakpoints->items[breakpoints->count - 1].number > debugger->case_breakpoint_number)
        breakpoint_delete(debugger, breakpoints->count - 1);
}

bool command_case(Debugger *debugger) {
    double points;
    char *name = read_case_heading(debugger, &points);
    if (!name)
        return false;
    free(name);
    return_to_defaults(debugger);
    return true;
}

bool command_link(Debugger *debugger) {
    char *path = scan_path(debugger);
    if (!path || !scan_end(debugger)) {
        free(path);
        return false;
    }
    APPEND(debugger->linked, debugger->linked_count, path);
    /* A script may have more modules to add before the program is whole. */
    if (debugger->script) {
        debugger_forget_program(debugger);
        return true;
    }
    if (debugger_build(debugger))
        return start_again(debugger);
    free(debugger->linked[--debugger->linked_count]);
    return false;
}

bool command_display(Debugger *debugger) {
    scan_peek(debugger);
    const char *start = debugger->at;
    char *size = scan_word(debugger, "ROWSxCOLS, such as 24x80");
    if (!size)
        return false;
    MachineConfig config = debugger->setup.machine;
    const char *failure = read_display_size(size, MAX_DISPLAY_CELLS, &config.rows, &config.columns);
    free(size);
    if (failure || !scan_end(debugger))
        return failure && complain_at(debugger, start, "%s", failure);
    debugger->setup.machine = config;
    debugger_power_off(debugger);
    return debugger->script || start_again(debugger);
}

bool command_limit(Debugger *debugger) {
    uint64_t steps;
    scan_peek(debugger);
    const char *start = debugger->at;
    if (!read_number(&debugger->at, 1000, &steps))
        return complain_at(debugger, start, "expected a number of steps, such as 5000 or 10M");
    if (!scan_end(debugger))
        return false;
    debugger->setup.max_steps = steps;
    return true;
}

/* check = ( "on" | "off" ) { name } */
bool command_check(Debugger *debugger) {
    bool turns_on = scan_accept_word(debugger, "on");
    if (!turns_on && !scan_accept_word(debugger, "off"))
        return complain(debugger, "expected on or off");
    unsigned named = 0;
    for (; scan_peek(debugger); scan_accept(debugger, ",")) {
        size_t length = strcspn(debugger->at, " \t,;");
        if (!check_named(debugger->at, length))
            return complain(debugger, "there is no check called '%.*s'", (int)length, debugger->at);
        named |= check_named(debugger->at, length);
        debugger->at += length;
    }
    Setup *setup = &debugger->setup;
    setup->checks = turns_on ? setup->checks | named : setup->checks & ~named;
    setup->is_checked = turns_on || (named && setup->is_checked);
    debugger_apply_checks(debugger);
    if (debugger->checker) {
        checker_catch_up(debugger->checker);
        print_findings(debugger, debugger->out, debugger->findings);
    }
    return true;
}
