/* The front panel's original layout and keys, in a real terminal of 80 by 24. */
#include "tests/support/tmux.h"

/* The object alone, so that there are no symbols to show. */
static void open_panel(const char *program) {
    use_program(program);
    assert_outcome(shell("smal main.a && rm main.dbg"), 0, NULL, NULL);
    tmux_start(24, 80);
    tmux_command("hawk main.o");
    tmux_await("**HALTED**");
}

static void has_the_original_layout(void **state) {
    (void)state;
    open_panel("fills_the_panel.a");
    tmux_after("r", "PC:  00000118");
    assert_string_equal(screen_rows(tmux_after("1F", "0000001F"), 0, 16),
                        read_text(project_path("tests/terminal/programs/original_layout.txt")));
    tmux_after("q", "[status 0]");
    assert_terminal_restored();
}

static void steps_and_stops_at_the_breakpoint(void **state) {
    (void)state;
    open_panel("counts_before_text.a");
    assert_contains(tmux_after("ss", "PC:  00000004"), "R3: 00000001");
    assert_contains(tmux_after("n", "-*000008:"), "R4: 00000002");
    assert_contains(tmux_after("i", "R3: 00000002"), "-*000008:");
    assert_contains(tmux_after("Dp", "-*00000C:"), "R4: 00000006");
    assert_contains(tmux_after("<", " *00000A:"), "->00000C:");
    tmux_after(">", "-*00000C:");
    tmux_after("100p", "   RUNNING   control c - halt");
    tmux_press("C-c");
    tmux_await("**HALTED**");
}

static void shows_memory_in_hex(void **state) {
    (void)state;
    open_panel("counts_before_text.a");
    tmux_after("t10m", "000010: 7F016948 Hi ?\n");
    assert_lacks(tmux_after("+", "00003C: 00000000"), "000010:");
    tmux_after("--", "-*000000: C1130000");
    assert_contains(tmux_after("1FFFCm", "020000: --------"), "01FFFC: 00000000");
    assert_contains(tmux_after("t", "020000: --\n"), "01FFFE: NOP");
    tmux_after("?", "m(show memory there)");
}

static void steps_through_life(void **state) {
    (void)state;
    tmux_start(24, 80);
    tmux_command("hawk \"$ROOT/programs/mp5\"");
    tmux_await("-*000000:");
    tmux_after("1000p", "PC:  00001000");
    assert_lacks(tmux_after("s", " *001000:"), "R2: 00000000");
    const char *board = shell("hawk run \"$ROOT/programs/mp5\" --display 9x80 --type uj").out;
    assert_contains(tmux_after("0puj", board), "RUNNING");
}

/* At full speed, so many cycles would pass in seconds. */
static void d15_the_redraw_interval_is_honoured(void **state) {
    (void)state;
    use_program("counts_before_text.a");
    tmux_start(24, 80);
    tmux_command("hawk -Z 4G --speed 1M main.a");
    tmux_await("**HALTED**");
    const char *first = tmux_after("r", "RUNNING");
    shell("sleep 0.1"); /* nothing is awaited: this is the time in which nothing may be drawn */
    assert_string_equal(tmux_await("RUNNING"), first);
    tmux_press("C-c");
    const char *registers = screen_rows(tmux_await("**HALTED**"), 6, 1);
    tmux_type("10zr");
    tmux_await_gone(registers);
}

static void needs_a_terminal(void **state) {
    (void)state;
    assert_outcome(shell("hawk"), 1, "",
                   "hawk: error: cannot show the front panel: standard output is not a terminal\n"
                   "hawk: note: `hawk run` needs no terminal\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(has_the_original_layout),
        TERMINAL_TEST(steps_and_stops_at_the_breakpoint),
        TERMINAL_TEST(shows_memory_in_hex),
        TERMINAL_TEST(steps_through_life),
        TERMINAL_TEST(d15_the_redraw_interval_is_honoured),
        TERMINAL_TEST(needs_a_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
