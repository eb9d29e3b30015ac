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

/* Input that the user has given.  From its time on, it takes the place of all that is unread. */
typedef struct {
    char *bytes;
    size_t size;
    uint64_t time, position; /* of its first byte */
    size_t edit_count;       /* of the session, just after it was given; 0 if before power-on */
} GivenInput;

enum { MAX_KEPT_OUTPUT = 16 << 20 };

/* It may serve one session after another. */
typedef struct {
    InputLog input;    /* is read until some is given */
    GivenInput *given; /* in order of time */
    size_t given_count;
    char *written; /* the start of the output, up to the session's frontier */
    ByteSink output;
    const Session *session;
} Streams;

/* The streams must outlive the session, and not move. */
void streams_attach(Streams *streams, Session *session);
void streams_free(Streams *streams);

/* See debugger_give_input.  The session is null if there is none. */
void streams_give_input(Streams *streams, Session *session, const char *bytes, size_t size,
                        bool adds);
void streams_forget_given_input(Streams *streams);

/* What the program has written on its output by the present time.  Returns NULL if that is more
 * than MAX_KEPT_OUTPUT. */
const char *streams_output(const Streams *streams, size_t *size);

#endif
