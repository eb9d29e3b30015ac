/* A hash table with linear probing, whose slots are a power of two and at most half full.  Unlike a
 * NameTable it needs no arena, and so can outlive an assembly. */
#include "smal/text_index.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 16 };

typedef struct SmalTextSlot {
    const char *text; /* null in a vacant slot */
    uint32_t hash, number;
} SmalTextSlot;

/* The multiplication carries each bit upwards, and the shift brings the high bits down again. */
static uint64_t mix_in(uint64_t hash, uint64_t bytes) {
    hash = (hash ^ bytes) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32;
}

/* Texts may be paths or whole lines, so it takes eight bytes at a time while it can. */
static uint32_t hash_text(const char *text, size_t length) {
    uint64_t hash = length;
    uint64_t bytes;
    for (; length >= sizeof bytes; text += sizeof bytes, length -= sizeof bytes) {
        memcpy(&bytes, text, sizeof bytes);
        hash = mix_in(hash, bytes);
    }

    bytes = 0;
    for (size_t i = 0; i < length; i++)
        bytes = bytes << 8 | (unsigned char)text[i];
    return (uint32_t)mix_in(hash, bytes);
}

static size_t first_slot(const SmalTextIndex *index, uint32_t hash) {
    return (hash ^ hash >> 15) & (index->capacity - 1);
}

static size_t next_slot(const SmalTextIndex *index, size_t slot) {
    return (slot + 1) & (index->capacity - 1);
}

uint32_t smal_text_index_find(const SmalTextIndex *index, const char *text, size_t length) {
    if (index->count == 0)
        return SMAL_NO_TEXT;

    uint32_t hash = hash_text(text, length);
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

    put_in_slot(index, (SmalTextSlot){text, hash_text(text, strlen(text)), (uint32_t)index->count});
    index->count++;
    return true;
}

void smal_text_index_free(SmalTextIndex *index) {
    free(index->slots);
    *index = (SmalTextIndex){0};
}
