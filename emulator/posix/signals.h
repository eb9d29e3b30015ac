/* The signals that end a command: control-C, `kill`, and a terminal that hangs up.  Once they are
 * caught, the command has a few seconds to save its work, and then dies of the signal all the same.
 *
 *     catch_ending_signals();
 *     while (!ending_signal())
 *         ... work ...
 *     ... save ...
 *     die_of_ending_signal();
 *
 * No read or write fails because of one.  Standard input ends, so that nothing waits on it. */
#ifndef POSIX_SIGNALS_H
#define POSIX_SIGNALS_H

/* A signal that was ignored when the command began, as under nohup, stays so. */
void catch_ending_signals(void);

/* Names one more descriptor that is to end as standard input does. */
void end_input_on_signal(int descriptor);

/* For code with handlers of its own: acts as if the signal had been caught here. */
void take_ending_signal(int number);

/* The first that came, or 0. */
int ending_signal(void);

/* Returns only if none came. */
void die_of_ending_signal(void);

/* Any read of the descriptor finds the end of its input, even one that a signal has interrupted and
 * that is then begun again.  This is safe in a handler. */
void cut_off_input(int descriptor);

#endif
