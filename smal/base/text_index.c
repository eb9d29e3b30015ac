/* A NameTable that is on the heap, so that it can outlive an assembly.  Its keys are in an array,
 * so a key's place there is its string's number.  When the array is full, the keys are added again
 * to a table of twice the size. */
#include "smal/text_index.h"

#include "smal/base/name_table.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 8, SLOTS_PER_KEY = 2 };

/* The table's slots follow the keys, in the same block. */
typedef struct SmalTextTable {
    NameTable names;
    size_t capacity;
    NameKey keys[];
} SmalTextTable;

uint32_t smal_text_index_find(const SmalTextIndex *index, const char *text, size_t length) {
    const SmalTextTable *table = index->table;
    if (!table)
        return SMAL_NO_TEXT;

    Span span = {text, text + length};
    const NameKey *key = name_table_find(&table->names, span, name_hash(span));
    if (!key)
        return SMAL_NO_TEXT;
    return (uint32_t)(key - table->keys);
}

static void append_key(SmalTextTable *table, const char *text, uint32_t size, uint32_t hash) {
    NameKey *key = &table->keys[table->names.count];
    *key = (NameKey){.text = text, .size = size, .hash = hash};
    name_table_add(&table->names, key);
}

static bool grow(SmalTextIndex *index) {
    SmalTextTable *old = index->table;
    size_t capacity = old ? 2 * old->capacity : FIRST_CAPACITY;
    size_t slot_count = SLOTS_PER_KEY * capacity;
    SmalTextTable *table =
        calloc(1, sizeof *table + capacity * sizeof(NameKey) + slot_count * sizeof(NameKey *));
    if (!table)
        return false;

    table->capacity = capacity;
    table->names.slots = (NameKey **)&table->keys[capacity];
    table->names.slot_count = slot_count;
    for (size_t i = 0; old && i < old->names.count; i++)
        append_key(table, old->keys[i].text, old->keys[i].size, old->keys[i].hash);

    free(old);
    index->table = table;
    return true;
}

bool smal_text_index_add(SmalTextIndex *index, const char *text) {
    if (!index->table || index->table->names.count == index->table->capacity) {
        if (!grow(index))
            return false;
    }

    Span span = span_of(text);
    append_key(index->table, text, (uint32_t)span_size(span), name_hash(span));
    return true;
}

void smal_text_index_free(SmalTextIndex *index) {
    free(index->table);
    index->table = NULL;
}
