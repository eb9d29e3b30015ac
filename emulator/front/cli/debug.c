#include "front/cli/debug.h"

#include "console/commands.h"
#include "front/tui/prompt.h"
#include "posix/files.h"
#include "report/diagnostics.h"
#include "report/inspect.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool run_file(Debugger *debugger, const char *path) {
    char *text;
    size_t size;
    const char *failure = read_file(path, &text, &size);
    if (failure)
        print_error_in(stderr, path, "cannot read this script: %s", failure);
    debugger->script = path;
    bool is_right = !failure && debugger_run_script(debugger, text, size);
    free(text);
    return is_right;
}

/* A line at a time, so that another program can hold a conversation with this one. */
static bool run_input(Debugger *debugger) {
    char *line = NULL;
    size_t capacity = 0;
    bool all_are_right = true;
    debugger->script = "<stdin>";
    for (ssize_t size; !debugger->wants_quit && !debugger->build_has_failed &&
                       (size = getline(&line, &capacity, stdin)) > 0;) {
        all_are_right = debugger_run_script(debugger, line, (size_t)size) && all_are_right;
        fflush(stdout);
    }
    free(line);
    return all_are_right;
}

static int run_commands(const Options *options, Debugger *debugger) {
    const char *script = options->script;
    bool reads_input = !script || strcmp(script, "-") == 0;
    if (reads_input && options->uses_input) {
        print_error_in(stderr, "hawk", "standard input has the commands; give them with -x SCRIPT");
        return STATUS_ERROR;
    }
    if (!script && isatty(STDIN_FILENO))
        return debugger_start(debugger) && prompt_run(debugger) ? STATUS_OK : STATUS_ERROR;
    bool is_right = reads_input ? run_input(debugger) : run_file(debugger, script);
    /* A script that never touched the program still says whether it builds. */
    return is_right && (debugger->program || debugger_build(debugger)) ? STATUS_OK : STATUS_ERROR;
}

int debug_command(const Options *options, Debugger *debugger) {
    int status = run_commands(options, debugger);
    if (options->shows_registers && debugger->program &&
        (debugger->session || debugger_start(debugger)))
        print_registers(stdout, &debugger->session->machine->state);
    return status;
}
