/* Memory that lasts for one assembly, growing buffers, and the table of names. */
#include "smal/assemble/assembler.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { BLOCK_SIZE = 32 << 10, FIRST_SLOT_COUNT = 1024, FIRST_CAPACITY = 128 };

struct Block {
    Block *next;
    size_t used, size;
    max_align_t data[];
};

void *as_allocate(Assembler *as, size_t size) {
    size = (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    Block *block = as->blocks;
    if (!block || block->size - block->used < size) {
        size_t room = size > BLOCK_SIZE ? size : BLOCK_SIZE;
        block = malloc(sizeof *block + room);
        if (!block)
            as_out_of_memory(as);
        *block = (Block){.next = as->blocks, .size = room};
        as->blocks = block;
    }
    block->used += size;
    return memset((char *)block->data + block->used - size, 0, size);
}

char *as_copy(Assembler *as, Span text) {
    return memcpy(as_allocate(as, span_size(text) + 1), text.start, span_size(text));
}

void as_grow(Assembler *as, Buffer *buffer, size_t extra) {
    if (buffer->data && buffer->capacity - buffer->size >= extra)
        return;
    size_t capacity = buffer->capacity ? 2 * buffer->capacity : FIRST_CAPACITY;
    if (capacity < buffer->size + extra)
        capacity = buffer->size + extra;
    char *data = realloc(buffer->data, capacity);
    if (!data)
        as_out_of_memory(as);
    buffer->data = data;
    buffer->capacity = capacity;
}

void as_append(Assembler *as, Buffer *buffer, const void *bytes, size_t size) {
    if (!size)
        return;
    as_grow(as, buffer, size);
    memcpy(buffer->data + buffer->size, bytes, size);
    buffer->size += size;
}

/* A zero byte follows what has been printed. */
void as_print(Assembler *as, Buffer *buffer, const char *format, ...) {
    for (size_t wanted = 1;;) {
        as_grow(as, buffer, wanted);
        size_t room = buffer->capacity - buffer->size;
        va_list arguments;
        va_start(arguments, format);
        int size = vsnprintf(buffer->data + buffer->size, room, format, arguments);
        va_end(arguments);
        if (size < 0)
            as_out_of_memory(as);
        if ((size_t)size < room) {
            buffer->size += (size_t)size;
            return;
        }
        wanted = (size_t)size + 1;
    }
}

SmalText as_take_text(Assembler *as, Buffer *buffer) {
    as_append(as, buffer, "", 1);
    SmalText text = {buffer->data, buffer->size - 1};
    *buffer = (Buffer){0};
    return text;
}

static bool is_spelt(const Name *name, Span text) {
    if (name->size != span_size(text))
        return false;
    for (size_t i = 0; i < name->size; i++)
        if (name->text[i] != text.start[i])
            return false;
    return true;
}

static size_t first_slot(const Assembler *as, uint32_t hash) {
    return (hash ^ hash >> 15) & (as->slot_count - 1);
}

Name *as_find(const Assembler *as, Span text, uint32_t hash) {
    if (!as->slots)
        return NULL;
    for (size_t i = first_slot(as, hash);; i = (i + 1) & (as->slot_count - 1)) {
        Name *name = as->slots[i];
        if (!name || (name->hash == hash && is_spelt(name, text)))
            return name;
    }
}

static void put_in_slot(Assembler *as, Name *name) {
    size_t i = first_slot(as, name->hash);
    while (as->slots[i])
        i = (i + 1) & (as->slot_count - 1);
    as->slots[i] = name;
}

static void add_slots(Assembler *as) {
    size_t count = as->slot_count ? 4 * as->slot_count : FIRST_SLOT_COUNT;
    Name **slots = calloc(count, sizeof(Name *));
    if (!slots)
        as_out_of_memory(as);
    free(as->slots);
    as->slots = slots;
    as->slot_count = count;
    for (Name *name = as->first_name; name; name = name->next)
        put_in_slot(as, name);
}

Name *as_intern(Assembler *as, Span text, uint32_t hash) {
    Name *name = as_find(as, text, hash);
    if (name)
        return name;
    if (!as->slots || 2 * as->name_count >= as->slot_count)
        add_slots(as);
    name = as_allocate(as, sizeof *name + span_size(text) + 1);
    name->hash = hash;
    name->size = (uint32_t)span_size(text);
    memcpy(name->text, text.start, name->size);
    put_in_slot(as, name);
    *(as->last_name ? &as->last_name->next : &as->first_name) = name;
    as->last_name = name;
    as->name_count++;
    return name;
}

void as_free_storage(Assembler *as) {
    free(as->slots);
    while (as->blocks) {
        Block *next = as->blocks->next;
        free(as->blocks);
        as->blocks = next;
    }
}
