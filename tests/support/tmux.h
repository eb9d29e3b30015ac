/* A real terminal for tests: a shell in a tmux server of the test's own, in its scratch folder.
 *
 *     use_program("echo.a");
 *     tmux_start(24, 80);
 *     tmux_command("hawk main.a");
 *     const char *screen = tmux_await("HALTED");
 */
#ifndef SUPPORT_TMUX_H
#define SUPPORT_TMUX_H

#include "tests/support/testing.h"

#define TERMINAL_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_enter, tmux_leave)
int tmux_leave(void **state);

/* Copies a file of tests/terminal/programs to the scratch folder, as main.a. */
void use_program(const char *name);

void tmux_start(int rows, int columns);

/* Returns when the program, which must be waiting for a key, has drawn itself at the new size. */
void tmux_resize(int rows, int columns);

/* Runs any tmux command on the test's server, and returns what it prints. */
const char *tmux(const char *format, ...) PRINTF_LIKE(1);

void tmux_type(const char *text);   /* as if pasted */
void tmux_press(const char *names); /* such as "C-c" or "Up Enter" */

/* Types a shell command.  When it ends, the shell prints "[status N]". */
void tmux_command(const char *command);

/* Each waits for the screen to hold, or to lack, some text; fails the test if it never does; and
 * returns the screen, without trailing blanks.  Wait for what only the latest keys can have caused.
 */
const char *tmux_await(const char *text);
const char *tmux_await_gone(const char *text);

/* For a command that prints nothing.  Every row of a screen ends with a newline, so only the cursor
 * shows that a prompt has taken the Enter. */
const char *tmux_await_entered(const char *text);

/* The same for any test of the screen.  A failure gives the text, the complaint and the screen. */
typedef bool ScreenTest(const char *screen, const char *text);
const char *tmux_await_that(ScreenTest *test, const char *text, const char *complaint);

/* Types some keys, and then waits for the text. */
const char *tmux_after(const char *keys, const char *text);

/* Rows of a screen, from 0, each with its newline. */
const char *screen_rows(const char *screen, int first, int count);

/* Waits for the shell, and checks that the terminal is back in its ordinary modes. */
void assert_terminal_restored(void);

#endif
