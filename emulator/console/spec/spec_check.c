/* The part of the check that follows a spec from line to line: its blocks, its variables and saved
 * screens, and the size of its display.
 *
 * Outside a block, a name must have been made by an earlier line.  Inside one, a later line will
 * do, as a loop or a condition may put that first. */
#include "console/spec/spec_check.h"

#include "console/expecting/expectation.h"
#include "smal/smal.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    SpecCheck *check;
    const Script *script;
    size_t index;
    Scanner *scanner;
} CheckedLine;

/* ---- Names ---- */

static TextSet *names_made(SpecCheck *check, bool is_screen) {
    return is_screen ? &check->screens : &check->variables;
}

/* It counts as made from then on, so that one slip is reported once. */
static void fail_for_name(SpecCheck *check, Scanner *line, const char *place, const char *name,
                          bool is_screen) {
    if (is_screen)
        scan_fail_at(line, place, "no screen was saved as %s", name);
    else
        scan_fail_at(line, place, "$%s has not been set", name);
    text_set_add(names_made(check, is_screen), name, strlen(name));
}

static void use_name(const CheckedLine *line, const char *place, const char *name, bool is_screen) {
    SpecCheck *check = line->check;
    if (line->scanner->mistake || check->has_quit)
        return;
    if (text_set_has(names_made(check, is_screen), name))
        return;

    if (check->depth == 0) {
        fail_for_name(check, line->scanner, place, name, is_screen);
        return;
    }

    const char *text = line->scanner->line;
    EarlyUse use = {copy_text(name),
                    copy_text(line->script->path),
                    copy_text(text),
                    is_screen,
                    script_line_number(line->script, line->index),
                    (size_t)(place - text)};
    APPEND(check->early_uses, check->early_use_count, use);
}

/* `text` is at the opening quote. */
static const char *after_quotes(const char *text) {
    const char *at = text + 1;
    if (*at == *text && at[1] == *text)
        return at + 2;

    for (; *at && *at != *text; at++) {
        if (*at == '\\' && at[1])
            at++;
    }
    return *at ? at + 1 : at;
}

/* The text must be known to have only expressions and strings in it, and no file's name. */
static void use_variables(const CheckedLine *line, const char *text) {
    Scanner rest = scanner_on(text);
    while (scan_peek(&rest)) {
        const char *place = rest.at;
        if (*place == '"' || *place == '\'') {
            rest.at = after_quotes(place);
            continue;
        }

        rest.at++;
        size_t length = *place == '$' ? scan_name_length(&rest) : 0;
        RegisterId id;
        if (length == 0 || (register_named(rest.at, length, &id) && id <= REGISTER_PSW))
            continue;

        char *name = copy_prefix(rest.at, length);
        use_name(line, place, name, false);
        free(name);
    }
}

static void check_variables_of_set(const CheckedLine *line, const char *operands) {
    Scanner rest = scanner_on(operands);
    size_t length = accept_variable_to_set(&rest);
    use_variables(line, rest.at + length);

    text_set_add(&line->check->variables, rest.at, length);
}

static void note_saved_screen(SpecCheck *check, const char *operands) {
    Scanner rest = scanner_on(operands);
    char *name = NULL;
    if (scan_accept_word(&rest, "save"))
        name = scan_word(&rest, "a name");
    if (name)
        text_set_add(&check->screens, name, strlen(name));

    free(name);
    scanner_forget_mistake(&rest);
}

/* ---- expect ---- */

static void check_cells(const MachineConfig *machine, Scanner *line, const Expression *expression) {
    uint32_t row = 0, column = 0;
    if (expression->kind == NODE_CELL && machine->rows > 0) {
        constant_value(expression->operands[0], &row);
        constant_value(expression->operands[1], &column);
        if (row >= machine->rows || column >= machine->columns)
            scan_fail_at(line, expression->text, "%.*s is not on the display, which is %ux%u",
                         (int)expression->length, expression->text, machine->rows,
                         machine->columns);
    }

    /* The other operands of these may never be looked at. */
    bool is_lazy = expression->kind == NODE_OR || expression->kind == NODE_CHOICE ||
                   expression->kind == NODE_AND;
    size_t count = is_lazy ? 1 : COUNT_OF(expression->operands);
    for (size_t i = 0; i < count && expression->operands[i]; i++)
        check_cells(machine, line, expression->operands[i]);
}

/* A symbol alone is no test of anything, so one that is nearly a keyword is a slip. */
static void check_lone_name(Scanner *line, const Expression *name) {
    static const char *const keywords[] = {"ended", "idle", "running", "trap"};
    if (strspn(name->text, "abcdefghijklmnopqrstuvwxyz") != name->length)
        return;

    Phrase word = phrase_of("%.*s", (int)name->length, name->text);
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        unsigned most = strlen(keywords[i]) > 4 ? 2 : 1;
        if (smal_spelling_slips(word.text, keywords[i], most) <= most)
            scan_fail_at(line, name->text, "`expect` has no form %s; did you mean %s?", word.text,
                         keywords[i]);
    }
}

/* Both sides of && are looked at whenever the whole is true. */
static void check_claim(const CheckedLine *line, const Expression *claim) {
    if (claim->kind == NODE_AND) {
        check_claim(line, claim->operands[0]);
        check_claim(line, claim->operands[1]);
        return;
    }

    check_constants(line->scanner, claim);
    if (line->check->depth == 0)
        check_cells(&line->check->machine, line->scanner, claim);
}

static void check_expect(const CheckedLine *line) {
    Expectation expectation;
    if (read_expectation(line->scanner, line->script->path, &expectation)) {
        ExpectationKind kind = expectation.kind;
        if (kind == EXPECT_SCREEN_SAME || kind == EXPECT_SCREEN_CHANGED)
            use_name(line, expectation.operand_place, expectation.operand, true);

        if (kind == EXPECT_TRUE) {
            if (expectation.expression->kind == NODE_UNKNOWN)
                check_lone_name(line->scanner, expectation.expression);
            check_claim(line, expectation.expression);
            use_variables(line, expectation.place);
        }
    }
    expectation_free(&expectation);
}

/* ---- One line ---- */

static void note_display(SpecCheck *check, const char *operands) {
    Scanner rest = scanner_on(operands);
    if (!is_display_size(scan_next(&rest)))
        return;

    bool is_read = read_last_display_size(&rest, &check->machine);
    if (!is_read || check->depth > 0)
        check->machine.rows = 0;
    scanner_forget_mistake(&rest);
}

static void start_case(SpecCheck *check) {
    if (!check->has_case)
        check->opening_machine = check->machine;

    check->machine = check->opening_machine;
    check->has_case = true;
    check->has_quit = false;
    check->has_warned_of_quit = false;
    check->depth = 0;
}

static bool may_name_file(CommandAction *action) {
    return action == command_link || action == command_source || action == command_input ||
           action == command_files || action == command_help;
}

static void check_command(const CheckedLine *line, const Command *command) {
    SpecCheck *check = line->check;
    CommandAction *action = command->action;
    const char *operands = line->scanner->at;
    check_operands(command, line->scanner);

    if (action == command_case) {
        start_case(check);
    } else if (action == command_expect) {
        check_expect(line);
    } else if (action == command_set) {
        check_variables_of_set(line, operands);
    } else if (action == command_screen) {
        note_saved_screen(check, operands);
    } else if (action == command_call) {
        use_variables(line, operands);
        survey_call(line->scanner, &check->spec->string_parameters, &check->variables);
    } else if (!may_name_file(action)) {
        use_variables(line, operands);
    }

    if (action == command_display)
        note_display(check, operands);
}

/* A misspelt `repeat` or `end` is one mistake, though it leaves another line with no partner. */
static bool is_near_unknown_command(const Script *script, size_t index) {
    while (index > 0 && script->lines[index].kind != SCRIPT_CASE)
        index--;

    for (size_t i = index; i < script->line_count; i++) {
        if (script->lines[i].kind == SCRIPT_UNKNOWN)
            return true;
        if (script->lines[i].kind == SCRIPT_CASE && i > index)
            break;
    }
    return false;
}

/* The case earns its points without this test, and a spec that was meant so need not have it. */
static void warn_of_quit(SpecCheck *check, const Script *script, size_t index) {
    Scanner line = scanner_on(script->lines[index].text);
    scan_fail_at(&line, scan_next(&line), "this is never tested, as a `quit` comes before it");

    SmalDiagnostic warning =
        diagnostic_of_mistake(&line, script->path, script_line_number(script, index));
    warning.severity = SMAL_WARNING;
    host_report(check->spec->host, &warning);
    scanner_forget_mistake(&line);
    check->has_warned_of_quit = true;
}

void spec_check_line(SpecCheck *check, const Script *script, size_t index, Scanner *line) {
    const ScriptLine *entry = &script->lines[index];
    bool was_right = !line->mistake;
    line->at = line->line;
    const Command *command = read_command(line);
    if (!command)
        return;

    check_command(&(CheckedLine){check, script, index, line}, command);
    if (check->has_quit && was_right)
        scanner_forget_mistake(line); /* the line is never reached */
    if (check->has_quit && command->action == command_expect && !check->has_warned_of_quit)
        warn_of_quit(check, script, index);

    bool lacks_partner = entry->kind >= SCRIPT_ELSE && entry->partner == NO_LINE;
    if (lacks_partner && !is_near_unknown_command(script, index))
        check_partner(entry, line);

    if (command->action == command_quit && check->depth == 0)
        check->has_quit = true;
    if (entry->kind >= SCRIPT_IF && !lacks_partner)
        check->depth++;
    if (entry->kind == SCRIPT_END && !lacks_partner && check->depth > 0)
        check->depth--;
}

/* ---- The whole ---- */

SpecCheck spec_check_start(Spec *spec, const MachineConfig *machine) {
    return (SpecCheck){.spec = spec, .machine = *machine};
}

static bool check_early_use(SpecCheck *check, const EarlyUse *use) {
    if (text_set_has(names_made(check, use->is_screen), use->name))
        return true;

    Scanner line = scanner_on(use->text);
    fail_for_name(check, &line, use->text + use->column, use->name, use->is_screen);
    SmalDiagnostic diagnostic = diagnostic_of_mistake(&line, use->path, use->line_number);
    host_report(check->spec->host, &diagnostic);
    scanner_forget_mistake(&line);
    return false;
}

bool spec_check_finish(SpecCheck *check) {
    bool is_right = true;
    for (size_t i = 0; i < check->early_use_count; i++) {
        EarlyUse *use = &check->early_uses[i];
        if (!check_early_use(check, use))
            is_right = false;

        free(use->name);
        free(use->path);
        free(use->text);
    }

    free(check->early_uses);
    text_set_free(&check->variables);
    text_set_free(&check->screens);
    return is_right;
}
