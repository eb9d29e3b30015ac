/* The parts of the language that the recorded cases lack: the later operators, the places where we
 * depart from the original, the extensions, and the limits. */
#include "program/source_files.h"
#include "tests/support/assembling.h"
#include "tests/support/testing.h"

#include <string.h>

#define assert_bytes(source, expected) check_bytes(source, expected, __FILE__, __LINE__)

static void check_bytes(const char *source, const char *expected, const char *file, int line) {
    Assembly assembly = assemble_text(source);
    if (assembly.error_count)
        _assert_string_equal(assembly.messages, "", file, line);
    _assert_string_equal(assembly.bytes, expected, file, line);
}

static const char *repeated(const char *text, size_t count) {
    Capture capture;
    FILE *out = capture_start(&capture);
    while (count--)
        fputs(text, out);
    return keep(capture_finish(&capture));
}

static void multiplies_and_divides_from_the_left(void **state) {
    (void)state;
    assert_bytes("B 2+3*4,-3*5,7/2,-7/2", "14 F1 03 FD");
    assert_bytes("W #80000000/-1", "00 00 00 80");
    assert_bytes("B 8/N\nN=2", "04");
    assert_string_equal(assemble_text("B 1/0").messages, "1:4: division by zero\n");
    assert_int_equal(assemble_text("L: W L*2").error_count, 1);
}

static void fixed_assignment_acts_as_a_label(void **state) {
    (void)state;
    assert_bytes("B K\nK=:5", "05");
    assert_bytes("A =: B\nB = 3\nB A", "03");
    assert_int_equal(assemble_text("K=:5\nK=6\nK=:5\nK:").error_count, 3);
    assert_int_equal(assemble_text(". =: 4").error_count, 1);
}

static void objects_keep_reserved_space(void **state) {
    (void)state;
    assert_string_equal(assemble_text("").object, "R=.\n");
    assert_string_equal(assemble_text("W 1\n.=.+8").object, "R=.\nW#00000001\n.=#0000000C+R\n");
    assert_string_equal(assemble_text(".=.-8").object, "R=.\n.= R\n");
    assert_contains(assemble_text("COMMON X,#10004").object, " SX=#10004\n");
    assert_int_equal(assemble_text("COMMON X,-4").error_count, 1);
}

static void the_definition_in_force_is_used(void **state) {
    (void)state;
    assert_bytes("MACRO M\nB 1\nENDMAC\nM\nMACRO M\nB 2\nENDMAC\nM", "01 02");
    assert_bytes("H 1\nMACRO H X\nB X\nENDMAC\nH 2", "01 00 02");
    assert_bytes("IF N=1\nMACRO M\nB 7\nENDMAC\nM\nENDIF\nN=1", "07");
    assert_bytes("MACRO M\nMACRO M\nB 2\nENDMAC\nB 1\nENDMAC\nM\nM", "01 02");
}

static void odd_characters_are_only_what_they_are(void **state) {
    (void)state;
    assert_int_equal(assemble_text("W 1+@2").error_count, 1);
    assert_bytes("MACRO M A,C\nB LEN(C)\nENDMAC\nM a,[b]", "03");
    assert_bytes("H 'A\xE9'\nASCII '\x01'", "E9 41 01");
    assert_bytes("TITLE Bob's\nIF 0\nW #'X\nENDIF\n\fB 1", "01");
    assert_bytes(text_of("B%s1", repeated(" ", 5000)), "01");
}

static void files_are_taken_as_people_save_them(void **state) {
    (void)state;
    static const char *const variants[] = {"B 1\r\nB 2\r\n",        "B 1\rB 2\r",
                                           "\xEF\xBB\xBF B 1\nB 2", "B 1\nB 2\n\x1A",
                                           "B\xC2\xA0+1\nB\xA0+2",  "B 1 ; \xE9\nB 2"};
    for (size_t i = 0; i < COUNT_OF(variants); i++)
        assert_bytes(variants[i], "01 02");
    static const char little[] = "\xFF\xFEW\0 \0'\0\x3D\xD8\0\xDE'\0\r\0\n\0";
    static const char big[] = "\0B\0 \0'\0A\0'";
    assert_string_equal(assemble_with(little, sizeof little - 1, (SmalOptions){0}).bytes,
                        "80 98 9F F0");
    assert_string_equal(assemble_with(big, sizeof big - 1, (SmalOptions){0}).bytes, "41");
}

static void use_looks_in_the_standard_headers_last(void **state) {
    (void)state;
    assert_bytes("USE '/no/such/folder/hawk.h'\nNOP", "00 00");
    shell("mkdir first last; echo B 1 >first/hawk.h; echo B 2 >last/hawk.h");
    const char *folders[] = {"first", "last", "absent"};
    SmalOptions options = {.use_folders = folders, .use_folder_count = COUNT_OF(folders)};
    assert_string_equal(assemble_with("USE 'hawk.h'", 12, options).bytes, "02");
    write_text("hawk.h", "B 3");
    assert_string_equal(assemble_with("USE 'hawk.h'", 12, options).bytes, "03");
    assert_contains(assemble_text("USE 'first'").messages, "cannot read 'first'");
}

static void weak_declarations_give_way(void **state) {
    (void)state;
    assert_string_equal(assemble_text(".WEAK EXT X\nW X").object, "R=.\nW RX\n");
    assert_string_equal(assemble_text(".WEAK EXT X\nW X\nX:").object, "R=.\nW#00000004+R\n");
    assert_string_equal(assemble_text("X:\n.WEAK EXT X\nW X").object, "R=.\nW R\n");
    assert_string_equal(assemble_text(".WEAK EXT Y\n.WEAK X=Y\nW X\nEXT X").object, "R=.\nW RX\n");
    assert_contains(assemble_text(".WEAK EXT X\nW X\nCOMMON X,4").object, " RX=C\n");
    assert_bytes(".WEAK EXT X\nB X\nX=9", "09");
    assert_bytes(".WEAK X=1\n.WEAK X=5\nB X\nX=2\nB X", "01 02");
    assert_bytes(".WEAK P: B 7\nB P\nP:", "07 02");
    assert_bytes("MACRO M\nB 1\nENDMAC\n.WEAK MACRO M\nB 2\nENDMAC\nM", "01");
}

static void a_program_cannot_break_the_standard_macros(void **state) {
    (void)state;
    assert_bytes("USE 'hawk.h'\nMACRO B X\nENDMAC\nMACRO TESTR X\nENDMAC\nBITTST R3,31", "F0 E3");
    assert_bytes("USE 'hawk.h'\nUSE 'hawk.h'\nBCD: LOAD R3,BCD\nLOAD R3,R2,4",
                 "F3 50 FC FF F3 52 04 00");
}

static void any_header_can_declare_kinds(void **state) {
    (void)state;
    Assembly assembly = assemble_text(".KIND port\n.REJECT ?>7\n.SAY '{MACRO}: {OPERAND} is'\n"
                                      ".SAY '{?-7} too many'\nMACRO OUT =p:port\nB p\nENDMAC\n"
                                      "OUT 7\nOUT 4+5");
    assert_string_equal(assembly.messages, "9:5: OUT: 4+5 is 2 too many\n");
    assert_string_equal(assembly.bytes, "07 09");
}

static void limits_are_named_and_not_small(void **state) {
    (void)state;
    static const char countdown[] = "MACRO M =N\nIF N>1\nM N-1\nENDIF\nENDMAC\nM %d\nB 1";
    assert_bytes(text_of(countdown, 10000), "01");
    assert_contains(assemble_text(text_of(countdown, 10001)).messages, "limit of 10,000");
    assert_bytes(text_of("B %s1%s", repeated("(", 1000), repeated(")", 1000)), "01");
    assert_contains(assemble_text(text_of("B %s", repeated("(", 1001))).messages, "limit of 1,000");
    write_text("self.h", "USE 'self.h'");
    assert_contains(assemble_text("USE 'self.h'").messages, "limit of 64");
    assert_contains(assemble_text(repeated("B 256\n", 200)).messages, "limit of 100 errors");
    assert_contains(assemble_text(repeated("W 2+3*4\n", 200)).messages,
                    "limit of 100 are not shown");
}

static void listings_show_errors_and_pages(void **state) {
    (void)state;
    assert_contains(assemble_text("\tB\t300,X").listing,
                    "+00000000: 2C  00                1          B       300,X\n"
                    "value out of bounds                                 === =\n"
                    "undefined symbol                    \n"
                    "                                 2  END\n"
                    "         2 errors in this assembly\n");
    const char *listing = assemble_text("B 1\nPAGE\nSUBTITLE Next\nB 2").listing;
    assert_contains(listing, "main.a  ");
    assert_contains(listing, "2  PAGE\n\f");
    assert_contains(listing, "Page  3");
    assert_lacks(listing, "Page  4");
    assert_contains(assemble_text(text_of("ASCII '%s'", repeated("a", 100))).listing,
                    "+00000060: 61  61  61  61 \n");
    assert_string_equal(assemble_text("A=B\nC=1").dump, "\tC\t=#00000001\n");
}

static void the_debug_table_has_the_programs_lines_and_names(void **state) {
    (void)state;
    static const char text[] = "USE 'hawk.h'\nEXT USED,UNUSED\nINT GO\nGO: LIW R3,5\n"
                               "ALIGN 4\nW USED\n.=#100\nASCII 'hi',0\n";
    SourceFiles sources = {0};
    SmalOptions options = {.files = source_files_callbacks(&sources), .want_table = true};
    SmalResult result;
    assert_true(smal_assemble("main.a", text, strlen(text), &options, &result));
    const SmalDebugTable *table = &result.table;
    Capture capture;
    FILE *out = capture_start(&capture);
    for (const SmalSpan *span = table->spans; span < table->spans + table->span_count; span++)
        fprintf(out, "%u:%X+%u%c%s ", span->line, span->start.offset, span->size, "cwd"[span->kind],
                span -> follows_origin ? "!" : "");
    for (size_t i = 0; i < table->symbol_count; i++)
        fprintf(out, "%s@%u ", table->symbols[i].name, table->symbols[i].line);
    assert_string_equal(keep(capture_finish(&capture)), "4:0+6c 6:8+4w 8:100+3d! USED@6 GO@4 ");
    assert_int_equal(table->modules[0].size, 12);
    smal_result_free(&result);
    source_files_free(&sources);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(multiplies_and_divides_from_the_left),
        SCRATCH_TEST(fixed_assignment_acts_as_a_label),
        SCRATCH_TEST(objects_keep_reserved_space),
        SCRATCH_TEST(the_definition_in_force_is_used),
        SCRATCH_TEST(odd_characters_are_only_what_they_are),
        SCRATCH_TEST(files_are_taken_as_people_save_them),
        SCRATCH_TEST(use_looks_in_the_standard_headers_last),
        SCRATCH_TEST(weak_declarations_give_way),
        SCRATCH_TEST(a_program_cannot_break_the_standard_macros),
        SCRATCH_TEST(any_header_can_declare_kinds),
        SCRATCH_TEST(limits_are_named_and_not_small),
        SCRATCH_TEST(listings_show_errors_and_pages),
        SCRATCH_TEST(the_debug_table_has_the_programs_lines_and_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
