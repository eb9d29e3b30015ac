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

static bool is_long(OperandForm form) {
    return form == FORM_LONG_ADDRESS || form == FORM_LONG_CONSTANT;
}

static bool is_legal(Mnemonic mnemonic, const Operands *fields, bool sparrowhawk) {
    const InstructionInfo *info = &instruction_info[mnemonic];
    int zero_fields = (fields->d ? 0 : D) | (fields->a ? 0 : A) | (fields->b ? 0 : B);
    bool needs_hawk =
        is_long(info->form) || mnemonic == MNEMONIC_COGET || mnemonic == MNEMONIC_COSET;
    return mnemonic != MNEMONIC_NONE && !(info->nonzero_fields & zero_fields) &&
           !(sparrowhawk && needs_hawk);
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
    case FORM_SELECTOR:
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
    return effect == EFFECT_LEA             ? EFFECT_CONSTANT
           : effect == EFFECT_CALL_REGISTER ? EFFECT_CALL
           : effect == EFFECT_JUMP_REGISTER ? EFFECT_JUMP
                                            : effect;
}

static void note_register_use(Instruction *instruction, const InstructionInfo *info) {
    Operands *fields = &instruction->operands;
    unsigned reads = (info->read_fields & D ? 1U << fields->d : 0) |
                     (info->read_fields & A ? 1U << fields->a : 0) |
                     (info->read_fields & B ? 1U << fields->b : 0);
    instruction->reads = (uint16_t)(reads & ~1U);
    instruction->written = info->writes_d ? fields->d : 0;
    instruction->writes = (uint16_t)(1U << instruction->written & ~1U);
    if (info->writes_d && fields->d == 0)
        fields->d = DISCARD_REGISTER;
}

static Effect decode_operands(Instruction *instruction, const InstructionInfo *info) {
    Operands *operands = &instruction->operands;
    Effect effect = operands->d ? info->effect : info->effect_without_d;
    if (is_long(info->form)) {
        operands->length = 4;
        operands->next += 2;
        instruction->fetch_cycles = 1;
    }
    operands->value = operand_value(info->form, instruction->bits, operands);
    note_register_use(instruction, info);
    if (info->form == FORM_SMALL_CONSTANT)
        operands->b = operands->d;
    if ((info->form == FORM_SHORT_ADDRESS || info->form == FORM_LONG_ADDRESS) && operands->b == 0)
        effect = resolve_pc_relative(effect, operands);
    return effect == EFFECT_JUMP && operands->value == instruction->address ? EFFECT_SPIN : effect;
}

Instruction instruction_decode(uint32_t address, uint32_t bits, bool sparrowhawk) {
    uint8_t d = bits & 15, op = bits >> 4 & 15, b = bits >> 8 & 15, a = bits >> 12 & 15;
    Instruction instruction = {
        .address = address,
        .bits = bits,
        .operands = {.d = d, .a = a, .b = b, .length = 2, .next = address + 2},
        .mnemonic = mnemonic_by_code[op][op == 0                  ? d
                                         : (op == 1 || op == 0xF) ? a
                                                                  : ANY],
        .effect = EFFECT_ILLEGAL,
        .fetch_cycles = address >> 1 & 1,
    };
    if (is_legal(instruction.mnemonic, &instruction.operands, sparrowhawk))
        instruction.effect =
            (uint8_t)decode_operands(&instruction, &instruction_info[instruction.mnemonic]);
    instruction.traits = traits_by_effect[instruction.effect];
    return instruction;
}

Instruction instruction_unfetchable(uint32_t address, uint32_t memory_size) {
    bool is_cut_off = address < memory_size;
    return (Instruction){
        .address = address,
        .operands = {.length = 2, .next = is_cut_off ? address + 2 : address},
        .effect = EFFECT_UNFETCHABLE,
        .traits = traits_by_effect[EFFECT_UNFETCHABLE],
        .fetch_cycles = is_cut_off,
    };
}
