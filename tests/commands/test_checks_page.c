/* Every example in the tables of docs/checks.md, run as it is printed, has the one finding that its
 * row names, and has none once that check is left out. */
#include "checks/findings.h"
#include "tests/support/lines.h"
#include "tests/support/page_tables.h"
#include "tests/support/testing.h"

#include <string.h>

#define TOP_OF_EXAMPLE "USE \"hawk.h\"\nUSE \"stdio.h\"\nUSE \"stdlib.h\"\nINT MAIN\n"
#define HEADING "| Name | Fault | Example |"

/* The name of the check, for each finding or warning. */
static const char *findings_with(const char *options) {
    return shell("hawk run -w --max-steps 1M %s main.a 2>&1 | sed -n 's/ warning: / error: /; "
                 "s/.*: error: "
                 ".*\\[\\(.*\\)]$/\\1/p'",
                 options)
        .out;
}

static CheckSet try_row(const char *row) {
    const char *name = first_line(code_in(table_cell(HEADING, row, "Name")));
    write_text("main.a",
               text_of(TOP_OF_EXAMPLE "%s", code_in(table_cell(HEADING, row, "Example"))));

    assert_string_equal(findings_with(text_of("--check=%s", name)), text_of("%s\n", name));
    assert_string_equal(findings_with(text_of("--check --no-check %s", name)), "");
    return check_named(name, strlen(name));
}

static void every_check_has_an_example_that_it_finds(void **state) {
    (void)state;
    CheckSet checks = 0;
    bool is_in_table = false;

    for (const char *at = read_text(project_path("docs/checks.md")); *at; at = next_line(at)) {
        is_in_table = starts_with(at, HEADING) || (is_in_table && starts_with(at, "|"));
        if (is_in_table && starts_with(at, "| `"))
            checks |= try_row(first_line(at));
    }
    assert_int_equal(checks, ALL_CHECKS);
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(every_check_has_an_example_that_it_finds)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
