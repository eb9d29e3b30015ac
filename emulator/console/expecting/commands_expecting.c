/* `expect`.  One that fails is a mistake at its operands, followed by what was found instead. */
#include "console/expecting/expectation.h"

#include <stdlib.h>
#include <string.h>

/* The author's message is the headline, and ours goes under it. */
FILE *fail_trial(const Trial *trial, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *cause = format_text_list(format, arguments);
    va_end(arguments);

    const char *message = trial->expectation->message;
    bool has_message = message && *message;
    scan_fail_at(trial->line, trial->expectation->place, "%s", has_message ? message : cause);
    console_print_mistake(trial->console);

    FILE *stream = trial->console->settings.err.stream;
    if (has_message)
        print_safely(stream, "    %s\n", cause);
    free(cause);
    return stream;
}

/* ---- Files of what is expected ---- */

static bool is_input(const Console *console, const char *path) {
    const Debugger *debugger = console->debugger;
    const char *script = console_script_path(console);
    if (script && host_is_same_file(&debugger->host, path, script))
        return true;

    for (size_t i = 0; i < console->input_files.texts.count; i++) {
        if (host_is_same_file(&debugger->host, path, console->input_files.texts.items[i]))
            return true;
    }
    return source_files_include(&debugger->program->sources, path);
}

static bool holds_already(const Host *host, const char *path, const char *bytes, size_t size) {
    FileContents file = host_read_file(host, path);
    bool is_same = file.bytes && file.size == size && memcmp(file.bytes, bytes, size) == 0;
    free(file.bytes);
    return is_same;
}

/* A file that two cases name is written by the first, and holds the second to the same. */
static bool update_file(const Trial *trial, const char *bytes, size_t size) {
    Console *console = trial->console;
    const Host *host = &console->debugger->host;
    const char *path = trial->expectation->operand;
    if (text_list_has(&console->updated_files, path))
        return true;
    if (session_has_failed(console->debugger->session) && !console->case_notes.has_expected_trap) {
        fail_trial(trial, "%s was not recorded, as the program has failed", path);
        return false;
    }

    const char *failure = NULL;
    if (!is_input(console, path))
        failure = host_write_file(host, path, bytes, size);
    else if (!holds_already(host, path, bytes, size))
        failure = "it is an input";
    if (failure) {
        fail_trial(trial, "cannot write %s: %s", path, failure);
        return false;
    }

    text_list_add(&console->updated_files, path);
    return true;
}

FileContents read_expected_file(const Trial *trial, const char *bytes, size_t size) {
    const char *path = trial->expectation->operand;
    console_note_named_file(trial->console, path);
    if (trial->console->settings.updates_screens) {
        if (!update_file(trial, bytes, size))
            return (FileContents){.status = FILE_UNREADABLE};
    }

    FileContents file = host_read_file(&trial->console->debugger->host, path);
    if (file.failure)
        fail_trial(trial, "cannot read %s: %s", path, file.failure);
    return file;
}

/* ---- The state of the program ---- */

typedef enum {
    PROGRAM_FAILED,
    PROGRAM_TRAPPED,
    PROGRAM_ABORTED,
    PROGRAM_ENDED,
    PROGRAM_IDLE,
    PROGRAM_RUNNING
} ProgramState;

static const struct {
    const char *name, *description;
} states[] = {
    [PROGRAM_FAILED] = {"failed", "has failed"},
    [PROGRAM_TRAPPED] = {"a trap", "has trapped"},
    [PROGRAM_ABORTED] = {"an abort", "was stopped by the monitor"},
    [PROGRAM_ENDED] = {"ended", "has ended"},
    [PROGRAM_IDLE] = {"idle", "is idle"},
    [PROGRAM_RUNNING] = {"running", "is still running"},
};

/* Outside grading, a crash will do for an end. */
static ProgramState present_state(const Console *console, ProgramState wanted) {
    Session *session = console->debugger->session;
    if (session_has_failed(session) && wanted == PROGRAM_TRAPPED)
        return session->progress.failure.kind == FAILURE_TRAP ? PROGRAM_TRAPPED : PROGRAM_ABORTED;
    if (session_has_failed(session) && (console->settings.is_grading || wanted == PROGRAM_RUNNING))
        return PROGRAM_FAILED;
    if (session_has_ended(session))
        return PROGRAM_ENDED;
    return session_is_idle(session) ? PROGRAM_IDLE : PROGRAM_RUNNING;
}

static bool try_state(const Trial *trial, ProgramState wanted) {
    ProgramState state = present_state(trial->console, wanted);
    if (state != wanted) {
        fail_trial(trial, "expected %s, but the program %s", states[wanted].name,
                   states[state].description);
        return false;
    }

    if (state == PROGRAM_TRAPPED)
        trial->console->case_notes.has_expected_trap = true;
    return true;
}

/* Returns false if the line has no command. */
static bool look_for_trap(const char *text, bool *is_awaited) {
    Scanner line = scanner_on(text);
    const Command *command = read_command(&line);
    bool has_command = command || line.mistake;
    *is_awaited = command && command->action == command_expect && scan_accept_word(&line, "trap");
    scanner_forget_mistake(&line);
    return has_command;
}

bool is_trap_awaited(const Console *console) {
    bool is_awaited = false;
    for (size_t level = console->script_count; level-- > 0;) {
        const Script *script = &console->scripts[level];
        for (size_t i = script->next; i < script->line_count; i++) {
            if (look_for_trap(script->lines[i].text, &is_awaited))
                return is_awaited;
        }
    }

    for (size_t i = 0; i < console->later_line_count; i++) {
        if (look_for_trap(console->later_lines[i], &is_awaited))
            break;
    }
    return is_awaited;
}

/* ---- The command ---- */

static bool try_expectation(const Trial *trial) {
    switch (trial->expectation->kind) {
    case EXPECT_TRUE:
        return try_expression(trial);
    case EXPECT_OUTPUT_FILE:
    case EXPECT_OUTPUT_CONTAINS:
        return try_output(trial);
    case EXPECT_ENDED:
        return try_state(trial, PROGRAM_ENDED);
    case EXPECT_IDLE:
        return try_state(trial, PROGRAM_IDLE);
    case EXPECT_RUNNING:
        return try_state(trial, PROGRAM_RUNNING);
    case EXPECT_TRAP:
        return try_state(trial, PROGRAM_TRAPPED);
    case EXPECT_STYLE:
        return try_style(trial);
    default:
        return try_screen(trial);
    }
}

bool command_expect(Console *console, Scanner *line) {
    Expectation expectation;
    bool is_met = read_expectation(line, console_script_path(console), &expectation);
    if (is_met)
        is_met = try_expectation(&(Trial){console, line, &expectation});
    if (is_met)
        note_expectation(console, &expectation);

    expectation_free(&expectation);
    return is_met;
}
