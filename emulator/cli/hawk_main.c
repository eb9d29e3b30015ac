/* hawk: the emulator. */
#include "cli/run.h"
#include "program/diagnostics.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

int main(int argc, char **argv) {
    /* A closed pipe is then an error like any other, with a message and status 1. */
    signal(SIGPIPE, SIG_IGN);
    Options options;
    int status;
    if (options_parse(&options, argc, argv, &status))
        status = run_command(&options);
    options_free(&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        print_error_in(stderr, "hawk", "cannot write to standard output: %s", strerror(errno));
        return STATUS_ERROR;
    }
    return status;
}
