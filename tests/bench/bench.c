/* `make bench`: times the commands, checks each result, and prints the tables of
 * docs/performance.md.
 *
 *     bench                       runs every part
 *     bench PART...               runs some of: recursion, tools, class, speed, others, history,
 *                                 cliffs, observers, growth, editing
 *     bench native NAME ROUNDS    runs one workload in C, which is also how qemu-user is given it
 */
#include "tests/bench/measure.h"
#include "tests/bench/parts.h"
#include "tests/bench/workloads.h"

#include <stdlib.h>
#include <string.h>

static int run_native(const char *name, const char *rounds) {
    const Workload *workload = find_workload(name);
    if (!workload)
        return EXIT_FAILURE;

    uint32_t result = workload->native((uint32_t)strtoul(rounds, NULL, 10));
    printf("%u\n", result);
    return EXIT_SUCCESS;
}

static bool is_wanted(const char *part, int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], part) == 0)
            return true;
    }
    return argc == 1;
}

int main(int argc, char **argv) {
    if (argc == 4 && strcmp(argv[1], "native") == 0)
        return run_native(argv[2], argv[3]);

    const char *self = keep(must_have(realpath(argv[0], NULL)));
    int status = scratch_enter(NULL);
    require(status == 0, "making a scratch folder");

    /* A command's memory is never measured as less than this program's, which only grows. */
    if (is_wanted("recursion", argc, argv))
        bench_recursion();
    if (is_wanted("tools", argc, argv))
        bench_tools();
    if (is_wanted("class", argc, argv))
        bench_class();
    if (is_wanted("speed", argc, argv))
        bench_speed();
    if (is_wanted("cliffs", argc, argv))
        bench_cliffs();
    if (is_wanted("others", argc, argv))
        bench_others(self);
    if (is_wanted("history", argc, argv))
        bench_history();
    if (is_wanted("observers", argc, argv))
        bench_observers();
    if (is_wanted("growth", argc, argv))
        bench_growth();
    if (is_wanted("editing", argc, argv))
        bench_editing();

    return scratch_leave(NULL);
}
