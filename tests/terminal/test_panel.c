/* The front panel's original layout and keys, in a real terminal of 80 by 24. */
#include "tests/support/tmux.h"

static const char fragment[] = "USE \"hawk.h\"\nUSE \"float.h\"\n"
                               "LIL PC,#100\n"
                               ". = #100\n"
                               "LIL R1,FPENAB+FPSEL\nCOSET R1,COSTAT\n"
                               "LIS R3,-5\nCOSET R3,FPINT+FPA0\n"
                               "LIW R4,#FF000100\nLIL R5,#202169\nORIS R5,'H'\nSTORES R5,R4\n"
                               "S .\n"
                               "L: LOAD R3,R2,-8\nLEA R4,L\nADDSL R3,R4,16\nADDSI R3,-1\nBNE L\n"
                               "H #8018\n";

static const char counter[] = "USE \"hawk.h\"\n"
                              "NOP\n"
                              "L: ADDSI R3,1\nJSR R1,F\nBR L\n"
                              "F: ADDSI R4,2\nJUMPS R1\n"
                              "ALIGN 4\nASCII \"Hi\",1,127\n";

/* The object alone, so that there are no symbols to show. */
static void open_panel(const char *source) {
    write_text("main.a", source);
    assert_outcome(shell("smal main.a && rm main.dbg"), 0, NULL, NULL);
    tmux_start(24, 80);
    tmux_command("hawk main.o");
    tmux_await("**HALTED**");
}

static void has_the_original_layout(void **state) {
    (void)state;
    open_panel(fragment);
    tmux_after("r", "PC:  00000118");
    assert_string_equal(
        screen_rows(tmux_after("1F", "0000001F"), 0, 16),
        "\n"
        " HAWK EMULATOR                      0000001F\n"
        "   /------------------CPU------------------\\   /----MEMORY----\\\n"
        "   PC:  00000118                R8: 00000000   000114: ORIS    R5,#48\n"
        "   PSW: 00000000  R1: 00000102  R9: 00000000   000116: STORES  R5,R4\n"
        "   NZVC: 0 0 0 0  R2: 00000000  RA: 00000000 -*000118: LOAD    R3,R2,#FFF8\n"
        "                  R3: FFFFFFFB  RB: 00000000   00011C: LEA     R4,#000118\n"
        "   COSTAT: 0102   R4: FF000100  RC: 00000000   000120: ADDSL   R3,R4,#0\n"
        "   /----FPU----\\  R5: 20216948  RD: 00000000   000122: ADDSI   R3,#F\n"
        "   A0:        -5  R6: 00000000  RE: 00000000   000124: BNE     #000118\n"
        "   A1:         0  R7: 00000000  RF: 00000000   000126: #8018\n"
        "\n"
        " **HALTED**  r(run) s(step) q(quit) ?(help)\n"
        "\n"
        "Hi!\n"
        "\n");
    tmux_after("q", "[status 0]");
    assert_terminal_restored();
}

static void steps_and_stops_at_the_breakpoint(void **state) {
    (void)state;
    open_panel(counter);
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
    open_panel(counter);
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

static void d15_the_redraw_interval_is_honoured(void **state) {
    (void)state;
    write_text("main.a", counter);
    tmux_start(24, 80);
    tmux_command("hawk -Z 4G main.a");
    tmux_await("**HALTED**");
    const char *first = tmux_after("r", "RUNNING");
    shell("sleep 0.1");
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
