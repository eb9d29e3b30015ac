/* Follows undefined bits through the registers.  Each register has a mask of its undefined bits,
 * and an Origin that says why they are.  An instruction that reads such bits gives its result a
 * mask too: a shift moves the mask, a sum spreads it upwards as a carry would, and a known 0 in an
 * AND or a known 1 in an OR clears it.
 *
 * To copy undefined bits, or compute with them, is no fault.  They are reported only where they
 * decide something: a branch, an address, a floating-point result, or the output. */
#include "checks/parts.h"

enum { ALL_FLAGS = PSW_N | PSW_Z | PSW_V | PSW_C };

void make_undefined(Checker *checker, unsigned number, Origin origin) {
    checker->tainted |= 1U << number;
    checker->registers[number] = (ShadowValue){number == FLAGS ? ALL_FLAGS : UINT32_MAX, origin};
}

void mark_as_reported(Checker *checker, unsigned number) {
    if (number != 0 && number != 2)
        make_undefined(checker, number, (Origin){NOWHERE, NOWHERE, .kind = ORIGIN_REPORTED});
}

static void set_shadow(Checker *checker, unsigned number, uint32_t undefined, Origin origin) {
    checker->tainted &= ~(1U << number);
    if (undefined)
        checker->tainted |= 1U << number;
    checker->registers[number] = (ShadowValue){undefined, origin};
}

static uint32_t undefined_in(const Checker *checker, unsigned number) {
    return checker->tainted >> number & 1 ? checker->registers[number].undefined : 0;
}

/* The same for an operand, where 0 is R0 and not the flags. */
static uint32_t operand_bits(const Checker *checker, unsigned field) {
    return field % DISCARD_REGISTER ? undefined_in(checker, field) : 0;
}

static Origin origin_of(const Checker *checker, const Step *step, unsigned number) {
    Origin origin = checker->registers[number].origin;
    if (origin.reader == NOWHERE)
        origin.reader = user_site(checker, step);
    return origin;
}

static void require(Checker *checker, const Step *step, unsigned number, uint32_t bits,
                    const char *use) {
    if (!(undefined_in(checker, number) & bits))
        return;

    Origin origin = origin_of(checker, step, number);
    report_undefined(checker, step, origin, use);
    checker->undefined_use_time = checker->time;

    bool has_had_finding =
        origin.kind == ORIGIN_REPORTED || checker->last_met_time == checker->time;
    if (!has_had_finding || checker->findings->count == 0)
        return;

    if (number == FLAGS)
        note_faulty_branch(checker, step);
    else
        note_faulty_use(checker, step);
}

static uint32_t flags_tested(const Instruction *instruction) {
    static const uint8_t by_condition[8] = {
        0, PSW_N, PSW_Z, PSW_V, PSW_C, PSW_N | PSW_V, PSW_N | PSW_V | PSW_Z, PSW_C | PSW_Z};
    return by_condition[instruction->bits & 7];
}

/* A carry can spread an undefined bit to any above it. */
static uint32_t spread(uint32_t bits) {
    return bits | (0 - bits);
}

/* A result's undefined bits, and which of V and C are undefined. */
typedef struct {
    uint32_t bits, flags;
} UndefinedBits;

static UndefinedBits undefined_after_sum(uint32_t bits) {
    return (UndefinedBits){spread(bits), bits ? PSW_V | PSW_C : 0};
}

/* To add a register to itself only shifts it. */
static UndefinedBits undefined_after_doubling(uint32_t bits) {
    return (UndefinedBits){bits << 1, (bits >> 30 ? PSW_V : 0U) | (bits >> 31 ? PSW_C : 0U)};
}

static UndefinedBits undefined_after_right_shift(const Instruction *instruction, uint32_t d,
                                                 uint32_t a) {
    uint32_t count = instruction->operands.value;
    uint32_t sum = d | a;
    if (instruction->operands.a && instruction->written)
        sum = spread(sum);

    UndefinedBits result = {sum >> count, 0};
    if (instruction->effect == EFFECT_ADDSR)
        result.bits = (uint32_t)((int32_t)sum >> count);
    if (sum << (32 - count))
        result.flags |= PSW_V;
    if (sum >> (count - 1) & 1)
        result.flags |= PSW_C;
    return result;
}

static UndefinedBits undefined_after_field(const Checker *checker, const Step *step, uint32_t d,
                                           uint32_t a, uint32_t b) {
    Effect effect = step->instruction->effect;
    bool is_byte = effect == EFFECT_EXTB || effect == EFFECT_STUFFB;
    uint32_t mask = is_byte ? 0xFF : 0xFFFF, index_bits = is_byte ? 3 : 2;
    uint32_t shift = (value_before(checker, step, step->instruction->operands.b) & index_bits) * 8;
    if (b & index_bits)
        return (UndefinedBits){UINT32_MAX, 0};
    if (effect == EFFECT_EXTB || effect == EFFECT_EXTH)
        return (UndefinedBits){a >> shift & mask, 0};
    return (UndefinedBits){(d & ~(mask << shift)) | (a & mask) << shift, 0};
}

static UndefinedBits undefined_after(const Checker *checker, const Step *step) {
    const Instruction *instruction = step->instruction;
    const Operands *in = &instruction->operands;
    uint32_t d = operand_bits(checker, in->d), a = operand_bits(checker, in->a),
             b = operand_bits(checker, in->b);
    uint32_t old_d = step->old_register, old_b = value_before(checker, step, in->b);
    uint32_t carry = undefined_in(checker, FLAGS) & PSW_C, count = in->value % 32;
    // clang-format off
    switch ((Effect)instruction->effect) {
    case EFFECT_LEA:    return (UndefinedBits){in->value ? spread(b) : b, 0};
    case EFFECT_LEACC:  return in->value ? undefined_after_sum(b) : (UndefinedBits){b, 0};
    case EFFECT_PLUS:   return undefined_after_sum(d | b);
    case EFFECT_ADD:    return in->a == in->b ? undefined_after_doubling(a) : undefined_after_sum(a | b);
    case EFFECT_SUB:    return undefined_after_sum(in->a == in->b ? 0 : a | b);
    case EFFECT_ADDC:   return in->d == in->b ? (UndefinedBits){d << 1 | carry, d >> 31} : undefined_after_sum(d | b | carry);
    case EFFECT_SUBB:   return undefined_after_sum((in->d == in->b ? 0 : d | b) | carry);
    case EFFECT_ADJUST: return undefined_after_sum(d);
    case EFFECT_ORIS:   return (UndefinedBits){d << 8, 0};
    case EFFECT_AND:    return (UndefinedBits){(d & b) | (d & old_b) | (b & old_d), 0};
    case EFFECT_OR:     return (UndefinedBits){(d & b) | (d & ~old_b) | (b & ~old_d), 0};
    case EFFECT_EQU:    return (UndefinedBits){in->d == in->b ? 0 : d | b, 0};
    case EFFECT_MOVESL: return (UndefinedBits){a << count, a >> (32 - count) != 0};
    case EFFECT_ADDSL:  return in->a ? undefined_after_sum(d << count | a) : (UndefinedBits){d << count, d >> (32 - count) != 0};
    case EFFECT_TRUNC:  return (UndefinedBits){d & ((1U << count) - 1), PSW_V | (d >> count != 0)};
    case EFFECT_SXT:    return (UndefinedBits){sign_extend(d, count), PSW_V | (d >> count != 0)};
    case EFFECT_ADDSR: case EFFECT_ADDSRU:
        return undefined_after_right_shift(instruction, d, a);
    case EFFECT_EXTB: case EFFECT_EXTH: case EFFECT_STUFFB: case EFFECT_STUFFH:
        return undefined_after_field(checker, step, d, a, b);
    default:
        return (UndefinedBits){0, 0};
    }
    // clang-format on
}

/* Z is known, and clear, if any bit is known to be 1. */
static void set_result(Checker *checker, const Step *step, UndefinedBits undefined, Origin origin) {
    const Instruction *instruction = step->instruction;
    uint32_t result = checker->machine->state.r[instruction->operands.d];
    if (instruction->traits & SETS_FLAGS) {
        uint32_t flags = undefined.flags;
        if (undefined.bits >> 31)
            flags |= PSW_N;
        if (undefined.bits && !(result & ~undefined.bits))
            flags |= PSW_Z;
        set_shadow(checker, FLAGS, flags, origin);
    }

    /* A register that is saved and restored has not been used. */
    if (origin.kind != ORIGIN_HEAP && origin.number == instruction->written &&
        undefined.bits == UINT32_MAX && instruction->effect == EFFECT_LEA &&
        !is_system_code(checker, instruction->address))
        origin.reader = NOWHERE;

    /* Nor has the rest of a fresh word that a byte is stuffed into. */
    bool stuffs = instruction->effect == EFFECT_STUFFB || instruction->effect == EFFECT_STUFFH;
    if (stuffs && origin.kind >= ORIGIN_STACK && !operand_bits(checker, instruction->operands.a))
        origin.reader = NOWHERE;

    if (instruction->written)
        set_shadow(checker, instruction->written, undefined.bits, origin);
}

void load_shadow(Checker *checker, const Step *step, ShadowValue shadow) {
    if (step->instruction->effect == EFFECT_LOAD_PC) {
        report_undefined(checker, step, shadow.origin, "where to jump");
        if (shadow.origin.kind == ORIGIN_REPORTED)
            lose_control(checker, step);
        return;
    }

    /* C says that some byte is 0, and is known if a byte that is known is. */
    uint32_t most = checker->machine->state.r[step->instruction->operands.d] | shadow.undefined;
    bool has_zero_byte = (most - 0x01010101) & ~most & 0x80808080;
    set_result(checker, step, (UndefinedBits){shadow.undefined, has_zero_byte ? 0 : PSW_C},
               shadow.origin);
}

/* A handler may keep any register in TSV.  Other control registers count as defined. */
static void follow_control(Checker *checker, const Step *step) {
    const Instruction *instruction = step->instruction;
    const Operands *in = &instruction->operands;
    if (instruction->effect == EFFECT_CPUSET && in->value == CONTROL_TSV)
        checker->tsv =
            (ShadowValue){operand_bits(checker, in->d), checker->registers[in->d].origin};
    else if (instruction->effect == EFFECT_CPUSET && in->value == CONTROL_PSW)
        checker->tainted &= ~(1U << FLAGS);
    else if (instruction->effect == EFFECT_CPUGET && in->value == CONTROL_TSV)
        set_shadow(checker, instruction->written, checker->tsv.undefined, checker->tsv.origin);
}

void follow_undefined(Checker *checker, const Step *step) {
    const Instruction *instruction = step->instruction;
    const Operands *in = &instruction->operands;
    bool is_computed_jump = (instruction->traits & (JUMPS | FIXED_TARGET | NEEDS_CARE)) == JUMPS;
    if ((instruction->traits & BRANCHES) == BRANCHES)
        require(checker, step, FLAGS, flags_tested(instruction), "a branch");
    else if (instruction->effect == EFFECT_BTRUNC)
        require(checker, step, in->d, (1U << in->value) - 1, "a branch");
    else if (instruction->effect == EFFECT_COSET && in->value >= FIRST_ACCUMULATOR &&
             instruction->reads)
        require(checker, step, in->d, UINT32_MAX, "a floating-point result");
    else if ((instruction->traits & USES_MEMORY || is_computed_jump) && in->b)
        require(checker, step, in->b, UINT32_MAX, AS_ADDRESS);

    if (is_call(instruction) && checker->undefined_use_time == checker->time)
        lose_control(checker, step);

    unsigned sources = checker->tainted & instruction->reads;
    unsigned first_source = sources ? (unsigned)__builtin_ctz(sources) : FLAGS;
    Origin origin = origin_of(checker, step, first_source);
    set_result(checker, step, undefined_after(checker, step), origin);
    follow_control(checker, step);

    /* What is loaded from a faulty address is faulty too, though the word itself is sound. */
    bool has_faulty_address =
        step->access == ACCESS_LOAD && checker->undefined_use_time == checker->time;
    if (has_faulty_address && checker->findings->count > 0)
        mark_load_as_reported(checker, step);
}
