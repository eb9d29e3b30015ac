/* The workloads' algorithms in C, which also give the results that they must have. */
#ifndef BENCH_NATIVE_H
#define BENCH_NATIVE_H

#include <stdint.h>

uint32_t native_alu(uint32_t rounds);
uint32_t native_sieve(uint32_t rounds);
uint32_t native_calls(uint32_t rounds);

/* Measures how long one cycle of this processor takes now. */
double seconds_per_cycle(void);

#endif
