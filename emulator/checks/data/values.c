/* Follows undefined bits through the registers.  Each register has a mask of its undefined bits,
 * and an Origin that says why they are.  An instruction that reads such bits gives its result a
 * mask too: a shift moves the mask, a sum spreads it upwards as a carry would, and a known 0 in an
 * AND or a known 1 in an OR clears it.
 *
 * To copy undefined bits, or compute with them, is no fault.  They are reported only where they
 * decide something: a branch, an address, a floating-point result, or the output. */
#include "checks/parts.h"

#include "base/numbers.h"
#include "checks/source_text.h"

enum { ALL_FLAGS = PSW_N | PSW_Z | PSW_V | PSW_C, MAX_CALLS_TO_OWNER = 16 };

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

static bool is_spoilt_by_user(Origin origin) {
    return origin.kind == ORIGIN_CLOBBERED && origin.routine == ROUTINE_UNKNOWN;
}

static bool reads_by_pointer(const Checker *checker, uint32_t reader) {
    return machine_instruction_at(checker->machine, reader).operands.b != 2;
}

static Remark describe_stack_word(const Checker *checker, Origin origin, uint32_t reader,
                                  const char *use) {
    if (is_guard_macro(checker, reader) && !reads_by_pointer(checker, reader))
        return remark(reader, "this removes a guard that was never installed; EXINSTALL must come "
                              "first, with the same field, and with R2 in the same place");

    const char *mend = "store to it first";
    if (reads_by_pointer(checker, reader))
        mend = "store to it first, or check how far the pointer has gone";
    else if (strcmp(use, AS_ADDRESS) == 0)
        mend = "store to it first, or use LEA if you want its address";
    else if (origin.kind == ORIGIN_STACK_CLOBBERED)
        mend = "store to it first, and keep R2 above it during calls";

    if (origin.kind == ORIGIN_STACK)
        return remark(reader, "this reads a word of the stack that has never been written; %s",
                      mend);
    return remark(reader, "this reads a word of the stack that was last written by %s; %s",
                  monitor_routines[origin.routine].name, mend);
}

static Remark describe_origin(const Checker *checker, Origin origin, uint32_t reader,
                              const char *use) {
    const char *routine = monitor_routines[origin.routine].name;
    if (is_spoilt_by_user(origin))
        return remark(reader,
                      "this relies on R%u, which %s has changed for its own use; set it again "
                      "afterwards, or keep the value in R8 to R15",
                      origin.number, name_spoiler(checker, origin).text);
    if (origin.kind == ORIGIN_CLOBBERED && origin.number == FLAGS)
        return remark(reader,
                      "this tests the flags, which %s left undefined; first test the value that "
                      "you mean, with TESTR or CMP",
                      routine);
    if (origin.kind == ORIGIN_CLOBBERED)
        return remark(reader,
                      "this relies on R%u, which %s left undefined; set it again after the call, "
                      "or keep the value in R8 to R15",
                      origin.number, routine);
    if (origin.kind == ORIGIN_REGISTER)
        return remark(reader, "this uses R%u, which has never been given a value; set it first",
                      origin.number);
    if (origin.kind == ORIGIN_HEAP)
        return remark(
            reader, "this reads a word of the heap that has never been written; store to it first");
    return describe_stack_word(checker, origin, reader, use);
}

/* The routine that made the monitor call may have passed the register on to the one that uses it.
 */
static void note_passing_call(const Checker *checker, Finding *finding, Origin origin) {
    for (const ShadowCall *call = checker->call; call > checker->calls; call--) {
        bool is_made_at_that_depth = (uint8_t)(call - 1 - checker->calls) == origin.depth;
        if (!is_made_at_that_depth)
            continue;

        bool is_to_reader = !call->entered_monitor && !frame_is_trap(&call->frame) &&
                            call->frame.entry <= finding->cause.address;
        if (is_to_reader && is_users_line(checker, call->frame.site) &&
            call->frame.site > origin.address)
            add_note(checker, finding,
                     remark(call->frame.site, "this call passes R%u on, without setting it again",
                            origin.number));
        return;
    }
}

/* The routine whose record holds a word of the stack, or NOWHERE if that is far down. */
static uint32_t routine_with_word(const Checker *checker, uint32_t address) {
    size_t count = (size_t)lesser(shadow_depth(checker), MAX_CALLS_TO_OWNER);
    for (const ShadowCall *call = checker->call; call > checker->call - count; call--) {
        if (call->entry_registers[2] <= address)
            return call->frame.entry;
    }
    return NOWHERE;
}

/* One register, one field, or the buffer in one routine's record is one fault, however many lines
 * use it. */
static uint32_t identity_of(const Checker *checker, Origin origin, uint32_t reader) {
    if (origin.kind == ORIGIN_REGISTER || origin.kind == ORIGIN_CLOBBERED)
        return ~(origin.address << 4 | origin.number);

    if (origin.kind == ORIGIN_HEAP) {
        uint32_t offset = machine_instruction_at(checker->machine, reader).operands.value;
        return ~(origin.address << 12 ^ offset);
    }

    uint32_t field = checker->fields[reader / 2];
    if (field >= FIRST_NAMED_FIELD)
        return field + line_that_defines(checker->lookup, reader, name_field(checker, reader).text);

    for (size_t i = 0; i < checker->findings->count; i++) {
        const Finding *finding = &checker->findings->items[i];
        if (finding->check == CHECK_UNWRITTEN && finding->cause.address == reader)
            return finding->identity;
    }

    if (origin.kind != ORIGIN_STACK || !reads_by_pointer(checker, reader))
        return reader;

    /* An odd number is no reader's address. */
    uint32_t routine = routine_with_word(checker, origin.address);
    return routine == NOWHERE ? reader : routine + 1;
}

void report_undefined(Checker *checker, const Step *step, Origin origin, const char *use) {
    uint32_t site = user_site(checker, step);
    if (origin.kind == ORIGIN_REPORTED || site == CALLED_BY_USER || is_system_code(checker, site) ||
        is_system_address(checker->lookup, site))
        return;

    /* FREE looks for a tag inside a block only if it was given a bad address. */
    if (origin.kind == ORIGIN_HEAP && is_heap_routine(checker, step))
        return;

    if (origin.kind == ORIGIN_TABLE) {
        report_table_overflow(checker, step, origin, use);
        return;
    }

    uint32_t reader = origin.reader == NOWHERE ? site : origin.reader;
    bool is_of_stack = origin.kind == ORIGIN_STACK || origin.kind == ORIGIN_STACK_CLOBBERED;
    if (is_of_stack && is_echo_of_overrun(checker, reader))
        return;

    uint32_t identity = identity_of(checker, origin, reader);
    Check check = origin.kind == ORIGIN_CLOBBERED ? CHECK_CLOBBERED : CHECK_UNWRITTEN;
    Finding *finding = new_finding(checker, step, check, identity);
    if (!finding)
        return;

    finding->cause = describe_origin(checker, origin, reader, use);
    if (is_spoilt_by_user(origin))
        finding->notes[0] = remark(origin.address, "this is what changed it");
    else if (origin.kind != ORIGIN_STACK && origin.address != NOWHERE &&
             origin.address != CALLED_BY_USER)
        finding->notes[0] =
            remark(origin.address,
                   origin.kind == ORIGIN_HEAP ? "%s does not clear the block that it gives here"
                                              : "this is the call of %s",
                   monitor_routines[origin.routine].name);
    if (site != reader)
        finding->notes[1] =
            remark(site, "the value decides %s%s", use,
                   site == step->instruction->address ? " here" : ", inside this call");

    if (origin.kind == ORIGIN_CLOBBERED && origin.number != FLAGS)
        note_passing_call(checker, finding, origin);
    if (origin.kind == ORIGIN_CLOBBERED && origin.number == 3)
        note_return_after(checker, finding, origin);
    if (origin.kind <= ORIGIN_CLOBBERED && origin.number != FLAGS)
        note_unused_value(checker, finding, origin.number);
    if (origin.kind == ORIGIN_CLOBBERED && origin.number == FLAGS)
        note_load_without_flags(checker, finding);
    if (is_of_stack)
        note_load_for_store(checker, finding);
    if (origin.kind >= ORIGIN_STACK)
        note_stepping(checker, finding);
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
    if (number == FLAGS && has_had_finding && checker->findings->count > 0)
        note_faulty_branch(checker, step);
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
    case EFFECT_ADD:    return undefined_after_sum(a | b);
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
    if (origin.number == instruction->written && undefined.bits == UINT32_MAX &&
        instruction->effect == EFFECT_LEA && !is_system_code(checker, instruction->address))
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
