/* How a diagnostic is laid out, whatever its line holds. */
#include "report/diagnostics.h"
#include "tests/support/testing.h"

#include <string.h>

static const char *printed(SmalDiagnostic diagnostic) {
    Capture capture;
    print_diagnostic((Output){.stream = capture_start(&capture)}, &diagnostic);
    return keep(capture_finish(&capture));
}

static const char *error_about(const char *line, const char *token) {
    SmalPlace place = {
        "f.a", 3,           (uint32_t)(strstr(line, token) - line) + 1, (uint32_t)strlen(token),
        line,  strlen(line)};
    return printed((SmalDiagnostic){.severity = SMAL_ERROR, .message = "m", .place = place});
}

static void the_caret_allows_for_tabs_and_utf8(void **state) {
    (void)state;
    assert_string_equal(error_about("A:\tW\tBAD", "BAD"), "f.a:3:6: error: m\n"
                                                          "A:      W       BAD\n"
                                                          "                ^~~\n");
    assert_string_equal(error_about("\"\u00E9\u6F22e\u0301\" X", "X"), "f.a:3:8: error: m\n"
                                                                       "\"\u00E9\u6F22e\u0301\" X\n"
                                                                       "       ^\n");
}

static void users_text_cannot_act_on_the_terminal(void **state) {
    (void)state;
    assert_string_equal(error_about("\033[2J\xFF X", "X"), "f.a:3:7: error: m\n?[2J? X\n      ^\n");
    assert_string_equal(printed((SmalDiagnostic){.message = "a\033b", .place.file = "x\ny"}),
                        "x?y: warning: a?b\n");
}

static void a_long_line_is_cut_around_the_caret(void **state) {
    (void)state;
    assert_string_equal(error_about(text_of("%0500dX%0500d", 0, 0), "X"),
                        text_of("f.a:3:501: error: m\n...%060dX%099d...\n%63s^\n", 0, 0, ""));
}

static void a_warning_has_its_name_and_notes(void **state) {
    (void)state;
    SmalNote note = {"from here", {"g.a", 1, 4, 0, "USE", 3}};
    assert_string_equal(printed((SmalDiagnostic){.warning = "odd",
                                                 .message = "m",
                                                 .place = {.file = "f.a", .line = 2},
                                                 .notes = &note,
                                                 .note_count = 1}),
                        "f.a:2: warning: m [-Wodd]\ng.a:1:4: note: from here\nUSE\n   ^\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_caret_allows_for_tabs_and_utf8),
        SCRATCH_TEST(users_text_cannot_act_on_the_terminal),
        SCRATCH_TEST(a_long_line_is_cut_around_the_caret),
        SCRATCH_TEST(a_warning_has_its_name_and_notes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
