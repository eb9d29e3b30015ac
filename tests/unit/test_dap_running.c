/* The debug adapter's steps, and its stops at faults and at the end. */
#include "tests/support/dap_client.h"

#define BY_INSTRUCTION "'granularity': 'instruction'"

/* ---- Steps ---- */

static void step(const char *command, const char *arguments, const char *place) {
    dap_order();
    dap_ask_with(command, arguments);
    assert_string_equal(dap_next_stop(), text_of("step %s", place));
    assert_string_equal(dap_order(), text_of("%s <stopped> stackTrace", command));
}

static void steps_in_over_out_and_back(void **state) {
    (void)state;
    dap_stop_at_main("sums.a");
    dap_command("until sums.a:29");
    dap_event("stopped");
    step("stepIn", "", "fact.a:10");
    step("stepBack", "", "sums.a:29");
    step("next", "", "sums.a:30");
    step("stepBack", "", "sums.a:29");
    step("stepBack", "", "sums.a:28");
    step("next", "", "sums.a:29");
    step("stepIn", BY_INSTRUCTION, "fact.a:10");
    step("stepOut", "", "sums.a:30");
    step("next", "", "sums.a:31");
    step("next", "", "sums.a:32");
    step("next", BY_INSTRUCTION, "sums.a:32");
    step("stepBack", BY_INSTRUCTION, "sums.a:32");
    step("next", "", "sums.a:34");
    assert_string_equal(dap_value("M[TOTAL]"), "6 (#00000006)");
    step("stepBack", "", "sums.a:32");
    assert_string_equal(dap_value("M[TOTAL]"), "0 (#00000000)");
}

/* The client has to be told that one of our own requests has set the machine moving. */
static void step_back(const char *command, const char *arguments, const char *stop) {
    dap_order();
    dap_ask_with(command, arguments);
    assert_string_equal(dap_next_stop(), stop);
    assert_string_equal(dap_order(), text_of("%s <continued> <stopped> stackTrace", command));
}

static void steps_back_into_and_out_of_routines(void **state) {
    (void)state;
    dap_stop_at_main("sums.a");
    dap_command("until sums.a:30");
    dap_event("stopped");
    step_back("hawk/stepBackIn", "", "step fact.a:21");
    step_back("hawk/stepBackIn", "", "step fact.a:20");
    step_back("hawk/stepBackIn", "", "step fact.a:19");
    step_back("hawk/stepBackOut", "", "step sums.a:29");

    step_back("hawk/stepBackOut", "", "entry (monitor)");
    step_back("hawk/stepBackOut", "", "entry (monitor)");
    step_back("hawk/stepBackIn", "", "entry (monitor)");

    dap_ask("continue", "");
    assert_stop("end", "(monitor)");
    step_back("hawk/stepBackIn", "", "step sums.a:61");
}

static void steps_back_into_the_monitor_only_by_instruction(void **state) {
    (void)state;
    dap_stop_at_main("sums.a");
    dap_command("until sums.a:38");
    dap_event("stopped");
    step_back("hawk/stepBackIn", BY_INSTRUCTION, "step (monitor)");
    step_back("hawk/stepBackIn", "", "step (monitor)");
    step_back("hawk/stepBackOut", "", "step sums.a:37");
}

static void the_frame_at_power_on_is_named_so(void **state) {
    (void)state;
    dap_stop_at_main("sums.a");
    dap_ask("reverseContinue", "");
    assert_stop("entry", "(monitor)");
    assert_string_equal(dap_stack(), "(power-on) (monitor)");

    dap_ask("continue", "");
    assert_stop("end", "(monitor)");
    assert_string_equal(dap_stack(), "EXIT (monitor)");
}

/* As in gdb.  The first pass of the loop is hit three times: forwards, backwards and forwards. */
static void going_back_takes_no_hit_back(void **state) {
    (void)state;
    dap_stop_at_main("sums.a");
    dap_break("sums.a", "{'line': 31, 'hitCondition': '== 3'}");
    dap_command("until sums.a:34");
    dap_event("stopped");
    dap_ask("reverseContinue", "");
    assert_stop("entry", "(monitor)");

    dap_ask("continue", "");
    assert_stop("breakpoint", "sums.a:31");
    assert_string_equal(dap_value("COUNT"), "3 (#00000003)");
}

static void goes_into_the_monitor_only_on_purpose(void **state) {
    (void)state;
    dap_stop_at_main("sums.a");
    dap_command("until sums.a:37");
    dap_event("stopped");
    step("stepIn", "", "sums.a:38");
    step("stepBack", "", "sums.a:37");
    step("stepIn", BY_INSTRUCTION, "(monitor)");
    step("next", "", "(monitor)");

    const json_t *frame = dap_member(dap_ask("stackTrace", ""), "stackFrames.0");
    const char *source =
        text_of("'source': {'sourceReference': %s}", dap_text(frame, "source.sourceReference"));
    assert_member(frame, "source.presentationHint", "");
    assert_contains(dap_text(dap_ask_with("source", source), "content"), "\nMALLOC:");
    dap_ask("setBreakpoints", "%s, 'breakpoints': [{'line': %s}]", source, dap_text(frame, "line"));

    step("stepOut", "", "sums.a:38");
    dap_ask("continue", "");
    assert_stop("breakpoint", "(monitor)");
    assert_contains(dap_stack(), "MALLOC (monitor), MAIN sums.a:37");
}

/* ---- Faults and the end ---- */

static void steps_back_from_the_end(void **state) {
    (void)state;
    dap_stop_at_main("sums.a");
    dap_ask("stepOut", "");
    assert_stop("end", "(monitor)");
    assert_null(dap_last_event("terminated"));
    step("stepBack", "", "sums.a:61");

    dap_ask("next", "");
    assert_stop("end", "(monitor)");
    dap_ask("continue", "");
    assert_member(dap_event("exited"), "exitCode", "0");
    dap_event("terminated");
}

static void stops_before_a_trap_so_that_it_can_be_mended(void **state) {
    (void)state;
    dap_launch("'program': 'crash.a'");
    dap_ask("configurationDone", "");
    assert_stop("exception", "crash.a:7");
    assert_string_equal(dap_value("R3"), "7 (#00000007)");

    const json_t *info = dap_ask("exceptionInfo", "");
    assert_contains(dap_text(info, "description"), "a store to #40000000");
    assert_contains(dap_text(info, "details.stackTrace"), "crash.a:6");
    step("stepBack", "", "crash.a:6");
    assert_contains(dap_refusal("exceptionInfo", ""), "has not stopped at");

    dap_ask("continue", "");
    assert_stop("exception", "crash.a:7");
    dap_ask("setExpression", "'expression': 'R4', 'value': 'R2'");
    dap_ask("continue", "");
    assert_stop("end", "(monitor)");

    dap_ask("restart", "");
    assert_stop("exception", "crash.a:7");
    dap_ask("continue", "");
    assert_member(dap_event("exited"), "exitCode", "2");
}

static void blames_the_users_line_for_a_crash_elsewhere(void **state) {
    (void)state;
    static const char *const programs[][3] = {
        {"LIL R4,#8000\n JUMPS R4", "trap", "trap: your last line crash.a:5, "},
        {"LIS R3,-1\n LIL R1,PUTAT\n LIL R4,-999\n JSRS R1,R1", "abort", "crash.a:7, "},
        {"CLR R3\n STORE R4,R3,8", "null-pointer", "MAIN crash.a:5, STARTUP"}};

    dap_stop_at_main("crash.a");
    dap_ask("setExceptionBreakpoints", "'filters': ['null-pointer']");
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        write_text("crash.a", text_of(" USE \"hawk.h\"\n USE \"stdio.h\"\n INT MAIN\nMAIN: %s\n",
                                      programs[i][0]));
        dap_ask("restart", "'arguments': {'program': 'crash.a'}");
        dap_event("stopped");
        assert_member(dap_ask("exceptionInfo", ""), "exceptionId", programs[i][1]);
        assert_contains(dap_stack(), programs[i][2]);
    }

    assert_string_equal(dap_stack(), "MAIN crash.a:5, STARTUP (monitor)");
    dap_ask("continue", "");
    assert_stop("exception", "crash.a:5");
    assert_member(dap_ask("exceptionInfo", ""), "exceptionId", "trap");
}

static void stops_at_a_finding_and_points_at_its_cause(void **state) {
    (void)state;
    dap_launch("'program': 'unset.a'");
    dap_ask("configurationDone", "");
    dap_event("stopped");
    assert_string_equal(dap_stack(),
                        "unwritten: the cause unset.a:8, MAIN unset.a:11, STARTUP (monitor)");
    assert_member(dap_ask("exceptionInfo", ""), "exceptionId", "unwritten");
    assert_contains(dap_output("stderr"), "unset.a:8:9: error: ");
    step("stepBack", "", "unset.a:10");

    dap_ask("continue", "");
    assert_stop("exception", "unset.a:8");
    assert_contains(dap_text(dap_ask("exceptionInfo", ""), "details.stackTrace"), "[unwritten]");
    dap_ask("continue", "");
    assert_stop("end", "(monitor)");
    dap_ask("continue", "");
    assert_member(dap_event("exited"), "exitCode", "4");
}

static void stops_before_a_mistake_that_ends_the_run(void **state) {
    (void)state;
    dap_launch("'program': 'astray.a'");
    dap_ask("configurationDone", "");
    assert_member(dap_event("stopped"), "reason", "exception");
    assert_contains(dap_stack(), "MAIN astray.a:8, STARTUP (monitor)");
    dap_ask("continue", "");
    assert_member(dap_event("exited"), "exitCode", "4");
}

static void stops_at_the_very_end_for_a_leak(void **state) {
    (void)state;
    dap_launch("'program': 'sums.a'");
    dap_ask("setExceptionBreakpoints", "'filters': ['leak']");
    dap_ask("configurationDone", "");
    assert_stop("exception", "sums.a:37");
    assert_contains(dap_value("PC"), "#00000000");
}

static void has_a_filter_for_each_check(void **state) {
    (void)state;
    const json_t *filters = dap_member(dap_ask("initialize", ""), "exceptionBreakpointFilters");
    assert_int_equal(json_array_size(filters), CHECK_COUNT);
    for (size_t i = 0; i < CHECK_COUNT; i++)
        assert_member(json_array_get(filters, i), "default",
                      i == CHECK_LEAK || i == CHECK_UNUSED_RESULT ? "false" : "true");

    dap_ask("launch", "'program': 'unset.a'");
    dap_ask("setExceptionBreakpoints", "'filters': ['leak']");
    dap_ask("configurationDone", "");
    assert_stop("end", "(monitor)");
    dap_ask("restart", "'arguments': {'program': 'sums.a'}");
    assert_stop("exception", "sums.a:37");

    dap_ask("setExceptionBreakpoints", "'filters': ['unwritten']");
    dap_ask("restart", "'arguments': {'program': 'unset.a', 'check': false}");
    assert_stop("end", "(monitor)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DAP_TEST(steps_in_over_out_and_back),
        DAP_TEST(steps_back_into_and_out_of_routines),
        DAP_TEST(steps_back_into_the_monitor_only_by_instruction),
        DAP_TEST(the_frame_at_power_on_is_named_so),
        DAP_TEST(going_back_takes_no_hit_back),
        DAP_TEST(goes_into_the_monitor_only_on_purpose),
        DAP_TEST(steps_back_from_the_end),
        DAP_TEST(stops_before_a_trap_so_that_it_can_be_mended),
        DAP_TEST(blames_the_users_line_for_a_crash_elsewhere),
        DAP_TEST(stops_at_a_finding_and_points_at_its_cause),
        DAP_TEST(stops_before_a_mistake_that_ends_the_run),
        DAP_TEST(stops_at_the_very_end_for_a_leak),
        DAP_TEST(has_a_filter_for_each_check),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
