/* The spec for the mp5 assignment passes any pattern, and takes the right points for each fault. */
#include "tests/support/testing.h"

/* The points for each case, after an edit of one file by sed. */
static void assert_points(const char *file, const char *edit, const char *points) {
    assert_outcome(
        shell("rm -rf copy; cp -R \"$ROOT/programs/mp5\" copy; sed '%s' copy/%s > edited; "
              "! cmp -s edited copy/%s && mv edited copy/%s",
              edit, file, file, file),
        0, "", "");
    assert_outcome(shell("hawk test --format csv \"$ROOT/programs/mp5-spec/mp5.spec\" copy | tail "
                         "-n 1 | cut -d, -f2,4-"),
                   0, text_of("%s\n", points), "");
}

#define FULL_MARKS "100,10,5,10,10,10,5,10,5,10,10,10,5"

static void ours_earns_full_marks_with_the_checks_on(void **state) {
    (void)state;
    assert_outcome(shell("cd \"$ROOT/programs\"; hawk test --check mp5-spec/mp5.spec mp5"), 0, NULL,
                   "");
}

static void so_does_any_other_pattern(void **state) {
    (void)state;
    assert_points("init.a", "/ASCII/s/[.]/X/g", FULL_MARKS);
    assert_points("init.a", "/ASCII/s/\".*\"/\"X.X.XX.\"/", FULL_MARKS);
}

static void so_does_a_solution_that_counts_generations_or_pauses(void **state) {
    (void)state;
    assert_points("main.a", "s/^MAINRUN:/MAINRUN: ADDSI R15,1/; s/^MAIN: /MAIN: CLR R15\\\n/",
                  FULL_MARKS);
    assert_points("main.a",
                  "s/^MAINRUN:/MAINRUN: LIL R3,5000000\\\nPAUSE: ADDSI R3,-1\\\nBGT PAUSE/",
                  FULL_MARKS);
}

static void wrong_rules_lose_the_cases_about_rules(void **state) {
    (void)state;
    assert_points("rules.a", "/north-west/d", "70,10,5,10,10,10,5,10,5,0,0,0,5");
    assert_points("rules.a", "s/^SURVIVAL =  *2/SURVIVAL = 4/", "70,10,5,10,10,10,5,10,5,0,0,0,5");
}

static void a_wrong_editor_loses_the_cases_that_need_it(void **state) {
    (void)state;
    assert_points("command.a", "/SR  *R3,1/s/,1/,2/", "95,10,0,10,10,10,5,10,5,10,10,10,5");
    assert_points("command.a", "s/^TOGGLEKEY =.*/TOGGLEKEY = 74/",
                  "50,10,5,10,10,0,0,10,0,0,0,0,5");
}

static void a_game_that_starts_running_loses_everything(void **state) {
    (void)state;
    assert_points("main.a", "s/^MAINSTOP:/BR MAINRUN\\\nMAINSTOP:/", "0,0,0,0,0,0,0,0,0,0,0,0,0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(ours_earns_full_marks_with_the_checks_on),
        SCRATCH_TEST(so_does_any_other_pattern),
        SCRATCH_TEST(so_does_a_solution_that_counts_generations_or_pauses),
        SCRATCH_TEST(wrong_rules_lose_the_cases_about_rules),
        SCRATCH_TEST(a_wrong_editor_loses_the_cases_that_need_it),
        SCRATCH_TEST(a_game_that_starts_running_loses_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
