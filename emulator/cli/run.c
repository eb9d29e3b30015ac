#include "cli/run.h"

#include "debug/inspect.h"
#include "debug/session.h"
#include "program/diagnostics.h"

#include <stdlib.h>
#include <unistd.h>

int run_command(Options *options) {
    Program *program = program_build(&options->program, stderr);
    if (!program)
        return STATUS_ERROR;
    if (!options->machine.rows) {
        options->machine.rows = 24;
        options->machine.columns = 80;
    }
    Session *session = session_create(program, &options->machine);
    session_type(session, options->keys, options->key_count);
    session->keys.source = options->keys_from_input ? stdin : NULL;
    Stop stop = session_run(session, options->max_steps);
    char *screen = screen_text(session->machine);
    fputs(screen, stdout);
    free(screen);
    if (options->shows_registers)
        print_registers(stdout, &session->machine->state);
    int status = session->progress.failure.kind ? STATUS_TRAP
                 : stop == STOP_TIME            ? STATUS_STEP_LIMIT
                                                : STATUS_OK;
    session_destroy(session);
    program_free(program);
    return status;
}
