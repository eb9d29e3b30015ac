#include "history/input_log.h"

int input_log_at(InputLog *input, uint64_t position) {
    uint8_t byte;
    if (position < input->bytes.size) {
        spool_read(&input->bytes, position, &byte, 1);
        return byte;
    }
    if (input->has_ended || !input->source.read)
        return END_OF_INPUT;

    int next = input->source.read(input->source.context);
    if (next == END_OF_INPUT) {
        input->has_ended = true;
        return END_OF_INPUT;
    }

    byte = (uint8_t)next;
    spool_append(&input->bytes, &byte, 1);
    return byte;
}

void input_log_free(InputLog *input) {
    spool_free(&input->bytes);
}
