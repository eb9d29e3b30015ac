/* Predecodes runs of instructions into blocks for the fast loop.
 *
 *     if (translator_can_start_at(machine, pc))
 *         goto *translator_block(machine, pc, &handlers)->handler;
 *
 * A block is an array of operations that is entered at its first and left by any that jumps.
 * Steps and cycles are settled only on leaving, from totals worked out here. */
#ifndef MACHINE_ENGINE_TRANSLATOR_H
#define MACHINE_ENGINE_TRANSLATOR_H

#include "machine/machine.h"

enum {
    MAX_BLOCK_STEPS = 64,
    OPERATION_CAPACITY = 1 << 16,
    BLOCK_SLOTS = 1 << 14,
    /* A cost is cycles minus steps times this, so that one addition settles both. */
    STEP_COST = 1 << 16
};

/* The addresses of the fast loop's code for each kind of operation. */
typedef struct {
    const void *plain[EFFECT_COUNT];
    const void *without_flags[EFFECT_COUNT];
    const void *pairs[EFFECT_COUNT][EFFECT_COUNT]; /* for two at once; null for most */
    const void *go_on; /* to the block at operands.value, without taking a step */
    const void *link;  /* finds the block at a fixed target, for the jump that is its `successor` */
    const void *leave; /* to the observed loop */
} HandlerTable;

typedef struct Operation {
    const void *handler;
    struct Operation *successor; /* the block at a fixed target, or until that is known, a `link` */
    Operands operands;
    int32_t cost; /* from the block's start through this operation, if it jumps */
} Operation;

/* What is needed only when the fast loop is left. */
typedef struct {
    uint32_t address;
    int32_t cost_before;
} OperationOrigin;

typedef struct {
    uint32_t address;
    Operation *block;
} BlockSlot;

struct Translator {
    Operation operations[OPERATION_CAPACITY];
    OperationOrigin origins[OPERATION_CAPACITY];
    BlockSlot slots[BLOCK_SLOTS];
    uint32_t block_addresses[OPERATION_CAPACITY];
    uint32_t operation_count, block_count;
};

/* Release it with free. */
Translator *translator_create(void);

/* Drops every block, as when code or a stop has changed. */
void translator_forget(Translator *translator);

static inline BlockSlot *translator_slot(Translator *translator, uint32_t address) {
    return &translator->slots[address / 2 % BLOCK_SLOTS];
}

/* Each of a block's operations, and its ending, may need a link. */
static inline bool translator_is_full(const Translator *translator) {
    return translator->operation_count + 2 * (MAX_BLOCK_STEPS + 1) > OPERATION_CAPACITY;
}

static inline bool translator_can_start_at(const Machine *machine, uint32_t address) {
    return memory_can_run_at(&machine->memory, address) && !translator_is_full(machine->translator);
}

static inline const OperationOrigin *translator_origin(const Translator *translator,
                                                       const Operation *operation) {
    return &translator->origins[operation - translator->operations];
}

/* Finds or makes the block at an address where one can start. */
Operation *translator_block(Machine *machine, uint32_t address, const HandlerTable *handlers);

#endif
