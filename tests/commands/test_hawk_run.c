/* `hawk run` without a terminal: when it stops, what it prints, and its exit status. */
#include "tests/support/testing.h"

#define FRAGMENT "USE \"hawk.h\"\n"
#define PROGRAM FRAGMENT "USE \"stdio.h\"\nINT MAIN\nMAIN:\n"
#define ECHO PROGRAM "LIL R1,GETCHAR\nJSRS R1,R1\nLIL R1,PUTCHAR\nJSRS R1,R1\nBR MAIN\n"
#define POLL "LIW R9,#FF100004\nLOADS R10,R9\n"

/* Turns keyboard interrupts on, and adds each key to R8 in the handler. */
#define LISTENER                                                                                   \
    FRAGMENT "LIL PC,#100\n. = #F0\nLOADS R10,R9\nADD R8,R8,R10\nRTT\n. = #100\n"                  \
             "LIW R9,#FF100000\nLIS R3,-128\nSTORE R3,R9,4\nLIW R3,#70000000\nCPUSET R3,PSW\n"

static Outcome run(const char *source, const char *options) {
    write_text("main.a", source);
    return shell("hawk run main.a %s", options);
}

static void assert_run(const char *source, const char *options, int status, const char *part) {
    Outcome outcome = run(source, text_of("--registers %s", options));
    assert_outcome(outcome, status, NULL, status == 0 ? "" : NULL);
    assert_contains(outcome.out, part);
}

static void keys_come_from_text_files_and_input(void **state) {
    (void)state;
    write_text("keys", "file");
    assert_outcome(run(ECHO, "--type 'a\\tb\\n\\x41\\102\\\\' --keys keys"), 0,
                   "a       b\nAB\\file\n", "");
    assert_outcome(shell("printf piped | hawk run main.a --keys - --display 2x3"), 0, "pip\ned\n",
                   "");
    assert_string_equal(shell("ls").out, "keys\nmain.a\n");
}

static void endless_input_is_read_only_as_needed(void **state) {
    (void)state;
    write_text("main.a", PROGRAM "LIL R1,GETCHAR\nJSRS R1,R1\nLIL R1,PUTCHAR\nJSRS R1,R1\nBR .\n");
    assert_outcome(shell("yes 2>/dev/null | hawk run main.a --keys -"), 0, "y\n", "");
}

static void a_program_ends_at_zero_or_in_a_branch_to_itself(void **state) {
    (void)state;
    assert_run(FRAGMENT "LIS R3,7\nLIL PC,0\n", "--max-steps 2", 0, "cycles=3\nsteps=2\n");
    assert_run(FRAGMENT "LIS R3,7\nBR .\n", "", 0, "pc=00000002\n");
    assert_run(FRAGMENT "NOP\nJUMP .\n", "", 0, "pc=00000002\n");
    assert_run(FRAGMENT "NOP\nBNE .\n", "--max-steps 1k", 3, "steps=1000\n");
    assert_run(FRAGMENT "JSR R1,.+4\nJUMPS R1\n", "--max-steps 77", 3, "steps=77\n");
}

static void idle_means_the_same_state_at_two_polls(void **state) {
    (void)state;
    const char *limit = "--max-steps 100k";
    assert_run(FRAGMENT "LIL R4,#10000\nL: STORES R4,R4\nSTORES R0,R4\n" POLL "BR L\n", limit, 0,
               "r4=00010000");
    assert_run(FRAGMENT "NOP\nL: ADDSI R3,1\n" POLL "BR L\n", limit, 3, "steps=100000");
    assert_run(FRAGMENT "NOP\nL: CPUGET R3,CYC\nCLR R3\n" POLL "BR L\n", limit, 3, "steps=100000");
    assert_run(FRAGMENT "LIW R4,#FF000100\nL: LOADS R3,R4\nNOT R3\nSTORES R3,R4\nCLR R3\n" POLL
                        "BR L\n",
               limit, 3, "steps=100000");
}

static void interrupts_bring_every_key(void **state) {
    (void)state;
    const char *keys = "--type '\\1\\2\\4' --max-steps 10M";
    assert_run(LISTENER "BR .\n", keys, 0, "r8=00000007");
    assert_run(LISTENER "L: LIL R3,5000\nM: ADDSI R3,-1\nBGT M\nBR L\n", keys, 0, "r8=00000007");
    assert_run(LISTENER "L: ADDSI R4,1\nBR L\n", "--type '\\1\\2\\4' --max-steps 250000", 3,
               "r8=00000003");
    assert_run(LISTENER "LIW R4,#FF000100\nL: STORES R4,R4\nSTORES R9,R4\nBR L\n", keys, 3,
               "steps=10000000");
}

static void an_unhandled_trap_gives_status_2(void **state) {
    (void)state;
    assert_run(PROGRAM "STORES R3,R1\n", "", 2, "Bus Trap.");
    assert_run(PROGRAM "LIS R4,99\nLIL R1,PUTAT\nJSRS R1,R1\n", "", 2, "off-screen");
    assert_outcome(shell("smal main.a && hawklink main.o && rm *.dbg && hawk run link.o"), 2, NULL,
                   NULL);
    assert_run(FRAGMENT "H #00D0\n", "", 2, "pc=00000020");
    assert_run(FRAGMENT "W 0,0,0,0,0,0,0,0\nBR .+2\nH #00D0\n", "--max-steps 99", 2, "pc=00000020");
}

static void a_handler_of_the_programs_own_takes_the_trap(void **state) {
    (void)state;
    assert_run(FRAGMENT "H #00D0\n. = #20\nLIS R3,9\nBR .\n", "", 0, "r3=00000009");
    assert_run(FRAGMENT ". = 0\nH #00D0,0\nW 0,0,0,0,0,0,0\n. = #20\nLIS R3,9\nBR .\n", "", 0,
               "r3=00000009");
    assert_run(PROGRAM "H #00D0\n. = #20\nLIS R3,9\nBR .\n", "", 0, "r3=00000009");
}

static void ram_can_grow(void **state) {
    (void)state;
    const char *source = PROGRAM "EXT UNAVAIL\nLIL R8,UNAVAIL\nSTORE R8,R8,-4\nJUMPS R1\n";
    assert_run(source, "", 0, "r8=00020000");
    assert_run(source, "--ram 1M", 0, "r8=00110000");
}

static void bad_usage_names_the_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"--display 24", "--display 24: expected ROWSxCOLS, such as 24x80"},
        {"--display 1001x1000", "--display 1001x1000: the limit is 1,000,000 cells"},
        {"--ram 257M", "--ram 257M: the limit is 256 MiB"},
        {"--ram 6", "--ram 6: the size must be a multiple of 4 bytes, and not 0"},
        {"--max-steps -1", "--max-steps -1: expected a number, such as 5000 or 10M"},
        {"--keys absent", "--keys absent: No such file or directory"},
        {"--type '\\q'",
         "--type \\q: unknown escape after a backslash; write \\\\ for a backslash itself"},
        {"--frob", "unknown option --frob; see hawk run --help"},
        {"-Z", "-Z needs a value; see hawk run --help"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_outcome(run(ECHO, cases[i][0]), 1, "", text_of("hawk: error: %s\n", cases[i][1]));
    assert_outcome(shell("hawk run"), 1, "", NULL);
    assert_outcome(shell("hawk '-?'"), 0, "", shell("hawk --help").out);
    assert_outcome(shell("hawk --version"), 0, "hawk " HAWK_VERSION "\n", "");
}

static void output_that_cannot_be_written_is_an_error(void **state) {
    (void)state;
    Outcome outcome = run(ECHO, "--type hi >&-");
    assert_outcome(outcome, 1, "", NULL);
    assert_contains(outcome.err, "cannot write to standard output");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(keys_come_from_text_files_and_input),
        SCRATCH_TEST(endless_input_is_read_only_as_needed),
        SCRATCH_TEST(a_program_ends_at_zero_or_in_a_branch_to_itself),
        SCRATCH_TEST(idle_means_the_same_state_at_two_polls),
        SCRATCH_TEST(interrupts_bring_every_key),
        SCRATCH_TEST(an_unhandled_trap_gives_status_2),
        SCRATCH_TEST(a_handler_of_the_programs_own_takes_the_trap),
        SCRATCH_TEST(ram_can_grow),
        SCRATCH_TEST(bad_usage_names_the_cause),
        SCRATCH_TEST(output_that_cannot_be_written_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
