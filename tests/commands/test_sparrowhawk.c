/* sparrowhawk.h against the Hawk's own long instructions, on random operands.  The program and the
 * script that compares the two machines are in sparrowhawk/. */
#include "tests/support/testing.h"

enum { PROGRAM_COUNT = 10, STEPS_IN_A_PROGRAM = 10 };

/* One instruction, and then some that fold its result and its condition codes into R6. */
static const char *random_step(const char *operation, uint64_t *seed) {
    uint32_t destination = 3 + random_below(seed, 3);
    uint32_t source = 3 + random_below(seed, 3);
    int value = (int16_t)random_word(seed);
    value /= 1 << random_below(seed, 16);

    return text_of(" %s R%u,R%u,%d\n"
                   " CPUGET R7,PSW\n"
                   " ADDSL R6,R7,1\n"
                   " ADD R6,R6,R%u\n"
                   " ADDSRU R6,R6,1\n",
                   operation, destination, source, value, destination);
}

static void random_arithmetic_agrees(void **state) {
    (void)state;
    static const char *const operations[] = {"LEA", "ADDI"};
    uint64_t seed = 1;
    copy_from_tests("commands/sparrowhawk/.", ".");

    for (int program = 0; program < PROGRAM_COUNT; program++) {
        const char *lines = "";
        for (int step = 0; step < STEPS_IN_A_PROGRAM; step++)
            lines = text_of("%s%s", lines, random_step(operations[step % 2], &seed));

        write_text("lines.inc", lines);
        assert_outcome(shell("sh same_registers.sh r3 r4 r5 r6 psw || { cat lines.inc; exit 1; }"),
                       0, "", "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(random_arithmetic_agrees)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
