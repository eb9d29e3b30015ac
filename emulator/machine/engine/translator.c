#include "machine/engine/translator.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Machine *machine;
    Operation *operations;
    uint8_t effects[MAX_BLOCK_STEPS], traits[MAX_BLOCK_STEPS]; /* of each operation */
    unsigned count;
    int32_t cost;
} Block;

/* An empty slot holds an address that belongs in another: 0, or in the first slot, 2. */
static void empty_slot(Translator *translator, uint32_t address) {
    BlockSlot *slot = translator_slot(translator, address);
    slot->address = slot == translator->slots ? 2 : 0;
}

Translator *translator_create(void) {
    /* Most of it is never touched, so only what must be is cleared. */
    Translator *translator = malloc(sizeof *translator);
    if (translator) {
        memset(translator->slots, 0, sizeof translator->slots);
        empty_slot(translator, 0);
        translator->operation_count = translator->block_count = 0;
    }
    return translator;
}

void translator_forget(Translator *translator) {
    while (translator->block_count > 0)
        empty_slot(translator, translator->block_addresses[--translator->block_count]);
    translator->operation_count = 0;
}

static bool can_translate(Memory *memory, const Instruction *instruction) {
    return !(instruction->traits & NEEDS_CARE) &&
           memory_can_run_at(memory, instruction->operands.next) &&
           memory_claim_code(memory, instruction->address, instruction->operands.length);
}

static void add_operation(Block *block, Operation operation, OperationOrigin origin) {
    Translator *translator = block->machine->translator;
    translator->origins[translator->operation_count] = origin;
    translator->operations[translator->operation_count++] = operation;
}

/* Returns whether the block goes on, at `*address`.  It goes on through a jump or call to a fixed
 * place, and such a jump then needs no operation at all. */
static bool add_instruction(Block *block, const Instruction *instruction, uint32_t *address) {
    bool is_followed = (instruction->traits & (JUMPS | FIXED_TARGET)) == (JUMPS | FIXED_TARGET) &&
                       memory_can_run_at(&block->machine->memory, instruction->operands.value);
    OperationOrigin origin = {*address, block->cost};
    block->cost += instruction->fetch_cycles + !!(instruction->traits & USES_MEMORY) - STEP_COST;
    if (!is_followed || instruction->effect == EFFECT_CALL) {
        block->effects[block->count] = is_followed ? EFFECT_ENTER : instruction->effect;
        block->traits[block->count++] = instruction->traits;
        add_operation(
            block, (Operation){.operands = instruction->operands, .cost = block->cost + 1}, origin);
    }
    block->cost += is_followed;
    *address = is_followed ? instruction->operands.value : instruction->operands.next;
    return is_followed || !(instruction->traits & JUMPS);
}

/* Works from the end, so that a branch is paired with the comparison before it.  Flags need no
 * working out if they are set again before anything reads them or leaves. */
static void choose_handlers(const Block *block, const Handlers *handlers) {
    bool flags_are_needed = true, next_is_free = false;
    for (unsigned i = block->count; i-- > 0;) {
        uint8_t effect = block->effects[i];
        const void *pair = next_is_free ? handlers->pairs[effect][block->effects[i + 1]] : NULL;
        block->operations[i].handler = pair               ? pair
                                       : flags_are_needed ? handlers->plain[effect]
                                                          : handlers->without_flags[effect];
        next_is_free = !pair;
        if (block->traits[i] & (READS_FLAGS | USES_MEMORY | USES_FPU | JUMPS))
            flags_are_needed = true;
        else if (block->traits[i] & SETS_FLAGS)
            flags_are_needed = false;
    }
}

/* These follow the block, so that a jump need not test whether its successor is known. */
static void add_links(Block *block, unsigned count, const Handlers *handlers) {
    for (unsigned i = 0; i < count; i++) {
        Operation *jump = &block->operations[i];
        if (i < block->count && !(block->traits[i] & FIXED_TARGET))
            continue;
        jump->successor =
            &block->machine->translator->operations[block->machine->translator->operation_count];
        add_operation(block, (Operation){handlers->link, .successor = jump}, (OperationOrigin){0});
    }
}

static void translate(Machine *machine, uint32_t address, const Handlers *handlers) {
    Translator *translator = machine->translator;
    Block block = {machine, .operations = &translator->operations[translator->operation_count]};
    const void *ending = handlers->go_on;
    for (unsigned steps = 0; ending == handlers->go_on && steps < MAX_BLOCK_STEPS; steps++) {
        Instruction instruction = machine_instruction_at(machine, address);
        if (!can_translate(&machine->memory, &instruction))
            ending = handlers->leave;
        else if (!add_instruction(&block, &instruction, &address))
            ending = NULL;
    }
    if (ending)
        add_operation(&block, (Operation){ending, .operands.value = address, .cost = block.cost},
                      (OperationOrigin){address, block.cost});
    add_links(&block, block.count + (ending != NULL), handlers);
    choose_handlers(&block, handlers);
}

Operation *translator_block(Machine *machine, uint32_t address, const Handlers *handlers) {
    Translator *translator = machine->translator;
    BlockSlot *slot = translator_slot(translator, address);
    if (slot->address != address) {
        *slot = (BlockSlot){address, &translator->operations[translator->operation_count]};
        translator->block_addresses[translator->block_count++] = address;
        translate(machine, address, handlers);
    }
    return slot->block;
}
