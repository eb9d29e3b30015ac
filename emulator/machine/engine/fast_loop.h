/* The fast loop, which only machine_run calls.  It takes no trap and raises no event: it comes back
 * at whatever it cannot do, and leaves that to its caller. */
#ifndef MACHINE_ENGINE_FAST_LOOP_H
#define MACHINE_ENGINE_FAST_LOOP_H

#include "machine/engine/translator.h"

/* Few enough steps that their cycles cannot carry into the count of steps. */
enum { MAX_FAST_STEPS = STEP_COST / 4 };

/* Runs until a jump finds `allowed` steps used up, which may be a block late; until a jump goes
 * where no block can start; or until the next instruction needs the observed loop.  A block must be
 * able to start at the PC.  Returns the last operation that it came to. */
const Operation *run_fast_loop(Machine *machine, int32_t allowed);

#endif
