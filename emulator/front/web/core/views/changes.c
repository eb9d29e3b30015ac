/* What the last step, run or command changed.
 *
 * The machine's values are copied before each job.  A job may change nothing, as `print` does, and
 * that should not take the marks away.  So two copies are kept, and the present is compared with
 * the later of them that is of some other moment. */
#include "front/web/core/views/changes.h"

#include "front/web/core/machine.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_COPIED_BYTES = 1 << 24 }; /* in a larger memory, no word is marked */

typedef struct {
    uint64_t power_ons; /* 0 if there is no copy */
    uint64_t time, futures;
    MachineState state;
    uint8_t *bytes; /* of the memory's `words`, which include the display; may be null */
} ValuesCopy;

static ValuesCopy latest, earlier;

static bool is_of_present(const ValuesCopy *copy, const Debugger *debugger) {
    const Session *session = debugger->session;
    return copy->power_ons == debugger->power_ons && copy->time == session_time(session) &&
           copy->futures == session->futures;
}

void remember_values(const Debugger *debugger) {
    if (is_of_present(&latest, debugger))
        return;

    const Session *session = debugger->session;
    free(earlier.bytes);
    earlier = latest;
    latest = (ValuesCopy){debugger->power_ons, session_time(session), session->futures,
                          .state = session->machine->state};

    const Memory *memory = &session->machine->memory;
    size_t size = (size_t)memory->page_count * PAGE_BYTES;
    if (size <= MAX_COPIED_BYTES) {
        latest.bytes = allocate(size, 1);
        memcpy(latest.bytes, memory->words, size);
    }
}

void forget_values(void) {
    free(earlier.bytes);
    free(latest.bytes);
    earlier = latest = (ValuesCopy){0};
}

/* NULL if nothing is to be marked.  After a run from power-on, nearly everything would be. */
static const ValuesCopy *copy_to_compare(const Debugger *debugger) {
    const ValuesCopy *copy = is_of_present(&latest, debugger) ? &earlier : &latest;
    if (job_is_under_way() || copy->power_ons != debugger->power_ons)
        return NULL;
    if (copy->time == 0 && session_time(debugger->session) > 1)
        return NULL;
    return copy;
}

bool register_has_changed(const Debugger *debugger, RegisterId id) {
    const ValuesCopy *copy = copy_to_compare(debugger);
    const MachineState *state = &debugger->session->machine->state;
    return copy && register_value(&copy->state, id) != register_value(state, id);
}

Fpu fpu_to_compare(const Debugger *debugger) {
    const ValuesCopy *copy = copy_to_compare(debugger);
    if (!copy)
        return debugger->session->machine->state.fpu;
    return copy->state.fpu;
}

bool bytes_have_changed(const Debugger *debugger, uint32_t address, uint32_t size) {
    const ValuesCopy *copy = copy_to_compare(debugger);
    const Machine *machine = debugger->session->machine;
    const Memory *memory = &machine->memory;
    if (!copy || !copy->bytes)
        return false;

    size_t offset = address;
    uint32_t cell = address - DISPLAY_TEXT_ADDRESS;
    if (cell < machine->config.rows * machine->config.columns)
        offset = 4 * (size_t)memory->display_word + cell;
    else if (address > memory->size - size)
        return false;
    return memcmp(copy->bytes + offset, (const uint8_t *)memory->words + offset, size) != 0;
}
