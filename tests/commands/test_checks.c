/* `hawk run --json`, read back by a parser.  The checks themselves are the cases in checks/. */
#include "tests/support/testing.h"

#include <jansson.h>

/* The file's name has a quotation mark, and a byte that is not UTF-8. */
static void json_holds_the_whole_outcome(void **state) {
    (void)state;
    copy_from_tests("commands/checks/prints_a_quote.a", "q\"\377.a");
    json_t *json = json_loads(shell("hawk run --json q*.a").out, 0, NULL);

    const char *stop, *row;
    int status, r3;
    json_t *findings;
    assert_int_equal(json_unpack(json, "{s:s, s:i, s:[s], s:{s:i}, s:o}", "stop", &stop, "status",
                                 &status, "display", &row, "registers", "r3", &r3, "findings",
                                 &findings),
                     0);
    assert_string_equal(stop, "trap");
    assert_int_equal(status, 2);
    assert_string_equal(row, "\"");
    assert_int_equal(r3, '"');

    const char *check, *file;
    int line;
    assert_int_equal(
        json_unpack(findings, "[{s:s, s:s, s:i}!]", "check", &check, "file", &file, "line", &line),
        0);
    assert_string_equal(check, "rom-store");
    assert_string_equal(file, "q\"?.a");
    assert_int_equal(line, 13);
    json_decref(json);

    assert_contains(shell("hawk run --json absent.a").out, "\"stop\": \"error\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(json_holds_the_whole_outcome)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
