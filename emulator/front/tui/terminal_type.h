/* A stand-in for a TERM that this machine does not know, as after ssh from a newer terminal. */
#ifndef FRONT_TUI_TERMINAL_TYPE_H
#define FRONT_TUI_TERMINAL_TYPE_H

/* If TERM is set but unknown, and a common type is known, sets TERM to that and prints a note. Call
 * it before starting ncurses or libedit. */
void settle_terminal_type(void);

#endif
