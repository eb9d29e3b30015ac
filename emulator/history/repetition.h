/* Notices when a machine comes back to a state that it was in before.
 *
 * A program that polls is compared from one poll to the next.  Any other is *probed*: now and then
 * its state is noted, and compared after each of the next steps.  Most probes are short and a few
 * are long, so a cycle of any length is found, and most steps still run in the fast loop.
 *
 * A probe decides when a program that takes interrupts gets its key.  So the probes are logged, and
 * a key typed in the past comes just when it would have come had the run never gone further. */
#ifndef HISTORY_REPETITION_H
#define HISTORY_REPETITION_H

#include "base/spool.h"
#include "machine/machine.h"

typedef struct {
    MachineState noted;
    bool is_probing;
    uint64_t probe_count;
    uint64_t phase_end; /* the time when this probe, or the gap before the next, ends */
    Spool log;          /* of each probe's start, and of each forgetting; the owner frees it */
} Repetition;

/* Call when a key arrives, or anything else that the program did not do itself. */
void repetition_forget(Repetition *repetition, Machine *machine);

/* Call at each empty poll: says whether the state is the same as at the one before. */
bool repetition_at_poll(Repetition *repetition, Machine *machine);

/* Starts or ends a probe if it is time to. */
void repetition_schedule(Repetition *repetition, Machine *machine, bool may_start);

/* Forgets the probes from the machine's present time on, and takes up the schedule as it was on
 * arriving here.  If a probe was under way, this gives the time of its start, at which the caller
 * must call repetition_note_state; otherwise it gives the present. */
uint64_t repetition_rewind(Repetition *repetition, Machine *machine);
void repetition_note_state(Repetition *repetition, Machine *machine);

bool repetition_matches(const Repetition *repetition, const Machine *machine);

/* Call after each step of a probe.  An animation that cycles does not count. */
static inline bool repetition_found(const Repetition *repetition, const Machine *machine) {
    return machine->state.pc == repetition->noted.pc &&
           machine->state.display_changes == repetition->noted.display_changes &&
           repetition_matches(repetition, machine);
}

#endif
