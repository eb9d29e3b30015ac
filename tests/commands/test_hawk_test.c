/* `hawk test`: scores, formats, and submissions that misbehave. */
#include "tests/support/checked.h"

#include <jansson.h>
#include <stdlib.h>

static const char spec[] =
    "display 2x20\n"
    "case \"prints # TODO <it>\" 2.5\ncontinue\nexpect ended\nexpect screen \"answer.txt\"\n"
    "case \"=doubles\"\ncall TWICE(4)\nexpect R3 == 8\n";

static void submit(const char *folder, const char *first_lines, const char *greeting) {
    assert_outcome(shell("mkdir -p './%s'", folder), 0, "", "");
    write_text(text_of("%s/main.a", folder),
               text_of("USE \"hawk.h\"\nUSE \"stdio.h\"\nINT MAIN\n" MAIN "%s\nLEA R3,TEXT\n" CALL(
                           PUTS) RETURN "TWICE: ADD R3,R3,R3\nJUMPS R1\nTEXT: ASCII '%s',0\n",
                       first_lines, greeting));
}

static void set_up_class(void) {
    write_text("spec", spec);
    write_text("answer.txt", "SECRET\n");
    submit("good", "", "SECRET");
    submit("=bad, \"<&>\"", "", "S]]>ET");
}

static void failures_show_expected_beside_actual(void **state) {
    (void)state;
    set_up_class();
    assert_outcome(shell("hawk test spec good/"), 0,
                   "good: 3.5/3.5 points, 2 of 2 cases\n  pass  prints # TODO <it> (2.5/2.5)\n  "
                   "pass  =doubles (1/1)\n",
                   "");
    Outcome outcome = shell("hawk test spec =bad* good");
    assert_outcome(outcome, 1, NULL, "");
    assert_contains(
        outcome.out,
        "          0 | SECRET   | S]]>ET\n               ^^^        ^^^\ngood: 3.5/3.5");
}

static void each_format_keeps_text_as_text(void **state) {
    (void)state;
    set_up_class();
    assert_outcome(shell("hawk test --format csv spec =bad* good"), 1,
                   "submission,score,max_score,prints # TODO <it>,'=doubles\n\"'=bad, "
                   "\"\"<&>\"\"\",1,3.5,0,1\ngood,3.5,3.5,2.5,1\n",
                   "");
    const char *tap = shell("hawk test --format tap spec =bad* good").out;
    assert_contains(
        tap,
        "TAP version 13\n1..4\nnot ok 1 - =bad, \"<&>\": prints \\# TODO <it>\n# spec:5:8: error");
    assert_contains(tap, "\nok 4 - good: =doubles\n");
    const char *xml = shell("hawk test --format junit spec =bad* good").out;
    assert_contains(xml, "<testsuites tests=\"4\" failures=\"1\">\n  <testsuite name=\"=bad, "
                         "&quot;&lt;&amp;&gt;&quot;\"");
    assert_contains(xml, "S]]&gt;ET");
}

static void json_and_gradescope_have_the_same_tests(void **state) {
    (void)state;
    set_up_class();
    json_t *all = json_loads(shell("hawk test --format json spec =bad* good").out, 0, NULL);
    json_t *one = json_loads(shell("hawk test --format gradescope spec =bad*").out, 0, NULL),
           *tests;
    const char *name, *status, *output;
    double score, most;
    assert_int_equal(json_unpack(all, "{s:[{s:o}]}", "submissions", "tests", &tests), 0);
    assert_true(json_equal(tests, json_object_get(one, "tests")));
    assert_int_equal(json_unpack(tests, "[{s:s,s:F,s:F,s:s,s:s!}]", "name", &name, "score", &score,
                                 "max_score", &most, "status", &status, "output", &output),
                     0);
    assert_string_equal(text_of("%s %g %g %s %.8s", name, score, most, status, output),
                        "prints # TODO <it> 0 2.5 failed spec:5:8");
    json_decref(all);
    json_decref(one);
    assert_outcome(shell("hawk test --format gradescope spec good good"), 1, "", NULL);
}

static void a_bad_submission_fails_alone_and_the_same_each_time(void **state) {
    (void)state;
    set_up_class();
    submit("loops", "L: ADDSI R4,1\nBR L", "SECRET");
    submit("crashes", "STORES R1,R1", "SECRET");
    submit("typo", "FROB", "SECRET");
    submit("bomb", "MACRO M\nM\nENDMAC\nM", "SECRET");
    const char *command =
        "mkdir -p empty; hawk test --max-steps 1M spec loops crashes typo bomb empty absent good";
    assert_outcome(
        shell("%s --format csv | cut -d, -f1,2", command), 0,
        "submission,score\nloops,1\ncrashes,1\ntypo,0\nbomb,0\nempty,0\nabsent,0\ngood,3.5\n", "");
    const char *report = shell("%s -j 1", command).out;
    assert_outcome(shell("%s -j 7", command), 1, report, "");
    assert_contains(report, "[rom-store]");
    assert_contains(shell("hawk test spec loops").out, "the limit of 50000000 steps ran out");
    assert_outcome(shell("ls -A good typo"), 0, "good:\nmain.a\n\ntypo:\nmain.a\n", "");
}

static void assert_shut_out(const char *use, const char *arguments) {
    submit("spy", text_of("USE \"%s\"", use), "");
    Outcome outcome = shell("cp spy/main.a flat.a; hawk test spec %s", arguments);
    assert_contains(outcome.out, "a submission may read only its own files");
    assert_lacks(outcome.out, "SECRET");
}

static void a_submission_reads_only_its_own_files(void **state) {
    (void)state;
    set_up_class();
    assert_outcome(
        shell(
            "mkdir spy spy-too headers && ln -s ../answer.txt spy/link.h && ln -s .. spy/up && "
            "cp answer.txt spy-too/x.h && echo 'X = 1' > headers/course.h && cp answer.txt hawk.h"),
        0, "", "");
    assert_shut_out("../answer.txt", "spy");
    assert_shut_out(text_of("%s/answer.txt", keep(must_have(realpath(".", NULL)))), "spy");
    assert_shut_out("link.h", "spy");
    assert_shut_out("up/good/main.a", "spy");
    assert_shut_out("../spy-too/x.h", "spy");
    assert_shut_out("../answer.txt", "-U headers spy");
    assert_outcome(shell("rm hawk.h"), 0, "", "");
    assert_shut_out("answer.txt", "flat.a");
    assert_shut_out("good/main.a", "flat.a good");
    assert_outcome(shell("ln -sf ../good/main.a spy/main.a; hawk test spec spy"), 1, NULL, "");
    submit("honest", "USE \"course.h\"\nUSE \"/no/such/folder/ascii.h\"", "SECRET");
    assert_outcome(shell("hawk test -U headers spec honest"), 0, NULL, "");
}

static void an_instructors_module_is_linked_in(void **state) {
    (void)state;
    assert_outcome(shell("mkdir course ann"), 0, "", "");
    write_text("course/spec", "link data.a\ncall GET\nexpect R3 == 7\n");
    write_text("course/data.a", "USE \"private.h\"\nINT VALUE\n");
    write_text("course/private.h", "VALUE = 7\n");
    write_text("ann/get.a", "USE \"hawk.h\"\nEXT VALUE\nGET: LIL R3,VALUE\nJUMPS R1\n");
    assert_outcome(shell("hawk test course/spec ann"), 0,
                   "ann: 1/1 points, 1 of 1 cases\n  pass  spec (1/1)\n", "");
    write_text("ann/data.a", "INT VALUE\nVALUE = 0\n");
    assert_outcome(shell("hawk test course/spec ann"), 0, NULL, "");
}

static void a_finding_fails_its_case(void **state) {
    (void)state;
    write_text("spec", "case \"strict\"\ncheck on\ncontinue\ncase \"lax\"\ncontinue\n");
    submit("ann", "TESTR R9\nBEQ .+2", "");
    assert_outcome(shell("hawk test --format csv spec ann | tail -n 1"), 0, "ann,1,2,0,1\n", "");
}

static void update_records_the_screens(void **state) {
    (void)state;
    set_up_class();
    assert_outcome(shell("rm answer.txt; hawk test spec good"), 1, "",
                   "spec:5:15: error: cannot read answer.txt: No such file or directory; --update "
                   "records it from a model solution\n"
                   "expect screen \"answer.txt\"\n              ^\n");
    assert_outcome(shell("hawk test --update spec good good"), 1, "", NULL);
    assert_outcome(shell("hawk test --update spec good > /dev/null && cat answer.txt"), 0,
                   "SECRET\n", "");
    write_text("spec", "continue\nexpect screen spec\n");
    assert_contains(shell("hawk test --update spec good").out, "it is an input");
}

static void a_bad_spec_grades_nothing(void **state) {
    (void)state;
    submit("good", "", "");
    write_text("spec", "case one\nfrob\n");
    assert_outcome(shell("hawk test spec good 2>&1 | grep -c error:"), 0, "2\n", "");
    write_text("spec", "; nothing\n");
    assert_outcome(shell("hawk test spec good"), 1, "",
                   "spec: error: cannot use this spec: it has no commands\n");
}

static void a_file_of_shared_steps_is_part_of_the_spec(void **state) {
    (void)state;
    set_up_class();
    write_text("spec", "case \"one\"\nsource steps\ncase \"two\"\nsource steps\n");
    write_text("steps", "continue\nexpect screen answer.txt\n");
    assert_outcome(shell("hawk test spec good"), 0, NULL, "");
    assert_shut_out("answer.txt", "flat.a");
    assert_shut_out("steps", "flat.a");
    assert_contains(shell("hawk test --coverage answer.txt spec good").err, "is an input");
    assert_string_equal(read_text("answer.txt"), "SECRET\n");
    write_text("steps", "source steps\nexpect screen absent\ncase \"three\"\n");
    Outcome outcome = shell("hawk test spec good");
    assert_outcome(outcome, 1, "", NULL);
    assert_contains(outcome.err, "steps:2:15: error: cannot read absent");
    assert_contains(outcome.err, "steps:3:1: error: a case must start in the spec itself");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(failures_show_expected_beside_actual),
        SCRATCH_TEST(each_format_keeps_text_as_text),
        SCRATCH_TEST(json_and_gradescope_have_the_same_tests),
        SCRATCH_TEST(a_bad_submission_fails_alone_and_the_same_each_time),
        SCRATCH_TEST(a_submission_reads_only_its_own_files),
        SCRATCH_TEST(an_instructors_module_is_linked_in),
        SCRATCH_TEST(a_finding_fails_its_case),
        SCRATCH_TEST(update_records_the_screens),
        SCRATCH_TEST(a_bad_spec_grades_nothing),
        SCRATCH_TEST(a_file_of_shared_steps_is_part_of_the_spec),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
