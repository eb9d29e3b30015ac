#include "machine/fpu.h"

#include "machine/flags.h"

#include <math.h>

enum { COSTAT_WRITABLE = 0xF7FE, COSTAT_LONG = 0x1000, COSTAT_SELECTION = 0x0700 };
enum { FPU_SELECTED = 0x0100 };
enum { REGISTER_COSTAT, REGISTER_LOW };

/* A register's number is twice its operation, plus the accumulator. */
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
} Long;

typedef union {
    uint32_t bits;
    float number;
} Short;

static double number_of(uint64_t bits) {
    return (Long){.bits = bits}.number;
}

static uint64_t bits_of(double number) {
    return (Long){.number = number}.bits;
}

static uint64_t widen(uint32_t bits) {
    float number = (Short){.bits = bits}.number;
    if (!isnan(number))
        return bits_of(number);
    return (uint64_t)(bits >> 31) << 63 | QUIET_NAN |
           (uint64_t)(bits & SHORT_PAYLOAD) << PAYLOAD_SHIFT;
}

static uint32_t narrow(uint64_t bits) {
    if (!isnan(number_of(bits)))
        return (Short){.number = (float)number_of(bits)}.bits;
    return (uint32_t)(bits >> 63) << 31 | SHORT_QUIET_NAN |
           ((uint32_t)(bits >> PAYLOAD_SHIFT) & SHORT_PAYLOAD);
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

/* Hosts differ in the NaNs that they make, so those are settled here. */
static uint64_t arithmetic(uint32_t operation, uint64_t accumulator, uint64_t operand) {
    if (operation != SET_ROOT && isnan(number_of(accumulator)))
        return accumulator | QUIET_BIT;
    if (isnan(number_of(operand)))
        return operand | QUIET_BIT;
    double result = calculate(operation, number_of(accumulator), number_of(operand));
    return isnan(result) ? SIGN_BIT | QUIET_NAN : bits_of(result);
}

static void operate(Fpu *fpu, uint32_t operation, uint64_t *accumulator, uint32_t value) {
    bool is_long = fpu->costat & COSTAT_LONG;
    uint64_t both_words = (uint64_t)value << 32 | fpu->low;
    uint64_t operand = is_long ? both_words : widen(value);
    if (operation == SET_VALUE)
        *accumulator = operand;
    else if (operation == SET_INTEGER)
        *accumulator = bits_of(is_long ? (double)(int64_t)both_words : (double)(int32_t)value);
    else
        *accumulator = arithmetic(operation, *accumulator, operand);
}

static uint32_t deliver(Fpu *fpu, uint64_t bits, uint32_t *nzvc) {
    bool is_long = fpu->costat & COSTAT_LONG;
    double number = number_of(is_long ? bits : widen(narrow(bits)));
    *nzvc =
        (number < 0 ? PSW_N : 0U) | (number == 0 ? PSW_Z : 0U) | (isfinite(number) ? 0U : PSW_C);
    if (!is_long)
        return narrow(bits);
    fpu->low = (uint32_t)bits;
    return (uint32_t)(bits >> 32);
}

bool fpu_allows(const Fpu *fpu, bool is_present, uint32_t number) {
    uint32_t choice = fpu->costat & (COSTAT_SELECTION | COSTAT_FPU_ENABLED);
    return number == REGISTER_COSTAT ||
           (is_present && choice == (FPU_SELECTED | COSTAT_FPU_ENABLED));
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
    uint64_t accumulator = fpu->accumulators[number % 2];
    *nzvc = number == REGISTER_COSTAT && fpu->costat == 0 ? PSW_Z : 0;
    switch (number / 2) {
    case 0:
        return number == REGISTER_COSTAT ? fpu->costat : fpu->low;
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
