/* Standard input, output and error, when they are not as a command would like them. */
#ifndef POSIX_STANDARD_STREAMS_H
#define POSIX_STANDARD_STREAMS_H

#include <stdbool.h>
#include <stdio.h>

/* Call this before opening any file, or that file may get the number of a standard stream that is
 * closed, and all that is printed there.  Using such a stream still fails. */
void reserve_standard_streams(void);

/* Whether another program reads what is printed there. */
bool is_pipe(FILE *stream);

/* Whether there is no use in printing more: a write to standard output has failed, or the reader of
 * standard error has gone. */
bool output_is_lost(void);

#endif
