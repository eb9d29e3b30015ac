/* Finds the one record that belongs to a name.  A record is any struct that starts with a NameKey.
 *
 *     typedef struct { NameKey key; int value; } Thing;
 *     NameTable table = {.arena = &arena, .record_size = sizeof(Thing)};
 *
 *     Thing *thing = name_table_intern(&table, text, name_hash(text));
 *     for (Thing *each = table.first; each; each = each->key.next)
 *         puts(each->key.text);
 *
 * Records never move, and last as long as the arena.  The caller gives the hash because the lexer
 * works it out while it scans a name. */
#ifndef SMAL_BASE_NAME_TABLE_H
#define SMAL_BASE_NAME_TABLE_H

#include "smal/base/arena.h"

#include <stdint.h>

typedef struct {
    void *next;       /* the record that was added after this one */
    const char *text; /* a zero byte follows it */
    uint32_t size, hash;
} NameKey;

typedef struct {
    Arena *arena;
    size_t record_size;
    void *first, *last;
    size_t count;
    NameKey **slots;
    size_t slot_count;
} NameTable;

/* Returns null if the name has no record. */
void *name_table_find(const NameTable *table, Span text, uint32_t hash);

/* Adds a record, zeroed but for its key, if the name has none. */
void *name_table_intern(NameTable *table, Span text, uint32_t hash) NEVER_NULL;

/* For a table with no arena, whose owner provides the records and a power of two of zeroed slots.
 * The name must be new, its key's `next` null, and the slots at most half full afterwards. */
void name_table_add(NameTable *table, NameKey *key);

static inline Span name_key_span(const NameKey *key) {
    return (Span){key->text, key->text + key->size};
}

/* The hash is the 32-bit FNV-1a. */
#define NAME_HASH_START UINT32_C(2166136261)

static inline uint32_t name_hash_step(uint32_t hash, char byte) {
    return (hash ^ (unsigned char)byte) * UINT32_C(16777619);
}

uint32_t name_hash(Span text);

#endif
