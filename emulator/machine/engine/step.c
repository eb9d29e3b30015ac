/* The parts of the observed loop that are seldom needed, and its general forms. */
#include "machine/engine/observed.h"

/* ---- Traps and interrupts ---- */

static void enter_vector(Machine *machine, uint32_t vector, uint32_t address) {
    MachineState *state = &machine->state;
    state->tpc = address;
    state->mode = mode_after_trap(state->mode);
    state->pc = vector;

    CallFrame frame = {
        .site = address, .return_address = address, .entry = vector, .stack = state->r[2]};
    calls_push(&machine->calls, frame);
}

void take_fetch_trap(Machine *machine, uint32_t address) {
    machine->state.tma = machine->state.pc;
    enter_vector(machine, VECTOR_BUS, address);
}

static void note_arrival(const Machine *machine, Step *step) {
    if (memory_stops_at(&machine->memory, machine->state.pc))
        step->events |= EVENT_STOP;
    if (is_below_return_depth(machine))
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
    /* The load was not begun, so its fetch is given back. */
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

/* ---- The cache of decoded instructions ---- */

/* A computed jump's target is tested after each jump instead. */
static bool may_lead_where_it_cannot_run(const Memory *memory, const Instruction *instruction) {
    if (!memory_can_run_at(memory, instruction->operands.next))
        return true;
    return (instruction->traits & FIXED_TARGET) &&
           !memory_can_run_at(memory, instruction->operands.value);
}

/* An instruction whose rewriting would go unnoticed is filed under ~pc, which belongs in another
 * slot.  So each fetch of it comes here, where it is decoded again only if its bits have changed.
 */
void decode_into_cache(Machine *machine) {
    Memory *memory = &machine->memory;
    uint32_t pc = machine->state.pc;
    size_t slot = decoded_slot(machine, pc);
    Instruction *instruction = &machine->decoded[slot];
    if (pc < memory->size && machine->decoded_addresses[slot] == ~pc &&
        instruction->bits == memory_code_at(memory, pc))
        return;

    machine_decode(machine, pc, instruction);
    instruction->needs_care_after = may_lead_where_it_cannot_run(memory, instruction);

    machine->decoded_group_is_used[slot / DECODED_GROUP_SIZE] = true;
    if (pc >= memory->size)
        machine->decoded_addresses[slot] = no_decoded_address(slot);
    else if (memory_claim_code(memory, pc, instruction->operands.length))
        machine->decoded_addresses[slot] = pc;
    else
        machine->decoded_addresses[slot] = ~pc;
}

/* ---- The loop, for any watcher or none ---- */

typedef struct {
    Watcher *watcher;
    void *context;
} WatcherRelay;

ALWAYS_INLINE bool relay_usual_step(void *context, const Step *step, Effect effect,
                                    unsigned traits) {
    (void)effect;
    (void)traits;
    const WatcherRelay *relay = context;
    return relay->watcher(relay->context, step);
}

static bool relay_step(void *context, const Step *step) {
    const WatcherRelay *relay = context;
    return relay->watcher(relay->context, step);
}

ALWAYS_INLINE bool ignore_step(void *context, const Step *step, Effect effect, unsigned traits) {
    (void)context;
    (void)step;
    (void)effect;
    (void)traits;
    return false;
}

__attribute__((nonnull, noinline)) static unsigned observe_unwatched(Machine *machine,
                                                                     uint64_t limit, Step *step) {
    return observe(machine, limit, step, ignore_step, NULL, NULL);
}

/* This is the one copy of the loop that all watchers which need not be quick share. */
__attribute__((noinline)) static unsigned observe_for(WatcherRelay relay, Machine *machine,
                                                      uint64_t limit) {
    return observe(machine, limit, &(Step){0}, relay_usual_step, relay_step, &relay);
}

unsigned machine_observe(Machine *machine, uint64_t limit, Watcher *watcher, void *context) {
    if (!watcher)
        return observe_unwatched(machine, limit, &(Step){0});
    return observe_for((WatcherRelay){watcher, context}, machine, limit);
}

unsigned machine_step(Machine *machine, Step *step) {
    *step = (Step){0};
    return observe_unwatched(machine, 1, step);
}
