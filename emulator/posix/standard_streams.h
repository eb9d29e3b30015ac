/* Standard input, output and error, when they are not as a command would like them. */
#ifndef POSIX_STANDARD_STREAMS_H
#define POSIX_STANDARD_STREAMS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Call this before opening any file, or that file may get the number of a standard stream that is
 * closed, and all that is printed there.  Using such a stream still fails. */
void reserve_standard_streams(void);

/* Whether another program reads what is printed there. */
bool is_pipe(FILE *stream);

/* Work that prints nothing has no failed write to tell it that standard output's reader has gone.
 * So it calls this as it goes, with a time that starts at 0.  Short work is left to finish. */
void look_for_reader(uint64_t *next_look);

/* Whether that has found the reader gone. */
bool reader_has_gone(void);

/* Whether there is no use in printing more: a write to standard output has failed, or the reader of
 * either stream has gone. */
bool output_is_lost(void);

#endif
