/* Real time, for pacing and redrawing.  The core never sees it. */
#ifndef POSIX_CLOCK_H
#define POSIX_CLOCK_H

#include <stdint.h>
#include <time.h>

enum { NS_PER_MS = 1000000, NS_PER_SECOND = 1000000000 };

static inline uint64_t clock_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * NS_PER_SECOND + (uint64_t)now.tv_nsec;
}

/* A signal cuts it short. */
static inline void sleep_ms(int milliseconds) {
    if (milliseconds <= 0)
        return;

    struct timespec time = {milliseconds / 1000, (long)(milliseconds % 1000) * NS_PER_MS};
    nanosleep(&time, NULL);
}

#endif
