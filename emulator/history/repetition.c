#include "history/repetition.h"

enum { SHORTEST_PROBE = 32, STEPS_BETWEEN_PROBES = 4096 };

typedef struct {
    uint64_t time;
    uint64_t probe_count; /* with the one that started then; 0 if all was forgotten */
} LoggedProbe;

/* Every second probe is twice as long, every fourth four times, and so on. */
static uint64_t length_of_probe(uint64_t number) {
    uint64_t lowest_bit = number & (0 - number);
    return SHORTEST_PROBE * lowest_bit;
}

static LoggedProbe last_logged(const Spool *log) {
    LoggedProbe last = {0};
    if (log->size > 0)
        spool_read(log, log->size - sizeof last, &last, sizeof last);
    return last;
}

static void log_probe_count(Repetition *repetition, const Machine *machine) {
    LoggedProbe entry = {machine_time(machine), repetition->probe_count};
    spool_append(&repetition->log, &entry, sizeof entry);
}

void repetition_note_state(Repetition *repetition, Machine *machine) {
    repetition->noted = machine->state;
    memory_set_baseline(&machine->memory);
}

void repetition_forget(Repetition *repetition, Machine *machine) {
    bool has_probed = repetition->probe_count > 0;
    *repetition = (Repetition){.log = repetition->log};
    memory_drop_baseline(&machine->memory);
    if (has_probed)
        log_probe_count(repetition, machine);
}

uint64_t repetition_rewind(Repetition *repetition, Machine *machine) {
    uint64_t now = machine_time(machine);
    Spool *log = &repetition->log;
    while (log->size > 0 && last_logged(log).time >= now)
        spool_truncate(log, log->size - sizeof(LoggedProbe));

    LoggedProbe last = last_logged(log);
    *repetition = (Repetition){.probe_count = last.probe_count, .log = *log};
    memory_drop_baseline(&machine->memory);
    if (last.probe_count == 0)
        return now;

    repetition->phase_end = last.time + length_of_probe(last.probe_count);
    repetition->is_probing = now <= repetition->phase_end;
    if (repetition->is_probing)
        return last.time;

    repetition->phase_end += STEPS_BETWEEN_PROBES;
    return now;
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
    repetition_note_state(repetition, machine);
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
        repetition->probe_count++;
        log_probe_count(repetition, machine);
        repetition_note_state(repetition, machine);
        repetition->is_probing = true;
        repetition->phase_end = now + length_of_probe(repetition->probe_count);
    }
}
