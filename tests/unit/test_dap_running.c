/* The debug adapter's sessions, breakpoints, steps and faults. */
#include "tests/support/dap_client.h"

#include <string.h>

#define BY_INSTRUCTION "'granularity': 'instruction'"

/* ---- Sessions ---- */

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

/* ---- Breakpoints ---- */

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
        DAP_TEST(waits_for_the_launch_and_the_configuration_in_either_order),
        DAP_TEST(refuses_what_is_out_of_order_or_malformed),
        DAP_TEST(reports_a_failed_build_at_its_lines),
        DAP_TEST(launches_the_whole_program_of_a_module_or_a_header),
        DAP_TEST(takes_the_machine_and_the_folders_from_the_launch),
        DAP_TEST(restarts_with_the_sources_as_they_are_now),
        DAP_TEST(restarts_a_program_that_is_running),
        DAP_TEST(runs_to_the_end_without_debugging),
        DAP_TEST(serves_over_pipes_until_they_close),
        DAP_TEST(answers_each_breakpoint_with_its_real_line),
        DAP_TEST(stops_inside_a_macro),
        DAP_TEST(stops_at_the_very_first_instruction),
        DAP_TEST(stops_at_functions_and_instructions),
        DAP_TEST(counts_hits_and_tests_fields),
        DAP_TEST(logs_only_going_forwards),
        DAP_TEST(can_be_paused_in_a_flood_of_log_messages),
        DAP_TEST(stops_at_data_in_both_directions),
        DAP_TEST(takes_breakpoints_and_pauses_while_running),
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
