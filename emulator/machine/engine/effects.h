/* What each instruction does, written once for both loops.
 *
 * An effect works on a Core, whose fields the compiler keeps in registers.  The fast loop's core
 * has no `step`, and there an effect that meets anything unusual (a device, a trap, a closed word)
 * changes nothing and returns BLOCKED, so that the observed loop can take that instruction. */
#ifndef MACHINE_ENGINE_EFFECTS_H
#define MACHINE_ENGINE_EFFECTS_H

#include "machine/devices.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

typedef enum { DONE, JUMPED, BLOCKED } Result;

typedef struct {
    Machine *machine;
    uint32_t *words;
    const uint8_t *open;
    uint32_t memory_size;
    Flags flags;
    Frame *top;      /* the call stack's, which every change writes through to */
    uint32_t target; /* after JUMPED */
    uint32_t vector; /* after BLOCKED in the observed loop */
    Step *step;
} Core;

ALWAYS_INLINE Core core_of(Machine *machine, Step *step) {
    return (Core){.machine = machine,
                  .words = machine->memory.words,
                  .open = machine->memory.open,
                  .memory_size = machine->memory.size,
                  .flags = machine->state.flags,
                  .top = machine->calls.top,
                  .step = step};
}

#define EFFECT(name)                                                                               \
    ALWAYS_INLINE Result effect_##name(Core *core, __attribute__((unused)) const Operands *in)
#define STATE (core->machine->state)
#define RD STATE.r[in->d]
#define RA STATE.r[in->a]
#define RB STATE.r[in->b]
#define RD_OR_ZERO STATE.r[in->d % DISCARD_REGISTER] /* for reading Rd where d may be 0 */
#define ADDRESS (RB + in->value)

/* Arithmetic and logic */

ALWAYS_INLINE Result set(Core *core, const Operands *in, uint32_t value) {
    RD = value;
    return DONE;
}

ALWAYS_INLINE Result set_with_flags(Core *core, const Operands *in, uint32_t value, bool v,
                                    bool c) {
    core->flags = flags_of_result(value, v, c);
    return set(core, in, value);
}

ALWAYS_INLINE Result set_sum(Core *core, const Operands *in, uint32_t x, uint32_t y,
                             uint32_t carry) {
    core->flags = flags_of_sum(x, y, carry);
    return set(core, in, (uint32_t)core->flags.sum);
}

/* Z stays set only if every word of a long sum is zero. */
ALWAYS_INLINE Result continue_sum(Core *core, const Operands *in, uint32_t y) {
    bool was_zero = flag_z(core->flags);
    set_sum(core, in, RD_OR_ZERO, y, flag_c(core->flags));
    core->flags.sum |= !was_zero;
    return DONE;
}

ALWAYS_INLINE Result set_shifted_sum(Core *core, const Operands *in, int64_t sum) {
    uint32_t lost = (uint32_t)sum << (32 - in->value);
    return set_with_flags(core, in, (uint32_t)(sum >> in->value), lost != 0, lost >> 31);
}

ALWAYS_INLINE Result set_narrowed(Core *core, const Operands *in, uint32_t value) {
    return set_with_flags(core, in, value, RD != sign_extend(RD, in->value), RD >> in->value != 0);
}

ALWAYS_INLINE uint32_t low_bits(uint32_t value, uint32_t count) {
    return value & ((1U << count) - 1);
}

ALWAYS_INLINE Result stuff(Core *core, const Operands *in, uint32_t mask, uint32_t shift) {
    return set(core, in, (RD & ~(mask << shift)) | (RA & mask) << shift);
}

static inline uint32_t adjustment(Flags flags, uint32_t selector) {
    enum { BCD = 2, EX3, CMSB, SSQ, PLUS1 = 8 };
    uint32_t carried = (uint32_t)(carries_in(flags) >> 4) & 0x11111111,
             others = carried ^ 0x11111111;
    switch (selector) {
    case BCD:
        return 0 - 6 * others;
    case EX3:
        return 3 * carried - 3 * others;
    case CMSB:
        return (uint32_t)flag_c(flags) << 31;
    case SSQ:
        return flag_n(flags) && flag_v(flags);
    default:
        return selector >= PLUS1 ? 1U << (selector - PLUS1) : 0;
    }
}

// clang-format off
EFFECT(CONSTANT) { return set(core, in, in->value); }
EFFECT(LEA)      { return set(core, in, ADDRESS); }
EFFECT(PLUS)     { return set(core, in, RD + ADDRESS); }
EFFECT(ORIS)     { return set(core, in, RD << 8 | in->value); }
EFFECT(ADJUST)   { return set(core, in, RD + adjustment(core->flags, in->value)); }
EFFECT(STUFFB)   { return stuff(core, in, 0xFF, RB % 4 * 8); }
EFFECT(STUFFH)   { return stuff(core, in, 0xFFFF, (RB & 2) * 8); }
EFFECT(EXTB)     { return set_with_flags(core, in, RA >> RB % 4 * 8 & 0xFF, 0, 0); }
EFFECT(EXTH)     { return set_with_flags(core, in, RA >> (RB & 2) * 8 & 0xFFFF, 0, 0); }
EFFECT(AND)      { return set_with_flags(core, in, RD & RB, 0, 0); }
EFFECT(OR)       { return set_with_flags(core, in, RD | RB, 0, 0); }
EFFECT(EQU)      { return set_with_flags(core, in, ~(RD ^ RB), 0, 0); }
EFFECT(MOVESL)   { return set_with_flags(core, in, RA << in->value, 0, RA >> (32 - in->value)); }
EFFECT(LEACC)    { return set_sum(core, in, RB, in->value, 0); }
EFFECT(LEACC_PC) { return set_sum(core, in, in->next, in->value, 0); }
EFFECT(ADD)      { return set_sum(core, in, RA, RB, 0); }
EFFECT(SUB)      { return set_sum(core, in, RA, ~RB, 1); }
EFFECT(ADDC)     { return continue_sum(core, in, RB); }
EFFECT(SUBB)     { return continue_sum(core, in, ~RB); }
EFFECT(ADDSR)    { return set_shifted_sum(core, in, (int64_t)(int32_t)RD_OR_ZERO + (int32_t)RA); }
EFFECT(ADDSRU)   { return set_shifted_sum(core, in, (int64_t)RD_OR_ZERO + RA); }
EFFECT(TRUNC)    { return set_narrowed(core, in, low_bits(RD, in->value)); }
EFFECT(SXT)      { return set_narrowed(core, in, sign_extend(RD, in->value)); }
// clang-format on

EFFECT(ADDSL) {
    bool lost_a_one = RD >> (32 - in->value);
    set_sum(core, in, RD << in->value, RA, 0);
    core->flags.half_sum ^= ~carries_in(core->flags) & (int64_t)lost_a_one << 32;
    return DONE;
}

/* Memory */

ALWAYS_INLINE Result trap(Core *core, uint32_t vector) {
    core->vector = vector;
    return BLOCKED;
}

ALWAYS_INLINE bool load(Core *core, uint32_t address, uint32_t *value) {
    core->vector = VECTOR_BUS;
    if (core->step) {
        core->step->access = ACCESS_LOAD;
        core->step->address = address;
    }
    if (UNLIKELY(address >= core->memory_size))
        return core->step && bus_load(core->machine, core->step, value);
    *value = core->words[address >> 2];
    return true;
}

EFFECT(STORE) {
    uint32_t address = ADDRESS;
    if (core->step) {
        core->step->access = ACCESS_STORE;
        core->step->address = address;
    }
    if (UNLIKELY(address >= core->memory_size || !core->open[address >> 2]))
        return core->step && bus_store(core->machine, core->step, RD) ? DONE
                                                                      : trap(core, VECTOR_BUS);
    if (core->step)
        core->step->old_word = core->words[address >> 2];
    core->words[address >> 2] = RD;
    return DONE;
}

EFFECT(LOAD) {
    uint32_t word;
    return load(core, ADDRESS, &word) ? set(core, in, word) : BLOCKED;
}

EFFECT(LOADCC) {
    uint32_t word;
    if (!load(core, ADDRESS, &word))
        return BLOCKED;
    bool has_zero_byte = (word - 0x01010101) & ~word & 0x80808080;
    return set_with_flags(core, in, word, 0, has_zero_byte);
}

EFFECT(LOADL) {
    uint32_t address = ADDRESS & ~3U;
    Result result = effect_LOADCC(core, in);
    if (!(core->step->events & EVENT_POLL))
        STATE.lock = address;
    if (address < core->memory_size)
        core->machine->memory.open[address >> 2] = false;
    return result;
}

EFFECT(STOREC) {
    bool is_reserved = STATE.lock == (ADDRESS & ~3U);
    core->flags = flags_with_nzvc(core->flags, is_reserved ? 0 : PSW_V);
    return is_reserved ? effect_STORE(core, in) : DONE;
}

/* Jumps */

ALWAYS_INLINE Result jump(Core *core, uint32_t target) {
    core->target = target;
    return JUMPED;
}

ALWAYS_INLINE Result branch_if(Core *core, const Operands *in, bool condition) {
    return condition ? jump(core, in->value) : DONE;
}

ALWAYS_INLINE Result call(Core *core, const Operands *in, uint32_t target) {
    CallStack *calls = &core->machine->calls;
    if (!core->step && UNLIKELY(core->top == calls->end))
        return BLOCKED;
    Frame frame = {in->next - in->length, in->next, target, STATE.r[2]};
    if (core->step) {
        calls_push(calls, frame);
    } else {
        *core->top = frame;
        calls->top = ++core->top;
    }
    RD = in->next;
    return jump(core, target);
}

/* The frame's copy of the address equals the program's, but the host has it sooner.  `volatile`
 * keeps the compiler from using the one for the other. */
ALWAYS_INLINE Result return_from_call(Core *core) {
    const volatile Frame *frame = core->machine->calls.top = --core->top;
    return jump(core, frame->return_address);
}

/* Nearly every computed jump is a return from the innermost call. */
ALWAYS_INLINE Result jump_or_return(Core *core, uint32_t target) {
    CallStack *calls = &core->machine->calls;
    const Frame *floor = core->step ? calls->frames : calls->floor;
    if (!UNLIKELY(core->top <= floor || core->top[-1].return_address != target))
        return return_from_call(core);
    if (!core->step)
        return calls_may_unwind(calls, target, STATE.r[2]) ? BLOCKED : jump(core, target);
    if (target != 0 && target < core->memory_size) /* a wild jump leaves its backtrace */
        calls_follow_jump(calls, target, STATE.r[1], STATE.r[2]);
    return jump(core, target);
}

EFFECT(LOAD_PC) {
    uint32_t word;
    return load(core, ADDRESS, &word) ? jump_or_return(core, word) : BLOCKED;
}

/* A call whose routine has been translated into the same block. */
EFFECT(ENTER) {
    return call(core, in, in->value) == BLOCKED ? BLOCKED : DONE;
}

EFFECT(SPIN) {
    core->step->events |= EVENT_SPIN;
    return jump(core, in->value);
}

// clang-format off
EFFECT(JUMP)          { return jump(core, in->value); }
EFFECT(JUMP_REGISTER) { return jump_or_return(core, ADDRESS); }
EFFECT(CALL)          { return call(core, in, in->value); }
EFFECT(CALL_REGISTER) { return call(core, in, ADDRESS); }
EFFECT(BTRUNC)        { return jump(core, in->next + 2 * low_bits(RD, in->value)); }

EFFECT(BNS)  { return branch_if(core, in, flag_n(core->flags)); }
EFFECT(BNR)  { return branch_if(core, in, !flag_n(core->flags)); }
EFFECT(BEQ)  { return branch_if(core, in, flag_z(core->flags)); }
EFFECT(BNE)  { return branch_if(core, in, !flag_z(core->flags)); }
EFFECT(BVS)  { return branch_if(core, in, flag_v(core->flags)); }
EFFECT(BVR)  { return branch_if(core, in, !flag_v(core->flags)); }
EFFECT(BCS)  { return branch_if(core, in, flag_c(core->flags)); }
EFFECT(BCR)  { return branch_if(core, in, !flag_c(core->flags)); }
EFFECT(BLT)  { return branch_if(core, in, flag_less(core->flags)); }
EFFECT(BGE)  { return branch_if(core, in, !flag_less(core->flags)); }
EFFECT(BLE)  { return branch_if(core, in, flag_less(core->flags) || flag_z(core->flags)); }
EFFECT(BGT)  { return branch_if(core, in, !flag_less(core->flags) && !flag_z(core->flags)); }
EFFECT(BLEU) { return branch_if(core, in, !flag_c(core->flags) || flag_z(core->flags)); }
EFFECT(BGTU) { return branch_if(core, in, flag_c(core->flags) && !flag_z(core->flags)); }
// clang-format on

/* The coprocessor and the control registers */

EFFECT(COGET) {
    uint32_t nzvc = 0;
    bool is_allowed = fpu_allows(&STATE.fpu, !core->machine->config.no_fpu, in->value);
    if (is_allowed)
        RD = fpu_get(&STATE.fpu, in->value, &nzvc);
    core->flags = flags_with_nzvc(core->flags, nzvc);
    return is_allowed ? DONE : trap(core, VECTOR_COPROCESSOR);
}

EFFECT(COSET) {
    if (!fpu_allows(&STATE.fpu, !core->machine->config.no_fpu, in->value))
        return trap(core, VECTOR_COPROCESSOR);
    fpu_set(&STATE.fpu, in->value, RD);
    return DONE;
}

ALWAYS_INLINE bool is_user_mode(const MachineState *state) {
    return state->mode >> 28 == 0xF;
}

/* For all but the PSW. */
static inline uint32_t *control_register(MachineState *state, uint32_t number) {
    return number == CONTROL_TPC   ? &state->tpc
           : number == CONTROL_TMA ? &state->tma
           : number == CONTROL_TSV ? &state->tsv
           : number == CONTROL_CYC ? &state->cyc
                                   : NULL;
}

static inline uint32_t read_control(MachineState *state, uint32_t number) {
    const uint32_t *value = control_register(state, number);
    state->cyc_reads += number == CONTROL_CYC;
    return value ? *value : number == CONTROL_PSW ? machine_psw(state) : 0;
}

EFFECT(CPUGET) {
    if (is_user_mode(&STATE))
        return trap(core, VECTOR_PRIVILEGE);
    return set(core, in, read_control(&STATE, in->value));
}

EFFECT(CPUSET) {
    if (is_user_mode(&STATE))
        return trap(core, VECTOR_PRIVILEGE);
    uint32_t *value = control_register(&STATE, in->value);
    if (value) {
        *value = RD;
    } else if (in->value == CONTROL_PSW) {
        machine_set_psw(&STATE, RD);
        core->flags = STATE.flags;
        core->step->events |= EVENT_KEYBOARD;
    }
    return DONE;
}

EFFECT(RTT) {
    if (is_user_mode(&STATE))
        return trap(core, VECTOR_PRIVILEGE);
    uint32_t target = read_control(&STATE, in->value);
    STATE.mode = (STATE.mode << 4 & 0xF0000000) | (STATE.mode & 0x00FFFFFF);
    core->step->events |= EVENT_KEYBOARD;
    if (target != 0)
        calls_follow_trap_return(&core->machine->calls, target, STATE.r[2]);
    return jump(core, target);
}

EFFECT(ILLEGAL) {
    STATE.tma = 0;
    return trap(core, VECTOR_INSTRUCTION);
}

/* Its next address is outside memory, so the fetch trap follows. */
EFFECT(UNFETCHABLE) {
    (void)core;
    return DONE;
}

#undef EFFECT
#undef STATE
#undef RD
#undef RA
#undef RB
#undef RD_OR_ZERO
#undef ADDRESS

/* Finishes a step that `address` began and that has left the PC outside memory. */
void take_fetch_trap(Machine *machine, uint32_t address);

#endif
