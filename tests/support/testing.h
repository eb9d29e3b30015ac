/* What every test program includes: cmocka, a scratch folder, and a way to run the commands.
 *
 *     static void prints_hello(void **state) {
 *         copy_from_tests("FOLDER/hello.a", "main.a");
 *         Outcome outcome = shell("hawk run main.a");
 *         assert_outcome(outcome, 0, "hello\n", "");
 *     }
 *     ... SCRATCH_TEST(prints_hello) ...
 *
 * `make` puts the commands on PATH and sets $ROOT to the top of the project.  Strings returned
 * here last until the end of the scratch test, and are not freed by the caller. */
#ifndef SUPPORT_TESTING_H
#define SUPPORT_TESTING_H

#include "base/allocation.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Runs a test with a new empty folder as the working directory. */
#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)
int scratch_enter(void **state);
int scratch_leave(void **state);

typedef struct {
    int status;
    const char *out, *err;
} Outcome;

/* Runs a command with sh, with no standard input. */
Outcome shell(const char *format, ...) PRINTF_LIKE(1);

const char *text_of(const char *format, ...) PRINTF_LIKE(1);
const char *project_path(const char *relative);
const char *read_text(const char *path);
void write_text(const char *path, const char *text);

/* Copies a file or folder, named from tests/, to `target`.  The copy can be written to. */
void copy_from_tests(const char *source, const char *target);

/* Frees `text` at the end of the test. */
const char *keep(char *text);

/* A null `out` or `err` is not compared. */
#define assert_outcome(outcome, status, out, err)                                                  \
    check_outcome(outcome, status, out, err, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)
void check_outcome(Outcome outcome, int status, const char *out, const char *err, const char *file,
                   int line);
void check_contains(const char *text, const char *part, bool wanted, const char *file, int line);

/* Seeded random numbers that are the same on every host. */
uint32_t random_word(uint64_t *seed);
uint32_t random_below(uint64_t *seed, uint32_t limit);

#endif
