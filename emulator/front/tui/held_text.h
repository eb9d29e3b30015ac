/* Text that must wait until the terminal is free.  However much there is, only its start and its
 * end are kept.
 *
 *     HeldText *text = allocate(1, sizeof *text);
 *     held_text_add(text, byte);
 *     uint64_t left_out = held_text_print(text, stderr); */
#ifndef FRONT_TUI_HELD_TEXT_H
#define FRONT_TUI_HELD_TEXT_H

#include <stdint.h>
#include <stdio.h>

enum { HELD_PART_SIZE = 64 << 10 };

typedef struct {
    char start[HELD_PART_SIZE];
    char end[HELD_PART_SIZE]; /* a ring */
    uint64_t size;            /* of all that was added */
} HeldText;

void held_text_add(HeldText *text, uint8_t byte);

/* Prints it inert, with a line that marks any gap.  Returns the number of bytes in the gap. */
uint64_t held_text_print(const HeldText *text, FILE *stream);

#endif
