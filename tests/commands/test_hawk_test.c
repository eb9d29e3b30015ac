/* The JSON of `hawk test`, read back by a parser.  The rest is in the cases of hawk_test/. */
#include "tests/support/testing.h"

#include <jansson.h>

static void json_and_gradescope_have_the_same_tests(void **state) {
    (void)state;
    copy_from_tests("commands/hawk_test/.", ".");
    assert_outcome(shell("mv misprints '=bad, \"<&>\"'"), 0, "", "");

    json_t *all = json_loads(shell("hawk test --format json class.spec =bad* good").out, 0, NULL);
    json_t *one = json_loads(shell("hawk test --format gradescope class.spec =bad*").out, 0, NULL);

    json_t *tests;
    const char *name, *status, *output;
    double score, most;
    assert_int_equal(json_unpack(all, "{s:[{s:o}]}", "submissions", "tests", &tests), 0);

    /* Only the instructor is told what each case cost. */
    for (size_t i = 0; i < json_array_size(tests); i++) {
        assert_int_equal(json_object_del(json_array_get(tests, i), "steps"), 0);
        assert_int_equal(json_object_del(json_array_get(tests, i), "cycles"), 0);
    }
    assert_true(json_equal(tests, json_object_get(one, "tests")));
    assert_int_equal(json_unpack(tests, "[{s:s,s:F,s:F,s:s,s:s!}]", "name", &name, "score", &score,
                                 "max_score", &most, "status", &status, "output", &output),
                     0);
    assert_string_equal(text_of("%s %g %g %s %.14s", name, score, most, status, output),
                        "prints # TODO <it> 0 2.5 failed class.spec:7:8");
    json_decref(all);
    json_decref(one);
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(json_and_gradescope_have_the_same_tests)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
