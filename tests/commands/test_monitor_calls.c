/* What each monitor routine may change, and what the busiest of them cost. */
#include "tests/support/snippet.h"

typedef struct {
    const char *setup, *call;
    unsigned first_changed, last_changed; /* registers */
    unsigned stack_bytes;
} Contract;

#define TEXT_IN_R3 " STRING R3,\"text\"\n"
#define TEXT_IN_R4 " STRING R4,\"text\"\n"
#define BELOW_THE_DISPLAY " CALL PUTAT,0,23\n CALL PUTCHAR,LF\n CALL PUTCHAR,LF\n"

static const Contract contracts[] = {
    {"", "PUTCHAR,'x'", 4, 5, 0},
    {BELOW_THE_DISPLAY, "PUTCHAR,'x'", 4, 5, 12},
    {" CALL PUTAT,3,3\n", "PUTCHAR,BS", 3, 5, 8},
    {"", "PUTCHAR,HT", 3, 5, 8},
    {"", "PUTCHAR,LF", 3, 5, 8},
    {"", "PUTCHAR,VT", 3, 5, 8},
    {"", "PUTCHAR,FF", 3, 5, 8},
    {"", "PUTCHAR,CR", 3, 5, 8},
    {"", "PUTCHAR,ESC", 3, 5, 8},
    {TEXT_IN_R3, "PUTSTR", 3, 7, 0},
    {" STRING R3,\"text\",LF\n", "PUTSTR", 3, 7, 8},
    {TEXT_IN_R3, "PUTS", 3, 7, 12},
    {BELOW_THE_DISPLAY TEXT_IN_R3, "PUTS", 3, 7, 24},
    {"", "GETS,BUFFER", 3, 7, 0},
    {" CALL GETS,BUFFER\n", "GETS,BUFFER", 3, 7, 8},
    {"", "PUTAT,79,23", 3, 7, 4},
    {" EXT DSPINI\n", "DSPINI", 3, 7, 4},
    {"", "PUTHEX,#ABCDEF,12", 3, 7, 4},
    {"", "PUTDEC,-7,5", 3, 6, 12},
    {"", "PUTDEC,123,0", 3, 6, 36},
    {BELOW_THE_DISPLAY, "PUTDEC,7,5", 3, 6, 24},
    {"", "PUTDECU,-1,12", 3, 6, 120},
    {"", "GETCHAR", 3, 4, 0},
    {" CALL MALLOC,8\n", "FREE", 3, 4, 0},
    {"", "TIMES,-3,-1000", 3, 6, 0},
    {"", "TIMESU,3,1000", 3, 6, 0},
    {"", "DIVIDEU,1000,7", 3, 6, 0},
    {"", "DIVIDEU,1000,0", 3, 6, 0},
    {"", "RAND", 3, 6, 4},
    {"", "MALLOC,8", 3, 7, 0},
    {" CALL MALLOC,80\n CALL FREE\n", "MALLOC,8", 3, 7, 0},
    {"", "FTOI,#C0300000", 3, 5, 0},
    {TEXT_IN_R3, "STRLEN", 3, 5, 0},
    {TEXT_IN_R3 TEXT_IN_R4, "STRCMP", 3, 6, 0},
    {TEXT_IN_R4, "STRCPY,BUFFER", 3, 7, 4},
    {TEXT_IN_R4, "STRNCPY,BUFFER,,3", 3, 7, 8},
    {TEXT_IN_R4, "STRCAT,BUFFER", 3, 7, 16},
    {TEXT_IN_R4, "STRNCAT,BUFFER,,3", 3, 7, 24},
};

enum { STACK = 0x18000, REGISTER_MARK = 0x5A00 };

/* Makes each word around R2 hold its own address. */
static const char mark_stack[] = " LIL R2,#18000\n"
                                 " LEA R1,R2,256\n"
                                 " LEA R15,R2,-4\n"
                                 "MARK: STORES R15,R15\n"
                                 " ADDSI R15,4\n"
                                 " CMP R15,R1\n"
                                 " BLT MARK\n";

/* Leaves in R1 how far above R2 the marks are gone, or 999 if the one below R2 is. */
static const char measure_stack[] = " CPUSET R15,TSV\n"
                                    " LEA R1,R2,256\n"
                                    "SCAN: ADDSI R1,-4\n"
                                    " LOADS R15,R1\n"
                                    " CMP R15,R1\n"
                                    " BNE FOUND\n"
                                    " CMP R1,R2\n"
                                    " BGE SCAN\n"
                                    "FOUND: ADDSI R1,4\n"
                                    " SUB R1,R1,R2\n"
                                    " LOAD R15,R2,-4\n"
                                    " ADDSI R15,4\n"
                                    " CMP R15,R2\n"
                                    " BEQ MEASURED\n"
                                    " LIL R1,999\n"
                                    "MEASURED: CPUGET R15,TSV\n";

static void check_contract(const Contract *contract) {
    const char *marks = "";
    for (unsigned r = contract->last_changed + 1; r <= 15; r++)
        marks = text_of("%s LIL R%u,%u\n", marks, r, REGISTER_MARK + r);
    Outcome outcome = run_snippet("--registers --type 'ab\\ncd\\b\\n'",
                                  text_of("%s%s%s CALL %s\n%s", contract->setup, mark_stack, marks,
                                          contract->call, measure_stack));
    assert_outcome(outcome, 0, NULL, "");
    assert_int_equal(printed_register(outcome, "r2"), STACK);
    if (contract->first_changed > 3)
        assert_int_equal(printed_register(outcome, "r3"), 'x');
    for (unsigned r = contract->last_changed + 1; r <= 15; r++)
        if (printed_register(outcome, text_of("r%u", r)) != REGISTER_MARK + r)
            fail_msg("%s changes R%u", contract->call, r);
    if (printed_register(outcome, "r1") > contract->stack_bytes)
        fail_msg("%s writes %u bytes of stack", contract->call, printed_register(outcome, "r1"));
}

static void routines_change_no_more_than_the_original(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(contracts); i++)
        check_contract(&contracts[i]);
}

static void main_gets_the_display_size_and_the_stack(void **state) {
    (void)state;
    Outcome outcome =
        run_snippet("--registers --display 5x7", " EXT UNUSED\n LIL R5,UNUSED\n LIL R6,BUFFER\n");
    assert_int_equal(printed_register(outcome, "r3"), 7);
    assert_int_equal(printed_register(outcome, "r4"), 5);
    assert_int_equal(printed_register(outcome, "r2"), printed_register(outcome, "r5"));
    assert_int_equal(printed_register(outcome, "r6"), 0x10070);
    for (unsigned r = 8; r <= 15; r++)
        assert_int_equal(printed_register(outcome, text_of("r%u", r)), 0);
}

static void check_cost(const char *lines, uint32_t most_steps) {
    uint32_t start_up = printed_register(run_snippet("--registers", ""), "steps");
    uint32_t steps = printed_register(run_snippet("--registers", lines), "steps") - start_up;
    assert_in_range(steps, 1, most_steps);
}

static void common_calls_take_few_instructions(void **state) {
    (void)state;
    check_cost(" CALL PUTCHAR,'x'\n", 20);
    check_cost(" CALL PUTAT,79,23\n", 65);
    check_cost(" STRING R3,\"0123456789\"\n CALL PUTSTR\n", 220);
    check_cost(" CALL TIMES,-1000,-100\n", 65);
    check_cost(" CALL DIVIDEU,1919,80\n", 65);
}

static void a_caller_that_lost_its_return_address_stays_at_the_fault(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(contracts); i++) {
        const char *lines =
            text_of("%s CALL %s\n JUMPS R1\n", contracts[i].setup, contracts[i].call);
        Outcome outcome = run_snippet("--max-steps 100k --type 'ab\\ncd\\b\\n'", lines);
        if (outcome.status != 3)
            fail_msg("%s leaves R1 pointing elsewhere", contracts[i].call);
        assert_contains(outcome.err, "[return-address]");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(routines_change_no_more_than_the_original),
        SCRATCH_TEST(main_gets_the_display_size_and_the_stack),
        SCRATCH_TEST(common_calls_take_few_instructions),
        SCRATCH_TEST(a_caller_that_lost_its_return_address_stays_at_the_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
