#include "debugger/breakpoints/breakpoint_index.h"

#include "base/allocation.h"

#include <stdlib.h>
#include <string.h>

/* Where the number is, or else where it belongs. */
static size_t position_of(const BreakpointNumbers *numbers, unsigned number) {
    size_t low = 0, high = numbers->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (numbers->items[middle] < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void add_breakpoint_number(BreakpointNumbers *numbers, unsigned number) {
    size_t at = position_of(numbers, number);
    if (at < numbers->count && numbers->items[at] == number)
        return;

    numbers->items = make_room(numbers->items, numbers->count, sizeof number);
    memmove(&numbers->items[at + 1], &numbers->items[at], (numbers->count - at) * sizeof number);
    numbers->items[at] = number;
    numbers->count++;
}

void remove_breakpoint_number(BreakpointNumbers *numbers, unsigned number) {
    size_t at = position_of(numbers, number);
    if (at == numbers->count || numbers->items[at] != number)
        return;

    numbers->count--;
    memmove(&numbers->items[at], &numbers->items[at + 1], (numbers->count - at) * sizeof number);
}

BreakpointNumbers *breakpoint_index_entry(BreakpointIndex *index, uint32_t address) {
    size_t known = index->addresses.count;
    uint32_t entry = number_of(&index->addresses, 0, address);
    if (entry == known)
        APPEND(index->entries, known, (BreakpointNumbers){0});
    return &index->entries[entry];
}

BreakpointNumbers breakpoint_index_find(const BreakpointIndex *index, uint32_t address) {
    uint32_t entry = number_if_seen(&index->addresses, 0, address);
    if (entry == NO_NUMBER)
        return (BreakpointNumbers){0};
    return index->entries[entry];
}

void breakpoint_index_free(BreakpointIndex *index) {
    for (size_t i = 0; i < index->addresses.count; i++)
        free(index->entries[i].items);
    free(index->entries);
    numbering_free(&index->addresses);
    *index = (BreakpointIndex){0};
}
