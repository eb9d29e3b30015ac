/* The numbers of the breakpoints at each address, so that those elsewhere cost nothing.  A zeroed
 * index is an empty one.
 *
 *     add_breakpoint_number(breakpoint_index_entry(&index, address), number);
 *     BreakpointNumbers there = breakpoint_index_find(&index, address); */
#ifndef DEBUGGER_BREAKPOINTS_BREAKPOINT_INDEX_H
#define DEBUGGER_BREAKPOINTS_BREAKPOINT_INDEX_H

#include "base/numbering.h"

typedef struct {
    unsigned *items; /* in order, and each once */
    size_t count;
} BreakpointNumbers;

void add_breakpoint_number(BreakpointNumbers *numbers, unsigned number);
void remove_breakpoint_number(BreakpointNumbers *numbers, unsigned number);

typedef struct {
    Numbering addresses;
    BreakpointNumbers *entries;
} BreakpointIndex;

/* The results last until the index is next changed. */
BreakpointNumbers *breakpoint_index_entry(BreakpointIndex *index, uint32_t address);
BreakpointNumbers breakpoint_index_find(const BreakpointIndex *index, uint32_t address);

/* Leaves it empty. */
void breakpoint_index_free(BreakpointIndex *index);

#endif
