/* A command's own messages on standard error, and a host that prints the core's there too. */
#ifndef FRONT_CLI_ERRORS_H
#define FRONT_CLI_ERRORS_H

#include "hawk.h"

/* The operating system's files. */
Host standard_host(void);

/* Prints "WHERE: error: message"; `where` is a file, or the name of the command. */
void print_error_in(const char *where, const char *format, ...) PRINTF_LIKE(2);
void print_note_in(const char *where, const char *format, ...) PRINTF_LIKE(2);

#endif
