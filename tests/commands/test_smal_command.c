/* The smal command's options, outputs and exit statuses. */
#include "tests/support/testing.h"

static void writes_its_outputs_beside_the_source(void **state) {
    (void)state;
    assert_outcome(shell("mkdir v1.2; echo B 1 >v1.2/prog; smal v1.2/prog -D; LC_ALL=C ls v1.2"), 0,
                   "prog\nprog.d\nprog.dbg\nprog.l\nprog.o\n", "");
    assert_outcome(shell("echo B 1 >'a b.a'; smal -L -- 'a b.a'; LC_ALL=C ls a*"), 0,
                   "a b.a\na b.dbg\na b.o\n", "");
}

static void an_error_leaves_a_listing_but_no_object(void **state) {
    (void)state;
    assert_outcome(shell("echo B 1 >m.a; smal m.a; echo B 300 >m.a; smal m.a"), 1, "",
                   "m.a:1:3: error: 300 does not fit in a byte (-128 to 255)\nB 300\n  ^~~\n");
    assert_outcome(shell("ls"), 0, "m.a\nm.l\n", "");
    assert_contains(read_text("m.l"), "1 error in this assembly");
}

static void never_overwrites_an_input(void **state) {
    (void)state;
    write_text("m.o", "B 1\n");
    write_text("m.a", "USE 'm.o'\n");
    assert_outcome(shell("smal m.o"), 1, "", NULL);
    assert_outcome(shell("smal m.a"), 1, "",
                   "m.o: error: this is an input, and the output would overwrite it\n");
    assert_string_equal(read_text("m.o"), "B 1\n");
}

static void switches_warnings(void **state) {
    (void)state;
    write_text("m.a", "W 2+3*4\n");
    assert_contains(shell("smal m.a").err, "[-Wprecedence]");
    assert_outcome(shell("smal -Wno-precedence -Werror m.a && smal -w m.a"), 0, "", "");
    assert_outcome(shell("smal -Werror m.a"), 1, "", NULL);
}

static void explains_its_usage(void **state) {
    (void)state;
    static const char *const mistakes[][2] = {
        {"", "no file to assemble"},          {"a b", "one file at a time"},
        {"-P 5 a", "at least 6, not '5'"},    {"a -U", "-U needs a value"},
        {"-Q a", "unknown option '-Q'"},      {"absent.a", "absent.a: error: cannot read"},
        {"-Wfoo a", "unknown option '-Wfoo'"}};
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        Outcome outcome = shell("smal %s", mistakes[i][0]);
        assert_outcome(outcome, 1, "", NULL);
        assert_contains(outcome.err, mistakes[i][1]);
    }
    assert_contains(shell("smal --help").out, "-U DIR");
    assert_outcome(shell("smal '-?'"), 0, shell("smal --help").out, "");
    assert_outcome(shell("smal --version"), 0, "smal " HAWK_VERSION "\n", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(writes_its_outputs_beside_the_source),
        SCRATCH_TEST(an_error_leaves_a_listing_but_no_object),
        SCRATCH_TEST(never_overwrites_an_input),
        SCRATCH_TEST(switches_warnings),
        SCRATCH_TEST(explains_its_usage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
