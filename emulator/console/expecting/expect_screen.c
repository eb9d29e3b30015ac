/* The forms of `expect screen`. */
#include "console/expecting/expectation.h"

#include "machine/devices.h"
#include "report/inspect.h"
#include "report/screen_difference.h"

#include <stdlib.h>
#include <string.h>

static bool try_same(const Trial *trial, const char *expected, const char *actual) {
    if (strcmp(expected, actual) == 0)
        return true;

    FILE *stream = fail_trial(trial, "the screen differs from %s", trial->expectation->operand);
    print_screen_difference(stream, expected, actual);
    return false;
}

static bool try_file(const Trial *trial, const char *actual) {
    FileContents file = read_expected_file(trial, actual, strlen(actual));
    if (!file.bytes)
        return false;

    char *expected = tidy_screen(file.bytes, file.size);
    bool is_same = try_same(trial, expected, actual);
    free(expected);
    free(file.bytes);
    return is_same;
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

static bool try_contains(const Trial *trial, const char *actual) {
    const Machine *machine = trial->console->debugger->session->machine;
    const char *text = trial->expectation->operand;
    bool has_zero = strlen(text) < trial->expectation->operand_size;
    if (!has_zero && display_holds(machine, actual, text))
        return true;

    FILE *stream = fail_trial(trial, "the screen does not contain \"%s\"; it %s", text,
                              *actual ? "shows:" : "is blank");
    for (const char *row = actual; *row; row += strcspn(row, "\n") + 1)
        fprintf(stream, "    | %.*s\n", (int)strcspn(row, "\n"), row);
    return false;
}

static bool try_saved(const Trial *trial, const char *actual) {
    const char *name = trial->expectation->operand;
    const SavedScreen *saved = find_saved_screen(trial->console, name);
    if (!saved) {
        fail_trial(trial, "no screen was saved as %s", name);
        return false;
    }

    if (trial->expectation->kind == EXPECT_SCREEN_SAME)
        return try_same(trial, saved->text, actual);
    if (strcmp(saved->text, actual) != 0)
        return true;

    fail_trial(trial, "the screen has not changed since %s", name);
    return false;
}

bool try_screen(const Trial *trial) {
    char *actual = screen_text(trial->console->debugger->session->machine);

    bool is_met;
    if (trial->expectation->kind == EXPECT_SCREEN_FILE)
        is_met = try_file(trial, actual);
    else if (trial->expectation->kind == EXPECT_SCREEN_CONTAINS)
        is_met = try_contains(trial, actual);
    else
        is_met = try_saved(trial, actual);

    free(actual);
    return is_met;
}
