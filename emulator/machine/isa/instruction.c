/* Decoding finds an instruction's row, checks that it is legal, and does once whatever the effect
 * would otherwise do every time: it extends constants, works out PC-relative addresses, and turns a
 * write to R0 into one that is discarded.
 *
 * A program too large for the loops' caches is decoded at every step, and the host cannot predict
 * which instruction comes next.  So what differs from form to form is looked up, not tested. */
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

/* The bits that tell apart the instructions of each op. */
static const struct {
    uint8_t shift, mask;
} selectors[16] = {[0x0] = {0, 15}, [0x1] = {12, 15}, [0xF] = {12, 15}};

/* Where a form keeps its constant, and what else sets it apart. */
typedef struct {
    uint32_t mask, sign; /* of the field, once it has been shifted down */
    uint8_t shift;
    uint8_t if_zero; /* what a field of 0 stands for */
    bool has_base, is_branch;
} FormCoding;

static const FormCoding codings[] = {
    [FORM_SHORT_ADDRESS] = {.has_base = true},
    [FORM_LONG_ADDRESS] = {.shift = 16, .mask = 0xFFFF, .sign = 0x8000, .has_base = true},
    [FORM_LONG_CONSTANT] = {.shift = 8, .mask = 0xFFFFFF, .sign = 0x800000},
    [FORM_SIGNED_BYTE] = {.shift = 8, .mask = 0xFF, .sign = 0x80},
    [FORM_BYTE] = {.shift = 8, .mask = 0xFF},
    [FORM_SHIFT] = {.shift = 8, .mask = 15, .if_zero = 16},
    [FORM_COUNT] = {.shift = 8, .mask = 15, .if_zero = 16},
    [FORM_SMALL_CONSTANT] = {.shift = 8, .mask = 15, .sign = 8, .if_zero = 8},
    [FORM_ADJUSTMENT] = {.shift = 8, .mask = 15},
    [FORM_COPROCESSOR] = {.shift = 8, .mask = 15},
    [FORM_CONTROL] = {.shift = 8, .mask = 15},
    [FORM_BRANCH] = {.shift = 8, .mask = 0xFF, .sign = 0x80, .is_branch = true},
};

/* One of two values, with no branch for the host to predict. */
static uint32_t either(bool is_first, uint32_t first, uint32_t second) {
    return second ^ ((first ^ second) & (0U - is_first));
}

static uint8_t find_mnemonic(uint32_t bits) {
    uint32_t op = bits >> 4 & 15;
    return mnemonic_by_code[op][bits >> selectors[op].shift & selectors[op].mask];
}

static bool is_legal(const InstructionInfo *info, const Operands *fields, bool sparrowhawk) {
    if (info->form == FORM_NONE)
        return false;
    if (sparrowhawk && (form_is_long(info->form) || info->form == FORM_COPROCESSOR))
        return false;

    int zero_fields = (fields->d == 0) * D | (fields->a == 0) * A | (fields->b == 0) * B;
    return !(info->nonzero_fields & zero_fields);
}

static uint32_t operand_value(const FormCoding *coding, uint32_t bits, uint32_t next) {
    uint32_t field = bits >> coding->shift & coding->mask;
    uint32_t value = either(field == 0, coding->if_zero, (field ^ coding->sign) - coding->sign);
    return either(coding->is_branch, next + 2 * value, value);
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
    uint32_t reads = either(info->read_fields & D, 1U << fields->d, 0) |
                     either(info->read_fields & A, 1U << fields->a, 0) |
                     either(info->read_fields & B, 1U << fields->b, 0);
    instruction->reads = (uint16_t)(reads & ~1U);

    instruction->written = (uint8_t)either(info->writes_d, fields->d, 0);
    instruction->writes = (uint16_t)(1U << instruction->written & ~1U);
    fields->d = (uint8_t)either(info->writes_d & (fields->d == 0), DISCARD_REGISTER, fields->d);
}

/* Returns the effect. */
static Effect decode_operands(Instruction *instruction, const InstructionInfo *info) {
    const FormCoding *coding = &codings[info->form];
    Operands *operands = &instruction->operands;
    Effect effect = either(operands->d == 0, info->effect_without_d, info->effect);

    bool is_long = form_is_long(info->form);
    operands->length = (uint8_t)either(is_long, 4, 2);
    operands->next = instruction->address + operands->length;
    instruction->fetch_cycles |= is_long;
    operands->value = operand_value(coding, instruction->bits, operands->next);
    note_register_use(instruction, info);

    /* The effect sees the constant as a displacement from Rd. */
    operands->b = (uint8_t)either(info->form == FORM_SMALL_CONSTANT, operands->d, operands->b);

    bool is_pc_relative = coding->has_base & (operands->b == 0);
    if (is_pc_relative)
        effect = resolve_pc_relative(effect, operands);

    if (operands->value == instruction->address && effect == EFFECT_JUMP)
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
        .mnemonic = find_mnemonic(bits),
        .effect = EFFECT_ILLEGAL,
        .fetch_cycles = address >> 1 & 1, /* leaving a word's second half fetches the next word */
    };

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
