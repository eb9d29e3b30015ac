/* machine_run takes turns between the two loops.  The fast loop goes as far as it can, and then the
 * observed loop takes the one step that stopped it.  All that the fast loop need not know is here:
 * the exact limit of steps, interrupts, stops, and the trap of a jump out of memory.
 *
 * To change loops costs as much as several observed steps.  So while the fast loop keeps stopping
 * almost at once, the observed loop's turns grow longer. */
#include "machine/engine/fast_loop.h"
#include "machine/engine/observed.h"

enum { WORTHWHILE_STEPS = 8, LONGEST_STRETCH = 128 };

/* Returns that would go below `return_depth` are left to the observed loop, which reports them. */
static void set_return_floor(Machine *machine) {
    CallStack *calls = &machine->calls;
    uint64_t depth = 0;
    if (machine->return_depth > calls->forgotten)
        depth = machine->return_depth - calls->forgotten;

    if (depth < (uint64_t)(calls->end - calls->frames))
        calls->floor = calls->frames + depth;
    else
        calls->floor = calls->end;
}

/* Returns the events of the fast loop's last step. */
static unsigned finish_fast_run(Machine *machine, const Operation *last) {
    unsigned events = 0;
    if (machine->state.pc >= machine->memory.size) {
        take_fetch_trap(machine, operation_address(last));
        events = EVENT_TRAP | EVENT_KEYBOARD;
    }

    if (memory_stops_at(&machine->memory, machine->state.pc))
        events |= EVENT_STOP;
    return events;
}

/* Takes fewer than `limit` steps, and perhaps none. */
static unsigned run_fast(Machine *machine, uint64_t limit) {
    if (translator_is_full(machine->translator))
        translator_forget(machine->translator);

    if (limit <= MAX_BLOCK_STEPS || machine_interrupt_is_due(&machine->state))
        return 0;
    if (!translator_can_start_at(machine, machine->state.pc))
        return 0;

    /* The fast loop may overrun by a block. */
    uint64_t allowed = limit - MAX_BLOCK_STEPS - 1;
    if (allowed > MAX_FAST_STEPS)
        allowed = MAX_FAST_STEPS;

    set_return_floor(machine);
    const Operation *last = run_fast_loop(machine, (int32_t)allowed);
    return finish_fast_run(machine, last);
}

static void choose_stretch(Machine *machine, uint64_t fast_steps) {
    if (fast_steps >= WORTHWHILE_STEPS)
        machine->observed_stretch = 1;
    else if (machine->observed_stretch < LONGEST_STRETCH)
        machine->observed_stretch *= 2;
}

unsigned machine_run(Machine *machine, uint64_t limit, unsigned wanted) {
    unsigned events = 0;
    wanted |= EVENT_POLL;

    while (limit > 0 && !(events & wanted)) {
        uint64_t start = machine_time(machine);
        if (machine->observed_steps_left == 0) {
            events = run_fast(machine, limit);
            choose_stretch(machine, machine_time(machine) - start);
            machine->observed_steps_left = machine->observed_stretch;
        } else {
            uint64_t steps = machine->observed_steps_left;
            events = machine_observe(machine, steps < limit ? steps : limit, NULL, NULL);
            machine->observed_steps_left -= (uint32_t)(machine_time(machine) - start);
        }
        limit -= machine_time(machine) - start;
    }
    return events;
}
