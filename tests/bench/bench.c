/* `make bench`: times the commands, checks each result, and prints the tables of
 * docs/performance.md.  `bench PART...` runs only those parts.  `bench native NAME ROUNDS` runs one
 * workload in C, which is also how qemu-user is given it. */
#include "tests/bench/measure.h"

#include "tests/bench/native.h"
#include "tests/reference/mp5.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>

enum { LIFE_ROWS = 100, LIFE_COLUMNS = 240, CHECK_DIVISOR = 10, SPIM_DIVISOR = 200 };

typedef struct {
    const char *name;
    uint32_t (*native)(uint32_t rounds);
    uint32_t rounds;
} Workload;

static const char *self;

static char *life_screen(uint32_t generations) {
    Mp5 *game = mp5_start(&conway_rule, standard_pattern, LIFE_ROWS, LIFE_COLUMNS);
    for (uint32_t i = 0; i <= generations; i++)
        mp5_press(game, i == 0 || i == generations ? ' ' : 'x');
    char *screen = mp5_screen(game);
    mp5_free(game);
    return screen;
}

static uint32_t native_life(uint32_t generations) {
    char *screen = life_screen(generations);
    uint32_t length = (uint32_t)strlen(screen);
    free(screen);
    return length;
}

/* Each takes 200 to 450 million Hawk instructions. */
static const Workload workloads[] = {{"alu", native_alu, 50000},
                                     {"sieve", native_sieve, 2600},
                                     {"calls", native_calls, 2000},
                                     {"mp5", native_life, 250}};

static bool is_life(const Workload *workload) {
    return workload->native == native_life;
}

static double steps_of(Measure run) {
    return strtod(strstr(run.out, "\nsteps=") + strlen("\nsteps="), NULL);
}

static Measure run_life(uint32_t generations, const char *options) {
    write_text("keys", text_of(" %0*d ", (int)generations - 1, 0));
    Measure run =
        measure("hawk run --registers %s \"$ROOT/programs/mp5\" --display %dx%d --keys keys",
                options, LIFE_ROWS, LIFE_COLUMNS);
    const char *screen = keep(life_screen(generations));
    require(strncmp(run.out, text_of("%spc=", screen), strlen(screen) + 3) == 0, "mp5");
    return run;
}

static Measure run_hawk(const Workload *workload, uint32_t rounds, const char *setting,
                        const char *options) {
    if (is_life(workload))
        return run_life(rounds, options);
    write_text("main.a",
               text_of("ROUNDS = %u\n%s\nUSE \"%s.a\"\n", rounds, setting, workload->name));
    Measure run = measure("hawk run --registers %s -U \"$ROOT/tests/bench\" main.a", options);
    require(strstr(run.out, text_of("r3=%08X\n", workload->native(rounds))), workload->name);
    return run;
}

static double cycles_per_step(Measure run) {
    return run.cycles / steps_of(run);
}

static void bench_speed(void) {
    double product = 1;
    puts("| Workload | Million instructions a second | Cycles each, from ROM | From RAM | With "
         "`--check` |\n|---|---|---|---|---|");
    for (const Workload *workload = workloads; workload < workloads + COUNT_OF(workloads);
         workload++) {
        Measure rom = run_hawk(workload, workload->rounds, "", "");
        const char *ram =
            is_life(workload)
                ? ""
                : text_of("%.2f",
                          cycles_per_step(run_hawk(workload, workload->rounds, "IN_RAM = 1", "")));
        Measure checked = run_hawk(workload, workload->rounds / CHECK_DIVISOR, "", "--check");
        printf("| %s | %.0f | %.2f | %s | %.1f |\n", workload->name,
               steps_of(rom) / rom.seconds / 1e6, cycles_per_step(rom), ram,
               cycles_per_step(checked));
        product *= is_life(workload) ? 1 : cycles_per_step(rom);
    }
    printf("\nGeometric mean of the first three, from ROM: %.2f cycles.  Processor: %.2f GHz.\n",
           cbrt(product), 1e-9 / measure_cycle());
}

static double time_native(const Workload *workload, const char *emulator) {
    Measure run = measure("%s '%s' native %s %u", emulator, self, workload->name, workload->rounds);
    require(strtoul(run.out, NULL, 10) == workload->native(workload->rounds),
            text_of("%s in C", workload->name));
    return run.seconds;
}

/* SPIM is given less work, and its time is scaled up. */
static double time_spim(const Workload *workload) {
    uint32_t rounds = workload->rounds / SPIM_DIVISOR;
    write_text("main.s",
               text_of("ROUNDS = %u\n%s", rounds,
                       read_text(project_path(text_of("tests/bench/%s.s", workload->name)))));
    Measure run = measure("spim -file main.s");
    require(strstr(run.out, text_of("\n%d", (int32_t)workload->native(rounds))),
            text_of("%s in SPIM", workload->name));
    return run.seconds * workload->rounds / rounds;
}

static void bench_others(void) {
    struct utsname host;
    uname(&host);
    const char *qemu = text_of("qemu-%s", host.machine);
    puts("| Seconds for the same work | Hawk | Native C | qemu-user | SPIM "
         "|\n|---|---|---|---|---|");
    for (const Workload *workload = workloads; workload < workloads + COUNT_OF(workloads);
         workload++) {
        printf("| %s | %.3f | %.3f |", workload->name,
               run_hawk(workload, workload->rounds, "", "").seconds, time_native(workload, ""));
        printf(" %s |",
               is_installed(qemu) ? text_of("%.3f", time_native(workload, qemu)) : "not installed");
        printf(" %s |\n", is_life(workload)      ? ""
                          : is_installed("spim") ? text_of("%.0f", time_spim(workload))
                                                 : "not installed");
    }
}

static double time_assembler(int count) {
    static const char *const lines[] = {"LOAD R3,R2,8", "ADD R3,R3,R4", "LIL R5,70000",
                                        "CMPI R3,10",   "BNE .-12",     "ADDSI R4,1",
                                        "STORES R3,R5", "JSR R1,.+4"};
    Capture source;
    fputs("USE \"hawk.h\"\n", capture_start(&source));
    for (int i = 0; i < count; i++) {
        if (i % 8 == 0)
            fprintf(source.stream, "L%d:", i);
        fprintf(source.stream, "\t%s\n", lines[i % 8]);
    }
    write_text("big.a", keep(capture_finish(&source)));
    double seconds = measure("smal big.a").seconds;
    require(strtol(shell("grep -c '^T#011170$' big.o").out, NULL, 10) == count / 8, "smal");
    return seconds;
}

static void bench_tools(void) {
    enum { INSTRUCTIONS = 40000, SUBMISSIONS = 200 };
    puts("| Task | Result |\n|---|---|");
    Measure start = measure("hawk run \"$ROOT/programs/mp5\"");
    require(strchr(start.out, 'X'), "mp5's first screen");
    printf("| From mp5's sources to its first screen | %.1f ms, %.1f MiB |\n", 1e3 * start.seconds,
           start.mebibytes);

    double few = time_assembler(INSTRUCTIONS), many = time_assembler(10 * INSTRUCTIONS);
    printf("| `smal`, through `hawk.h`, with a listing | %.0f thousand instructions a second |\n",
           10 * INSTRUCTIONS / many / 1e3);
    printf("| Ten times the input, from 40,000 instructions | %.1f times the time |\n", many / few);

    shell("mkdir class; for n in $(seq %d); do cp -R \"$ROOT/programs/mp5\" class/$n; done",
          SUBMISSIONS);
    Measure grading = measure("hawk test \"$ROOT/programs/mp5-spec/mp5.spec\" class/*");
    require(strstr(grading.out, text_of("%d of %d submissions", SUBMISSIONS, SUBMISSIONS)),
            "hawk test");
    printf("| Grading %d submissions of mp5 | %.1f s |\n", SUBMISSIONS, grading.seconds);
}

static void bench_history(void) {
    enum { STEPS_BACK = 500 };
    const char *command = "hawk debug -x script -U \"$ROOT/tests/bench\" main.a";
    write_text("main.a", "ROUNDS = 10000\nUSE \"sieve.a\"\n");
    write_text("script", "step 1000M\n");
    Measure forwards = measure("%s", command);
    shell(
        "yes reverse-step | head -n %d >> script; echo 'expect steps == 1000000000 - %d' >> script",
        STEPS_BACK, STEPS_BACK);
    Measure back = measure("%s", command);
    printf("After 1,000 million steps of the sieve, `reverse-step` takes %.1f ms, and `hawk debug` "
           "holds %.0f MiB.\n",
           1e3 * (back.seconds - forwards.seconds) / STEPS_BACK, back.mebibytes);
}

static int run_native(const char *name, const char *rounds) {
    for (size_t i = 0; i < COUNT_OF(workloads); i++)
        if (strcmp(workloads[i].name, name) == 0)
            return printf("%u\n", workloads[i].native((uint32_t)strtoul(rounds, NULL, 10))) < 0;
    return 1;
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"tools", bench_tools},
                 {"speed", bench_speed},
                 {"others", bench_others},
                 {"history", bench_history}};
    if (argc == 4 && strcmp(argv[1], "native") == 0)
        return run_native(argv[2], argv[3]);
    self = keep(must_have(realpath(argv[0], NULL)));
    require(scratch_enter(NULL) == 0, "making a scratch folder");
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        bool is_wanted = argc == 1;
        for (int word = 1; word < argc; word++)
            is_wanted = is_wanted || strcmp(argv[word], parts[i].name) == 0;
        if (is_wanted) {
            parts[i].run();
            putchar('\n');
        }
    }
    return scratch_leave(NULL);
}
