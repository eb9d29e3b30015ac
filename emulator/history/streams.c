#include "history/streams.h"

static int read_byte(void *context, uint64_t position) {
    Streams *streams = context;
    return input_log_at(&streams->input, position);
}

static bool write_byte(void *context, StreamChannel channel, uint64_t position, uint8_t byte) {
    const Streams *streams = context;
    if (!streams->output.write || session_is_in_past(streams->session))
        return true;
    return streams->output.write(streams->output.context, channel, position, byte);
}

void streams_attach(Streams *streams, Session *session) {
    streams->session = session;
    session->machine->stream = (StreamHost){streams, read_byte, write_byte};
}
