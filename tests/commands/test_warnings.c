/* Warnings and their switches, through each of the three commands. */
#include "tests/support/testing.h"

#define START "\tUSE\t\"hawk.h\"\n\tINT\tMAIN\n"

static const struct {
    const char *name, *line;
} slips[] = {{"sign-extension", "LIS R4,200"},    {"number-as-register", "CMP R5,2"},
             {"register-as-number", "LIS R3,R4"}, {"unaligned-word", "X: W 1"},
             {"precedence", "H 2+3*4"},           {"stray-endif", "ENDIF"}};

static void each_has_its_switches_and_changes_no_output(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        const char *name = slips[i].name;
        write_text("m.a", text_of(START "MAIN:\tJUMPS\tR1\n%s\n", slips[i].line));
        Outcome warned = shell("smal m.a && cat m.o m.dbg && tail -n +3 m.l");
        assert_contains(warned.err, text_of(" [-W%s]\n", name));
        assert_outcome(shell("smal -Werror -Wno-%s m.a && cat m.o m.dbg && tail -n +3 m.l", name),
                       0, warned.out, "");
        Outcome strict = shell("smal -Werror m.a");
        assert_contains(strict.err, text_of(" [-Werror,-W%s]\n", name));
        assert_outcome(shell("hawk run -Werror m.a"), 1, "", strict.err);
        assert_outcome(shell("hawk run m.a"), 0, "", warned.err);
        assert_outcome(shell("hawk run -Wno-%s m.a && hawk run -w m.a", name), 0, "", "");
    }
}

static void the_linker_has_the_same_switches(void **state) {
    (void)state;
    write_text("m.a", START " COMMON BUF,4\nMAIN: JUMPS R1\n");
    write_text("large.a", " COMMON BUF,8\n");
    write_text("label.a", " INT BUF\nBUF: W 0\n");
    assert_outcome(shell("smal m.a && smal large.a && smal label.a && rm *.dbg"), 0, "", "");
    assert_outcome(
        shell("hawklink -o warned m.o large.o label.o"), 0, "",
        "large.o: warning: large.o asks for 8 bytes in COMMON BUF, but gets only 4 "
        "[-Wcommon-size]\n"
        "m.o: note: the first module to declare a block sets its size\n"
        "label.o: warning: BUF is exported by label.o, but is a COMMON block in m.o "
        "[-Wcommon-export]\n"
        "m.o: note: this module gets the block, and not the export; use EXT to share the export\n");
    static const char *const commands[] = {"hawk run", "hawklink"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        assert_outcome(shell("%s -Werror m.o large.o", commands[i]), 1, "", NULL);
        assert_outcome(shell("%s -w m.o large.o", commands[i]), 0, "", "");
        assert_outcome(shell("%s -Werror -Wno-common-size -Wno-common-export m.o large.o label.o",
                             commands[i]),
                       0, "", "");
    }
    assert_outcome(shell("cmp link.o warned.o"), 0, "", "");
}

static void an_unknown_name_is_harmless(void **state) {
    (void)state;
    write_text("m.a", START "MAIN: JUMPS R1\n");
#define UNKNOWN ": note: -Wno-such: no standard warning has that name\n"
    assert_outcome(shell("smal -Werror -Wno-such m.a"), 0, "", "smal" UNKNOWN);
    assert_outcome(shell("hawklink -Werror -Wno-such m.o"), 0, "", "hawklink" UNKNOWN);
    assert_outcome(shell("hawk run -Werror -Wno-such m.a"), 0, "", "hawk" UNKNOWN);
    assert_outcome(shell("hawklink -Wall m.o"), 1, "", NULL);
    assert_outcome(shell("hawk run -Wall m.a"), 1, "", NULL);
}

static void the_caret_allows_for_tabs_and_utf8(void **state) {
    (void)state;
    write_text("m.a", START "MAIN:\tASCII\t\"caf\xC3\xA9\",\tNULLL\n");
    assert_outcome(shell("hawk run m.a"), 1, "",
                   "m.a:3:21: error: 'NULLL' is not defined\n"
                   "MAIN:   ASCII   \"caf\xC3\xA9\", NULLL\n"
                   "                        ^~~~~\n");
}

/* The one exception has LIS R8,#80, and means the -128. */
static void correct_programs_get_none(void **state) {
    (void)state;
    Outcome outcome =
        shell("cp -R \"$ROOT/programs\" \"$ROOT/tests/conformance/monitor\" . && chmod -R u+w . && "
              "for f in monitor/*/*.a programs/*/*.a; do smal -L \"$f\" 2>&1; done | "
              "sed -n -E 's/^([^:]*):.* (warning|error): /\\1: /p'");
    assert_outcome(outcome, 0,
                   "monitor/arithmetic/main.a: LIS extends the sign of its byte, so this loads "
                   "-128; use LIL for 128 [-Wsign-extension]\n",
                   "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_has_its_switches_and_changes_no_output),
        SCRATCH_TEST(the_linker_has_the_same_switches),
        SCRATCH_TEST(an_unknown_name_is_harmless),
        SCRATCH_TEST(the_caret_allows_for_tabs_and_utf8),
        SCRATCH_TEST(correct_programs_get_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
