/* Unusual terminals, pipes and signals: nothing is lost, and nothing goes wrong silently. */
#include "tests/support/tmux.h"

#include "front/tui/held_text.h"

#include <string.h>

static void start(const char *program, const char *command) {
    use_program(program);
    tmux_start(24, 120);
    tmux_command(command);
}

static void an_unknown_terminal_type_has_a_stand_in(void **state) {
    (void)state;
    start("echo.a", "TERM=next-years hawk run main.a");
    tmux_await("aiting");
    tmux_after("typed", "typed\n");
    assert_contains(tmux_after(".", "[status 0]"), "TERM=next-years, so xterm-256color is used");
    assert_terminal_restored();
}

static void the_prompt_has_that_stand_in_too(void **state) {
    (void)state;
    start("counts.a", "TERM=next-years hawk debug main.a");
    const char *screen = tmux_await("(hawk)");
    assert_contains(screen, "xterm-256color is used");
    assert_lacks(screen, "dumb");
}

static void a_terminal_that_cannot_be_used_gets_a_note(void **state) {
    (void)state;
    start("echo.a", "TERM=dumb hawk run main.a");
    assert_contains(tmux_await("[status 0]"), "so the run is headless");
}

/* The description is the test's own, as few machines have xterm-direct. */
static void direct_colour_shows_changes_in_black_on_yellow(void **state) {
    (void)state;
    write_text("direct.ti", "direct|colours above 7 are red and green and blue,\n"
                            "\tRGB, colors#0x7fff,\n"
                            "\tsetaf=\\E[%?%p1%{8}%<%t3%p1%d%e38;2;0;0;%p1%d%;m,\n"
                            "\tsetab=\\E[%?%p1%{8}%<%t4%p1%d%e48;2;0;0;%p1%d%;m,\n"
                            "\tuse=screen,\n");
    assert_outcome(shell("tic -x -o types direct.ti"), 0, NULL, NULL);

    start("counts.a", "TERMINFO=$PWD/types TERM=direct hawk main.a");
    tmux_await("HALTED");
    tmux_after("ss", "R3: 00000001");
    const char *screen = tmux("capture-pane -p -e");
    assert_contains(screen, "\033[43m00000001");
    assert_lacks(screen, "8;2;");
}

static void only_the_ends_of_a_long_error_stream_are_held(void **state) {
    (void)state;
    start("complains.a", "hawk run main.a");
    const char *screen = tmux_await("[status 0]");
    assert_contains(screen, ">\nhawk: note: only the start and the end");

    tmux_command("clear; hawk run main.a 2>errors; echo saved | tr a-z A-Z");
    tmux_await("SAVED");
    assert_int_equal(strlen(read_text("errors")), 300002);
}

static void held_text_keeps_its_start_and_its_end(void **state) {
    (void)state;
    enum { PART = HELD_PART_SIZE };
    static const size_t sizes[] = {0, 5, PART + 5, 2 * (size_t)PART, 3 * (size_t)PART + 7};

    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        size_t size = sizes[i];
        HeldText *held = allocate(1, sizeof *held);
        char *whole = allocate(size + 1, 1);
        keep((char *)held);
        keep(whole);
        for (size_t at = 0; at < size; at++) {
            whole[at] = (char)('a' + at % 23);
            held_text_add(held, (uint8_t)whole[at]);
        }

        Capture printed;
        uint64_t left_out = held_text_print(held, capture_start(&printed));
        const char *expected = whole;
        if (size > 2 * (size_t)PART)
            expected = text_of("%.*s\n[65543 bytes are left out here]\n%s\n", PART, whole,
                               whole + size - PART);
        assert_string_equal(keep(capture_finish(&printed)), expected);
        assert_int_equal(left_out, expected == whole ? 0 : 65543);
    }
}

static void output_for_the_terminal_is_not_lost_with_the_screen(void **state) {
    (void)state;
    copy_from_tests("commands/outputs/greets.a", "greets.a");
    start("counts.a", "hawk run greets.a --out /dev/stdout");
    tmux_await("hi\n*\n[status 0]");
}

static void the_prompt_shows_through_a_pipe(void **state) {
    (void)state;
    start("counts.a", "hawk debug main.a | tee -i log");
    tmux_await("(hawk)\n");
    tmux_after("print 42\n", "(hawk) print 42\n42 (#0000002A) '*'\n(hawk)\n");
    tmux_press("C-c");
    tmux_await("^C\n(hawk)\n");
    tmux_after("quit\n", "[status 0]");
    assert_contains(read_text("log"), "(hawk) 42");
}

static void the_prompt_stays_out_of_a_file(void **state) {
    (void)state;
    start("counts.a", "hawk debug main.a >log");
    tmux_await("(hawk)\n");
    tmux_after("print 42\nquit\n", "[status 0]");
    assert_contains(read_text("log"), "\n42");
    assert_lacks(read_text("log"), "(hawk)");
}

/* Nobody reads the pipe at first, so the signal comes in the middle of a write. */
static void control_c_in_a_trace_spoils_nothing(void **state) {
    (void)state;
    assert_outcome(shell("mkfifo pipe"), 0, "", "");
    start("counts.a", "hawk debug --trace main.a 7<>pipe 2>pipe");
    tmux_await("(hawk)");
    tmux_type("continue\n");
    tmux_await_entered("(hawk) continue\n");
    shell("sleep 0.3"); /* for the pipe to fill; the result is the same if it has not */
    tmux_press("C-c");
    shell("sleep 0.1; cat pipe >/dev/null 2>&1 &");
    tmux_await("Interrupted.");

    tmux_after("step\nprint 6 * 7\n", "42 (#");
    tmux_after("quit\n", "[status 0]");
}

static void control_c_on_a_headless_run_keeps_its_profile(void **state) {
    (void)state;
    copy_from_tests("commands/outputs/spins.a", "spins.a");
    tmux_start(60, 120);
    tmux_command("hawk run --headless --in - --profile --coverage lines spins.a");
    tmux_await("\n!");
    tmux_press("C-c");
    assert_contains(tmux_await("Profile: "), "the run was interrupted");
    tmux_after("echo \"was $?\"\n", "was 130");
    assert_contains(read_text("lines"), "end_of_record");
}

static void a_kill_keeps_the_measurements_of_any_front_end(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"run", "aiting"}, {"debug", "(hawk)"}};
    use_program("echo.a");
    tmux_start(24, 120);

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        tmux_command(text_of("clear; sh -c 'echo $$ >pid; exec hawk %s --coverage %zu main.a'",
                             cases[i][0], i));
        tmux_await(cases[i][1]);
        assert_outcome(shell("kill -TERM $(cat pid)"), 0, "", "");
        tmux_await("[status 143]");
        assert_contains(read_text(text_of("%zu", i)), "end_of_record");
    }
    assert_terminal_restored();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TERMINAL_TEST(an_unknown_terminal_type_has_a_stand_in),
        TERMINAL_TEST(the_prompt_has_that_stand_in_too),
        TERMINAL_TEST(a_terminal_that_cannot_be_used_gets_a_note),
        TERMINAL_TEST(direct_colour_shows_changes_in_black_on_yellow),
        TERMINAL_TEST(only_the_ends_of_a_long_error_stream_are_held),
        SCRATCH_TEST(held_text_keeps_its_start_and_its_end),
        TERMINAL_TEST(output_for_the_terminal_is_not_lost_with_the_screen),
        TERMINAL_TEST(the_prompt_shows_through_a_pipe),
        TERMINAL_TEST(the_prompt_stays_out_of_a_file),
        TERMINAL_TEST(control_c_in_a_trace_spoils_nothing),
        TERMINAL_TEST(control_c_on_a_headless_run_keeps_its_profile),
        TERMINAL_TEST(a_kill_keeps_the_measurements_of_any_front_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
