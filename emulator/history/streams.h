/* The host's end of the stream device.  Input is logged, so a replay reads the same bytes; a replay
 * writes nothing; and an output file is replaced only by streams_commit. */
#ifndef HISTORY_STREAMS_H
#define HISTORY_STREAMS_H

#include "history/session.h"

typedef struct {
    const char *input_path, *output_path; /* null for none, or "-" */
    FILE *errors;                         /* for what the program writes to standard error */

    /* After the host's own input or output has failed. */
    const char *failed_path;
    int error_number;

    bool has_dropped_output;

    /* The rest is private. */
    const Session *session;
    FILE *input, *direct_output;
    Spool input_log, held_output;
    bool input_has_ended;
    uint8_t last_byte;
} Streams;

/* Fill in the paths and `errors` first.  Each returns false, with the cause, if the host fails. */
bool streams_open(Streams *streams);
bool streams_flush(Streams *streams);
bool streams_commit(Streams *streams);
void streams_close(Streams *streams);

void streams_attach(Streams *streams, Session *session);

/* Output goes to a regular file, which waits for streams_commit. */
static inline bool streams_hold_output(const Streams *streams) {
    return streams->output_path && !streams->direct_output;
}

#endif
