/* hawk: the emulator. */
#include "cli/debug.h"
#include "cli/run.h"
#include "debug/program_source.h"
#include "program/diagnostics.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

static int carry_out(const Options *options, Debugger *debugger) {
    if (options->command == COMMAND_DEBUG)
        return debug_command(options, debugger);
    if (!debugger_build(debugger))
        return STATUS_ERROR;
    if (options->command != COMMAND_DIS)
        return run_command(options, debugger);
    print_program_source(stdout, debugger->program);
    return STATUS_OK;
}

int main(int argc, char **argv) {
    /* A closed pipe is then an error like any other, with a message and status 1. */
    signal(SIGPIPE, SIG_IGN);
    Options options;
    int status;
    if (options_parse(&options, argc, argv, &status)) {
        /* A trace has too many lines to write one at a time. */
        if (options.traces && options.command == COMMAND_RUN && !options.setup.speed)
            setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
        Debugger *debugger = debugger_create(&options.setup, stdout, stderr);
        status = carry_out(&options, debugger);
        debugger_destroy(debugger);
    }
    options_free(&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        print_error_in(stderr, "hawk", "cannot write to standard output: %s", strerror(errno));
        return STATUS_ERROR;
    }
    return status;
}
