/* --coverage, and the care that it and --callgrind take over their files. */
#include "tests/support/testing.h"

static const char sign[] = "USE \"hawk.h\"\n"
                           "INT MAIN,SIGN\n"
                           "MAIN: LIS R3,5\n"
                           "SIGN: TESTR R3\n"
                           "BLT MINUS\n"
                           "LIW R3,#12345678\n"
                           "JUMPS R1\n"
                           "MINUS: BEQ MINUS\n"
                           "JUMPS R1\n"
                           "ASCII \"data\"\n"
                           "W 1\n";

static const char *lines_of(const char *path) {
    return shell("sed -n 's/^DA://p' %s | tr '\\n' ' '", path).out;
}

static void it_lists_the_users_code_whether_or_not_it_ran(void **state) {
    (void)state;
    write_text("sign.a", sign);
    assert_outcome(shell("hawk run --coverage out sign.a"), 0, "", "");
    assert_string_equal(
        read_text("out"),
        text_of(
            "TN:\nSF:%s/sign.a\nFN:3,MAIN\nFNDA:1,MAIN\nFN:4,SIGN\nFNDA:1,SIGN\nFNF:2\nFNH:2\n"
            "BRDA:5,0,0,0\nBRDA:5,0,1,1\nBRDA:8,0,0,-\nBRDA:8,0,1,-\nBRF:4\nBRH:1\n"
            "DA:3,1\nDA:4,1\nDA:5,1\nDA:6,1\nDA:7,1\nDA:8,0\nDA:9,0\nLF:7\nLH:5\nend_of_record\n",
            shell("printf %%s \"$(pwd -P)\"").out));
    if (shell("command -v genhtml").status != 0)
        skip();
    Outcome html = shell("mkdir far; cd far; genhtml --branch-coverage ../out");
    assert_outcome(html, 0, NULL, "");
    assert_contains(html.out, "(5 of 7 lines)");
}

static void a_line_that_mixes_code_and_data_runs_once(void **state) {
    (void)state;
    write_text("p.a",
               "USE \"hawk.h\"\nMACRO HOP\nNOP\nBR .+6\nW 0\nNOP\nENDMAC\nHOP\nDONE: BR DONE\n");
    assert_outcome(shell("hawk run --coverage out p.a"), 0, "", "");
    assert_string_equal(lines_of("out"), "8,1 9,1 ");
}

static void it_is_written_after_a_crash_or_the_step_limit(void **state) {
    (void)state;
    write_text("p.a", "USE \"hawk.h\"\nLIL R3,#700000\nLOADS R3,R3\nNOP\n");
    assert_int_equal(shell("hawk run --coverage out p.a").status, 2);
    assert_string_equal(lines_of("out"), "2,1 3,1 4,0 ");
    assert_int_equal(shell("hawk run --coverage out --max-steps 1 p.a").status, 3);
    assert_string_equal(lines_of("out"), "2,1 3,0 4,0 ");
}

static void the_debugger_sums_its_runs_but_not_its_replays(void **state) {
    (void)state;
    write_text("sign.a", sign);
    write_text("script", "continue\nreverse-continue\ncontinue\nrestart\ncall SIGN(-1)\n");
    assert_outcome(shell("hawk debug -x script --coverage out sign.a"), 0, NULL, "");
    assert_string_equal(lines_of("out"), "3,1 4,2 5,2 6,1 7,1 8,1 9,1 ");
    assert_outcome(shell("hawk debug --coverage out sign.a"), 0, "", "");
    assert_string_equal(lines_of("out"), "3,0 4,0 5,0 6,0 7,0 8,0 9,0 ");
}

static void write_class(void) {
    write_text("sign.a", sign);
    write_text("extra.a", "USE \"hawk.h\"\nINT EXTRA\nEXTRA: JUMPS R1\n");
    write_text("spec",
               "case \"plus\"\ncall SIGN(1)\ncase \"minus\"\nlink extra.a\ncall SIGN(-1)\n");
    shell("for s in ann bob cy; do mkdir $s; cp sign.a $s; done; echo 'USE \"own.inc\"' >> "
          "bob/sign.a; "
          "echo > bob/own.inc; echo BAD > cy/sign.a");
}

static void grading_sums_each_submissions_cases(void **state) {
    (void)state;
    write_class();
    assert_outcome(shell("hawk test -j 1 --coverage one spec bob cy ann"), 1, NULL, "");
    assert_outcome(shell("hawk test -j 3 --coverage out spec ann bob cy"), 1, NULL, "");
    assert_string_equal(read_text("one"), read_text("out"));
    assert_outcome(shell("grep ^SF out | sed \"s|$(pwd -P)/||\""), 0,
                   "SF:ann/sign.a\nSF:bob/sign.a\n", "");
    assert_string_equal(lines_of("out"),
                        "3,0 4,2 5,2 6,1 7,1 8,1 9,1 3,0 4,2 5,2 6,1 7,1 8,1 9,1 ");
}

static void assert_spared(const char *command, const char *path) {
    const char *before = read_text(path);
    assert_outcome(shell("hawk %s %s", command, path), 1, NULL,
                   text_of("hawk: error: %s is an input, so it will not be overwritten\n", path));
    assert_string_equal(read_text(path), before);
}

static void no_input_is_overwritten(void **state) {
    (void)state;
    write_class();
    write_text("script", "continue\n");
    assert_spared("run sign.a --coverage", "./sign.a");
    assert_spared("run bob --callgrind", "bob/own.inc");
    assert_spared("run sign.a --keys script --callgrind", "script");
    assert_spared("debug -x script sign.a --coverage", "script");
    assert_spared("debug -x script sign.a --coverage", "sign.a");
    assert_spared("test spec bob --coverage", "spec");
    assert_spared("test spec bob --coverage", "extra.a");
    assert_spared("test spec bob --coverage", "bob/own.inc");
    assert_spared("test spec cy --coverage", "cy/sign.a");
}

static void an_output_that_cannot_be_written_is_an_error(void **state) {
    (void)state;
    write_class();
    const char *error = "hawk: error: cannot write to no/out: No such file or directory\n";
    assert_outcome(shell("hawk run sign.a --coverage no/out"), 1, "", error);
    assert_outcome(shell("hawk run sign.a --callgrind no/out"), 1, "", error);
    assert_outcome(shell("hawk test spec ann --coverage no/out"), 1, NULL, error);
    assert_outcome(shell("hawk run sign.a --callgrind out --coverage ./out"), 1, "",
                   "hawk: error: ./out is named for two outputs\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(it_lists_the_users_code_whether_or_not_it_ran),
        SCRATCH_TEST(a_line_that_mixes_code_and_data_runs_once),
        SCRATCH_TEST(it_is_written_after_a_crash_or_the_step_limit),
        SCRATCH_TEST(the_debugger_sums_its_runs_but_not_its_replays),
        SCRATCH_TEST(grading_sums_each_submissions_cases),
        SCRATCH_TEST(no_input_is_overwritten),
        SCRATCH_TEST(an_output_that_cannot_be_written_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
