/* The parts of the observed loop that are seldom needed, and its general forms. */
#include "machine/engine/observed.h"

static void enter_vector(Machine *machine, uint32_t vector, uint32_t address) {
    MachineState *state = &machine->state;
    state->tpc = address;
    state->mode = (state->mode >> 4 & 0x0F000000) | (state->mode & 0x00FFFFFF);
    state->pc = vector;
    calls_push(&machine->calls, (CallFrame){address, address, vector, state->r[2]});
}

void take_fetch_trap(Machine *machine, uint32_t address) {
    machine->state.tma = machine->state.pc;
    enter_vector(machine, VECTOR_BUS, address);
}

static void note_arrival(const Machine *machine, Step *step) {
    if (memory_stops_at(&machine->memory, machine->state.pc))
        step->events |= EVENT_STOP;
    if (calls_depth(&machine->calls) < machine->return_depth)
        step->events |= EVENT_RETURNED;
}

void take_interrupt(Machine *machine, Step *step) {
    machine->state.interrupts++;
    machine->state.cyc++;
    enter_vector(machine, VECTOR_KEYBOARD, machine->state.pc);
    step->events |= EVENT_INTERRUPT | EVENT_KEYBOARD;
    note_arrival(machine, step);
}

static void take_trap(Machine *machine, uint32_t vector, Step *step) {
    if (vector == VECTOR_BUS)
        machine->state.tma = step->address & ~3U;
    machine->state.steps++;
    machine->state.cyc++;
    enter_vector(machine, vector, machine->state.pc);
    step->events |= EVENT_TRAP | EVENT_KEYBOARD;
}

void finish_unusual_step(Machine *machine, Step *step, EffectResult result, uint32_t vector) {
    if (step->events & EVENT_POLL) {
        machine->state.cyc -= step->instruction->fetch_cycles;
        return;
    }
    if (result == BLOCKED) {
        take_trap(machine, vector, step);
    } else if (machine->state.pc >= machine->memory.size) {
        step->access = ACCESS_FETCH;
        step->address = machine->state.pc;
        step->events |= EVENT_TRAP | EVENT_KEYBOARD;
        take_fetch_trap(machine, step->instruction->address);
    }
    note_arrival(machine, step);
}

void decode_into_cache(Machine *machine) {
    Memory *memory = &machine->memory;
    uint32_t pc = machine->state.pc;
    size_t slot = pc / 2 % DECODED_COUNT;
    Instruction *instruction = &machine->decoded[slot];
    *instruction = machine_instruction_at(machine, pc);
    instruction->needs_care_after = !memory_can_run_at(memory, instruction->operands.next) ||
                                    (instruction->traits & FIXED_TARGET &&
                                     !memory_can_run_at(memory, instruction->operands.value));
    bool will_be_told_of_changes =
        pc < memory->size && memory_claim_code(memory, pc, instruction->operands.length);
    machine->decoded_addresses[slot] = will_be_told_of_changes ? pc : no_decoded_address(slot);
}

typedef struct {
    Watcher *watcher;
    void *context;
} Relay;

static bool relay_step(void *context, const Step *step) {
    const Relay *relay = context;
    return relay->watcher && relay->watcher(relay->context, step);
}

ALWAYS_INLINE bool relay_usual_step(void *context, const Step *step, Effect effect,
                                    unsigned traits) {
    (void)effect, (void)traits;
    return relay_step(context, step);
}

__attribute__((nonnull, noinline)) static unsigned observe_for(Relay *relay, Machine *machine,
                                                               uint64_t limit, Step *step) {
    return observe(machine, limit, step, relay_usual_step, relay_step, relay);
}

unsigned machine_observe(Machine *machine, uint64_t limit, Watcher *watcher, void *context) {
    return observe_for(&(Relay){watcher, context}, machine, limit, &(Step){0});
}

unsigned machine_step(Machine *machine, Step *step) {
    *step = (Step){0};
    return observe_for(&(Relay){NULL, NULL}, machine, 1, step);
}
