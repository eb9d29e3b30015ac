/* hawklink's options, outputs and messages. */
#include "tests/support/testing.h"

#include <string.h>

#define MAIN_MODULE " INT MAIN\nMAIN: W 1\n"

static void assemble(const char *name, const char *source) {
    write_text(text_of("%s.a", name), source);
    assert_outcome(shell("smal -L %s.a", name), 0, NULL, NULL);
}

static void assert_link_fails(const char *arguments, const char *message) {
    assert_outcome(shell("hawklink %s", arguments), 1, "", message);
}

static void writes_the_outputs_that_are_asked_for(void **state) {
    (void)state;
    assemble("main", MAIN_MODULE);
    assert_outcome(shell("hawklink main.o && ls link.*"), 0, "link.dbg\nlink.o\n", "");
    assert_outcome(shell("hawklink -d -o v1.2 main.o && ls v1*"), 0, "v1.2.d\nv1.2.dbg\nv1.2.o\n",
                   "");
    assert_outcome(shell("hawklink main.o -o out.o && cmp out.o link.o"), 0, "", "");
    assert_contains(read_text("v1.2.d"), "\tRUNUSED\t=#00010070\n");
}

static void sorts_the_map_by_value_and_name(void **state) {
    (void)state;
    assemble("main", " INT MAIN,MA,ONE\n COMMON BUF,6\nONE = 1\nMA: MAIN: W BUF\n");
    assert_outcome(shell("hawklink -m -d main.o && cat link.d"), 0,
                   "\tRONE\t=#00000001\n\tSBUF\t=#00000008\n\tCT\t=#00001000\n\tR\t=#00001000\n"
                   "\tRMA\t=#00001000\n\tRMAIN\t=#00001000\n\tRBUF\t=#00010000\n\tC\t=#00010008\n"
                   "\tRUNUSED\t=#00010008\n\tRUNAVAIL\t=#00020000\n",
                   "");
}

static void answers_help_and_bad_usage(void **state) {
    (void)state;
    assert_contains(shell("hawklink --help").out, "Usage: hawklink");
    assert_outcome(shell("hawklink -help"), 0, shell("hawklink --help").out, "");
    assert_outcome(shell("hawklink --version"), 0, "hawklink " HAWK_VERSION "\n", "");
#define USAGE "\nUsage: hawklink [-m] [-d] [-o NAME] FILE...\n"
    assert_link_fails("", "hawklink: error: no files to link" USAGE);
    assert_link_fails("a.o -o", "hawklink: error: -o needs the name of a file" USAGE);
    assert_link_fails("-mx a.o", "hawklink: error: unknown option -x" USAGE);
    assert_link_fails("--map a.o", "hawklink: error: unknown option --map" USAGE);
}

static void leaves_no_stale_output(void **state) {
    (void)state;
    assemble("main", MAIN_MODULE);
    assert_outcome(shell("hawklink -d main.o"), 0, "", "");
    assert_link_fails("-d main.o gone.o",
                      "gone.o: error: cannot read this file: No such file or directory\n");
    assert_lacks(shell("ls").out, "link");
}

static void never_overwrites_an_input(void **state) {
    (void)state;
    assemble("main", MAIN_MODULE);
    const char *object = read_text("main.o"), *table = read_text("main.dbg");
    write_text("shelf.h", " USE \"main.o\"\n");
    const char *refusal =
        "main.o: error: this input would be overwritten; give the output another name with -o\n";
    assert_link_fails("-o main ./main.o", refusal);
    assert_link_fails("-o main shelf.h", refusal);
    assert_outcome(shell("hawklink -o main gone.o shelf.h"), 1, "", NULL);
    assert_string_equal(read_text("main.o"), object);
    assert_string_equal(read_text("main.dbg"), table);
}

static void links_files_as_people_save_them(void **state) {
    (void)state;
    assemble("main", " INT MAIN\n COMMON BUF,4\nMAIN: W BUF\n");
    assert_outcome(
        shell("hawklink main.o && awk '{printf \"%%s\\r\\n\", $0}' main.o > \"a \\\"b'.o\""
              " && hawklink -o crlf a\\ *.o && cmp crlf.o link.o"),
        0, "", "");
    assert_outcome(shell("sed -E '/^ S|^ R|^R[A-Z]/s/=/=:/' main.o > new.o"
                         " && hawklink -o newer new.o && cmp newer.o link.o"),
                   0, "", "");
}

static void names_what_is_wrong_with_a_file(void **state) {
    (void)state;
    write_text("empty.o", "");
    write_text("cut.o", "R=.\nW#0000");
    write_text("block.o", "R=.\nIF\\DEF(SBUF)\n SBUF=#0004\n");
    shell("printf '\\177ELF\\002\\001\\001\\000\\000\\000\\000\\003' > elf.o");
    assert_link_fails(
        "empty.o cut.o block.o elf.o",
        "empty.o: error: cannot link this file: it is empty\n"
        "cut.o: error: cannot link this file: it is cut off before its end; make it again\n"
        "block.o: error: cannot link this file: it is cut off before its end; make it again\n"
        "elf.o: error: cannot link this file: it is a binary file, and SMAL object files are "
        "text\n");
}

static void explains_a_missing_int(void **state) {
    (void)state;
    assemble("main", MAIN_MODULE " EXT RULES\n W RULES\n W RULES\n");
    assemble("rules", "; the rules\nRULES: W 2\n");
    assemble("other", " EXT RULES\n W RULES+4\n");
    assert_link_fails(
        "main.o rules.o other.o",
        "main.a:4:4: error: main.o uses RULES, but no module exports it\n"
        " W RULES\n"
        "   ^~~~~\n"
        "rules.a:2:1: note: rules.o defines RULES but does not export it; add INT RULES\n"
        "RULES: W 2\n"
        "^~~~~\n"
        "other.a:2:4: note: other.o uses it too\n"
        " W RULES+4\n"
        "   ^~~~~\n");
    shell("rm *.dbg");
    assert_link_fails(
        "main.o rules.o",
        "main.o: error: main.o uses RULES, but no module exports it\n"
        "note: the module that defines RULES needs INT RULES, and must be linked too\n");
}

static void suggests_a_near_export(void **state) {
    (void)state;
    assemble("main", MAIN_MODULE " EXT PUTCAHR\n W PUTCAHR\n");
    assert_contains(shell("hawklink main.o").err, "note: did you mean PUTCHAR?\n");
}

static void explains_a_double_export(void **state) {
    (void)state;
    assemble("main", MAIN_MODULE);
    assemble("copy", "\n" MAIN_MODULE);
    assert_link_fails(
        "main.o copy.o",
        "copy.a:3:1: error: MAIN is exported by both main.o and copy.o\n"
        "MAIN: W 1\n"
        "^~~~\n"
        "main.a:2:1: note: the other is here; rename one of them, or take away its INT\n"
        "MAIN: W 1\n"
        "^~~~\n");
    assemble("main", MAIN_MODULE " INT X\n S MAIN\nX: W 2\n");
    assert_link_fails("main.o main.o",
                      "main.o: error: this module is linked twice, so MAIN is exported twice\n");
}

static void explains_a_missing_main(void **state) {
    (void)state;
    assemble("main", "START: W 1\n");
    assert_link_fails("main.o", "main.o: error: no module exports MAIN, where the program starts\n"
                                "note: label the first instruction MAIN: and add INT MAIN\n");
    assert_outcome(shell("hawklink -m main.o"), 0, "", "");
    assemble("main", "MAIN: W 1\n");
    assert_contains(shell("hawklink main.o").err,
                    "main.a:1:1: note: main.o defines MAIN but does not export it; add INT MAIN\n");
    assemble("main", " EXT MAIN\n S MAIN\n");
    assert_contains(shell("hawklink main.o").err, "no module exports MAIN");
    assert_contains(shell("hawklink main.a").err, "main.a: note: if this is a source");
}

static void explains_two_starts(void **state) {
    (void)state;
    assemble("main", MAIN_MODULE " S MAIN\n");
    assemble("other", "X: S X\n");
    assert_link_fails("main.o other.o", "other.o: error: both main.o and other.o have an S line, "
                                        "but a program has only one start address\n");
}

static void explains_overflow_of_rom(void **state) {
    (void)state;
    assemble("main", MAIN_MODULE ". = MAIN+#F000\n");
    assemble("more", " INT X\nX: H X\n");
    assert_outcome(shell("hawklink main.o"), 0, "", "");
    assert_link_fails("main.o more.o",
                      "more.a:2: error: the code is 4 bytes too large for ROM, which ends at "
                      "#FFFF, within more.o\n"
                      "X: H X\n"
                      "note: large variables belong in RAM: declare them with COMMON\n");
}

static void explains_overflow_of_ram(void **state) {
    (void)state;
    assemble("main", MAIN_MODULE " COMMON BIG,#FF90\n");
    assert_outcome(shell("hawklink main.o"), 0, "", "");
    assemble("main", MAIN_MODULE " COMMON BIG,#FF91\n COMMON MORE,4\n");
    assert_link_fails("main.o", "main.a:3:9: error: COMMON BIG of main.o does not fit in RAM: it "
                                "takes 65428 bytes, and 65424 of 65536 are left\n"
                                " COMMON BIG,#FF91\n"
                                "        ^~~\n"
                                "note: hawk --ram SIZE links the objects for a larger machine\n");
}

static void explains_a_value_that_does_not_fit(void **state) {
    (void)state;
    assemble("main", " COMMON BUF,8\n H BUF+4\nHERE: B HERE\n");
    assert_link_fails(
        "-m main.o",
        "main.a:2:4: error: BUF+4 in main.o is #10004 once linked, which does not fit in a "
        "halfword\n"
        " H BUF+4\n"
        "   ^~~\n"
        "main.a:3: error: an address in main.o is #1002 once linked, which does not fit in a byte\n"
        "HERE: B HERE\n");
}

static void warns_of_common_blocks_that_disagree(void **state) {
    (void)state;
    assemble("small", " COMMON BUF,4\n");
    assemble("large", " COMMON BUF,8\n");
    assemble("label", " INT BUF\nBUF: W 0\n");
    assert_outcome(shell("hawklink -m large.o small.o"), 0, "", "");
    Outcome outcome = shell("hawklink -m small.o large.o label.o");
    assert_outcome(outcome, 0, "", NULL);
    assert_contains(outcome.err,
                    "warning: large.o asks for 8 bytes in COMMON BUF, but gets only 4");
    assert_contains(outcome.err, "warning: BUF is exported by label.o, but is a COMMON block in");
}

static void blames_a_control_file_and_nothing_else(void **state) {
    (void)state;
    write_text("shelf.h", "; a library\n USE \"gone.o\"\n");
    Outcome outcome = shell("hawklink shelf.h");
    assert_outcome(outcome, 1, "", NULL);
    assert_memory_equal(outcome.err, "shelf.h:2:", strlen("shelf.h:2:"));
    assert_lacks(outcome.err, "MAIN");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(writes_the_outputs_that_are_asked_for),
        SCRATCH_TEST(sorts_the_map_by_value_and_name),
        SCRATCH_TEST(answers_help_and_bad_usage),
        SCRATCH_TEST(leaves_no_stale_output),
        SCRATCH_TEST(never_overwrites_an_input),
        SCRATCH_TEST(links_files_as_people_save_them),
        SCRATCH_TEST(names_what_is_wrong_with_a_file),
        SCRATCH_TEST(explains_a_missing_int),
        SCRATCH_TEST(suggests_a_near_export),
        SCRATCH_TEST(explains_a_double_export),
        SCRATCH_TEST(explains_a_missing_main),
        SCRATCH_TEST(explains_two_starts),
        SCRATCH_TEST(explains_overflow_of_rom),
        SCRATCH_TEST(explains_overflow_of_ram),
        SCRATCH_TEST(explains_a_value_that_does_not_fit),
        SCRATCH_TEST(warns_of_common_blocks_that_disagree),
        SCRATCH_TEST(blames_a_control_file_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
