#include "front/tui/held_text.h"

#include "hawk.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void held_text_add(HeldText *text, uint8_t byte) {
    if (text->size < HELD_PART_SIZE)
        text->start[text->size] = (char)byte;
    else
        text->end[text->size % HELD_PART_SIZE] = (char)byte;
    text->size++;
}

uint64_t held_text_print(const HeldText *text, FILE *stream) {
    size_t kept = (size_t)lesser(text->size, 2 * (uint64_t)HELD_PART_SIZE);
    uint64_t left_out = text->size - kept;

    /* In one piece, so that no character is split where the parts meet. */
    char *bytes = allocate(kept + 1, 1);
    memcpy(bytes, text->start, (size_t)lesser(kept, HELD_PART_SIZE));
    for (size_t i = HELD_PART_SIZE; i < kept; i++)
        bytes[i] = text->end[(left_out + i) % HELD_PART_SIZE];

    if (left_out == 0) {
        print_inert(stream, bytes, kept);
    } else {
        print_inert(stream, bytes, HELD_PART_SIZE);
        fprintf(stream, "\n[%" PRIu64 " bytes are left out here]\n", left_out);
        print_inert(stream, bytes + HELD_PART_SIZE, HELD_PART_SIZE);
        if (bytes[kept - 1] != '\n')
            fputc('\n', stream);
    }

    free(bytes);
    return left_out;
}
