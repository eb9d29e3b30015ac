/* The tutorial's commands print what it says they do, and a page that is wrong would be caught. */
#include "tests/support/testing.h"
#include "tests/support/transcript.h"

static void the_tutorial_is_true(void **state) {
    (void)state;
    assert_page_is_true("docs/tutorial.md");
}

static const char *fault_in_count(const char *shown) {
    return transcript_fault(
        text_of("Count:\n\n    $ printf '1\\n2\\n\\n3\\n'\n%s\nDone.\n", shown));
}

static void output_must_match_line_for_line(void **state) {
    (void)state;
    assert_null(fault_in_count("    1\n    2\n\n    3\n"));
    assert_string_equal(fault_in_count("    1\n    2\n    3\n"),
                        "line 3 shows:\n1\n2\n3\nbut the command prints:\n1\n2\n\n3\n");
    assert_non_null(fault_in_count(""));
    assert_non_null(fault_in_count("    1\n    2\n"));
    assert_non_null(fault_in_count("    1\n    22\n\n    3\n"));
    assert_non_null(fault_in_count("    1\n    2\n\n    3\n    4\n"));
}

static void dots_stand_for_any_lines(void **state) {
    (void)state;
    assert_null(fault_in_count("    ...\n    2\n    ...\n"));
    assert_null(fault_in_count("    ...\n    1\n    ...\n    3\n    ...\n"));
    assert_non_null(fault_in_count("    ...\n    2\n"));
    assert_non_null(fault_in_count("    ...\n    3\n    ...\n    1\n    ...\n"));
}

static void each_answer_belongs_to_its_own_command(void **state) {
    (void)state;
    assert_null(transcript_fault("    $ cat\n    (hawk) a\n    a\n\nThen\n\n    (hawk) b\n    b"));
    assert_non_null(transcript_fault("    $ cat\n    (hawk) a\n    (hawk) b\n    a\n    b\n"));
}

static void errors_are_output_and_cd_lasts(void **state) {
    (void)state;
    assert_null(transcript_fault("    $ mkdir in; echo x >in/file; cd in\n"
                                 "    $ cat file >&2\n    x\n"));
}

static void a_page_must_have_something_to_run(void **state) {
    (void)state;
    assert_string_equal(transcript_fault("    make\n"), "there is no transcript");
    assert_string_equal(transcript_fault("    (hawk) step\n"),
                        "line 1: no debugger has been started");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_tutorial_is_true),
        SCRATCH_TEST(output_must_match_line_for_line),
        SCRATCH_TEST(dots_stand_for_any_lines),
        SCRATCH_TEST(each_answer_belongs_to_its_own_command),
        SCRATCH_TEST(errors_are_output_and_cd_lasts),
        SCRATCH_TEST(a_page_must_have_something_to_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
