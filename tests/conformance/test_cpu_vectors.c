/* The CPU against results recorded from the original. */
#include "tests/support/cpu_vectors.h"
#include "tests/support/testing.h"

static void single_steps_match(void **state) {
    (void)state;
    assert_int_equal(count_right_steps(project_path("tests/conformance/hawk")), RECORDED_STEPS);
}

static void programs_match_in_both_loops(void **state) {
    (void)state;
    assert_int_equal(count_right_programs(project_path("tests/conformance/hawk")),
                     RECORDED_PROGRAMS);
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(single_steps_match),
                                       SCRATCH_TEST(programs_match_in_both_loops)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
