/* `expect`.  One that fails is a mistake at its operands, followed by what was found instead. */
#include "console/operands.h"

#include "machine/devices.h"
#include "report/inspect.h"
#include "report/screen_difference.h"

#include <stdlib.h>
#include <string.h>

/* Prints the mistake, and returns the stream for its details. */
static FILE *start_details(Console *console) {
    console_print_mistake(console);
    return console->settings.err.stream;
}

/* ---- expect EXPR ---- */

static uint32_t value_of(const Debugger *debugger, const Expression *expression) {
    uint32_t value = 0;
    Phrase error; /* there can be none, as the whole had a value */
    expression_evaluate(debugger, expression, &value, &error);
    return value;
}

static void print_operand(FILE *stream, const Debugger *debugger, const Expression *operand) {
    if (operand->kind != NODE_NUMBER)
        print_safely(stream, "    %.*s is %s\n", (int)operand->length, operand->text,
                     name_value(value_of(debugger, operand)).text);
}

/* Shows the values in the part that is false. */
static void explain(FILE *stream, const Debugger *debugger, const Expression *expression) {
    const Expression *left = expression->operands[0], *right = expression->operands[1];

    if (expression->kind == NODE_AND) {
        explain(stream, debugger, value_of(debugger, left) ? right : left);
    } else if (expression->kind == NODE_OR) {
        explain(stream, debugger, left);
        explain(stream, debugger, right);
    } else if (expression->kind >= NODE_LESS) {
        print_operand(stream, debugger, left);
        print_operand(stream, debugger, right);
    } else if (expression->kind == NODE_NOT) {
        print_operand(stream, debugger, left);
    } else {
        print_operand(stream, debugger, expression);
    }
}

static bool check_truth(Console *console, Scanner *line, const Expression *expression) {
    uint32_t value;
    if (!scan_end(line))
        return false;
    if (!evaluate_operand(console->debugger, line, expression, &value))
        return false;
    if (value != 0)
        return true;

    scan_fail_at(line, expression->text, "expected %.*s", (int)expression->length,
                 expression->text);
    explain(start_details(console), console->debugger, expression);
    return false;
}

static bool expect_true(Console *console, Scanner *line) {
    const Debugger *debugger = console->debugger;
    Expression *expression = expression_read(debugger, line, debugger_module(debugger));
    if (!expression)
        return false;

    bool is_true = check_truth(console, line, expression);
    expression_free(expression);
    return is_true;
}

/* ---- expect screen ---- */

typedef struct {
    Console *console;
    Scanner *line;
    const char *place;  /* for a mistake to point at */
    const char *actual; /* the screen's text */
} ScreenCheck;

static bool check_same(const ScreenCheck *check, const char *name, const char *expected) {
    if (strcmp(expected, check->actual) == 0)
        return true;

    scan_fail_at(check->line, check->place, "the screen differs from %s", name);
    print_screen_difference(start_details(check->console), expected, check->actual);
    return false;
}

static bool compare_with_file(const ScreenCheck *check, const char *path) {
    FileContents file = host_read_file(&check->console->debugger->host, path);
    if (file.failure)
        return scan_fail_at(check->line, check->place, "cannot read %s: %s", path, file.failure);

    char *expected = tidy_screen(file.bytes, file.size);
    bool is_same = check_same(check, path, expected);
    free(expected);
    free(file.bytes);
    return is_same;
}

static bool is_input(const Console *console, const char *path) {
    const Debugger *debugger = console->debugger;
    const char *script = console_script_path(console);
    if (script && host_is_same_file(&debugger->host, path, script))
        return true;
    return source_files_include(&debugger->program->sources, path);
}

/* A file that two cases name is written by the first, and holds the second to the same. */
static bool update_file(const ScreenCheck *check, const char *path) {
    Console *console = check->console;
    if (text_list_has(&console->updated_files, path))
        return true;
    if (session_has_failed(console->debugger->session))
        return scan_fail_at(check->line, check->place,
                            "%s was not recorded, as the program has failed", path);

    const char *failure = "it is an input";
    if (!is_input(console, path))
        failure =
            host_write_file(&console->debugger->host, path, check->actual, strlen(check->actual));
    if (failure)
        return scan_fail_at(check->line, check->place, "cannot write %s: %s", path, failure);

    text_list_add(&console->updated_files, path);
    return true;
}

static bool expect_file(const ScreenCheck *check) {
    char *path = read_last_path(check->console, check->line);
    if (!path)
        return false;

    bool is_right = true;
    if (check->console->settings.updates_screens)
        is_right = update_file(check, path);
    if (is_right)
        is_right = compare_with_file(check, path);

    free(path);
    return is_right;
}

/* The text may end in blanks that the printed screen has lost, or run on into the next row. */
static bool display_holds(const Machine *machine, const char *screen, const char *text) {
    size_t columns = machine->config.columns, count = machine->config.rows * columns;
    char *cells = allocate(count + 1, 1);
    for (size_t i = 0; i < count; i++)
        cells[i] = display_glyph(machine, (uint32_t)(i / columns), (uint32_t)(i % columns));

    bool holds = strstr(screen, text) || strstr(cells, text);
    free(cells);
    return holds;
}

static bool check_contains(const ScreenCheck *check, const char *text, size_t size) {
    const Machine *machine = check->console->debugger->session->machine;
    bool has_zero = strlen(text) < size;
    if (!has_zero && display_holds(machine, check->actual, text))
        return true;

    scan_fail_at(check->line, check->place, "the screen does not contain \"%s\"; it %s", text,
                 *check->actual ? "shows:" : "is blank");
    FILE *stream = start_details(check->console);
    for (const char *row = check->actual; *row; row += strcspn(row, "\n") + 1)
        fprintf(stream, "    | %.*s\n", (int)strcspn(row, "\n"), row);
    return false;
}

static bool expect_text(const ScreenCheck *check) {
    size_t size;
    char *text = scan_string(check->line, "the text", &size);
    if (!text)
        return false;

    bool is_right = scan_end(check->line);
    if (is_right)
        is_right = check_contains(check, text, size);

    free(text);
    return is_right;
}

/* Reads its name, and the end of the line. */
static const SavedScreen *read_saved_screen(const ScreenCheck *check) {
    char *name = scan_word(check->line, "the name of a saved screen");
    if (!name)
        return NULL;

    const SavedScreen *saved = find_saved_screen(check->console, name);
    if (!saved)
        scan_fail_at(check->line, check->place, "no screen was saved as %s", name);
    free(name);
    return scan_end(check->line) ? saved : NULL;
}

static bool expect_same(const ScreenCheck *check) {
    const SavedScreen *saved = read_saved_screen(check);
    if (!saved)
        return false;
    return check_same(check, saved->name, saved->text);
}

static bool expect_changed(const ScreenCheck *check) {
    const SavedScreen *saved = read_saved_screen(check);
    if (!saved)
        return false;
    if (strcmp(saved->text, check->actual) == 0)
        return scan_fail_at(check->line, check->place, "the screen has not changed since %s",
                            saved->name);
    return true;
}

/* screen = "contains" string | "same" word | "changed" word | path */
static bool expect_screen(Console *console, Scanner *line, const char *place) {
    char *actual = screen_text(console->debugger->session->machine);
    ScreenCheck check = {console, line, place, actual};

    bool is_right;
    if (scan_accept_word(line, "contains"))
        is_right = expect_text(&check);
    else if (scan_accept_word(line, "same"))
        is_right = expect_same(&check);
    else if (scan_accept_word(line, "changed"))
        is_right = expect_changed(&check);
    else
        is_right = expect_file(&check);

    free(actual);
    return is_right;
}

/* ---- expect ended, expect idle ---- */

typedef enum { PROGRAM_FAILED, PROGRAM_ENDED, PROGRAM_IDLE, PROGRAM_RUNNING } ProgramState;

static const struct {
    const char *name, *description;
} states[] = {
    [PROGRAM_FAILED] = {"failed", "has failed"},
    [PROGRAM_ENDED] = {"ended", "has ended"},
    [PROGRAM_IDLE] = {"idle", "is idle"},
    [PROGRAM_RUNNING] = {"running", "is still running"},
};

static ProgramState present_state(const Console *console) {
    Session *session = console->debugger->session;
    if (console->settings.is_grading && session_has_failed(session))
        return PROGRAM_FAILED;
    if (session_has_ended(session))
        return PROGRAM_ENDED;
    return session_is_idle(session) ? PROGRAM_IDLE : PROGRAM_RUNNING;
}

static bool expect_state(Console *console, Scanner *line, const char *place, ProgramState wanted) {
    if (!scan_end(line))
        return false;

    ProgramState state = present_state(console);
    if (state != wanted)
        return scan_fail_at(line, place, "expected %s, but the program %s", states[wanted].name,
                            states[state].description);
    return true;
}

/* expect = "screen" screen | "ended" | "idle" | expression */
bool command_expect(Console *console, Scanner *line) {
    const char *place = scan_next(line);
    if (scan_accept_word(line, "screen"))
        return expect_screen(console, line, place);
    if (scan_accept_word(line, "ended"))
        return expect_state(console, line, place, PROGRAM_ENDED);
    if (scan_accept_word(line, "idle"))
        return expect_state(console, line, place, PROGRAM_IDLE);
    return expect_true(console, line);
}
