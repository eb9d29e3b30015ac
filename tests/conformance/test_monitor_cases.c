/* The programs of tests/conformance/monitor, from their sources and by way of the linker. */
#include "tests/support/testing.h"

#include <glob.h>
#include <libgen.h>
#include <string.h>
#include <unistd.h>

#define ASSEMBLE "for source in *.a; do smal $source >&2 || exit; done"
#define OBJECTS "main.o $(ls *.o | grep -vx main.o) >&2"

enum { PROGRAM_COUNT = 24 };

static bool ends_in_failure(const char *screen) {
    return strstr(screen, "Trap PC = ") || strstr(screen, " called from ");
}

/* `build` is a shell command that runs in a copy of the program's folder. */
static void check_program(const char *folder, const char *build, const char *program) {
    const char *screen = read_text(text_of("%s/screen", folder));
    const char *keys = access(text_of("%s/keys", folder), F_OK) == 0 ? "--keys keys" : "";
    Outcome outcome = shell("rm -rf copy && mkdir copy && cp '%s'/* copy && cd copy && %s &&"
                            " hawk run --max-steps 10000000 %s %s",
                            folder, build, keys, program);
    if (strcmp(outcome.out, screen) != 0)
        print_error("in %s:\n", folder);
    assert_outcome(outcome, ends_in_failure(screen) ? 2 : 0, screen, NULL);
}

static void check_all_programs(const char *build, const char *program) {
    glob_t screens;
    assert_int_equal(glob(project_path("tests/conformance/monitor/*/screen"), 0, NULL, &screens),
                     0);
    assert_true(screens.gl_pathc >= PROGRAM_COUNT);
    for (size_t i = 0; i < screens.gl_pathc; i++)
        check_program(dirname(screens.gl_pathv[i]), build, program);
    globfree(&screens);
}

static void programs_run_from_source(void **state) {
    (void)state;
    check_all_programs("true", ".");
}

static void programs_run_when_assembled_and_linked(void **state) {
    (void)state;
    check_all_programs(ASSEMBLE " && hawklink " OBJECTS, "link.o");
}

/* The programs themselves need the whole Hawk, on which the Sparrowhawk's code runs as well. */
static void programs_run_with_the_sparrowhawks_monitor(void **state) {
    (void)state;
    copy_from_tests("conformance/sparrowhawk_monitor.a", "short.a");
    assert_outcome(shell("smal -U \"$ROOT/programs/system\" short.a"), 0, NULL, NULL);
    check_all_programs(ASSEMBLE " && hawklink -m ../short.o " OBJECTS, "link.o");
}

/* The rest need the FPU, count on the sizes of instructions, or keep R1 across a long one. */
static void programs_run_on_the_sparrowhawk_with_its_header(void **state) {
    (void)state;
    static const char *const names[] = {
        "arithmetic", "bits",      "control",   "frame",   "getchar",       "gets",
        "heap",       "hello",     "monitor-h", "muldiv",  "putdec",        "puthex",
        "rand",       "registers", "scroll",    "strings", "trap-privilege"};
    static const char swap[] = "for source in *.a; do sed s/hawk.h/sparrowhawk.h/ $source >new &&"
                               " mv -f new $source; done && " ASSEMBLE " && hawklink " OBJECTS;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        check_program(project_path(text_of("tests/conformance/monitor/%s", names[i])), swap,
                      "--sparrowhawk link.o");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(programs_run_from_source),
        SCRATCH_TEST(programs_run_when_assembled_and_linked),
        SCRATCH_TEST(programs_run_with_the_sparrowhawks_monitor),
        SCRATCH_TEST(programs_run_on_the_sparrowhawk_with_its_header),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
