/* ROM, RAM and the display's cells, in one array of words that is cut into pages.
 *
 *     memory_set_baseline(memory);
 *     ... the machine runs ...
 *     if (memory_matches_baseline(memory)) ...
 *
 * Anyone may read `words`, but outside the engine only machine_write_word changes them.
 *
 * The fast loop stores straight into a word that is *open*.  A word is closed while its next store
 * needs more than that: it is ROM or translated code, it is watched, LOADL reserved it, or its page
 * has not been written since some journal was last cleared. */
#ifndef MACHINE_MEMORY_H
#define MACHINE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PAGE_WORDS = 128, PAGE_BYTES = 4 * PAGE_WORDS };

/* Marks on a word. */
enum {
    MARK_STOP_LOW = 1, /* stop before the instruction in this half */
    MARK_STOP_HIGH = 2,
    MARK_CODE = 4,
    MARK_WATCHED = 8,    /* every store must go by way of bus_store, in the display too */
    MARK_REWRITE = 0x20, /* the top three bits count stores that changed it while it was code */
    MARK_TOO_MANY_REWRITES = 7 * MARK_REWRITE
};

/* Those who want to know which pages have been written. */
typedef enum { JOURNAL_SNAPSHOT, JOURNAL_BASELINE, JOURNAL_COUNT } JournalKind;
enum { ALL_JOURNALS = (1 << JOURNAL_COUNT) - 1 };

typedef struct {
    uint32_t *pages;
    uint32_t count;
} Journal;

typedef struct {
    uint32_t *words;
    uint32_t size;         /* of ROM and RAM, in bytes */
    uint32_t display_word; /* where the cells start in `words` */
    uint32_t page_count;
    uint8_t *open, *marks; /* by word */
    uint8_t *journalled;   /* by page, a bit for each journal that lists it */
    Journal journals[JOURNAL_COUNT];
    uint32_t *baseline; /* what JOURNAL_BASELINE's pages held when the baseline was set */
    bool has_baseline;
} Memory;

bool memory_create(Memory *memory, uint32_t size, uint32_t cell_count);
void memory_destroy(Memory *memory);

/* Call before changing a word by any way but the fast loop's.  `locked_word` stays closed. */
void memory_prepare_store(Memory *memory, uint32_t word, uint32_t locked_word);

void memory_clear_journal(Memory *memory, JournalKind kind);

/* Remembers the present contents, at a cost in step with what is written afterwards. */
void memory_set_baseline(Memory *memory);
void memory_drop_baseline(Memory *memory);
bool memory_matches_baseline(const Memory *memory);

static inline uint32_t *memory_page(const Memory *memory, uint32_t page) {
    return memory->words + (size_t)page * PAGE_WORDS;
}

/* Whether every journal lists the word's page already. */
static inline bool memory_is_journalled(const Memory *memory, uint32_t word) {
    return memory->journalled[word / PAGE_WORDS] == ALL_JOURNALS;
}

/* Marks an instruction's words so that a store into them is noticed.  Code that keeps changing is
 * not worth the cost of noticing, and is refused. */
static inline bool memory_claim_code(Memory *memory, uint32_t address, uint32_t length) {
    uint8_t *marks = memory->marks;
    uint8_t *open = memory->open;
    uint32_t first = address >> 2;
    uint32_t last = (address + length - 2) >> 2;
    if (marks[first] >= MARK_TOO_MANY_REWRITES || marks[last] >= MARK_TOO_MANY_REWRITES)
        return false;

    marks[first] |= MARK_CODE;
    marks[last] |= MARK_CODE;
    open[first] = false;
    open[last] = false;
    return true;
}

/* The four bytes from an even address below `size`; those beyond the end mean nothing. */
static inline uint32_t memory_code_at(const Memory *memory, uint32_t address) {
    const uint32_t *word = &memory->words[address >> 2];
    uint64_t both_words = (uint64_t)word[1] << 32 | word[0];
    return (uint32_t)(both_words >> 8 * (address & 2));
}

static inline uint8_t memory_stop_mark(uint32_t address) {
    return (address & 2) ? MARK_STOP_HIGH : MARK_STOP_LOW;
}

/* An odd address runs the same instruction as the one below it, and so has the same stop. */
static inline bool memory_stops_at(const Memory *memory, uint32_t address) {
    if (address >= memory->size)
        return false;
    return memory->marks[address >> 2] & memory_stop_mark(address);
}

/* Whether control can pass to an address with nothing more to do. */
static inline bool memory_can_run_at(const Memory *memory, uint32_t address) {
    return address < memory->size && !memory_stops_at(memory, address);
}

#endif
