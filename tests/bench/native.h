/* The workloads' algorithms in C, which also give the results that they must have. */
#ifndef BENCH_NATIVE_H
#define BENCH_NATIVE_H

#include <stdint.h>

uint32_t native_alu(uint32_t rounds);
uint32_t native_sieve(uint32_t rounds);
uint32_t native_calls(uint32_t rounds);

/* Returns the seconds that one cycle of this processor takes now. */
double measure_cycle(void);

#endif
