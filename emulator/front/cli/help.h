/* `hawk help`. */
#ifndef FRONT_CLI_HELP_H
#define FRONT_CLI_HELP_H

#include "front/cli/options.h"

/* A folder of notes is not one, and nor is the empty file of `hawk help >help`. */
bool could_be_program(const char *path);

/* Whether `hawk help` asks for the panel, on a program that is called "help".  It is given the
 * next word of the command line, or NULL. */
bool help_is_a_program(const char *next_word);

/* These return the exit status. */
int help_command(const Options *options);
int explain_names(const char *const *names, size_t count);

#endif
