/* Every example in docs/diagnostics.md does what the page says.  Its transcript is run, and so is
 * each row of each table that has a column of examples.  The columns that are read are:
 *
 *     Example    lines of main.a, each between backquotes; those after `more.a` are that module's
 *     Message    the one error or warning, with ... for what is left out
 *     Name       if there is one, the message is the warning of that name
 *     Mended     like an example, or several with ", or " between; each gives no message
 */
#include "tests/support/lines.h"
#include "tests/support/page_tables.h"
#include "tests/support/testing.h"
#include "tests/support/transcript.h"

#include <string.h>

#define PAGE "docs/diagnostics.md"

/* ---- Reading the page ---- */

static const char *as_pattern(const char *message) {
    const char *gap = strstr(message, "...");
    if (!gap)
        return message;
    return text_of("%s[...]%s", text_before(message, "..."), as_pattern(gap + strlen("...")));
}

/* ---- Trying a row ---- */

static void write_module(const char *path, const char *text) {
    write_text(path, text_of("USE \"hawk.h\"\n%s", code_in(text)));
}

/* Two modules are always linked.  Returns the errors and warnings, without their notes. */
static Outcome build(const char *example, const char *options, const char *link_options) {
    const char *more = strstr(example, "`more.a`");
    write_module("main.a", text_before(example, "`more.a`"));
    const char *command = text_of("smal %s main.a", options);

    if (more) {
        write_module("more.a", more + strlen("`more.a`"));
        command = text_of("%s && smal more.a && hawklink %s main.o more.o", command,
                          link_options ? link_options : "-m");
    } else if (link_options) {
        command = text_of("%s && hawklink %s main.o", command, link_options);
    }
    return shell("(%s) 2>said; status=$?; grep -E ': (error|warning): ' said; exit $status",
                 command);
}

static void try_example(const char *heading, const char *row, const char *link_options) {
    const char *name = table_cell(heading, row, "Name");
    const char *message = as_pattern(first_line(code_in(table_cell(heading, row, "Message"))));
    const char *expected = text_of("[...]: error: %s\n", message);
    const char *options = "";
    if (name) {
        name = first_line(code_in(name));
        expected = text_of("[...]: warning: %s [-W%s]\n", message, name);
        if (strcmp(name, "overlap") == 0)
            options = "-Woverlap";
    }

    Outcome outcome = build(table_cell(heading, row, "Example"), options, link_options);
    if (!lines_match(expected, outcome.out))
        fail_msg("the page says\n%sbut the example gives\n%s", expected, outcome.out);
    assert_int_equal(outcome.status, name ? 0 : 1);

    const char *mends = table_cell(heading, row, "Mended");
    while (mends) {
        assert_outcome(build(text_before(mends, ", or "), options, link_options), 0, "", "");
        mends = strstr(mends, ", or ");
        if (mends)
            mends += strlen(", or ");
    }
}

/* ---- The tests ---- */

static void the_tables_are_true(void **state) {
    (void)state;
    const char *heading = NULL, *link_options = NULL;
    int examples = 0;

    for (const char *at = read_text(project_path(PAGE)); *at; at = next_line(at)) {
        const char *line = first_line(at);
        if (starts_with(line, "## "))
            link_options = strcmp(line, "## Link errors") == 0 ? "" : NULL;

        if (!starts_with(line, "|")) {
            heading = NULL;
        } else if (!heading) {
            heading = line;
        } else if (starts_with(line, "| ") && !starts_with(heading, "| Switch |")) {
            assert_contains(heading, "| Example | Message |");
            try_example(heading, line, link_options);
            examples++;
        }
    }
    assert_true(examples >= 30);
}

static void the_transcript_is_true(void **state) {
    (void)state;
    const char *page = read_text(project_path(PAGE));
    const char *source = "";
    const char *line = next_line(strstr(page, "    $ cat main.a\n"));
    for (; !starts_with(line, "    $"); line = next_line(line))
        source = text_of("%s%s\n", source, first_line(line) + strlen("    "));

    write_text("main.a", source);
    assert_page_is_true(PAGE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_tables_are_true),
        SCRATCH_TEST(the_transcript_is_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
