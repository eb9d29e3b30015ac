/* The transcripts on the pages of docs/ are true.  The tutorial has a test of its own. */
#include "tests/support/testing.h"
#include "tests/support/transcript.h"

/* A file that a page shows with `cat` is made from what the page shows. */
static void make_shown_file(const char *page, const char *name) {
    assert_outcome(shell("awk '/^    [$] |^$/ { is_shown = 0 } is_shown { print substr($0, 5) } "
                         "$0 == \"    $ cat %s\" { is_shown = 1 }' \"$ROOT/%s\" > %s",
                         name, page, name),
                   0, "", "");
}

static void checks(void **state) {
    (void)state;
    make_shown_file("docs/checks.md", "lost.a");
    assert_page_is_true("docs/checks.md");
}

static void commands(void **state) {
    (void)state;
    assert_page_is_true("docs/commands.md");
}

static void crash_reports(void **state) {
    (void)state;
    make_shown_file("docs/crash-reports.md", "say.a");
    make_shown_file("docs/crash-reports.md", "odd.a");
    make_shown_file("docs/crash-reports.md", "row.a");
    assert_page_is_true("docs/crash-reports.md");
}

static void debugger(void **state) {
    (void)state;
    make_shown_file("docs/debugger.md", "squares.a");
    assert_page_is_true("docs/debugger.md");
}

static void scripts(void **state) {
    (void)state;
    static const char *const files[] = {"tools.a", "max.spec", "copy.a", "copy.spec", "slips.spec"};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        make_shown_file("docs/scripts.md", files[i]);
    assert_page_is_true("docs/scripts.md");
}

static void grading(void **state) {
    (void)state;
    make_shown_file("docs/grading.md", "gcd.spec");
    assert_page_is_true("docs/grading.md");
}

static void example_specs(void **state) {
    (void)state;
    assert_page_is_true("docs/example-specs.md");
}

static void other_cpus(void **state) {
    (void)state;
    assert_page_is_true("docs/other-cpus.md");
}

static void profiling(void **state) {
    (void)state;
    assert_page_is_true("docs/profiling.md");
}

static void readme(void **state) {
    (void)state;
    assert_page_is_true("README.md");
}

static void programs(void **state) {
    (void)state;
    assert_page_is_true("docs/programs.md");
}

static void records(void **state) {
    (void)state;
    make_shown_file("docs/records.md", "sum.a");
    make_shown_file("docs/records.md", "names.a");
    assert_page_is_true("docs/records.md");
}

static void style(void **state) {
    (void)state;
    make_shown_file("docs/style.md", "twice.a");
    make_shown_file("docs/style.md", "style.spec");
    assert_page_is_true("docs/style.md");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(checks),        SCRATCH_TEST(crash_reports), SCRATCH_TEST(grading),
        SCRATCH_TEST(profiling),     SCRATCH_TEST(readme),        SCRATCH_TEST(programs),
        SCRATCH_TEST(other_cpus),    SCRATCH_TEST(commands),      SCRATCH_TEST(style),
        SCRATCH_TEST(records),       SCRATCH_TEST(debugger),      SCRATCH_TEST(scripts),
        SCRATCH_TEST(example_specs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
