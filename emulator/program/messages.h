/* Errors and notes that are about a whole file, or a command, and have no line to point at. */
#ifndef PROGRAM_MESSAGES_H
#define PROGRAM_MESSAGES_H

#include "base/allocation.h"
#include "base/host.h"

/* `where` is a file, or the name of the command. */
void report_error(const Host *host, const char *where, const char *format, ...) PRINTF_LIKE(3);
void report_note(const Host *host, const char *where, const char *format, ...) PRINTF_LIKE(3);

#endif
