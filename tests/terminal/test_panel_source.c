/* The panel in a beginner's terms: MAIN, source lines, decimal, and the size of the display. */
#include "tests/support/tmux.h"

static const char *open_panel(const char *program, int rows, int columns, const char *command) {
    use_program(program);
    tmux_start(rows, columns);
    tmux_command(command);
    return tmux_await("**HALTED**");
}

static const char *top_row(const char *screen) {
    return screen_rows(screen, 0, 1);
}

/* ---- Lines ---- */

static void the_first_hint_leads_to_main_and_through_its_lines(void **state) {
    (void)state;
    const char *screen = open_panel("sums.a", 24, 80, "hawk main.a");
    assert_string_equal(
        screen_rows(screen, 12, 1),
        " **HALTED**  r(run) s(step) q(quit) ?(help) g(MAIN) l(line) Tab(source,stack)\n");
    assert_contains(screen_rows(screen, 13, 1), "Press g to go to your MAIN");

    assert_string_equal(top_row(tmux_after("g", "main.a:12  MAIN\n")),
                        " ->  12 MAIN:   STORE   R1,R2,RETAD\n");
    assert_string_equal(screen_rows(tmux_after("llllll", "main.a:18"), 14, 1), "Sum:\n");
    screen = tmux_after("llll", "main.a:33");
    assert_string_equal(top_row(screen), " ->  33         CMPI    R3,1\n");
    assert_contains(screen, "LEACC   R0,R3,#FFFF");

    tmux_after("LLL", "main.a:19");
    assert_contains(tmux_after("j", "main.a:20"), "R3: 00000006");
    assert_contains(tmux_after("J", "main.a:19"), "R3: 00000003");
    tmux_after("r", "The program has ended.");
    tmux_after("g", "main.a:12  MAIN\n");
}

/* At this speed the monitor's start-up and printing would take longer than a test waits. */
static void a_low_speed_does_not_slow_the_keys_for_lines(void **state) {
    (void)state;
    open_panel("sums.a", 24, 80, "hawk main.a --speed 1");
    tmux_after("gllllll", "main.a:18");
}

static void a_program_with_no_main_is_not_offered_it(void **state) {
    (void)state;
    const char *screen = open_panel("counts_and_calls.a", 24, 80, "hawk main.a");
    assert_lacks(screen, "MAIN");
    assert_contains(screen, "l(line)");
    tmux_after("lll", "main.a:10  TWICE\n");
}

static void the_line_is_shown_at_every_size(void **state) {
    (void)state;
    open_panel("sums.a", 24, 80, "hawk main.a");
    tmux_after("gl", "main.a:13");
    tmux_resize(15, 44);
    assert_string_equal(top_row(tmux_await_gone("MEMORY")), " ->  13 LEA     R3,HEADING\n");
    tmux_resize(5, 30);
    assert_contains(tmux_await("too small"), "->  13 LEA     R3,HEADING\n");
    tmux_after("l", "->  14 STORE   R3,R2,TITLEP\n");
    tmux_resize(16, 130);
    tmux_await("->  14         STORE   R3,R2,TITLEP\n");
}

static void the_page_for_the_step_limit_has_the_line(void **state) {
    (void)state;
    open_panel("counts_and_calls.a", 24, 80, "hawk main.a --max-steps 1000");
    assert_contains(tmux_after(":continue\n", "after 1000 steps"),
                    " At main.a:8 (LOOP+6, #000008)\n       8         BR      LOOP\n");
}

/* ---- The source pane ---- */

static void space_sets_and_deletes_a_breakpoint_on_the_chosen_line(void **state) {
    (void)state;
    open_panel("sums.a", 24, 80, "hawk main.a");
    tmux_after("\t", ">   12 MAIN:");
    tmux_press("PageDown PageDown Down Down");
    assert_lacks(tmux_await(">   30 ; SUM"), "MAIN:");
    assert_contains(tmux_after(" ", "Breakpoint 1 at main.a:31."), ">*  31 SUM:");
    assert_contains(tmux_after("r", "Breakpoint 1.\n"), "R3: 00000003");
    tmux_after(":reload\nrr", "R3: 00000002");

    tmux_after(":disable 1\n", "-o  31 SUM:");
    tmux_after(":enable 1\n", "-*  31 SUM:");
    tmux_after(" ", "Breakpoint 1 is deleted.");
    const char *screen = tmux_after("r", "The program has ended.");
    assert_string_equal(screen_rows(screen, 14, 1), "Sum: 6\n");
}

static void the_choice_stays_in_the_file_and_data_takes_no_breakpoint(void **state) {
    (void)state;
    open_panel("sums.a", 24, 80, "hawk main.a");
    tmux_press("g Tab Home Up PageUp");
    tmux_await(">    1 ; Adds");
    tmux_press("End Down PageDown");
    tmux_await(">   44         ASCII");
    tmux_after(" ", "This line is data.");
    tmux_press("Up");
    tmux_after(" ", "error: main.a has no code at or after line 43");
    tmux_press("Right");
    tmux_await("No other file of yours has code.");
    assert_lacks(tmux_after("l", "main.a:13"), "ASCII");
}

static void left_and_right_go_through_the_users_files(void **state) {
    (void)state;
    write_text("other.a", "        USE     \"hawk.h\"\nOTHER:  JUMPS   R1\n");
    open_panel("sums.a", 24, 80, "hawk main.a other.a");
    tmux_press("Tab Right");
    tmux_await("SOURCE: other.a");
    tmux_after(" ", "Breakpoint 1 at other.a:2.");
    tmux_press("Right");
    tmux_await("SOURCE: main.a");
    tmux_press("Left");
    tmux_await(">*   2 OTHER:");
}

static void a_pane_that_is_there_already_needs_no_tab(void **state) {
    (void)state;
    open_panel("sums.a", 50, 140, "hawk main.a");
    tmux_press("g Down Down Space");
    tmux_await("Breakpoint 1 at main.a:14.");
}

static void a_program_that_wants_a_key_gets_its_display_back(void **state) {
    (void)state;
    open_panel("echo_odd_text.a", 24, 80, "hawk main.a");
    tmux_after("\t", "SOURCE");
    tmux_after("rabc", "\nabc\n");
    assert_lacks(tmux_await("RUNNING   control c - halt   waiting for a key"), "SOURCE");
    tmux_press("C-c");
    tmux_await("SOURCE");
}

/* ---- Registers ---- */

static void registers_are_shown_in_decimal_and_as_characters(void **state) {
    (void)state;
    open_panel("counts_and_calls.a", 24, 80, "hawk main.a");
    tmux_type(":set R1=#80000000\n:set R9=#80000000\n:set R2=#7FFFFFFF\n:set R10=#216948\n"
              ":set R3=-5\n:set R11='A'\n:set R4=10\n:set R12=127\n");
    const char *screen = tmux_after("x", "CPU, in decimal");
    assert_contains(screen, "PSW: 00000000 R1-2147483648 R9-2147483648 ");
    assert_contains(screen, "NZVC: 0 0 0 0 R2:2147483647  RA:  2189640 ");
    assert_contains(screen, "R3:       -5  RB:       65 ");

    screen = tmux_after("x", "CPU, as characters");
    assert_contains(screen, "R2:#7FFFFFFF  RA:    \"Hi!\" ");
    assert_contains(screen, "RB:      'A' ");
    assert_contains(screen, "R4:       LF  RC:      DEL ");
    tmux_after("x", "R3: FFFFFFFB  RB: 00000041 ");
}

/* ---- The size of the display ---- */

static void the_panel_says_how_to_get_the_display_of_hawk_run(void **state) {
    (void)state;
    const char *screen = open_panel("puts_far_down.a", 30, 90, "hawk main.a");
    assert_string_equal(
        screen_rows(screen, 29, 1),
        " The display is 15x90 here. For the size that `hawk run` has, type :display 29x90\n");
    assert_lacks(tmux_after("g", "MAIN:"), "hawk run");

    tmux_press("r");
    assert_contains(tmux_await("STOPPED"), "PUTAT");
    tmux_press("End");
    tmux_await("`:display 24x90` starts it again");
    assert_lacks(tmux_after("\n:display 24x90\nr", "The program has ended."), "hawk run");
}

static void a_size_that_was_asked_for_needs_no_advice(void **state) {
    (void)state;
    assert_lacks(open_panel("sums.a", 24, 80, "hawk main.a --display 9x80"), ":display");
}

static void hawk_run_says_when_the_terminal_was_too_small(void **state) {
    (void)state;
    use_program("puts_far_down.a");
    tmux_start(16, 160);
    tmux_command("hawk run main.a");
    assert_contains(tmux_await("[status 2]"), "enlarge the terminal or give --display 24x160\n");

    write_text("main.a", shell("sed s/R4,20/R4,-20/ main.a").out);
    tmux_command("clear; hawk run main.a; echo again | tr a-z A-Z");
    assert_lacks(tmux_await("AGAIN"), "--display");
}

static void hawk_run_says_when_some_of_the_display_is_hidden(void **state) {
    (void)state;
    use_program("echo.a");
    tmux_start(24, 80);
    tmux_command("hawk run main.a --display 40x100");
    tmux_await("the display needs a terminal of 41x100");
    tmux_await("waiting for a key");
    tmux_resize(41, 100);
    tmux_await("control-C opens the front panel");
}

/* ---- Waiting, and input ---- */

static void a_filter_with_no_input_gets_a_note(void **state) {
    (void)state;
    tmux_start(24, 80);
    tmux_command("hawk \"$ROOT/programs/examples/caesar.a\"");
    tmux_await("**HALTED**");
    assert_contains(tmux_after("r", "has ended"), "start hawk with --in FILE");
}

static void hawk_run_says_when_it_waits_for_a_key(void **state) {
    (void)state;
    use_program("echo.a");
    tmux_start(24, 80);
    tmux_command("hawk run main.a");
    tmux_await(" RUNNING   control-C opens the front panel; then q quits   (waiting for a key)\n");
    tmux_resize(24, 40);
    tmux_await(" waiting for a key; control-C");
}

static void a_program_that_counts_its_polls_is_waiting_too(void **state) {
    (void)state;
    use_program("counts_while_polling.a");
    tmux_start(24, 80);
    tmux_command("hawk run main.a");
    tmux_await("waiting for a key");
    tmux_type("x");
    assert_contains(tmux_await_gone("waiting for a key"), "RUNNING");
}

static void a_branch_to_itself_waits_for_no_key(void **state) {
    (void)state;
    open_panel("branch_to_itself.a", 24, 80, "hawk main.a");
    assert_lacks(tmux_after("r", "RUNNING"), "waiting");
}

/* ---- Long replays; a watchpoint makes each of these last for seconds ---- */

static void a_long_search_shows_its_progress_and_can_be_halted(void **state) {
    (void)state;
    open_panel("counts.a", 24, 80, "hawk main.a");
    tmux_after(":step 300000000\n", "At main.a");
    tmux_after(":watch R9\n", "Watchpoint 1");
    const char *screen = tmux_after("U", " of 300000000\n");
    assert_contains(screen, "SEARCHING BACKWARDS   control c - halt   step ");
    tmux_press("C-c");
    assert_lacks(tmux_await("**HALTED**"), "power-on");
}

static void so_does_one_at_the_debuggers_prompt(void **state) {
    (void)state;
    use_program("counts.a");
    tmux_start(24, 80);
    tmux_command("hawk debug main.a");
    tmux_await("(hawk)");
    tmux_after("step 300000000\n", "At main.a");
    tmux_after("watch R9\n", "Watchpoint 1");
    tmux_after("reverse-continue\n", " of 300000000. Control-C stops it.");
    tmux_press("C-c");
    assert_lacks(tmux_await("reverse-continue\nInterrupted.\n"), "Searching");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(the_first_hint_leads_to_main_and_through_its_lines),
        TERMINAL_TEST(a_low_speed_does_not_slow_the_keys_for_lines),
        TERMINAL_TEST(a_program_with_no_main_is_not_offered_it),
        TERMINAL_TEST(the_line_is_shown_at_every_size),
        TERMINAL_TEST(the_page_for_the_step_limit_has_the_line),
        TERMINAL_TEST(space_sets_and_deletes_a_breakpoint_on_the_chosen_line),
        TERMINAL_TEST(the_choice_stays_in_the_file_and_data_takes_no_breakpoint),
        TERMINAL_TEST(left_and_right_go_through_the_users_files),
        TERMINAL_TEST(a_pane_that_is_there_already_needs_no_tab),
        TERMINAL_TEST(a_program_that_wants_a_key_gets_its_display_back),
        TERMINAL_TEST(registers_are_shown_in_decimal_and_as_characters),
        TERMINAL_TEST(the_panel_says_how_to_get_the_display_of_hawk_run),
        TERMINAL_TEST(a_size_that_was_asked_for_needs_no_advice),
        TERMINAL_TEST(hawk_run_says_when_the_terminal_was_too_small),
        TERMINAL_TEST(hawk_run_says_when_some_of_the_display_is_hidden),
        TERMINAL_TEST(a_filter_with_no_input_gets_a_note),
        TERMINAL_TEST(hawk_run_says_when_it_waits_for_a_key),
        TERMINAL_TEST(a_program_that_counts_its_polls_is_waiting_too),
        TERMINAL_TEST(a_branch_to_itself_waits_for_no_key),
        TERMINAL_TEST(a_long_search_shows_its_progress_and_can_be_halted),
        TERMINAL_TEST(so_does_one_at_the_debuggers_prompt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
