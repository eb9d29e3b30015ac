/* Keeps a run to a number of steps a second.
 *
 *     Pacer pacer = {.speed = 300};
 *     ... run pacer_slice(&pacer) steps or fewer ...
 *     sleep_ms(pacer_delay_ms(&pacer, steps)); */
#ifndef POSIX_PACER_H
#define POSIX_PACER_H

#include <stdint.h>

/* At full speed, this many steps are too few for a user to notice. */
enum { STEPS_PER_SLICE = 500000 };

typedef struct {
    uint64_t speed;       /* 0 for no limit */
    uint64_t paced_until; /* by the clock, when the steps so far should have been done */
} Pacer;

/* How many steps to run before the user next gets a turn. */
uint64_t pacer_slice(const Pacer *pacer);

/* How long to wait so that the steps just run take their proper time. */
int pacer_delay_ms(Pacer *pacer, uint64_t steps);

#endif
