/* The condition codes, kept in a form that is cheap to write, and worked out only when read.
 *
 *     Flags flags = flags_of_sum(x, ~y, 1);       compares x with y
 *     if (flag_less(flags) || flag_z(flags)) ...
 *     uint32_t bits = flags_to_psw(flags);
 *
 * An addition keeps just two numbers: `sum`, done exactly on the signed operands, and `half_sum`,
 * their XOR.  The two differ at each bit into which a carry came, so every flag can be read off.
 *
 *                   63     37 36 35 34     32  31    28    24          8     4      0
 *                 +----+--+-----+-----+--+---+---------------------------------------+
 *     sum         |less|  | (b) | (a) |  |   | N    the result; Z if all of it is 0  |
 *                 +----+--+-----+-----+--+---+---------------------------------------+
 *     sum XOR     +----------------------+---+------+--+--+--+-- ... -+--+--+--+-----+
 *     half_sum    |                      | C |      |c6|  |c5|        |c1|  |c0|     |
 *                 +----------------------+---+------+--+--+--+-- ... -+--+--+--+-----+
 *
 *                   15   14   13         9    8          3   2   1   0
 *                 +----+----+----+ ... +----+----+-----+---+---+---+---+
 *     PSW         |copy| c6 | c5 |     | c1 | c0 |     | N | Z | V | C |
 *                 +----+----+----+ ... +----+----+-----+---+---+---+---+
 *
 * `less` is the sign of the exact sum, so V is N XOR less.  c0 to c6 are the carries out of the low
 * seven hex digits, for decimal arithmetic, and `copy` is that of the eighth, which is C again.
 *
 * A write to the PSW can bring about two states that no sum does.  Each has a pair of bits, which
 * in any sum are equal, and here are made to differ: (a) N with Z, and (b) `copy` without C.
 *
 * An instruction that is not an addition makes up a pair of numbers that reads as it should. */
#ifndef MACHINE_FLAGS_H
#define MACHINE_FLAGS_H

#include <stdbool.h>
#include <stdint.h>

enum { PSW_C = 1, PSW_V = 2, PSW_Z = 4, PSW_N = 8, PSW_CARRY_COPY = 0x8000, PSW_FLAGS = 0xFF0F };

typedef struct {
    int64_t sum;
    int64_t half_sum;
} Flags;

#define CARRY_BIT (INT64_C(1) << 32)
#define DIGIT_CARRIES INT64_C(0x11111110)

enum { DIGIT_CARRY_COUNT = 7, PSW_FIRST_DIGIT_CARRY = 0x100 };

/* The lower bit of each pair. */
enum { N_WITH_Z_BIT = 34, COPY_WITHOUT_C_BIT = 36 };

/* ---- Reading ---- */

static inline bool flag_pair_differs(Flags flags, int bit) {
    return (flags.sum >> bit ^ flags.sum >> (bit + 1)) & 1;
}

static inline int64_t carries_in(Flags flags) {
    return flags.sum ^ flags.half_sum;
}

/* The bit of carries_in for the carry out of a hex digit. */
static inline int64_t digit_carry_bit(unsigned digit) {
    return INT64_C(1) << (4 * digit + 4);
}

static inline bool flag_n(Flags flags) {
    return (int32_t)flags.sum < 0 || flag_pair_differs(flags, N_WITH_Z_BIT);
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

static inline uint32_t flags_to_psw(Flags flags) {
    uint32_t psw = 0;
    if (flag_n(flags))
        psw |= PSW_N;
    if (flag_z(flags))
        psw |= PSW_Z;
    if (flag_v(flags))
        psw |= PSW_V;
    if (flag_c(flags))
        psw |= PSW_C | PSW_CARRY_COPY;
    if (flag_pair_differs(flags, COPY_WITHOUT_C_BIT))
        psw |= PSW_CARRY_COPY;

    for (unsigned digit = 0; digit < DIGIT_CARRY_COUNT; digit++)
        if (carries_in(flags) & digit_carry_bit(digit))
            psw |= (uint32_t)PSW_FIRST_DIGIT_CARRY << digit;
    return psw;
}

/* ---- Writing ---- */

static inline Flags flags_of_sum(uint32_t x, uint32_t y, uint32_t carry) {
    int64_t left = (int32_t)x;
    int64_t right = (int32_t)y;
    return (Flags){left + right + carry, left ^ right};
}

/* N and Z come from the result, and the digit carries are clear. */
static inline Flags flags_of_result(uint32_t result, bool v, bool c) {
    int64_t sum = (int64_t)(int32_t)result ^ (int64_t)((uint64_t)v << 63);
    return (Flags){sum, sum ^ (int64_t)c << 32};
}

/* Replaces N, Z, V and C with those of `nzvc`, and keeps the digit carries. */
static inline Flags flags_with_nzvc(Flags flags, uint32_t nzvc) {
    bool n = nzvc & PSW_N;
    bool z = nzvc & PSW_Z;
    bool v = nzvc & PSW_V;
    bool c = nzvc & PSW_C;

    Flags changed;
    if (n && z) {
        /* Setting N by its pair turns V over, so V starts the other way up. */
        changed = flags_of_result(0, !v, c);
        changed.sum ^= INT64_C(1) << N_WITH_Z_BIT;
    } else if (n) {
        changed = flags_of_result(UINT32_MAX, v, c);
    } else {
        changed = flags_of_result(!z, v, c);
    }

    changed.half_sum ^= carries_in(flags) & DIGIT_CARRIES;
    return changed;
}

static inline Flags flags_from_psw(uint32_t psw) {
    Flags flags = flags_with_nzvc((Flags){0, 0}, psw);
    if (psw & PSW_CARRY_COPY)
        flags.sum ^= INT64_C(1) << COPY_WITHOUT_C_BIT;

    for (unsigned digit = 0; digit < DIGIT_CARRY_COUNT; digit++)
        if (psw & (uint32_t)PSW_FIRST_DIGIT_CARRY << digit)
            flags.half_sum ^= digit_carry_bit(digit);
    return flags;
}

#endif
