/* The monitor's arithmetic, strings and heap, against the same things in C. */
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

static void rand_can_be_seeded_through_its_common(void **state) {
    (void)state;
    assert_outcome(run_snippet("", " COMMON RANDNEXT,4\n"
                                   " LIL R8,RANDNEXT\n LIS R9,1\n STORES R9,R8\n"
                                   " CALL RAND\n CALL PUTDEC,,0\n"),
                   0, "16838\n", "");
}

static void copying_stops_at_a_zero_that_begins_a_word(void **state) {
    (void)state;
    static const char *const routines[] = {"STRCPY", "STRNCPY", "STRCAT", "STRNCAT"};
    for (size_t i = 0; i < COUNT_OF(routines); i++) {
        const char *lines = text_of(" BR GO\n ALIGN 4\n"
                                    "FROM: ASCII \"four\",0,\"more\",0\n"
                                    "GO: CALL %s,BUFFER,FROM,20\n"
                                    " CALL PUTSTR\n CALL PUTSTR,BUFFER+5\n",
                                    routines[i]);
        assert_outcome(run_snippet("", lines), 0, "four\n", "");
    }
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

static void growing_over_joined_blocks_leaves_the_one_above_allocated(void **state) {
    (void)state;
    assert_outcome(run_snippet("", " CALL MALLOC,16\n SHOW R3\n"
                                   " CALL MALLOC,4\n MOVE R8,R3\n CALL MALLOC,4\n CALL FREE\n"
                                   " MOVE R3,R8\n CALL FREE\n"
                                   " CALL MALLOC,32\n SHOW R3\n CALL MALLOC,4\n SHOW R3\n"),
                   0, "1FFEC 1FFC8 1FFC0\n", "");
}

static void malloc_refuses_what_does_not_fit(void **state) {
    (void)state;
    assert_outcome(run_snippet("", " CALL MALLOC,#1FFF8\n SHOW R3\n CALL MALLOC,#1FFFB\n SHOW R3\n"
                                   " CALL MALLOC,#7FFFFFFF\n SHOW R3\n CALL MALLOC,-1\n SHOW R3\n"
                                   " LIL R2,#18000\n"
                                   " CALL MALLOC,#7BF9\n SHOW R3\n CALL MALLOC,#7BF8\n SHOW R3\n"),
                   0, "0 0 0 0 0 18404\n", "");
}

static void the_heap_starts_at_the_end_of_a_large_ram(void **state) {
    (void)state;
    const char *lines = " CALL MALLOC,#1000000\n MOVE R8,R3\n CALL FREE\n SHOW R8\n";
    assert_outcome(run_snippet("--ram 32M", lines), 0, "100FFFC\n", "");
}

static void check_abort(const char *setup, const char *call, const char *report) {
    Outcome outcome = run_snippet("", text_of("%s FIXED\n CALL %s\n", setup, call));
    assert_outcome(outcome, 2, text_of("\n%s\n", report), NULL);
}

static void misuse_of_the_heap_is_reported_whole(void **state) {
    (void)state;
    check_abort("", "FREE,#1FFFC", "FREE( 0001FFFC ) called from 0000E00C; block is above heap");
    check_abort("", "FREE,0", "FREE( 00000000 ) called from 0000E00C; block is below heap");
    check_abort(" CALL MALLOC,16\n CALL FREE\n", "FREE,#1FFEC",
                "FREE( 0001FFEC ) called from 0000E00C; block is already free");
    check_abort(" CALL MALLOC,4\n CALL MALLOC,4\n STORE R0,R3,4\n", "MALLOC,4",
                "MALLOC() called from 0000E00C; when heap corrupted");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(multiplication_and_division_match_c),
        SCRATCH_TEST(ftoi_rounds_down_at_every_exponent),
        SCRATCH_TEST(numbers_print_as_printf_does),
        SCRATCH_TEST(rand_can_be_seeded_through_its_common),
        SCRATCH_TEST(copying_stops_at_a_zero_that_begins_a_word),
        SCRATCH_TEST(malloc_takes_the_highest_place_that_fits),
        SCRATCH_TEST(growing_over_joined_blocks_leaves_the_one_above_allocated),
        SCRATCH_TEST(malloc_refuses_what_does_not_fit),
        SCRATCH_TEST(the_heap_starts_at_the_end_of_a_large_ram),
        SCRATCH_TEST(misuse_of_the_heap_is_reported_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
