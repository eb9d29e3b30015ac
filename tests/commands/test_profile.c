/* --profile and --callgrind, on programs small enough to count by hand. */
#include "tests/support/testing.h"

static void write_fragment(const char *code) {
    write_text("p.a", text_of("USE \"hawk.h\"\n%s", code));
}

/* For each routine, in order of name: its own steps, inclusive steps and calls. */
#define ROUTINES "awk '$3 ~ /%%/ && $6 ~ /%%/ { print $8, $1, $4, $7 }' | LC_ALL=C sort"

static void assert_routines(const char *options, const char *routines) {
    assert_outcome(shell("hawk run --profile p.a %s 2>&1 | " ROUTINES, options), 0, routines, "");
}

/* The heading, the own column's sum and the start's inclusive cost all match the registers. */
static void assert_totals_agree(const char *arguments) {
    const char *registers = shell("hawk run --registers %s | awk -F= '/^cycles=/ { c = $2 } "
                                  "/^steps=/ { for (i = 0; i < 3; i++) print $2, c }'",
                                  arguments)
                                .out;
    assert_contains(registers, "\n");
    assert_outcome(
        shell("hawk run --profile %s 2>&1 >/dev/null | awk '/^Profile:/ { print $2, $4 } "
              "$8 == \"(start)\" { print $4, $5 } "
              "$3 ~ /%%/ && $6 ~ /%%/ { s += $1; c += $2 } END { print s, c }'",
              arguments),
        0, registers, "");
}

static const char recursion[] =
    "LIL R2,#10000\nLIS R3,3\nJSR R1,DOWN\nDONE: BR DONE\n"
    "DOWN: ADDSI R3,-1\nBEQ OUT\nSTORES R1,R2\nADDSI R2,4\nJSR R1,DOWN\n"
    "ADDSI R2,-4\nLOADS R1,R2\nOUT: JUMPS R1\n";

static void recursion_is_counted_once(void **state) {
    (void)state;
    write_fragment(recursion);
    assert_routines("", "(start) 4 23 1\nDOWN 19 19 3\n");
    assert_contains(shell("hawk run --profile p.a").err, "%  p.a:7: BEQ OUT\n");
}

static void a_tail_call_is_a_call(void **state) {
    (void)state;
    write_fragment(
        "JSR R1,ONE\nJSR R1,TWO\nDONE: BR DONE\nONE: NOP\nBR TWO\nNOP\nTWO: NOP\nJUMPS R1\n");
    assert_routines("", "(start) 3 9 1\nONE 2 4 1\nTWO 4 4 2\n");
}

static void so_is_each_in_a_ring_of_them(void **state) {
    (void)state;
    write_fragment("LIS R3,3\nJSR R1,PING\nDONE: BR DONE\nJSR R1,PONG\n"
                   "PING: ADDSI R3,-1\nBNE PONG\nJUMPS R1\nPONG: BR PING\n");
    assert_routines("", "(start) 3 12 1\nPING 7 9 3\nPONG 2 7 2\n");
}

static void a_trap_is_a_call_of_its_handler(void **state) {
    (void)state;
    write_fragment(". = 0\nBR GO\n. = #10\nCPUGET R4,TPC\nADDSI R4,2\nCPUSET R4,TPC\nRTT\n"
                   "GO: LIL R5,#700000\nJSR R1,WILD\nDONE: BR DONE\nWILD: LOADS R3,R5\nJUMPS R1\n");
    assert_routines("", "(start) 4 10 1\n(trap-#10) 4 4 1\nWILD 2 6 1\n");
    assert_totals_agree("p.a");
}

static void so_is_an_interrupt(void **state) {
    (void)state;
    write_fragment(
        ". = 0\nLIW R4,#FF100000\nLIL R3,#80\nSTORE R3,R4,4\nLIW R3,#70000000\nCPUSET R3,PSW\n"
        "WAIT: BR WAIT\n. = #F0\nKEY: LOADS R3,R4\nRTT\n");
    assert_contains(shell("hawk run --profile --type abc p.a 2>&1 | " ROUTINES).out,
                    "\nKEY 6 6 3\n");
    assert_totals_agree("--type abc p.a");
}

static void calls_that_never_return_are_all_counted(void **state) {
    (void)state;
    write_fragment("JSR R1,PING\nNOP\nPING: JSR R1,PONG\nNOP\nPONG: JSR R1,PING\n");
    assert_routines(
        "--max-steps 3000001",
        "(start) 1 3000001 1\nPING 1500000 3000000 1500001\nPONG 1500000 2999999 1500000\n");
}

static void totals_agree_with_the_registers(void **state) {
    (void)state;
    assert_totals_agree("\"$ROOT/programs/mp5\" --display 9x20 --type 'j xx '");
    assert_totals_agree("\"$ROOT/programs/examples/interrupt.a\" --type abc");
    assert_totals_agree("\"$ROOT/programs/examples/hanoi.a\" --check --max-steps 700");
    assert_totals_agree("\"$ROOT/programs/examples/hanoi.a\" --max-steps 0");
}

static void explaining_a_crash_counts_nothing_twice(void **state) {
    (void)state;
    write_fragment("INT MAIN\nMAIN: LIL R3,#700000\nLOADS R3,R3\nJUMPS R1\n");
    assert_int_equal(shell("hawk run --callgrind out p.a").status, 2);
    assert_contains(read_text("out"), "cfn=(trap-#10)\n");
    assert_totals_agree("p.a");
}

static void setting_cyc_changes_no_cost(void **state) {
    (void)state;
    write_fragment("LIS R3,100\nCPUSET R3,TSV\nDONE: BR DONE\n");
    const char *plain = shell("hawk run --profile p.a 2>&1 | sed -n '2,/start/p'").out;
    write_fragment("LIS R3,100\nCPUSET R3,CYC\nDONE: BR DONE\n");
    assert_outcome(shell("hawk run --profile p.a 2>&1 | sed -n '2,/start/p'"), 0, plain, "");
    assert_contains(shell("hawk run --profile p.a").err,
                    "(CYC was set or overflowed, and reads 101)");
}

static void going_back_and_forth_counts_nothing_twice(void **state) {
    (void)state;
    write_fragment(recursion);
    write_text("script", "step 9\nreverse-step 5\nstep 12\nreverse-continue\ncontinue\n");
    assert_outcome(shell("hawk debug -x script --profile p.a"), 0, NULL,
                   shell("hawk run --profile p.a").err);
}

static void a_future_that_was_given_up_stays_counted(void **state) {
    (void)state;
    write_fragment(recursion);
    write_text("script", "step 9\nreverse-step 6\nset R3 = 1\ncontinue\n");
    assert_outcome(shell("hawk debug -x script --profile p.a 2>&1 | " ROUTINES), 0,
                   "(start) 4 13 1\nDOWN 9 9 2\n", "");
}

static void with_no_debug_table_it_gives_addresses(void **state) {
    (void)state;
    write_fragment(recursion);
    assert_outcome(
        shell("smal p.a && rm p.dbg && hawk run --profile p.o 2>&1 | tee all | " ROUTINES), 0,
        "#00000C 19 19 3\n(start) 4 23 1\n", "");
    assert_contains(read_text("all"), "#00000E: BEQ     #00001C\n");
}

static void callgrind_annotate_finds_the_same_costs(void **state) {
    (void)state;
    write_fragment(recursion);
    assert_outcome(shell("hawk run --callgrind out p.a"), 0, "", "");
    assert_contains(read_text("out"), "cfn=DOWN\ncalls=2 0xc 6\n0x14 10 0 0\n");
    if (shell("command -v callgrind_annotate").status != 0)
        skip();
    assert_outcome(shell("callgrind_annotate --inclusive=yes --threshold=100 out | "
                         "awk '/ p.a:[^ ]*$/ { print $1, $NF }'"),
                   0, "23 p.a:(start)\n19 p.a:DOWN\n", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(recursion_is_counted_once),
        SCRATCH_TEST(a_tail_call_is_a_call),
        SCRATCH_TEST(so_is_each_in_a_ring_of_them),
        SCRATCH_TEST(a_trap_is_a_call_of_its_handler),
        SCRATCH_TEST(so_is_an_interrupt),
        SCRATCH_TEST(calls_that_never_return_are_all_counted),
        SCRATCH_TEST(totals_agree_with_the_registers),
        SCRATCH_TEST(explaining_a_crash_counts_nothing_twice),
        SCRATCH_TEST(setting_cyc_changes_no_cost),
        SCRATCH_TEST(going_back_and_forth_counts_nothing_twice),
        SCRATCH_TEST(a_future_that_was_given_up_stays_counted),
        SCRATCH_TEST(with_no_debug_table_it_gives_addresses),
        SCRATCH_TEST(callgrind_annotate_finds_the_same_costs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
