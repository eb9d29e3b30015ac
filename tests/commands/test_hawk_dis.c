/* `hawk dis`, whose text must assemble to the bytes that it came from. */
#include "tests/support/testing.h"

#include "machine/isa/instruction.h"
#include "machine/loader.h"
#include "report/program_source.h"

#include <string.h>

enum { ORIGIN = 0x40000, MEMORY = 1 << 20 };

static Image load(const char *path) {
    const char *text = read_text(path);
    Image image = {0};
    LoadError error;
    assert_true(image_load(&image, text, strlen(text), MEMORY, &error));
    return image;
}

static void assert_round_trip(const char *path) {
    assert_outcome(shell("hawk dis --ram 1M %s > again.a && smal -L again.a", path), 0, NULL, NULL);
    Image before = load(path), after = load("again.o");
    assert_int_equal(after.segments[0].address, before.segments[0].address);
    assert_int_equal(after.byte_count, before.byte_count);
    assert_memory_equal(after.bytes, before.bytes, before.byte_count);
    image_free(&before);
    image_free(&after);
}

static void every_halfword_comes_back_through_hawk_h(void **state) {
    (void)state;
    uint64_t seed = 1;
    size_t illegal = 0;
    Capture file;
    fprintf(capture_start(&file), ".=#%X\n", ORIGIN);
    for (uint32_t halfword = 0; halfword <= 0xFFFF; halfword++) {
        Instruction instruction = instruction_decode(0, halfword, false);
        illegal += instruction.effect == EFFECT_ILLEGAL;
        fprintf(file.stream, "H#%04X\n", halfword);
        if (instruction.operands.length == 4)
            fprintf(file.stream, "H#%04X\n", random_below(&seed, 0x10000));
    }
    write_text("all.o", keep(capture_finish(&file)));
    assert_round_trip("all.o");
    /* Only what is illegal may be written as data. */
    assert_outcome(shell("grep -cE '^ +[BHW] ' again.a"), 0, text_of("%zu\n", illegal), "");
}

static void odd_ends_come_back_too(void **state) {
    (void)state;
    copy_from_tests("commands/hawk_dis/odd_ends.o", "odd.o");
    assert_round_trip("odd.o");
}

static void an_image_may_hold_nothing(void **state) {
    (void)state;
    Capture source;
    print_program_source(capture_start(&source), &(Program){0}, DECODE_CODE);
    assert_string_equal(keep(capture_finish(&source)), "        USE     \"hawk.h\"\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_halfword_comes_back_through_hawk_h),
        SCRATCH_TEST(odd_ends_come_back_too),
        SCRATCH_TEST(an_image_may_hold_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
