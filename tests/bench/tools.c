/* How long the commands take over the tasks that people wait for. */
#include "tests/bench/parts.h"

#include "tests/bench/measure.h"

#include <stdlib.h>
#include <string.h>

static void print_start_up_row(void) {
    Measure run = measure("hawk run \"$ROOT/programs/mp5\"");
    require(strchr(run.out, 'X'), "mp5's first screen");

    printf("| From mp5's sources to its first screen | %.1f ms, %.1f MiB |\n", 1e3 * run.seconds,
           run.mebibytes);
}

/* The source is one group of instructions, again and again, each time with a new label. */
static double time_assembler(size_t instruction_count) {
    static const char *const group[] = {"LOAD R3,R2,8", "ADD R3,R3,R4", "LIL R5,70000",
                                        "CMPI R3,10",   "BNE .-12",     "ADDSI R4,1",
                                        "STORES R3,R5", "JSR R1,.+4"};
    size_t group_count = instruction_count / COUNT_OF(group);

    Capture source;
    fputs("USE \"hawk.h\"\n", capture_start(&source));
    for (size_t i = 0; i < group_count; i++) {
        fprintf(source.stream, "L%zu:", i * COUNT_OF(group));
        for (size_t line = 0; line < COUNT_OF(group); line++)
            fprintf(source.stream, "\t%s\n", group[line]);
    }
    write_text("big.a", keep(capture_finish(&source)));

    double seconds = measure("smal big.a").seconds;

    /* Each group's LIL puts 70000 in the object. */
    const char *found = shell("grep -c '^T#011170$' big.o").out;
    require(strtoul(found, NULL, 10) == group_count, "smal");
    return seconds;
}

static void print_assembler_rows(void) {
    enum { FEW = 40000, MANY = 10 * FEW };
    double few_seconds = time_assembler(FEW);
    double many_seconds = time_assembler(MANY);

    printf("| `smal`, through `hawk.h`, with a listing | %.0f thousand instructions a second |\n",
           MANY / many_seconds / 1e3);
    printf("| Ten times the input, from 40,000 instructions | %.1f times the time |\n",
           many_seconds / few_seconds);
}

static void print_grader_row(void) {
    enum { SUBMISSIONS = 200 };
    shell("mkdir class; for n in $(seq %d); do cp -R \"$ROOT/programs/mp5\" class/$n; done",
          SUBMISSIONS);

    Measure run = measure("hawk test \"$ROOT/programs/mp5-spec/mp5.spec\" class/*");
    require(strstr(run.out, text_of("%d of %d submissions", SUBMISSIONS, SUBMISSIONS)),
            "hawk test");

    printf("| Grading %d submissions of mp5 | %.1f s |\n", SUBMISSIONS, run.seconds);
}

void bench_tools(void) {
    puts("| Task | Result |");
    puts("|---|---|");
    print_start_up_row();
    print_assembler_rows();
    print_grader_row();
    putchar('\n');
}

static Measure measure_sieve_script(void) {
    return measure("hawk debug -x script -U \"$ROOT/tests/bench\" main.a");
}

/* The steps back take what a script with them takes, less what the same script takes without. */
void bench_history(void) {
    /* They must take longer than the run forwards, or its noise would hide them. */
    enum { MOVES_BACK = 5000 };
    write_text("main.a", "ROUNDS = 10000\nUSE \"sieve.a\"\n");

    write_text("script", "step 1000M\n");
    Measure forwards = measure_sieve_script();

    shell("yes 'reverse-step 100k' | head -n %d >> script", MOVES_BACK);
    shell("echo 'expect steps == (10000 - %d) * 100000' >> script", MOVES_BACK);
    Measure there_and_back = measure_sieve_script();

    double seconds_each = (there_and_back.seconds - forwards.seconds) / MOVES_BACK;
    printf("After 1,000 million steps of the sieve, `reverse-step 100k` takes %.1f ms, and "
           "`hawk debug` holds %.0f MiB.\n\n",
           1e3 * seconds_each, there_and_back.mebibytes);
}
