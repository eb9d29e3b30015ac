/* The monitor's trap reports, its hooks, and handlers laid over its vectors. */
#include "tests/support/snippet.h"

#define ILLEGAL_INSTRUCTION " B #D0,#00\n"

static void each_vector_is_reported_by_name(void **state) {
    (void)state;
    static const char *const names[] = {"Bus Trap.",      "Instruction Trap.", "Privelege Trap.",
                                        "MMU Trap.",      "Coprocessor Trap.", "Unknown Trap.",
                                        "Unknown Trap.",  "Unknown Trap.",     "Interrupt 1.",
                                        "Interrupt 2.",   "Interrupt 3-6.",    "Interrupt 3-6.",
                                        "Interrupt 3-6.", "Interrupt 3-6.",    "Interrupt 7."};
    for (unsigned vector = 0x10; vector <= 0xF0; vector += 0x10) {
        const char *lines = text_of(" LIL R3,#1234\n CPUSET R3,TPC\n"
                                    " LIL R3,#567A\n CPUSET R3,TMA\n LIL PC,%u\n",
                                    vector);
        const char *report = text_of("\n%-17s  Trap PC = #00001234\n", names[vector / 16 - 1]);
        if (vector == 0x10 || vector == 0x40)
            report = text_of("%s%19sTrap MA = #00005678 cannot STORE\n", report, "");
        assert_outcome(run_snippet("", lines), 2, report, NULL);
    }
}

static const char *mark_registers(void) {
    const char *lines = " LIS R1,#0B\n CPUSET R1,PSW\n";
    for (unsigned r = 1; r <= 15; r++)
        lines = text_of("%s LIS R%u,%u\n", lines, r, 100 + r);
    return lines;
}

static void check_marks(Outcome outcome, uint32_t r2) {
    assert_int_equal(printed_register(outcome, "psw") & 0xF, 0xB);
    for (unsigned r = 1; r <= 15; r++)
        assert_int_equal(printed_register(outcome, text_of("r%u", r)), r == 2 ? r2 : 100 + r);
}

static void an_unhandled_trap_halts_with_the_registers_intact(void **state) {
    (void)state;
    Outcome outcome = run_snippet("--registers", text_of("%s STORES R3,R3\n", mark_registers()));
    assert_int_equal(outcome.status, 2);
    check_marks(outcome, 102);
}

static void a_hook_changes_only_r2(void **state) {
    (void)state;
    const char *lines = text_of(" LIL R2,#18000\n EXINSTALL EXINSTR,4,CATCH\n"
                                "%s" ILLEGAL_INSTRUCTION " CLR R9\nCATCH:\n",
                                mark_registers());
    Outcome outcome = run_snippet("--registers", lines);
    assert_outcome(outcome, 0, NULL, "");
    check_marks(outcome, 0x18000);
}

static void a_trap_is_reported_after_the_monitors_ram_is_overwritten(void **state) {
    (void)state;
    Outcome outcome = run_snippet("", " LIL R3,#10000\n LIL R4,#10070\n LIW R5,#41414140\n"
                                      "WIPE: STORES R5,R3\n ADDSI R3,4\n CMP R3,R4\n BLT WIPE\n"
                                      " STORES R5,R5\n");
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.out, "Bus Trap.");
}

static void a_handler_may_run_over_all_the_later_vectors(void **state) {
    (void)state;
    const char *lines = ILLEGAL_INSTRUCTION "BACK: CALL PUTCHAR\n"
                                            " FIXED\n STORE R3,R3,-'h'\n"
                                            " MACRO SPOIL\n"
                                            "  W -1\n"
                                            "  IF . < #200\n"
                                            "   SPOIL\n"
                                            "  ENDIF\n"
                                            " ENDMAC\n"
                                            "HERE = .\n"
                                            ". = #20\n"
                                            " LIL R3,'h'\n LIL PC,BACK\n SPOIL\n"
                                            ". = HERE\n";
    assert_outcome(run_snippet("", lines), 2,
                   "h\nBus Trap.          Trap PC = #0000E000\n"
                   "                   Trap MA = #00000000 invalid addr\n",
                   NULL);
}

static void a_program_can_be_aborted_in_user_mode_with_no_stack(void **state) {
    (void)state;
    assert_outcome(run_snippet("", " LIW R3,#F0000000\n CPUSET R3,PSW\n CLR R2\n"
                                   " FIXED\n CALL FREE,-1\n"),
                   2, "\nFREE( FFFFFFFF ) called from 0000E00C; block is above heap\n", NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_vector_is_reported_by_name),
        SCRATCH_TEST(an_unhandled_trap_halts_with_the_registers_intact),
        SCRATCH_TEST(a_hook_changes_only_r2),
        SCRATCH_TEST(a_trap_is_reported_after_the_monitors_ram_is_overwritten),
        SCRATCH_TEST(a_handler_may_run_over_all_the_later_vectors),
        SCRATCH_TEST(a_program_can_be_aborted_in_user_mode_with_no_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
