/* `hawk debug`: commands from a script, from standard input or from a prompt. */
#include "front/cli/errors.h"
#include "front/cli/invocation.h"
#include "front/tui/prompt.h"
#include "posix/clock.h"
#include "posix/signals.h"
#include "posix/standard_streams.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool may_go_on(void) {
    return !ending_signal() && !output_is_lost();
}

static bool take_turn(void *next_look, Activity activity, int delay_ms) {
    (void)activity;
    sleep_ms(delay_ms);
    look_for_reader(next_look);
    return may_go_on();
}

static ConsoleResult run_what_is_begun(Invocation *invocation) {
    uint64_t next_look = 0;
    run_job(&(JobLoop){invocation->debugger, invocation->console, &invocation->pacer,
                       .take_turn = take_turn, .context = &next_look});
    return console_result(invocation->console);
}

static bool run_file(Invocation *invocation, const char *path) {
    FileContents file = host_read_file(&invocation->debugger->host, path);
    if (file.failure) {
        print_error_in(path, "cannot read this script: %s", file.failure);
        return false;
    }

    console_begin_script(invocation->console, path, 1, file.bytes, file.size);
    ConsoleResult result = run_what_is_begun(invocation);
    free(file.bytes);
    return result.has_succeeded;
}

/* A line at a time, so that another program can hold a conversation with this one. */
static bool run_input(Invocation *invocation) {
    char *line = NULL;
    size_t capacity = 0;
    ConsoleResult result = {0};
    bool all_are_right = true;

    while (!result.wants_quit && !invocation->debugger->build_has_failed && may_go_on()) {
        ssize_t size = getline(&line, &capacity, stdin);
        if (size <= 0 || ending_signal())
            break;

        console_begin_part(invocation->console, "<stdin>", result.last_line + 1, line,
                           (size_t)size);
        result = run_what_is_begun(invocation);
        if (!result.has_succeeded)
            all_are_right = false;
        fflush(stdout);
    }

    free(line);
    console_begin_held_lines(invocation->console);
    result = run_what_is_begun(invocation);
    return all_are_right && result.has_succeeded;
}

static bool run_prompt(Invocation *invocation) {
    if (!console_ensure_machine(invocation->console))
        return false;
    return prompt_run(invocation->debugger, invocation->console, &invocation->pacer);
}

static bool run_commands(Invocation *invocation) {
    const char *script = invocation->options->script;
    bool reads_input = !script || is_standard_stream(script);
    if (reads_input && invocation->options->uses_input) {
        print_error_in("hawk", "standard input has the commands; give them with -x SCRIPT");
        return false;
    }
    if (!script && isatty(STDIN_FILENO))
        return run_prompt(invocation);

    bool is_right;
    if (reads_input)
        is_right = run_input(invocation);
    else
        is_right = run_file(invocation, script);
    if (!is_right)
        return false;

    /* A script that never touched the program still says whether it builds. */
    if (invocation->debugger->program)
        return true;
    return debugger_build(invocation->debugger);
}

int debug_command(Invocation *invocation) {
    int status = STATUS_OK;
    if (!run_commands(invocation))
        status = STATUS_ERROR;
    if (output_is_lost())
        return STATUS_ERROR;

    if (invocation->options->shows_registers && invocation->debugger->program) {
        if (console_ensure_machine(invocation->console))
            print_registers(stdout, &invocation->debugger->session->machine->state);
    }
    return status;
}
