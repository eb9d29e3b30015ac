/* How the time of a command grows with its input.  Each task is timed at some size, and at ten
 * times that.  Its input ends by checking its own result, so a wrong one makes the command fail. */
#include "tests/bench/parts.h"

#include "tests/bench/measure.h"

#include <string.h>

/* Writes an input of that size, and returns the command that reads it. */
typedef const char *TaskWriter(unsigned size);

/* MAIN counts in R3 for ever, with a call on every third line.  TWICE doubles R4. */
static void write_counter(void) {
    write_text("main.a", "\tUSE \"hawk.h\"\n"
                         "\tINT MAIN\n"
                         "MAIN:\tCLR R3\n"
                         "LOOP:\tADDSI R3,1\n"
                         "\tJSR R1,TWICE\n"
                         "\tBR LOOP\n"
                         "TWICE:\tADD R4,R4,R4\n"
                         "\tJUMPS R1\n");
}

/* ---- Scripts ---- */

static const char *finish_script(Capture *script) {
    write_text("script", keep(capture_finish(script)));
    return "hawk debug -x script main.a";
}

static const char *write_calls(unsigned size) {
    write_counter();
    Capture script;
    capture_start(&script);
    for (unsigned i = 1; i <= size; i++)
        fprintf(script.stream, "call TWICE(0, %u)\nexpect R4 == %u\n", i, 2 * i);
    return finish_script(&script);
}

static const char *write_sets_and_steps(unsigned size) {
    write_counter();
    Capture script;
    fputs("until LOOP\nset R5 = 0\n", capture_start(&script));
    for (unsigned i = 0; i < size; i++)
        fputs("set R5 = R5 + 1\nstep\n", script.stream);
    fprintf(script.stream, "expect R5 == %u && R3 == %u\n", size, size / 5);
    return finish_script(&script);
}

static const char *write_variables(unsigned size) {
    write_counter();
    Capture script;
    fputs("set $v0 = 0\n", capture_start(&script));
    for (unsigned i = 1; i <= size; i++)
        fprintf(script.stream, "set $v%u = $v%u + 1\n", i, i - 1);
    fprintf(script.stream, "expect $v%u == %u\n", size, size);
    return finish_script(&script);
}

/* Each is on a line of its own, and is set, reached and deleted. */
static const char *write_breakpoints(unsigned size) {
    enum { FIRST_LINE = 4 };
    Capture source, script;
    fputs("\tUSE \"hawk.h\"\n\tINT MAIN\nMAIN:\tCLR R3\n", capture_start(&source));
    capture_start(&script);
    for (unsigned i = 0; i < size; i++) {
        fputs("\tADDSI R3,1\n", source.stream);
        fprintf(script.stream, "break main.a:%u\n", FIRST_LINE + i);
    }
    fputs("\tJUMPS R1\n", source.stream);
    write_text("main.a", keep(capture_finish(&source)));

    for (unsigned i = 0; i < size; i++)
        fprintf(script.stream, "continue\nexpect R3 == %u\ndelete %u\n", i, i + 1);
    return finish_script(&script);
}

static const char *write_reverse_next(unsigned size) {
    write_counter();
    Capture script;
    fprintf(capture_start(&script),
            "until LOOP\nstep 5M\nreverse-next %u\nexpect R3 == 1000000 - %u\n", size, size / 3);
    return finish_script(&script);
}

/* ---- Files ---- */

static const char *write_sourced_files(unsigned size) {
    write_counter();
    Capture spec;
    fputs("case \"all\"\nset $count = 0\n", capture_start(&spec));
    for (unsigned i = 0; i < size; i++) {
        write_text(text_of("part%u.inc", i), "set $count = $count + 1\n");
        fprintf(spec.stream, "source part%u.inc\n", i);
    }
    fprintf(spec.stream, "expect $count == %u\n", size);
    write_text("many.spec", keep(capture_finish(&spec)));
    return "hawk test many.spec main.a";
}

static const char *write_used_files(unsigned size) {
    Capture source, script;
    fputs("\tUSE \"hawk.h\"\n\tINT MAIN\nMAIN:\tCLR R3\n", capture_start(&source));
    for (unsigned i = 0; i < size; i++) {
        write_text(text_of("part%u.h", i), text_of("PART%u:\tADDSI R3,1\n", i));
        fprintf(source.stream, "\tUSE \"part%u.h\"\n", i);
    }
    fputs("DONE:\tJUMPS R1\n", source.stream);
    write_text("main.a", keep(capture_finish(&source)));

    fprintf(capture_start(&script), "until DONE\nexpect R3 == %u\n", size);
    return finish_script(&script);
}

/* Each module counts, and jumps to the next. */
static const char *write_modules(unsigned size) {
    const char *folder = text_of("modules%u", size);
    shell("mkdir -p %s", folder);
    write_text(text_of("%s/main.a", folder),
               text_of("\tUSE \"hawk.h\"\n\tINT MAIN\n\tINT PART%u\n\tEXT PART0\n"
                       "MAIN:\tCLR R3\n\tLIL PC,PART0\nPART%u:\tJUMPS R1\n",
                       size, size));
    for (unsigned i = 0; i < size; i++)
        write_text(text_of("%s/part%u.a", folder, i),
                   text_of("\tUSE \"hawk.h\"\n\tINT PART%u\n\tEXT PART%u\n"
                           "PART%u:\tADDSI R3,1\n\tLIL PC,PART%u\n",
                           i, i + 1, i, i + 1));

    write_text("script", text_of("until PART%u\nexpect R3 == %u\n", size, size));
    return text_of("hawk debug -x script %s", folder);
}

/* ---- The tables ---- */

void bench_growth(void) {
    static const struct {
        const char *name;
        TaskWriter *write;
        unsigned size;
    } tasks[] = {
        {"`call`s in a script", write_calls, 5000},
        {"`set` then `step`", write_sets_and_steps, 15000},
        {"`$variables`", write_variables, 20000},
        {"Breakpoints, each set, reached and deleted", write_breakpoints, 2500},
        {"Lines of one `reverse-next`", write_reverse_next, 15000},
        {"`source` files of a spec", write_sourced_files, 1000},
        {"`USE` files", write_used_files, 1000},
        {"Modules", write_modules, 200},
    };

    puts("| Input | How many | Milliseconds | For ten times as many | Ratio |");
    puts("|---|---|---|---|---|");
    for (size_t i = 0; i < COUNT_OF(tasks); i++) {
        double few = measure("%s", tasks[i].write(tasks[i].size)).seconds;
        double many = measure("%s", tasks[i].write(10 * tasks[i].size)).seconds;
        printf("| %s | %u | %.0f | %.0f | %.1f |\n", tasks[i].name, tasks[i].size, 1e3 * few,
               1e3 * many, many / few);
    }
    putchar('\n');
}

void bench_recursion(void) {
    static const char *const options[] = {"--ram 64K", "--ram 64K --check", "--ram 16M",
                                          "--ram 16M --check"};
    write_text("main.a", "\tUSE \"hawk.h\"\n\tINT MAIN\n"
                         "MAIN:\tSTORES R1,R2\n\tADDSI R2,4\n\tJSR R1,MAIN\n");

    puts("| Endless recursion, with | MiB of the host's memory | KiB of `--json` |");
    puts("|---|---|---|");
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        Measure run =
            measure("sh -c 'hawk run --json %s main.a 2> errors; test $? = 2'", options[i]);
        require(strstr(run.out, "\"stack-overflow\""), "an endless recursion");
        printf("| `%s` | %.0f | %.0f |\n", options[i], run.mebibytes,
               (double)strlen(run.out) / 1024);
    }
    putchar('\n');
}
