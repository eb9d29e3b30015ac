/* A copy is a table of chunks, and a chunk a table of pages:
 *
 *     older copy  [ A | B ]        A: [ p0 | p1 | ... ]
 *     latest      [ A | C ]        B: [ p8 | p9 | ... ]     C: [ p8 | p9' | ... ]
 *
 * To save, only the pages written since the last time are copied, with the chunks that hold them.
 * To restore, only the pages that are not the same object in both copies are compared. */
#include "history/page_store.h"

#include "base/allocation.h"

#include <stdlib.h>
#include <string.h>

enum { CHUNK_PAGES = 64 };

typedef struct {
    size_t references;
    uint32_t words[PAGE_WORDS];
} Page;

struct Chunk {
    size_t references;
    Page *pages[CHUNK_PAGES];
};

static const uint32_t *words_of(MemoryCopy copy, uint32_t page) {
    static const uint32_t zeros[PAGE_WORDS];
    const Chunk *chunk = copy.chunks[page / CHUNK_PAGES];
    if (!chunk || !chunk->pages[page % CHUNK_PAGES])
        return zeros;
    return chunk->pages[page % CHUNK_PAGES]->words;
}

static void *take(PageStore *store, size_t size) {
    store->size += size;
    return allocate(1, size);
}

static void give_back(PageStore *store, void *memory, size_t size) {
    store->size -= size;
    free(memory);
}

static void release_page(PageStore *store, Page *page) {
    if (!page)
        return;

    page->references--;
    if (page->references == 0)
        give_back(store, page, sizeof *page);
}

static void release_chunk(PageStore *store, Chunk *chunk) {
    if (!chunk)
        return;

    chunk->references--;
    if (chunk->references > 0)
        return;

    for (size_t i = 0; i < CHUNK_PAGES; i++)
        release_page(store, chunk->pages[i]);
    give_back(store, chunk, sizeof *chunk);
}

void page_store_release(PageStore *store, MemoryCopy copy) {
    for (size_t i = 0; i < store->chunk_count; i++)
        release_chunk(store, copy.chunks[i]);
    give_back(store, copy.chunks, store->chunk_count * sizeof(Chunk *));
}

static MemoryCopy all_zeros(PageStore *store) {
    return (MemoryCopy){take(store, store->chunk_count * sizeof(Chunk *))};
}

static MemoryCopy share(PageStore *store, MemoryCopy original) {
    MemoryCopy copy = all_zeros(store);
    for (size_t i = 0; i < store->chunk_count; i++) {
        copy.chunks[i] = original.chunks[i];
        if (copy.chunks[i])
            copy.chunks[i]->references++;
    }
    return copy;
}

void page_store_start(PageStore *store, Machine *machine) {
    *store = (PageStore){machine, .chunk_count = machine->memory.page_count / CHUNK_PAGES + 1};
    store->latest = all_zeros(store);
}

void page_store_finish(PageStore *store) {
    page_store_release(store, store->latest);
}

/* Makes a chunk of the latest copy its own, so that it can be changed. */
static Chunk *own_chunk(PageStore *store, size_t index) {
    Chunk *shared = store->latest.chunks[index];
    if (shared && shared->references == 1)
        return shared;

    Chunk *chunk = take(store, sizeof *chunk);
    if (shared) {
        *chunk = *shared;
        shared->references--;
    }
    chunk->references = 1;

    for (size_t i = 0; i < CHUNK_PAGES; i++) {
        if (chunk->pages[i])
            chunk->pages[i]->references++;
    }
    store->latest.chunks[index] = chunk;
    return chunk;
}

static void save_page(PageStore *store, uint32_t number) {
    const uint32_t *words = memory_page(&store->machine->memory, number);
    if (memcmp(words, words_of(store->latest, number), PAGE_BYTES) == 0)
        return;

    Page *page = take(store, sizeof *page);
    page->references = 1;
    memcpy(page->words, words, PAGE_BYTES);

    Chunk *chunk = own_chunk(store, number / CHUNK_PAGES);
    release_page(store, chunk->pages[number % CHUNK_PAGES]);
    chunk->pages[number % CHUNK_PAGES] = page;
}

MemoryCopy page_store_save(PageStore *store) {
    Memory *memory = &store->machine->memory;
    const Journal *journal = &memory->journals[JOURNAL_SNAPSHOT];
    for (uint32_t i = 0; i < journal->count; i++)
        save_page(store, journal->pages[i]);
    memory_clear_journal(memory, JOURNAL_SNAPSHOT);
    return share(store, store->latest);
}

static void restore_page(Machine *machine, MemoryCopy copy, uint32_t number) {
    const uint32_t *wanted = words_of(copy, number);
    const uint32_t *words = memory_page(&machine->memory, number);
    for (uint32_t i = 0; i < PAGE_WORDS; i++) {
        if (words[i] != wanted[i])
            machine_write_word(machine, number * PAGE_WORDS + i, wanted[i]);
    }
}

void memory_copy_load(MemoryCopy copy, Machine *other) {
    for (uint32_t page = 0; page < other->memory.page_count; page++) {
        if (memcmp(words_of(copy, page), memory_page(&other->memory, page), PAGE_BYTES) != 0)
            restore_page(other, copy, page);
    }
}

static void restore_chunk(PageStore *store, MemoryCopy copy, uint32_t index) {
    for (uint32_t page = index * CHUNK_PAGES; page < (index + 1) * CHUNK_PAGES; page++) {
        if (words_of(copy, page) != words_of(store->latest, page))
            restore_page(store->machine, copy, page);
    }
}

void page_store_restore(PageStore *store, MemoryCopy copy) {
    Memory *memory = &store->machine->memory;
    const Journal *journal = &memory->journals[JOURNAL_SNAPSHOT];
    for (uint32_t i = 0; i < journal->count; i++)
        restore_page(store->machine, copy, journal->pages[i]);

    for (uint32_t i = 0; i < store->chunk_count; i++) {
        if (copy.chunks[i] != store->latest.chunks[i])
            restore_chunk(store, copy, i);
    }
    memory_clear_journal(memory, JOURNAL_SNAPSHOT);

    MemoryCopy old = store->latest;
    store->latest = share(store, copy);
    page_store_release(store, old);
}
