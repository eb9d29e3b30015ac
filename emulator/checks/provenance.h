/* A value's provenance is what it was made from.  Every register and word has one, and copying a
 * value or adding an offset to it keeps that.  So a pointer remembers its block however far it is
 * moved, and a null pointer is still null after a field's offset is added.
 *
 *      31   29 28                                0
 *     +-------+-----------------------------------+
 *     | kind  |  which value, site or block       |
 *     +-------+-----------------------------------+
 *
 * The flags have one too, which says what set them when that is suspicious. */
#ifndef CHECKS_PROVENANCE_H
#define CHECKS_PROVENANCE_H

#include "machine/loader.h"

typedef uint32_t Provenance;

/* Those of KIND_SIMPLE.  Memory starts as 0, and so as FROM_ZERO. */
enum {
    FROM_ZERO,
    FROM_ANYTHING,
    FROM_BYTE_WORK,    /* a word that has been stuffed or masked */
    FROM_DISPLAY_SIZE, /* what MAIN was given */
    FROM_QUOTES,       /* a character that the source gives in quotes */
    FROM_TEXT,         /* a byte that was taken from a word, or read from a device */
    FROM_DIGIT,        /* the remainder of a division by a number's base */
    FROM_FPU,          /* a floating-point number */
    FROM_TWO_BLOCKS,   /* such as their difference, which may lead anywhere */
    FROM_CALLER        /* flags that this routine has not set */
};

typedef enum {
    KIND_SIMPLE,
    KIND_BLOCK,     /* a pointer into a COMMON block or one of the heap's */
    KIND_DATA,      /* a pointer that came from the label at that address, of data in ROM */
    KIND_ODD_LOAD,  /* a word that the site loaded from an address that is not a multiple of 4 */
    KIND_FULL_HEAP, /* the 0 that MALLOC gave to the site */
    KIND_STACK_MOVE /* flags that the site set, in moving R2 */
} ProvenanceKind;

/* A block's generation tells it from those that had its address before. */
enum { KIND_SHIFT = 29, GENERATION_BITS = 3 };

static inline ProvenanceKind kind_of(Provenance provenance) {
    return (ProvenanceKind)(provenance >> KIND_SHIFT);
}

static inline uint32_t detail_of(Provenance provenance) {
    return provenance & ((1U << KIND_SHIFT) - 1);
}

static inline bool is_mere_number(Provenance provenance) {
    return provenance < FROM_TWO_BLOCKS;
}

static inline Provenance provenance_of_site(ProvenanceKind kind, uint32_t site) {
    return (uint32_t)kind << KIND_SHIFT | detail_of(site);
}

/* A block starts at a multiple of 4 in RAM. */
static inline Provenance provenance_of_block(uint32_t start, uint32_t generation) {
    uint32_t word = (start - ROM_SIZE) / 4;
    return provenance_of_site(KIND_BLOCK,
                              word << GENERATION_BITS | generation % (1U << GENERATION_BITS));
}

static inline uint32_t start_of_block(Provenance provenance) {
    return ROM_SIZE + 4 * (detail_of(provenance) >> GENERATION_BITS);
}

#endif
