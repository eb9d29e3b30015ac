/* The stack of calls follows what really happens, in all the ways that Hawk programs jump. */
#include "tests/support/testing.h"

#define ENTER "STORES R1,R2\nADDSI R2,4\n"
#define LEAVE "ADDSI R2,-4\nLOADS PC,R2\n"

/* The routines that are under way at the label HERE. */
static void assert_routines(const char *source, const char *routines) {
    write_text("main.a", text_of("USE \"hawk.h\"\nUSE \"exceptions.h\"\nUSE \"stdlib.h\"\n"
                                 "INT MAIN\nMAIN: " ENTER "%s",
                                 source));
    write_text("script", "break HERE\ncontinue\nbacktrace\n");
    assert_outcome(shell("hawk debug -x script main.a | awk '/^#[0-9]+ / { printf \"%%s \", $2 }'"),
                   0, text_of("%s STARTUP ", routines), "");
}

static void a_jump_table_stays_in_its_routine(void **state) {
    (void)state;
    assert_routines("JSR R1,F\n" LEAVE "F: LEA R3,HERE\nJUMPS R3\nHERE: JUMPS R1\n", "F MAIN");
    assert_routines("JSR R1,F\n" LEAVE "F: " ENTER "LEA R1,HERE\nJUMPS R1\nHERE: " LEAVE, "F MAIN");
}

static void a_tail_call_returns_for_its_caller(void **state) {
    (void)state;
    assert_routines("JSR R1,F\nHERE: " LEAVE "F: LIL R5,TIMES\nJUMPS R5\n", "MAIN");
}

static void a_throw_leaves_the_routines_that_it_passes(void **state) {
    (void)state;
    assert_routines("MOVE R8,R2\nJSR R1,F\n.=.+100\nHERE: " LEAVE "F: " ENTER "JSR R1,G\n"
                    "G: MOVE R2,R8\nLEA R3,HERE\nJUMPS R3\n",
                    "MAIN");
}

static void so_does_a_trap_that_a_hook_catches(void **state) {
    (void)state;
    assert_routines("EXINSTALL EXBUSTR,0,HERE\nADDI R2,EXSIZE\nJSR R1,F\nHERE: " LEAVE "F: " ENTER
                    "STORES R1,R1\n",
                    "MAIN");
}

static void a_routine_may_return_past_its_data(void **state) {
    (void)state;
    assert_routines("JSR R1,F\nH 7\nHERE: " LEAVE "F: ADDSI R1,2\nJUMPS R1\n", "MAIN");
}

static void a_lost_return_address_leaves_the_call_standing(void **state) {
    (void)state;
    assert_routines("JSR R1,F\n" LEAVE "F: CLR R8\nJSR R1,G\nADDSI R8,1\nCMPI R8,2\nBEQ HERE\n"
                    "JUMPS R1\nHERE: BR HERE\nG: JUMPS R1\n",
                    "F MAIN");
}

static void a_handler_with_a_stack_of_its_own_throws_nothing(void **state) {
    (void)state;
    write_text("main.a", "USE \"sparrowhawk.h\"\nUSE \"stdio.h\"\nINT MAIN\nMAIN: " ENTER
                         "LIL R3,#30000\nLIL R1,PUTS\nJSRS R1,R1\n");
    Outcome outcome = shell("hawk run --sparrowhawk main.a");
    assert_contains(outcome.err, "main.a:8:1: error: bus trap");
    assert_contains(outcome.err, "#2  MAIN at main.a:8\n");
}

static void a_handler_is_shown_above_what_it_interrupted(void **state) {
    (void)state;
    assert_routines("JSR R1,F\n" LEAVE "F: H #00D0\n. = #20\nHANDLER: NOP\nHERE: BR HERE\n",
                    "HERE F MAIN");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_jump_table_stays_in_its_routine),
        SCRATCH_TEST(a_tail_call_returns_for_its_caller),
        SCRATCH_TEST(a_throw_leaves_the_routines_that_it_passes),
        SCRATCH_TEST(so_does_a_trap_that_a_hook_catches),
        SCRATCH_TEST(a_routine_may_return_past_its_data),
        SCRATCH_TEST(a_lost_return_address_leaves_the_call_standing),
        SCRATCH_TEST(a_handler_with_a_stack_of_its_own_throws_nothing),
        SCRATCH_TEST(a_handler_is_shown_above_what_it_interrupted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
