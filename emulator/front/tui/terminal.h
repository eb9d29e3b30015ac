/* The terminal: ncurses for output, raw bytes for input, and the signals that concern both.
 * It is restored however the command ends.  There is one per process.
 *
 *     const char *failure = terminal_open(STDIN_IS_KEYBOARD);
 *     int input = terminal_read(WAIT_FOREVER);    a byte, or one of the INPUT_ values
 *     terminal_close();
 */
#ifndef FRONT_TUI_TERMINAL_H
#define FRONT_TUI_TERMINAL_H

#include <stdbool.h>

/* What terminal_read returns instead of a byte. */
enum {
    INPUT_NONE = -1,    /* the time ran out */
    INPUT_END = -2,     /* there will be no more */
    INPUT_RESIZED = -3, /* everything must be drawn again */
    INPUT_KILLED = -4,  /* terminal_close will make it the ending signal */
    INPUT_PIPED = 0x100 /* added to a byte that came from standard input and not the keyboard */
};

enum { KEY_CONTROL_C = 3, KEY_CONTROL_Z = 26, WAIT_FOREVER = -1 };

typedef enum {
    STDIN_IS_KEYBOARD,
    STDIN_HAS_KEYS, /* keys for the program; the keyboard is the controlling terminal */
    STDIN_IS_TAKEN  /* by something else; again the keyboard is the controlling terminal */
} StdinRole;

/* Returns NULL, or why there is no terminal to use. */
const char *terminal_open(StdinRole role);
void terminal_close(void);

/* Waits at most that long.  Enter gives a line feed, and control-Z suspends the process. */
int terminal_read(int milliseconds);

/* Whether control-C or a fatal signal has come.  Keys typed after it, or without it, are kept. */
bool terminal_is_interrupted(void);

unsigned terminal_rows(void);
unsigned terminal_columns(void);

#endif
