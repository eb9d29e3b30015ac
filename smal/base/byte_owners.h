/* Remembers who stored each byte, so that a second store to it can be noticed.
 *
 *     ByteOwners owners = byte_owners_in(&arena);
 *     ByteClash clash = byte_owners_claim(&owners, address, 4, (ByteOwner){file, line});
 *     if (clash.earlier.file && !clash.continues_run)
 *         warn(clash.offset, clash.earlier);
 */
#ifndef SMAL_BASE_BYTE_OWNERS_H
#define SMAL_BASE_BYTE_OWNERS_H

#include "smal/base/name_table.h"
#include "smal/debug_table.h"

typedef struct {
    void *file; /* the caller's own record of it; null for a byte that has not been stored */
    uint32_t line;
} ByteOwner;

typedef struct {
    NameTable words;
    bool latest_clashed;
    SmalValue latest_end;
} ByteOwners;

/* The first of an item's bytes that had an owner already. */
typedef struct {
    ByteOwner earlier; /* its file is null if none had */
    uint32_t offset;
    bool continues_run; /* the item before clashed too, and ended where this one starts */
} ByteClash;

ByteOwners byte_owners_in(Arena *arena);
ByteClash byte_owners_claim(ByteOwners *owners, SmalValue address, unsigned size, ByteOwner owner);

#endif
