/* The monitor's arithmetic, numbers and heap, against the same things in C. */
#include "tests/support/snippet.h"

#include <math.h>
#include <string.h>

/* A program that prints a line for each trial, and what those lines should be. */
typedef struct {
    Capture program, screen;
} Trials;

enum { TRIAL_COUNT = 300 };

static void trials_start(Trials *trials) {
    capture_start(&trials->program);
    capture_start(&trials->screen);
}

static void expect_in_r3(Trials *trials, uint32_t value) {
    fputs(" CALL PUTHEX,,0\n CALL PUTCHAR,LF\n", trials->program.stream);
    fprintf(trials->screen.stream, "%X\n", value);
}

static void trials_run(Trials *trials) {
    const char *program = keep(capture_finish(&trials->program));
    const char *screen = keep(capture_finish(&trials->screen));
    assert_outcome(run_snippet("--display 1000x20", program), 0, screen, "");
}

static uint32_t random_operand(uint64_t *seed) {
    uint32_t magnitude = random_word(seed);
    magnitude >>= random_below(seed, 32);
    return random_below(seed, 3) ? magnitude : -magnitude;
}

static void multiplication_and_division_match_c(void **state) {
    (void)state;
    uint64_t seed = 1;
    Trials trials;
    trials_start(&trials);
    for (int i = 0; i < TRIAL_COUNT; i++) {
        uint32_t a = random_operand(&seed), b = random_operand(&seed);
        fprintf(trials.program.stream, " CALL TIMES,#%X,#%X\n", a, b);
        expect_in_r3(&trials, a * b);
        fprintf(trials.program.stream, " CALL DIVIDEU,#%X,#%X\n MOVE R8,R4\n", a, b);
        expect_in_r3(&trials, b ? a / b : UINT32_MAX);
        fputs(" MOVE R3,R8\n", trials.program.stream);
        expect_in_r3(&trials, b ? a % b : a);
    }
    trials_run(&trials);
}

static uint32_t float_to_integer(uint32_t bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    if (fabsf(value) < 1)
        return 0;
    return fabsf(value) < 0x1p31F ? (uint32_t)(int32_t)floorf(value) : 0x80000000;
}

static void ftoi_rounds_down_at_every_exponent(void **state) {
    (void)state;
    uint64_t seed = 2;
    Trials trials;
    trials_start(&trials);
    for (uint32_t sign_and_exponent = 0; sign_and_exponent < 512; sign_and_exponent++) {
        uint32_t bits = sign_and_exponent << 23 | random_word(&seed) >> 9;
        fprintf(trials.program.stream, " CALL FTOI,#%X\n", bits);
        expect_in_r3(&trials, float_to_integer(bits));
    }
    trials_run(&trials);
}

static void numbers_print_as_printf_does(void **state) {
    (void)state;
    static const char *const routines[] = {"PUTDEC", "PUTDECU", "PUTHEX"};
    uint64_t seed = 3;
    Trials trials;
    trials_start(&trials);
    for (int i = 0; i < TRIAL_COUNT; i++) {
        uint32_t value = random_operand(&seed);
        int width = (int)random_below(&seed, 14);
        for (size_t r = 0; r < COUNT_OF(routines); r++)
            fprintf(trials.program.stream, " CALL %s,#%X,%d\n CALL PUTCHAR,LF\n", routines[r],
                    value, width);
        fprintf(trials.screen.stream, "%*d\n%*u\n%0*X\n", width, (int32_t)value, width, value,
                width, value);
    }
    trials_run(&trials);
}

/* The model of the heap is one flag a word, counted down from its top. */
enum { HEAP_TOP = 0x1FFFC, HEAP_WORDS = 4096, BLOCK_SLOTS = 24 };

typedef struct {
    uint32_t first, words; /* the overhead word is the last */
} Block;

static uint32_t address_of(Block block) {
    return HEAP_TOP - 4 * (block.first + block.words - 1);
}

static Block take_first_fit(bool *taken, uint32_t bytes) {
    Block block = {0, (bytes + 3) / 4 + 1};
    for (uint32_t word = 0; word < block.first + block.words; word++)
        if (taken[word])
            block.first = word + 1;
    memset(taken + block.first, true, block.words);
    return block;
}

static void malloc_takes_the_highest_place_that_fits(void **state) {
    (void)state;
    uint64_t seed = 4;
    bool taken[HEAP_WORDS] = {false};
    Block blocks[BLOCK_SLOTS] = {{0}};
    Trials trials;
    trials_start(&trials);
    for (int i = 0; i < 4 * TRIAL_COUNT; i++) {
        Block *block = &blocks[random_below(&seed, BLOCK_SLOTS)];
        if (block->words) {
            fprintf(trials.program.stream, " CALL FREE,#%X\n", address_of(*block));
            memset(taken + block->first, false, block->words);
            block->words = 0;
        } else {
            uint32_t bytes = 1 + random_below(&seed, 60);
            *block = take_first_fit(taken, bytes);
            fprintf(trials.program.stream, " CALL MALLOC,%u\n", bytes);
            expect_in_r3(&trials, address_of(*block));
        }
    }
    trials_run(&trials);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(multiplication_and_division_match_c),
        SCRATCH_TEST(ftoi_rounds_down_at_every_exponent),
        SCRATCH_TEST(numbers_print_as_printf_does),
        SCRATCH_TEST(malloc_takes_the_highest_place_that_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
