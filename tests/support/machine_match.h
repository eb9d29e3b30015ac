/* Compares two machines in everything that a run can change. */
#ifndef SUPPORT_MACHINE_MATCH_H
#define SUPPORT_MACHINE_MATCH_H

#include "machine/machine.h"

#include <string.h>

/* Returns NULL, or the part that differs. */
static inline const char *machine_difference(const Machine *one, const Machine *other) {
    const MachineState *first = &one->state, *second = &other->state;
    size_t frame_count = (size_t)(one->calls.top - one->calls.frames);
    if (!machine_states_match(first, second))
        return "registers";
    if (first->cyc != second->cyc || first->steps != second->steps ||
        first->interrupts != second->interrupts)
        return "counters";
    if (memcmp(one->memory.words, other->memory.words,
               (size_t)one->memory.page_count * PAGE_BYTES) != 0)
        return "memory or display";
    if (calls_depth(&one->calls) != calls_depth(&other->calls) ||
        one->calls.forgotten != other->calls.forgotten ||
        memcmp(one->calls.frames, other->calls.frames, frame_count * sizeof(CallFrame)) != 0)
        return "calls";
    return NULL;
}

#endif
