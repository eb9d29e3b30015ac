/* Takes lines from a stack of scripts, and carries them out one at a time.  What was begun is at
 * the bottom of the stack, and `source` pushes a file on top.  A command either ends at once, or
 * leaves a motion under way and a sequel, which is called when the debugger has finished that. */
#include "console/operands.h"

#include "console/spec/name_tally.h"
#include "report/diagnostics.h"

#include <stdlib.h>
#include <string.h>

/* ---- The stack of scripts ---- */

Script *console_script(Console *console) {
    return &console->scripts[console->script_count - 1];
}

const char *console_script_path(const Console *console) {
    return console->scripts[console->script_count - 1].path;
}

static void survey_calls(Console *console, const Script *script) {
    for (size_t i = 0; i < script->line_count; i++) {
        if (script->lines[i].kind != SCRIPT_CALL)
            continue;

        Scanner line = scanner_on(script->lines[i].text);
        read_command(&line);
        survey_call(&line, &console->string_parameters, NULL);
        scanner_forget_mistake(&line);
    }
}

/* Takes the text, in which every line must have an end. */
static void push_script(Console *console, const char *path, unsigned first_line, char *text,
                        size_t size) {
    Script script = script_of(path, first_line, text, size);
    survey_calls(console, &script);

    uint64_t draws_in_file = 0;
    number_draws(&script, console->script_count == 0 ? &console->draw_count : &draws_in_file);
    console->scripts[console->script_count++] = script;
}

static void push_file(Console *console, const char *path, unsigned first_line, const char *bytes,
                      size_t size) {
    char *text = must_have(smal_normalise(bytes, size, &size));
    push_script(console, path, first_line, text, size);
}

static void note_failure(Script *script) {
    script->has_failed = true;
    for (size_t i = 0; i < script->block_count; i++)
        script->blocks[i].has_failed = true;
}

/* A file that fails makes the `source` that named it fail. */
static void pop_script(Console *console) {
    Script script = *console_script(console);
    console->script_count--;

    if (console->script_count == 0) {
        console->result.has_succeeded = !script.has_failed;
        console->result.last_line = script_line_number(&script, script.line_count) - 1;
    } else if (script.has_failed) {
        note_failure(console_script(console));
    }
    script_free(&script);
}

static bool is_in_block(const Console *console) {
    for (size_t i = 0; i < console->script_count; i++) {
        if (console->scripts[i].block_count > 0)
            return true;
    }
    return false;
}

/* The outermost script goes on after a mistake, unless it is a spec's or there is no program to go
 * on with.  A spec's loop ends at a finding too, as its next pass may restart and so lose that. */
static bool innermost_script_is_over(Console *console) {
    const Script *script = console_script(console);
    if (script->next == script->line_count || console->result.wants_quit)
        return true;

    const Debugger *debugger = console->debugger;
    bool is_grading = console->settings.is_grading;
    if (is_grading && is_in_block(console) && debugger_has_findings(debugger))
        return true;
    return script->has_failed &&
           (console->script_count > 1 || is_grading || debugger->build_has_failed);
}

static void pop_finished_scripts(Console *console) {
    while (console->script_count > 0 && innermost_script_is_over(console))
        pop_script(console);
}

static void take_line(Console *console) {
    /* Outside a spec there may be no cases, so the bounds on loops start afresh with each. */
    if (!console->settings.is_grading && !is_in_block(console))
        console->case_notes.loops = (LoopEffort){0};

    Script *script = console_script(console);
    script->present = script->next++;
    console->line = scanner_on(script->lines[script->present].text);
    const ScriptLine *line = &script->lines[script->present];
    if (line->may_draw && line->kind != SCRIPT_SOURCE)
        console->debugger->random_key = present_random_key(console);
}

static bool push_sourced_file(Console *console, Scanner *line, const char *path) {
    if (console->script_count > MAX_SOURCE_DEPTH)
        return scan_fail(line, "cannot read %s: files of commands are nested over 16 deep", path);

    for (size_t i = 0; i < console->kept_script_count; i++) {
        if (strcmp(console->kept_scripts[i].path, path) == 0) {
            Script *script = &console->scripts[console->script_count++];
            *script = console->kept_scripts[i];
            script->is_borrowed = true;
            return true;
        }
    }

    FileContents file = host_read_file(&console->debugger->host, path);
    if (file.failure)
        return scan_fail(line, "cannot read %s: %s", path, file.failure);

    push_file(console, path, 1, file.bytes, file.size);
    free(file.bytes);

    /* A spec may source one file thousands of times.  At a prompt, it may have been edited. */
    if (console->settings.is_grading) {
        APPEND(console->kept_scripts, console->kept_script_count, *console_script(console));
        console_script(console)->is_borrowed = true;
    }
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

/* A spec's check has found a line that sets each variable, so that line was not reached. */
static void follow_up_lack(Console *console) {
    const Script *script = console_script(console);
    char *name = copy_prefix(console->line.mistake_at, console->line.lacked_length);
    if (*name == '$')
        console_print_note(console,
                           phrase_of("the line that sets %s was not reached; if it is in another "
                                     "case, that case must get so far first",
                                     name));
    else
        name_tally_see_lack(console->name_tally, console->debugger->lookup, name, script->path,
                            script_line_number(script, script->present));
    free(name);
}

void console_print_mistake(Console *console) {
    Scanner *line = &console->line;
    if (!line->mistake)
        return;

    const Script *script = console_script(console);
    fflush(console->settings.out.stream);
    if (script->path) {
        SmalDiagnostic diagnostic =
            diagnostic_of_mistake(line, script->path, script_line_number(script, script->present));
        print_diagnostic(console->settings.err, &diagnostic);
    } else {
        print_safely(console->settings.err.stream, "error: %s\n", line->mistake);
    }

    if (console->name_tally && line->lacked_length > 0)
        follow_up_lack(console);
    scanner_forget_mistake(line);
}

void console_print_note(const Console *console, Phrase note) {
    fflush(console->settings.out.stream);
    print_safely(console->settings.err.stream, "note: %s\n", note.text);
}

static bool start_command(Console *console, Scanner *line) {
    Script *script = console_script(console);
    ScriptLine *present = &script->lines[script->present];
    if (!present->command) {
        present->command = read_command(line);
        present->operands = line->at;
    }

    const Command *command = present->command;
    if (!command)
        return !line->mistake;

    line->at = present->operands;
    if (!check_partner(present, line))
        return false;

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
    bool has_succeeded = action(console, &console->line);
    console_print_mistake(console);

    if (!has_succeeded) {
        Script *script = console_script(console);
        if (script->lines[script->present].kind >= SCRIPT_IF)
            skip_block(script);
        print_passes(console, console->settings.err.stream);
        note_failure(script);
    }
    if (!console->sequel)
        pop_finished_scripts(console);
}

bool console_await(Console *console, const Motion *motion, CommandAction *sequel) {
    debugger_begin(console->debugger, motion);
    console->sequel = sequel;
    return true;
}

static void abandon_scripts(Console *console) {
    /* A motion that was cut short has said so itself. */
    if (is_in_block(console) && console->debugger->stop.reason != STOP_CANCELLED)
        fputs("Interrupted.\n", console->settings.out.stream);

    while (console->script_count > 0) {
        Script *script = console_script(console);
        if (script->path && script->next < script->line_count) {
            print_safely(console->settings.out.stream,
                         "The rest of %s, from line %u, was not carried out.\n", script->path,
                         script_line_number(script, script->next));
            script->has_failed = true;
        }
        pop_script(console);
    }
}

static Activity advance_awaited(Console *console, uint64_t budget) {
    if (console->record_search.is_under_way)
        return advance_record_search(console);
    return debugger_advance(console->debugger, budget);
}

Activity console_advance(Console *console, uint64_t budget) {
    if (!console->sequel && console->is_cancelled)
        abandon_scripts(console);

    if (!console->sequel && console->script_count > 0) {
        take_line(console);
        perform(console, start_command);
    }

    if (console->sequel) {
        Activity activity = advance_awaited(console, budget);
        if (activity != ACTIVITY_DONE)
            return activity;
        perform(console, console->sequel);
    }
    return console->script_count > 0 ? ACTIVITY_READING : ACTIVITY_DONE;
}

void console_cancel(Console *console) {
    console->is_cancelled = true;
    if (console->sequel && !console->record_search.is_under_way)
        debugger_cancel(console->debugger);
}

/* ---- Beginning ---- */

static void begin_text(Console *console, const char *path, unsigned first_line, char *text,
                       size_t size) {
    console->result = (ConsoleResult){0};
    console->is_cancelled = false;
    push_script(console, path, first_line, text, size);
    pop_finished_scripts(console); /* it may be empty */
}

void console_begin_script(Console *console, const char *path, unsigned first_line, const char *text,
                          size_t size) {
    char *lines = must_have(smal_normalise(text, size, &size));
    begin_text(console, path, first_line, lines, size);
}

void console_begin_held_lines(Console *console) {
    HeldLines held = console->held;
    console->held = (HeldLines){0};
    begin_text(console, held.path, held.first_number, held.text ? held.text : copy_text(""),
               held.size);
    free(held.path);
}

void console_drop_block(Console *console) {
    free(console->held.path);
    free(console->held.text);
    console->held = (HeldLines){0};
}

static size_t depth_after(const Script *part, size_t depth) {
    for (size_t i = 0; i < part->line_count; i++) {
        ScriptLineKind kind = part->lines[i].kind;
        if (kind >= SCRIPT_IF)
            depth++;
        else if (kind == SCRIPT_END && depth > 0)
            depth--;
        else if (kind == SCRIPT_CASE)
            depth = 0;
    }
    return depth;
}

/* Takes the text, in which every line must have an end. */
static void begin_or_hold(Console *console, const char *path, unsigned first_line, char *text,
                          size_t size) {
    HeldLines *held = &console->held;
    if (!held->text)
        *held = (HeldLines){.path = path ? copy_text(path) : NULL, .first_number = first_line};
    held->text = must_have(realloc(held->text, held->size + size + 1));
    memcpy(held->text + held->size, text, size);
    held->size += size;

    Script part = script_of(NULL, first_line, text, size);
    held->depth = depth_after(&part, held->depth);
    console->result = (ConsoleResult){.has_succeeded = true,
                                      .last_line = script_line_number(&part, part.line_count) - 1};
    script_free(&part);

    if (held->depth == 0)
        console_begin_held_lines(console);
}

void console_begin_line(Console *console, const char *path, unsigned number, const char *line) {
    char *text = format_text("%s\n", line);
    begin_or_hold(console, path, number, text, strlen(text));
}

void console_begin(Console *console, const char *line) {
    console_begin_line(console, NULL, 1, line);
}

void console_begin_part(Console *console, const char *path, unsigned first_line, const char *text,
                        size_t size) {
    char *lines = must_have(smal_normalise(text, size, &size));
    begin_or_hold(console, path, first_line, lines, size);
}

size_t console_open_block_count(const Console *console) {
    return console->held.depth;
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

    for (size_t i = 0; i < console->kept_script_count; i++)
        script_free(&console->kept_scripts[i]);
    free(console->kept_scripts);

    for (size_t i = 0; i < console->screen_count; i++) {
        free(console->screens[i].name);
        free(console->screens[i].text);
    }
    free(console->screens);

    for (size_t i = 0; i < console->case_start.breakpoint_count; i++)
        free(console->case_start.breakpoints[i].condition);
    free(console->case_start.breakpoints);
    free(console->case_start.input);

    if (console->record_search.is_under_way)
        end_record_search(console);
    console_drop_block(console);
    text_set_free(&console->input_files);
    text_set_free(&console->named_files);
    text_set_free(&console->string_parameters);
    text_list_free(&console->updated_files);
    free(console->listed_header.path);
    free(console->listed_header.text);
    spool_free(&console->build_messages);
    free(console->first_build_error);
    text_list_free(&console->own_warnings);
    free(console);
}

ConsoleSettings *console_settings(Console *console) {
    return &console->settings;
}

bool console_has_named(const Console *console, const char *path) {
    for (size_t i = 0; i < console->named_files.texts.count; i++) {
        if (host_is_same_file(&console->debugger->host, console->named_files.texts.items[i], path))
            return true;
    }
    return false;
}

bool console_has_read_output(const Console *console) {
    return console->has_read_output;
}
