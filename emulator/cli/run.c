#include "cli/run.h"

#include "debug/inspect.h"
#include "debug/session.h"
#include "program/diagnostics.h"
#include "tui/terminal.h"
#include "tui/tui.h"

#include <inttypes.h>
#include <stdlib.h>

enum { HEADLESS_ROWS = 24, HEADLESS_COLUMNS = 80 };

static Session *start_session(const Program *program, Options *options, bool has_terminal) {
    if (options->machine.rows == 0 && has_terminal) {
        tui_choose_display(&options->machine, options->command == COMMAND_RUN);
    } else if (options->machine.rows == 0) {
        options->machine.rows = HEADLESS_ROWS;
        options->machine.columns = HEADLESS_COLUMNS;
    }
    Session *session = session_create(program, &options->machine);
    session_type(session, options->keys, options->key_count);
    if (options->keys_from_input && !has_terminal)
        session->keys.source = stdin;
    return session;
}

/* The entry of an interrupt takes time, but is not a step. */
static Stop run_headless(Session *session, uint64_t max_steps) {
    const MachineState *state = &session->machine->state;
    Stop stop;
    do
        stop = session_run(session, max_steps == FOREVER ? FOREVER : max_steps + state->interrupts);
    while (stop == STOP_TIME && state->steps < max_steps);
    return stop;
}

static Stop run_on_terminal(Session *session, const Options *options) {
    TuiOptions tui = {options->command == COMMAND_RUN, options->max_steps, options->redraw_cycles};
    Stop stop = tui_run(session, &tui);
    terminal_close();
    return stop;
}

static void print_results(const Session *session, const Options *options, Stop stop) {
    if (stop != STOP_NONE) {
        char *screen = screen_text(session->machine);
        fputs(screen, stdout);
        free(screen);
    }
    if (options->shows_registers)
        print_registers(stdout, &session->machine->state);
    fflush(stdout);
}

static int conclude(const Session *session, Stop stop) {
    const Failure *failure = &session->progress.failure;
    if (stop == STOP_NONE)
        return STATUS_OK;
    if (failure->kind == FAILURE_TRAP)
        print_error_in(stderr, "hawk", "unhandled trap at #%06X", failure->trap.pc);
    else if (failure->kind == FAILURE_ABORT)
        print_error_in(stderr, "hawk", "the monitor stopped the program");
    else if (stop == STOP_TIME)
        print_error_in(stderr, "hawk", "the program was still running after %" PRIu64 " steps",
                       session->machine->state.steps);
    return failure->kind != FAILURE_NONE ? STATUS_TRAP
           : stop == STOP_TIME           ? STATUS_STEP_LIMIT
                                         : STATUS_OK;
}

int run_command(const Program *program, Options *options) {
    const char *lack =
        options->headless
            ? "--headless was given"
            : terminal_open(options->keys_from_input ? STDIN_HAS_KEYS : STDIN_IS_KEYBOARD);
    if (lack && options->command == COMMAND_PANEL) {
        print_error_in(stderr, "hawk", "cannot show the front panel: %s", lack);
        print_note_in(stderr, "hawk", "`hawk run` needs no terminal");
        return STATUS_ERROR;
    }
    Session *session = start_session(program, options, !lack);
    Stop stop =
        lack ? run_headless(session, options->max_steps) : run_on_terminal(session, options);
    print_results(session, options, stop);
    int status = conclude(session, stop);
    session_destroy(session);
    return status;
}
