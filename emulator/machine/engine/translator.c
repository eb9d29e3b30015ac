/* A block is made in two passes.
 *
 *  1. Decode instructions into operations, keeping a running total of their cost.  The block goes
 *     on past a conditional branch.  It ends at any other jump; with `leave`, at an instruction
 * that the fast loop may not run; or with `go_on`, at one that is translated already or after
 *     MAX_BLOCK_STEPS.
 *  2. From the last operation back, choose the handlers: one for a pair of effects where there is
 *     one, and one that makes no flags where those would not be read.  A choice depends only on
 *     what follows, and the second of a pair has a handler of its own, so a jump may land anywhere.
 *
 *           LIS   R5,9           CONSTANT then ADD
 *     LOOP: ADD   R3,R3,R5       ADD, without flags  <--+
 *           ADDSI R5,-1          LEACC then BNE         |   its successor, from the first time
 *           BNE   LOOP           BNE  ------------------+   that it is taken
 *           JUMPS R1             JUMP_REGISTER
 *
 * An index of two levels leads from an address to its operation, so no two addresses compete for a
 * place, however far apart they are.
 *
 * To join code that is translated already costs a `go_on`, which a small hot loop would feel.  So a
 * block may instead *copy* such instructions, up to a limit for the whole program.  The index does
 * not know of copies, so the first store that changes code drops everything, and ends the copying.
 *
 * No operation is freed alone, so no successor is ever left dangling.  One whose instruction is
 * overwritten becomes a `go_on` to its own address, which is then translated afresh.  All are
 * forgotten when there is no more room, or when a stop changes. */
#include "machine/engine/translator.h"

#include <stdlib.h>
#include <string.h>

/* A program with more operations than this is slowed by translation more than by its handlers. */
enum { MAX_TUNED_OPERATIONS = OPERATION_CAPACITY / 8 };

/* ---- The index ---- */

Translator *translator_create(uint32_t memory_size) {
    size_t ranges_size = (memory_size / LEAF_ADDRESSES + 1) * sizeof(uint16_t);
    Translator *translator = malloc(sizeof *translator + ranges_size);
    if (!translator)
        return NULL;

    /* Most of it is never touched, so only what must be is cleared. */
    memset(translator->leaf_of_range, 0, ranges_size);
    memset(translator->leaves[0], 0, sizeof translator->leaves[0]);
    translator->handlers = NULL;
    translator->has_seen_rewrite = false;
    translator->copy_count = 0;
    translator->operation_count = 1;
    translator->leaf_count = 1;
    return translator;
}

void translator_forget(Translator *translator) {
    for (uint32_t leaf = 1; leaf < translator->leaf_count; leaf++)
        translator->leaf_of_range[translator->range_of_leaf[leaf]] = 0;

    translator->copy_count = 0;
    translator->operation_count = 1;
    translator->leaf_count = 1;
}

static inline void set_in_index(Translator *translator, uint32_t address, uint32_t number) {
    uint32_t range = address / LEAF_ADDRESSES;
    if (translator->leaf_of_range[range] == 0) {
        uint32_t leaf = translator->leaf_count++;
        memset(translator->leaves[leaf], 0, sizeof translator->leaves[leaf]);
        translator->range_of_leaf[leaf] = range;
        translator->leaf_of_range[range] = (uint16_t)leaf;
    }
    translator->leaves[translator->leaf_of_range[range]][address % LEAF_ADDRESSES] = number;
}

/* ---- Pass 1: operations ---- */

/* Returns whether the fast loop may run the instruction.  If so, a store into it will be noticed.
 */
static bool claim_instruction(Memory *memory, const Instruction *instruction) {
    if (instruction->traits & NEEDS_CARE)
        return false;
    if (!memory_can_run_at(memory, instruction->operands.next))
        return false;
    return memory_claim_code(memory, instruction->address, instruction->operands.length);
}

/* Without the cycle that a jump takes. */
static int32_t cost_of(const Instruction *instruction) {
    int32_t cycles = instruction->fetch_cycles;
    if (instruction->traits & USES_MEMORY)
        cycles++;
    return cycles - STEP_COST;
}

static void set_effect(Translator *translator, uint32_t number, const Instruction *instruction,
                       int32_t cost_before) {
    int32_t cost_through = cost_before + cost_of(instruction) + JUMP_CYCLES;
    translator->origins[number] = (OperationOrigin){.cost_before = cost_before,
                                                    .cost_through = cost_through,
                                                    .effect = instruction->effect,
                                                    .traits = instruction->traits};

    Operation *operation = &translator->operations[number];
    operation->operands = instruction->operands;
    operation->successor = operation;
    operation->cost = UNLINKED_COST;
}

static void set_ending(Translator *translator, uint32_t number, const void *handler,
                       uint32_t address, int32_t cost_before) {
    translator->origins[number] = (OperationOrigin){
        .cost_before = cost_before, .cost_through = cost_before, .effect = NO_EFFECT};
    translator->operations[number] = (Operation){
        .handler = handler, .operands = {.value = address, .next = address}, .cost = UNLINKED_COST};
}

static bool may_copy(const Translator *translator) {
    return translator->copy_count < MAX_COPIES && !translator->has_seen_rewrite;
}

static void add_operations(Machine *machine, uint32_t address) {
    Translator *translator = machine->translator;
    int32_t cost = 0;

    for (unsigned steps = 0;; steps++) {
        uint32_t number = translator->operation_count++;
        bool is_copy = translator_find(translator, address) != 0;
        if (steps == MAX_BLOCK_STEPS || (is_copy && !may_copy(translator))) {
            set_ending(translator, number, translator->handlers->go_on, address, cost);
            return;
        }

        if (is_copy)
            translator->copy_count++;
        else
            set_in_index(translator, address, number);

        Instruction instruction;
        machine_decode(machine, address, &instruction);
        if (!claim_instruction(&machine->memory, &instruction)) {
            set_ending(translator, number, translator->handlers->leave, address, cost);
            return;
        }

        set_effect(translator, number, &instruction, cost);
        if (instruction.traits & JUMPS)
            return;
        cost += cost_of(&instruction);
        address = instruction.operands.next;
    }
}

/* ---- Pass 2: handlers ---- */

/* For an operation and the next, or null. */
static const void *pair_handler(const Translator *translator, uint32_t number, bool needs_flags) {
    const HandlerTable *handlers = translator->handlers;
    uint32_t first = translator->origins[number].effect;
    uint32_t second = translator->origins[number + 1].effect;
    const void *pair = handlers->pairs[first][second];
    if (!pair || number > MAX_TUNED_OPERATIONS)
        return pair;

    const Operands *reader = &translator->operations[number + 1].operands;
    const uint8_t read[] = {[BY_A] = reader->a, [BY_B] = reader->b, [BY_D] = reader->d};
    for (int field = 0; field < CHAINING_COUNT; field++) {
        const void *chained = handlers->chained_pairs[field][first][second];
        if (chained && read[field] == translator->operations[number].operands.d)
            return chained;
    }

    if (!needs_flags && handlers->pairs_without_flags[first][second])
        return handlers->pairs_without_flags[first][second];
    return pair;
}

/* Working from the end pairs a branch with the comparison before it. */
static void choose_handlers(Translator *translator, uint32_t first, uint32_t last) {
    enum { MAY_LEAVE = USES_MEMORY | USES_FPU | JUMPS };
    const HandlerTable *handlers = translator->handlers;
    bool flags_are_needed = true;       /* after this operation */
    bool flags_are_needed_later = true; /* after the next */
    bool next_is_unpaired = false;

    for (uint32_t number = last; number >= first; number--) {
        const OperationOrigin *origin = &translator->origins[number];
        if (origin->effect == NO_EFFECT) {
            flags_are_needed = true;
            next_is_unpaired = false;
            continue;
        }

        const void *pair = NULL;
        if (next_is_unpaired)
            pair = pair_handler(translator, number, flags_are_needed_later);
        next_is_unpaired = !pair;

        Operation *operation = &translator->operations[number];
        if (pair)
            operation->handler = pair;
        else if (flags_are_needed)
            operation->handler = handlers->plain[origin->effect];
        else
            operation->handler = handlers->without_flags[origin->effect];

        flags_are_needed_later = flags_are_needed;
        if (origin->traits & (READS_FLAGS | MAY_LEAVE))
            flags_are_needed = true;
        else if (origin->traits & SETS_FLAGS)
            flags_are_needed = false;
    }
}

/* ---- Making and dropping ---- */

Operation *translator_operation(Machine *machine, uint32_t address, const HandlerTable *handlers) {
    Translator *translator = machine->translator;
    uint32_t number = translator_find(translator, address);
    if (number == 0) {
        number = translator->operation_count;
        translator->handlers = handlers;
        add_operations(machine, address);
        choose_handlers(translator, number, translator->operation_count - 1);
    }
    return &translator->operations[number];
}

void translator_forget_at(Translator *translator, uint32_t address) {
    uint32_t number = translator_find(translator, address);
    if (number == 0)
        return;

    translator->has_seen_rewrite = true;
    if (translator->copy_count > 0) {
        translator_forget(translator);
        return;
    }

    set_in_index(translator, address, 0);
    set_ending(translator, number, translator->handlers->go_on, address,
               translator->origins[number].cost_before);

    /* The handlers before it were chosen in view of it, back to the block's start or an ending. */
    uint32_t first = number;
    while (translator->origins[first].cost_before != 0 &&
           translator->origins[first - 1].effect != NO_EFFECT)
        first--;
    choose_handlers(translator, first, number);
}
