/* The programs that the emulator is timed on.  Each repeats its work for a number of rounds, and
 * has a version in C that gives the result that it must have. */
#ifndef BENCH_WORKLOADS_H
#define BENCH_WORKLOADS_H

#include "tests/bench/measure.h"

#include <stdint.h>

typedef struct {
    const char *name;
    uint32_t (*native)(uint32_t rounds);
    uint32_t rounds; /* enough for 200 to 450 million Hawk instructions */
    bool is_life;    /* it is programs/mp5; the others are NAME.a here, with NAME.s for SPIM */
} Workload;

enum { WORKLOAD_COUNT = 4 };
extern const Workload workloads[WORKLOAD_COUNT];

/* NULL if there is none of that name. */
const Workload *find_workload(const char *name);

/* Each times `hawk run --registers`, and checks the result.  Life cannot run from RAM. */
Measure measure_in_rom(const Workload *workload, uint32_t rounds, const char *options);
Measure measure_in_ram(const Workload *workload);

#endif
