#include "tests/bench/native.h"

#include "posix/clock.h"

/* Hides a value from the compiler, so that it cannot do the work ahead of time, or only once. */
#define CONCEAL(value) __asm__ volatile("" : "+r"(value) : : "memory")

uint32_t native_alu(uint32_t rounds) {
    uint32_t sum = 1, mix = 2;
    for (uint32_t n = 1000 * rounds; n != 0; n--) {
        sum += n;
        mix = ~(mix ^ sum << 3);
        sum -= mix >> 5;
    }
    return sum;
}

uint32_t native_sieve(uint32_t rounds) {
    enum { LIMIT = 8192 };
    static uint32_t prime[LIMIT];
    uint32_t count = 0;

    for (; rounds > 0; rounds--) {
        for (uint32_t i = 0; i < LIMIT; i++)
            prime[i] = 1;

        for (uint32_t i = 2; i < LIMIT; i++) {
            count += prime[i];
            for (uint32_t multiple = 2 * i; prime[i] && multiple < LIMIT; multiple += i)
                prime[multiple] = 0;
        }
        CONCEAL(count);
    }
    return count;
}

static uint32_t fibonacci(uint32_t n) {
    CONCEAL(n);
    if (n < 2)
        return n;
    return fibonacci(n - 1) + fibonacci(n - 2);
}

uint32_t native_calls(uint32_t rounds) {
    uint32_t sum = 0;
    for (; rounds > 0; rounds--)
        sum += fibonacci(20);
    return sum;
}

#define ADD_ONCE                                                                                   \
    sum += step;                                                                                   \
    CONCEAL(sum);
#define TEN_TIMES(work) work work work work work work work work work work

/* Each addition needs the one before, so each takes one cycle. */
double seconds_per_cycle(void) {
    enum { ROUNDS = 1000000, ADDITIONS = 100 };
    uint64_t sum = 0, step = 1;
    CONCEAL(step);

    uint64_t start = clock_ns();
    for (int round = 0; round < ROUNDS; round++) {
        TEN_TIMES(TEN_TIMES(ADD_ONCE))
    }
    return (double)(clock_ns() - start) / NS_PER_SECOND / ROUNDS / ADDITIONS;
}
