/* What each instruction does to what is known of the registers.  Only the ways of making an address
 * are followed: constants, and sums.  Those include the Sparrowhawk's, which has no displacements:
 *
 *     LOAD R3,R2,X      is      LIS R3,0;  ORIS R3,X;  PLUS R3,R2;  LOADS R3,R3 */
#include "debugger/records/code_map.h"

enum {
    FIRST_PLUS_ADJUSTMENT = 8,
    SHORT_INDEXING_BYTES = 6 /* the room that sparrowhawk.h leaves for working out an address */
};

static const Known UNKNOWN = {.kind = KNOWN_NOTHING};

static Known known_number(uint32_t number) {
    return (Known){.kind = KNOWN_NUMBER, .offset = number};
}

KnownRegisters known_on_entry(void) {
    KnownRegisters known = {0};
    for (uint32_t number = 1; number < DISCARD_REGISTER; number++)
        known.r[number] = (Known){.kind = KNOWN_ON_ENTRY, .origin = number};

    known.r[0] = known_number(0);
    known.r[2] = (Known){.kind = KNOWN_STACK};
    return known;
}

static bool are_same(Known one, Known other) {
    return one.kind == other.kind && one.origin == other.origin && one.offset == other.offset &&
           one.is_indexed == other.is_indexed;
}

bool known_merge(KnownRegisters *known, const KnownRegisters *other) {
    bool has_lost = false;
    for (unsigned number = 1; number < DISCARD_REGISTER; number++) {
        if (known->r[number].kind == KNOWN_NOTHING || are_same(known->r[number], other->r[number]))
            continue;

        known->r[number] = UNKNOWN;
        has_lost = true;
    }
    return has_lost;
}

/* ---- Sums ---- */

static bool is_pointer(Known known) {
    return known.kind == KNOWN_STACK || known.kind == KNOWN_BLOCK;
}

static Known sum_of(Known one, Known other) {
    if (is_pointer(other) || (!is_pointer(one) && one.kind != KNOWN_NUMBER)) {
        Known first = one;
        one = other;
        other = first;
    }
    if (is_pointer(other) || (!is_pointer(one) && one.kind != KNOWN_NUMBER))
        return UNKNOWN;

    if (other.kind != KNOWN_NUMBER) {
        one.is_indexed = true;
        return one;
    }

    one.offset += other.offset;
    one.is_indexed |= other.is_indexed;
    if (!one.named && other.named) {
        one.named = other.named;
        one.named_offset = one.offset;
    }
    return one;
}

/* A macro of hawk.h notes its operand at the instruction.  Any other notes it at the halfword. */
static const SmalNamedOperand *named_displacement(const CodeMap *map,
                                                  const Instruction *instruction) {
    uint32_t site = instruction->address, value = instruction->operands.value;
    if (instruction->operands.length == 4) {
        const SmalNamedOperand *named = operand_named_at(map, site, value);
        return named ? named : operand_named_at(map, site + 2, value);
    }
    if (instruction->mnemonic == MNEMONIC_ADDSI)
        return operand_named_at(map, site, value);

    /* For a displacement of 0 the Sparrowhawk branches over the room that it does not need. */
    Instruction padding = machine_instruction_at(map->machine, site - SHORT_INDEXING_BYTES);
    if (padding.effect == EFFECT_JUMP && padding.operands.value == site)
        return operand_named_at(map, padding.address, 0);
    return NULL;
}

Known known_address(const CodeMap *map, const KnownRegisters *known,
                    const Instruction *instruction) {
    Known displacement = known_number(instruction->operands.value);
    displacement.named = named_displacement(map, instruction);

    Known base = known->r[instruction->operands.b];
    if (base.kind != KNOWN_NUMBER && !is_pointer(base))
        return UNKNOWN;
    return sum_of(base, displacement);
}

/* A word of ROM cannot change, and is how older programs reach a routine or a common block. */
static Known loaded_from(const CodeMap *map, Known address) {
    if (address.kind == KNOWN_STACK)
        return (Known){.kind = KNOWN_RELOADED};
    if (is_exactly(address, KNOWN_NUMBER) && address.offset < ROM_SIZE)
        return known_number(map->machine->memory.words[address.offset / 4]);
    return UNKNOWN;
}

Known known_destination(const CodeMap *map, const KnownRegisters *known,
                        const Instruction *instruction) {
    if (instruction->traits & FIXED_TARGET)
        return known_number(instruction->operands.value);
    if (instruction->effect == EFFECT_LOAD_PC)
        return loaded_from(map, known_address(map, known, instruction));
    if (instruction->operands.value == 0)
        return known->r[instruction->operands.b];
    return known_address(map, known, instruction);
}

/* ---- Steps ---- */

static Known named_number(const CodeMap *map, uint32_t place, uint32_t number) {
    Known known = known_number(number);
    known.named = operand_named_at(map, place, number);
    known.named_offset = number;
    return known;
}

static Known result_of(const CodeMap *map, const KnownRegisters *known,
                       const Instruction *instruction) {
    const Operands *in = &instruction->operands;
    Known d = known->r[in->d], a = known->r[in->a], b = known->r[in->b];

    switch (instruction->effect) {
    case EFFECT_CONSTANT:
        return named_number(map, instruction->address, in->value);
    case EFFECT_ORIS:
        if (!is_exactly(d, KNOWN_NUMBER))
            return UNKNOWN;
        return named_number(map, instruction->address - 2, d.offset << 8 | in->value);
    case EFFECT_LEA:
    case EFFECT_LEACC:
        if (instruction->mnemonic == MNEMONIC_MOVE || instruction->mnemonic == MNEMONIC_MOVECC)
            return b;
        return known_address(map, known, instruction);
    case EFFECT_PLUS:
        return sum_of(d, sum_of(b, known_number(in->value)));
    case EFFECT_ADD:
        return sum_of(a, b);
    case EFFECT_SUB:
        if (!is_pointer(a) || !is_exactly(b, KNOWN_NUMBER))
            return UNKNOWN;
        return sum_of(a, known_number(0 - b.offset));
    case EFFECT_ADDSL:
        return is_pointer(a) ? sum_of(a, UNKNOWN) : UNKNOWN;
    case EFFECT_ADJUST:
        if (in->value < FIRST_PLUS_ADJUSTMENT)
            return UNKNOWN;
        return sum_of(d, known_number(1U << (in->value - FIRST_PLUS_ADJUSTMENT)));
    case EFFECT_LOAD:
    case EFFECT_LOADCC:
        return loaded_from(map, known_address(map, known, instruction));
    default:
        return UNKNOWN;
    }
}

static void return_from_call(const CodeMap *map, KnownRegisters *known, const Instruction *call) {
    Known routine = known_destination(map, known, call);
    known->r[1] = known->r[call->operands.d] = UNKNOWN;
    for (unsigned number = 3; number < FIRST_KEPT_REGISTER; number++)
        known->r[number] = UNKNOWN;

    if (is_exactly(routine, KNOWN_NUMBER) && routine.offset == map->malloc_entry)
        known->r[3] = (Known){.kind = KNOWN_BLOCK, .origin = call->address};
}

void known_step(const CodeMap *map, KnownRegisters *known, const Instruction *instruction) {
    if (instruction_calls(instruction))
        return_from_call(map, known, instruction);
    else if (instruction->written)
        known->r[instruction->written] = result_of(map, known, instruction);

    /* What moves R2 is a size, and no field. */
    known->r[2].named = NULL;
    if (!is_exactly(known->r[2], KNOWN_STACK) && !is_exactly(known->r[2], KNOWN_NUMBER))
        known->r[2] = UNKNOWN;
}

/* ---- Reaches ---- */

/* The Sparrowhawk's PLUS is only half of a load or a store, if one of those follows on its line. */
static bool takes_address(const CodeMap *map, const Instruction *instruction) {
    if (instruction->written == 0 || instruction->written == 2)
        return false;
    if (instruction->effect == EFFECT_PLUS) {
        const Lookup *lookup = map->lookup;
        uint32_t next = instruction->operands.next;
        Instruction user = machine_instruction_at(map->machine, next);
        bool is_used_at_once = user.traits & USES_MEMORY && user.operands.b == instruction->written;
        return !is_used_at_once ||
               lookup_span(lookup, next) != lookup_span(lookup, instruction->address);
    }
    return instruction->effect == EFFECT_LEA || instruction->effect == EFFECT_LEACC ||
           instruction->effect == EFFECT_ADD;
}

bool known_reach(const CodeMap *map, const KnownRegisters *known, const Instruction *instruction,
                 Reach *reach) {
    *reach = (Reach){.takes_address = takes_address(map, instruction)};
    if (!reach->takes_address && !(instruction->traits & USES_MEMORY))
        return false;

    const Operands *in = &instruction->operands;
    KnownRegisters assumed = *known;
    if (known->r[2].kind == KNOWN_NOTHING && in->b == 2) {
        assumed.r[2] = (Known){.kind = KNOWN_STACK};
        reach->has_lost_stack = true;
    }

    if (reach->takes_address)
        reach->target = result_of(map, &assumed, instruction);
    else
        reach->target = known_address(map, &assumed, instruction);
    if (instruction->effect == EFFECT_STORE)
        reach->stored = known->r[in->d];

    /* ADDSI moves a pointer along, and ADDI often does, so theirs need not be a field's name. */
    bool is_step = reach->takes_address && instruction->written == in->b;
    if (!is_step && in->b != 0)
        reach->named = named_displacement(map, instruction);
    return true;
}
