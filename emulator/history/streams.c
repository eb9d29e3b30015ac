/* Bytes are asked for by their position in the stream, which is part of the machine's state.  Input
 * that the user gives during a run is kept with the time and position at which it was given, and is
 * noted as an edit.  A read takes from the latest such input that is not in the future, or else
 * from the log of the real input.  Once a new future has dropped an edit, its input is forgotten
 * too. */
#include "history/streams.h"

#include "base/allocation.h"

#include <stdlib.h>
#include <string.h>

/* ---- Input ---- */

static bool is_of_old_future(const GivenInput *given, const Session *session) {
    if (given->edit_count == 0)
        return false;
    if (given->edit_count > session->edit_count)
        return true;

    const Edit *edit = &session->edits[given->edit_count - 1];
    return !edit->gives_input || edit->time != given->time;
}

static void drop_last_given(Streams *streams) {
    streams->given_count--;
    free(streams->given[streams->given_count].bytes);
}

static void forget_old_future(Streams *streams, const Session *session) {
    while (streams->given_count > 0 &&
           is_of_old_future(&streams->given[streams->given_count - 1], session))
        drop_last_given(streams);
}

void streams_forget_given_input(Streams *streams) {
    while (streams->given_count > 0)
        drop_last_given(streams);
}

/* A fresh machine reads the latest input from its start. */
static void keep_only_last_given(Streams *streams) {
    if (streams->given_count == 0)
        return;

    streams->given_count--;
    GivenInput last = streams->given[streams->given_count];
    streams_forget_given_input(streams);
    APPEND(streams->given, streams->given_count, (GivenInput){last.bytes, .size = last.size});
}

void streams_give_input(Streams *streams, Session *session, const char *bytes, size_t size,
                        bool adds) {
    GivenInput next = {0};
    if (session) {
        session_keep_edit(session, (Edit){.gives_input = true});
        forget_old_future(streams, session);
        next = (GivenInput){.time = session_time(session),
                            .position = session->machine->state.stream_read,
                            .edit_count = session->edit_count};
    } else {
        keep_only_last_given(streams);
    }

    if (streams->given_count == 0 || streams->given[streams->given_count - 1].time != next.time)
        APPEND(streams->given, streams->given_count, next);

    GivenInput *given = &streams->given[streams->given_count - 1];
    size_t kept = adds ? given->size : 0;
    given->bytes = must_have(realloc(given->bytes, kept + size + 1));
    memcpy(given->bytes + kept, bytes, size);
    given->size = kept + size;
}

static int read_byte(void *context, uint64_t position) {
    Streams *streams = context;
    forget_old_future(streams, streams->session);

    for (size_t i = streams->given_count; i-- > 0;) {
        const GivenInput *given = &streams->given[i];
        if (given->time > session_time(streams->session))
            continue;

        uint64_t index = position - given->position;
        return index < given->size ? (unsigned char)given->bytes[index] : END_OF_INPUT;
    }
    return input_log_at(&streams->input, position);
}

/* ---- Output ---- */

static bool write_byte(void *context, StreamChannel channel, uint64_t position, uint8_t byte) {
    Streams *streams = context;
    if (session_is_in_past(streams->session))
        return true;

    if (channel == STREAM_OUTPUT && position < MAX_KEPT_OUTPUT) {
        streams->written = make_room(streams->written, (size_t)position, 1);
        streams->written[position] = (char)byte;
    }

    if (!streams->output.write)
        return true;
    return streams->output.write(streams->output.context, channel, position, byte);
}

const char *streams_output(const Streams *streams, size_t *size) {
    uint64_t count = streams->session->machine->state.stream_written[STREAM_OUTPUT];
    if (count > MAX_KEPT_OUTPUT)
        return NULL;

    *size = (size_t)count;
    return count > 0 ? streams->written : "";
}

/* ---- The streams themselves ---- */

void streams_attach(Streams *streams, Session *session) {
    keep_only_last_given(streams);
    streams->session = session;
    session->machine->stream = (StreamHost){streams, read_byte, write_byte};
}

void streams_free(Streams *streams) {
    streams_forget_given_input(streams);
    input_log_free(&streams->input);
    free(streams->given);
    free(streams->written);
}
