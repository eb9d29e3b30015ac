/* The cases of test_cpu_vectors.c without cmocka, for `make vectors`. */
#include "tests/support/cpu_vectors.h"

#include <stdio.h>

int main(void) {
    const char *folder = "tests/conformance/hawk";
    int passed = count_right_steps(folder) + count_right_programs(folder);
    int failed = RECORDED_STEPS + RECORDED_PROGRAMS - passed;
    printf("%d passed, %d failed\n", passed, failed);
    return failed != 0;
}
