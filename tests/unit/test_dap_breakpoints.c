/* The debug adapter's breakpoints of every kind, and pausing. */
#include "tests/support/dap_client.h"

#include <string.h>

static void answers_each_breakpoint_with_its_real_line(void **state) {
    (void)state;
    dap_launch("'program': 'sums.a'");
    const json_t *list = dap_break("sums.a", "{'line': 45}, {'line': 900}, {'line': 33},"
                                             "{'line': 22, 'condition': 'WHAT'}, {'line': 0},"
                                             "{'line': 22, 'hitCondition': 'often'},"
                                             "{'line': 22, 'logMessage': '{1 +}'}");
    assert_member(list, "0.line", "46");
    assert_contains(dap_text(list, "1.message"), "no code at or after line 900");
    assert_member(list, "2.line", "34");
    assert_contains(dap_text(list, "3.message"), "no symbol WHAT");
    assert_member(list, "4.verified", "false");
    assert_contains(dap_text(list, "5.message"), "a hit count is");
    assert_contains(dap_text(list, "6.message"), "expected a number");
    assert_member(dap_break("echo.a", "{'line': 6}"), "0.verified", "false");

    const char *id = dap_text(list, "0.id");
    assert_member(dap_break("sums.a", "{'line': 46}"), "0.id", id);
    dap_ask("configurationDone", "");
    assert_stop("breakpoint", "sums.a:46");
    assert_member(dap_last_event("stopped"), "hitBreakpointIds.0", id);
}

static void stops_inside_a_macro(void **state) {
    (void)state;
    dap_launch("'program': 'sums.a'");
    assert_member(dap_break("adding.h", "{'line': 6}"), "0.line", "6");
    dap_ask("configurationDone", "");
    dap_event("stopped");
    assert_string_equal(dap_stack(), "macro ADDTO adding.h:6, MAIN sums.a:32, STARTUP (monitor)");
    assert_string_equal(dap_value("R6"), "6 (#00000006)");
}

static void stops_at_the_very_first_instruction(void **state) {
    (void)state;
    write_text("bare.a", "\tUSE\t\"hawk.h\"\n\tLIS\tR3,1\nL:\tBR\tL\n");
    dap_launch("'program': 'bare.a', 'noMonitor': true");
    dap_break("bare.a", "{'line': 2}");
    dap_ask("configurationDone", "");
    assert_stop("breakpoint", "bare.a:2");
}

static void stops_at_functions_and_instructions(void **state) {
    (void)state;
    dap_launch("'program': 'sums.a'");
    const json_t *body = dap_ask("setFunctionBreakpoints",
                                 "'breakpoints': [{'name': 'FACT', 'condition': 'R3 == 1'},"
                                 "{'name': 'NOPE'}]");
    assert_member(body, "breakpoints.1.verified", "false");
    dap_ask("configurationDone", "");
    assert_stop("function breakpoint", "fact.a:10");
    assert_string_equal(dap_stack(), "FACT fact.a:10, FACT fact.a:16, FACT fact.a:16, "
                                     "MAIN sums.a:29, STARTUP (monitor)");

    dap_ask("setInstructionBreakpoints",
            "'breakpoints': [{'instructionReference': '%s', 'offset': 2}]",
            dap_text(body, "breakpoints.0.instructionReference"));
    dap_ask("reverseContinue", "");
    assert_stop("instruction breakpoint", "fact.a:11");
    assert_string_equal(dap_value("R3"), "2 (#00000002)");
}

static const char *log_with(const char *members) {
    size_t before = strlen(dap_output("console"));
    dap_break("fact.a", text_of("{'line': 12, 'logMessage': '{N}', %s}", members));
    dap_ask("restart", "");
    assert_stop("end", "(monitor)");

    char *digits = copy_text(dap_output("console") + before);
    size_t count = 0;
    for (const char *at = digits; *at; at++) {
        if (*at >= '0' && *at <= '9')
            digits[count++] = *at;
    }
    digits[count] = '\0';
    return keep(digits);
}

static void counts_hits_and_tests_fields(void **state) {
    (void)state;
    dap_launch("'program': 'sums.a'");
    dap_ask("configurationDone", "");
    dap_event("stopped");
    assert_string_equal(log_with("'condition': ''"), "321211");
    assert_string_equal(log_with("'hitCondition': '3'"), "1211");
    assert_string_equal(log_with("'hitCondition': '> 3'"), "211");
    assert_string_equal(log_with("'hitCondition': '==4'"), "2");
    assert_string_equal(log_with("'hitCondition': '% 2'"), "221");
    assert_string_equal(log_with("'condition': 'N > 1'"), "322");
    assert_string_equal(log_with("'condition': 'M[R2+N] > 1', 'hitCondition': '2'"), "22");
}

static void logs_only_going_forwards(void **state) {
    (void)state;
    dap_launch("'program': 'sums.a'");
    dap_break("sums.a", "{'line': 29}, {'line': 30, 'logMessage': '{string(LABEL)}{R3}, {1/0} {'}");
    dap_ask("configurationDone", "");
    dap_event("stopped");
    dap_ask("next", "");
    assert_stop("step", "sums.a:30");
    dap_ask("next", "");
    assert_stop("step", "sums.a:31");
    dap_ask("reverseContinue", "");
    assert_stop("breakpoint", "sums.a:29");
    assert_string_equal(dap_output("console"), "Sum: 6, (division by zero) {\n");
}

static void can_be_paused_in_a_flood_of_log_messages(void **state) {
    (void)state;
    dap_stop_at_main("count.a");
    dap_break("count.a", "{'line': 9, 'logMessage': '.'}");
    dap_ask("continue", "");
    dap_work(2);
    dap_ask("pause", "");
    dap_event("stopped");
    assert_in_range(strtoul(dap_value("R3"), NULL, 10), 1, 2000);
}

static void watch(const char *name, const char *members) {
    const json_t *info = dap_ask("dataBreakpointInfo", "'name': '%s'", name);
    const json_t *body = dap_ask("setDataBreakpoints", "'breakpoints': [{'dataId': '%s', %s}]",
                                 dap_text(info, "dataId"), members);
    assert_member(body, "breakpoints.0.verified", "true");
}

static void stops_at_data_in_both_directions(void **state) {
    (void)state;
    dap_stop_at_main("sums.a");
    assert_member(dap_ask("dataBreakpointInfo", "'name': 'DIGITS'"), "dataId", "null");
    watch("COUNT", "'accessType': 'readWrite'");
    dap_ask("continue", "");
    assert_stop("data breakpoint", "sums.a:24");
    dap_ask("continue", "");
    assert_stop("data breakpoint", "sums.a:27");

    watch("TOTAL", "'condition': 'M[TOTAL] > 6'");
    dap_ask("continue", "");
    assert_stop("data breakpoint", "sums.a:34");
    assert_contains(dap_text(dap_last_event("stopped"), "text"), "from 6 (#00000006) to 8");
    dap_ask("reverseContinue", "");
    assert_stop("data breakpoint", "sums.a:32");

    dap_ask("restart", "'arguments': {'program': 'sums.a'}");
    assert_stop("data breakpoint", "sums.a:34");
}

static void takes_breakpoints_and_pauses_while_running(void **state) {
    (void)state;
    dap_stop_at_main("count.a");
    dap_ask("next", "");
    assert_stop("step", "count.a:6");
    dap_ask("next", "");
    assert_false(dap_work(2));
    dap_break("count.a", "{'line': 9}");
    assert_stop("breakpoint", "count.a:9");

    dap_break("count.a", "");
    dap_ask("continue", "");
    assert_false(dap_work(2));
    dap_order();
    dap_ask("pause", "");
    assert_member(dap_event("stopped"), "reason", "pause");
    assert_string_equal(dap_order(), "pause <stopped>");

    /* The machine is not to be seen while a search has it in the past. */
    dap_break("count.a", "{'line': 5}");
    dap_ask("reverseContinue", "");
    assert_false(dap_work(1));
    dap_order();
    json_int_t held = dap_send("stackTrace", " ");
    dap_send("pause", " ");
    dap_response(held);
    assert_string_equal(dap_order(), "pause <stopped> stackTrace");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DAP_TEST(answers_each_breakpoint_with_its_real_line),
        DAP_TEST(stops_inside_a_macro),
        DAP_TEST(stops_at_the_very_first_instruction),
        DAP_TEST(stops_at_functions_and_instructions),
        DAP_TEST(counts_hits_and_tests_fields),
        DAP_TEST(logs_only_going_forwards),
        DAP_TEST(can_be_paused_in_a_flood_of_log_messages),
        DAP_TEST(stops_at_data_in_both_directions),
        DAP_TEST(takes_breakpoints_and_pauses_while_running),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
