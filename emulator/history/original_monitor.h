/* Recognises the failures of a program that was linked with Jones's own monitor.
 *
 *     bool is_original = holds_original_monitor(&image);
 *     ... the program reaches address 0 ...
 *     Failure failure = failure_under_original_monitor(machine, &last_trap); */
#ifndef HISTORY_ORIGINAL_MONITOR_H
#define HISTORY_ORIGINAL_MONITOR_H

#include "history/failure.h"

bool holds_original_monitor(const Image *image);

/* Call just after each trap. */
void note_state_at_trap(Trap *trap, const MachineState *state);

/* `trap` is the last that this run took, or NULL.  After a good end the kind is FAILURE_NONE. */
Failure failure_under_original_monitor(const Machine *machine, const Trap *trap);

#endif
