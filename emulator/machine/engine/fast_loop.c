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
 * A jump goes straight to its `successor`.  Until that is known, its cost sends the meter below 0,
 * and the jump is then linked.  Most computed jumps always go to one place, so they too are linked
 * to their first target, and look in the translator's index only for any other.
 *
 * An effect that is BLOCKED has changed nothing.  It is tried again by its *thorough* handler,
 * which may call functions; calls in every handler would cost the loop its registers.  If it is
 * BLOCKED there too, the loop ends with the PC on it. */
#include "machine/engine/fast_loop.h"

#include "machine/engine/effects.h"

#if defined(__SANITIZE_ADDRESS__)
#define IS_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define IS_SANITIZED
#endif
#endif

typedef struct {
    const Operation *last;
    int32_t meter;
} FastLoopExit;

#define DISPATCH()                                                                                 \
    do {                                                                                           \
        goto * op->handler;                                                                        \
    } while (0)

/* Every handler has its own copy of these, so that the host predicts each jump separately. */
#define FOLLOW_SUCCESSOR(if_unpaid)                                                                \
    do {                                                                                           \
        meter += op->cost;                                                                         \
        if (UNLIKELY(meter < 0))                                                                   \
            goto if_unpaid;                                                                        \
        op = op->successor;                                                                        \
        DISPATCH();                                                                                \
    } while (0)

#define FOLLOW_COMPUTED_JUMP()                                                                     \
    do {                                                                                           \
        if (cpu.target == operation_address(op->successor))                                        \
            FOLLOW_SUCCESSOR(link);                                                                \
        if (UNLIKELY(op->cost == UNLINKED_COST))                                                   \
            FOLLOW_SUCCESSOR(link);                                                                \
        Translator *translator = machine->translator;                                              \
        meter += translator_origin(translator, op)->cost_through;                                  \
        if (UNLIKELY(meter < 0 || cpu.target >= cpu.memory_size))                                  \
            goto arrive;                                                                           \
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
#define ATTEMPT(name, operands, thorough, if_blocked)                                              \
    do {                                                                                           \
        if (TRAITS_##name & NEEDS_CARE)                                                            \
            goto leave;                                                                            \
        cpu.is_thorough = thorough;                                                                \
        EffectResult result = effect_##name(&cpu, operands);                                       \
        if (UNLIKELY(result == BLOCKED))                                                           \
            goto if_blocked;                                                                       \
        if (result == JUMPED && (TRAITS_##name & FIXED_TARGET))                                    \
            FOLLOW_SUCCESSOR(link_fixed_jump);                                                     \
        if (result == JUMPED)                                                                      \
            FOLLOW_COMPUTED_JUMP();                                                                \
        op++;                                                                                      \
    } while (0)

#define PERFORM(name) ATTEMPT(name, &op->operands, false, blocked)

#define THOROUGH_HANDLER(name)                                                                     \
    name##_thorough:                                                                               \
        if (!(TRAITS_##name & (USES_MEMORY | JUMPS)))                                              \
            goto leave;                                                                            \
        ATTEMPT(name, &op->operands, true, leave);                                                 \
        DISPATCH();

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

#define HANDLERS(name, traits) PLAIN_HANDLER(name) FLAGLESS_HANDLER(name) THOROUGH_HANDLER(name)

/* Going from one handler to the next costs more than most effects do, so the commonest effects
 * also have a handler for each pair of them. */
#define PAIR_HANDLER(first, second)                                                                \
    first##_then_##second:                                                                         \
        PERFORM(first);                                                                            \
        PERFORM(second);                                                                           \
        DISPATCH();

#define FLAGLESS_PAIR_HANDLER(first, second)                                                       \
    first##_then_##second##_without_flags: {                                                       \
        Flags old_flags = cpu.flags;                                                               \
        PERFORM(first);                                                                            \
        PERFORM(second);                                                                           \
        cpu.flags = old_flags;                                                                     \
        DISPATCH();                                                                                \
    }

/* For a pair whose second reads, by that field, the register that its first writes.  The compiler
 * sees that the two are one, and passes the value in a register of the host's. */
#define CHAINED_PAIR_HANDLER(first, second, field, index)                                          \
    first##_into_##second##_##field: {                                                             \
        uint8_t written = op->operands.d;                                                          \
        PERFORM(first);                                                                            \
        Operands operands = op->operands;                                                          \
        operands.field = written;                                                                  \
        ATTEMPT(second, &operands, false, blocked);                                                \
        DISPATCH();                                                                                \
    }

#define SECONDS(X, first)                                                                          \
    X(first, CONSTANT) X(first, LEA) X(first, LEACC) X(first, ADD) X(first, SUB) X(first, EXTB)    \
    X(first, LOAD) X(first, STORE) X(first, CALL) X(first, CALL_REGISTER) X(first, JUMP_REGISTER)  \
    X(first, LOAD_PC) X(first, BEQ) X(first, BNE) X(first, BLT) X(first, BGE) X(first, BLE)        \
    X(first, BGT) X(first, BCS) X(first, BCR) X(first, JUMP)
#define LOGIC_SECONDS(X, first)                                                                    \
    X(first, AND) X(first, OR) X(first, EQU) X(first, MOVESL) X(first, ADDSL) X(first, ADDSRU)
#define ARITHMETIC_SECONDS(X, first)                                                               \
    X(first, LEA) X(first, LEACC) X(first, ADD) X(first, SUB) LOGIC_SECONDS(X, first)
#define PAIRS(X)                                                                                   \
    SECONDS(X, CONSTANT) SECONDS(X, LEA) SECONDS(X, LEACC) SECONDS(X, ADD) SECONDS(X, SUB)         \
    SECONDS(X, EXTB) SECONDS(X, LOAD) SECONDS(X, LOADCC) SECONDS(X, STORE)                         \
    LOGIC_SECONDS(X, LEA) LOGIC_SECONDS(X, LEACC) LOGIC_SECONDS(X, ADD) LOGIC_SECONDS(X, SUB)      \
    LOGIC_SECONDS(X, LOAD) ARITHMETIC_SECONDS(X, AND) ARITHMETIC_SECONDS(X, OR)                    \
    ARITHMETIC_SECONDS(X, EQU) ARITHMETIC_SECONDS(X, MOVESL) ARITHMETIC_SECONDS(X, ADDSL)          \
    ARITHMETIC_SECONDS(X, ADDSRU)

/* The second sets every flag, reads none and cannot leave, so the first's are not needed either. */
#define SUM_SECONDS(X, first) X(first, LEACC) X(first, ADD) X(first, SUB)
#define FLAGLESS_PAIRS(X)                                                                          \
    SUM_SECONDS(X, LEA) SUM_SECONDS(X, LEACC) SUM_SECONDS(X, ADD) SUM_SECONDS(X, SUB)              \
    SUM_SECONDS(X, LOAD) SUM_SECONDS(X, STORE)

#define READERS(X, first)                                                                          \
    X(first, LEA, b, BY_B) X(first, LEACC, b, BY_B) X(first, ADD, a, BY_A) X(first, ADD, b, BY_B)  \
    X(first, SUB, a, BY_A) X(first, SUB, b, BY_B) X(first, MOVESL, a, BY_A)                        \
    X(first, ADDSL, d, BY_D) X(first, AND, d, BY_D) X(first, EQU, b, BY_B)
#define CHAINED_PAIRS(X)                                                                           \
    READERS(X, LEA) READERS(X, LEACC) READERS(X, ADD) READERS(X, SUB) READERS(X, EQU)              \
    READERS(X, MOVESL) READERS(X, ADDSL) READERS(X, ADDSRU) READERS(X, LOAD)

/* Under the address sanitizer, all those would take many minutes to compile.  A few of each kind
 * run the same macros. */
#ifdef IS_SANITIZED
#undef PAIRS
#undef FLAGLESS_PAIRS
#undef CHAINED_PAIRS
#define PAIRS(X) SECONDS(X, LOAD)
#define FLAGLESS_PAIRS(X) SUM_SECONDS(X, STORE)
#define CHAINED_PAIRS(X) READERS(X, LOAD)
#endif

#define PLAIN_LABEL(name, traits) &&name##_plain,
#define FLAGLESS_LABEL(name, traits)                                                               \
    (TRAITS_##name & SETS_FLAGS) ? &&name##_without_flags : &&name##_plain,
#define THOROUGH_LABEL(name, traits) &&name##_thorough,
#define FLAGLESS_PAIR_LABEL(first, second)                                                         \
    [EFFECT_##first][EFFECT_##second] = &&first##_then_##second##_without_flags,
#define CHAINED_PAIR_LABEL(first, second, field, index)                                            \
    [index][EFFECT_##first][EFFECT_##second] = &&first##_into_##second##_##field,
#define PAIR_LABEL(first, second) [EFFECT_##first][EFFECT_##second] = &&first##_then_##second,

// clang-format on

/* With so many handlers, clang would take many minutes to look for this.  gcc still looks. */
#ifdef __clang__
#pragma clang diagnostic ignored "-Wuninitialized"
#endif

/* This needs every register that the host has, so whatever can be done outside it is. */
static FastLoopExit run_blocks(Machine *machine, int32_t meter) {
    static const HandlerTable handlers = {
        .plain = {EFFECTS(PLAIN_LABEL)},
        .without_flags = {EFFECTS(FLAGLESS_LABEL)},
        .pairs = {PAIRS(PAIR_LABEL)},
        .pairs_without_flags = {FLAGLESS_PAIRS(FLAGLESS_PAIR_LABEL)},
        .chained_pairs = {CHAINED_PAIRS(CHAINED_PAIR_LABEL)},
        .go_on = &&go_on,
        .leave = &&leave};
    static const void *const thorough_handlers[] = {EFFECTS(THOROUGH_LABEL)};
    Operation *op = NULL;
    Cpu cpu = cpu_of(machine, NULL);
    cpu.target = machine->state.pc;

enter:
    if (!translator_can_start_at(machine, cpu.target))
        goto arrive;
    op = translator_operation(machine, cpu.target, &handlers);
    meter -= translator_origin(machine->translator, op)->cost_before;
    DISPATCH();

    EFFECTS(HANDLERS)
    PAIRS(PAIR_HANDLER)
    CHAINED_PAIRS(CHAINED_PAIR_HANDLER)
    FLAGLESS_PAIRS(FLAGLESS_PAIR_HANDLER)

blocked:
    goto *thorough_handlers[translator_origin(machine->translator, op)->effect];

go_on:
    /* Each rewriting of an instruction would add one more of these to the way. */
    if (op->successor && op->successor->handler == handlers.go_on && op->successor->successor) {
        op->cost += op->successor->cost;
        op->successor = op->successor->successor;
    }
    FOLLOW_SUCCESSOR(link_fixed_jump);

link_fixed_jump:
    cpu.target = op->operands.value;

link:
    meter -= op->cost;
    meter += translator_origin(machine->translator, op)->cost_through;
    if (meter < 0 || !translator_can_start_at(machine, cpu.target))
        goto arrive;
    translator_link(machine->translator, op, translator_operation(machine, cpu.target, &handlers));
    meter -= translator_origin(machine->translator, op->successor)->cost_before;
    op = op->successor;
    DISPATCH();

leave:
    cpu.target = operation_address(op);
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
