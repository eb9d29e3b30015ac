/* Memory that is all freed at once, and that no caller has to check.
 *
 *     Arena arena = {.on_failure = jump_out, .context = job};
 *     Thing *thing = arena_allocate(&arena, sizeof *thing);
 *     ARENA_APPEND(&arena, job->things, job->thing_count, thing);
 *     buffer_print(&arena, &job->output, "%d\n", 42);
 *     arena_free(&arena);
 *
 * When memory runs out, or would pass the arena's limit, it calls `on_failure`, which must leave by
 * longjmp. */
#ifndef SMAL_BASE_ARENA_H
#define SMAL_BASE_ARENA_H

#include "smal/base/span.h"

#include <stdarg.h>

#define FORMAT_AT(index) __attribute__((format(printf, index, (index) + 1)))
#define NEVER_NULL __attribute__((returns_nonnull))

/* Bytes that grow at their end, and may move when they do.  A zeroed buffer is empty.  The arena
 * that first grows a buffer frees its bytes, so the struct must stay in place until then. */
typedef struct Buffer {
    char *data;
    size_t size, capacity;
    struct Buffer *next_in_arena;
    bool is_in_arena;
    bool has_own_limit; /* so it does not count towards the arena's */
} Buffer;

typedef struct {
    void (*on_failure)(void *context);
    void *context;
    size_t limit; /* in bytes, or 0 for none */
    size_t used;
    bool is_at_limit; /* that is why it failed; the limit is then lifted, for the last words */
    struct ArenaChunk *chunks;
    Buffer *buffers;
} Arena;

/* What these return is zeroed, and aligned for any type. */
void *arena_allocate(Arena *arena, size_t size) NEVER_NULL;
void *arena_allocate_array(Arena *arena, size_t count, size_t item_size) NEVER_NULL;

/* A zero byte follows what these return. */
char *arena_copy(Arena *arena, Span text) NEVER_NULL;
char *arena_format(Arena *arena, const char *format, ...) FORMAT_AT(2) NEVER_NULL;
char *arena_format_list(Arena *arena, const char *format, va_list arguments) NEVER_NULL;

/* Appends to an array that is only a pointer and a count, and that began as null and 0. */
#define ARENA_APPEND(arena, items, count, ...)                                                     \
    do {                                                                                           \
        (items) = arena_make_room(arena, items, count, sizeof(__typeof__(*(items))));              \
        (items)[count] = (__VA_ARGS__);                                                            \
        (count)++;                                                                                 \
    } while (0)
void *arena_make_room(Arena *arena, void *items, size_t count, size_t item_size) NEVER_NULL;

/* Counts memory that is about to be sought elsewhere.  Take it from `used` when it is freed. */
void arena_charge(Arena *arena, size_t size);

/* For memory that was sought elsewhere, and not found. */
_Noreturn void arena_fail(Arena *arena);

void arena_free(Arena *arena);

/* ---- Buffers ---- */

void buffer_enlarge(Arena *arena, Buffer *buffer, size_t extra);

/* Makes room for `extra` more bytes.  Afterwards `data` is not null. */
static inline void buffer_reserve(Arena *arena, Buffer *buffer, size_t extra) {
    if (!buffer->data || buffer->capacity - buffer->size < extra)
        buffer_enlarge(arena, buffer, extra);
}

static inline void buffer_append(Arena *arena, Buffer *buffer, const void *bytes, size_t size) {
    if (size == 0)
        return;
    buffer_reserve(arena, buffer, size);
    memcpy(buffer->data + buffer->size, bytes, size);
    buffer->size += size;
}

/* A zero byte follows what has been printed, and is not counted. */
void buffer_print(Arena *arena, Buffer *buffer, const char *format, ...) FORMAT_AT(3);

/* Empties the buffer, and hands over its bytes, which may be null, for the caller to free(). */
void *buffer_take(Buffer *buffer);

#endif
