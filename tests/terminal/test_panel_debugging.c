/* What the panel adds to the original's keys, at 80 by 24. */
#include "tests/support/tmux.h"

static void open_panel(const char *program, const char *command) {
    use_program(program);
    tmux_start(24, 80);
    tmux_command(command);
    tmux_await("**HALTED**");
}

static const char *row_with_attributes(int row) {
    return tmux("capture-pane -p -e -S %d -E %d", row, row);
}

static void steps_back_and_out_among_symbols(void **state) {
    (void)state;
    open_panel("counts_and_calls.a", "hawk main.a");
    const char *screen = tmux_after("sss", "main.a:10  TWICE\n");
    assert_contains(screen, "JSR     R1,TWICE\n");
    assert_contains(screen, "ADDSI   R4,#2\n");
    assert_contains(tmux_after("o", "PC:  00000008"), "R4: 00000002");
    assert_contains(tmux_after("uu", "2 steps back"), "R4: 00000000");
    tmux_after("O", "PC:  00000004");
    assert_contains(tmux_after("U", "This is power-on"), "R3: 00000000");
    tmux_after("o", " error: no call is under way");
}

static void a_label_that_does_not_fit_gives_way_to_the_address(void **state) {
    (void)state;
    open_panel("long_label.a", "hawk main.a");
    tmux_await("BR      #000002\n");
    tmux_resize(24, 90);
    tmux_await("BR      LABELOFTWENTYLETTERS\n");
}

static void highlights_what_the_last_step_changed(void **state) {
    (void)state;
    open_panel("counts_and_calls.a", "hawk main.a");
    tmux_after("ss", "R3: 00000001");
    assert_contains(row_with_attributes(6), "\033[43m00000001");
    tmux_after("s", "R1: 00000008");
    assert_contains(row_with_attributes(4), "\033[43m00000008");
    assert_lacks(row_with_attributes(6), "\033[43m");
    tmux_after("t10000m:set M[#10004]=#ABC\n", "00000ABC");
    assert_contains(row_with_attributes(4), "\033[43m00000ABC");
}

static void no_color_leaves_only_attributes(void **state) {
    (void)state;
    open_panel("counts_and_calls.a", "NO_COLOR=1 hawk main.a");
    tmux_after("ss", "R3: 00000001");
    assert_contains(row_with_attributes(6), "\033[1;4m");
    assert_outcome(
        shell("printf %%s '%s' | grep -c '\\[[34][0-8][m;]'", tmux("capture-pane -p -e")), 1, "0\n",
        "");
}

static void the_prompt_edits_completes_and_recalls(void **state) {
    (void)state;
    open_panel("counts_and_calls.a", "hawk main.a");
    tmux_after(":bre\tTW\t", " :break TWICE\n");
    tmux_after("\n", " *00000A:");
    const char *screen = tmux_after(":continue\n", "-*00000A:");
    assert_string_equal(screen_rows(screen, 13, 2),
                        " Breakpoint 1. At main.a:10 (TWICE, #00000A)\n\n");
    tmux_after(":rint 6*9", ":rint");
    tmux_press("BSpace 7 C-a p Enter");
    tmux_await("\n 42 ");
    tmux_press(": Up Up Enter");
    tmux_await("R3: 00000002");
    tmux_after(":reverse-\t", "reverse-next reverse-finish");
    tmux_press("Escape");
    tmux_await_gone("reverse-");
    tmux_after(":quit\n", "[status 0]");
    assert_terminal_restored();
}

static void help_explains_an_instruction(void **state) {
    (void)state;
    open_panel("counts_and_calls.a", "hawk main.a");
    assert_contains(tmux_after(":help addsi\n", "See also"), "const  -8 to 8, but not 0");
}

static void long_answers_and_the_help_page_scroll(void **state) {
    (void)state;
    open_panel("counts_and_calls.a", "hawk main.a");
    assert_lacks(tmux_after(":help\n", "lines 1-22 of"), "quit, q");
    tmux_press("Down");
    tmux_await("lines 2-23 of");
    tmux_press("End");
    tmux_await("quit, q");
    tmux_after("q", "**HALTED**");
    tmux_after("h", "u  undo one step");
    tmux_after("s", "PC:  00000002");
}

static void commands_run_with_the_display_and_keys_live(void **state) {
    (void)state;
    open_panel("echo_escapes.a", "hawk main.a");
    tmux_after(":continue\n", "RUNNING");
    tmux_press("a Up b");
    tmux_await("\na^[Ab\n");
    tmux_press("C-c");
    tmux_await("**HALTED**");
    tmux_after(":call GETCHAR()\n", "RUNNING");
    tmux_after("x", "GETCHAR returned R3 = 120");
}

static void a_key_is_queued_and_the_display_shown_alone(void **state) {
    (void)state;
    open_panel("echo_escapes.a", "hawk main.a");
    tmux_after("kq", "Queued 'q'");
    assert_string_equal(screen_rows(tmux_after("k.r", "The program has ended."), 14, 1), "q\n");
    assert_string_equal(screen_rows(tmux_after("v", "v(front panel)"), 0, 2), "q\n\n");
    tmux_after("v", "**HALTED**");
}

static void escape_sequences_are_not_panel_keys(void **state) {
    (void)state;
    open_panel("echo_escapes.a", "hawk main.a");
    tmux_press("Up Down Left Right F1 F2 F4 F5 DC C-Up M-s M-q");
    assert_contains(tmux_after("\033[[A7", "   00000007"), "PC:  00000000");
    tmux_after("m:break ESCAPE\nr", "RUNNING");
    tmux_press("Up");
    tmux_await("Breakpoint 1.");
    tmux_after("5", "   00000005");
}

static void a_failure_is_explained(void **state) {
    (void)state;
    open_panel("stores_to_rom.a", "hawk main.a");
    assert_contains(tmux_after("r", "bus trap"), "main.a:8  MAIN+2");
    assert_lacks(tmux_after("O", "steps back"), "Enter closes");
}

static void the_step_limit_halts_once(void **state) {
    (void)state;
    open_panel("counts_and_calls.a", "hawk main.a --max-steps 1000");
    assert_contains(tmux_after("r", "after 1000 steps"), "R3: 000000C8");
    tmux_after("r", "RUNNING");
}

static void a_branch_to_itself_is_shown_as_running(void **state) {
    (void)state;
    open_panel("branch_to_itself.a", "hawk main.a --registers");
    tmux_after("r", "RUNNING");
    tmux_press("a b C-c");
    tmux_await("**HALTED**");
    tmux_after("q", "steps=2\n");
}

static void reload_keeps_the_breakpoints(void **state) {
    (void)state;
    open_panel("counts_and_calls.a", "hawk main.a");
    tmux_after(":break TWICE\n", " *00000A:");
    const char *original = read_text("main.a");
    write_text("main.a", "NONSENSE 1\n");
    tmux_after(":reload\n", "main.a:1:");
    write_text("main.a", text_of("H 0\n%s", original));
    tmux_after(":reload\nr", "-*00000C:");
    tmux_after(":display 30x100\n", "display rows 1-9 of 30, columns 1-80 of 100");
    tmux_after(":case \"afresh\"\ns", "PC:  00000002");
}

/* At full speed the count would pass 255 before anything was drawn. */
static void a_key_slows_the_program(void **state) {
    (void)state;
    open_panel("counts_and_calls.a", "hawk main.a --speed 100");
    tmux_after("w", "Speed: 10 a second");
    tmux_after("r", "speed: 10 a second");
    tmux_type("keys that must not hurry it");
    tmux_press("C-c");
    assert_contains(tmux_await("**HALTED**"), "R3: 000000");
    tmux_after("WWWWWW", "Speed: no limit");
}

/* The edit in the past makes the checks replay the run before the next step. */
static void keys_typed_ahead_outlast_a_replay_for_the_checks(void **state) {
    (void)state;
    open_panel("counts.a", "hawk main.a --check");
    tmux_after(":step 20\nuuu:set R5 = 1\nsssss:print 1000 + steps\n", "1022 (#");
}

static void keys_typed_ahead_outlast_the_start_of_the_monitor(void **state) {
    (void)state;
    open_panel("crashes_late.a", "hawk main.a --speed 1000");
    tmux_after(":call RETURNS\n:print 6 * 7\n", "42 (#");
}

static void a_block_is_typed_whole_and_can_be_interrupted(void **state) {
    (void)state;
    open_panel("counts_and_calls.a", "hawk main.a");
    tmux_after(":repeat 3\nset R9 = R9 + 2", ">set R9 = R9 + 2");
    tmux_after("\nend\n", "R9: 00000006");

    tmux_after(":while 1\nend", ">end");
    tmux_type("\n");
    tmux_press("C-c");
    tmux_await("Interrupted.");

    tmux_after(":if 1\nset R9 = 0", ">set R9 = 0");
    tmux_press("C-c");
    tmux_after(":set R9 = R9 + 1\n", "R9: 00000007");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(steps_back_and_out_among_symbols),
        TERMINAL_TEST(a_label_that_does_not_fit_gives_way_to_the_address),
        TERMINAL_TEST(highlights_what_the_last_step_changed),
        TERMINAL_TEST(no_color_leaves_only_attributes),
        TERMINAL_TEST(the_prompt_edits_completes_and_recalls),
        TERMINAL_TEST(a_block_is_typed_whole_and_can_be_interrupted),
        TERMINAL_TEST(help_explains_an_instruction),
        TERMINAL_TEST(long_answers_and_the_help_page_scroll),
        TERMINAL_TEST(commands_run_with_the_display_and_keys_live),
        TERMINAL_TEST(a_key_is_queued_and_the_display_shown_alone),
        TERMINAL_TEST(escape_sequences_are_not_panel_keys),
        TERMINAL_TEST(a_failure_is_explained),
        TERMINAL_TEST(the_step_limit_halts_once),
        TERMINAL_TEST(a_branch_to_itself_is_shown_as_running),
        TERMINAL_TEST(reload_keeps_the_breakpoints),
        TERMINAL_TEST(a_key_slows_the_program),
        TERMINAL_TEST(keys_typed_ahead_outlast_a_replay_for_the_checks),
        TERMINAL_TEST(keys_typed_ahead_outlast_the_start_of_the_monitor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
