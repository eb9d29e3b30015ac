#include "cli/run.h"

#include "debug/crash_report.h"
#include "debug/inspect.h"
#include "program/diagnostics.h"
#include "tui/terminal.h"
#include "tui/tui.h"

#include <stdlib.h>
#include <unistd.h>

/* Returns NULL if the terminal is open, or else why not. */
static const char *open_terminal(const Options *options) {
    if (options->headless || (options->traces && isatty(STDERR_FILENO)))
        return "it was not asked for";
    return terminal_open(options->setup.key_source ? STDIN_HAS_KEYS : STDIN_IS_KEYBOARD);
}

static Stop run_on_terminal(const Options *options, Debugger *debugger) {
    TuiOptions tui = {options->command == COMMAND_RUN, options->redraw_cycles};
    if (!options->has_display)
        tui_choose_display(&debugger->setup.machine, tui.runs_at_once);
    debugger->setup.key_source = NULL; /* the terminal reads it, without waiting */
    debugger_start(debugger);
    Stop stop = tui_run(debugger, &tui);
    terminal_close();
    return stop;
}

static void print_results(const Options *options, const Machine *machine, Stop stop) {
    fflush(stderr);
    if (stop != STOP_NONE) {
        char *screen = screen_text(machine);
        fputs(screen, stdout);
        free(screen);
    }
    if (options->shows_registers)
        print_registers(stdout, &machine->state);
    fflush(stdout);
}

static int status_of(const Session *session, Stop stop) {
    if (stop == STOP_NONE)
        return STATUS_OK;
    return session->progress.failure.kind != FAILURE_NONE ? STATUS_TRAP
           : stop == STOP_LIMIT                           ? STATUS_STEP_LIMIT
                                                          : STATUS_OK;
}

int run_command(const Options *options, Debugger *debugger) {
    const char *lack = open_terminal(options);
    if (lack && options->command == COMMAND_PANEL) {
        print_error_in(stderr, "hawk", "cannot show the front panel: %s", lack);
        print_note_in(stderr, "hawk", "`hawk run` needs no terminal");
        return STATUS_ERROR;
    }
    if (lack)
        debugger_start(debugger);
    Stop stop = lack ? debugger_continue(debugger) : run_on_terminal(options, debugger);
    if (!debugger->session) {
        print_error_in(stderr, "hawk", "the program could not be built again");
        return STATUS_ERROR;
    }
    print_results(options, debugger->session->machine, stop);
    int status = status_of(debugger->session, stop);
    if (status == STATUS_TRAP || status == STATUS_STEP_LIMIT)
        print_crash_report(debugger, stderr);
    return status;
}
