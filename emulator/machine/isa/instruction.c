/* Decoding finds an instruction's row, checks that it is legal, and does once whatever the effect
 * would otherwise do every time: it extends constants, works out PC-relative addresses, and turns a
 * write to R0 into one that is discarded. */
#include "machine/isa/instruction.h"

enum { D = FIELD_D, A = FIELD_A, B = FIELD_B, ANY = 0 };

const InstructionInfo instruction_info[] = {
    {"", FORM_NONE, 0, 0, false, EFFECT_ILLEGAL, EFFECT_ILLEGAL},
#define X(name, op, selector, form, nonzero, reads, writes, effect, without_d)                     \
    {#name, FORM_##form, nonzero, reads, writes, EFFECT_##effect, EFFECT_##without_d},
    INSTRUCTIONS(X)
#undef X
};

static const uint8_t mnemonic_by_code[16][16] = {
#define X(name, op, selector, ...) [op][selector] = MNEMONIC_##name,
    INSTRUCTIONS(X)
#undef X
};

static const uint8_t traits_by_effect[] = {
#define X(name, traits) traits,
    EFFECTS(X)
#undef X
};

static uint8_t find_mnemonic(uint8_t op, const Operands *fields) {
    if (op == 0x0)
        return mnemonic_by_code[op][fields->d];
    if (op == 0x1 || op == 0xF)
        return mnemonic_by_code[op][fields->a];
    return mnemonic_by_code[op][ANY];
}

static bool is_legal(const InstructionInfo *info, const Operands *fields, bool sparrowhawk) {
    if (info->form == FORM_NONE)
        return false;
    if (sparrowhawk && (form_is_long(info->form) || info->form == FORM_COPROCESSOR))
        return false;

    if ((info->nonzero_fields & D) && fields->d == 0)
        return false;
    if ((info->nonzero_fields & A) && fields->a == 0)
        return false;
    if ((info->nonzero_fields & B) && fields->b == 0)
        return false;
    return true;
}

static uint32_t operand_value(OperandForm form, uint32_t bits, const Operands *fields) {
    switch (form) {
    case FORM_LONG_ADDRESS:
        return sign_extend(bits >> 16, 16);
    case FORM_LONG_CONSTANT:
        return sign_extend(bits >> 8, 24);
    case FORM_SIGNED_BYTE:
        return sign_extend(bits >> 8, 8);
    case FORM_BYTE:
        return bits >> 8 & 0xFF;
    case FORM_SHIFT:
    case FORM_COUNT:
        return fields->b ? fields->b : 16;
    case FORM_SMALL_CONSTANT:
        return fields->b ? sign_extend(fields->b, 4) : 8;
    case FORM_ADJUSTMENT:
    case FORM_COPROCESSOR:
    case FORM_CONTROL:
        return fields->b;
    case FORM_BRANCH:
        return fields->next + 2 * sign_extend(bits >> 8, 8);
    default:
        return 0;
    }
}

/* With the PC as base the address is known now, which often allows a simpler effect. */
static Effect resolve_pc_relative(Effect effect, Operands *operands) {
    if (effect == EFFECT_LEACC)
        return EFFECT_LEACC_PC; /* its flags depend on both terms of the sum */

    operands->value += operands->next;
    switch (effect) {
    case EFFECT_LEA:
        return EFFECT_CONSTANT;
    case EFFECT_CALL_REGISTER:
        return EFFECT_CALL;
    case EFFECT_JUMP_REGISTER:
        return EFFECT_JUMP;
    default:
        return effect;
    }
}

static void note_register_use(Instruction *instruction, const InstructionInfo *info) {
    Operands *fields = &instruction->operands;
    unsigned reads = 0;
    if (info->read_fields & D)
        reads |= 1U << fields->d;
    if (info->read_fields & A)
        reads |= 1U << fields->a;
    if (info->read_fields & B)
        reads |= 1U << fields->b;
    instruction->reads = (uint16_t)(reads & ~1U);

    if (!info->writes_d)
        return;
    if (fields->d == 0) {
        fields->d = DISCARD_REGISTER;
        return;
    }
    instruction->written = fields->d;
    instruction->writes = (uint16_t)(1U << fields->d);
}

/* Returns the effect. */
static Effect decode_operands(Instruction *instruction, const InstructionInfo *info) {
    Operands *operands = &instruction->operands;
    Effect effect = info->effect;
    if (operands->d == 0)
        effect = info->effect_without_d;

    if (form_is_long(info->form)) {
        operands->length = 4;
        operands->next += 2;
        instruction->fetch_cycles = 1;
    }
    operands->value = operand_value(info->form, instruction->bits, operands);
    note_register_use(instruction, info);

    /* The effect sees the constant as a displacement from Rd. */
    if (info->form == FORM_SMALL_CONSTANT)
        operands->b = operands->d;

    bool has_base = info->form == FORM_SHORT_ADDRESS || info->form == FORM_LONG_ADDRESS;
    if (has_base && operands->b == 0)
        effect = resolve_pc_relative(effect, operands);

    if (effect == EFFECT_JUMP && operands->value == instruction->address)
        return EFFECT_SPIN;
    return effect;
}

void instruction_decode_into(Instruction *instruction, uint32_t address, uint32_t bits,
                             bool sparrowhawk) {
    *instruction = (Instruction){
        .address = address,
        .bits = bits,
        .operands = {.d = bits & 15,
                     .a = bits >> 12 & 15,
                     .b = bits >> 8 & 15,
                     .length = 2,
                     .next = address + 2},
        .effect = EFFECT_ILLEGAL,
        .fetch_cycles = address >> 1 & 1, /* leaving a word's second half fetches the next word */
    };
    instruction->mnemonic = find_mnemonic(bits >> 4 & 15, &instruction->operands);

    const InstructionInfo *info = &instruction_info[instruction->mnemonic];
    if (is_legal(info, &instruction->operands, sparrowhawk))
        instruction->effect = (uint8_t)decode_operands(instruction, info);
    instruction->traits = traits_by_effect[instruction->effect];
}

Instruction instruction_unfetchable(uint32_t address, uint32_t memory_size) {
    Instruction instruction = {
        .address = address,
        .operands = {.length = 2, .next = address},
        .effect = EFFECT_UNFETCHABLE,
        .traits = traits_by_effect[EFFECT_UNFETCHABLE],
    };

    bool has_first_half = address < memory_size;
    if (has_first_half) {
        instruction.operands.next += 2;
        instruction.fetch_cycles = 1;
    }
    return instruction;
}
