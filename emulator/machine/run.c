/* The fast loop: translated blocks, run by computed goto. */
#include "machine/effects.h"
#include "machine/translator.h"

/* Few enough steps that their cycles cannot carry into the count of steps. */
enum { MAX_SLICE = STEP_COST / 4 };

/* The meter starts at the steps allowed, times STEP_COST, and each block adds its cost. */
static void settle(MachineState *state, int64_t allowed, int64_t meter) {
    int64_t cycles = meter & (STEP_COST - 1);
    state->steps += (uint64_t)(allowed - (meter - cycles) / STEP_COST);
    state->cyc += (uint32_t)cycles;
}

static bool can_enter(const Machine *machine, uint32_t address) {
    return address < machine->memory.size && !memory_stops_at(&machine->memory, address) &&
           !translator_is_full(machine->translator);
}

/* Every handler has its own copy of this, so that the host predicts each jump separately. */
#define FOLLOW_JUMP(has_fixed_target)                                                              \
    do {                                                                                           \
        meter += op->cost;                                                                         \
        if (UNLIKELY(meter < 0))                                                                   \
            goto arrive;                                                                           \
        if (has_fixed_target) {                                                                    \
            if (UNLIKELY(!op->successor))                                                          \
                goto find_block;                                                                   \
            op = op->successor;                                                                    \
        } else {                                                                                   \
            const BlockSlot *slot = translator_slot(translator, core.target);                      \
            if (UNLIKELY(slot->address != core.target))                                            \
                goto find_block;                                                                   \
            op = &translator->operations[slot->first_operation];                                   \
        }                                                                                          \
        goto * op->handler;                                                                        \
    } while (0)

#define HANDLE(name, traits, keeps_flags)                                                          \
    do {                                                                                           \
        Flags old_flags = core.flags;                                                              \
        Result result = (traits)&NEEDS_CARE ? BLOCKED : effect_##name(&core, &op->operands);       \
        if (UNLIKELY(result == BLOCKED))                                                           \
            goto leave;                                                                            \
        if (result == JUMPED)                                                                      \
            FOLLOW_JUMP((traits)&FIXED_TARGET);                                                    \
        if (keeps_flags)                                                                           \
            core.flags = old_flags;                                                                \
        goto *(++op)->handler;                                                                     \
    } while (0)

/* Runs until a jump finds `allowed` steps used up, which may be a block late, or until something
 * needs the observed loop.  Returns the events of its last step. */
static unsigned run_blocks(Machine *machine, int64_t allowed) {
#define PLAIN(name, traits) &&name##_plain,
#define WITHOUT_FLAGS(name, traits) (traits) & SETS_FLAGS ? &&name##_without_flags : &&name##_plain,
    static const Handlers handlers = {{EFFECTS(PLAIN)}, {EFFECTS(WITHOUT_FLAGS)}, &&go_on, &&leave};
    Translator *translator = machine->translator;
    Operation *op = translator_block(machine, machine->state.pc, &handlers);
    Core core = core_of(machine, NULL);
    int64_t meter = allowed * STEP_COST;
    goto * op->handler;

#define HANDLERS(name, traits)                                                                     \
    name##_plain : HANDLE(name, traits, false);                                                    \
    name##_without_flags : HANDLE(name, (traits)&SETS_FLAGS ? (traits) : NEEDS_CARE, true);
    EFFECTS(HANDLERS)

go_on:
    core.target = op->operands.value;
    FOLLOW_JUMP(true);

find_block:
    if (!can_enter(machine, core.target))
        goto arrive;
    op = op->successor = translator_block(machine, core.target, &handlers);
    goto * op->handler;

leave:
    core.target = translator->origins[op - translator->operations].address;
    meter += translator->origins[op - translator->operations].cost_before;

arrive:
    machine->state.pc = core.target;
    machine->state.flags = core.flags;
    settle(&machine->state, allowed, meter);
    unsigned events = 0;
    if (core.target >= core.memory_size) {
        take_fetch_trap(machine, translator->origins[op - translator->operations].address);
        events = EVENT_TRAP | EVENT_KEYBOARD;
    }
    return events | (memory_stops_at(&machine->memory, machine->state.pc) ? EVENT_STOP : 0);
}

/* Returns that would go below `return_depth` are left to the observed loop, which reports them. */
static void set_return_floor(Machine *machine) {
    CallStack *calls = &machine->calls;
    uint64_t capacity = (uint64_t)(calls->end - calls->frames);
    uint64_t depth = machine->return_depth;
    depth = depth > calls->forgotten ? depth - calls->forgotten : 0;
    calls->floor = calls->frames + (depth < capacity ? depth : capacity);
}

static unsigned run_fast(Machine *machine, uint64_t limit) {
    if (translator_is_full(machine->translator))
        translator_forget(machine->translator);
    if (limit <= MAX_BLOCK_STEPS || machine_interrupt_is_due(&machine->state) ||
        !can_enter(machine, machine->state.pc))
        return 0;
    set_return_floor(machine);
    uint64_t allowed = limit - MAX_BLOCK_STEPS - 1;
    return run_blocks(machine, allowed < MAX_SLICE ? (int64_t)allowed : MAX_SLICE);
}

unsigned machine_run(Machine *machine, uint64_t limit, unsigned wanted) {
    uint64_t start = machine_time(machine);
    unsigned events = 0;
    wanted |= EVENT_POLL;
    while (!(events & wanted) && machine_time(machine) - start < limit) {
        events = run_fast(machine, limit - (machine_time(machine) - start));
        Step step;
        if (!(events & wanted))
            events = machine_step(machine, &step);
    }
    return events;
}
