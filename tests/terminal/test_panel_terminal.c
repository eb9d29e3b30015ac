/* The panel on terminals of other sizes, and on ones that change or go away. */
#include "tests/support/tmux.h"

static const char marked_line[] = "->   8 ECHO:   LIL     R1,GETCHAR      ; ";

static const char *stop_at_echo(int rows, int columns, const char *command) {
    use_program("echo_odd_text.a");
    tmux_start(rows, columns);
    tmux_command(command);
    tmux_await("**HALTED**");
    return tmux_after(":until ECHO\n", "At main.a:8");
}

static void a_large_terminal_adds_source_and_calls(void **state) {
    (void)state;
    const char *screen = stop_at_echo(50, 140, "LC_ALL=C hawk main.a");
    assert_contains(screen_rows(screen, 0, 1), "/----SOURCE: main.a---");
    assert_contains(screen_rows(screen, 5, 1), text_of("%s%s", marked_line, "???[2J?.\n"));
    assert_contains(screen_rows(screen, 11, 1), "CALLS: ECHO main.a:8 < MAIN main.a:7 < ");
    tmux_after(":break main.a:10\n", " *  10         LIL");
    tmux_after(":print M[#FF000000]*1000+M[#FF000004]\n", " 35140 ");
}

static void utf8_is_shown_where_the_locale_has_it(void **state) {
    (void)state;
    const char *locale = shell("locale -a | grep -i 'utf-*8' | head -1 | tr -d '\\n'").out;
    const char *screen = stop_at_echo(50, 140, text_of("LC_ALL=%s hawk main.a", locale));
    if (!*locale)
        skip();
    assert_contains(screen, "; \xC3\xA9\xE6\xBC\xA2?[2J?.\n");
}

static void the_source_takes_the_room_that_the_display_leaves(void **state) {
    (void)state;
    const char *screen = stop_at_echo(50, 140, "hawk main.a --display 9x80");
    assert_contains(screen_rows(screen, 2, 1), "/----SOURCE");
    assert_contains(screen_rows(screen, 41, 1), "#1   MAIN               main.a:7");
    tmux_resize(50, 80);
    assert_contains(screen_rows(tmux_await("CALLS: "), 23, 1), " /----SOURCE");
    tmux_resize(26, 80);
    assert_contains(screen_rows(tmux_await_gone("SOURCE"), 0, 1), marked_line);
    tmux_resize(24, 80);
    assert_contains(screen_rows(tmux_await_gone("CALLS"), 0, 1), marked_line);
}

static void resizing_sends_no_key_and_keeps_the_display(void **state) {
    (void)state;
    stop_at_echo(50, 140, "hawk main.a");
    tmux_after("rone\ntwo", "\ntwo\n");
    tmux_resize(24, 80);
    tmux_await("display rows 1-9 of 35, columns 1-80 of 140");
    tmux_after("!", "\none\ntwo!\n");
    tmux_press("C-c Down");
    assert_string_equal(screen_rows(tmux_await("rows 2-10 of 35"), 14, 1), "two!\n");
    tmux_press("End Right");
    tmux_await("rows 27-35 of 35, columns 9-88 of 140");
    tmux_resize(50, 140);
    assert_string_equal(screen_rows(tmux_await("SOURCE"), 14, 2), "one\ntwo!\n");
}

static void a_tiny_terminal_gets_a_message(void **state) {
    (void)state;
    stop_at_echo(24, 80, "hawk main.a");
    tmux_resize(5, 20);
    tmux_await("Terminal too small");
    tmux_type("h:\t");
    tmux_resize(1, 2);
    tmux_await_gone("small");
    tmux_press("C-c");
    tmux_resize(24, 80);
    tmux_await("**HALTED**");
    tmux_after("q", "[status 0]");
}

static void control_z_suspends_and_fg_resumes(void **state) {
    (void)state;
    stop_at_echo(24, 80, "hawk main.a");
    tmux_after("rone", "\none\n");
    tmux_press("C-z");
    assert_terminal_restored();
    tmux_after("fg\n", "RUNNING");
    tmux_after("two", "\nonetwo\n");
}

static void a_suspended_panel_can_be_killed(void **state) {
    (void)state;
    stop_at_echo(24, 80, "hawk main.a");
    tmux_press("C-z");
    assert_terminal_restored();
    tmux_command("kill %1; kill -CONT %1; while jobs %1; do sleep 0.1; done");
    tmux_await("[status 0]");
}

static void the_end_of_input_exits(void **state) {
    (void)state;
    use_program("echo_odd_text.a");
    tmux_start(24, 80);
    tmux_command("printf rabc | hawk main.a");
    tmux_await("[status 0]");
    assert_terminal_restored();
}

static void a_hang_up_exits(void **state) {
    (void)state;
    stop_at_echo(24, 80, "sh -c 'trap : HUP; hawk main.a; echo gone > sign'");
    tmux_after("r", "RUNNING");
    tmux("new-window ';' kill-window -t :0");
    assert_outcome(
        shell("for i in $(seq 400); do test -s sign && break; sleep 0.05; done; cat sign"), 0,
        "gone\n", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(a_large_terminal_adds_source_and_calls),
        TERMINAL_TEST(utf8_is_shown_where_the_locale_has_it),
        TERMINAL_TEST(the_source_takes_the_room_that_the_display_leaves),
        TERMINAL_TEST(resizing_sends_no_key_and_keeps_the_display),
        TERMINAL_TEST(a_tiny_terminal_gets_a_message),
        TERMINAL_TEST(control_z_suspends_and_fg_resumes),
        TERMINAL_TEST(a_suspended_panel_can_be_killed),
        TERMINAL_TEST(the_end_of_input_exits),
        TERMINAL_TEST(a_hang_up_exits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
