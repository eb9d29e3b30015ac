#include "posix/pacer.h"

#include "base/numbers.h"
#include "posix/clock.h"

enum { SLICES_PER_SECOND = 50, NS_PER_SLICE = NS_PER_SECOND / SLICES_PER_SECOND };

uint64_t pacer_slice(const Pacer *pacer) {
    if (pacer->speed == 0)
        return STEPS_PER_SLICE;
    return greater(1, lesser(pacer->speed / SLICES_PER_SECOND, STEPS_PER_SLICE));
}

int pacer_delay_ms(Pacer *pacer, uint64_t steps) {
    if (pacer->speed == 0)
        return 0;

    /* Time spent waiting for a key earns no burst of speed afterwards. */
    uint64_t now = clock_ns();
    if (pacer->paced_until + 2 * (uint64_t)NS_PER_SLICE < now)
        pacer->paced_until = now - NS_PER_SLICE;

    pacer->paced_until += steps * NS_PER_SECOND / pacer->speed;
    if (pacer->paced_until <= now)
        return 0;
    return (int)((pacer->paced_until - now) / NS_PER_MS);
}
