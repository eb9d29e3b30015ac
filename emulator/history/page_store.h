/* Copies of a machine's memory that share what they have in common: a table of chunks of pages,
 * with a count of references to each.  A null chunk or page is all zeros. */
#ifndef HISTORY_PAGE_STORE_H
#define HISTORY_PAGE_STORE_H

#include "machine/machine.h"

typedef struct Chunk Chunk;

typedef struct {
    Chunk **chunks;
} MemoryCopy;

typedef struct {
    Machine *machine;
    MemoryCopy latest; /* memory is the same as this, but for the pages in JOURNAL_SNAPSHOT */
    size_t chunk_count;
    size_t size; /* in bytes, of all the copies */
} PageStore;

void page_store_start(PageStore *store, Machine *machine);
void page_store_finish(PageStore *store);

/* These cost in step with the pages that differ. */
MemoryCopy page_store_save(PageStore *store);
void page_store_restore(PageStore *store, MemoryCopy copy);
void page_store_release(PageStore *store, MemoryCopy copy);

/* Puts a copy into another machine of the same shape, at a cost in step with its size. */
void memory_copy_load(MemoryCopy copy, Machine *other);

#endif
