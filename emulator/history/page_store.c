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
    return chunk && chunk->pages[page % CHUNK_PAGES] ? chunk->pages[page % CHUNK_PAGES]->words
                                                     : zeros;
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
    if (page && --page->references == 0)
        give_back(store, page, sizeof *page);
}

void page_store_release(PageStore *store, MemoryCopy copy) {
    for (size_t i = 0; i < store->chunk_count; i++) {
        Chunk *chunk = copy.chunks[i];
        if (!chunk || --chunk->references > 0)
            continue;
        for (size_t page = 0; page < CHUNK_PAGES; page++)
            release_page(store, chunk->pages[page]);
        give_back(store, chunk, sizeof *chunk);
    }
    give_back(store, copy.chunks, store->chunk_count * sizeof(Chunk *));
}

static MemoryCopy share(PageStore *store, MemoryCopy original) {
    MemoryCopy copy = {take(store, store->chunk_count * sizeof(Chunk *))};
    for (size_t i = 0; i < store->chunk_count; i++) {
        copy.chunks[i] = original.chunks ? original.chunks[i] : NULL;
        if (copy.chunks[i])
            copy.chunks[i]->references++;
    }
    return copy;
}

void page_store_start(PageStore *store, Machine *machine) {
    *store = (PageStore){machine, .chunk_count = machine->memory.page_count / CHUNK_PAGES + 1};
    store->latest = share(store, (MemoryCopy){NULL});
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
    *chunk = shared ? *shared : (Chunk){0};
    chunk->references = 1;
    for (size_t i = 0; i < CHUNK_PAGES; i++)
        if (chunk->pages[i])
            chunk->pages[i]->references++;
    if (shared)
        shared->references--;
    return store->latest.chunks[index] = chunk;
}

static void save_page(PageStore *store, uint32_t number) {
    const uint32_t *words = memory_page(&store->machine->memory, number);
    if (memcmp(words, words_of(store->latest, number), PAGE_BYTES) == 0)
        return;
    Page **slot = &own_chunk(store, number / CHUNK_PAGES)->pages[number % CHUNK_PAGES];
    release_page(store, *slot);
    *slot = take(store, sizeof **slot);
    (*slot)->references = 1;
    memcpy((*slot)->words, words, PAGE_BYTES);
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
    const uint32_t *wanted = words_of(copy, number), *words = memory_page(&machine->memory, number);
    for (uint32_t i = 0; i < PAGE_WORDS; i++)
        if (words[i] != wanted[i])
            machine_write_word(machine, number * PAGE_WORDS + i, wanted[i]);
}

void page_store_restore(PageStore *store, MemoryCopy copy) {
    Memory *memory = &store->machine->memory;
    const Journal *journal = &memory->journals[JOURNAL_SNAPSHOT];
    for (uint32_t i = 0; i < journal->count; i++)
        restore_page(store->machine, copy, journal->pages[i]);
    for (uint32_t chunk = 0; chunk < store->chunk_count; chunk++) {
        if (copy.chunks[chunk] == store->latest.chunks[chunk])
            continue;
        for (uint32_t page = chunk * CHUNK_PAGES; page < (chunk + 1) * CHUNK_PAGES; page++)
            if (words_of(copy, page) != words_of(store->latest, page))
                restore_page(store->machine, copy, page);
    }
    memory_clear_journal(memory, JOURNAL_SNAPSHOT);
    MemoryCopy old = store->latest;
    store->latest = share(store, copy);
    page_store_release(store, old);
}
