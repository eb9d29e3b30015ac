/* The pool of one link, and its table of names. */
#include "smal/link/link_state.h"

#include "smal/base/name_table.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef union LinkBlock {
    union LinkBlock *next;
    max_align_t alignment;
} LinkBlock;

void link_guard(Linker *linker, void (*work)(Linker *, void *), void *argument) {
    jmp_buf escape, *outer = linker->escape;
    if (linker->out_of_memory)
        return;
    linker->escape = &escape;
    if (setjmp(escape) == 0)
        work(linker, argument);
    linker->escape = outer;
}

static _Noreturn void run_out_of_memory(Linker *linker) {
    linker->out_of_memory = true;
    longjmp(*linker->escape, 1);
}

void link_require_memory(Linker *linker, bool had_memory) {
    if (!had_memory)
        run_out_of_memory(linker);
}

void *link_allocate(Linker *linker, size_t count, size_t item_size) {
    bool is_possible = count < SIZE_MAX / 2 / item_size;
    LinkBlock *block = is_possible ? calloc(1, sizeof *block + count * item_size) : NULL;
    if (!block)
        run_out_of_memory(linker);
    block->next = linker->blocks;
    linker->blocks = block;
    return block + 1;
}

/* The capacity is the next power of two. */
void *link_make_room(Linker *linker, void *items, size_t count, size_t item_size) {
    if (count & (count - 1))
        return items;
    void *larger = link_allocate(linker, count ? 2 * count : 1, item_size);
    return count ? memcpy(larger, items, count * item_size) : larger;
}

char *link_copy(Linker *linker, const char *text, size_t length) {
    return memcpy(link_allocate(linker, length + 1, 1), text, length);
}

char *link_format(Linker *linker, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    link_require_memory(linker, length >= 0);
    char *text = link_allocate(linker, (size_t)length + 1, 1);
    va_start(arguments, format);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    va_end(arguments);
    return text;
}

void link_free_pool(Linker *linker) {
    while (linker->blocks) {
        LinkBlock *block = linker->blocks;
        linker->blocks = block->next;
        free(block);
    }
}

static LinkName **slot_for(const Linker *linker, const char *text, size_t length) {
    for (uint32_t hash = name_hash((Span){text, text + length});; hash++) {
        LinkName **slot = &linker->names[hash & (linker->name_capacity - 1)];
        if (!*slot || ((*slot)->length == length && memcmp((*slot)->text, text, length) == 0))
            return slot;
    }
}

static void enlarge_names(Linker *linker) {
    LinkName **old = linker->names;
    size_t old_capacity = linker->name_capacity, capacity = old_capacity ? 2 * old_capacity : 256;
    linker->names = link_allocate(linker, capacity, sizeof(LinkName *));
    linker->name_capacity = capacity;
    for (size_t i = 0; i < old_capacity; i++)
        if (old[i])
            *slot_for(linker, old[i]->text, old[i]->length) = old[i];
}

LinkName *link_object_name(Linker *linker, SmalObjectName name) {
    if (2 * linker->name_count >= linker->name_capacity)
        enlarge_names(linker);
    LinkName **slot = slot_for(linker, name.text, name.size);
    if (!*slot) {
        const char *text = link_copy(linker, name.text, name.size);
        *slot = link_allocate(linker, 1, sizeof **slot);
        **slot = (LinkName){.text = text, .length = name.size};
        linker->name_count++;
    }
    return *slot;
}

LinkName *link_name(Linker *linker, const char *text) {
    return link_object_name(linker, (SmalObjectName){text, strlen(text)});
}
