/* What each program of programs/examples prints.  The tutorial's test mends primes.a. */
#include "tests/support/testing.h"

#define EXAMPLES "\"$ROOT/programs/examples\"/"
#define PROMPT "Type, and end with a full stop.\n"

static void assert_prints(const char *arguments, const char *display) {
    assert_outcome(shell("hawk run --max-steps 10M " EXAMPLES "%s", arguments), 0, display, "");
}

static void hello_greets(void **state) {
    (void)state;
    assert_prints("hello.a", "Hello, world!\n");
}

static void ascii_lists_the_printing_characters(void **state) {
    (void)state;
    const char *table = "";
    for (int row = 0; row < 16; row++) {
        for (int code = ' ' + row; code <= '~'; code += 16)
            table = text_of("%s%*d %c", table, code < '0' ? 3 : 6, code, code);
        table = text_of("%s\n", table);
    }
    assert_prints("ascii.a", table);
}

static void pascal_draws_the_triangle(void **state) {
    (void)state;
    const char *triangle = "";
    for (int row = 0; row < 10; row++) {
        triangle = text_of("%s%*s", triangle, (9 - row) * 2, "");
        for (int k = 0, entry = 1; k <= row; k++) {
            triangle = text_of("%s%4d", triangle, entry);
            entry = entry * (row - k) / (k + 1);
        }
        triangle = text_of("%s\n", triangle);
    }
    assert_prints("pascal.a", triangle);
}

static void hanoi_moves_three_discs(void **state) {
    (void)state;
    assert_prints("hanoi.a", "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n");
}

static void roots_are_rounded_to_four_places(void **state) {
    (void)state;
    assert_prints("roots.a", " 1      1.0000\n 2      1.4142\n 3      1.7321\n 4      2.0000\n"
                             " 5      2.2361\n 6      2.4495\n 7      2.6458\n 8      2.8284\n"
                             " 9      3.0000\n10      3.1623\n");
}

static void interrupt_echoes_up_to_a_full_stop(void **state) {
    (void)state;
    assert_prints("interrupt.a --type 'More keys than the queue has slots. Unread'",
                  PROMPT "More keys than the queue has slots.\n");
    assert_prints("interrupt.a --type 'Not yet'", PROMPT "Not yet\n");
}

static void caesar_is_a_filter(void **state) {
    (void)state;
    assert_outcome(shell("echo 'Veni, @AZ[ `xyz{' | hawk run " EXAMPLES "caesar.a --in - --out -"),
                   0, "Yhql, @DC[ `abc{\n", "");
}

static void primes_has_its_planted_bug(void **state) {
    (void)state;
    assert_prints("primes.a", "2357111317192329313741434753596167717379838997\n");
}

static void each_keeps_the_registers_that_it_must(void **state) {
    (void)state;
    static const char *const names[] = {"hello", "ascii",     "pascal", "hanoi",
                                        "roots", "interrupt", "primes"};
    const char *script = "type \"a.\"\nuntil MAIN\nset $stack = R2\n";
    for (int number = 8; number <= 15; number++)
        script = text_of("%sset R%d = %d\n", script, number, -number);
    script = text_of("%sfinish\nexpect R2 == $stack\n", script);
    for (int number = 8; number <= 15; number++)
        script = text_of("%sexpect R%d == %d\n", script, number, -number);
    write_text("script", text_of("%scontinue\nexpect ended\n", script));
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_outcome(shell("hawk debug -x script " EXAMPLES "%s.a", names[i]), 0, NULL, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(hello_greets),
        SCRATCH_TEST(ascii_lists_the_printing_characters),
        SCRATCH_TEST(pascal_draws_the_triangle),
        SCRATCH_TEST(hanoi_moves_three_discs),
        SCRATCH_TEST(roots_are_rounded_to_four_places),
        SCRATCH_TEST(interrupt_echoes_up_to_a_full_stop),
        SCRATCH_TEST(caesar_is_a_filter),
        SCRATCH_TEST(primes_has_its_planted_bug),
        SCRATCH_TEST(each_keeps_the_registers_that_it_must),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
