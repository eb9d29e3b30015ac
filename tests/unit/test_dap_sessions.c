/* How the debug adapter launches, restarts and ends. */
#include "tests/support/dap_client.h"

static void waits_for_the_launch_and_the_configuration_in_either_order(void **state) {
    (void)state;
    assert_member(dap_ask("initialize", ""), "supportsStepBack", "true");
    assert_member(dap_break("sums.a", "{'line': 33}"), "0.verified", "false");
    dap_ask("configurationDone", "");
    assert_true(dap_work(1));

    dap_ask("launch", "'program': 'sums.a'");
    assert_member(dap_event("breakpoint"), "breakpoint.line", "34");
    dap_event("stopped");
    assert_string_equal(dap_order(), "initialize <initialized> setBreakpoints configurationDone "
                                     "launch <breakpoint> <stopped>");
}

static void refuses_what_is_out_of_order_or_malformed(void **state) {
    (void)state;
    assert_contains(dap_refusal("launch", "'program': 'sums.a'"), "must be initialize");
    dap_ask("initialize", "");
    assert_contains(dap_refusal("initialize", ""), "already");
    assert_contains(dap_refusal("stackTrace", ""), "no program has been launched");
    assert_contains(dap_refusal("restart", ""), "no program has been launched");
    assert_contains(dap_refusal("attach", ""), "no request called 'attach'");

    static const char *const wrong[][2] = {
        {"", "needs a \"program\""},
        {"'program': [7]", "must be a path"},
        {"'program': 'absent.a'", "absent.a"},
        {"'program': 'sums.a', 'display': '0x9'", "\"display\": "},
        {"'program': 'sums.a', 'machine': 'owl'", "\"sparrowhawk\""},
        {"'program': 'sums.a', 'ram': true", "\"ram\": "},
        {"'program': 'sums.a', 'speed': 0", "\"speed\": "},
        {"'program': 'sums.a', 'check': 'no'", "true or false"},
        {"'program': 'sums.a', 'input': 'absent.txt'", "cannot read"}};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_contains(dap_refusal_of("launch", wrong[i][0]), wrong[i][1]);

    dap_ask("launch", "'program': 'count.a'");
    assert_true(dap_work(1));
    assert_contains(dap_refusal("next", ""), "configurationDone");
    assert_contains(dap_refusal("launch", "'program': 'count.a'"), "already");
    dap_ask("configurationDone", "");
    assert_contains(dap_refusal("next", ""), "pause it first");
    assert_contains(dap_refusal("setBreakpoints", "'source': 3"), "neither");
    assert_contains(dap_refusal("scopes", "'frameId': 99"), "no such frame");
    assert_contains(dap_refusal("hawk/type", "'text': 5"), "string");

    dap_ask("terminate", "");
    dap_event("terminated");
    assert_null(dap_last_event("stopped"));
    assert_contains(dap_refusal("continue", ""), "has ended");
}

static void reports_a_failed_build_at_its_lines(void **state) {
    (void)state;
    write_text("crash.a", "\tUSE\t\"hawk.h\"\n\tINT\tMAIN\nMAIN:\tLIS\tR3,{300}\n");
    dap_ask("initialize", "'linesStartAt1': false");
    assert_contains(dap_refusal("launch", "'program': 'crash.a'"), "crash.a:3:");

    const json_t *output = dap_event("output");
    assert_member(output, "category", "stderr");
    assert_member(output, "line", "2");
    assert_true(has_suffix(dap_text(output, "source.path"), "/crash.a"));
}

static void launches_the_whole_program_of_a_module_or_a_header(void **state) {
    (void)state;
    dap_stop_at_main("fact.a");
    assert_string_equal(dap_stack(), "MAIN sums.a:21, STARTUP (monitor)");
    dap_ask("restart", "'arguments': {'program': 'adding.h', 'stopOnEntry': true}");
    assert_stop("entry", "sums.a:21");
    assert_contains(dap_refusal("restart", "'arguments': {'program': ['sums.a']}"), "FACT");
}

static void takes_the_machine_and_the_folders_from_the_launch(void **state) {
    (void)state;
    shell("mkdir work lib && mv adding.h lib && mv sums.a fact.a work");
    dap_launch("'cwd': 'work', 'program': ['sums.a', 'fact.a'], 'useFolders': ['../lib'],"
               "'ram': '128k', 'display': '3x20', 'noFpu': true, 'displayEvents': true");
    assert_member(dap_break("lib/adding.h", "{'line': 4}"), "0.verified", "true");
    dap_ask("configurationDone", "");
    assert_stop("breakpoint", "adding.h:4");
    assert_member(dap_last_event("hawk/display"), "columns", "20");
    assert_string_equal(dap_value("M[#2FFF0]"), "0 (#00000000)");

    dap_ask("restart", "'arguments': {'program': 'crash.a', 'machine': 'sparrowhawk'}");
    assert_contains(dap_text(dap_event("stopped"), "text"), "the Sparrowhawk has no");
}

static void restarts_with_the_sources_as_they_are_now(void **state) {
    (void)state;
    dap_launch("'program': 'sums.a'");
    dap_break("fact.a", "{'line': 12, 'hitCondition': '== 2'}");
    dap_ask("configurationDone", "");
    assert_stop("breakpoint", "fact.a:12");

    shell("cp fact.a good && (echo ' BAD'; cat good) > fact.a");
    assert_contains(dap_refusal("restart", ""), "fact.a:1:");
    assert_string_equal(dap_value("N"), "2 (#00000002)");

    shell("(echo; cat good) > fact.a");
    assert_contains(dap_text(dap_break("fact.a", "{'line': 13, 'hitCondition': '3'}"), "0.message"),
                    "has changed");
    dap_ask("restart", "");
    assert_member(dap_event("breakpoint"), "breakpoint.verified", "true");
    assert_stop("breakpoint", "fact.a:13");
    assert_string_equal(dap_value("N"), "1 (#00000001)");
}

static void restarts_a_program_that_is_running(void **state) {
    (void)state;
    dap_stop_at_main("count.a");
    dap_ask("continue", "");
    dap_work(1);
    dap_order();
    dap_ask("restart", "");
    dap_event("stopped");
    assert_string_equal(dap_order(), "restart <continued> <stopped>");
}

static void assert_order_at_stop(const char *order) {
    dap_event("stopped");
    assert_string_equal(dap_order(), order);
}

static void gives_vscode_an_answer_between_continued_and_stopped(void **state) {
    (void)state;
    dap_ask("initialize", "'clientID': 'vscode'");
    dap_ask("launch", "'program': 'sums.a', 'stopOnEntry': true");
    dap_ask("configurationDone", "");
    dap_event("stopped");
    dap_order();

    dap_ask("restart", "");
    assert_order_at_stop("<continued> restart <stopped>");
    dap_command("until fact.a:21");
    assert_order_at_stop("<continued> evaluate <stopped>");
    dap_ask("hawk/stepBackIn", "");
    assert_order_at_stop("<continued> hawk/stepBackIn <stopped>");
    dap_command("print 1");
    assert_string_equal(dap_order(), "evaluate");
}

static void runs_to_the_end_without_debugging(void **state) {
    (void)state;
    dap_launch("'program': 'sums.a', 'noDebug': true, 'stopOnEntry': true");
    assert_member(dap_break("sums.a", "{'line': 22}"), "0.verified", "false");
    dap_ask("configurationDone", "");
    assert_member(dap_event("exited"), "exitCode", "0");
    assert_string_equal(dap_output("stdout"), "Sum: 9\n");

    dap_ask("restart", "'arguments': {'program': 'crash.a', 'noDebug': true}");
    assert_member(dap_event("exited"), "exitCode", "2");
    assert_contains(dap_output("stderr"), "failed at crash.a:7");
    assert_null(dap_last_event("stopped"));
}

static void serves_over_pipes_until_they_close(void **state) {
    (void)state;
    write_text("in", "Content-Length: 3\r\n\r\n{{{Content-Length: 32\r\n\r\n"
                     "{\"seq\":1,\"command\":\"initialize\"}");
    Outcome outcome = shell("cat in | hawk dap");
    assert_outcome(outcome, 0, NULL, "");
    assert_contains(outcome.out, "not valid JSON");
    assert_contains(outcome.out, "\"event\":\"initialized\"");
    assert_contains(shell("hawk --help").out, "hawk dap\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DAP_TEST(waits_for_the_launch_and_the_configuration_in_either_order),
        DAP_TEST(refuses_what_is_out_of_order_or_malformed),
        DAP_TEST(reports_a_failed_build_at_its_lines),
        DAP_TEST(launches_the_whole_program_of_a_module_or_a_header),
        DAP_TEST(takes_the_machine_and_the_folders_from_the_launch),
        DAP_TEST(restarts_with_the_sources_as_they_are_now),
        DAP_TEST(restarts_a_program_that_is_running),
        DAP_TEST(gives_vscode_an_answer_between_continued_and_stopped),
        DAP_TEST(runs_to_the_end_without_debugging),
        DAP_TEST(serves_over_pipes_until_they_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
