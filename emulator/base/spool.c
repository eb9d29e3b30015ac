#include "base/spool.h"

#include "base/allocation.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_IN_MEMORY = 4 << 20 };

static size_t recent_size(const Spool *spool) {
    return (size_t)(spool->size - spool->spilled);
}

static void spill(Spool *spool) {
    if (!spool->overflow)
        spool->overflow = spool->store->open();

    spool->store->write(spool->overflow, spool->spilled, spool->recent, recent_size(spool));
    spool->spilled = spool->size;
}

void spool_append(Spool *spool, const void *bytes, size_t size) {
    if (spool->store && recent_size(spool) >= MAX_IN_MEMORY)
        spill(spool);

    size_t used = recent_size(spool);
    if (used + size >= spool->capacity) {
        spool->capacity = 2 * (used + size) + 64;
        spool->recent = must_have(realloc(spool->recent, spool->capacity));
    }

    memcpy(spool->recent + used, bytes, size);
    spool->size += size;
}

void spool_read(const Spool *spool, uint64_t position, void *bytes, size_t size) {
    size_t from_store = 0;
    if (position < spool->spilled) {
        from_store = (size_t)lesser(spool->spilled - position, size);
        spool->store->read(spool->overflow, position, bytes, from_store);
    }

    if (from_store < size) {
        size_t offset = (size_t)(position + from_store - spool->spilled);
        memcpy((char *)bytes + from_store, spool->recent + offset, size - from_store);
    }
}

void spool_truncate(Spool *spool, uint64_t size) {
    spool->size = lesser(spool->size, size);
    spool->spilled = lesser(spool->spilled, size);
}

void spool_free(Spool *spool) {
    if (spool->overflow)
        spool->store->close(spool->overflow);
    free(spool->recent);
    *spool = (Spool){.store = spool->store};
}
