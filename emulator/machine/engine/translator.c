/* A block is made in three passes.
 *
 *  1. Decode instructions into operations, keeping a running total of their cost.  The block goes
 *     on past a conditional branch, and through a jump or call to a fixed place.  It ends at a
 *     computed jump; with `leave`, before an instruction that the fast loop may not run; or with
 *     `go_on`, after MAX_BLOCK_STEPS.
 *  2. Add a `link` for each operation that may jump to a fixed place, as its first successor.
 *  3. From the last operation back, choose the handlers: one for a pair of effects where there is
 *     one, and one that makes no flags where those would not be read.
 *
 *     LOOP: ADD   R3,R3,R5       ADD, without flags
 *           ADDSI R5,-1          LEACC then BNE
 *           BNE   LOOP           BNE  <-------------+   its successor is the link, until that
 *           JUMPS R1             JUMP_REGISTER      |   has run and found the block at LOOP
 *                                link --------------+
 *
 * No block is freed alone.  All are forgotten when there is no more room, or when code or a stop
 * changes, so no successor is ever left dangling. */
#include "machine/engine/translator.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Machine *machine;
    const HandlerTable *handlers;
    Operation *operations;
    uint8_t effects[MAX_BLOCK_STEPS], traits[MAX_BLOCK_STEPS]; /* of each operation */
    unsigned count;   /* of operations that stand for instructions */
    uint32_t address; /* of the next instruction */
    int32_t cost;     /* so far */
} BlockBuilder;

/* An empty slot holds an address that belongs in another: 0, or in the first slot, 2. */
static void empty_slot(Translator *translator, uint32_t address) {
    BlockSlot *slot = translator_slot(translator, address);
    slot->address = slot == translator->slots ? 2 : 0;
}

Translator *translator_create(void) {
    Translator *translator = malloc(sizeof *translator);
    if (!translator)
        return NULL;

    /* Most of it is never touched, so only what must be is cleared. */
    memset(translator->slots, 0, sizeof translator->slots);
    empty_slot(translator, 0);
    translator->operation_count = 0;
    translator->block_count = 0;
    return translator;
}

void translator_forget(Translator *translator) {
    for (uint32_t i = 0; i < translator->block_count; i++)
        empty_slot(translator, translator->block_addresses[i]);

    translator->block_count = 0;
    translator->operation_count = 0;
}

static Operation *add_operation(BlockBuilder *block, Operation operation, OperationOrigin origin) {
    Translator *translator = block->machine->translator;
    uint32_t index = translator->operation_count++;
    translator->origins[index] = origin;
    translator->operations[index] = operation;
    return &translator->operations[index];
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

static bool can_follow(const Memory *memory, const Instruction *instruction) {
    bool is_fixed_jump = (instruction->traits & JUMPS) && (instruction->traits & FIXED_TARGET);
    return is_fixed_jump && memory_can_run_at(memory, instruction->operands.value);
}

/* Without the cycle that a jump takes. */
static int32_t cost_of(const Instruction *instruction) {
    int32_t cycles = instruction->fetch_cycles;
    if (instruction->traits & USES_MEMORY)
        cycles++;
    return cycles - STEP_COST;
}

static void add_effect(BlockBuilder *block, const Instruction *instruction, Effect effect) {
    block->effects[block->count] = (uint8_t)effect;
    block->traits[block->count] = instruction->traits;
    block->count++;

    Operation operation = {.operands = instruction->operands,
                           .cost = block->cost + cost_of(instruction) + JUMP_CYCLES};
    add_operation(block, operation, (OperationOrigin){instruction->address, block->cost});
}

/* A jump that is followed needs no operation at all, and a call needs only to push its frame. */
static void follow_jump(BlockBuilder *block, const Instruction *instruction) {
    if (instruction->effect == EFFECT_CALL)
        add_effect(block, instruction, EFFECT_ENTER);

    block->cost += cost_of(instruction) + JUMP_CYCLES;
    block->address = instruction->operands.value;
}

static Operation *add_ending(BlockBuilder *block, const void *handler) {
    Operation ending = {.handler = handler, .operands.value = block->address, .cost = block->cost};
    return add_operation(block, ending, (OperationOrigin){block->address, block->cost});
}

/* Returns the `go_on` that ends the block, or null if it ends in another way. */
static Operation *add_instructions(BlockBuilder *block) {
    Memory *memory = &block->machine->memory;
    for (unsigned steps = 0; steps < MAX_BLOCK_STEPS; steps++) {
        Instruction instruction = machine_instruction_at(block->machine, block->address);
        if (!claim_instruction(memory, &instruction)) {
            add_ending(block, block->handlers->leave);
            return NULL;
        }

        if (can_follow(memory, &instruction)) {
            follow_jump(block, &instruction);
            continue;
        }

        add_effect(block, &instruction, instruction.effect);
        if (instruction.traits & JUMPS)
            return NULL;
        block->cost += cost_of(&instruction);
        block->address = instruction.operands.next;
    }
    return add_ending(block, block->handlers->go_on);
}

/* ---- Pass 2: links, so that a jump need not test whether its successor is known ---- */

static void add_link(BlockBuilder *block, Operation *jump) {
    Operation link = {.handler = block->handlers->link, .successor = jump};
    jump->successor = add_operation(block, link, (OperationOrigin){0});
}

static void add_links(BlockBuilder *block, Operation *go_on) {
    for (unsigned i = 0; i < block->count; i++)
        if (block->traits[i] & FIXED_TARGET)
            add_link(block, &block->operations[i]);

    if (go_on)
        add_link(block, go_on);
}

/* ---- Pass 3: handlers ---- */

/* Working from the end pairs a branch with the comparison before it. */
static void choose_handlers(const BlockBuilder *block) {
    enum { MAY_LEAVE = USES_MEMORY | USES_FPU | JUMPS };
    const HandlerTable *handlers = block->handlers;
    bool flags_are_needed = true; /* after this operation */
    bool next_is_unpaired = false;

    for (unsigned i = block->count; i-- > 0;) {
        uint8_t effect = block->effects[i];
        const void *pair = NULL;
        if (next_is_unpaired)
            pair = handlers->pairs[effect][block->effects[i + 1]];
        next_is_unpaired = !pair;

        if (pair)
            block->operations[i].handler = pair;
        else if (flags_are_needed)
            block->operations[i].handler = handlers->plain[effect];
        else
            block->operations[i].handler = handlers->without_flags[effect];

        if (block->traits[i] & (READS_FLAGS | MAY_LEAVE))
            flags_are_needed = true;
        else if (block->traits[i] & SETS_FLAGS)
            flags_are_needed = false;
    }
}

/* This is out of line to keep the usual case, a block that exists, short. */
__attribute__((noinline)) static void translate(Machine *machine, BlockSlot *slot, uint32_t address,
                                                const HandlerTable *handlers) {
    Translator *translator = machine->translator;
    Operation *first = &translator->operations[translator->operation_count];
    *slot = (BlockSlot){address, first};
    translator->block_addresses[translator->block_count++] = address;

    BlockBuilder block = {
        .machine = machine, .handlers = handlers, .operations = first, .address = address};
    Operation *go_on = add_instructions(&block);
    add_links(&block, go_on);
    choose_handlers(&block);
}

Operation *translator_block(Machine *machine, uint32_t address, const HandlerTable *handlers) {
    BlockSlot *slot = translator_slot(machine->translator, address);
    if (slot->address != address)
        translate(machine, slot, address, handlers);
    return slot->block;
}
