/* sparrowhawk.h, against the Hawk's own long instructions. */
#include "tests/support/assembling.h"
#include "tests/support/snippet.h"

#include <string.h>

#define HEADER " USE \"sparrowhawk.h\"\n"
#define RUN "hawk run --max-steps 1000000 "

enum { RANDOM_CASES = 100 };

/* R4 points into RAM.  What is at labels lies at the same address under both headers. */
static Outcome run_lines(const char *header, const char *option, const char *lines) {
    write_text("main.a",
               text_of(" USE \"%s\"\n LIS R1,17\n LIW R3,#7FFFFFF0\n LIW R4,#18000\n"
                       " LIW R5,#FF0F\n CPUSET R5,PSW\n LIS R5,-1\n%s\n"
                       " LIL PC,0\n"
                       ". = REL(#800)\nDATA: W #12003456\nAWAY: LIS R6,1\n LIL PC,0\n"
                       ". = #10000\n W 0\n. = #17F80\n W 5\n. = #18000\n W 6,#80000000,0,9\n",
                       header, lines));
    Outcome outcome = shell(RUN "--registers --display 1x1 %s main.a", option);
    assert_outcome(outcome, 0, NULL, "");
    return outcome;
}

static void check_same(const char *lines, bool keeps_r1) {
    Outcome hawk = run_lines("hawk.h", "", lines);
    Outcome sparrow = run_lines("sparrowhawk.h", "--sparrowhawk", lines);
    static const char *const names[] = {"r1", "r3", "r4", "r5", "r6", "psw"};
    for (size_t i = !keeps_r1; i < COUNT_OF(names); i++) {
        uint32_t got = printed_register(sparrow, names[i]);
        uint32_t wanted = printed_register(hawk, names[i]);
        if (got != wanted)
            fail_msg("after %s, %s is %X and not %X", lines, names[i], got, wanted);
    }
}

static void these_leave_r1_as_the_hawk_does(void **state) {
    (void)state;
    static const char *const cases[] = {"LIL R3,#800001",
                                        "NOP\nLIL R3,-300",
                                        "LIL R3,DATA+1",
                                        "NOP\nLIL R3,DATA",
                                        "LIL R1,DATA",
                                        "LIL PC,AWAY",
                                        "NOP\nLIL PC,AWAY",
                                        "LIW R3,#89ABCDEF",
                                        "LEA R3,DATA",
                                        "LEA R3,R4,#8000",
                                        "LEA R4,R4,200",
                                        "LEA R1,R1,7",
                                        "LOAD R3,DATA",
                                        "LOAD R3,R4,-128",
                                        "LOAD R4,R4,12",
                                        "LOAD R3,PC,DATA-(.+4)",
                                        "LOADCC R3,DATA",
                                        "LOADCC R3,R4,4",
                                        "TEST R4,0",
                                        "JUMP AWAY",
                                        "NOP\nJUMP AWAY",
                                        "LIL R3,AWAY\nJUMP R3,0",
                                        "JSR R3,NEXT\nNEXT: LEA R5,NEXT\nSUB R3,R3,R5\nCLR R5",
                                        "STORE R1,R4,0\nLOAD R5,R4,0",
                                        "ADDI R3,R3,8",
                                        "ADDI R1,-8",
                                        "ADDI R5,R3,100",
                                        "ADDI R5,R5,0",
                                        "CMPI R1,0",
                                        "CMPI R1,6",
                                        "CMPI R5,1",
                                        "LEACC R1,R3,-200"};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        check_same(cases[i], true);
}

static void these_may_change_only_r1(void **state) {
    (void)state;
    static const char *const cases[] = {"LEA R4,R4,-4",
                                        "LOAD R4,R4,-128",
                                        "TEST DATA",
                                        "TEST R4,8",
                                        "LIL R3,AWAY+300\nJUMP R3,-300",
                                        "LIL R3,AWAY\nSTORE R3,R4,20\nLOAD PC,R4,20",
                                        "STORE R3,R4,-32768\nLOAD R5,R4,-32768",
                                        "STORE R1,R4,128\nLOAD R5,R4,128",
                                        "MOVE R1,R4\nSTORE R3,R1,12\nLOAD R5,R4,12",
                                        "ADDI R3,R3,16",
                                        "CMPI R5,-1",
                                        "CMPI R5,7",
                                        "CMPI R3,32768",
                                        "LEACC R3,DATA\nADDSI R5,1"};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        check_same(cases[i], false);
}

/* Each step folds its result and its condition codes into R6. */
static void random_arithmetic_agrees(void **state) {
    (void)state;
    uint64_t seed = 1;
    const char *lines = "";
    for (int i = 0; i < RANDOM_CASES; i++) {
        uint32_t dst = 3 + random_below(&seed, 3), x = 3 + random_below(&seed, 3);
        int value = (int16_t)random_word(&seed) / (1 << random_below(&seed, 16));
        lines = text_of("%s %s R%u,R%u,%d\n CPUGET R7,PSW\n ADDSL R6,R7,1\n ADD R6,R6,R%u\n"
                        " ADDSRU R6,R6,1\n",
                        lines, i % 2 ? "ADDI" : "LEA", dst, x, value, dst);
        if (i % 10 == 9) {
            check_same(lines, false);
            lines = "";
        }
    }
}

static void operands_may_be_defined_further_down(void **state) {
    (void)state;
    static const char lines[] =
        "LIL D,K\nLIL D,L\nLIL D,X\nLIW D,K\nLEA D,I,K\nLOAD D,I,K\nLOAD I,I,K\nSTORE D,I,K\n"
        "STORE LINK,I,4\nJSR LINK,L\nJUMP L\nJUMP I,K\nADDI I,I,K\nCMPI I,K\nLEACC D,L\nL:\n";
    static const char names[] = "D = R3\nI = R4\nLINK = R1\nK = -300\nX = FAR\n";
    Assembly before = assemble_text(text_of(HEADER "EXT FAR\n%s%s", names, lines));
    Assembly after = assemble_text(text_of(HEADER "EXT FAR\n%s%s", lines, names));
    assert_string_equal(before.messages, "");
    assert_string_equal(after.messages, "");
    assert_string_equal(after.object, before.object);
}

static void mistakes_get_the_messages_of_hawk_h(void **state) {
    (void)state;
    static const char *const mistakes[] = {
        "LIL R3,#1000000",  "LIL 20,1",          "LIW R0,1",         "L: LIW R3,L",
        "LEA R0,R2,4",      "LOAD R3,R2",        "LOAD R3,R2,70000", "LOAD R3",
        "STORE R3,16,4",    "JUMP NOWHERE",      "CMPI R3,R4",       "CMPI NOWHERE,1",
        "ADDI R3,R3,70000", "B 1\nLOAD R3,R2,4", "EXT X\nJSR R1,X",  "STORE R1,R2,NOWHERE",
        "B 1\nLIL R3,.",    "B 1\nJUMP ."};
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        const char *wanted = assemble_text(text_of(" USE \"hawk.h\"\n%s", mistakes[i])).messages;
        assert_true(*wanted);
        assert_string_equal(assemble_text(text_of(HEADER "%s", mistakes[i])).messages, wanted);
    }
}

static void what_cannot_be_built_is_refused(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"STORE R1,R2,-4", "needs R1 as scratch"}, {"STORE R1,.", "needs R1 as scratch"},
        {"CMPI R1,50", "needs R1 as scratch"},     {"LOAD R1,R1,-4", "needs R1 as scratch"},
        {"LOAD R3,R4,L\nL:", "L is an address"},   {"ADDI R3,R0,5", "cannot have R0"},
        {"LEA R3,.-32764", "reaches back 32762"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Assembly assembly = assemble_text(text_of(HEADER "%s", cases[i][0]));
        assert_int_equal(assembly.error_count, 1);
        assert_contains(assembly.messages, cases[i][1]);
    }
}

static void the_linker_picks_the_monitor_to_suit(void **state) {
    (void)state;
    write_text("main.a", HEADER HEADER " USE \"stdio.h\"\n INT MAIN\n"
                                       "MAIN: LIS R3,'s'\n LIL PC,PUTCHAR\n");
    write_text("all.h", " USE \"main.o\"\n");
    assert_outcome(shell("smal main.a && rm main.dbg && hawklink main.o && " RUN
                         "--sparrowhawk link.o && " RUN "link.o"),
                   0, "s\ns\n", "");
    assert_outcome(shell("hawklink --sparrowhawk -o all all.h && cmp all.o link.o"), 0, "", "");
}

static void exceptions_and_the_oldest_monitor_h_work(void **state) {
    (void)state;
    write_text("main.a", HEADER " USE \"exceptions.h\"\n USE \"stdio.h\"\n INT MAIN\n"
                                "MAIN: ADDI R2,R2,24\n EXINSTALL EXINSTR,-24,RIGHT\n"
                                " EXINSTALL EXINSTR,-12,WRONG\n EXREMOVE EXINSTR,-12\n COGET R3,0\n"
                                "WRONG: LIL PC,0\nRIGHT: LIS R3,'r'\n CLR R1\n LIL PC,PUTCHAR\n");
    assert_outcome(shell(RUN "--sparrowhawk main.a"), 0, "r\n", "");
    write_text("main.a", " USE \"hawk.macs\"\n" HEADER " USE \"monitor.h\"\n S GO\n"
                         "GO: LIS R3,'m'\n CALL DSPCH\n CALL EXIT\n");
    assert_outcome(shell("smal main.a && hawklink main.o && " RUN "--sparrowhawk link.o"), 0, "m\n",
                   "");
}

static void a_program_for_the_hawk_traps(void **state) {
    (void)state;
    write_text("main.a", " USE \"hawk.h\"\n INT MAIN\nMAIN: NOP\n LIL PC,0\n");
    assert_contains(shell("smal main.a && hawklink main.o && " RUN "--sparrowhawk link.o").err,
                    "link again with hawklink --sparrowhawk");
    Outcome outcome = shell("hawklink --sparrowhawk main.o && " RUN "--sparrowhawk link.o");
    assert_outcome(outcome, 2, "\nInstruction Trap.  Trap PC = #00001002\n", NULL);
    assert_lacks(outcome.err, "link again");
}

static void a_bare_fragment_is_still_a_load_file(void **state) {
    (void)state;
    assert_string_equal(assemble_text(HEADER).object, "R=.\n");
    assert_lacks(assemble_text(HEADER "L: LIL R3,L\nS L").object, "SPARROWHAWK");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(these_leave_r1_as_the_hawk_does),
        SCRATCH_TEST(these_may_change_only_r1),
        SCRATCH_TEST(random_arithmetic_agrees),
        SCRATCH_TEST(operands_may_be_defined_further_down),
        SCRATCH_TEST(mistakes_get_the_messages_of_hawk_h),
        SCRATCH_TEST(what_cannot_be_built_is_refused),
        SCRATCH_TEST(the_linker_picks_the_monitor_to_suit),
        SCRATCH_TEST(exceptions_and_the_oldest_monitor_h_work),
        SCRATCH_TEST(a_program_for_the_hawk_traps),
        SCRATCH_TEST(a_bare_fragment_is_still_a_load_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
