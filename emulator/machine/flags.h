/* The condition codes, kept in a form that is cheap to write, and worked out only when read. */
#ifndef MACHINE_FLAGS_H
#define MACHINE_FLAGS_H

#include <stdbool.h>
#include <stdint.h>

enum { PSW_C = 1, PSW_V = 2, PSW_Z = 4, PSW_N = 8, PSW_CARRY_COPY = 0x8000, PSW_FLAGS = 0xFF0F };

/* The latest sum, done exactly on signed operands.  Its low half gives N and Z, and its sign says
 * "less", which is N XOR V.  Every other instruction's flags are put in the same form. */
typedef struct {
    int64_t sum;
    int64_t half_sum; /* the operands' XOR, which differs from the sum where a carry came in */
} Flags;

#define CARRY_BIT (INT64_C(1) << 32)
#define DIGIT_CARRIES INT64_C(0x11111110)

/* No sum has one of these bits without the other of its pair, so the first of each can say what
 * only a write to the PSW can bring about. */
enum { N_WITH_Z_BIT = 34, COPY_WITHOUT_C_BIT = 36 };

static inline bool is_odd_one_out(Flags flags, int bit) {
    return (flags.sum >> bit ^ flags.sum >> (bit + 1)) & 1;
}

static inline int64_t carries_in(Flags flags) {
    return flags.sum ^ flags.half_sum;
}

static inline bool flag_n(Flags flags) {
    return (int32_t)flags.sum < 0 || is_odd_one_out(flags, N_WITH_Z_BIT);
}

static inline bool flag_z(Flags flags) {
    return (uint32_t)flags.sum == 0;
}

static inline bool flag_c(Flags flags) {
    return carries_in(flags) & CARRY_BIT;
}

static inline bool flag_less(Flags flags) {
    return flags.sum < 0;
}

static inline bool flag_v(Flags flags) {
    return flag_n(flags) != flag_less(flags);
}

static inline Flags flags_of_result(uint32_t result, bool v, bool c) {
    int64_t sum = (int64_t)(int32_t)result ^ (int64_t)((uint64_t)v << 63);
    return (Flags){sum, sum ^ (int64_t)c << 32};
}

static inline Flags flags_of_sum(uint32_t x, uint32_t y, uint32_t carry) {
    int64_t left = (int32_t)x, right = (int32_t)y;
    return (Flags){left + right + carry, left ^ right};
}

/* Replaces N, Z, V and C with those of `nzvc`, and keeps the digit carries. */
static inline Flags flags_with_nzvc(Flags flags, uint32_t nzvc) {
    bool n = nzvc & PSW_N, z = nzvc & PSW_Z, v = nzvc & PSW_V;
    Flags changed = flags_of_result(z ? 0 : n ? UINT32_MAX : 1, v != (n && z), nzvc & PSW_C);
    changed.sum ^= (int64_t)(n && z) << N_WITH_Z_BIT;
    changed.half_sum ^= carries_in(flags) & DIGIT_CARRIES;
    return changed;
}

static inline uint32_t flags_to_psw(Flags flags) {
    bool has_copy = flag_c(flags) || is_odd_one_out(flags, COPY_WITHOUT_C_BIT);
    uint32_t psw = (flag_n(flags) ? PSW_N : 0U) | (flag_z(flags) ? PSW_Z : 0U) |
                   (flag_v(flags) ? PSW_V : 0U) | (flag_c(flags) ? PSW_C : 0U) |
                   (has_copy ? PSW_CARRY_COPY : 0U);
    for (unsigned digit = 0; digit < 7; digit++)
        psw |= (uint32_t)(carries_in(flags) >> (4 * digit + 4) & 1) << (8 + digit);
    return psw;
}

static inline Flags flags_from_psw(uint32_t psw) {
    Flags flags = flags_with_nzvc((Flags){0, 0}, psw);
    for (unsigned digit = 0; digit < 7; digit++)
        flags.half_sum ^= (int64_t)(psw >> (8 + digit) & 1) << (4 * digit + 4);
    flags.sum ^= (int64_t)((psw & PSW_CARRY_COPY) != 0) << COPY_WITHOUT_C_BIT;
    return flags;
}

#endif
