/* What the program has written on the stream device by the present step.  The debugger keeps the
 * start of the output, and this file the start of the error channel. */
#include "front/web/core/machine/parts.h"

enum { MAX_KEPT_ERRORS = 1 << 20 };

static struct {
    char bytes[MAX_KEPT_ERRORS];
    size_t size;
} errors;

/* A new future writes over the old one.  After a gap, as an adopted debugger has, nothing is kept.
 */
static bool keep_byte(void *context, StreamChannel channel, uint64_t position, uint8_t byte) {
    (void)context;
    if (channel == STREAM_ERRORS && position <= errors.size && position < MAX_KEPT_ERRORS) {
        errors.bytes[position] = (char)byte;
        errors.size = (size_t)position + 1;
    }
    return true;
}

void keep_error_channel(Debugger *debugger) {
    errors.size = 0;
    debugger->setup.stream_output = (ByteSink){.write = keep_byte};
    debugger->streams.output = debugger->setup.stream_output;
}

static void answer_channel(const char *key, const char *bytes, uint64_t kept, uint64_t size) {
    kept = lesser(kept, size);
    uint64_t given = lesser(kept, (uint64_t)argument_number("mostBytes"));
    answer_open_object(key);
    answer_bytes("tail", given > 0 ? bytes + kept - given : "", (size_t)given);
    answer_number("keptSize", (double)kept);
    answer_number("size", (double)size);
    answer_close();
}

REQUEST(written) {
    const Debugger *debugger = shown_debugger();
    if (!debugger)
        return;

    const uint64_t *sizes = debugger->session->machine->state.stream_written;
    answer_channel("output", debugger->streams.written, MAX_KEPT_OUTPUT, sizes[STREAM_OUTPUT]);
    answer_channel("errors", errors.bytes, errors.size, sizes[STREAM_ERRORS]);
}
