/* The operating system as the core's host: its files, and temporary ones for what spools overflow
 * with.  Any number of threads may use it at once. */
#ifndef POSIX_POSIX_HOST_H
#define POSIX_POSIX_HOST_H

#include "base/host.h"
#include "base/terminal_text.h"

/* It has no reporter until the caller gives it one. */
Host posix_host(void);

/* It has colour if it is a terminal that shows colour, and NO_COLOR is not set. */
Output output_on(FILE *stream);

#endif
