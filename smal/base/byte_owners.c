/* Addresses are sparse and come in any order, so each word that is stored in has a record in a
 * table, whose name is the bytes of its address. */
#include "smal/base/byte_owners.h"

typedef struct {
    NameKey key;
    ByteOwner bytes[4];
} OwnedWord;

ByteOwners byte_owners_in(Arena *arena) {
    return (ByteOwners){.words = {.arena = arena, .record_size = sizeof(OwnedWord)}};
}

static ByteOwner *owner_of(ByteOwners *owners, uint32_t base, uint32_t offset) {
    uint32_t address[] = {base, offset / 4};
    Span name = {(const char *)address, (const char *)address + sizeof address};
    OwnedWord *word = name_table_intern(&owners->words, name, name_hash(name));
    return &word->bytes[offset % 4];
}

ByteClash byte_owners_claim(ByteOwners *owners, SmalValue address, unsigned size, ByteOwner owner) {
    ByteClash clash = {0};
    for (unsigned i = 0; i < size; i++) {
        ByteOwner *byte = owner_of(owners, address.base, address.offset + i);
        if (byte->file && !clash.earlier.file)
            clash = (ByteClash){.earlier = *byte, .offset = address.offset + i};
        *byte = owner;
    }

    SmalValue end = owners->latest_end;
    bool is_adjacent = end.base == address.base && end.offset == address.offset;
    clash.continues_run = owners->latest_clashed && is_adjacent;

    owners->latest_clashed = clash.earlier.file != NULL;
    owners->latest_end = (SmalValue){address.offset + size, address.base};
    return clash;
}
