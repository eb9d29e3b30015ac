/* A log of bytes that can be read anywhere and cut back.  Given a store, it keeps only its newest
 * part in memory, and so may grow far beyond that.
 *
 *     Spool log = {.store = host->spool_store};
 *     spool_append(&log, "abc", 3);
 *     spool_read(&log, 1, &byte, 1);
 *     spool_free(&log); */
#ifndef BASE_SPOOL_H
#define BASE_SPOOL_H

#include <stddef.h>
#include <stdint.h>

/* The host's place for what spools overflow with, such as temporary files.  These cannot fail: a
 * host that loses the bytes must end the process, as running out of memory does. */
typedef struct {
    void *(*open)(void);
    void (*write)(void *overflow, uint64_t position, const void *bytes, size_t size);
    void (*read)(void *overflow, uint64_t position, void *bytes, size_t size);
    void (*close)(void *overflow);
} SpoolStore;

typedef struct {
    const SpoolStore *store; /* may be null */
    uint64_t size;
    uint64_t spilled; /* the bytes before this are in `overflow`, and the rest in `recent` */
    void *overflow;
    uint8_t *recent;
    size_t capacity;
} Spool;

void spool_append(Spool *spool, const void *bytes, size_t size);
void spool_read(const Spool *spool, uint64_t position, void *bytes, size_t size);
void spool_truncate(Spool *spool, uint64_t size);
void spool_free(Spool *spool);

#endif
