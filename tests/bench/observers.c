/* What it costs to have the debugger or the profile look on while a workload runs. */
#include "tests/bench/parts.h"

#include "tests/bench/workloads.h"

#include <stdlib.h>
#include <string.h>

/* The runs here are given this many times fewer rounds. */
enum { WATCH_DIVISOR = 4, PROFILE_DIVISOR = 10, CONDITION_DIVISOR = 50 };

enum { COLD_BREAKPOINTS = 1000 };

static double cycles_per_step_of(Measure run) {
    const char *label = "\nsteps=";
    return run.cycles / strtod(strstr(run.out, label) + strlen(label), NULL);
}

/* Runs the sieve to its end, after the commands.  It has some words and lines that it never uses.
 */
static double time_sieve_after(const char *commands, uint32_t divisor) {
    const Workload *sieve = find_workload("sieve");
    uint32_t rounds = sieve->rounds / divisor;

    Capture source;
    fprintf(capture_start(&source), "ROUNDS = %u\nUSE \"hawk.h\"\nCOMMON SPARE,400\nCOLD:\n",
            rounds);
    for (unsigned i = 0; i < COLD_BREAKPOINTS; i++)
        fputs("\tADDSI R3,1\n", source.stream);
    fputs("USE \"sieve.a\"\n", source.stream);
    write_text("main.a", keep(capture_finish(&source)));

    write_text("script", text_of("%scontinue\nexpect ended\n", commands));
    Measure run = measure("hawk debug --registers -x script -U \"$ROOT/tests/bench\" main.a");
    require(strstr(run.out, text_of("r3=%08X\n", sieve->native(rounds))), "the sieve");
    return cycles_per_step_of(run);
}

/* One command for each of some places, `spacing` bytes apart. */
static const char *commands_at(const char *command, unsigned count, unsigned spacing) {
    Capture commands;
    capture_start(&commands);
    for (unsigned i = 0; i < count; i++)
        fprintf(commands.stream, "%s+%u\n", command, i * spacing);
    return keep(capture_finish(&commands));
}

static void print_debugger_table(void) {
    puts("| The sieve under `hawk debug`, with | Host cycles an instruction | Ratio |");
    puts("|---|---|---|");

    double plain = time_sieve_after("", WATCH_DIVISOR);
    printf("| No watchpoint | %.2f | |\n", plain);
    for (unsigned count = 1; count <= 100; count *= 10) {
        double cycles = time_sieve_after(commands_at("watch SPARE", count, 4), WATCH_DIVISOR);
        printf("| %u on memory that is not written | %.2f | %.2f |\n", count, cycles,
               cycles / plain);
    }

    const char *hot = "break CROSS if R6 == 0\n";
    const char *cold = commands_at("break COLD", COLD_BREAKPOINTS, 2);
    double alone = time_sieve_after(hot, CONDITION_DIVISOR);
    double beside = time_sieve_after(text_of("%s%s", cold, hot), CONDITION_DIVISOR);
    printf("| A conditional breakpoint in its inner loop | %.1f | |\n", alone);
    printf("| The same, beside 1,000 that are never reached | %.1f | %.2f |\n\n", beside,
           beside / alone);
}

static double time_with_report(const Workload *workload, const char *option, const char *part) {
    Measure run = measure_in_rom(workload, workload->rounds / PROFILE_DIVISOR, option);
    require(strstr(read_text("report"), part), option);
    return cycles_per_step_of(run);
}

static void print_profile_table(void) {
    puts("| Host cycles an instruction | With `--profile` | With `--coverage` |");
    puts("|---|---|---|");
    for (size_t i = 0; i < WORKLOAD_COUNT; i++) {
        printf("| %s |", workloads[i].name);
        printf(" %.1f |", time_with_report(&workloads[i], "--profile 2> report", "MAIN"));
        printf(" %.1f |\n", time_with_report(&workloads[i], "--coverage report", "FNDA:1,MAIN"));
    }
    putchar('\n');
}

void bench_observers(void) {
    print_debugger_table();
    print_profile_table();
}
