/* A hash table with linear probing.  Its capacity is a power of two, and it is kept at most half
 * full, so a search always ends. */
#include "base/numbering.h"

#include "base/allocation.h"

#include <stdlib.h>

typedef struct NumberingSlot {
    uint64_t key;
    uint32_t ordinal; /* the number plus 1, or 0 in a vacant slot */
} NumberingSlot;

static NumberingSlot *slot_for(const Numbering *numbering, uint64_t key) {
    for (size_t i = (size_t)(key * 0x9E3779B97F4A7C15U >> 32);; i++) {
        NumberingSlot *slot = &numbering->slots[i & (numbering->capacity - 1)];
        if (!slot->ordinal || slot->key == key)
            return slot;
    }
}

static void grow(Numbering *numbering) {
    Numbering old = *numbering;
    numbering->capacity = old.capacity ? 2 * old.capacity : 256;
    numbering->slots = allocate(numbering->capacity, sizeof(NumberingSlot));

    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].ordinal)
            *slot_for(numbering, old.slots[i].key) = old.slots[i];
    }

    free(old.slots);
}

uint32_t number_of(Numbering *numbering, uint32_t first, uint32_t second) {
    if (2 * numbering->count >= numbering->capacity)
        grow(numbering);

    uint64_t key = (uint64_t)first << 32 | second;
    NumberingSlot *slot = slot_for(numbering, key);
    if (!slot->ordinal) {
        numbering->count++;
        *slot = (NumberingSlot){key, (uint32_t)numbering->count};
    }
    return slot->ordinal - 1;
}

uint32_t number_if_seen(const Numbering *numbering, uint32_t first, uint32_t second) {
    if (numbering->count == 0)
        return NO_NUMBER;

    const NumberingSlot *slot = slot_for(numbering, (uint64_t)first << 32 | second);
    return slot->ordinal ? slot->ordinal - 1 : NO_NUMBER;
}

void numbering_free(Numbering *numbering) {
    free(numbering->slots);
}
