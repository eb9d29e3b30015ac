/* The observed loop: any instruction, with traps, interrupts and devices, and a record of each
 * step.
 *
 * It is inline so that a watcher which must be quick can be compiled into it.  The watcher is then
 * copied for each effect, with `effect` and `traits` as constants.  Others use machine_observe. */
#ifndef MACHINE_ENGINE_OBSERVED_H
#define MACHINE_ENGINE_OBSERVED_H

#include "machine/engine/effects.h"

/* Sees a step that had no events.  Returns true to stop. */
typedef bool QuickWatcher(void *context, const Step *step, Effect effect, unsigned traits);

/* step.c */
void decode_into_cache(Machine *machine);
void take_interrupt(Machine *machine, Step *step);
void finish_unusual_step(Machine *machine, Step *step, EffectResult result, uint32_t vector);

ALWAYS_INLINE const Instruction *fetch(Machine *machine) {
    size_t slot = machine->state.pc / 2 % DECODED_COUNT;
    if (UNLIKELY(machine->decoded_addresses[slot] != machine->state.pc))
        decode_into_cache(machine);
    return &machine->decoded[slot];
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
    bool has_accessed = traits & USES_MEMORY && (!(traits & NEEDS_CARE) || cpu->step->access);
    state->steps++;
    state->cyc += (uint32_t)has_accessed + (result == JUMPED);
    state->pc = result == JUMPED ? cpu->target : instruction->operands.next;
    if (traits & (USES_MEMORY | NEEDS_CARE) && UNLIKELY(cpu->step->events))
        return false;
    if (traits & JUMPS && !(traits & FIXED_TARGET))
        return memory_can_run_at(&machine->memory, state->pc) &&
               (!machine->return_depth || calls_depth(&machine->calls) >= machine->return_depth);
    return !UNLIKELY(instruction->needs_care_after);
}

static inline unsigned show_step(const Step *step, Watcher *watcher, void *context) {
    bool stops = watcher && !(step->events & EVENT_POLL) && watcher(context, step);
    return step->events | (stops ? EVENT_WATCHER : 0);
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
    do {
        const Instruction *instruction = step->instruction = fetch(machine);
        step->access = ACCESS_NONE;
        step->old_register = machine->state.r[instruction->written];
        machine->state.cyc += instruction->fetch_cycles;
        Cpu cpu = cpu_of(machine, step);
        EffectResult result;
        switch ((Effect)instruction->effect) {
#define X(name, traits)                                                                            \
    case EFFECT_##name:                                                                            \
        result = effect_##name(&cpu, &instruction->operands);                                      \
        if (!finish_step(&cpu, result, traits))                                                    \
            break;                                                                                 \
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
    } while (--limit > 0);
    return 0;
}

#endif
