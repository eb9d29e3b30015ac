#include "front/cli/run.h"

#include "base/terminal_text.h"
#include "front/tui/terminal.h"
#include "front/tui/tui.h"
#include "report/crash_report.h"
#include "report/diagnostics.h"
#include "report/inspect.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool is_standard(const char *path) {
    return path && strcmp(path, "-") == 0;
}

/* Returns NULL if the terminal is open, or else why not. */
static const char *open_terminal(const Options *options) {
    bool reads_input = is_standard(options->streams.input_path);
    if (options->headless || options->prints_json || (options->traces && isatty(STDERR_FILENO)))
        return "it was not asked for";
    if (is_standard(options->streams.output_path) || (reads_input && isatty(STDIN_FILENO)))
        return "the stream device has the terminal";
    return terminal_open(options->setup.key_source ? STDIN_HAS_KEYS
                         : reads_input             ? STDIN_IS_TAKEN
                                                   : STDIN_IS_KEYBOARD);
}

static Stop run_on_terminal(const Options *options, Debugger *debugger) {
    TuiOptions tui = {options->subcommand == SUBCOMMAND_RUN, options->redraw_cycles};
    if (!options->has_display)
        tui_choose_display(&debugger->setup.machine, tui.runs_at_once);
    debugger->setup.key_source = NULL; /* the terminal reads it, without waiting */
    debugger_start(debugger);
    /* What the program writes to standard error would be lost with the screen. */
    Capture errors;
    debugger->setup.streams->errors = capture_start(&errors);
    Stop stop = tui_run(debugger, &tui);
    terminal_close();
    debugger->setup.streams->errors = stderr;
    char *text = capture_finish(&errors);
    print_inert(stderr, text, errors.size);
    free(text);
    if (debugger->session && debugger->checker)
        print_findings(debugger, stderr, debugger->findings);
    return stop;
}

static void print_results(const Options *options, const Machine *machine, Stop stop) {
    fflush(stderr);
    if (stop != STOP_NONE && !is_standard(options->streams.output_path)) {
        char *screen = screen_text(machine);
        fputs(screen, stdout);
        free(screen);
    }
    if (options->shows_registers)
        print_registers(stdout, &machine->state);
    fflush(stdout);
}

/* If the user left, it is not the program that failed. */
static int status_of(const Debugger *debugger, Stop stop) {
    const Session *session = debugger->session;
    bool has_findings = debugger_has_findings(debugger);
    if (stop == STOP_NONE)
        return has_findings ? STATUS_FINDING : STATUS_OK;
    return stop == STOP_HOST_FAILED || ferror(stdout)       ? STATUS_ERROR
           : session->progress.failure.kind != FAILURE_NONE ? STATUS_TRAP
           : stop == STOP_LIMIT                             ? STATUS_STEP_LIMIT
           : session->machine->state.stream_result          ? STATUS_PROGRAM_FAILED
           : has_findings                                   ? STATUS_FINDING
                                                            : STATUS_OK;
}

int run_command(const Options *options, Debugger *debugger) {
    const char *lack = open_terminal(options);
    if (lack && options->subcommand == SUBCOMMAND_PANEL) {
        print_error_in(stderr, "hawk", "cannot show the front panel: %s", lack);
        print_note_in(stderr, "hawk", "`hawk run` needs no terminal");
        return STATUS_ERROR;
    }
    debugger->finding_stream = lack ? stderr : NULL;
    debugger->stops_at_findings = options->subcommand == SUBCOMMAND_PANEL;
    if (lack)
        debugger_start(debugger);
    Stop stop = lack ? debugger_continue(debugger) : run_on_terminal(options, debugger);
    if (!debugger->session) {
        print_error_in(stderr, "hawk", "the program could not be built again");
        return STATUS_ERROR;
    }
    if (!options->prints_json)
        print_results(options, debugger->session->machine, stop);
    int status = status_of(debugger, stop);
    if (status == STATUS_TRAP || status == STATUS_STEP_LIMIT)
        print_crash_report(debugger, stderr);
    if (stop == STOP_ENDLESS)
        print_note_in(stderr, "hawk", "the program was stopped, as it would not have ended");
    return status;
}
