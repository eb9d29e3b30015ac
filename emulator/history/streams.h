/* Connects a session's stream device to the world, in a way that survives going back in time: a
 * replay reads the same input, and writes nothing. */
#ifndef HISTORY_STREAMS_H
#define HISTORY_STREAMS_H

#include "history/session.h"

/* Takes what the program writes.  The position counts a channel's bytes from power-on, and so goes
 * back after a restart or a new future.  `write` returns false if the byte was lost, which stops
 * the run.  Without it, output is dropped. */
typedef struct {
    bool (*write)(void *context, StreamChannel channel, uint64_t position, uint8_t byte);
    void *context;
} ByteSink;

/* It may serve one session after another. */
typedef struct {
    InputLog input;
    ByteSink output;
    const Session *session;
} Streams;

/* The streams must outlive the session, and not move. */
void streams_attach(Streams *streams, Session *session);

#endif
