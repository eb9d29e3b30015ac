/* In a spec, a routine that has not returned has no result, and must earn no points for one.  But a
 * spec may well call a routine that is meant to wait for keys.  The lines that come next, up to
 * another call or a fresh machine, show which is meant. */
#include "console/expecting/expectation.h"

#include <stdlib.h>
#include <string.h>

enum { LAST_RESULT_REGISTER = 7 };

typedef struct {
    const Console *console;
    TextSet sourced_paths; /* each file is looked into once */
    bool is_over;

    bool types, reads_result, reads_r3, looks_at_display;
    bool expects_no_return; /* it says so, or it types and then runs on */
} Outlook;

static void look_at_line(Outlook *outlook, const char *path, const char *text, unsigned depth);

/* ---- Looking ahead ---- */

static bool starts_afresh(CommandAction *action) {
    return action == command_call || action == command_restart || action == command_run ||
           action == command_start || action == command_reload || action == command_quit;
}

static bool runs_on(CommandAction *action) {
    return action == command_continue || action == command_step || action == command_step_line ||
           action == command_next || action == command_nexti || action == command_finish ||
           action == command_until;
}

static void look_at_expression(Outlook *outlook, const Expression *expression) {
    if (!expression)
        return;

    uint32_t number = expression->value;
    if (expression->kind == NODE_REGISTER)
        outlook->reads_result |= number >= FIRST_ARGUMENT && number <= LAST_RESULT_REGISTER;
    if (expression->kind == NODE_REGISTER && number == FIRST_ARGUMENT)
        outlook->reads_r3 = true;
    if (expression->kind == NODE_CELL || expression->kind == NODE_COUNT)
        outlook->looks_at_display = true;

    for (size_t i = 0; i < COUNT_OF(expression->operands); i++)
        look_at_expression(outlook, expression->operands[i]);
}

static void look_at_value(Outlook *outlook, Scanner *line) {
    Expression *expression = expression_read(NULL, line, NO_MODULE, USE_WORD);
    look_at_expression(outlook, expression);
    expression_free(expression);
}

static void look_at_expect(Outlook *outlook, const char *path, Scanner *line) {
    Expectation expectation;
    if (read_expectation(line, path, &expectation)) {
        ExpectationKind kind = expectation.kind;
        if (kind == EXPECT_TRUE)
            look_at_expression(outlook, expectation.expression);
        else if (kind == EXPECT_IDLE || kind == EXPECT_ENDED || kind == EXPECT_TRAP)
            outlook->expects_no_return = true;
        else if (is_about_what_is_shown(kind))
            outlook->looks_at_display = true;
    }
    expectation_free(&expectation);
}

static void look_into_file(Outlook *outlook, const char *path, unsigned depth) {
    if (depth > MAX_SOURCE_DEPTH || text_set_has(&outlook->sourced_paths, path))
        return;
    text_set_add(&outlook->sourced_paths, path, strlen(path));

    FileContents file = host_read_file(&outlook->console->debugger->host, path);
    if (file.failure)
        return;

    size_t size;
    char *text = must_have(smal_normalise(file.bytes, file.size, &size));
    Script script = script_of(path, 1, text, size);
    for (size_t i = 0; i < script.line_count && !outlook->is_over; i++)
        look_at_line(outlook, path, script.lines[i].text, depth);

    script_free(&script);
    free(file.bytes);
}

static void look_at_line(Outlook *outlook, const char *path, const char *text, unsigned depth) {
    Scanner line = scanner_on(text);
    const Command *command = read_command(&line);
    CommandAction *action = command ? command->action : NULL;

    if (action == command_type) {
        outlook->types = true;
    } else if (runs_on(action)) {
        outlook->expects_no_return |= outlook->types;
    } else if (action == command_expect) {
        look_at_expect(outlook, path, &line);
    } else if (action == command_screen) {
        outlook->looks_at_display = true;
    } else if (action == command_if || action == command_while) {
        look_at_value(outlook, &line);
    } else if (action == command_set) {
        line.at += accept_variable_to_set(&line);
        if (scan_accept(&line, "="))
            look_at_value(outlook, &line);
    } else if (action == command_source) {
        char *sourced = read_path(&line, path);
        if (sourced)
            look_into_file(outlook, sourced, depth + 1);
        free(sourced);
    }

    bool is_settled = outlook->expects_no_return || (outlook->types && !outlook->reads_result);
    outlook->is_over |= is_settled || starts_afresh(action);
    scanner_forget_mistake(&line);
}

static Outlook look_ahead(const Console *console) {
    Outlook outlook = {.console = console};
    for (size_t level = console->script_count; level-- > 0;) {
        const Script *script = &console->scripts[level];
        for (size_t i = script->next; i < script->line_count && !outlook.is_over; i++)
            look_at_line(&outlook, script->path, script->lines[i].text, 0);
    }
    for (size_t i = 0; i < console->later_line_count && !outlook.is_over; i++)
        look_at_line(&outlook, console->scripts[0].path, console->later_lines[i], 0);

    text_set_free(&outlook.sourced_paths);
    return outlook;
}

/* ---- Judging ---- */

bool spec_goes_on_to_read_r3(const Console *console) {
    return console->settings.is_grading && look_ahead(console).reads_r3;
}

bool check_wait_in_call(Console *console, Scanner *line) {
    if (!console->settings.is_grading || console->debugger->stop.reason != STOP_IDLE)
        return true;

    Outlook outlook = look_ahead(console);
    if (outlook.expects_no_return)
        return true;
    if (!outlook.reads_result && (outlook.types || outlook.looks_at_display))
        return true;

    line->at = console->operands;
    return scan_fail_at(line, scan_next(line),
                        "this routine did not return: it is waiting for a key");
}

bool check_unfinished_call(Console *console, Scanner *line) {
    StopReason reason = console->debugger->stop.reason;
    if (!console->settings.is_grading || (reason != STOP_IDLE && reason != STOP_ENDED))
        return true;
    if (pending_call_depth(console->debugger) == 0)
        return true;

    Outlook outlook = look_ahead(console);
    if (outlook.expects_no_return || !outlook.reads_result)
        return true;
    return scan_fail_at(line, line->line + strspn(line->line, " \t"),
                        "the routine that was called did not return%s",
                        reason == STOP_IDLE ? ": it is waiting for a key" : "");
}
