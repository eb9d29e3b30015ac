/* The panel's view of the stack. */
#include "tests/support/tmux.h"

static void open_stack(int rows, int columns, const char *command) {
    tmux_start(rows, columns);
    tmux_command(command);
    tmux_await("**HALTED**");
    tmux_after("\t\t", "Up,Down(scroll the stack)");
}

static void a_record_fills_and_is_pushed(void **state) {
    (void)state;
    use_program("sums.a");
    open_stack(24, 80, "hawk main.a");
    const char *screen = tmux_after("gl", "main.a:13");
    assert_contains(screen, " #0   MAIN  at main.a:13\n"
                            " R2-> 010070  RETAD   0000020E     526  -> the monitor\n"
                            "      010074  TITLEP  00000000       0  not written yet\n");

    assert_contains(tmux_after("ll", "main.a:15"), "-> HEADING \"Sum: \"\n");
    assert_contains(tmux("capture-pane -p -e -S 18 -E 18"), "\033[43m0000");
    assert_contains(tmux_after("l", "main.a:16"), "\n R2-> 010078  free for the next call\n");
    tmux_after("LL", "TITLEP  00000000       0  not written yet\n");
}

static void the_view_follows_r2_and_scrolls(void **state) {
    (void)state;
    use_program("sums.a");
    open_stack(24, 80, "hawk main.a");
    const char *screen = tmux_after(":until DONE\n", "STACK: 2 more calls above-");
    assert_contains(screen, " #2   SUM  at main.a:37  (1 more row)\n"
                            "      01007C  N       00000003       3\n");
    assert_contains(screen_rows(screen, 22, 1), "01008C  N       00000001       1\n");

    tmux_press("Home");
    assert_contains(screen_rows(tmux_await("STACK: more below"), 15, 1), "#4   STARTUP");
    tmux_press("Up Down");
    tmux_await("STACK: 1 more call above, more below");
    tmux_press("PageDown");
    tmux_await("STACK: 2 more calls above-");

    tmux_press("Home l");
    assert_contains(tmux_await("#0   SUM  at main.a:38"), "R2-> 010088  free for the next call");
}

static void the_source_and_the_stack_follow_the_selected_frame(void **state) {
    (void)state;
    use_program("sums.a");
    open_stack(50, 140, "hawk main.a");
    tmux_after(":until DONE\n", "#3   MAIN");
    tmux_type(":frame 3\n");
    tmux_press("Escape");
    tmux_await(">   19         JSR     R1,SUM");
}

static void a_record_that_is_too_small_is_seen_to_be_overwritten(void **state) {
    (void)state;
    use_program("sums.a");
    write_text("main.a", shell("sed '28s/8/4/' main.a").out);
    open_stack(30, 80, "hawk main.a");
    tmux_after(":until main.a:39\n", "overwritten by main.a:31\n");
}

static void long_runs_arrays_and_endless_recursions_fit(void **state) {
    (void)state;
    use_program("overflows_late.a");
    open_stack(30, 80, "hawk main.a");
    const char *screen =
        tmux_after(":until SPUN\n", "BUFFER+24  00000000       0  not written yet");
    assert_contains(screen, "... 13 more words\n");
    assert_contains(screen, "-> BUFFER in #0 MAIN\n");

    tmux_after("r", "bus trap");
    assert_contains(tmux_after("\n", "STACK: 16330 more calls above"), "RETAD   outside memory\n");
    tmux_press("Home");
    tmux_await("#16335 MAIN  at main.a:19\n");
}

static void code_with_no_debug_table_has_a_stack_too(void **state) {
    (void)state;
    use_program("sums.a");
    assert_outcome(shell("smal main.a && hawklink main.o && rm *.dbg"), 0, NULL, NULL);
    open_stack(24, 80, "hawk link.o");
    assert_contains(tmux_after("1000ps", "PC:  00001004"),
                    "R2-> 010070  (return address)  0000020E");
}

static void a_slow_run_can_be_watched(void **state) {
    (void)state;
    use_program("overflows_late.a");
    open_stack(24, 80, "hawk main.a");
    tmux_after(":until SPUN\n", "At main.a:19");
    tmux_after("wwwwww", "Speed: 10 a second");
    assert_contains(tmux_after("r", "#2   DEEP"), "RUNNING");
}

static void remarks_stay_whole_in_a_narrow_pane(void **state) {
    (void)state;
    copy_from_tests("commands/records/styles.a", "main.a");
    open_stack(50, 140, "hawk --display 24x80 main.a");
    const char *screen = tmux_after(":until PUSHED\n", "At main.a:27");
    assert_contains(screen, " (return address)  0000020E     526  -> the monitor\n");
    assert_contains(screen, " SAVED             00000000       0  not written yet\n");

    tmux_resize(50, 130);
    tmux_await(" SAVED                  0  not written yet\n");
}

static void a_small_field_has_only_its_own_bytes(void **state) {
    (void)state;
    copy_from_tests("commands/records/small_fields.a", "main.a");
    open_stack(24, 80, "hawk main.a");
    assert_contains(tmux_after(":until FILLED\n", "At main.a:49"),
                    "      01007C  FIRST         61      97  'a'\n"
                    "      01007D  SECOND        62      98  'b'\n"
                    "      01007E  COUNT       1000    4096\n");
}

static void each_size_of_terminal_has_room_for_it(void **state) {
    (void)state;
    use_program("sums.a");
    open_stack(50, 140, "hawk main.a");
    const char *screen = tmux_after(":until DONE\n", "#0   SUM  at");
    assert_string_equal(screen_rows(screen, 14, 1), "Sum:\n");
    assert_contains(screen_rows(screen, 25, 1), "/----SOURCE");
    assert_contains(screen_rows(screen, 25, 1), "/----STACK");

    tmux_resize(33, 80);
    screen = tmux_await("CALLS: ");
    assert_contains(screen_rows(screen, 14, 1), "/----SOURCE");
    assert_contains(screen_rows(screen, 23, 1), "/----STACK");

    tmux_resize(15, 44);
    screen = tmux_await_gone("CPU");
    assert_contains(screen, "      N            1\n");
    assert_contains(screen, "4158  -> main.a:38 (SUM+22)\n");
    tmux_resize(3, 10);
    tmux_press("Up Home PageDown Tab Tab Down Space Tab");
    tmux_resize(24, 80);
    tmux_await("#0   SUM  at");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(a_record_fills_and_is_pushed),
        TERMINAL_TEST(the_view_follows_r2_and_scrolls),
        TERMINAL_TEST(the_source_and_the_stack_follow_the_selected_frame),
        TERMINAL_TEST(a_record_that_is_too_small_is_seen_to_be_overwritten),
        TERMINAL_TEST(long_runs_arrays_and_endless_recursions_fit),
        TERMINAL_TEST(code_with_no_debug_table_has_a_stack_too),
        TERMINAL_TEST(a_slow_run_can_be_watched),
        TERMINAL_TEST(remarks_stay_whole_in_a_narrow_pane),
        TERMINAL_TEST(a_small_field_has_only_its_own_bytes),
        TERMINAL_TEST(each_size_of_terminal_has_room_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
