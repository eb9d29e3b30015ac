/* `hawk run` and `make run` in a real terminal. */
#include "tests/support/tmux.h"

#include <string.h>

static void start_echo(const char *command) {
    use_program("echo.a");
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
    start_echo("hawk run main.a");
    tmux_type(keys);
    tmux_press("Enter e n d");
    tmux_await(rows);
    tmux_type(".");
    assert_contains(tmux_await("[status 0]"), rows);
    assert_terminal_restored();
}

static void keys_may_be_piped_in_as_well(void **state) {
    (void)state;
    start_echo("printf piped | hawk run main.a --keys -");
    tmux_await("piped\n");
    tmux_type("+typed");
    tmux_await("piped+typed\n");
}

static void a_waiting_program_takes_no_steps(void **state) {
    (void)state;
    start_echo("hawk run main.a --registers");
    tmux_await("waiting for a key");
    shell("sleep 0.3"); /* nothing is awaited: this is the time in which no step may be taken */
    tmux_press("C-c");
    tmux_await("**HALTED**");
    tmux_type("q");
    const char *steps = strstr(shell("hawk run main.a --registers").out, "steps=");
    assert_contains(tmux_await("[status 0]"), steps);
}

static void the_panel_opens_and_the_run_resumes(void **state) {
    (void)state;
    start_echo("hawk run main.a");
    tmux_after("one", "one\n");
    tmux_press("C-c");
    assert_string_equal(screen_rows(tmux_await("**HALTED**"), 14, 1), "one\n");
    tmux_type("rtwo");
    assert_string_equal(screen_rows(tmux_await("onetwo"), 0, 1), "onetwo\n");
}

static void a_signal_restores_the_terminal(void **state) {
    (void)state;
    start_echo("sh -c 'echo $$ > pid; exec hawk run main.a'");
    assert_outcome(shell("kill -TERM $(cat pid)"), 0, "", "");
    tmux_await("[status 143]");
    assert_terminal_restored();
}

/* At 50 ms a poll, these keys would take longer than a test waits. */
static void d14_a_key_ends_the_wait_at_a_poll(void **state) {
    (void)state;
    char keys[2001] = "";
    memset(keys, '\a', 2000);
    start_echo("hawk run main.a");
    tmux_type(text_of("%sdone", keys));
    tmux_await("done\n");
}

static void the_step_limit_holds_on_a_terminal(void **state) {
    (void)state;
    use_program("counts.a");
    tmux_start(40, 80);
    tmux_command("hawk run main.a --max-steps 1234567 --registers");
    assert_contains(tmux_await("[status 3]"), "steps=1234567\n");
}

static void an_endless_loop_ends_a_checked_run(void **state) {
    (void)state;
    use_program("endless_loop.a");
    tmux_start(24, 80);
    tmux_command("hawk run --check main.a");
    assert_contains(tmux_await("[status 4]"), "main.a:7:9: error: this loop can never end");
    assert_terminal_restored();
}

static void findings_show_at_a_halt_and_outlast_the_screen(void **state) {
    (void)state;
    use_program("null_pointer.a");
    tmux_start(24, 80);
    tmux_command("hawk run --check main.a");
    tmux_await("@");
    tmux_press("C-c");
    tmux_await("main.a:9:9: error: this loads through a null pointer");
    tmux_press("Enter q");
    assert_contains(tmux_await("[status 4]"), "main.a:9:9: error: this loads through a null");
}

/* The replay takes seconds, and control-C ends the command there. */
static void a_crash_is_reported_before_its_cause_is_sought(void **state) {
    (void)state;
    use_program("crashes_late.a");
    tmux_start(24, 80);
    tmux_command("hawk run main.a");
    assert_lacks(tmux_await("main.a:11:9: error: bus trap"), "A replay with the checks on");
    assert_contains(tmux_await("Control-C stops it."), ": step ");
    tmux_press("C-c");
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
        TERMINAL_TEST(a_crash_is_reported_before_its_cause_is_sought),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
