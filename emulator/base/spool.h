/* A log of bytes that can be read anywhere and cut back.  All but its newest part spills to a
 * temporary file, so it may grow far beyond memory.  A zeroed Spool is an empty one. */
#ifndef BASE_SPOOL_H
#define BASE_SPOOL_H

#include <stdint.h>
#include <stdio.h>

typedef struct {
    uint64_t size;
    uint64_t spilled; /* the bytes before this are in `file`, and the rest in `recent` */
    FILE *file;
    uint8_t *recent;
    size_t capacity;
    uint64_t file_position; /* of the next read, or UINT64_MAX after a write */
} Spool;

/* A temporary file that fails ends the command with status 1, as running out of memory does. */
void spool_append(Spool *spool, const void *bytes, size_t size);
void spool_read(Spool *spool, uint64_t position, void *bytes, size_t size);
void spool_truncate(Spool *spool, uint64_t size);
void spool_free(Spool *spool);

#endif
