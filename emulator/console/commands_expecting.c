#include "console/commands.h"

#include "base/terminal_text.h"
#include "debugger/places.h"
#include "machine/devices.h"
#include "posix/files.h"
#include "report/inspect.h"
#include "report/screen_difference.h"
#include "report/stop_report.h"

#include <stdlib.h>
#include <string.h>

static void print_operand(Debugger *debugger, const Expression *operand) {
    uint32_t value;
    if (operand->kind != NODE_NUMBER && expression_evaluate(debugger, operand, &value))
        print_safely(debugger->err, "    %.*s is %s\n", (int)(operand->end - operand->start),
                     operand->start, name_value(value).text);
}

/* Shows the values in the part that is false. */
static void explain(Debugger *debugger, const Expression *expression) {
    Expression *const *operands = expression->operands;
    uint32_t left;
    if (expression->kind == NODE_AND && expression_evaluate(debugger, operands[0], &left)) {
        explain(debugger, operands[left != 0]);
    } else if (expression->kind == NODE_OR) {
        explain(debugger, operands[0]);
        explain(debugger, operands[1]);
    } else if (expression->kind >= NODE_LESS) {
        print_operand(debugger, operands[0]);
        print_operand(debugger, operands[1]);
    } else {
        print_operand(debugger, expression->kind == NODE_NOT ? operands[0] : expression);
    }
}

static bool expect_true(Debugger *debugger) {
    Expression *expression = expression_parse(debugger, present_module(debugger));
    uint32_t value = 0;
    if (expression && scan_end(debugger) && expression_evaluate(debugger, expression, &value) &&
        !value) {
        complain_at(debugger, expression->start, "expected %.*s",
                    (int)(expression->end - expression->start), expression->start);
        explain(debugger, expression);
    }
    expression_free(expression);
    return value;
}

static bool expect_same(Debugger *debugger, const char *place, const char *name,
                        const char *expected, const char *actual) {
    if (strcmp(expected, actual) == 0)
        return true;
    complain_at(debugger, place, "the screen differs from %s", name);
    print_screen_difference(debugger->err, expected, actual);
    return false;
}

static bool compare_with_file(Debugger *debugger, const char *place, const char *path,
                              const char *actual) {
    char *bytes;
    size_t size;
    const char *failure = read_file(path, &bytes, &size);
    if (failure)
        return complain_at(debugger, place, "cannot read %s: %s", path, failure);
    char *expected = tidy_screen(bytes, size);
    bool is_same = expect_same(debugger, place, path, expected, actual);
    free(expected);
    free(bytes);
    return is_same;
}

/* A file that two cases name is written by the first, and holds the second to the same. */
static bool update_file(Debugger *debugger, const char *place, const char *path,
                        const char *actual) {
    if (find_named(debugger->updated_files, debugger->updated_file_count, path, strlen(path)))
        return true;
    if (debugger->session->progress.failure.kind)
        return complain_at(debugger, place, "%s was not recorded, as the program has failed", path);
    bool is_input = is_same_file(path, debugger->script) ||
                    source_files_include(&debugger->program->sources, path);
    const char *failure = is_input ? "it is an input" : replace_file(path, actual, strlen(actual));
    if (failure)
        return complain_at(debugger, place, "cannot write %s: %s", path, failure);
    APPEND(debugger->updated_files, debugger->updated_file_count, (Named){.name = copy_text(path)});
    return true;
}

static bool expect_file(Debugger *debugger, const char *place, const char *actual) {
    char *path = scan_path(debugger);
    bool is_right =
        path && scan_end(debugger) &&
        (!debugger->setup.updates_screens || update_file(debugger, place, path, actual)) &&
        compare_with_file(debugger, place, path, actual);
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

static bool expect_text(Debugger *debugger, const char *place, const char *actual) {
    size_t size;
    char *text = scan_string(debugger, "the text", &size);
    bool is_right = text && scan_end(debugger);
    if (is_right &&
        (strlen(text) < size || !display_holds(debugger->session->machine, actual, text))) {
        is_right = complain_at(debugger, place, "the screen does not contain \"%s\"; it %s", text,
                               *actual ? "shows:" : "is blank");
        for (const char *row = actual; *row; row += strcspn(row, "\n") + 1)
            fprintf(debugger->err, "    | %.*s\n", (int)strcspn(row, "\n"), row);
    }
    free(text);
    return is_right;
}

static bool expect_saved(Debugger *debugger, const char *place, const char *actual, bool is_same) {
    char *name = scan_word(debugger, "the name of a saved screen");
    const Named *saved =
        name ? find_named(debugger->screens, debugger->screen_count, name, strlen(name)) : NULL;
    if (name && !saved)
        complain_at(debugger, place, "no screen was saved as %s", name);
    free(name);
    if (!saved || !scan_end(debugger))
        return false;
    if (is_same)
        return expect_same(debugger, place, saved->name, saved->text, actual);
    return strcmp(saved->text, actual) != 0 ||
           complain_at(debugger, place, "the screen has not changed since %s", saved->name);
}

static bool expect_screen(Debugger *debugger, const char *place) {
    char *actual = screen_text(debugger->session->machine);
    bool is_right =
        scan_accept_word(debugger, "contains")  ? expect_text(debugger, place, actual)
        : scan_accept_word(debugger, "same")    ? expect_saved(debugger, place, actual, true)
        : scan_accept_word(debugger, "changed") ? expect_saved(debugger, place, actual, false)
                                                : expect_file(debugger, place, actual);
    free(actual);
    return is_right;
}

static bool expect_state(Debugger *debugger, const char *place, const char *wanted) {
    Session *session = debugger->session;
    const char *state = debugger->setup.is_grading && session->progress.failure.kind ? "has failed"
                        : session_has_ended(session)                                 ? "has ended"
                        : session_is_idle(session)                                   ? "is idle"
                                                   : "is still running";
    return scan_end(debugger) &&
           (strstr(state, wanted) ||
            complain_at(debugger, place, "expected %s, but the program %s", wanted, state));
}

bool command_expect(Debugger *debugger) {
    scan_peek(debugger);
    const char *place = debugger->at;
    if (scan_accept_word(debugger, "screen"))
        return expect_screen(debugger, place);
    if (scan_accept_word(debugger, "ended"))
        return expect_state(debugger, place, "ended");
    if (scan_accept_word(debugger, "idle"))
        return expect_state(debugger, place, "idle");
    return expect_true(debugger);
}
