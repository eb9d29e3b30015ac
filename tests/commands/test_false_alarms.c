/* Correct programs have no findings, however unusual their ways. */
#include "tests/support/checked.h"

static void assert_correct(const char *source) {
    assert_string_equal(assert_findings(source, "--type ab --max-steps 1M", 0), "");
}

static void main_may_use_any_register_and_its_own_stack(void **state) {
    (void)state;
    assert_correct("MAIN: LIS R8,1\nLIS R15,2\nJUMPS R1\n");
    assert_correct("COMMON STACK,100\nMAIN: LIL R2,STACK\n" ENTER "LEA R3,T\n" CALL(PUTS) RETURN
                   "T: B 0\n");
    assert_correct("MAIN: MOVE R8,R1\nLIL R2,#1FFF0\nADDSI R2,-8\nSTORES R0,R2\nJUMPS R8\n");
}

static void copies_of_what_was_never_written(void **state) {
    (void)state;
    assert_correct(MAIN "JSR R1,F\n" RETURN
                        "F: STORES R8,R2\nMOVE R7,R9\nLIS R8,1\nLIS R9,1\nLOAD R4,R2,8\n"
                        "STORE R4,R2,12\nMOVE R9,R7\nLOADS R8,R2\nJUMPS R1\n");
    assert_correct(MAIN "SUB R8,R8,R8\nBNE .+2\nEQU R9,R9\nBEQ .+2\n" RETURN);
}

static void bytes_and_bits_of_a_fresh_word(void **state) {
    (void)state;
    assert_correct(
        MAIN "MOVE R8,R2\nADDSI R2,8\nLIS R5,'a'\nLOADS R4,R8\nSTUFFB R4,R5,R8\nSTORES R4,R8\n"
             "LEA R6,R8,1\nLOADS R4,R6\nSTUFFB R4,R0,R6\nSTORES R4,R6\nLOADSCC R4,R8\nBCS .+2\n"
             "MOVE R3,R8\n" CALL(PUTS) "ADDSI R2,-8\n" RETURN);
    assert_correct(
        MAIN "LOADS R4,R2\nLIS R5,8\nOR R4,R5\nBITTST R4,3\nBBS .+2\nAND R4,R5\nBEQ .+2\n" RETURN);
    assert_correct(MAIN "LEA R3,X\nLOADS R4,R3\nEXTB R4,R4,R3\n" RETURN "ALIGN 4\nB 1\nX: W 5\n");
}

static void what_the_monitor_promises_to_keep(void **state) {
    (void)state;
    assert_correct(MAIN "LIS R6,1\nLIS R7,1\nLIS R3,'x'\n" CALL(PUTCHAR) CALL(
        PUTCHAR) "CMP R6,R7\nBEQ .+2\n"
                 "LIS R4,7\n" CALL(DIVIDEU) "CMP R4,R7\nBEQ .+2\nSTORES R7,R2\n" CALL(MALLOC)
                       CALL(FREE) "LOADSCC R3,R2\nBEQ .+2\n" RETURN);
}

static void tail_calls_and_jump_tables(void **state) {
    (void)state;
    assert_correct(
        MAIN "JSR R1,F\n" RETURN "F: " ENTER "LIS R3,0\nLEA R4,TABLE\nADDSL R3,R4,2\nLOADS R1,R3\n"
             "JUMPS R1\nCASE: LEA R3,G\nSTORES R3,R2\nLOADS PC,R2\nG: ADDSI R2,-4\nLOADS R1,R2\n"
             "LIS R4,2\nLIL PC,TIMES\nALIGN 4\nTABLE: W CASE\n");
    assert_correct(MAIN "JSR R1,F\nH 7\nJSR R1,.+4\n" RETURN
                        "F: ADDSI R1,2\nSTORES R1,R2\nLOADS PC,R2\n");
    assert_correct(MAIN "JSR R1,F\nF: LIL R1,EXIT\nJUMPS R1\n");
}

static void exceptions(void **state) {
    (void)state;
    const char *catcher = "COMMON E,4\n" MAIN "JSR R1,F\n" RETURN
                          "F: STORES R1,R2\nEXINSTALL %s,4,CATCH\nADDI R2,16\n"
                          "JSR R1,G\nADDI R2,-16\nCATCH: LOADS PC,R2\nG: STORES R1,R2\nSTORE "
                          "R8,R2,4\nLIS R8,5\nADDSI R2,8\n%s";
    assert_correct(text_of(catcher, "EXBUSTR", "STORES R8,R8\nJUMPS R1\n"));
    assert_correct(text_of(
        catcher, "E", "LIL R3,E\nLOADS R3,R3\nLOAD R2,R3,EXAR\nLOAD R1,R3,EXHAND\nJUMPS R1\n"));
    assert_correct(
        text_of(catcher, "E", "LIL R3,E\nLOADS R3,R3\nLOAD R2,R3,EXAR\nLOAD PC,R3,EXHAND\n"));
}

static void handlers_and_instructions_by_hand(void **state) {
    (void)state;
    assert_correct(MAIN "LIS R3,1\nH #00D0\nB #D3,5\n" RETURN
                        "HANDLER: CPUSET R9,TSV\nCPUGET R9,TPC\nADDSI R9,2\nCPUSET R9,TPC\n"
                        "CPUGET R9,TSV\nLIS R10,1\nRTT\n. = #20\nLIL PC,HANDLER\n");
}

static void loops_that_can_end(void **state) {
    (void)state;
    assert_correct(MAIN "L: " CALL(GETCHAR) "BR L\n");
    assert_correct(MAIN "LIL R4,90000\nL: CPUGET R3,CYC\nCMP R3,R4\nCLR R3\nBLT L\n" RETURN);
    assert_correct(
        "COMMON N,4\n" MAIN
        "LIL R4,N\nL: LOADS R3,R4\nADDSI R3,1\nSTORES R3,R4\nCMPI R3,9000\nCLR R3\nBNE L\nBR .\n");
}

static void our_own_programs(void **state) {
    (void)state;
    assert_outcome(shell("for example in \"$ROOT\"/programs/examples/*.a; do "
                         "hawk run --check=leak \"$example\" --type ab. > /dev/null || exit; done"),
                   0, "", "");
    assert_outcome(
        shell("echo 2 1 3 3 x | hawk run --check \"$ROOT/programs/chess\" --in - 2>&1 | grep -c ."),
        0, "1\n", "");
    static const char *const runs[] = {
        "mp5 --type 'jhjkkumuj xxx j'",
        "mp5 --display 1x1 --type 'j x '",
        "mp5/main.a mp5/command.a mp5-variants/gun.a mp5-variants/inverse_square.a --type ' xx '",
        "chess --in chess/chess.txt --out /dev/null",
        "battleships --type '1\\n7\\nz9\\na1\\nr\\ne4\\ne4\\nq\\n'",
        ("battleships --type \"2\\n\\nb7a\\nr\\n$(for c in a b c d e f g h; do printf \"$c%s\\n\" "
         "1 "
         "2 3 4 5 6 7 8; done)\""),
        "battleships --type '4\\n1\\na\\nr\\n\\nb\\nr\\n\\naa1\\n\\nbc3\\n'",
    };
    for (size_t i = 0; i < COUNT_OF(runs); i++)
        assert_outcome(shell("cd \"$ROOT/programs\" && hawk run --check %s", runs[i]), 0, NULL, "");
}

/* These few do commit the faults: their routines keep results in R8 to R15, and one stores to ROM.
 */
static void the_recorded_programs(void **state) {
    (void)state;
    assert_outcome(
        shell("cd \"$ROOT/tests/conformance/monitor\"; for case in */; do keys=/dev/null; "
              "test -f $case/keys && keys=$case/keys; hawk run -w --check $case --keys $keys 2>&1; "
              "done | sed -n 's/^\\([^:]*:[0-9]*\\):.* error: .*\\[\\(.*\\)\\]$/\\1 \\2/p'"),
        0,
        "branches/main.a:53 saved-register\n"
        "heap/main.a:77 saved-register\n"
        "heap/main.a:80 saved-register\n"
        "registers/main.a:148 saved-register\n"
        "scroll/main.a:53 saved-register\n"
        "strings-n/main.a:74 saved-register\n"
        "trap-bus/main.a:25 rom-store\n",
        "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(main_may_use_any_register_and_its_own_stack),
        SCRATCH_TEST(copies_of_what_was_never_written),
        SCRATCH_TEST(bytes_and_bits_of_a_fresh_word),
        SCRATCH_TEST(what_the_monitor_promises_to_keep),
        SCRATCH_TEST(tail_calls_and_jump_tables),
        SCRATCH_TEST(exceptions),
        SCRATCH_TEST(handlers_and_instructions_by_hand),
        SCRATCH_TEST(loops_that_can_end),
        SCRATCH_TEST(our_own_programs),
        SCRATCH_TEST(the_recorded_programs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
