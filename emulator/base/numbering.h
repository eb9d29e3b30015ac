/* Numbers pairs of words from 0, in the order in which they are first seen, so that what is known
 * of them can be kept in a plain array.  A zeroed Numbering is an empty one.
 *
 *     size_t number = number_of(&numbering, routine, address);
 *     if (number == count)
 *         APPEND(items, count, ...); */
#ifndef BASE_NUMBERING_H
#define BASE_NUMBERING_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    struct NumberingSlot *slots;
    size_t count, capacity;
} Numbering;

uint32_t number_of(Numbering *numbering, uint32_t first, uint32_t second);

/* As number_of, but a pair that has not been seen is not added, and gives NO_NUMBER. */
#define NO_NUMBER UINT32_MAX
uint32_t number_if_seen(const Numbering *numbering, uint32_t first, uint32_t second);

void numbering_free(Numbering *numbering);

#endif
