/* The original monitor does not say where its code for a failure is.  It prints a report and halts
 * at address 0, as a good run does.  So the monitor is known by the text of that report, and a
 * failure by the report being on the display at the end, with an address from this very run in it.
 * A trap that a hook or a handler took leaves no report, and so is no failure. */
#include "history/original_monitor.h"

#include "base/phrase.h"
#include "machine/devices.h"
#include "program/monitor.h"

#include <string.h>

enum { MAX_MONITOR_DEPTH = 8 }; /* of its calls to itself */

/* What follows "called from" and the return address in each report, and our words for it. */
static const struct {
    const char *report, *sentence;
} refusals[] = {
    {" with off-screen", "PUTAT was given a column and row that are off the display"},
    {"; when heap",
     "MALLOC found the heap damaged, most likely by a store past the end of a block"},
    {"; block is already", "FREE was given a block that is already free"},
    {"; block is", "FREE was given an address that did not come from MALLOC"},
};

static bool image_has_text_at(const Image *image, uint32_t address, const char *text) {
    for (uint32_t i = 0; text[i] != '\0'; i++) {
        if ((char)image_word(image, address + i) != text[i])
            return false;
    }
    return true;
}

bool holds_original_monitor(const Image *image) {
    for (size_t i = 0; i < image->segment_count; i++) {
        const ImageSegment *segment = &image->segments[i];
        for (uint32_t at = 0; at < segment->size && segment->address + at < MONITOR_END; at++) {
            if (image->bytes[segment->offset + at] == 'T' &&
                image_has_text_at(image, segment->address + at, "Trap PC"))
                return true;
        }
    }
    return false;
}

/* Text that reaches the end of a row goes on in the next. */
static bool display_shows(const Machine *machine, const char *text) {
    uint32_t columns = machine->config.columns, cells = machine->config.rows * columns;
    uint32_t length = (uint32_t)strlen(text);

    for (uint32_t start = 0; start + length <= cells; start++) {
        uint32_t cell = start;
        while (cell < start + length &&
               display_cell(machine, cell / columns, cell % columns) == text[cell - start])
            cell++;
        if (cell == start + length)
            return true;
    }
    return false;
}

static uint64_t checksum_of_registers(const MachineState *state) {
    uint64_t checksum = SMAL_CHECKSUM_START;
    for (unsigned number = 1; number < 16; number++) {
        for (unsigned shift = 0; shift < 32; shift += 8)
            checksum = smal_checksum_step(checksum, (char)(state->r[number] >> shift));
    }
    return checksum;
}

void note_state_at_trap(Trap *trap, const MachineState *state) {
    trap->display_changes = state->display_changes;
    trap->register_checksum = checksum_of_registers(state);
}

/* On a small display the report may have scrolled away.  But the monitor has then printed, and has
 * halted with every register as the trap found it. */
static bool has_reported_trap(const Machine *machine, const Trap *trap) {
    if (display_shows(machine, phrase_of("Trap PC = #%08X", trap->pc).text))
        return true;
    return machine->state.display_changes > trap->display_changes &&
           checksum_of_registers(&machine->state) == trap->register_checksum;
}

static const char *refusal_of_call(const Machine *machine, const CallFrame *call) {
    for (size_t i = 0; i < COUNT_OF(refusals); i++) {
        Phrase report = phrase_of("called from %08X%s", call->return_address, refusals[i].report);
        if (display_shows(machine, report.text))
            return refusals[i].sentence;
    }
    return NULL;
}

Failure failure_under_original_monitor(const Machine *machine, const Trap *trap) {
    const CallStack *calls = &machine->calls;
    uint64_t now = machine_time(machine);
    if (trap && has_reported_trap(machine, trap))
        return (Failure){.kind = FAILURE_TRAP, .trap = *trap, .depth = trap->depth, .time = now};

    const CallFrame *call = calls->top;
    for (uint64_t level = 0; level < MAX_MONITOR_DEPTH && call > calls->frames; level++) {
        call--;
        const char *sentence = refusal_of_call(machine, call);
        if (sentence)
            return (Failure){.kind = FAILURE_ABORT,
                             .sentence = sentence,
                             .depth = calls_depth(calls) - level,
                             .time = now};
    }
    return (Failure){.kind = FAILURE_NONE};
}
