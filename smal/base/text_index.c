/* A hash table with linear probing, whose slots are a power of two and at most half full.  Unlike a
 * NameTable it needs no arena, and so can outlive an assembly. */
#include "smal/text_index.h"

#include "smal/base/name_table.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

typedef struct SmalTextSlot {
    const char *text; /* null in a vacant slot */
    uint32_t hash, number;
} SmalTextSlot;

static size_t first_slot(const SmalTextIndex *index, uint32_t hash) {
    return (hash ^ hash >> 15) & (index->capacity - 1);
}

static size_t next_slot(const SmalTextIndex *index, size_t slot) {
    return (slot + 1) & (index->capacity - 1);
}

uint32_t smal_text_index_find(const SmalTextIndex *index, const char *text, size_t length) {
    if (index->count == 0)
        return SMAL_NO_TEXT;

    uint32_t hash = name_hash((Span){text, text + length});
    for (size_t i = first_slot(index, hash); index->slots[i].text; i = next_slot(index, i)) {
        const SmalTextSlot *slot = &index->slots[i];
        if (slot->hash == hash && strncmp(slot->text, text, length) == 0 && !slot->text[length])
            return slot->number;
    }
    return SMAL_NO_TEXT;
}

static void put_in_slot(SmalTextIndex *index, SmalTextSlot entry) {
    size_t slot = first_slot(index, entry.hash);
    while (index->slots[slot].text)
        slot = next_slot(index, slot);
    index->slots[slot] = entry;
}

static bool grow(SmalTextIndex *index) {
    SmalTextIndex old = *index;
    size_t capacity = old.capacity > 0 ? 2 * old.capacity : FIRST_CAPACITY;
    SmalTextSlot *slots = calloc(capacity, sizeof *slots);
    if (!slots)
        return false;

    *index = (SmalTextIndex){slots, old.count, capacity};
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].text)
            put_in_slot(index, old.slots[i]);
    }
    free(old.slots);
    return true;
}

bool smal_text_index_add(SmalTextIndex *index, const char *text) {
    if (2 * index->count >= index->capacity) {
        if (!grow(index))
            return false;
    }

    put_in_slot(index, (SmalTextSlot){text, name_hash(span_of(text)), (uint32_t)index->count});
    index->count++;
    return true;
}

void smal_text_index_free(SmalTextIndex *index) {
    free(index->slots);
    *index = (SmalTextIndex){0};
}
