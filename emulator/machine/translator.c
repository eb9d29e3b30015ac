#include "machine/translator.h"

#include <stdlib.h>
#include <string.h>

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
        translator->operation_count = 0;
    }
    return translator;
}

void translator_forget(Translator *translator) {
    while (translator->operation_count > 0)
        empty_slot(translator, translator->origins[--translator->operation_count].address);
}

/* Marks an instruction's words so that a store into them is noticed.  Code that keeps changing is
 * not worth translating, and is refused. */
static bool claim_words(Memory *memory, const Instruction *instruction) {
    uint32_t first = instruction->address >> 2, last = (instruction->operands.next - 2) >> 2;
    if (memory->marks[first] >= MARK_RESTLESS || memory->marks[last] >= MARK_RESTLESS)
        return false;
    for (uint32_t word = first; word <= last; word++) {
        memory->marks[word] |= MARK_CODE;
        memory->open[word] = false;
    }
    return true;
}

static bool can_translate(Memory *memory, const Instruction *instruction) {
    return !(instruction->traits & NEEDS_CARE) && instruction->operands.next < memory->size &&
           !memory_stops_at(memory, instruction->operands.next) && claim_words(memory, instruction);
}

static void add_operation(Translator *translator, Operation operation, OperationOrigin origin) {
    translator->origins[translator->operation_count] = origin;
    translator->operations[translator->operation_count++] = operation;
}

/* Flags need no working out if they are set again before anything reads them or leaves. */
static void choose_handlers(Operation *block, const Instruction *instructions, unsigned count,
                            const Handlers *handlers) {
    bool flags_are_needed = true;
    for (unsigned i = count; i-- > 0;) {
        const Instruction *instruction = &instructions[i];
        const void *const *table = flags_are_needed ? handlers->plain : handlers->without_flags;
        block[i].handler = table[instruction->effect];
        if (instruction->traits & (READS_FLAGS | USES_MEMORY | JUMPS))
            flags_are_needed = true;
        else if (instruction->traits & SETS_FLAGS)
            flags_are_needed = false;
    }
}

static void translate(Machine *machine, uint32_t address, const Handlers *handlers) {
    Translator *translator = machine->translator;
    Operation *block = &translator->operations[translator->operation_count];
    Instruction instructions[MAX_BLOCK_STEPS];
    const void *ending = handlers->go_on;
    unsigned count = 0;
    int32_t cost = 0;
    while (ending && count < MAX_BLOCK_STEPS) {
        Instruction instruction = machine_instruction_at(machine, address);
        if (!can_translate(&machine->memory, &instruction)) {
            ending = handlers->leave;
            break;
        }
        OperationOrigin origin = {address, cost};
        cost += instruction.fetch_cycles + !!(instruction.traits & USES_MEMORY) - STEP_COST;
        add_operation(translator, (Operation){.operands = instruction.operands, .cost = cost + 1},
                      origin);
        instructions[count++] = instruction;
        address = instruction.operands.next;
        if (instruction.traits & JUMPS)
            ending = NULL;
    }
    if (ending)
        add_operation(translator, (Operation){ending, .operands.value = address, .cost = cost},
                      (OperationOrigin){address, cost});
    choose_handlers(block, instructions, count, handlers);
}

Operation *translator_block(Machine *machine, uint32_t address, const Handlers *handlers) {
    Translator *translator = machine->translator;
    BlockSlot *slot = translator_slot(translator, address);
    if (slot->address != address) {
        *slot = (BlockSlot){address, translator->operation_count};
        translate(machine, address, handlers);
    }
    return &translator->operations[slot->first_operation];
}
