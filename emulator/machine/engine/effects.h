/* What each instruction does, written once for both loops.
 *
 * EFFECT(NAME) defines effect_NAME(cpu, in), where `in` is the decoded operands.  It changes
 * registers, flags and memory, but never the PC or the counts of steps and cycles.  Those are the
 * loop's business, and the result tells it what to do:
 *
 *     DONE      go on to the next instruction
 *     JUMPED    go to cpu->target
 *     BLOCKED   in the observed loop, trap to cpu->vector; in the fast loop, leave
 *
 * An effect tells the loops apart by cpu->step, which the fast loop does not have.  There, an
 * effect that meets anything unusual (a trap, a closed word, any device but the display) must
 * return BLOCKED with no change that would matter when the observed loop takes the instruction over
 * again. One with the trait NEEDS_CARE is never run there, so can count on a step.
 *
 * Every effect is inlined.  So the compiler keeps the Cpu's fields in registers, and settles the
 * tests of cpu->step for each loop. */
#ifndef MACHINE_ENGINE_EFFECTS_H
#define MACHINE_ENGINE_EFFECTS_H

#include "machine/devices.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

typedef enum { DONE, JUMPED, BLOCKED } EffectResult;

typedef struct {
    Machine *machine;
    uint32_t *words;
    const uint8_t *open;
    uint32_t memory_size;
    Flags flags;
    CallFrame *top;  /* the call stack's, which every change writes through to */
    uint32_t target; /* after JUMPED */
    uint32_t vector; /* after BLOCKED in the observed loop */
    Step *step;
    bool is_thorough; /* if not, an effect is BLOCKED where it would have to call a function */
} Cpu;

ALWAYS_INLINE Cpu cpu_of(Machine *machine, Step *step) {
    return (Cpu){.machine = machine,
                 .words = machine->memory.words,
                 .open = machine->memory.open,
                 .memory_size = machine->memory.size,
                 .flags = machine->state.flags,
                 .top = machine->calls.top,
                 .step = step,
                 .is_thorough = true};
}

#define EFFECT(name)                                                                               \
    ALWAYS_INLINE EffectResult effect_##name(Cpu *cpu, __attribute__((unused)) const Operands *in)
#define STATE (cpu->machine->state)
#define RD STATE.r[in->d]
#define RA STATE.r[in->a]
#define RB STATE.r[in->b]
#define RD_OR_ZERO STATE.r[in->d % DISCARD_REGISTER] /* for reading Rd where d may be 0 */
#define ADDRESS (RB + in->value)

/* ---- Arithmetic and logic ---- */

ALWAYS_INLINE EffectResult set(Cpu *cpu, const Operands *in, uint32_t value) {
    RD = value;
    return DONE;
}

ALWAYS_INLINE EffectResult set_with_flags(Cpu *cpu, const Operands *in, uint32_t value, bool v,
                                          bool c) {
    cpu->flags = flags_of_result(value, v, c);
    return set(cpu, in, value);
}

ALWAYS_INLINE EffectResult set_sum(Cpu *cpu, const Operands *in, uint32_t x, uint32_t y,
                                   uint32_t carry) {
    cpu->flags = flags_of_sum(x, y, carry);
    return set(cpu, in, (uint32_t)cpu->flags.sum);
}

/* Z stays set only if every word of a long sum is zero. */
ALWAYS_INLINE EffectResult continue_sum(Cpu *cpu, const Operands *in, uint32_t y) {
    bool was_zero = flag_z(cpu->flags);
    set_sum(cpu, in, RD_OR_ZERO, y, flag_c(cpu->flags));
    cpu->flags.sum |= !was_zero;
    return DONE;
}

/* V says that a one was shifted out, and C is the last bit that was. */
ALWAYS_INLINE EffectResult set_shifted_sum(Cpu *cpu, const Operands *in, int64_t sum) {
    uint32_t lost = (uint32_t)sum << (32 - in->value);
    return set_with_flags(cpu, in, (uint32_t)(sum >> in->value), lost != 0, lost >> 31);
}

/* V says that Rd did not fit as a signed number, and C as an unsigned one. */
ALWAYS_INLINE EffectResult set_narrowed(Cpu *cpu, const Operands *in, uint32_t value) {
    bool v = RD != sign_extend(RD, in->value);
    bool c = RD >> in->value != 0;
    return set_with_flags(cpu, in, value, v, c);
}

ALWAYS_INLINE uint32_t low_bits(uint32_t value, uint32_t count) {
    return value & ((1U << count) - 1);
}

ALWAYS_INLINE EffectResult stuff(Cpu *cpu, const Operands *in, uint32_t mask, uint32_t shift) {
    return set(cpu, in, (RD & ~(mask << shift)) | (RA & mask) << shift);
}

/* What ADJUST adds. */
static inline uint32_t adjustment(Flags flags, uint32_t selector) {
    enum { BCD = 2, EX3, CMSB, SSQ, PLUS1 = 8 };

    /* These have a 1 in each hex digit that gave a carry, and in each that did not. */
    uint32_t carried = (uint32_t)(carries_in(flags) >> 4) & 0x11111111;
    uint32_t others = carried ^ 0x11111111;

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
        if (selector < PLUS1)
            return 0;
        return 1U << (selector - PLUS1);
    }
}

// clang-format off
EFFECT(CONSTANT) { return set(cpu, in, in->value); }
EFFECT(LEA)      { return set(cpu, in, ADDRESS); }
EFFECT(PLUS)     { return set(cpu, in, RD + ADDRESS); }
EFFECT(ORIS)     { return set(cpu, in, RD << 8 | in->value); }
EFFECT(ADJUST)   { return set(cpu, in, RD + adjustment(cpu->flags, in->value)); }
EFFECT(STUFFB)   { return stuff(cpu, in, 0xFF, RB % 4 * 8); }
EFFECT(STUFFH)   { return stuff(cpu, in, 0xFFFF, (RB & 2) * 8); }
EFFECT(EXTB)     { return set_with_flags(cpu, in, RA >> RB % 4 * 8 & 0xFF, 0, 0); }
EFFECT(EXTH)     { return set_with_flags(cpu, in, RA >> (RB & 2) * 8 & 0xFFFF, 0, 0); }
EFFECT(AND)      { return set_with_flags(cpu, in, RD & RB, 0, 0); }
EFFECT(OR)       { return set_with_flags(cpu, in, RD | RB, 0, 0); }
EFFECT(EQU)      { return set_with_flags(cpu, in, ~(RD ^ RB), 0, 0); }
EFFECT(MOVESL)   { return set_with_flags(cpu, in, RA << in->value, 0, RA >> (32 - in->value)); }
EFFECT(LEACC)    { return set_sum(cpu, in, RB, in->value, 0); }
EFFECT(LEACC_PC) { return set_sum(cpu, in, in->next, in->value, 0); }
EFFECT(ADD)      { return set_sum(cpu, in, RA, RB, 0); }
EFFECT(SUB)      { return set_sum(cpu, in, RA, ~RB, 1); }
EFFECT(ADDC)     { return continue_sum(cpu, in, RB); }
EFFECT(SUBB)     { return continue_sum(cpu, in, ~RB); }
EFFECT(ADDSR)    { return set_shifted_sum(cpu, in, (int64_t)(int32_t)RD_OR_ZERO + (int32_t)RA); }
EFFECT(ADDSRU)   { return set_shifted_sum(cpu, in, (int64_t)RD_OR_ZERO + RA); }
EFFECT(TRUNC)    { return set_narrowed(cpu, in, low_bits(RD, in->value)); }
EFFECT(SXT)      { return set_narrowed(cpu, in, sign_extend(RD, in->value)); }
// clang-format on

/* A one that is shifted out sets C, if the sum has not. */
EFFECT(ADDSL) {
    bool lost_a_one = RD >> (32 - in->value);
    set_sum(cpu, in, RD << in->value, RA, 0);
    cpu->flags.half_sum ^= ~carries_in(cpu->flags) & (int64_t)lost_a_one << 32;
    return DONE;
}

/* ---- Memory ---- */

ALWAYS_INLINE EffectResult trap(Cpu *cpu, uint32_t vector) {
    cpu->vector = vector;
    return BLOCKED;
}

ALWAYS_INLINE void note_access(Cpu *cpu, Access access, uint32_t address) {
    if (cpu->step) {
        cpu->step->access = access;
        cpu->step->address = address;
    }
}

/* Returns false if the effect is BLOCKED. */
ALWAYS_INLINE bool load(Cpu *cpu, uint32_t address, uint32_t *value) {
    cpu->vector = VECTOR_BUS;
    note_access(cpu, ACCESS_LOAD, address);
    if (UNLIKELY(address >= cpu->memory_size)) {
        if (cpu->step)
            return bus_load(cpu->machine, cpu->step, value);
        if (!cpu->is_thorough || !is_display_address(address))
            return false;
        *value = display_load(cpu->machine, address);
        return true;
    }

    *value = cpu->words[address >> 2];
    return true;
}

EFFECT(STORE) {
    uint32_t address = ADDRESS;
    note_access(cpu, ACCESS_STORE, address);
    if (UNLIKELY(address >= cpu->memory_size || !cpu->open[address >> 2])) {
        if (!cpu->is_thorough)
            return BLOCKED;
        if (!cpu->step)
            return display_store(cpu->machine, address, RD) ? DONE : BLOCKED;
        if (!bus_store(cpu->machine, cpu->step, RD))
            return trap(cpu, VECTOR_BUS);
        return DONE;
    }

    if (cpu->step)
        cpu->step->old_word = cpu->words[address >> 2];
    cpu->words[address >> 2] = RD;
    return DONE;
}

EFFECT(LOAD) {
    uint32_t word;
    if (!load(cpu, ADDRESS, &word))
        return BLOCKED;
    return set(cpu, in, word);
}

EFFECT(LOADCC) {
    uint32_t word;
    if (!load(cpu, ADDRESS, &word))
        return BLOCKED;

    bool has_zero_byte = (word - 0x01010101) & ~word & 0x80808080;
    return set_with_flags(cpu, in, word, 0, has_zero_byte);
}

EFFECT(LOADL) {
    uint32_t address = ADDRESS & ~3U;
    EffectResult result = effect_LOADCC(cpu, in);
    if (!(cpu->step->events & EVENT_POLL))
        STATE.lock = address;

    /* A store into the word must now go by way of the bus, which ends the reservation. */
    if (address < cpu->memory_size)
        cpu->machine->memory.open[address >> 2] = false;
    return result;
}

EFFECT(STOREC) {
    bool is_reserved = STATE.lock == (ADDRESS & ~3U);
    if (!is_reserved) {
        cpu->flags = flags_with_nzvc(cpu->flags, PSW_V);
        return DONE;
    }

    cpu->flags = flags_with_nzvc(cpu->flags, 0);
    return effect_STORE(cpu, in);
}

/* ---- Jumps ---- */

ALWAYS_INLINE EffectResult jump(Cpu *cpu, uint32_t target) {
    cpu->target = target;
    return JUMPED;
}

ALWAYS_INLINE EffectResult branch_if(Cpu *cpu, const Operands *in, bool condition) {
    if (condition)
        return jump(cpu, in->value);
    return DONE;
}

ALWAYS_INLINE EffectResult call(Cpu *cpu, const Operands *in, uint32_t target) {
    CallStack *calls = &cpu->machine->calls;
    if (!cpu->step && UNLIKELY(cpu->top == calls->end))
        return BLOCKED;

    CallFrame frame = {.site = in->next - in->length,
                       .return_address = in->next,
                       .entry = target,
                       .stack = STATE.r[2]};
    if (cpu->step) {
        calls_push(calls, frame);
    } else {
        *cpu->top = frame;
        cpu->top++;
        calls->top = cpu->top;
    }

    RD = in->next;
    return jump(cpu, target);
}

/* The frame's copy of the address equals the program's, but the host has it sooner.  `volatile`
 * keeps the compiler from using the one for the other. */
ALWAYS_INLINE EffectResult return_from_call(Cpu *cpu) {
    cpu->top--;
    cpu->machine->calls.top = cpu->top;

    const volatile CallFrame *frame = cpu->top;
    return jump(cpu, frame->return_address);
}

/* Nearly every computed jump is a return from the innermost call.  One that adds to the link has
 * used it, and so is no tail call. */
ALWAYS_INLINE EffectResult jump_or_return(Cpu *cpu, uint32_t target, bool uses_link) {
    CallStack *calls = &cpu->machine->calls;
    const CallFrame *floor = cpu->step ? calls->frames : calls->floor;
    if (!UNLIKELY(cpu->top <= floor || cpu->top[-1].return_address != target))
        return return_from_call(cpu);

    /* The debugger is waiting for this return, which may even be to address 0. */
    if (!cpu->step && cpu->top > calls->frames && cpu->top[-1].return_address == target)
        return BLOCKED;

    /* A wild jump leaves its backtrace. */
    if (target == 0 || target >= cpu->memory_size || !calls_may_unwind(calls, target, STATE.r[2]))
        return jump(cpu, target);
    if (!cpu->is_thorough)
        return BLOCKED;

    calls_follow_jump(calls, target, uses_link ? target : STATE.r[1], STATE.r[2]);
    if (!cpu->step && calls->top < floor) {
        calls->top = cpu->top;
        return BLOCKED;
    }
    cpu->top = calls->top;
    return jump(cpu, target);
}

EFFECT(LOAD_PC) {
    uint32_t word;
    if (!load(cpu, ADDRESS, &word))
        return BLOCKED;
    return jump_or_return(cpu, word, false);
}

EFFECT(SPIN) {
    cpu->step->events |= EVENT_SPIN;
    return jump(cpu, in->value);
}

// clang-format off
EFFECT(JUMP)          { return jump(cpu, in->value); }
EFFECT(JUMP_REGISTER) { return jump_or_return(cpu, ADDRESS, in->b == 1); }
EFFECT(CALL)          { return call(cpu, in, in->value); }
EFFECT(CALL_REGISTER) { return call(cpu, in, ADDRESS); }
EFFECT(BTRUNC)        { return jump(cpu, in->next + 2 * low_bits(RD, in->value)); }

EFFECT(BNS)  { return branch_if(cpu, in, flag_n(cpu->flags)); }
EFFECT(BNR)  { return branch_if(cpu, in, !flag_n(cpu->flags)); }
EFFECT(BEQ)  { return branch_if(cpu, in, flag_z(cpu->flags)); }
EFFECT(BNE)  { return branch_if(cpu, in, !flag_z(cpu->flags)); }
EFFECT(BVS)  { return branch_if(cpu, in, flag_v(cpu->flags)); }
EFFECT(BVR)  { return branch_if(cpu, in, !flag_v(cpu->flags)); }
EFFECT(BCS)  { return branch_if(cpu, in, flag_c(cpu->flags)); }
EFFECT(BCR)  { return branch_if(cpu, in, !flag_c(cpu->flags)); }
EFFECT(BLT)  { return branch_if(cpu, in, flag_less(cpu->flags)); }
EFFECT(BGE)  { return branch_if(cpu, in, !flag_less(cpu->flags)); }
EFFECT(BLE)  { return branch_if(cpu, in, flag_less(cpu->flags) || flag_z(cpu->flags)); }
EFFECT(BGT)  { return branch_if(cpu, in, !flag_less(cpu->flags) && !flag_z(cpu->flags)); }
EFFECT(BLEU) { return branch_if(cpu, in, !flag_c(cpu->flags) || flag_z(cpu->flags)); }
EFFECT(BGTU) { return branch_if(cpu, in, flag_c(cpu->flags) && !flag_z(cpu->flags)); }
// clang-format on

/* ---- The coprocessor and the control registers ---- */

/* It clears N, Z, V and C even when it traps. */
EFFECT(COGET) {
    if (!fpu_allows(&STATE.fpu, !cpu->machine->config.no_fpu, in->value)) {
        cpu->flags = flags_with_nzvc(cpu->flags, 0);
        return trap(cpu, VECTOR_COPROCESSOR);
    }

    uint32_t nzvc;
    RD = fpu_get(&STATE.fpu, in->value, &nzvc);
    cpu->flags = flags_with_nzvc(cpu->flags, nzvc);
    return DONE;
}

EFFECT(COSET) {
    if (!fpu_allows(&STATE.fpu, !cpu->machine->config.no_fpu, in->value))
        return trap(cpu, VECTOR_COPROCESSOR);
    fpu_set(&STATE.fpu, in->value, RD);
    return DONE;
}

/* The PSW's top hex digit is the CPU's level, and the next is its level before the last trap. */
ALWAYS_INLINE bool is_user_mode(const MachineState *state) {
    return state->mode >> 28 == 0xF;
}

static inline uint32_t mode_after_trap(uint32_t mode) {
    return (mode >> 4 & 0x0F000000) | (mode & 0x00FFFFFF);
}

static inline uint32_t mode_after_trap_return(uint32_t mode) {
    return (mode << 4 & 0xF0000000) | (mode & 0x00FFFFFF);
}

/* Returns null for the PSW, which is kept in parts, and for a register that does not exist. */
static inline uint32_t *control_register(MachineState *state, uint32_t number) {
    switch (number) {
    case CONTROL_TPC:
        return &state->tpc;
    case CONTROL_TMA:
        return &state->tma;
    case CONTROL_TSV:
        return &state->tsv;
    case CONTROL_CYC:
        return &state->cyc;
    default:
        return NULL;
    }
}

static inline uint32_t read_control(MachineState *state, uint32_t number) {
    if (number == CONTROL_PSW)
        return machine_psw(state);
    if (number == CONTROL_CYC)
        state->cyc_reads++;

    const uint32_t *value = control_register(state, number);
    if (!value)
        return 0;
    return *value;
}

EFFECT(CPUGET) {
    if (is_user_mode(&STATE))
        return trap(cpu, VECTOR_PRIVILEGE);
    return set(cpu, in, read_control(&STATE, in->value));
}

EFFECT(CPUSET) {
    if (is_user_mode(&STATE))
        return trap(cpu, VECTOR_PRIVILEGE);

    uint32_t *value = control_register(&STATE, in->value);
    if (value) {
        *value = RD;
    } else if (in->value == CONTROL_PSW) {
        machine_set_psw(&STATE, RD);
        cpu->flags = STATE.flags;
        cpu->step->events |= EVENT_KEYBOARD;
    }
    return DONE;
}

EFFECT(RTT) {
    if (is_user_mode(&STATE))
        return trap(cpu, VECTOR_PRIVILEGE);

    uint32_t target = read_control(&STATE, in->value);
    STATE.mode = mode_after_trap_return(STATE.mode);
    cpu->step->events |= EVENT_KEYBOARD;

    if (target != 0)
        calls_follow_trap_return(&cpu->machine->calls, target, STATE.r[2]);
    return jump(cpu, target);
}

EFFECT(ILLEGAL) {
    STATE.tma = 0;
    return trap(cpu, VECTOR_INSTRUCTION);
}

/* Its next address is outside memory, so the fetch trap follows. */
EFFECT(UNFETCHABLE) {
    (void)cpu;
    return DONE;
}

#undef EFFECT
#undef STATE
#undef RD
#undef RA
#undef RB
#undef RD_OR_ZERO
#undef ADDRESS

#endif
