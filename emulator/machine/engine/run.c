/* The fast loop: translated blocks, run by computed goto. */
#include "machine/engine/effects.h"
#include "machine/engine/translator.h"

/* Few enough steps that their cycles cannot carry into the count of steps. */
enum { MAX_SLICE = STEP_COST / 4 };

/* The meter starts at the steps allowed, times STEP_COST, and each block adds its cost. */
static void settle(MachineState *state, int32_t allowed, int32_t meter) {
    int32_t cycles = meter & (STEP_COST - 1);
    state->steps += (uint64_t)(allowed - (meter - cycles) / STEP_COST);
    state->cyc += (uint32_t)cycles;
}

static bool can_enter(const Machine *machine, uint32_t address) {
    return memory_can_run_at(&machine->memory, address) && !translator_is_full(machine->translator);
}

/* Every handler has its own copy of this, so that the host predicts each jump separately. */
#define FOLLOW_JUMP(has_fixed_target)                                                              \
    do {                                                                                           \
        meter += op->cost;                                                                         \
        if (has_fixed_target) {                                                                    \
            if (UNLIKELY(meter < 0))                                                               \
                goto arrive_at_fixed_target;                                                       \
            op = op->successor;                                                                    \
        } else {                                                                                   \
            const BlockSlot *slot = translator_slot(translator, cpu.target);                       \
            if (UNLIKELY(meter < 0 || slot->address != cpu.target))                                \
                goto find_block;                                                                   \
            op = slot->block;                                                                      \
        }                                                                                          \
        goto * op->handler;                                                                        \
    } while (0)

/* Carries out one operation, and moves on to the next unless it jumps or leaves. */
#define PERFORM(name)                                                                              \
    do {                                                                                           \
        EffectResult result =                                                                      \
            TRAITS_##name & NEEDS_CARE ? BLOCKED : effect_##name(&cpu, &op->operands);             \
        if (UNLIKELY(result == BLOCKED))                                                           \
            goto leave;                                                                            \
        if (result == JUMPED)                                                                      \
            FOLLOW_JUMP(TRAITS_##name &FIXED_TARGET);                                              \
        op++;                                                                                      \
    } while (0)

#define HANDLERS(name, traits)                                                                     \
    name##_plain : PERFORM(name);                                                                  \
    goto * op->handler;                                                                            \
    name##_without_flags : if ((traits)&SETS_FLAGS) {                                              \
        Flags old_flags = cpu.flags;                                                               \
        PERFORM(name);                                                                             \
        cpu.flags = old_flags;                                                                     \
    }                                                                                              \
    goto * op->handler;

/* Going from one handler to the next costs more than most effects do, so the commonest effects
 * also have a handler for each pair of them. */
// clang-format off
#define SECONDS(X, first)                                                                          \
    X(first, CONSTANT) X(first, LEA) X(first, LEACC) X(first, ADD) X(first, SUB) X(first, EXTB)    \
    X(first, LOAD) X(first, STORE) X(first, ENTER) X(first, CALL_REGISTER) X(first, JUMP_REGISTER) \
    X(first, LOAD_PC) X(first, BEQ) X(first, BNE) X(first, BLT) X(first, BGE) X(first, BLE)        \
    X(first, BGT) X(first, BCS) X(first, BCR)
#define PAIRS(X)                                                                                   \
    SECONDS(X, CONSTANT) SECONDS(X, LEA) SECONDS(X, LEACC) SECONDS(X, ADD) SECONDS(X, SUB)         \
    SECONDS(X, EXTB) SECONDS(X, LOAD) SECONDS(X, LOADCC) SECONDS(X, STORE)
// clang-format on

#define PAIR_HANDLER(first, second)                                                                \
    first##_then_##second : PERFORM(first);                                                        \
    PERFORM(second);                                                                               \
    goto * op->handler;

#define PLAIN_LABEL(name, traits) &&name##_plain,
#define FLAGLESS_LABEL(name, traits)                                                               \
    (traits) & SETS_FLAGS ? &&name##_without_flags : &&name##_plain,
#define PAIR_LABEL(first, second) [EFFECT_##first][EFFECT_##second] = &&first##_then_##second,

/* Runs until a jump finds `allowed` steps used up, which may be a block late, or until something
 * needs the observed loop.  Returns the events of its last step. */
static unsigned run_blocks(Machine *machine, int32_t allowed) {
    static const Handlers handlers = {{EFFECTS(PLAIN_LABEL)},
                                      {EFFECTS(FLAGLESS_LABEL)},
                                      {PAIRS(PAIR_LABEL)},
                                      &&go_on,
                                      &&link,
                                      &&leave};
    Translator *translator = machine->translator;
    Operation *op = translator_block(machine, machine->state.pc, &handlers);
    Cpu cpu = cpu_of(machine, NULL);
    int32_t meter = allowed * STEP_COST;
    goto * op->handler;

    EFFECTS(HANDLERS)
    PAIRS(PAIR_HANDLER)

go_on:
    FOLLOW_JUMP(true);

link:
    op = op->successor;
    cpu.target = op->operands.value;

find_block:
    if (meter < 0 || !can_enter(machine, cpu.target))
        goto arrive;
    op = op->successor = translator_block(machine, cpu.target, &handlers);
    goto * op->handler;

arrive_at_fixed_target:
    cpu.target = op->operands.value;
    goto arrive;

leave:
    cpu.target = translator->origins[op - translator->operations].address;
    meter += translator->origins[op - translator->operations].cost_before;

arrive:
    machine->state.pc = cpu.target;
    machine->state.flags = cpu.flags;
    settle(&machine->state, allowed, meter);
    unsigned events = 0;
    if (cpu.target >= cpu.memory_size) {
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
    return run_blocks(machine, allowed < MAX_SLICE ? (int32_t)allowed : MAX_SLICE);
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
