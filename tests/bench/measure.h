/* Times commands, in a scratch folder.
 *
 *     Measure run = measure("smal %s", name);
 *     require(run.out[0] == '\0', "smal");
 */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "tests/support/testing.h"

enum { REPEATS = 3 };

typedef struct {
    double seconds;   /* of real time, the least of the runs */
    double cycles;    /* the same, in cycles of the processor as measured around that run */
    double mebibytes; /* the most memory that it held */
    const char *out;
} Measure;

/* Runs a command by sh, REPEATS times.  A command that fails ends the benchmark. */
Measure measure(const char *format, ...) PRINTF_LIKE(1);

/* With its clock rate as it is now. */
const char *processor_name(void);

/* Ends the benchmark if a result is wrong. */
void require(bool is_right, const char *what);

bool is_installed(const char *command);

#endif
