/* The coprocessor interface and the floating-point unit behind it.
 *
 *     if (fpu_allows(&fpu, is_present, number))
 *         fpu_set(&fpu, number, value);
 *
 * A zeroed Fpu is as at power-on. */
#ifndef MACHINE_FPU_H
#define MACHINE_FPU_H

#include <stdbool.h>
#include <stdint.h>

enum { COSTAT_ENABLE_BITS = 0x00FE, COSTAT_FPU_ENABLED = 0x0002 };
enum { COSTAT_SELECTION = 0x0700, COSTAT_FPU_SELECTED = 0x0100 };

typedef struct {
    uint64_t accumulators[2]; /* binary64, as bits, so that NaNs are the same on every host */
    uint32_t costat, low;
} Fpu;

/* Whether COGET and COSET may use register `number`; if not they trap. */
bool fpu_allows(const Fpu *fpu, bool is_present, uint32_t number);

void fpu_set(Fpu *fpu, uint32_t number, uint32_t value);

/* `nzvc` receives the condition codes, as the low bits of a PSW. */
uint32_t fpu_get(Fpu *fpu, uint32_t number, uint32_t *nzvc);

double fpu_accumulator(const Fpu *fpu, unsigned index);
bool fpu_is_in_long_mode(const Fpu *fpu);

#endif
