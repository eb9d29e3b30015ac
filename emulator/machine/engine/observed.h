/* The observed loop takes any instruction, with traps, interrupts and devices, and keeps a record
 * of each step for a watcher to see.
 *
 *     Step step;
 *     unsigned events = observe(machine, limit, &step, my_quick_watcher, my_watcher, context);
 *
 * A step fetches a decoded instruction from a cache, runs its effect, and moves the PC.  Most steps
 * then need nothing more.  The rest go out of line to step.c, for their trap and their events.  An
 * interrupt is looked for only on entry, since a step that could make one due has an event.
 *
 * The loop is inline so that a watcher which must be quick can be compiled into it.  The watcher is
 * then copied for each effect, with `effect` and `traits` as constants.  Others use
 * machine_observe. */
#ifndef MACHINE_ENGINE_OBSERVED_H
#define MACHINE_ENGINE_OBSERVED_H

#include "machine/engine/effects.h"

/* Sees a step that had no events.  Returns true to stop. */
typedef bool QuickWatcher(void *context, const Step *step, Effect effect, unsigned traits);

/* step.c */
void decode_into_cache(Machine *machine);
void take_interrupt(Machine *machine, Step *step);
void finish_unusual_step(Machine *machine, Step *step, EffectResult result, uint32_t vector);

/* Finishes a step that `address` began and that has left the PC outside memory. */
void take_fetch_trap(Machine *machine, uint32_t address);

/* `pc` is the machine's.  A loop that keeps its own copy need not wait for it to be read back. */
ALWAYS_INLINE const Instruction *fetch_at(Machine *machine, uint32_t pc) {
    size_t slot = decoded_slot(machine, pc);
    if (UNLIKELY(machine->decoded_addresses[slot] != pc))
        decode_into_cache(machine);

    /* Given &decoded[slot], gcc works the address out again for each field. */
    return machine->decoded + slot;
}

ALWAYS_INLINE const Instruction *fetch(Machine *machine) {
    return fetch_at(machine, machine->state.pc);
}

/* Only a careful effect, such as a STOREC that fails, can do without its access. */
ALWAYS_INLINE bool has_used_memory(const Step *step, unsigned traits) {
    if (!(traits & USES_MEMORY))
        return false;
    return !(traits & NEEDS_CARE) || step->access != ACCESS_NONE;
}

ALWAYS_INLINE bool is_below_return_depth(const Machine *machine) {
    return machine->return_depth != 0 && calls_depth(&machine->calls) < machine->return_depth;
}

/* Returns whether the step needs nothing more. */
ALWAYS_INLINE bool finish_step(const Cpu *cpu, EffectResult result, unsigned traits) {
    Machine *machine = cpu->machine;
    MachineState *state = &machine->state;
    const Instruction *instruction = cpu->step->instruction;
    if (traits & (SETS_FLAGS | NEEDS_CARE))
        state->flags = cpu->flags;
    if (UNLIKELY(result == BLOCKED))
        return false;

    state->steps++;
    if (has_used_memory(cpu->step, traits))
        state->cyc++;
    if (result == JUMPED)
        state->cyc += JUMP_CYCLES;
    state->pc = result == JUMPED ? cpu->target : instruction->operands.next;

    if ((traits & (USES_MEMORY | NEEDS_CARE)) && UNLIKELY(cpu->step->events))
        return false;
    if ((traits & JUMPS) && !(traits & FIXED_TARGET))
        return memory_can_run_at(&machine->memory, state->pc) && !is_below_return_depth(machine);
    return !UNLIKELY(instruction->needs_care_after);
}

/* Returns the step's events.  A pause at a poll is no step, so is not shown. */
static inline unsigned show_step(const Step *step, Watcher *watcher, void *context) {
    if (!watcher || (step->events & EVENT_POLL))
        return step->events;

    if (watcher(context, step))
        return step->events | EVENT_WATCHER;
    return step->events;
}

/* As machine_observe, with `quick` for the usual steps and `watcher` for the rest.  The last step
 * is left in `step`. */
ALWAYS_INLINE unsigned observe(Machine *machine, uint64_t limit, Step *step, QuickWatcher *quick,
                               Watcher *watcher, void *context) {
    if (machine_interrupt_is_due(&machine->state)) {
        *step = (Step){.instruction = fetch(machine)};
        take_interrupt(machine, step);
        return show_step(step, watcher, context);
    }

    step->events = 0;
    uint32_t pc = machine->state.pc;
    do {
        const Instruction *instruction = fetch_at(machine, pc);
        step->instruction = instruction;
        step->access = ACCESS_NONE;
        step->old_register = machine->state.r[instruction->written];
        machine->state.cyc += instruction->fetch_cycles;

        /* A usual step continues the loop, and any other breaks out of the switch.  Each case
         * makes its own Cpu, so that only what its effect needs is loaded. */
        Cpu cpu;
        EffectResult result;
        switch ((Effect)instruction->effect) {
#define X(name, traits)                                                                            \
    case EFFECT_##name:                                                                            \
        cpu = cpu_of(machine, step);                                                               \
        result = effect_##name(&cpu, &instruction->operands);                                      \
        if (!finish_step(&cpu, result, traits))                                                    \
            break;                                                                                 \
        pc = machine->state.pc;                                                                    \
        if (UNLIKELY(quick(context, step, EFFECT_##name, traits)))                                 \
            return EVENT_WATCHER;                                                                  \
        continue;
            EFFECTS(X)
#undef X
        default:
            __builtin_unreachable();
        }

        finish_unusual_step(machine, step, result, cpu.vector);
        unsigned events = show_step(step, watcher, context);
        if (events)
            return events;
        pc = machine->state.pc;
    } while (--limit > 0);
    return 0;
}

#endif
