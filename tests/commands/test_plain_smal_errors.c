/* Without hawk.h, every faulty line is reported, as the recorded cases require. */
#include "tests/support/testing.h"

static void assert_faulty_lines(const char *source, const char *lines) {
    write_text("main.a", source);
    assert_outcome(shell("smal main.a 2>&1 | grep ': error:' | cut -d: -f2 | tr '\\n' ' '"), 0,
                   lines, "");
}

static void each_use_of_an_unknown_name_is_an_error(void **state) {
    (void)state;
    assert_faulty_lines(" W NONE\n W 1\n W NONE\n FROB\n FROB\n", "1 3 4 5 ");
    assert_faulty_lines(" USE \"absent.h\"\n W NONE\n", "1 2 ");
}

static void each_label_that_moves_is_an_error(void **state) {
    (void)state;
    assert_faulty_lines(". = .+ROOM\nA: B 1\nB: B 2\nROOM = 4\n", "2 3 ");
}

static void each_call_of_a_faulty_macro_is_an_error(void **state) {
    (void)state;
    assert_faulty_lines(" MACRO M\n B 300\n ENDMAC\n M\n M\n", "4 5 ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_use_of_an_unknown_name_is_an_error),
        SCRATCH_TEST(each_label_that_moves_is_an_error),
        SCRATCH_TEST(each_call_of_a_faulty_macro_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
