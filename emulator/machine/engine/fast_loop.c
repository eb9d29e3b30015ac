/* The fast loop runs the translator's blocks as threaded code.
 *
 * It is one function, with a labelled piece of code, a *handler*, for each effect.  An operation
 * holds the address of its handler, and each handler ends by going to the next operation's.  The
 * flags and the top of the call stack stay in the host's registers, and the PC is not kept at all.
 *
 * Steps and cycles are not counted one by one.  A *meter* starts at the steps allowed, times
 * STEP_COST.  A jump adds the cost of its block so far, takes off that of the part of the next
 * block that it skips, and leaves the loop if the meter has gone below 0.  So the high part of the
 * meter counts steps down while the low part counts cycles up.
 *
 * A jump to a fixed place goes straight to its `successor`.  Until that is known, its cost sends
 * the meter below 0, and the jump is then linked.  A computed jump looks in the translator's index
 * each time.
 *
 * An effect that is BLOCKED has changed nothing, and the loop ends with the PC on it. */
#include "machine/engine/fast_loop.h"

#include "machine/engine/effects.h"

typedef struct {
    const Operation *last;
    int32_t meter;
} FastLoopExit;

#define DISPATCH()                                                                                 \
    do {                                                                                           \
        goto * op->handler;                                                                        \
    } while (0)

/* Every handler has its own copy of these, so that the host predicts each jump separately. */
#define FOLLOW_FIXED_JUMP()                                                                        \
    do {                                                                                           \
        meter += op->cost;                                                                         \
        if (UNLIKELY(meter < 0))                                                                   \
            goto link;                                                                             \
        op = op->successor;                                                                        \
        DISPATCH();                                                                                \
    } while (0)

#define FOLLOW_COMPUTED_JUMP()                                                                     \
    do {                                                                                           \
        meter += op->cost;                                                                         \
        if (UNLIKELY(meter < 0 || cpu.target >= cpu.memory_size))                                  \
            goto arrive;                                                                           \
        Translator *translator = machine->translator;                                              \
        uint32_t number = translator_find(translator, cpu.target);                                 \
        if (UNLIKELY(number == 0))                                                                 \
            goto enter;                                                                            \
        meter -= translator->origins[number].cost_before;                                          \
        op = &translator->operations[number];                                                      \
        DISPATCH();                                                                                \
    } while (0)

// clang-format off

/* Carries out one operation, and moves on to the next unless it jumps or leaves.  The traits are
 * constants, so the tests of them cost nothing. */
#define PERFORM(name)                                                                              \
    do {                                                                                           \
        if (TRAITS_##name & NEEDS_CARE)                                                            \
            goto leave;                                                                            \
        EffectResult result = effect_##name(&cpu, &op->operands);                                  \
        if (UNLIKELY(result == BLOCKED))                                                           \
            goto leave;                                                                            \
        if (result == JUMPED && (TRAITS_##name & FIXED_TARGET))                                    \
            FOLLOW_FIXED_JUMP();                                                                   \
        if (result == JUMPED)                                                                      \
            FOLLOW_COMPUTED_JUMP();                                                                \
        op++;                                                                                      \
    } while (0)

#define PLAIN_HANDLER(name)                                                                        \
    name##_plain:                                                                                  \
        PERFORM(name);                                                                             \
        DISPATCH();

/* Putting the old flags back lets the compiler drop the work of making new ones. */
#define FLAGLESS_HANDLER(name)                                                                     \
    name##_without_flags:                                                                          \
        if (TRAITS_##name & SETS_FLAGS) {                                                          \
            Flags old_flags = cpu.flags;                                                           \
            PERFORM(name);                                                                         \
            cpu.flags = old_flags;                                                                 \
        }                                                                                          \
        DISPATCH();

#define BOTH_HANDLERS(name, traits) PLAIN_HANDLER(name) FLAGLESS_HANDLER(name)

/* Going from one handler to the next costs more than most effects do, so the commonest effects
 * also have a handler for each pair of them. */
#define PAIR_HANDLER(first, second)                                                                \
    first##_then_##second:                                                                         \
        PERFORM(first);                                                                            \
        PERFORM(second);                                                                           \
        DISPATCH();

#define SECONDS(X, first)                                                                          \
    X(first, CONSTANT) X(first, LEA) X(first, LEACC) X(first, ADD) X(first, SUB) X(first, EXTB)    \
    X(first, LOAD) X(first, STORE) X(first, CALL) X(first, CALL_REGISTER) X(first, JUMP_REGISTER)  \
    X(first, LOAD_PC) X(first, BEQ) X(first, BNE) X(first, BLT) X(first, BGE) X(first, BLE)        \
    X(first, BGT) X(first, BCS) X(first, BCR) X(first, JUMP)
#define PAIRS(X)                                                                                   \
    SECONDS(X, CONSTANT) SECONDS(X, LEA) SECONDS(X, LEACC) SECONDS(X, ADD) SECONDS(X, SUB)         \
    SECONDS(X, EXTB) SECONDS(X, LOAD) SECONDS(X, LOADCC) SECONDS(X, STORE)

#define PLAIN_LABEL(name, traits) &&name##_plain,
#define FLAGLESS_LABEL(name, traits)                                                               \
    (TRAITS_##name & SETS_FLAGS) ? &&name##_without_flags : &&name##_plain,
#define PAIR_LABEL(first, second) [EFFECT_##first][EFFECT_##second] = &&first##_then_##second,

// clang-format on

/* This needs every register that the host has, so whatever can be done outside it is. */
static FastLoopExit run_blocks(Machine *machine, int32_t meter) {
    static const HandlerTable handlers = {.plain = {EFFECTS(PLAIN_LABEL)},
                                          .without_flags = {EFFECTS(FLAGLESS_LABEL)},
                                          .pairs = {PAIRS(PAIR_LABEL)},
                                          .go_on = &&go_on,
                                          .leave = &&leave};
    Operation *op = NULL;
    Cpu cpu = cpu_of(machine, NULL);
    cpu.target = machine->state.pc;

enter:
    if (!translator_can_start_at(machine, cpu.target))
        goto arrive;
    op = translator_operation(machine, cpu.target, &handlers);
    meter -= translator_origin(machine->translator, op)->cost_before;
    DISPATCH();

    EFFECTS(BOTH_HANDLERS)
    PAIRS(PAIR_HANDLER)

go_on:
    FOLLOW_FIXED_JUMP();

link:
    meter -= op->cost;
    meter += translator_origin(machine->translator, op)->cost_through;
    cpu.target = op->operands.value;
    if (meter < 0 || !translator_can_start_at(machine, cpu.target))
        goto arrive;
    translator_link(machine->translator, op, translator_operation(machine, cpu.target, &handlers));
    meter -= translator_origin(machine->translator, op->successor)->cost_before;
    op = op->successor;
    DISPATCH();

leave:
    cpu.target = translator_origin(machine->translator, op)->address;
    meter += translator_origin(machine->translator, op)->cost_before;

arrive:
    machine->state.pc = cpu.target;
    machine->state.flags = cpu.flags;
    return (FastLoopExit){op, meter};
}

const Operation *run_fast_loop(Machine *machine, int32_t allowed) {
    FastLoopExit end = run_blocks(machine, allowed * STEP_COST);

    int32_t cycles = end.meter & (STEP_COST - 1);
    int32_t steps_left = (end.meter - cycles) / STEP_COST;
    machine->state.steps += (uint64_t)(allowed - steps_left);
    machine->state.cyc += (uint32_t)cycles;
    return end.last;
}
