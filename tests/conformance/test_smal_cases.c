/* The smal command against objects, listings, dumps and errors recorded from the original.
 * smal/README.md says what must match.  The cases with an `order` file are the linker's. */
#include "posix/files.h"
#include "tests/support/testing.h"

#include <glob.h>
#include <string.h>
#include <unistd.h>

static bool has_file(const char *folder, const char *name) {
    return access(text_of("%s/%s", folder, name), F_OK) == 0;
}

static void expect_same(const char *folder, const char *actual, const char *expected) {
    if (strcmp(actual, expected) != 0)
        fail_msg("%s gave\n%s\nin place of\n%s", folder, actual, expected);
}

/* Both files go through a filter that removes what is allowed to differ. */
static void compare(const char *folder, const char *name, const char *filter) {
    if (!has_file(folder, name))
        return;
    const char *expected = shell("f='%s/%s'; %s", folder, name, filter).out;
    assert_string_not_equal(expected, "");
    expect_same(folder, shell("f='%s'; %s", name, filter).out, expected);
}

/* The place of a message is the last that it gives in main.a, apart from related places. */
static const char OUTERMOST_PLACES[] =
    "awk -F: '/: error: / { if (place) print place; place = \"\" }"
    "         /^main.a:[0-9]+:([0-9]+:)? (error|note: (in the file|by way of))/"
    "             { place = $1 \":\" $2 }"
    "         END { print place }' messages | sort -u";

static void run_case(const char *folder) {
    Outcome outcome = shell("rm -rf ./* && cp -R '%s'/. . && chmod -R u+w . && rm -f main.[old] && "
                            "smal32 $(cat args 2>/dev/null) main.a",
                            folder);
    if (has_file(folder, "errors")) {
        assert_outcome(outcome, 1, "", NULL);
        write_text("messages", outcome.err);
        expect_same(folder, shell("%s", OUTERMOST_PLACES).out, shell("sort -u errors").out);
        assert_false(has_file(".", "main.o"));
        return;
    }
    assert_outcome(outcome, 0, "", NULL);
    assert_true(has_file(folder, "main.o"));
    compare(folder, "main.o", "grep -v '^R[^=]' \"$f\"; grep '^R[^=]' \"$f\" | sort");
    compare(folder, "main.d", "sort \"$f\"");
    compare(folder, "main.l",
            "awk 'date { $0 = substr($0, 1, 61); date = 0 }"
            "     /^\\f/ { $0 = \"\\f\" substr($0, 34, 29) substr($0, 71); date = 1 } 1' \"$f\"");
}

static void each_case_matches_the_original(void **state) {
    (void)state;
    glob_t found;
    assert_int_equal(glob(project_path("tests/conformance/smal/*/main.a"), 0, NULL, &found), 0);
    assert_true(found.gl_pathc > 50);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *folder = keep(folder_of(found.gl_pathv[i]));
        if (!has_file(folder, "order"))
            run_case(folder);
    }
    globfree(&found);
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(each_case_matches_the_original)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
