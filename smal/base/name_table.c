/* A hash table with linear probing, whose slots are a power of two and at most half full. */
#include "smal/base/name_table.h"

enum { FIRST_SLOT_COUNT = 1024, GROWTH = 4 };

uint32_t name_hash(Span text) {
    uint32_t hash = NAME_HASH_START;
    for (const char *at = text.start; at < text.end; at++)
        hash = name_hash_step(hash, *at);
    return hash;
}

/* Names are too short for memcmp to pay. */
static bool is_spelt(const NameKey *key, Span text) {
    if (key->size != span_size(text))
        return false;
    for (size_t i = 0; i < key->size; i++)
        if (key->text[i] != text.start[i])
            return false;
    return true;
}

static size_t first_slot(const NameTable *table, uint32_t hash) {
    return (hash ^ hash >> 15) & (table->slot_count - 1);
}

static size_t next_slot(const NameTable *table, size_t slot) {
    return (slot + 1) & (table->slot_count - 1);
}

static inline NameKey *find_key(const NameTable *table, Span text, uint32_t hash) {
    if (!table->slots)
        return NULL;

    for (size_t slot = first_slot(table, hash);; slot = next_slot(table, slot)) {
        NameKey *key = table->slots[slot];
        if (!key || (key->hash == hash && is_spelt(key, text)))
            return key;
    }
}

void *name_table_find(const NameTable *table, Span text, uint32_t hash) {
    return find_key(table, text, hash);
}

static void put_in_slot(NameTable *table, NameKey *key) {
    size_t slot = first_slot(table, key->hash);
    while (table->slots[slot])
        slot = next_slot(table, slot);
    table->slots[slot] = key;
}

static inline void add_key(NameTable *table, NameKey *key) {
    put_in_slot(table, key);

    NameKey *last = table->last;
    if (last)
        last->next = key;
    else
        table->first = key;
    table->last = key;
    table->count++;
}

void name_table_add(NameTable *table, NameKey *key) {
    add_key(table, key);
}

static void add_slots(NameTable *table) {
    size_t count = FIRST_SLOT_COUNT;
    if (table->slots)
        count = GROWTH * table->slot_count;

    table->slots = arena_allocate_array(table->arena, count, sizeof(NameKey *));
    table->slot_count = count;
    for (NameKey *key = table->first; key; key = key->next)
        put_in_slot(table, key);
}

/* The text is kept just after the record.  This is out of line to keep the usual case short. */
__attribute__((noinline)) static NameKey *add_record(NameTable *table, Span text, uint32_t hash) {
    if (!table->slots || 2 * table->count >= table->slot_count)
        add_slots(table);

    NameKey *key = arena_allocate(table->arena, table->record_size + span_size(text) + 1);
    key->text = memcpy((char *)key + table->record_size, text.start, span_size(text));
    key->size = (uint32_t)span_size(text);
    key->hash = hash;
    add_key(table, key);
    return key;
}

void *name_table_intern(NameTable *table, Span text, uint32_t hash) {
    NameKey *key = find_key(table, text, hash);
    if (key)
        return key;
    return add_record(table, text, hash);
}
