/* The condition codes, kept in a form that is cheap to write, and worked out only when read. */
#ifndef MACHINE_FLAGS_H
#define MACHINE_FLAGS_H

#include <stdbool.h>
#include <stdint.h>

enum { PSW_C = 1, PSW_V = 2, PSW_Z = 4, PSW_N = 8, PSW_CARRY_COPY = 0x8000, PSW_FLAGS = 0xFF0F };

typedef struct {
    /* N is its sign and Z says that its low half is 0, so both can be set at once. */
    int64_t result;
    /* Bit n is the adder's carry out of bit n: C is bit 31, V is that bit XOR bit 30, and the
     * digit carries are bits 3, 7 ... 27.  Bit 32 sets PSW_CARRY_COPY although C is clear. */
    uint64_t carries;
} Flags;

#define DIGIT_CARRIES 0x08888888U

static inline bool flag_n(Flags flags) {
    return flags.result < 0;
}

static inline bool flag_z(Flags flags) {
    return (uint32_t)flags.result == 0;
}

static inline bool flag_c(Flags flags) {
    return flags.carries >> 31 & 1;
}

static inline bool flag_v(Flags flags) {
    return ((uint32_t)flags.carries + 0x40000000U) >> 31;
}

static inline bool flag_less(Flags flags) {
    return flag_n(flags) != flag_v(flags);
}

static inline uint64_t carries_for(bool v, bool c) {
    return (uint32_t)c << 31 | (uint32_t)(v != c) << 30;
}

static inline int64_t result_for(bool n, bool z) {
    return (n ? INT64_MIN : 0) + !z;
}

static inline Flags flags_of_result(uint32_t result, bool v, bool c) {
    return (Flags){(int32_t)result, carries_for(v, c)};
}

static inline Flags flags_of_sum(uint32_t x, uint32_t y, uint32_t sum) {
    return (Flags){(int32_t)sum, (x & y) | ((x | y) & ~sum)};
}

/* Replaces N, Z, V and C with those of `nzvc`, and keeps the digit carries. */
static inline Flags flags_with_nzvc(Flags flags, uint32_t nzvc) {
    return (Flags){result_for(nzvc & PSW_N, nzvc & PSW_Z),
                   (flags.carries & DIGIT_CARRIES) | carries_for(nzvc & PSW_V, nzvc & PSW_C)};
}

static inline uint32_t flags_to_psw(Flags flags) {
    uint32_t psw = (flag_n(flags) ? PSW_N : 0U) | (flag_z(flags) ? PSW_Z : 0U) |
                   (flag_v(flags) ? PSW_V : 0U) | (flag_c(flags) ? PSW_C : 0U) |
                   (flags.carries >> 31 ? PSW_CARRY_COPY : 0U);
    for (unsigned digit = 0; digit < 7; digit++)
        psw |= (uint32_t)(flags.carries >> (4 * digit + 3) & 1) << (8 + digit);
    return psw;
}

static inline Flags flags_from_psw(uint32_t psw) {
    Flags flags = flags_with_nzvc((Flags){0, 0}, psw);
    for (unsigned digit = 0; digit < 7; digit++)
        flags.carries |= (uint64_t)(psw >> (8 + digit) & 1) << (4 * digit + 3);
    flags.carries |= psw & PSW_CARRY_COPY ? UINT64_C(1) << 32 : 0;
    return flags;
}

#endif
