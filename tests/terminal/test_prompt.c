/* `hawk debug` at its prompt, in a real terminal. */
#include "tests/support/tmux.h"

static void open_prompt(void) {
    use_program("counts.a");
    tmux_start(24, 80);
    tmux_command("hawk debug main.a");
    tmux_await("(hawk)");
}

static void completes_commands_and_symbols(void **state) {
    (void)state;
    open_prompt();
    tmux_press("b r Tab C Tab");
    tmux_await("(hawk) break COUNT\n");
    tmux_press("Tab");
    tmux_await("COUNTED  COUNTING\n");
    tmux_press("I Tab Enter");
    tmux_await("Breakpoint 1 at main.a:7");
}

static void remembers_lines_and_repeats_steps(void **state) {
    (void)state;
    open_prompt();
    tmux_type("print 40+R3\nstep 2\n\n");
    tmux_await("(hawk)\nAt main.a:9");
    tmux_press("Up Up Enter");
    tmux_await("42 (#0000002A)");
}

static void control_c_stops_a_run_and_control_d_leaves(void **state) {
    (void)state;
    open_prompt();
    tmux_type("continue\n");
    tmux_await_entered("(hawk) continue\n");
    tmux_press("C-c");
    tmux_await("Interrupted.");
    tmux_after("half a line", "(hawk) half a line");
    tmux_press("C-c");
    tmux_await("\n(hawk)\n");
    tmux_press("C-d");
    tmux_await("[status 0]");
    assert_terminal_restored();
}

static void control_c_stops_a_search_backwards(void **state) {
    (void)state;
    open_prompt();
    tmux_type("step 200M\nbreak COUNTING if R3 == -1\nreverse-continue\n");
    tmux_await("(hawk) reverse-continue\nSearching backwards");
    tmux_press("C-c");
    tmux_await("Interrupted.");
    tmux_after("print 41 + (steps > 0 && steps < 200000000 && R3 == steps / 2)\n", "42 (#");
}

static void a_block_is_typed_whole_and_can_be_interrupted(void **state) {
    (void)state;
    open_prompt();
    tmux_type("repeat 3\n");
    tmux_await("(hawk) repeat 3\n     >");
    tmux_after("printf \"%d\", 3 + 4\nend\n", "777");

    tmux_type("while 1\nend\n");
    tmux_await_entered("(hawk) while 1\n     > end\n");
    tmux_press("C-c");
    tmux_await("Interrupted.");

    tmux_after("if 2 - 1\n", "if 2 - 1\n     >");
    tmux_press("C-c");
    tmux_await("The block had no `end`");
    tmux_after("print 41 + 1\n", "42 (#");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(completes_commands_and_symbols),
        TERMINAL_TEST(remembers_lines_and_repeats_steps),
        TERMINAL_TEST(control_c_stops_a_run_and_control_d_leaves),
        TERMINAL_TEST(control_c_stops_a_search_backwards),
        TERMINAL_TEST(a_block_is_typed_whole_and_can_be_interrupted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
