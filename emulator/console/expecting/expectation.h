/* What follows `expect`.  It is read without a program, so that a spec can be checked, and so that
 * its message is known even if a symbol in it is not.
 *
 *     Expectation expectation;
 *     if (read_expectation(line, script_path, &expectation)) ...
 *     expectation_free(&expectation); */
#ifndef CONSOLE_EXPECTING_EXPECTATION_H
#define CONSOLE_EXPECTING_EXPECTATION_H

#include "console/operands.h"

typedef enum {
    EXPECT_TRUE,
    EXPECT_SCREEN_FILE,
    EXPECT_SCREEN_CONTAINS,
    EXPECT_SCREEN_SAME,
    EXPECT_SCREEN_CHANGED,
    EXPECT_OUTPUT_FILE,
    EXPECT_OUTPUT_CONTAINS,
    EXPECT_ENDED,
    EXPECT_IDLE,
    EXPECT_RUNNING,
    EXPECT_TRAP,
    EXPECT_STYLE
} ExpectationKind;

typedef struct {
    ExpectationKind kind;
    const char *place, *operand_place; /* in the line */
    Expression *expression;            /* as read with no program */
    char *operand;                     /* a path, a text, or the name of a saved screen */
    size_t operand_size;
    unsigned rules_left_out; /* of style */
    char *message;           /* null if there is none */
} Expectation;

/* Reads to the end of the line.  Free the result even after a mistake. */
bool read_expectation(Scanner *line, const char *script_path, Expectation *expectation);
void expectation_free(Expectation *expectation);

/* Whether it is about the display, or the output. */
bool is_about_what_is_shown(ExpectationKind kind);

/* What follows the word "style". */
void read_style(Scanner *line, Expectation *expectation);

/* Adds each name in the rest of a line, outside its strings and its comment. */
void add_names_in(Scanner line, TextSet *names);

/* ---- Trying one ---- */

typedef struct {
    Console *console;
    Scanner *line;
    const Expectation *expectation;
} Trial;

/* Prints that the trial has failed, and returns the stream for any details. */
FILE *fail_trial(const Trial *trial, const char *format, ...) PRINTF_LIKE(2);

/* Reads the expectation's file.  With --update, the file is first given these bytes.  If `bytes`
 * is null in the result, the trial has failed. */
FileContents read_expected_file(const Trial *trial, const char *bytes, size_t size);

/* monitor_results.c: notes whether one that has been met was a test of the monitor. */
void note_expectation(Console *console, const Expectation *expectation);

bool try_expression(const Trial *trial);
bool try_screen(const Trial *trial);
bool try_output(const Trial *trial);
bool try_style(const Trial *trial);

#endif
