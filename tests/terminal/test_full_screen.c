/* `hawk run` and `make run` in a real terminal. */
#include "tests/support/tmux.h"

#include <string.h>

static const char echo_program[] = "USE \"hawk.h\"\nUSE \"stdio.h\"\nINT MAIN\n"
                                   "MAIN: LIL R1,GETCHAR\nJSRS R1,R1\n"
                                   "CMPI R3,'.'\nBNE SHOW\nLIL PC,0\n"
                                   "SHOW: LIL R1,PUTCHAR\nJSRS R1,R1\nBR MAIN\n";

static void start_echo(const char *command) {
    write_text("echo.a", echo_program);
    tmux_start(24, 80);
    tmux_command(command);
    tmux_await("control-C");
}

static const char *life_after(const char *keys) {
    return shell("hawk run \"$ROOT/programs/mp5\" --display 23x80 --type '%s'", keys).out;
}

static void make_run_plays_life(void **state) {
    (void)state;
    tmux_start(24, 80);
    tmux_command("make -s -C \"$ROOT\" run BUILD=\"$BUILD\"");
    tmux_await("control-C");
    const char *screen = tmux_await(life_after(""));
    assert_non_null(strchr("+O", screen_rows(screen, 11, 1)[40]));

    tmux_type("uuuuujkjkjk");
    tmux_await(life_after("uuuuujkjkjk"));
    tmux_type(" ");
    tmux_await_gone("+");
    tmux_await_gone(screen_rows(life_after("uuuuujkjkjk  "), 10, 3));
    tmux_type(" ");
    screen = tmux_await("+");
    assert_int_equal(screen_rows(screen, 6, 1)[43], '+');

    tmux_press("C-c");
    tmux_await("**HALTED**");
    tmux_type("q");
    tmux_await("[status 0]");
    assert_terminal_restored();
}

static void pasted_keys_all_arrive_and_the_display_stays(void **state) {
    (void)state;
    char keys[201] = "";
    for (int i = 0; i < 200; i++)
        keys[i] = (char)('a' + i * 7 % 26);
    const char *rows = text_of("%.80s\n%.80s\n%s\nend\n", keys, keys + 80, keys + 160);
    start_echo("hawk run echo.a");
    tmux_type(keys);
    tmux_press("Enter e n d");
    tmux_await(rows);
    tmux_type(".");
    assert_contains(tmux_await("[status 0]"), rows);
    assert_terminal_restored();
}

static void keys_may_be_piped_in_as_well(void **state) {
    (void)state;
    start_echo("printf piped | hawk run echo.a --keys -");
    tmux_await("piped\n");
    tmux_type("+typed");
    tmux_await("piped+typed\n");
}

static void a_waiting_program_takes_no_steps(void **state) {
    (void)state;
    start_echo("hawk run echo.a --registers");
    shell("sleep 0.3");
    tmux_press("C-c");
    tmux_await("**HALTED**");
    tmux_type("q");
    const char *steps = strstr(shell("hawk run echo.a --registers").out, "steps=");
    assert_contains(tmux_await("[status 0]"), steps);
}

static void the_panel_opens_and_the_run_resumes(void **state) {
    (void)state;
    start_echo("hawk run echo.a");
    tmux_type("one");
    tmux_press("C-c");
    assert_string_equal(screen_rows(tmux_await("**HALTED**"), 14, 1), "one\n");
    tmux_type("rtwo");
    assert_string_equal(screen_rows(tmux_await("onetwo"), 0, 1), "onetwo\n");
}

static void a_signal_restores_the_terminal(void **state) {
    (void)state;
    start_echo("sh -c 'echo $$ > pid; exec hawk run echo.a'");
    assert_outcome(shell("kill -TERM $(cat pid)"), 0, "", "");
    tmux_await("[status 143]");
    assert_terminal_restored();
}

/* At 50 ms a poll, these keys would take longer than a test waits. */
static void d14_a_key_ends_the_wait_at_a_poll(void **state) {
    (void)state;
    char keys[2001] = "";
    memset(keys, '\a', 2000);
    start_echo("hawk run echo.a");
    tmux_type(text_of("%sdone", keys));
    tmux_await("done\n");
}

static void the_step_limit_holds_on_a_terminal(void **state) {
    (void)state;
    write_text("loop.a", "USE \"hawk.h\"\nNOP\nL: ADDSI R3,1\nBR L\n");
    tmux_start(40, 80);
    tmux_command("hawk run loop.a --max-steps 1234567 --registers");
    assert_contains(tmux_await("[status 3]"), "steps=1234567\n");
}

static void an_endless_loop_ends_a_checked_run(void **state) {
    (void)state;
    write_text("loop.a", "USE \"hawk.h\"\nLIS R3,1\nL: TESTR R3\nBNE L\n");
    tmux_start(24, 80);
    tmux_command("hawk run --check loop.a");
    assert_contains(tmux_await("[status 4]"), "loop.a:4:1: error: this loop can never end");
    assert_terminal_restored();
}

static void findings_show_at_a_halt_and_outlast_the_screen(void **state) {
    (void)state;
    write_text("wait.a",
               "USE \"hawk.h\"\nUSE \"stdio.h\"\nINT MAIN\nMAIN: CLR R3\nLOADS R4,R3\n"
               "LIS R3,'@'\nLIL R1,PUTCHAR\nJSRS R1,R1\nLIL R1,GETCHAR\nJSRS R1,R1\nLIL PC,0\n");
    tmux_start(24, 80);
    tmux_command("hawk run --check wait.a");
    tmux_await("@");
    tmux_press("C-c");
    tmux_await("wait.a:5:1: error: this loads through a null pointer");
    tmux_press("Enter q");
    assert_contains(tmux_await("[status 4]"), "wait.a:5:1: error: this loads through a null");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(make_run_plays_life),
        TERMINAL_TEST(pasted_keys_all_arrive_and_the_display_stays),
        TERMINAL_TEST(keys_may_be_piped_in_as_well),
        TERMINAL_TEST(a_waiting_program_takes_no_steps),
        TERMINAL_TEST(the_panel_opens_and_the_run_resumes),
        TERMINAL_TEST(a_signal_restores_the_terminal),
        TERMINAL_TEST(d14_a_key_ends_the_wait_at_a_poll),
        TERMINAL_TEST(the_step_limit_holds_on_a_terminal),
        TERMINAL_TEST(an_endless_loop_ends_a_checked_run),
        TERMINAL_TEST(findings_show_at_a_halt_and_outlast_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
