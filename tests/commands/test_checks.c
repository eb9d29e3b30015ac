/* Each fault is found once, at the line that caused it. */
#include "tests/support/checked.h"

#include <jansson.h>

#define CALLS_F MAIN "JSR R1,F\n" RETURN
#define BLOCK(size) "LIS R3," #size "\n" CALL(MALLOC) "MOVE R8,R3\n"
#define FREE_IT "MOVE R3,R8\n" CALL(FREE)

static void a_finding_has_its_line_notes_and_backtrace(void **state) {
    (void)state;
    assert_string_equal(
        assert_findings(CALLS_F "F: LIS R8,1 ; <- saved-register\nADDSI R8,1\nJUMPS R1\n", "", 4),
        "main.a:12:4: error: this changes R8, which F must give back to its caller unchanged; save "
        "it on "
        "entry, and load it again before returning [saved-register]\n"
        "F: LIS R8,1 ; <- saved-register\n"
        "   ^~~~~~~~\n"
        "main.a:13:1: note: R8 was last changed here\n"
        "ADDSI R8,1\n"
        "^~~~~~~~~~\n"
        "main.a:14:1: note: this is the return\n"
        "JUMPS R1\n"
        "^~~~~~~~\n"
        "    #0  F at main.a:14\n"
        "    #1  MAIN at main.a:9\n"
        "    #2  STARTUP at <hawk>/monitor.a:43\n");
}

static void a_changed_register_is_only_the_innermost_routines_fault(void **state) {
    (void)state;
    assert_findings(CALLS_F "F: " ENTER "JSR R1,G\nJSR R1,G\n" RETURN
                            "G: LIS R15,1 ; <- saved-register\nJUMPS R1\n",
                    "", 4);
    assert_findings(
        CALLS_F
        "F: STORES R8,R2\nLIS R8,1\nSTORE R8,R2,4\nLOAD R8,R2,4 ; <- saved-register\nJUMPS R1\n",
        "", 4);
}

static void a_store_that_spoils_a_saved_register(void **state) {
    (void)state;
    assert_findings(CALLS_F "F: STORES R1,R2\nSTORE R8,R2,4\nLIS R8,1\nADDSI R2,4\nJSR R1,G\n"
                            "ADDSI R2,-4\nLOAD R8,R2,4\nLOADS PC,R2\n"
                            "G: STORES R1,R2 ; <- saved-register\nLOADS PC,R2\n",
                    "", 4);
}

static void balanced_calls_are_not_blamed_for_an_earlier_one(void **state) {
    (void)state;
    const char *rest = "ADDSI R2,8\nJSR R1,G\nADDSI R2,-8\nLOADS PC,R2\nG: JUMPS R1\n";
    assert_findings(
        text_of(CALLS_F "F: STORES R1,R2\nADDSI R2,8 ; <- stack-pointer\nJSR R1,G\n%s", rest), "",
        4);
    assert_findings(
        text_of(CALLS_F "F: STORES R1,R2\nADDSI R2,8\nJSR R1,G\nADDSI R2,-4 ; <- stack-pointer\n%s",
                rest),
        "", 4);
}

static void an_unaligned_array_is_one_fault(void **state) {
    (void)state;
    assert_findings(MAIN "LEA R4,X\nLIS R5,3\nL: LOADS R3,R4 ; <- unaligned\nADDSI R4,4\n"
                         "ADDSI R5,-1\nBGT L\n" RETURN "B 1\nX: W 5\nW 6\nW 7\n",
                    "", 4);
}

static void an_unbalanced_stack(void **state) {
    (void)state;
    assert_findings(CALLS_F "F: ADDSI R2,8 ; <- stack-pointer\nJUMPS R1\n", "", 4);
    assert_findings(CALLS_F
                    "F: STORES R1,R2\nADDSI R2,8\nADDSI R2,-4 ; <- stack-pointer\nLOADS PC,R2\n",
                    "", 4);
    assert_findings(CALLS_F "F: " ENTER "ADDSI R2,-8 ; <- stack-pointer\nLOADS R1,R2\nJUMPS R1\n",
                    "", 4);
    assert_findings("MAIN: STORES R1,R2\nADDSI R2,4 ; <- stack-pointer\nLOADS PC,R2\n", "", 4);
}

static void a_lost_return_address(void **state) {
    (void)state;
    assert_findings(CALLS_F "F: LIS R1,5 ; <- return-address\nL: ADDSI R1,-1\nBGT L\nJUMPS R1\n",
                    "", 4);
    assert_findings("MAIN: LIS R3,'x'\nLIL R1,PUTCHAR\nJSRS R1,R1 ; <- return-address\nJUMPS R1\n",
                    "", 4);
    assert_findings(
        CALLS_F "F: JSR R1,G ; <- return-address\nJSR R1,G\nADDSI R3,1\nJUMPS R1\nG: JUMPS R1\n",
        "--max-steps 9000", 3);
    assert_findings(
        CALLS_F "F: JSR R1,G ; <- return-address\nSTORES R1,R2\nLOADS PC,R2\nG: JUMPS R1\n", "", 4);
    assert_findings(CALLS_F "F: LIS R1,-4 ; <- return-address\nJUMPS R1\n", "", 2);
    assert_findings(CALLS_F "F: STORES R1,R2\nLOAD PC,R2,4 ; <- return-address\n", "", 4);
}

static void an_overwritten_return_address(void **state) {
    (void)state;
    assert_findings(CALLS_F "F: STORES R1,R2\nSTORES R0,R2 ; <- return-address\nLOADS PC,R2\n", "",
                    4);
    assert_contains(assert_findings(CALLS_F "F: STORES R1,R2\nJSR R1,G\nLOADS PC,R2\n"
                                            "G: STORES R1,R2 ; <- return-address\nLOADS PC,R2\n",
                                    "", 4),
                    "main.a:13:1: note: add ARSIZE to R2 before this call");
    assert_findings("MAIN: STORES R1,R2\nLEA R3,T\nLIL R1,PUTS\nJSRS R1,R1 ; <- return-address\n"
                    "LOADS R1,R2\nJUMPS R1\nT: B 0\n",
                    "", 4);
}

static void relying_on_what_a_monitor_call_changed(void **state) {
    (void)state;
    assert_findings(
        MAIN "LIS R5,3\nL: LIS R3,'x'\n" CALL(PUTCHAR) "ADDSI R5,-1 ; <- clobbered\nBEQ L\n" RETURN,
        "", 4);
    assert_findings(MAIN "LIS R4,3\n" CALL(
                        PUTDEC) "LIS R3,1\nLIL R1,PUTDEC\nJSRS R1,R1 ; <- clobbered\n" RETURN,
                    "", 4);
    assert_findings(MAIN CALL(MALLOC) "BEQ .+2 ; <- clobbered\n" RETURN, "", 4);
}

static void what_was_never_written(void **state) {
    (void)state;
    assert_findings(
        MAIN "ADDSI R9,1 ; <- unwritten\nCMPI R9,5\nBEQ .+2\nTESTR R9\nBEQ .+2\n" RETURN, "", 4);
    assert_findings(MAIN "LOADS R3,R6 ; <- unwritten\n" RETURN, "", 4);
    assert_findings(MAIN "LOAD R3,R2,8 ; <- unwritten\nMOVE R8,R3\nLIS R4,1\n" CALL(PUTDEC) RETURN,
                    "", 4);
    assert_findings(
        MAIN BLOCK(
            8) "STORES R0,R8\nLOAD R3,R8,4 ; <- unwritten\nLIW R4,#FF000100\nSTORES R3,R4\n" RETURN,
        "", 4);
    assert_findings(
        MAIN BLOCK(8) "LOADS R4,R8\nLIS R5,'a'\nSTUFFB R4,R5,R8\nSTORES R4,R8\nMOVE R3,R8\n"
                      "LIL R1,STRLEN\nJSRS R1,R1 ; <- unwritten\n" RETURN,
        "", 4);
}

static void a_word_that_is_not_aligned(void **state) {
    (void)state;
    assert_findings(
        MAIN "LOAD R3,X ; <- unaligned\nLOAD R3,X+4\n" RETURN "ALIGN 4\nB 1\nX: W 5,6\n", "", 4);
    assert_findings("COMMON C,12\n" MAIN "LIL R3,X\nSTORES R0,R3 ; <- unaligned\n" RETURN
                    ". = C+2\nX: .=.+4\n",
                    "", 4);
}

static void bad_pointers(void **state) {
    (void)state;
    assert_findings("COMMON HOOK,4\n" MAIN
                    "LIL R3,HOOK\nLOADS R1,R3\nJSRS R1,R1 ; <- null-pointer\n" RETURN,
                    "", 4);
    assert_findings(MAIN "STORE R3,X ; <- rom-store\n" RETURN "ALIGN 4\nX: W 0\n", "", 2);
    assert_findings(MAIN "CLR R3\nLOAD R4,R3,8 ; <- null-pointer\n" RETURN, "", 4);
    assert_findings(MAIN "CLR R3\nSTORE R4,R3,8 ; <- null-pointer\n" RETURN, "", 2);
    assert_findings(MAIN "CLR R3\nLIL R1,STRLEN\nJSRS R1,R1 ; <- null-pointer\n" RETURN, "", 4);
}

static void running_on(void **state) {
    (void)state;
    assert_findings("MAIN: LIS R3,1 ; <- runs-on\nALIGN 4\nW #00D0\n", "", 2);
    assert_findings("MAIN: LIL R1,RAND\nJSRS R1,R1 ; <- runs-on\nASCII \"Hi\"\n", "", 2);
    assert_contains(assert_findings("MAIN: NOP\nLIS R3,1 ; <- runs-on\n", "", 2), "off the end");
    assert_findings("MAIN: BR DONE ; <- runs-on\nJUMPS R1\nDONE:\n", "", 2);
}

static void the_stacks_bounds(void **state) {
    (void)state;
    assert_contains(
        assert_findings("MAIN: STORES R1,R2 ; <- stack-overflow\nADDSI R2,4\nJSR R1,MAIN\n", "", 2),
        "past the end of RAM");
    assert_contains(
        assert_findings(
            MAIN BLOCK(8) "F: STORES R1,R2\nADDI R2,1000 ; <- stack-overflow\nJSR R1,F\n", "", 2),
        "into the heap");
    assert_findings("MAIN: ADDSI R2,-8 ; <- stack-underflow\nJUMPS R1\n", "", 4);
}

static void the_heap(void **state) {
    (void)state;
    assert_findings(MAIN BLOCK(8) FREE_IT "LOAD R3,R8,4 ; <- use-after-free\n" RETURN, "", 4);
    assert_findings(
        MAIN BLOCK(8) FREE_IT "MOVE R3,R8\nLIL R1,FREE\nJSRS R1,R1 ; <- bad-free\n" RETURN, "", 2);
    assert_findings(MAIN BLOCK(8) BLOCK(8) "STORE R0,R8,8 ; <- heap-overflow\n" RETURN, "", 4);
    assert_findings(MAIN BLOCK(3) "LEA R4,T\nLIL R1,STRCPY\nJSRS R1,R1 ; <- heap-overflow\n" RETURN
                                  "T: ASCII \"abc\",0\n",
                    "", 4);
    assert_findings(MAIN BLOCK(8) RETURN, "", 0);
    assert_findings(MAIN BLOCK(8) FREE_IT "LIS R3,4\nLIL R1,MALLOC\nJSRS R1,R1 ; <- leak\n" RETURN,
                    "--check=leak", 4);
}

static void a_loop_that_cannot_end(void **state) {
    (void)state;
    assert_findings(MAIN "LIS R8,1\nL: LIS R3,50\nM: ADDSI R3,-1\nBGT M\nJSR R1,F\nTESTR R8\nBNE L "
                         "; <- endless-loop\n" RETURN "F: " ENTER RETURN,
                    "", 4);
    assert_findings(
        MAIN "L: LIS R3,13\n" CALL(PUTCHAR) "LIS R3,'x'\n" CALL(PUTCHAR) "BR L ; <- endless-loop\n",
        "", 4);
}

static void each_check_can_be_turned_off(void **state) {
    (void)state;
    const char *source = CALLS_F "F: LIS R8,0\nLIS R9,1\nLOADS R3,R8 ; <- null-pointer\nJUMPS R1\n";
    assert_findings(source, "--no-check saved-register", 4);
    assert_findings(source, "--check=no-saved-register,leak", 4);
    assert_outcome(shell("hawk run --check --no-check saved-register,null-pointer main.a"), 0, "",
                   "");
    assert_outcome(shell("hawk run --check=frob main.a"), 1, "", NULL);
}

static void a_crash_is_explained_without_a_flag(void **state) {
    (void)state;
    write_checked_program(CALLS_F "F: STORES R1,R2\nLIS R3,-8\nSTORES R3,R2\nLOADS PC,R2\n");
    Outcome outcome = shell("hawk run main.a");
    assert_outcome(outcome, 2, NULL, NULL);
    assert_contains(outcome.err,
                    "main.a:15:1: error: bus trap: a jump to #FFFFFFF8, where no code can be\n"
                    "LOADS PC,R2\n^~~~~~~~~~~\n    #0  F at main.a:15\n    #1  MAIN at main.a:9\n");
    assert_contains(
        outcome.err,
        "found what led there:\nmain.a:14:1: error: this overwrites the word where F saved");
    write_checked_program("MAIN: JSR R1,F\nJUMPS R1\nF: JUMPS R1\n");
    outcome = shell("hawk run main.a --max-steps 1M");
    assert_contains(outcome.err,
                    "main.a:8:1: error: the program was still running after 1000000 steps");
    assert_contains(outcome.err, "main.a:7:7: error: this call overwrites R1");
    write_checked_program(MAIN "LIS R4,99\n" CALL(PUTAT) RETURN);
    assert_contains(shell("hawk run main.a").err,
                    "main.a:11:1: error: the monitor stopped the program: PUTAT was given");
}

static void the_debugger_checks_from_power_on_and_in_each_future(void **state) {
    (void)state;
    write_checked_program(CALLS_F "F: TESTR R3\nBEQ BAD\nJUMPS R1\nBAD: LIS R8,1\nJUMPS R1\n");
    write_text("script", "check on\nc\nrc\nuntil F\nset R3 = 0\nc\nrc\nc\nrestart\ncheck off\ncall "
                         "F(0)\ncheck on\n");
    assert_outcome(shell("hawk debug -x script main.a | grep -c 'main.a:15:6: error'"), 0, "2\n",
                   "");
}

static void json_holds_the_whole_outcome(void **state) {
    (void)state;
    write_checked_program(MAIN "LIS R3,'\"'\n" CALL(PUTCHAR) "STORE R3,MAIN\n");
    assert_outcome(shell("mv main.a 'q\"\377.a'"), 0, "", "");
    Outcome outcome = shell("hawk run --json q*.a");
    const char *stop, *row, *check, *file;
    int status, line, r3;
    json_t *json = json_loads(outcome.out, 0, NULL);
    assert_int_equal(json_unpack(json, "{s:s,s:i,s:[s],s:{s:i},s:[{s:s,s:s,s:i}!]}", "stop", &stop,
                                 "status", &status, "display", &row, "registers", "r3", &r3,
                                 "findings", "check", &check, "file", &file, "line", &line),
                     0);
    assert_string_equal(text_of("%s %d %s %c %s %s:%d", stop, status, row, r3, check, file, line),
                        "trap 2 \" \" rom-store q\"?.a:12");
    json_decref(json);
    assert_contains(shell("hawk run --json absent.a").out, "\"stop\": \"error\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_finding_has_its_line_notes_and_backtrace),
        SCRATCH_TEST(a_changed_register_is_only_the_innermost_routines_fault),
        SCRATCH_TEST(a_store_that_spoils_a_saved_register),
        SCRATCH_TEST(balanced_calls_are_not_blamed_for_an_earlier_one),
        SCRATCH_TEST(an_unaligned_array_is_one_fault),
        SCRATCH_TEST(an_unbalanced_stack),
        SCRATCH_TEST(a_lost_return_address),
        SCRATCH_TEST(an_overwritten_return_address),
        SCRATCH_TEST(relying_on_what_a_monitor_call_changed),
        SCRATCH_TEST(what_was_never_written),
        SCRATCH_TEST(a_word_that_is_not_aligned),
        SCRATCH_TEST(bad_pointers),
        SCRATCH_TEST(running_on),
        SCRATCH_TEST(the_stacks_bounds),
        SCRATCH_TEST(the_heap),
        SCRATCH_TEST(a_loop_that_cannot_end),
        SCRATCH_TEST(each_check_can_be_turned_off),
        SCRATCH_TEST(a_crash_is_explained_without_a_flag),
        SCRATCH_TEST(the_debugger_checks_from_power_on_and_in_each_future),
        SCRATCH_TEST(json_holds_the_whole_outcome),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
