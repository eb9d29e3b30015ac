/* How fast the emulator runs the programs that are hardest for it, in every way of running them.
 *
 * None of them ends, so each is run by a script of one `step N`.  A large one is assembled first,
 * since that takes as long as to run it.  The plain run uses the fast loop and the others the
 * observed one, and all must leave the same registers. */
#include "tests/bench/parts.h"

#include "tests/bench/measure.h"
#include "tests/support/large_program.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS = 20000000, PLAIN_STEPS = 4 * STEPS };
enum { FULL_ROM = 56000, MIXTURE_COUNT = 8 };

typedef struct {
    const char *title;
    const char *name; /* of a source in hard/, or null to generate one */
    const char *options;
    LargeProgram shape;
} HardProgram;

static const HardProgram programs[] = {
    {"ROM full of straight code", .shape = {1, PIECES_PLAIN, FULL_ROM}},
    {"ROM full of taken branches", .shape = {2, PIECES_TAKEN, FULL_ROM}},
    {"ROM full of random branches", .shape = {3, PIECES_IF_ELSE, FULL_ROM}},
    {"ROM full of calls", .shape = {4, PIECES_CALLS, FULL_ROM}},
    {"ROM full of computed jumps", .shape = {5, PIECES_COMPUTED, FULL_ROM}},
    {"ROM full of all those", .shape = {6, PIECES_OF_ANY_BRANCHING, FULL_ROM}},
    {"Two routines 32 KiB apart", .name = "far_routines", .options = ""},
    {"16 routines 1 MiB apart", .name = "far_in_ram", .options = "--ram 17M"},
    {"Words to the display", .name = "display", .options = ""},
    {"Characters to the display", .name = "characters", .options = ""},
    {"400 KB of code in RAM", .shape = {7, PIECES_OF_ANY_BRANCHING, 50000, 8, 0x10000}},
    {"1.5 MB of code in RAM", .shape = {8, PIECES_OF_ANY_BRANCHING, 50000, 30, 0x10000}},
    {"Code that keeps rewriting itself", .shape = {9, PIECES_REWRITING, 50000, 1, 0x10000}},
    {"A loop that rewrites itself", .name = "rewriting", .options = ""},
    {"Overlays", .name = "overlays", .options = ""},
    {"Traps", .name = "traps", .options = ""},
    {"Interrupts", .name = "interrupts", .options = "--type 'some keys'"},
    {"Polling the keyboard", .name = "polling", .options = ""},
    {"Writing to the stream", .name = "stream", .options = "--out /dev/null"},
    {"Floating point", .name = "fpu", .options = ""},
    {"Deep recursion", .name = "recursion", .options = "--ram 16M"},
    {"Coroutines", .name = "coroutines", .options = ""},
    {"A stack that grows downwards", .name = "downward_stack", .options = ""},
    {"Stores all over 16 MiB", .name = "scattered", .options = "--ram 17M"},
};

static const char *const modes[] = {"", "--check", "--callgrind profile", "--coverage coverage"};
enum { MODE_COUNT = COUNT_OF(modes) };

/* Returns the arguments that run it. */
static const char *prepare(const HardProgram *program) {
    if (program->name)
        return text_of("%s \"$ROOT/tests/bench/hard/%s.a\"", program->options, program->name);

    write_text("main.a", large_program(program->shape));
    require(shell("smal main.a").status == 0, program->title);
    return text_of("--ram %u main.o", large_program_ram(program->shape));
}

static const char *command_for(const char *arguments, const char *mode, int steps) {
    write_text("script", text_of("step %d\n", steps));
    return text_of("hawk debug -w --registers -x script %s %s", mode, arguments);
}

/* The entry of an interrupt is a step to the debugger, but is not counted in the registers. */
static Measure measure_steps(const char *arguments, const char *mode, int steps) {
    Measure run = measure("%s", command_for(arguments, mode, steps));
    const char *label = "\nsteps=";
    const char *count = strstr(run.out, label);
    require(count && strtol(count + strlen(label), NULL, 10) >= steps - steps / 1000, arguments);
    return run;
}

/* What comes before them may be findings, for a program that does something odd on purpose. */
static const char *registers_in(const char *output) {
    const char *registers = strstr(output, "\npc=");
    require(registers, "printing the registers");
    return registers;
}

/* Fills in the host cycles that a step takes in each mode. */
static void measure_program(const HardProgram *program, double cycles[MODE_COUNT]) {
    const char *arguments = prepare(program);
    const char *expected = registers_in(shell("%s", command_for(arguments, "", STEPS)).out);

    for (size_t i = 0; i < MODE_COUNT; i++) {
        int steps = i == 0 ? PLAIN_STEPS : STEPS;
        Measure run = measure_steps(arguments, modes[i], steps);
        if (i > 0)
            require(strcmp(registers_in(run.out), expected) == 0,
                    text_of("%s %s", program->title, modes[i]));
        cycles[i] = run.cycles / steps;
    }
}

static void print_row(const char *title, const double cycles[MODE_COUNT]) {
    printf("| %s |", title);
    for (size_t i = 0; i < MODE_COUNT; i++)
        printf(" %.1f |", cycles[i]);
    putchar('\n');
}

/* Some kinds of piece, chosen by the seed.  Every second program is in RAM. */
static LargeProgram mixture(uint64_t number) {
    uint64_t seed = 100 + number;
    LargeProgram shape = {.seed = seed, .bytes = FULL_ROM / 2 + random_below(&seed, FULL_ROM / 2)};
    if (number % 2 == 0) {
        shape.pieces = 1 + random_below(&seed, PIECES_FOR_ROM);
        return shape;
    }

    shape.pieces = 1 + random_below(&seed, PIECES_FOR_RAM);
    shape.copies = 1 + random_below(&seed, 4);
    shape.spacing = 0x10000;
    return shape;
}

static void print_worst_mixture(void) {
    double worst[MODE_COUNT] = {0};
    for (uint64_t number = 0; number < MIXTURE_COUNT; number++) {
        double cycles[MODE_COUNT];
        measure_program(&(HardProgram){"a mixture", .shape = mixture(number)}, cycles);
        for (size_t i = 0; i < MODE_COUNT; i++) {
            if (cycles[i] > worst[i])
                worst[i] = cycles[i];
        }
    }
    print_row(text_of("The worst of %d random mixtures", MIXTURE_COUNT), worst);
}

void bench_cliffs(void) {
    puts("| Host cycles an instruction | Plain | `--check` | Profile | Coverage |");
    puts("|---|---|---|---|---|");
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        double cycles[MODE_COUNT];
        measure_program(&programs[i], cycles);
        print_row(programs[i].title, cycles);
    }

    print_worst_mixture();
    printf("\nProcessor: %s.\n\n", processor_name());
}
