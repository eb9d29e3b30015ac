/* The original assembler's faults and limits that show only through the commands, and the flags and
 * listings.  The faults of the language itself are in unit/test_smal_language.c. */
#include "tests/support/testing.h"

static const char *object_of(const char *source) {
    write_text("m.a", source);
    assert_outcome(shell("smal m.a"), 0, "", "");
    return read_text("m.o");
}

static void the_next_module_starts_after_reserved_space(void **state) {
    (void)state;
    static const char *const endings[] = {"W 1\n.=.+4\n", "B 1,2,3,4,5\n.=.+3\n",
                                          "W 1,2\nCOMMON X,4\nL=.\n.=X\nW 3\n.=L\n"};
    assert_outcome(shell("printf 'INT NEXT\\nNEXT: W 0' >next.a && smal next.a"), 0, "", "");
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        object_of(endings[i]);
        assert_contains(shell("hawklink -m -d m.o next.o && cat link.d").out, "RNEXT\t=#00001008");
    }
}

static void there_are_no_small_tables(void **state) {
    (void)state;
    assert_outcome(shell("awk 'BEGIN { for (i = 0; i < 2000; i++) printf \"MACRO M%%d\\n"
                         "A_RATHER_LONG_NAME_%%d = %%d\\nENDMAC\\nM%%d\\n\", i, i, i, i;"
                         " print \"W A_RATHER_LONG_NAME_1999\" }' >m.a && smal m.a && cat m.o"),
                   0, "R=.\nW#000007CF\n", "");
    assert_string_equal(object_of("MACRO M a,b,c,d,e,f,g,h,i,j\nW a+j\nENDMAC\n"
                                  "M 1,2,3,4,5,6,7,8,9,10\n"),
                        "R=.\nW#0000000B\n");
    shell("for i in $(seq 63); do echo \"USE '$((i+1)).h'\" >$i.h; done; echo W 7 >64.h");
    assert_string_equal(object_of("USE '1.h'\n"), "R=.\nW#00000007\n");
}

static void lines_and_paths_may_be_long(void **state) {
    (void)state;
    assert_string_equal(object_of(text_of("MACRO M X\nW X+X+X\nENDMAC\nM %0100d\n", 1)),
                        "R=.\nW#00000003\n");
    assert_outcome(shell("d=%0200d; mkdir -p $d/$d; echo W 1 >$d/$d/x.h; echo USE '\"x.h\"' >$d/m.a"
                         " && smal -U $d/$d $d/m.a && cat $d/m.o",
                         0),
                   0, "R=.\nW#00000001\n", "");
}

static void an_error_in_a_used_file_gives_both_places(void **state) {
    (void)state;
    write_text("part.h", "\n\n B 300\n");
    write_text("m.a", "\n USE 'part.h'\n");
    Outcome outcome = shell("smal m.a");
    assert_outcome(outcome, 1, "", NULL);
    assert_contains(outcome.err, "part.h:3:4: error");
    assert_contains(outcome.err, "m.a:2:");
}

static void text_that_is_not_assembled_may_hold_bad_tokens(void **state) {
    (void)state;
    assert_string_equal(object_of("MACRO M A,X\nA'X = 1\nW #'X\nENDMAC\nM Q,F\nW QF\n"
                                  "IF 0\n99#Z 'open\nENDIF\nSUBTITLE Bob's\n"),
                        "R=.\nW#0000000F\nW#00000001\n");
}

static void a_long_line_of_code_does_not_cost_the_next_its_own(void **state) {
    (void)state;
    object_of(text_of("ASCII '%060d'\nB 7\n", 0));
    assert_contains(read_text("m.l"), "+00000038: 30  30  30  30 \n+0000003C: 07 ");
}

static void the_title_starts_as_the_files_name(void **state) {
    (void)state;
    assert_outcome(
        shell("n=abcdefghijklmnopqrstuvwxyz; for f in m.a $n.a; do echo >$f; smal $f; done;"
              " for f in m.l $n.l; do head -n 1 $f | cut -c 34-62; done"),
        0, "m.a                          \nabcdefghijklmnopqrstuvwxyz   \n", "");
}

static void flags_go_anywhere_and_the_last_wins(void **state) {
    (void)state;
    shell("mkdir one two; echo K=1 >one/k.h; echo K=2 >two/k.h;"
          " { echo \"USE 'k.h'\"; yes '' | head -n 20; } >m.a");
    assert_outcome(shell("smal -P 6 -U one m.a -U two -D -P 100 && cat m.d && grep -c Page m.l"), 0,
                   "\tK\t=#00000002\n1\n", "");
    assert_outcome(shell("smal -U one -P 15 m.a && grep -c Page m.l"), 0, "2\n", "");
    assert_outcome(shell("rm m.l m.d && smal m.a -L -U one && ls m.*"), 0, "m.a\nm.dbg\nm.o\n", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_next_module_starts_after_reserved_space),
        SCRATCH_TEST(there_are_no_small_tables),
        SCRATCH_TEST(lines_and_paths_may_be_long),
        SCRATCH_TEST(an_error_in_a_used_file_gives_both_places),
        SCRATCH_TEST(text_that_is_not_assembled_may_hold_bad_tokens),
        SCRATCH_TEST(a_long_line_of_code_does_not_cost_the_next_its_own),
        SCRATCH_TEST(the_title_starts_as_the_files_name),
        SCRATCH_TEST(flags_go_anywhere_and_the_last_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
