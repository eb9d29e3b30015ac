/* Every listing of docs/guide.md is saved just as it is printed, and then the page's own commands
 * run them.  A warning or a finding would spoil a command's answer.  The cases in guide/ try the
 * page's tables of idioms. */
#include "tests/support/lines.h"
#include "tests/support/page_tables.h"
#include "tests/support/testing.h"
#include "tests/support/transcript.h"

#include <string.h>

#define PAGE "docs/guide.md"
#define INDENT "    "
#define SOURCE_OPENING "        TITLE   \""
#define HEADER_OPENING "; "

/* Returns the indented block at `*at`, without its indent, and moves past it. */
static const char *read_block(const char **at) {
    const char *block = "";
    for (; starts_with(*at, INDENT) || starts_with(*at, "\n"); *at = next_line(*at)) {
        const char *line = first_line(*at);
        if (starts_with(line, INDENT))
            line += strlen(INDENT);
        block = text_of("%s%s\n", block, line);
    }
    return block;
}

static bool is_run_with_checks(const char *page, const char *name) {
    for (const char *at = page; *at; at = next_line(at)) {
        if (starts_with(at, INDENT "$ hawk run --check") &&
            strstr(first_line(at), text_of(" %s", name)))
            return true;
    }
    return false;
}

/* A listing names its file in its first line.  One that nothing runs would go untested. */
static void save_listing(const char *page, const char *listing) {
    if (starts_with(listing, SOURCE_OPENING)) {
        const char *name = text_before(listing + strlen(SOURCE_OPENING), ":");
        if (!is_run_with_checks(page, name))
            fail_msg("no command runs %s with --check", name);
        write_text(name, listing);
    } else if (starts_with(listing, HEADER_OPENING)) {
        const char *name = text_before(listing + strlen(HEADER_OPENING), " ");
        if (!strstr(page, text_of("USE     \"%s\"", name)))
            fail_msg("no listing uses %s", name);
        write_text(name, listing);
    } else {
        fail_msg("this listing names no file: %s", first_line(listing));
    }
}

static void every_listing_runs_as_the_page_says(void **state) {
    (void)state;
    const char *page = read_text(project_path(PAGE));

    const char *at = page;
    while (*at) {
        if (starts_with(at, INDENT "$ "))
            read_block(&at);
        else if (starts_with(at, INDENT))
            save_listing(page, read_block(&at));
        else
            at = next_line(at);
    }

    assert_page_is_true(PAGE);
    assert_outcome(shell("awk 'length > 80' *.a *.h"), 0, "", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(every_listing_runs_as_the_page_says)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
