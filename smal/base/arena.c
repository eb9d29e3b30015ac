/* An arena hands out the bytes of its newest chunk in order, and starts another when that is full.
 * Buffers are on the heap instead, so that growing one wastes nothing. */
#include "smal/base/arena.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { CHUNK_SIZE = 32 << 10, FIRST_CAPACITY = 128 };

typedef struct ArenaChunk {
    struct ArenaChunk *next;
    size_t used, size;
    max_align_t data[];
} ArenaChunk;

void arena_fail(Arena *arena) {
    arena->on_failure(arena->context);
    __builtin_trap(); /* it must not return */
}

void arena_charge(Arena *arena, size_t size) {
    if (arena->limit && size > arena->limit - arena->used) {
        arena->is_at_limit = true;
        arena->limit = 0;
        arena_fail(arena);
    }
    arena->used += size;
}

static void add_chunk(Arena *arena, size_t size) {
    if (size < CHUNK_SIZE)
        size = CHUNK_SIZE;

    arena_charge(arena, size);
    ArenaChunk *chunk = malloc(sizeof *chunk + size);
    if (!chunk)
        arena_fail(arena);

    *chunk = (ArenaChunk){.next = arena->chunks, .size = size};
    arena->chunks = chunk;
}

void *arena_allocate(Arena *arena, size_t size) {
    size = (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if (!arena->chunks || arena->chunks->size - arena->chunks->used < size)
        add_chunk(arena, size);

    ArenaChunk *chunk = arena->chunks;
    char *bytes = (char *)chunk->data + chunk->used;
    chunk->used += size;
    return memset(bytes, 0, size);
}

void *arena_allocate_array(Arena *arena, size_t count, size_t item_size) {
    if (count >= SIZE_MAX / 2 / item_size)
        arena_fail(arena);
    return arena_allocate(arena, count * item_size);
}

char *arena_copy(Arena *arena, Span text) {
    return memcpy(arena_allocate(arena, span_size(text) + 1), text.start, span_size(text));
}

char *arena_format_list(Arena *arena, const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    int size = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    if (size < 0)
        arena_fail(arena);

    char *text = arena_allocate(arena, (size_t)size + 1);
    vsnprintf(text, (size_t)size + 1, format, arguments);
    return text;
}

char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_format_list(arena, format, arguments);
    va_end(arguments);
    return text;
}

/* The capacity is always the next power of two, so it need not be stored. */
void *arena_make_room(Arena *arena, void *items, size_t count, size_t item_size) {
    if (count == 0)
        return arena_allocate(arena, item_size);

    bool is_full = (count & (count - 1)) == 0;
    if (!is_full)
        return items;
    return memcpy(arena_allocate_array(arena, 2 * count, item_size), items, count * item_size);
}

void arena_free(Arena *arena) {
    /* These go first, as the struct of a buffer may lie in a chunk. */
    while (arena->buffers) {
        Buffer *buffer = arena->buffers;
        arena->buffers = buffer->next_in_arena;
        free(buffer->data);
        *buffer = (Buffer){0};
    }

    while (arena->chunks) {
        ArenaChunk *chunk = arena->chunks;
        arena->chunks = chunk->next;
        free(chunk);
    }
}

/* ---- Buffers ---- */

void buffer_enlarge(Arena *arena, Buffer *buffer, size_t extra) {
    size_t capacity = 2 * buffer->capacity;
    if (capacity < FIRST_CAPACITY)
        capacity = FIRST_CAPACITY;
    if (capacity < buffer->size + extra)
        capacity = buffer->size + extra;

    if (!buffer->has_own_limit)
        arena_charge(arena, capacity - buffer->capacity);
    char *data = realloc(buffer->data, capacity);
    if (!data)
        arena_fail(arena);
    buffer->data = data;
    buffer->capacity = capacity;

    if (!buffer->is_in_arena) {
        buffer->is_in_arena = true;
        buffer->next_in_arena = arena->buffers;
        arena->buffers = buffer;
    }
}

void buffer_print(Arena *arena, Buffer *buffer, const char *format, ...) {
    size_t wanted = 1;
    for (;;) {
        buffer_reserve(arena, buffer, wanted);
        size_t room = buffer->capacity - buffer->size;

        va_list arguments;
        va_start(arguments, format);
        int size = vsnprintf(buffer->data + buffer->size, room, format, arguments);
        va_end(arguments);
        if (size < 0)
            arena_fail(arena);

        if ((size_t)size < room) {
            buffer->size += (size_t)size;
            return;
        }
        wanted = (size_t)size + 1;
    }
}

void *buffer_take(Buffer *buffer) {
    char *data = buffer->data;
    buffer->data = NULL;
    buffer->size = 0;
    buffer->capacity = 0;
    return data;
}
