/* From a command line's paths to an image, and what can be looked up in the result. */
#include "program/lookup.h"
#include "tests/support/player.h"
#include "tests/support/testing.h"

#include <stdlib.h>
#include <string.h>

#define PATHS(...)                                                                                 \
    .paths = (const char *[]){__VA_ARGS__}, .path_count = COUNT_OF(((const char *[]){__VA_ARGS__}))

static Program *attempt(ProgramOptions options, const char **messages) {
    if (options.ram_size == 0)
        options.ram_size = STANDARD_RAM_SIZE;
    return build_from_disk(&options, messages);
}

static Program *build(ProgramOptions options) {
    const char *messages;
    Program *program = attempt(options, &messages);
    assert_string_equal(messages, "");
    return must_have(program);
}

static const char *failure_of(ProgramOptions options) {
    const char *messages;
    assert_null(attempt(options, &messages));
    return messages;
}

static void no_path_gives_an_empty_image(void **state) {
    (void)state;
    Program *program = build((ProgramOptions){.force_monitor = true});
    Lookup *lookup = lookup_new(program);
    assert_int_equal(program->image.segment_count, 0);
    assert_null(lookup_span(lookup, 0));
    assert_null(lookup_label(lookup, 0));
    lookup_free(lookup);
    program_free(program);
}

static void a_directory_is_main_and_then_the_alphabet(void **state) {
    (void)state;
    copy_from_tests("unit/programs/ordered", "p");
    write_text("p/._main.a", "rubbish");
    Program *program = build((ProgramOptions){PATHS("p"), .ram_size = 0x30000});
    assert_int_equal(image_word(&program->image, 0x1000), 0x40000);
    assert_int_equal(image_word(&program->image, 0x1004), 2);
    assert_int_equal(image_word(&program->image, 0x1008), 3);
    assert_non_null(image_segment_at(&program->image, 0));
    assert_false(program->is_bare_source || program->lacks_main);
    program_free(program);
    assert_string_equal(shell("ls p | wc -l | tr -d ' '").out, "4\n");

    program = build((ProgramOptions){PATHS("p"), .no_monitor = true});
    assert_null(image_segment_at(&program->image, 0));
    program_free(program);
}

static void a_bare_fragment_gets_the_monitor_only_by_force(void **state) {
    (void)state;
    copy_from_tests("unit/programs/bare.a", "bare.a");
    Program *program = build((ProgramOptions){PATHS("bare.a", "bare.a")});
    assert_true(program->is_bare_source);
    assert_int_equal(image_word(&program->image, 4), 5);
    assert_int_equal(program->table.spans[1].start.offset, 4);
    program_free(program);

    ProgramOptions forced = {PATHS("bare.a"), .force_monitor = true};
    assert_contains(failure_of(forced), "no module exports MAIN");
    forced.main_is_optional = true;
    program = build(forced);
    assert_true(program->lacks_main);
    assert_int_equal(image_word(&program->image, 0x1000), 0x1001);
    program_free(program);
}

static const char *label_at(const Lookup *lookup, uint32_t address) {
    const SmalSymbol *label = lookup_label(lookup, address);
    return label ? label->name : "(none)";
}

static void check_symbols(const Lookup *lookup) {
    assert_string_equal(label_at(lookup, 0x1001), "MAIN");
    assert_string_equal(label_at(lookup, 0x1002), "LOOP");
    assert_string_equal(label_at(lookup, 0x1008), "(none)");
    assert_string_equal(label_at(lookup, 0x1014), "LOOP");
    assert_string_equal(label_at(lookup, 0x10077), "BUF");
    assert_string_equal(label_at(lookup, 0x10078), "(none)");
    uint32_t other = lookup_module(lookup, 0x1014), monitor = lookup_module(lookup, 0);
    assert_int_equal(lookup_symbol(lookup, "LOOP", other)->value.offset, 0x100C);
    assert_int_equal(lookup_symbol(lookup, "LOOP", NO_MODULE)->value.offset, 0x1002);
    assert_int_equal(lookup_symbol(lookup, "TIMES", other)->value.offset, 0x1004);
    assert_in_range(lookup_symbol(lookup, "TIMES", monitor)->value.offset, 1, 0xFFF);
    assert_int_equal(lookup_symbol(lookup, "UNUSED", monitor)->value.offset, 0x10078);
    assert_null(lookup_symbol(lookup, "NOTHING", other));
}

static const char *source_at(const Lookup *lookup, uint32_t address) {
    const SmalSpan *span = must_have((void *)lookup_span(lookup, address));
    size_t length;
    const char *text = lookup_source_line(lookup, span->file, span->line, &length);
    return text ? keep(copy_prefix(text, length)) : "(none)";
}

static void check_lines(const Lookup *lookup) {
    assert_string_equal(source_at(lookup, 0x1003), "LOOP:   BR      LOOP");
    assert_string_equal(source_at(lookup, 0x100C), "LOOP:   W       2");
    assert_string_not_equal(source_at(lookup, 0), "(none)");
    uint32_t file, line = 4;
    size_t count;
    assert_false(lookup_file(lookup, "ain.a", &file));
    assert_true(lookup_file(lookup, "main.a", &file));
    uint32_t *addresses = lookup_addresses(lookup, file, &line, &count);
    assert_int_equal(line, 6);
    assert_int_equal(count, 1);
    assert_int_equal(addresses[0], 0x1000);
    free(addresses);
    line = 9;
    assert_null(lookup_addresses(lookup, file, &line, &count));
    assert_null(lookup_source_line(lookup, file, line, &count));
}

static void check_two_modules(Program *program) {
    Lookup *lookup = lookup_new(program);
    check_symbols(lookup);
    check_lines(lookup);
    lookup_free(lookup);
    program_free(program);
}

static void sources_keep_the_text_they_were_built_from(void **state) {
    (void)state;
    copy_from_tests("unit/programs/two_modules", "p");
    Program *program = build((ProgramOptions){PATHS("p")});
    shell("rm -r p");
    check_two_modules(program);
}

static void objects_and_images_bring_their_tables(void **state) {
    (void)state;
    copy_from_tests("unit/programs/two_modules", "p");
    assert_outcome(shell("cd p && smal main.a && smal other.a && hawklink main.o other.o"
                         " && cd .. && mv p moved"),
                   0, NULL, NULL);
    check_two_modules(build((ProgramOptions){PATHS("moved/main.o", "moved/other.a")}));
    check_two_modules(build((ProgramOptions){PATHS("moved/link.o"), .force_monitor = true}));
}

static void an_object_with_a_stale_table_still_has_its_exports(void **state) {
    (void)state;
    copy_from_tests("unit/programs/two_modules", "p");
    assert_outcome(shell("smal p/main.a && echo 'RNEW=#00000001' >> p/main.o"), 0, NULL, NULL);
    const char *messages;
    Program *program = must_have(attempt((ProgramOptions){PATHS("p/main.o")}, &messages));
    assert_string_equal(messages,
                        "p/main.o: note: this file does not match p/main.dbg, so it was cut short, "
                        "changed or replaced after that was written; make it again, or remove "
                        "p/main.dbg if the change was meant\n");

    Lookup *lookup = lookup_new(program);
    assert_null(lookup_span(lookup, 0x1002));
    assert_string_equal(label_at(lookup, 0x1002), "MAIN");
    assert_string_equal(label_at(lookup, 0x10074), "BUF");
    assert_string_equal(program->table.modules[lookup_module(lookup, 0x1002)].name, "p/main.o");
    lookup_free(lookup);
    program_free(program);
}

static void a_later_span_overlays_an_earlier_one(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int round = 0; round < 100; round++) {
        SmalSpan spans[20];
        const SmalSpan *expected[130] = {0};
        for (size_t i = 0; i < COUNT_OF(spans); i++) {
            spans[i] = (SmalSpan){.start.offset = random_below(&seed, 100)};
            spans[i].size = random_below(&seed, 20);
            for (uint32_t byte = 0; byte < spans[i].size; byte++)
                expected[spans[i].start.offset + byte] = &spans[i];
        }
        Program program = {.table = {.spans = spans, .span_count = COUNT_OF(spans)}};
        Lookup *lookup = lookup_new(&program);
        for (uint32_t address = 0; address < COUNT_OF(expected); address++)
            assert_ptr_equal(lookup_span(lookup, address), expected[address]);
        lookup_free(lookup);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(no_path_gives_an_empty_image),
        SCRATCH_TEST(a_directory_is_main_and_then_the_alphabet),
        SCRATCH_TEST(a_bare_fragment_gets_the_monitor_only_by_force),
        SCRATCH_TEST(sources_keep_the_text_they_were_built_from),
        SCRATCH_TEST(objects_and_images_bring_their_tables),
        SCRATCH_TEST(an_object_with_a_stale_table_still_has_its_exports),
        SCRATCH_TEST(a_later_span_overlays_an_earlier_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
