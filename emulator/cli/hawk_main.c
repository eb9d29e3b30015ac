/* hawk: the emulator. */
#include "cli/run.h"
#include "debug/program_source.h"
#include "program/diagnostics.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

static int carry_out(Options *options) {
    Program *program = program_build(&options->program, stderr);
    int status = program ? STATUS_OK : STATUS_ERROR;
    if (program && options->command == COMMAND_DIS)
        print_program_source(stdout, program);
    else if (program)
        status = run_command(program, options);
    program_free(program);
    return status;
}

int main(int argc, char **argv) {
    /* A closed pipe is then an error like any other, with a message and status 1. */
    signal(SIGPIPE, SIG_IGN);
    Options options;
    int status;
    if (options_parse(&options, argc, argv, &status))
        status = carry_out(&options);
    options_free(&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        print_error_in(stderr, "hawk", "cannot write to standard output: %s", strerror(errno));
        return STATUS_ERROR;
    }
    return status;
}
