/* How fast the emulator runs the workloads, by itself and beside other ways of running them. */
#include "tests/bench/parts.h"

#include "tests/bench/native.h"
#include "tests/bench/workloads.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>

/* The slow ways of running are given this many times fewer rounds. */
enum { CHECK_DIVISOR = 10, SPIM_DIVISOR = 200 };

static double steps_of(Measure run) {
    const char *label = "\nsteps=";
    return strtod(strstr(run.out, label) + strlen(label), NULL);
}

static double cycles_per_step(Measure run) {
    return run.cycles / steps_of(run);
}

/* Returns the cycles that a step takes from ROM. */
static double print_speed_row(const Workload *workload) {
    Measure rom = measure_in_rom(workload, workload->rounds, "");
    printf("| %s | %.0f | %.2f |", workload->name, steps_of(rom) / rom.seconds / 1e6,
           cycles_per_step(rom));

    if (workload->is_life)
        printf("  |");
    else
        printf(" %.2f |", cycles_per_step(measure_in_ram(workload)));

    Measure checked = measure_in_rom(workload, workload->rounds / CHECK_DIVISOR, "--check");
    printf(" %.1f |\n", cycles_per_step(checked));
    return cycles_per_step(rom);
}

void bench_speed(void) {
    puts("| Workload | Million instructions a second | Host cycles each, from ROM | From RAM "
         "| With `--check` |");
    puts("|---|---|---|---|---|");

    double product = 1;
    for (size_t i = 0; i < WORKLOAD_COUNT; i++) {
        double cycles = print_speed_row(&workloads[i]);
        if (!workloads[i].is_life)
            product *= cycles;
    }

    printf("\nGeometric mean of the first three, from ROM: %.2f host cycles.  Processor: %s.\n\n",
           cbrt(product), processor_name());
}

/* `emulator` is a command to run it under, or empty. */
static double time_native(const Workload *workload, const char *emulator, const char *self) {
    Measure run = measure("%s '%s' native %s %u", emulator, self, workload->name, workload->rounds);

    uint32_t expected = workload->native(workload->rounds);
    require(strtoul(run.out, NULL, 10) == expected, text_of("%s in C", workload->name));
    return run.seconds;
}

/* The time is scaled up to that of all the rounds. */
static double time_spim(const Workload *workload) {
    uint32_t rounds = workload->rounds / SPIM_DIVISOR;
    const char *source = read_text(project_path(text_of("tests/bench/%s.s", workload->name)));
    write_text("main.s", text_of("ROUNDS = %u\n%s", rounds, source));
    Measure run = measure("spim -file main.s");

    const char *expected = text_of("\n%d", (int32_t)workload->native(rounds));
    require(strstr(run.out, expected), text_of("%s in SPIM", workload->name));
    return run.seconds * workload->rounds / rounds;
}

static void print_others_row(const Workload *workload, const char *qemu, const char *self) {
    printf("| %s |", workload->name);
    printf(" %.3f |", measure_in_rom(workload, workload->rounds, "").seconds);
    printf(" %.3f |", time_native(workload, "", self));

    if (is_installed(qemu))
        printf(" %.3f |", time_native(workload, qemu, self));
    else
        printf(" not installed |");

    if (workload->is_life)
        printf("  |\n");
    else if (is_installed("spim"))
        printf(" %.0f |\n", time_spim(workload));
    else
        printf(" not installed |\n");
}

void bench_others(const char *self) {
    struct utsname host;
    uname(&host);
    const char *qemu = text_of("qemu-%s", host.machine);

    puts("| Seconds for the same work | Hawk | Native C | qemu-user | SPIM |");
    puts("|---|---|---|---|---|");
    for (size_t i = 0; i < WORKLOAD_COUNT; i++)
        print_others_row(&workloads[i], qemu, self);
    putchar('\n');
}
