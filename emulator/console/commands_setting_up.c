/* The commands that choose the program, the machine and the checks, and start them afresh. */
#include "console/operands.h"

#include "base/numbers.h"
#include "report/finding_report.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool console_start_again(Console *console) {
    if (!console_build_with(console, debugger_start))
        return false;

    if (!console->settings.is_grading)
        console_show_stop(console, NULL);
    console_show_displays(console);
    return true;
}

bool command_restart(Console *console, Scanner *line) {
    if (!scan_end(line))
        return false;
    return console_start_again(console);
}

bool command_run(Console *console, Scanner *line) {
    if (!scan_end(line))
        return false;
    if (!console_build_with(console, debugger_start))
        return false;
    return command_continue(console, line);
}

bool command_start(Console *console, Scanner *line) {
    if (!scan_end(line))
        return false;
    if (!console_build_with(console, debugger_start))
        return false;
    return console_move(console, line, (Motion){.kind = MOTION_START});
}

bool command_reload(Console *console, Scanner *line) {
    if (!scan_end(line))
        return false;
    if (!console_build_with(console, debugger_build))
        return false;
    return console_start_again(console);
}

bool command_quit(Console *console, Scanner *line) {
    console->result.wants_quit = scan_end(line);
    return console->result.wants_quit;
}

static void note_case_start(const Debugger *debugger, CaseStart *start) {
    *start = (CaseStart){.is_known = true,
                         .setup = debugger->setup,
                         .added_module_count = debugger->added_modules.count,
                         .last_breakpoint = debugger->breakpoints.last_number,
                         .last_display = debugger->displays.last_number};

    for (size_t i = 0; i < debugger->breakpoints.count; i++) {
        const Breakpoint *breakpoint = &debugger->breakpoints.items[i];
        BreakpointSettings settings = {breakpoint->number, breakpoint->is_disabled,
                                       .hits_to_ignore = breakpoint->hits_to_ignore};
        if (breakpoint->request.condition)
            settings.condition = copy_text(breakpoint->request.condition);
        APPEND(start->breakpoints, start->breakpoint_count, settings);
    }

    const Streams *streams = &debugger->streams;
    if (streams->given_count > 0) {
        const GivenInput *given = &streams->given[streams->given_count - 1];
        start->input = memcpy(allocate(given->size + 1, 1), given->bytes, given->size);
        start->input_size = given->size;
    }
}

static void restore_breakpoints(Debugger *debugger, const CaseStart *start) {
    for (size_t i = 0; i < start->breakpoint_count; i++) {
        const BreakpointSettings *settings = &start->breakpoints[i];
        Phrase error;
        debugger_enable_breakpoint(debugger, settings->number, !settings->is_disabled);
        debugger_ignore_breakpoint(debugger, settings->number, settings->hits_to_ignore);
        debugger_set_condition(debugger, settings->number, settings->condition, &error);
    }
}

/* What is set before the first case holds for all; what is set in one holds only there. */
static void return_to_case_start(Debugger *debugger, CaseStart *start) {
    if (!start->is_known)
        note_case_start(debugger, start);

    restore_breakpoints(debugger, start);
    debugger_delete_displays_after(debugger, start->last_display);
    debugger_power_off(debugger);
    if (debugger->setup.program.wanted_names.items != start->setup.program.wanted_names.items)
        debugger_forget_program(debugger);
    if (needs_other_build(&debugger->setup, &start->setup))
        debugger_forget_program(debugger);
    debugger->setup = start->setup;
    debugger_delete_breakpoints_after(debugger, start->last_breakpoint);

    streams_forget_given_input(&debugger->streams);
    if (start->input)
        debugger_give_input(debugger, start->input, start->input_size, false);

    if (debugger->added_modules.count > start->added_module_count) {
        debugger_forget_program(debugger);
        text_list_truncate(&debugger->added_modules, start->added_module_count);
    }
}

bool command_case(Console *console, Scanner *line) {
    Case heading;
    if (!read_case_heading(line, &heading))
        return false;

    console->case_notes = (CaseNotes){.random_seed = random_seed_of(heading.name)};
    free(heading.name);
    return_to_case_start(console->debugger, &console->case_start);
    return true;
}

bool command_link(Console *console, Scanner *line) {
    TextList *modules = &console->debugger->added_modules;
    char *path = read_last_path(console, line);
    if (!path)
        return false;

    text_list_add(modules, path);
    free(path);

    /* A script may have more modules to add before the program is whole. */
    if (console_script_path(console)) {
        debugger_forget_program(console->debugger);
        return true;
    }

    if (!console_build_with(console, debugger_build)) {
        text_list_truncate(modules, modules->count - 1);
        return false;
    }
    return console_start_again(console);
}

static bool is_whole_expression(const char *text) {
    Scanner scanner = scanner_on(text);
    expression_free(expression_read(NULL, &scanner, NO_MODULE, USE_WORD));
    bool is_whole = !scanner.mistake && scan_end(&scanner);
    scanner_forget_mistake(&scanner);
    return is_whole;
}

/* An expression of numbers alone never changes, so `display 24` is a size with a mistake in it.
 * So is `display 3by4`, which is no expression and has no operator to suggest one. */
bool is_display_size(const char *text) {
    if (text[0] == '"')
        return true;

    if (!isdigit((unsigned char)text[0]))
        return false;

    size_t length = strcspn(text, ";");
    if (strspn(text, "0123456789xX*,- \t") >= length)
        return true;
    return strcspn(text, "+-*/%&|^<>=!~#([.'") >= length && !is_whole_expression(text);
}

bool read_last_display_size(Scanner *line, MachineConfig *config) {
    const char *start = scan_next(line);
    char *size = scan_word(line, "ROWSxCOLS, such as 24x80");
    if (!size)
        return false;

    const char *failure =
        read_display_size(size, MAX_DISPLAY_CELLS, &config->rows, &config->columns);
    free(size);
    if (failure)
        return scan_fail_at(line, start, "%s", failure);
    return scan_end(line);
}

/* display = size | [ format expression ] */
bool command_display(Console *console, Scanner *line) {
    if (!is_display_size(scan_next(line)))
        return display_expression(console, line);

    MachineConfig config = console->debugger->setup.machine;
    if (!read_last_display_size(line, &config))
        return false;

    console->debugger->setup.machine = config;
    debugger_power_off(console->debugger);
    if (console_script_path(console))
        return true;
    return console_start_again(console);
}

bool read_limit(Scanner *line, uint64_t *steps) {
    const char *start = scan_next(line);
    if (!read_number(&line->at, 1000, steps))
        return scan_fail_at(line, start, "expected a number of steps, such as 5000 or 10M");
    return scan_end(line);
}

bool command_limit(Console *console, Scanner *line) {
    uint64_t steps;
    if (!read_limit(line, &steps))
        return false;

    console->debugger->setup.max_steps = steps;
    return true;
}

/* names = { name [ "," ] } */
static bool read_check_names(Scanner *line, CheckSet *set) {
    while (scan_peek(line)) {
        size_t length = strcspn(line->at, " \t,;");
        CheckSet check = check_named(line->at, length);
        if (!check)
            return scan_fail(line, "there is no check called '%.*s'", (int)length, line->at);

        *set |= check;
        line->at += length;
        scan_accept(line, ",");
    }
    return true;
}

static bool conclude_check(Console *console, Scanner *line) {
    (void)line;
    Debugger *debugger = console->debugger;
    print_new_findings(console->settings.out, debugger->lookup, &debugger->findings);
    if (debugger->stop.reason == STOP_CANCELLED)
        fputs("Interrupted; the checks will see the rest of the past when the program runs on.\n",
              console->settings.out.stream);
    return true;
}

/* check = ( "on" | "off" ) names */
bool read_check(Scanner *line, bool *turns_on, CheckSet *named) {
    *named = 0;
    *turns_on = scan_accept_word(line, "on");
    if (!*turns_on) {
        if (!scan_accept_word(line, "off"))
            return scan_fail(line, "expected on or off");
    }
    return read_check_names(line, named);
}

bool command_check(Console *console, Scanner *line) {
    bool turns_on;
    CheckSet named;
    if (!read_check(line, &turns_on, &named))
        return false;

    Setup *setup = &console->debugger->setup;
    if (turns_on) {
        setup->checks |= named;
        setup->is_checked = true;
    } else if (named) {
        setup->checks &= ~named;
    } else {
        setup->is_checked = false;
    }

    debugger_apply_checks(console->debugger);
    if (!console->debugger->checker)
        return true;
    return console_await(console, &(Motion){.kind = MOTION_CHECK_PAST}, conclude_check);
}
