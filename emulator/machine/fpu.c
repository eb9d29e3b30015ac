/* The unit has two accumulators, and is driven through sixteen registers.  Register 0 is COSTAT,
 * and 1 holds the low word of a long number.  Each of the others is an operation on an accumulator:
 * its number is twice the operation's, plus the accumulator's.
 *
 * The accumulators are always binary64.  In short mode an operand is widened on its way in, and a
 * result is rounded to binary32 on its way out.  The host does the arithmetic, but NaNs are made
 * and converted here, bit by bit, since hosts differ in those and a run must be the same on all. */
#include "machine/fpu.h"

#include "machine/flags.h"

#include <math.h>

enum { COSTAT_WRITABLE = 0xF7FE, COSTAT_LONG = 0x1000 };
enum { REGISTER_COSTAT, REGISTER_LOW };

enum { SET_VALUE = 1, SET_INTEGER, SET_ROOT, SET_ADD, SET_SUBTRACT, SET_MULTIPLY, SET_DIVIDE };
enum { GET_VALUE = 1, GET_NEGATED, GET_ABSOLUTE };

#define SIGN_BIT (UINT64_C(1) << 63)
#define QUIET_BIT (UINT64_C(1) << 51)
#define QUIET_NAN UINT64_C(0x7FF8000000000000)
#define SHORT_QUIET_NAN 0x7FC00000U
#define SHORT_PAYLOAD 0x003FFFFFU
#define PAYLOAD_SHIFT 29

typedef union {
    uint64_t bits;
    double number;
} Binary64;

typedef union {
    uint32_t bits;
    float number;
} Binary32;

static double number_of(uint64_t bits) {
    return (Binary64){.bits = bits}.number;
}

static uint64_t bits_of(double number) {
    return (Binary64){.number = number}.bits;
}

static uint64_t widen(uint32_t bits) {
    float number = (Binary32){.bits = bits}.number;
    if (!isnan(number))
        return bits_of(number);

    uint64_t sign = (uint64_t)(bits >> 31) << 63;
    uint64_t payload = (uint64_t)(bits & SHORT_PAYLOAD) << PAYLOAD_SHIFT;
    return sign | QUIET_NAN | payload;
}

static uint32_t narrow(uint64_t bits) {
    if (!isnan(number_of(bits)))
        return (Binary32){.number = (float)number_of(bits)}.bits;

    uint32_t sign = (uint32_t)(bits >> 63) << 31;
    uint32_t payload = (uint32_t)(bits >> PAYLOAD_SHIFT) & SHORT_PAYLOAD;
    return sign | SHORT_QUIET_NAN | payload;
}

static double calculate(uint32_t operation, double left, double right) {
    switch (operation) {
    case SET_ROOT:
        return sqrt(right);
    case SET_ADD:
        return left + right;
    case SET_SUBTRACT:
        return left - right;
    case SET_MULTIPLY:
        return left * right;
    default:
        return left / right;
    }
}

/* A NaN that goes in comes out, made quiet.  One that arises here is negative. */
static uint64_t arithmetic(uint32_t operation, uint64_t accumulator, uint64_t operand) {
    if (operation != SET_ROOT && isnan(number_of(accumulator)))
        return accumulator | QUIET_BIT;
    if (isnan(number_of(operand)))
        return operand | QUIET_BIT;

    double result = calculate(operation, number_of(accumulator), number_of(operand));
    if (isnan(result))
        return SIGN_BIT | QUIET_NAN;
    return bits_of(result);
}

bool fpu_is_in_long_mode(const Fpu *fpu) {
    return fpu->costat & COSTAT_LONG;
}

/* `value` is the whole of a short operand, or the high word of a long one. */
static uint64_t read_operand(const Fpu *fpu, uint32_t value) {
    if (fpu_is_in_long_mode(fpu))
        return (uint64_t)value << 32 | fpu->low;
    return widen(value);
}

static double read_integer(const Fpu *fpu, uint32_t value) {
    if (fpu_is_in_long_mode(fpu))
        return (double)(int64_t)read_operand(fpu, value);
    return (int32_t)value;
}

static void operate(Fpu *fpu, uint32_t operation, uint64_t *accumulator, uint32_t value) {
    if (operation == SET_VALUE)
        *accumulator = read_operand(fpu, value);
    else if (operation == SET_INTEGER)
        *accumulator = bits_of(read_integer(fpu, value));
    else
        *accumulator = arithmetic(operation, *accumulator, read_operand(fpu, value));
}

static uint32_t condition_codes(double number) {
    uint32_t nzvc = 0;
    if (number < 0)
        nzvc |= PSW_N;
    if (number == 0)
        nzvc |= PSW_Z;
    if (!isfinite(number))
        nzvc |= PSW_C;
    return nzvc;
}

/* Returns a short result, or the high word of a long one. */
static uint32_t deliver(Fpu *fpu, uint64_t bits, uint32_t *nzvc) {
    if (fpu_is_in_long_mode(fpu)) {
        *nzvc = condition_codes(number_of(bits));
        fpu->low = (uint32_t)bits;
        return (uint32_t)(bits >> 32);
    }

    uint32_t rounded = narrow(bits);
    *nzvc = condition_codes(number_of(widen(rounded)));
    return rounded;
}

bool fpu_allows(const Fpu *fpu, bool is_present, uint32_t number) {
    if (number == REGISTER_COSTAT)
        return true;

    uint32_t choice = fpu->costat & (COSTAT_SELECTION | COSTAT_FPU_ENABLED);
    return is_present && choice == (COSTAT_FPU_SELECTED | COSTAT_FPU_ENABLED);
}

void fpu_set(Fpu *fpu, uint32_t number, uint32_t value) {
    if (number == REGISTER_COSTAT)
        fpu->costat = value & COSTAT_WRITABLE;
    else if (number == REGISTER_LOW)
        fpu->low = value;
    else
        operate(fpu, number / 2, &fpu->accumulators[number % 2], value);
}

uint32_t fpu_get(Fpu *fpu, uint32_t number, uint32_t *nzvc) {
    *nzvc = 0;
    if (number == REGISTER_LOW)
        return fpu->low;
    if (number == REGISTER_COSTAT) {
        if (fpu->costat == 0)
            *nzvc = PSW_Z;
        return fpu->costat;
    }

    uint64_t accumulator = fpu->accumulators[number % 2];
    switch (number / 2) {
    case GET_VALUE:
        return deliver(fpu, accumulator, nzvc);
    case GET_NEGATED:
        return deliver(fpu, accumulator ^ SIGN_BIT, nzvc);
    case GET_ABSOLUTE:
        return deliver(fpu, accumulator & ~SIGN_BIT, nzvc);
    default:
        return 0;
    }
}

double fpu_accumulator(const Fpu *fpu, unsigned index) {
    return number_of(fpu->accumulators[index]);
}
