/* Learns which pages are written, at no cost to any store but a page's first.
 *
 * A *journal* lists the pages written since it was last cleared.  Clearing one closes the words of
 * its pages, so the next store to each comes by way of memory_prepare_store.  That enters the page
 * in every journal that lacks it, and opens it again.
 *
 *                     the first store to its page
 *          closed  -------------------------------->  open
 *                  <--------------------------------
 *                     a journal that lists the page is cleared,
 *                     or the word is claimed as code, or LOADL reserves it
 *
 * The words of ROM and of the display are never opened.
 *
 * A baseline is not copied when it is set.  Each page is copied as it enters that journal, just
 * before its first change, so only those pages need be compared.  A program that polls sets one
 * baseline after another, and a page that changes between each two then stays in the journal. */
#include "machine/memory.h"

#include "machine/loader.h"

#include <stdlib.h>
#include <string.h>

static uint32_t pages_for(uint32_t bytes) {
    return (bytes + PAGE_BYTES - 1) / PAGE_BYTES;
}

bool memory_create(Memory *memory, uint32_t size, uint32_t cell_count) {
    /* The display has at least one page, so code can always be read a word beyond RAM. */
    uint32_t page_count = pages_for(size) + pages_for(cell_count + 1);
    *memory = (Memory){
        .words = calloc(page_count, PAGE_BYTES),
        .size = size,
        .display_word = pages_for(size) * PAGE_WORDS,
        .page_count = page_count,
        .open = calloc(page_count, PAGE_WORDS),
        .marks = calloc(page_count, PAGE_WORDS),
        .journalled = calloc(page_count, 1),
        .baseline = malloc((size_t)page_count * PAGE_BYTES),
    };

    bool is_whole =
        memory->words && memory->open && memory->marks && memory->journalled && memory->baseline;
    for (int kind = 0; kind < JOURNAL_COUNT; kind++) {
        memory->journals[kind].pages = malloc(page_count * sizeof(uint32_t));
        if (!memory->journals[kind].pages)
            is_whole = false;
    }
    return is_whole;
}

void memory_destroy(Memory *memory) {
    free(memory->words);
    free(memory->open);
    free(memory->marks);
    free(memory->journalled);
    free(memory->baseline);
    for (int kind = 0; kind < JOURNAL_COUNT; kind++)
        free(memory->journals[kind].pages);
}

static void enter_in_journals(Memory *memory, uint32_t page) {
    for (int kind = 0; kind < JOURNAL_COUNT; kind++) {
        if (memory->journalled[page] >> kind & 1)
            continue;

        Journal *journal = &memory->journals[kind];
        journal->pages[journal->count++] = page;
        if (kind == JOURNAL_BASELINE && memory->has_baseline)
            memcpy(memory->baseline + (size_t)page * PAGE_WORDS, memory_page(memory, page),
                   PAGE_BYTES);
    }
    memory->journalled[page] = ALL_JOURNALS;
}

static void open_words(uint8_t *restrict open, const uint8_t *restrict marks, size_t count) {
    for (size_t i = 0; i < count; i++)
        open[i] = !(marks[i] & (MARK_CODE | MARK_WATCHED));
}

void memory_prepare_store(Memory *memory, uint32_t word, uint32_t locked_word) {
    uint32_t page = word / PAGE_WORDS;
    bool is_new = !memory_is_journalled(memory, word);
    if (is_new)
        enter_in_journals(memory, page);

    bool is_ram = word >= ROM_SIZE / 4 && word < memory->display_word;
    if (!is_ram)
        return;

    uint32_t first = page * PAGE_WORDS;
    if (is_new)
        open_words(memory->open + first, memory->marks + first, PAGE_WORDS);
    else
        open_words(memory->open + word, memory->marks + word, 1);

    if (locked_word / PAGE_WORDS == page)
        memory->open[locked_word] = false;
}

static void close_page(Memory *memory, uint32_t page, JournalKind kind) {
    memory->journalled[page] &= (uint8_t) ~(1U << kind);
    memset(memory->open + (size_t)page * PAGE_WORDS, 0, PAGE_WORDS);
}

void memory_clear_journal(Memory *memory, JournalKind kind) {
    Journal *journal = &memory->journals[kind];
    for (uint32_t i = 0; i < journal->count; i++)
        close_page(memory, journal->pages[i], kind);
    journal->count = 0;
}

/* Returns whether the copy was out of date. */
static bool update_copy(uint32_t *restrict copy, const uint32_t *restrict words) {
    uint32_t differences = 0;
    for (size_t i = 0; i < PAGE_WORDS; i++) {
        differences |= copy[i] ^ words[i];
        copy[i] = words[i];
    }
    return differences != 0;
}

static void renew_baseline(Memory *memory) {
    Journal *journal = &memory->journals[JOURNAL_BASELINE];
    uint32_t kept = 0;
    for (uint32_t i = 0; i < journal->count; i++) {
        uint32_t page = journal->pages[i];
        if (update_copy(memory->baseline + (size_t)page * PAGE_WORDS, memory_page(memory, page)))
            journal->pages[kept++] = page;
        else
            close_page(memory, page, JOURNAL_BASELINE);
    }
    journal->count = kept;
}

void memory_set_baseline(Memory *memory) {
    if (memory->has_baseline)
        renew_baseline(memory);
    else
        memory_clear_journal(memory, JOURNAL_BASELINE);
    memory->has_baseline = true;
}

void memory_drop_baseline(Memory *memory) {
    memory->has_baseline = false;
}

bool memory_matches_baseline(const Memory *memory) {
    if (!memory->has_baseline)
        return false;

    const Journal *journal = &memory->journals[JOURNAL_BASELINE];
    for (uint32_t i = 0; i < journal->count; i++) {
        size_t first = (size_t)journal->pages[i] * PAGE_WORDS;
        if (memcmp(memory->words + first, memory->baseline + first, PAGE_BYTES) != 0)
            return false;
    }
    return true;
}
