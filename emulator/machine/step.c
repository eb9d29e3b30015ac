/* The observed loop's step: any instruction, with traps, interrupts and devices. */
#include "machine/effects.h"

static void enter_vector(Machine *machine, uint32_t vector, uint32_t address) {
    MachineState *state = &machine->state;
    state->tpc = address;
    state->mode = (state->mode >> 4 & 0x0F000000) | (state->mode & 0x00FFFFFF);
    state->pc = vector;
    calls_push(&machine->calls, (Frame){address, address, vector, state->r[2]});
}

void take_fetch_trap(Machine *machine, uint32_t address) {
    machine->state.tma = machine->state.pc;
    enter_vector(machine, VECTOR_BUS, address);
}

static void take_interrupt(Machine *machine, Step *step) {
    machine->state.interrupts++;
    machine->state.cyc++;
    enter_vector(machine, VECTOR_KEYBOARD, machine->state.pc);
    step->events |= EVENT_INTERRUPT | EVENT_KEYBOARD;
}

static void take_trap(Machine *machine, uint32_t vector, Step *step) {
    if (vector == VECTOR_BUS)
        machine->state.tma = step->address & ~3U;
    machine->state.cyc++;
    enter_vector(machine, vector, machine->state.pc);
    step->events |= EVENT_TRAP | EVENT_KEYBOARD;
}

ALWAYS_INLINE const Instruction *fetch(Machine *machine) {
    uint32_t pc = machine->state.pc;
    Instruction *cached = &machine->decoded[pc / 2 % DECODED_COUNT];
    if (UNLIKELY(cached->address != pc || pc >= machine->memory.size ||
                 cached->bits != memory_code_at(&machine->memory, pc)))
        *cached = machine_instruction_at(machine, pc);
    return cached;
}

ALWAYS_INLINE Result apply(Core *core, const Instruction *instruction) {
    switch ((Effect)instruction->effect) {
#define X(name, traits)                                                                            \
    case EFFECT_##name:                                                                            \
        return effect_##name(core, &instruction->operands);
        EFFECTS(X)
#undef X
    default:
        __builtin_unreachable();
    }
}

ALWAYS_INLINE void execute(Machine *machine, const Instruction *instruction, Step *step) {
    MachineState *state = &machine->state;
    Core core = core_of(machine, step);
    state->cyc += instruction->fetch_cycles;
    Result result = apply(&core, instruction);
    if (UNLIKELY(step->events & EVENT_POLL)) {
        state->cyc -= instruction->fetch_cycles;
        return;
    }
    state->flags = core.flags;
    state->steps++;
    if (UNLIKELY(result == BLOCKED)) {
        take_trap(machine, core.vector, step);
        return;
    }
    state->cyc += (uint32_t)(step->access != ACCESS_NONE) + (result == JUMPED);
    state->pc = result == JUMPED ? core.target : instruction->operands.next;
    if (UNLIKELY(state->pc >= machine->memory.size)) {
        step->access = ACCESS_FETCH;
        step->address = state->pc;
        step->events |= EVENT_TRAP | EVENT_KEYBOARD;
        take_fetch_trap(machine, instruction->address);
    }
}

__attribute__((nonnull)) unsigned machine_step(Machine *machine, Step *step) {
    const Instruction *instruction = fetch(machine);
    *step = (Step){instruction, .old_register = machine->state.r[instruction->written]};
    if (UNLIKELY(machine_interrupt_is_due(&machine->state)))
        take_interrupt(machine, step);
    else
        execute(machine, instruction, step);
    if (UNLIKELY(step->events & EVENT_POLL))
        return step->events;
    if (memory_stops_at(&machine->memory, machine->state.pc))
        step->events |= EVENT_STOP;
    if (calls_depth(&machine->calls) < machine->return_depth)
        step->events |= EVENT_RETURNED;
    return step->events;
}
