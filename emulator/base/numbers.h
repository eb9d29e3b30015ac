/* Counts and sizes: reading them as users write them, and comparing them. */
#ifndef BASE_NUMBERS_H
#define BASE_NUMBERS_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Reads decimal digits and a suffix k, M or G, each `unit` times the one before; a unit of 0 allows
 * no suffix.  Moves past what it read. */
bool read_number(const char **text, uint64_t unit, uint64_t *number);

/* Reads ROWSxCOLS.  Returns NULL, or what is wrong. */
const char *read_display_size(const char *text, uint32_t max_cells, uint32_t *rows,
                              uint32_t *columns);

static inline uint32_t word_of_float(float number) {
    uint32_t word;
    memcpy(&word, &number, sizeof word);
    return word;
}

static inline float float_of_word(uint32_t word) {
    float number;
    memcpy(&number, &word, sizeof number);
    return number;
}

static inline uint64_t lesser(uint64_t one, uint64_t other) {
    return one < other ? one : other;
}

static inline uint64_t greater(uint64_t one, uint64_t other) {
    return one > other ? one : other;
}

/* -1, 0 or 1, as qsort wants. */
static inline int compare_numbers(uint64_t one, uint64_t other) {
    return (one > other) - (one < other);
}

static inline bool is_printable(uint32_t code) {
    return code >= ' ' && code <= '~';
}

/* The ending of a noun that is counted. */
static inline const char *plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

/* Without its sign. */
static inline uint32_t magnitude_of(uint32_t value) {
    return (int32_t)value < 0 ? 0 - value : value;
}

#endif
