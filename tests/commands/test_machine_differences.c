/* The machine where the recorded vectors leave off: D1 to D15 of docs/differences.md, the devices,
 * and the CPU's options.  D14 needs a terminal, and is among the terminal's tests. */
#include "tests/support/snippet.h"

#define FPU "LIL R1,FPENAB+FPSEL\nCOSET R1,COSTAT\n"
#define LONG_FPU "LIL R1,FPENAB+FPSEL+FPLONG\nCOSET R1,COSTAT\n"
#define KEYBOARD "LIW R9,#FF100000\n"

/* Every vector halts, with the vector in R13, TPC in R14 and TMA in R15. */
static Outcome run(const char *options, const char *lines) {
    const char *vectors = "";
    for (int vector = 0x10; vector <= 0xF0; vector += 0x10)
        vectors = text_of("%s. = %d\nLIS R13,%d\nCPUGET R14,TPC\nCPUGET R15,TMA\nBR .\n", vectors,
                          vector, vector / 16);
    write_text("main.a", text_of("USE \"hawk.h\"\nUSE \"float.h\"\n. = 0\nBR #100\n%s"
                                 ". = #100\n%sBR .\n",
                                 vectors, lines));
    Outcome outcome = shell("hawk run main.a --registers --max-steps 1M %s", options);
    assert_outcome(outcome, 0, NULL, "");
    return outcome;
}

#define assert_register(outcome, name, value)                                                      \
    assert_int_equal(printed_register(outcome, name), value)

static void d1_bcd_adjusts_the_digits_that_did_not_carry(void **state) {
    (void)state;
    static const uint32_t sums[][4] = {{1, 1, 2, 0},
                                       {0x999, 1, 0x1000, 0},
                                       {0x12345678, 0x18765432, 0x31111110, 0},
                                       {0x99999999, 1, 0, 1}};
    for (size_t i = 0; i < COUNT_OF(sums); i++) {
        Outcome outcome = run("", text_of("LIW R3,#%X+#66666666\nLIW R4,#%X\nADD R3,R3,R4\n"
                                          "ADJUST R3,BCD\n",
                                          sums[i][0], sums[i][1]));
        assert_register(outcome, "r3", sums[i][2]);
        assert_int_equal(printed_register(outcome, "psw") & 1, sums[i][3]);
    }
}

static void d2_writing_the_psw_replaces_the_digit_carries(void **state) {
    (void)state;
    assert_register(run("", "LIS R3,-1\nADDSI R3,1\nLIL R4,#100\nCPUSET R4,PSW\n"), "psw", 0x100);
}

static void d3_interrupts_follow_the_level_after_a_return(void **state) {
    (void)state;
    Outcome outcome = run("--type k", KEYBOARD "LIS R3,-128\nSTORE R3,R9,4\nLOAD R4,R9,4\n"
                                               "LIW R3,#07000000\nCPUSET R3,PSW\n"
                                               "LIL R3,#200\nCPUSET R3,TPC\nRTT\n. = #200\n");
    assert_register(outcome, "r4", 0x81);
    assert_register(outcome, "r13", 0xF);
    assert_register(outcome, "r14", 0x200);
}

static void d4_unassigned_control_registers_read_zero(void **state) {
    (void)state;
    for (int number = 4; number < 16; number += number == 7 ? 2 : 1)
        assert_register(run("", text_of("LIS R3,5\nCPUSET R3,%d\nCPUGET R3,%d\n", number, number)),
                        "r3", 0);
}

static void d5_the_next_fetch_sees_a_store(void **state) {
    (void)state;
    assert_register(
        run("", "LIL PC,#10000\n. = #10000\nLIL R4,#02D3\nSTORE R4,.+4\nLIS R3,1\nNOP\n"), "r3", 2);
}

static void d6_the_last_instruction_in_memory_runs_and_then_traps(void **state) {
    (void)state;
    Outcome outcome = run("", "LIL PC,#1FFFE\n. = #1FFFE\nMOVE R3,PC\n. = #200\n");
    assert_register(outcome, "r3", 0x20000);
    assert_register(outcome, "r14", 0x1FFFE);
    assert_register(outcome, "r15", 0x20000);
    outcome = run("", "LIL PC,#1FFFE\n. = #1FFFE\nB #E3,7\n. = #200\n");
    assert_register(outcome, "r3", 0);
    assert_register(outcome, "r14", 0x1FFFE);
    assert_register(outcome, "r15", 0x20000);
}

static void d7_long_flags_describe_the_number(void **state) {
    (void)state;
    assert_register(run("", LONG_FPU "LIW R3,#80000000\nCOSET R3,FPA0\nCOGET R4,FPA0\n"), "psw", 4);
    assert_register(run("", LONG_FPU "LIS R3,-1\nCOSET R3,FPA0\nCOGET R4,FPA0\n"), "psw", 0x8001);
}

static void d8_unassigned_devices_read_as_a_pattern(void **state) {
    (void)state;
    Outcome outcome =
        run("", KEYBOARD "STORE R0,R9,8\nLOAD R3,R9,8\nLOAD R4,R9,12\nLOAD R5,R9,-4\n");
    assert_register(outcome, "r3", 0xAAAAAAAA);
    assert_register(outcome, "r4", 0xAAAAAAAA);
    assert_register(outcome, "r5", 0xFFFFFFFF);
}

static void d9_nans_are_the_same_on_every_host(void **state) {
    (void)state;
    assert_register(run("", FPU "COSET R0,FPDIV+FPA0\nCOGET R3,FPA0\n"), "r3", 0xFFC00000);
    assert_register(run("", FPU "LIW R3,#7F800001\nLIW R4,#FFC00002\nCOSET R3,FPA1\n"
                                "COSET R4,FPADD+FPA1\nCOGET R5,FPA1\n"),
                    "r5", 0x7FC00001);
}

static void d10_negation_and_magnitude_leave_the_accumulator(void **state) {
    (void)state;
    Outcome outcome = run("", FPU "LIS R3,-2\nCOSET R3,FPINT+FPA1\nCOGET R4,FPNEG+FPA1\n"
                                  "COGET R5,FPABS+FPA1\nCOGET R6,FPA1\n");
    assert_register(outcome, "r4", 0x40000000);
    assert_register(outcome, "r5", 0x40000000);
    assert_register(outcome, "r6", 0xC0000000);
}

static void d11_the_display_is_one_linear_array(void **state) {
    (void)state;
    Outcome outcome = run("--display 2x3", "LIW R9,#FF000100\nLIW R3,#0A7FC100\nSTORES R3,R9\n"
                                           "LIW R3,\"wxyz\"\nSTORE R3,R9,4\nSTORE R3,R9,8\n"
                                           "LOADS R4,R9\nLOAD R5,R9,4\nLOAD R6,R9,8\n"
                                           "LOAD R7,R9,-#100\nLOAD R8,R9,-#FC\n");
    assert_memory_equal(outcome.out, "@A?\nJzy\npc=", 11);
    assert_register(outcome, "r4", 0x4A7F4140);
    assert_register(outcome, "r5", 0x2020797A);
    assert_register(outcome, "r6", 0xFFFFFFFF);
    assert_register(outcome, "r7", 2);
    assert_register(outcome, "r8", 3);
}

static void d12_keys_wait_their_turn(void **state) {
    (void)state;
    Outcome outcome =
        run("--type 'a\\377'", KEYBOARD "LOADS R3,R9\nLOAD R4,R9,4\nLOAD R4,R9,4\nLOADS R5,R9\n"
                                        "LOADS R6,R9\nLOAD R7,R9,4\nLOADS R7,R9\nLOAD R8,R9,4\n");
    assert_register(outcome, "r3", 0);
    assert_register(outcome, "r4", 1);
    assert_register(outcome, "r5", 'a');
    assert_register(outcome, "r6", 'a');
    assert_register(outcome, "r7", 0xFF);
    assert_register(outcome, "r8", 0);
}

static void d13_enabling_interrupts_with_a_key_ready_requests_one(void **state) {
    (void)state;
    Outcome outcome = run("--type k", KEYBOARD "LIW R3,#70000000\nCPUSET R3,PSW\nLOAD R4,R9,4\n"
                                               "LIS R3,-128\nSTORE R3,R9,4\nLIS R5,1\n");
    assert_register(outcome, "r13", 0xF);
    assert_register(outcome, "r5", 0);
}

static void a_status_load_that_delivers_a_key_comes_before_its_interrupt(void **state) {
    (void)state;
    Outcome outcome = run("--type k", KEYBOARD "LIW R3,#70000000\nCPUSET R3,PSW\n"
                                               "LIS R3,-1\nSTORE R3,R9,4\nLOAD R4,R9,4\n");
    assert_register(outcome, "r4", 0xC1);
    assert_register(outcome, "r13", 0xF);
}

static void d15_an_odd_start_address_is_refused(void **state) {
    (void)state;
    write_text("odd.o", "S#00000101\n");
    Outcome outcome = shell("hawk run odd.o");
    assert_outcome(outcome, 1, "", NULL);
    assert_contains(outcome.err, "odd.o:1: error: the start address #101 is odd");
}

static void the_sparrowhawk_lacks_long_and_coprocessor_instructions(void **state) {
    (void)state;
    static const char *const lacking[] = {"LIL R3,1",      "LEA R3,R4,1", "LEACC R3,.",
                                          "LOAD R3,.",     "LOADCC R3,.", "JSR R1,.+4",
                                          "STORE R3,R4,0", "COGET R3,0",  "COSET R3,0"};
    for (size_t i = 0; i < COUNT_OF(lacking); i++) {
        Outcome outcome = run("--sparrowhawk", text_of("LIS R5,1\n%s\n", lacking[i]));
        assert_register(outcome, "r13", 2);
        assert_register(outcome, "r14", 0x102);
    }
}

static void without_an_fpu_only_costat_answers(void **state) {
    (void)state;
    Outcome outcome = run("--no-fpu", FPU "COGET R3,COSTAT\nCOGET R4,FPA0\n");
    assert_register(outcome, "r3", 0x102);
    assert_register(outcome, "r13", 5);
}

static void without_the_monitor_a_module_needs_no_main(void **state) {
    (void)state;
    write_text("main.a", "USE \"hawk.h\"\nCOMMON C,4\nLIL R3,C\nMOVE R4,PC\nBR .\n");
    Outcome outcome = shell("hawk run --no-monitor --registers main.a");
    assert_outcome(outcome, 0, NULL, "");
    assert_register(outcome, "r3", 0x10000);
    assert_register(outcome, "r4", 0x1006);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(d1_bcd_adjusts_the_digits_that_did_not_carry),
        SCRATCH_TEST(d2_writing_the_psw_replaces_the_digit_carries),
        SCRATCH_TEST(d3_interrupts_follow_the_level_after_a_return),
        SCRATCH_TEST(d4_unassigned_control_registers_read_zero),
        SCRATCH_TEST(d5_the_next_fetch_sees_a_store),
        SCRATCH_TEST(d6_the_last_instruction_in_memory_runs_and_then_traps),
        SCRATCH_TEST(d7_long_flags_describe_the_number),
        SCRATCH_TEST(d8_unassigned_devices_read_as_a_pattern),
        SCRATCH_TEST(d9_nans_are_the_same_on_every_host),
        SCRATCH_TEST(d10_negation_and_magnitude_leave_the_accumulator),
        SCRATCH_TEST(d11_the_display_is_one_linear_array),
        SCRATCH_TEST(d12_keys_wait_their_turn),
        SCRATCH_TEST(d13_enabling_interrupts_with_a_key_ready_requests_one),
        SCRATCH_TEST(a_status_load_that_delivers_a_key_comes_before_its_interrupt),
        SCRATCH_TEST(d15_an_odd_start_address_is_refused),
        SCRATCH_TEST(the_sparrowhawk_lacks_long_and_coprocessor_instructions),
        SCRATCH_TEST(without_an_fpu_only_costat_answers),
        SCRATCH_TEST(without_the_monitor_a_module_needs_no_main),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
