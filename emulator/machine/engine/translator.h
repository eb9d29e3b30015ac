/* Predecodes runs of instructions into blocks for the fast loop.
 *
 *     if (translator_can_start_at(machine, pc))
 *         goto *translator_operation(machine, pc, &handlers)->handler;
 *
 * A block is an array of operations, one for each instruction.  It may be entered at any of them,
 * so few instructions are translated twice, and it is left by any that jumps.  Steps and cycles are
 * settled only at a jump, from totals worked out here. */
#ifndef MACHINE_ENGINE_TRANSLATOR_H
#define MACHINE_ENGINE_TRANSLATOR_H

#include "machine/machine.h"

enum {
    MAX_BLOCK_STEPS = 64,
    OPERATION_CAPACITY = 1 << 18,
    MAX_COPIES = 2048,
    /* The index has a *leaf* for each range of this many addresses that holds translated code. */
    LEAF_ADDRESSES = 256,
    LEAF_CAPACITY = 1 << 13,
    /* A cost is cycles minus steps times this, so that one addition settles both. */
    STEP_COST = 1 << 16
};

/* The cost of a jump whose successor is not known yet.  It is more than any meter can pay, so the
 * one test of the meter finds both. */
#define UNLINKED_COST INT32_MIN

/* The field by which the second of a pair reads what the first has written. */
enum { BY_A, BY_B, BY_D, CHAINING_COUNT };

/* The addresses of the fast loop's code for each kind of operation. */
typedef struct {
    const void *plain[EFFECT_COUNT];
    const void *without_flags[EFFECT_COUNT];
    const void *pairs[EFFECT_COUNT][EFFECT_COUNT]; /* for two at once; null for most */
    const void *pairs_without_flags[EFFECT_COUNT][EFFECT_COUNT];
    const void *chained_pairs[CHAINING_COUNT][EFFECT_COUNT][EFFECT_COUNT];
    const void *go_on; /* to operands.value, without taking a step */
    const void *leave; /* to the observed loop */
} HandlerTable;

typedef struct Operation {
    const void *handler;
    struct Operation
        *successor; /* the operation that it first jumped to; until then, itself or null */
    Operands operands;
    int32_t cost; /* if it jumps: its `cost_through`, less its successor's `cost_before` */
} Operation;

static inline uint32_t operation_address(const Operation *operation) {
    return operation->operands.next - operation->operands.length;
}

/* What is seldom needed of an operation.  The costs are from the start of its block. */
typedef struct {
    int32_t cost_before;
    int32_t cost_through; /* if it jumps */
    uint32_t effect;      /* or NO_EFFECT */
    uint32_t traits;
} OperationOrigin;

/* An operation that stands for no instruction: a `go_on` or a `leave`. */
enum { NO_EFFECT = EFFECT_COUNT };

/* Operation 0 is never used, and leaf 0 is always empty, so that 0 can mean "none". */
struct Translator {
    const HandlerTable *handlers; /* those of the operations that exist */
    uint32_t operation_count, leaf_count;
    uint32_t copy_count;   /* of operations for instructions that had one already */
    bool has_seen_rewrite; /* after which it makes no copies */
    Operation operations[OPERATION_CAPACITY];
    OperationOrigin origins[OPERATION_CAPACITY];
    uint32_t leaves[LEAF_CAPACITY][LEAF_ADDRESSES]; /* the numbers of operations */
    uint32_t range_of_leaf[LEAF_CAPACITY];
    uint16_t leaf_of_range[];
};

/* Release it with free. */
Translator *translator_create(uint32_t memory_size);

/* Drops every block, as when a stop has changed. */
void translator_forget(Translator *translator);

/* Drops the instruction that starts at an address in memory, if it has been translated. */
void translator_forget_at(Translator *translator, uint32_t address);

/* The number of the operation for an address in memory, or 0. */
static inline uint32_t translator_find(const Translator *translator, uint32_t address) {
    uint16_t leaf = translator->leaf_of_range[address / LEAF_ADDRESSES];
    return translator->leaves[leaf][address % LEAF_ADDRESSES];
}

/* A block needs an operation to end it, and may lie across two leaves. */
static inline bool translator_is_full(const Translator *translator) {
    return translator->operation_count + MAX_BLOCK_STEPS + 1 > OPERATION_CAPACITY ||
           translator->leaf_count + 2 > LEAF_CAPACITY;
}

static inline bool translator_can_start_at(const Machine *machine, uint32_t address) {
    return memory_can_run_at(&machine->memory, address) && !translator_is_full(machine->translator);
}

static inline const OperationOrigin *translator_origin(const Translator *translator,
                                                       const Operation *operation) {
    return &translator->origins[operation - translator->operations];
}

/* Finds or makes the operation for an address where the fast loop can start. */
Operation *translator_operation(Machine *machine, uint32_t address, const HandlerTable *handlers);

/* Has a jump go straight there from now on. */
static inline void translator_link(const Translator *translator, Operation *jump,
                                   Operation *successor) {
    jump->successor = successor;
    jump->cost = translator_origin(translator, jump)->cost_through -
                 translator_origin(translator, successor)->cost_before;
}

#endif
