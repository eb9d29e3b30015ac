#include "base/spool.h"

#include "base/allocation.h"

#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_IN_MEMORY = 4 << 20 };

static void require(bool succeeded) {
    if (!succeeded) {
        fprintf(stderr, "error: cannot use a temporary file: %s\n", strerror(errno));
        exit(1);
    }
}

static void spill(Spool *spool) {
    size_t size = (size_t)(spool->size - spool->spilled);
    spool->file = spool->file ? spool->file : tmpfile();
    require(spool->file && fseeko(spool->file, (off_t)spool->spilled, SEEK_SET) == 0 &&
            fwrite(spool->recent, 1, size, spool->file) == size && fflush(spool->file) == 0);
    spool->spilled = spool->size;
    spool->file_position = UINT64_MAX;
}

void spool_append(Spool *spool, const void *bytes, size_t size) {
    if (spool->size - spool->spilled >= MAX_IN_MEMORY)
        spill(spool);
    size_t used = (size_t)(spool->size - spool->spilled);
    if (used + size >= spool->capacity) {
        spool->capacity = 2 * (used + size) + 64;
        spool->recent = must_have(realloc(spool->recent, spool->capacity));
    }
    memcpy(spool->recent + used, bytes, size);
    spool->size += size;
}

void spool_read(Spool *spool, uint64_t position, void *bytes, size_t size) {
    size_t from_file = 0;
    if (position < spool->spilled) {
        from_file = spool->spilled - position < size ? (size_t)(spool->spilled - position) : size;
        require((position == spool->file_position ||
                 fseeko(spool->file, (off_t)position, SEEK_SET) == 0) &&
                fread(bytes, 1, from_file, spool->file) == from_file);
        spool->file_position = position + from_file;
    }
    if (from_file < size)
        memcpy((char *)bytes + from_file, spool->recent + (position + from_file - spool->spilled),
               size - from_file);
}

void spool_truncate(Spool *spool, uint64_t size) {
    spool->size = size < spool->size ? size : spool->size;
    spool->spilled = spool->size < spool->spilled ? spool->size : spool->spilled;
}

void spool_free(Spool *spool) {
    if (spool->file)
        fclose(spool->file);
    free(spool->recent);
    *spool = (Spool){0};
}
