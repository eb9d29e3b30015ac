/* Takes lines from a stack of scripts, and carries them out one at a time.  What was begun is at
 * the bottom of the stack, and `source` pushes a file on top.  A command either ends at once, or
 * leaves a motion under way and a sequel, which is called when the debugger has finished that. */
#include "console/operands.h"

#include "report/diagnostics.h"

#include <stdlib.h>
#include <string.h>

/* ---- The stack of scripts ---- */

static Script *innermost_script(Console *console) {
    return &console->scripts[console->script_count - 1];
}

const char *console_script_path(const Console *console) {
    return console->scripts[console->script_count - 1].path;
}

/* Takes the text, in which every line must have an end. */
static void push_script(Console *console, const char *path, unsigned first_line, char *text,
                        size_t size) {
    Script script = {.size = size, .line_number = first_line - 1};
    script.text = text;
    if (path)
        script.path = copy_text(path);
    console->scripts[console->script_count++] = script;
}

static void push_file(Console *console, const char *path, unsigned first_line, const char *bytes,
                      size_t size) {
    char *text = must_have(smal_normalise(bytes, size, &size));
    push_script(console, path, first_line, text, size);
}

/* A file that fails makes the `source` that named it fail. */
static void pop_script(Console *console) {
    Script script = *innermost_script(console);
    free(script.path);
    free(script.text);
    console->script_count--;

    if (console->script_count > 0) {
        innermost_script(console)->has_failed |= script.has_failed;
    } else {
        console->result.has_succeeded = !script.has_failed;
        console->result.last_line = script.line_number;
    }
}

/* The outermost script goes on after a mistake, unless there is no program to go on with. */
static bool innermost_script_is_over(Console *console) {
    const Script *script = innermost_script(console);
    if (script->position == script->size || console->result.wants_quit)
        return true;
    return script->has_failed && (console->script_count > 1 || console->debugger->build_has_failed);
}

static void pop_finished_scripts(Console *console) {
    while (console->script_count > 0 && innermost_script_is_over(console))
        pop_script(console);
}

static const char *take_line(Script *script) {
    char *line = script->text + script->position;
    char *end = memchr(line, '\n', script->size - script->position);
    *end = '\0';

    script->position = (size_t)(end + 1 - script->text);
    script->line_number++;
    return line;
}

static bool push_sourced_file(Console *console, Scanner *line, const char *path) {
    if (console->script_count > MAX_SOURCE_DEPTH)
        return scan_fail(line, "cannot read %s: files of commands are nested over 16 deep", path);

    FileContents file = host_read_file(&console->debugger->host, path);
    if (file.failure)
        return scan_fail(line, "cannot read %s: %s", path, file.failure);

    push_file(console, path, 1, file.bytes, file.size);
    free(file.bytes);
    return true;
}

bool command_source(Console *console, Scanner *line) {
    char *path = read_last_path(console, line);
    if (!path)
        return false;

    bool is_pushed = push_sourced_file(console, line, path);
    free(path);
    return is_pushed;
}

/* ---- Carrying out a line ---- */

void console_print_mistake(Console *console) {
    Scanner *line = &console->line;
    if (!line->mistake)
        return;

    const Script *script = innermost_script(console);
    fflush(console->settings.out.stream);
    if (script->path) {
        SmalDiagnostic diagnostic = diagnostic_of_mistake(line, script->path, script->line_number);
        print_diagnostic(console->settings.err, &diagnostic);
    } else {
        print_safely(console->settings.err.stream, "error: %s\n", line->mistake);
    }
    scanner_forget_mistake(line);
}

void console_print_note(const Console *console, Phrase note) {
    fflush(console->settings.out.stream);
    print_safely(console->settings.err.stream, "note: %s\n", note.text);
}

static bool start_command(Console *console, Scanner *line) {
    const Command *command = read_command(line);
    if (!command)
        return !line->mistake;

    if (console->script_count == 1)
        console->result.is_repeatable = command->traits & IS_REPEATABLE;
    if (command->traits & NEEDS_MACHINE) {
        if (!console_ensure_machine(console))
            return false;
    }

    console->operands = line->at;
    return command->action(console, line);
}

static void perform(Console *console, CommandAction *action) {
    console->sequel = NULL;
    if (!action(console, &console->line))
        innermost_script(console)->has_failed = true;

    console_print_mistake(console);
    if (!console->sequel)
        pop_finished_scripts(console);
}

bool console_await(Console *console, const Motion *motion, CommandAction *sequel) {
    debugger_begin(console->debugger, motion);
    console->sequel = sequel;
    return true;
}

static void abandon_scripts(Console *console) {
    while (console->script_count > 0) {
        Script *script = innermost_script(console);
        if (script->path && script->position < script->size) {
            print_safely(console->settings.out.stream,
                         "The rest of %s, from line %u, was not carried out.\n", script->path,
                         script->line_number + 1);
            script->has_failed = true;
        }
        pop_script(console);
    }
}

Activity console_advance(Console *console, uint64_t budget) {
    if (!console->sequel && console->is_cancelled)
        abandon_scripts(console);

    if (!console->sequel && console->script_count > 0) {
        console->line = scanner_on(take_line(innermost_script(console)));
        perform(console, start_command);
    }

    if (console->sequel) {
        Activity activity = debugger_advance(console->debugger, budget);
        if (activity != ACTIVITY_DONE)
            return activity;
        perform(console, console->sequel);
    }
    return console->script_count > 0 ? ACTIVITY_READING : ACTIVITY_DONE;
}

void console_cancel(Console *console) {
    console->is_cancelled = true;
    if (console->sequel)
        debugger_cancel(console->debugger);
}

/* ---- Beginning ---- */

void console_begin_line(Console *console, const char *path, unsigned number, const char *line) {
    char *text = format_text("%s\n", line);
    console->result = (ConsoleResult){0};
    console->is_cancelled = false;
    push_script(console, path, number, text, strlen(text));
}

void console_begin(Console *console, const char *line) {
    console_begin_line(console, NULL, 1, line);
}

void console_begin_script(Console *console, const char *path, unsigned first_line, const char *text,
                          size_t size) {
    console->result = (ConsoleResult){0};
    console->is_cancelled = false;
    push_file(console, path, first_line, text, size);
    pop_finished_scripts(console); /* it may be empty */
}

ConsoleResult console_result(const Console *console) {
    return console->result;
}

/* ---- The console itself ---- */

Console *console_create(Debugger *debugger, const ConsoleSettings *settings) {
    Console *console = allocate(1, sizeof *console);
    console->debugger = debugger;
    console->settings = *settings;
    console->outer_reporter = debugger->host.reporter;
    debugger->host.reporter = console_reporter(console);
    return console;
}

void console_destroy(Console *console) {
    console->debugger->host.reporter = console->outer_reporter;
    while (console->script_count > 0)
        pop_script(console);

    for (size_t i = 0; i < console->screen_count; i++) {
        free(console->screens[i].name);
        free(console->screens[i].text);
    }
    free(console->screens);

    for (size_t i = 0; i < console->case_start.breakpoint_count; i++)
        free(console->case_start.breakpoints[i].condition);
    free(console->case_start.breakpoints);

    text_list_free(&console->named_files);
    text_list_free(&console->updated_files);
    spool_free(&console->build_messages);
    free(console->first_build_error);
    text_list_free(&console->own_warnings);
    free(console);
}

ConsoleSettings *console_settings(Console *console) {
    return &console->settings;
}

bool console_has_named(const Console *console, const char *path) {
    for (size_t i = 0; i < console->named_files.count; i++) {
        if (host_is_same_file(&console->debugger->host, console->named_files.items[i], path))
            return true;
    }
    return false;
}
