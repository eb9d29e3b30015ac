#include "history/repetition.h"

enum { SHORTEST_PROBE = 32, STEPS_BETWEEN_PROBES = 4096 };

static void note_state(Repetition *repetition, Machine *machine) {
    repetition->noted = machine->state;
    memory_set_baseline(&machine->memory);
}

void repetition_forget(Repetition *repetition, Machine *machine) {
    *repetition = (Repetition){0};
    memory_drop_baseline(&machine->memory);
}

bool repetition_matches(const Repetition *repetition, const Machine *machine) {
    return machine->state.cyc_reads == repetition->noted.cyc_reads &&
           machine_states_match(&machine->state, &repetition->noted) &&
           memory_matches_baseline(&machine->memory);
}

bool repetition_at_poll(Repetition *repetition, Machine *machine) {
    if (repetition->is_probing || machine_hears_keyboard(&machine->state))
        return false;

    bool repeats = repetition_matches(repetition, machine);
    note_state(repetition, machine);
    return repeats;
}

void repetition_schedule(Repetition *repetition, Machine *machine, bool may_start) {
    uint64_t now = machine_time(machine);
    if (now < repetition->phase_end)
        return;

    if (repetition->is_probing) {
        memory_drop_baseline(&machine->memory);
        repetition->is_probing = false;
        repetition->phase_end = now + STEPS_BETWEEN_PROBES;
    } else if (may_start) {
        /* Every second probe is twice as long, every fourth four times, and so on. */
        repetition->probe_count++;
        uint64_t lowest_bit = repetition->probe_count & (0 - repetition->probe_count);
        note_state(repetition, machine);
        repetition->is_probing = true;
        repetition->phase_end = now + SHORTEST_PROBE * lowest_bit;
    }
}
