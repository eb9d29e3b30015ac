/* The core as a front end uses it: through hawk.h, as data, with a host that is only memory. */
#include "tests/support/driving.h"

#include <stdlib.h>
#include <string.h>

static const Motion CONTINUE = {.kind = MOTION_CONTINUE};

static void assert_screen(const Debugger *debugger, const char *expected) {
    assert_string_equal(keep(screen_text(debugger->session->machine)), expected);
}

static void assert_line(const Debugger *debugger, uint32_t address, const char *expected) {
    assert_string_equal(name_line(debugger->lookup, address).text, expected);
}

static void assert_stopped_at(const Debugger *debugger, const char *expected) {
    assert_line(debugger, session_pc(debugger->session), expected);
}

static const Breakpoint *add(Debugger *debugger, BreakpointRequest request) {
    Phrase error;
    const Breakpoint *breakpoint = debugger_add_breakpoint(debugger, &request, &error);
    if (!breakpoint)
        fail_msg("%s", error.text);
    return breakpoint;
}

static const char *refusal_of(Debugger *debugger, BreakpointRequest request) {
    Phrase error;
    assert_null(debugger_add_breakpoint(debugger, &request, &error));
    return text_of("%s", error.text);
}

/* ---- Programs ---- */

static void a_folder_in_memory_is_built_and_run(void **state) {
    (void)state;
    Debugger *debugger = start_program("sum", standard_setup());
    assert_int_equal(move(debugger, CONTINUE).reason, STOP_ENDED);
    assert_screen(debugger, "10\n");
    assert_int_equal(value_of(debugger, "M[TOTAL]"), 10);
    assert_int_equal(test_host()->message_count, 0);
}

static void errors_come_to_the_host_as_data(void **state) {
    (void)state;
    Debugger *debugger = debugger_for("misspelt.a", standard_setup());
    assert_false(debugger_start(debugger));
    assert_true(debugger->build_has_failed);
    assert_false(debugger_start(debugger_for("absent.a", standard_setup())));

    assert_int_equal(test_host()->message_count, 2);
    const KeptMessage *messages = test_host()->messages;
    assert_int_equal(messages[0].severity, SMAL_ERROR);
    assert_string_equal(messages[0].file, "misspelt.a");
    assert_int_equal(messages[0].line, 3);
    assert_int_equal(messages[0].column, 20);
    assert_contains(messages[0].message, "LIMT");
    assert_string_equal(messages[1].message, "cannot read this file: it is not in memory");
}

static void a_host_needs_only_to_read_files(void **state) {
    (void)state;
    Host host = {.context = test_host(), .read_file = test_host()->host.read_file};
    const char *paths[] = {"sum/main.a", "sum/sum.a", "misspelt.a"};
    ProgramOptions options = {.paths = paths, .path_count = 3, .ram_size = STANDARD_RAM_SIZE};
    assert_null(program_build(&host, &options));

    options.path_count = 2;
    Program *program = program_build(&host, &options);
    assert_non_null(program);
    program_free(program);
}

static void a_program_keeps_its_indexes_if_asked(void **state) {
    (void)state;
    Setup setup = standard_setup();
    const Debugger *plain = start_program("sum", setup);
    uint32_t module = lookup_module(plain->lookup, value_of(plain, "SUM"));
    assert_null(program_index(plain->program, module));

    setup.program.want_indexes = true;
    const Program *program = start_program("sum", setup)->program;
    const SmalIndex *index = program_index(program, module);
    assert_non_null(index);
    assert_string_equal(index->files[SMAL_MAIN_FILE].path, "sum/sum.a");
    assert_int_not_equal(smal_index_entity(index, SMAL_ENTITY_SYMBOL, "COUNT"), SMAL_NONE);
    assert_null(program_index(program, lookup_module(plain->lookup, 0)));
}

/* ---- Breakpoints and stops ---- */

static void a_breakpoint_is_set_from_data(void **state) {
    (void)state;
    Debugger *debugger = start_program("sum", standard_setup());
    add(debugger, (BreakpointRequest){.location = {"sum.a", 14}, .condition = "R3 == 2"});

    Stop stop = move(debugger, CONTINUE);
    assert_int_equal(stop.reason, STOP_BREAKPOINT);
    assert_int_equal(stop.hit.number, 1);
    assert_int_equal(debugger->breakpoints.items[0].hits, 1);
    assert_stopped_at(debugger, "sum/sum.a:15");

    Backtrace backtrace = present_backtrace(debugger->session);
    assert_int_equal(backtrace.frame_count, 4);
    assert_string_equal(backtrace_routine(debugger->lookup, &backtrace, 2).text, "SUM");
    assert_line(debugger, backtrace_address(&backtrace, 3), "sum/main.a:18");
}

static void a_bad_breakpoint_is_refused_with_its_cause(void **state) {
    (void)state;
    Debugger *debugger = start_program("sum", standard_setup());
    assert_string_equal(refusal_of(debugger, (BreakpointRequest){.location = {"none.a", 1}}),
                        "the program has no source called none.a");
    assert_string_equal(refusal_of(debugger, (BreakpointRequest){.location = {"sum.a", 99}}),
                        "sum/sum.a has no code at or after line 99");
    assert_string_equal(refusal_of(debugger, (BreakpointRequest){.location.address = 0x1001}),
                        "no instruction can be at #001001");
    assert_string_equal(refusal_of(debugger, (BreakpointRequest){.watched = "R0"}),
                        "expected R1 to R15, or an address");
    assert_string_equal(refusal_of(debugger, (BreakpointRequest){.location.expression = "SUM",
                                                                 .condition = "R3 +"}),
                        "expected a number, a register or a symbol");
    assert_int_equal(debugger->breakpoints.count, 0);
}

static void a_condition_with_no_value_stops_and_says_why(void **state) {
    (void)state;
    Debugger *debugger = start_program("sum", standard_setup());
    add(debugger, (BreakpointRequest){.location.expression = "SUM", .condition = "1 / R3 > 1"});

    Stop stop = move(debugger, CONTINUE);
    assert_int_equal(stop.reason, STOP_BREAKPOINT);
    assert_int_equal(value_of(debugger, "R3"), 0);
    assert_string_equal(error_of_stop(&stop), "division by zero");
}

static void breakpoints_follow_an_edited_buffer(void **state) {
    (void)state;
    Debugger *debugger = start_program("sum", standard_setup());
    add(debugger, (BreakpointRequest){.location.expression = "MORE"});
    add(debugger, (BreakpointRequest){.location.expression = "KEEP"});

    char *edited = (char *)text_of("NOP_1: W 0\n%s", memory_host_get(test_host(), "sum/main.a"));
    strstr(edited, "KEEP:")[0] = 'D';
    memory_host_put(test_host(), "sum/main.a", edited);
    uint32_t old_address = debugger->breakpoints.items[0].addresses.items[0];
    assert_true(debugger_build(debugger));
    assert_true(debugger_start(debugger));

    assert_int_equal(move(debugger, CONTINUE).reason, STOP_BREAKPOINT);
    assert_int_equal(session_pc(debugger->session), old_address + 4);
    assert_true(debugger->breakpoints.items[1].is_newly_lost);
    assert_false(debugger->breakpoints.items[1].is_found);
}

static void writes_are_found_going_either_way(void **state) {
    (void)state;
    Debugger *debugger = start_program("sum", standard_setup());
    Target total = add(debugger, (BreakpointRequest){.watched = "TOTAL"})->target;

    Stop forwards = move(debugger, CONTINUE);
    assert_int_equal(forwards.reason, STOP_WATCHPOINT);
    assert_int_equal(forwards.hit.change.old_value, 0);
    assert_int_equal(forwards.hit.change.new_value, 10);
    assert_line(debugger, forwards.hit.change.writer, "sum/main.a:20");
    uint64_t time = session_time(debugger->session);

    move(debugger, CONTINUE);
    Stop write = move(debugger, (Motion){MOTION_FIND_LAST_WRITE, .target = total});
    assert_int_equal(write.reason, STOP_WRITE_FOUND);
    assert_int_equal(write.write_time, time - 1);
    assert_true(session_has_ended(debugger->session));

    Stop backwards = move(debugger, (Motion){.kind = MOTION_REVERSE_CONTINUE});
    assert_int_equal(backwards.reason, STOP_WATCHPOINT);
    assert_stopped_at(debugger, "sum/main.a:20");
    assert_int_equal(value_of(debugger, "M[TOTAL]"), 0);
}

static void a_routine_is_called_with_values(void **state) {
    (void)state;
    Setup setup = standard_setup();
    setup.program.main_is_optional = true;
    Debugger *debugger = start_program("sum/sum.a", setup);
    assert_contains(move(debugger, CONTINUE).refusal, "no MAIN");

    assert_true(debugger_link_monitor(debugger));
    assert_int_equal(move(debugger, (Motion){.kind = MOTION_PREPARE_CALL}).reason, STOP_GOAL);
    Motion call = {MOTION_CALL, .entry = value_of(debugger, "SUM"), .arguments = {100},
                   .argument_count = 1};
    Stop stop = move(debugger, call);
    assert_int_equal(stop.reason, STOP_CALL_DONE);
    assert_int_equal(stop.routine, call.entry);
    assert_int_equal(value_of(debugger, "R3"), 5050);
}

/* ---- Findings ---- */

static void a_crash_is_explained_as_data(void **state) {
    (void)state;
    Debugger *debugger = start_program("faulty.a", standard_setup());
    assert_int_equal(move(debugger, CONTINUE).explanation, EXPLANATION_NOT_SOUGHT);
    assert_true(debugger_has_crashed(debugger));
    assert_int_equal(debugger->findings.count, 0);

    Stop stop = move(debugger, (Motion){.kind = MOTION_EXPLAIN});
    assert_int_equal(stop.reason, STOP_ENDED);
    assert_int_equal(stop.explanation, EXPLANATION_BY_REPLAY);

    const Finding *last = &debugger->findings.items[debugger->findings.count - 1];
    assert_int_equal(last->check, CHECK_NULL_POINTER);
    assert_line(debugger, last->cause.address, "faulty.a:22");
}

static void each_finding_gives_the_front_end_a_turn(void **state) {
    (void)state;
    Setup setup = standard_setup();
    setup.is_checked = true;
    Debugger *debugger = start_program("faulty.a", setup);

    debugger_begin(debugger, &CONTINUE);
    assert_int_equal(debugger_advance(debugger, FOREVER), ACTIVITY_RUNNING);
    assert_int_equal(debugger->findings.count, 1);
    assert_int_equal(debugger->findings.items[0].check, CHECK_SAVED_REGISTER);
    assert_int_equal(debugger_advance(debugger, FOREVER), ACTIVITY_RUNNING);
    assert_int_equal(debugger->findings.count, 2);
    assert_int_equal(debugger->findings.items[1].check, CHECK_CLOBBERED);
}

/* ---- Keys and streams ---- */

static Activity advance_past_polls(Debugger *debugger) {
    for (;;) {
        Activity activity = debugger_advance(debugger, FOREVER);
        if (activity != ACTIVITY_POLLING)
            return activity;
    }
}

static void a_front_end_types_while_the_program_waits(void **state) {
    (void)state;
    Debugger *debugger = start_program("echo.a", standard_setup());
    assert_int_equal(move(debugger, CONTINUE).reason, STOP_IDLE);

    debugger->waits_for_keys = true;
    debugger_begin(debugger, &CONTINUE);
    assert_int_equal(advance_past_polls(debugger), ACTIVITY_IDLE);
    session_type(debugger->session, "hi", 2);
    assert_int_equal(debugger_advance(debugger, FOREVER), ACTIVITY_POLLING);
    assert_screen(debugger, "hi\n");

    assert_int_equal(advance_past_polls(debugger), ACTIVITY_IDLE);
    debugger_cancel(debugger);
    assert_int_equal(debugger_advance(debugger, 1), ACTIVITY_DONE);
    assert_int_equal(debugger->stop.reason, STOP_IDLE);
}

/* Typing there starts a new future, of which the checks have seen too much. */
static void the_checks_survive_a_key_typed_during_a_run_in_the_past(void **state) {
    (void)state;
    Setup setup = standard_setup();
    setup.is_checked = true;
    Debugger *debugger = start_program("faulty.a", setup);
    move(debugger, (Motion){MOTION_STEP, .count = 200});
    move(debugger, (Motion){MOTION_REVERSE_STEP, .count = 100});

    debugger_begin(debugger, &CONTINUE);
    assert_int_equal(debugger_advance(debugger, 10), ACTIVITY_RUNNING);
    session_type(debugger->session, "x", 1);
    while (debugger_advance(debugger, FOREVER) != ACTIVITY_DONE)
        continue;
    assert_int_equal(debugger->findings.count, 3);
}

static int read_from_text(void *context) {
    const char **text = context;
    if (**text == '\0')
        return END_OF_INPUT;
    return *(*text)++;
}

static bool write_to_stream(void *stream, StreamChannel channel, uint64_t position, uint8_t byte) {
    fprintf(stream, "%d:%d:%c ", (int)channel, (int)position, byte);
    return true;
}

static void a_replay_reads_the_same_input_and_writes_nothing(void **state) {
    (void)state;
    const char *input = "ab";
    Capture output;
    Setup setup = standard_setup();
    setup.stream_input = (ByteSource){read_from_text, &input};
    setup.stream_output = (ByteSink){write_to_stream, capture_start(&output)};
    Debugger *debugger = start_program("copy.a", setup);

    move(debugger, CONTINUE);
    uint64_t end = session_time(debugger->session);
    move(debugger, (Motion){.kind = MOTION_REVERSE_CONTINUE});
    move(debugger, CONTINUE);
    assert_int_equal(session_time(debugger->session), end);

    assert_true(debugger_start(debugger));
    move(debugger, CONTINUE);
    assert_string_equal(keep(capture_finish(&output)), "0:0:a 0:1:b 0:0:a 0:1:b ");
}

static void two_debuggers_share_nothing(void **state) {
    (void)state;
    Debugger *debuggers[] = {start_program("sum", standard_setup()),
                             start_program("hello.a", standard_setup())};
    debugger_begin(debuggers[0], &CONTINUE);
    debugger_begin(debuggers[1], &CONTINUE);
    for (int turn = 0; turn < 1000; turn++)
        debugger_advance(debuggers[turn % 2], 7);

    assert_screen(debuggers[0], "10\n");
    assert_screen(debuggers[1], "Hello, world!\n");
}

/* ---- Specs ---- */

/* Returns whether each case passed, as 1 or 0, and then the last one's output. */
static const char *grade(const char *path, bool updates_screens) {
    Spec spec;
    MachineConfig machine = standard_setup().machine;
    assert_true(spec_read(&spec, &test_host()->host, "sum.spec", &machine, !updates_screens));
    SpecRun *run = spec_run_create(&spec, debugger_for(path, standard_setup()), updates_screens);
    while (spec_run_advance(run, FOREVER) != ACTIVITY_DONE)
        continue;

    const char *results = "";
    for (size_t i = 0; i < spec_run_verdict_count(run); i++)
        results = text_of("%s%d", results, spec_run_verdict(run, i)->has_passed);
    results = text_of("%s %s", results, spec_run_verdict(run, spec.case_count - 1)->output);

    spec_run_destroy(run);
    spec_free(&spec);
    return results;
}

static void a_spec_is_run_from_memory(void **state) {
    (void)state;
    assert_contains(grade("sum", false), "110 sum.spec:13:8: error: expected R3 == 7\n");
    assert_contains(grade("misspelt.a", false), "000 misspelt.a:3:20: error: ");
    assert_int_equal(test_host()->message_count, 0);
}

static void a_screen_is_recorded_into_memory(void **state) {
    (void)state;
    memory_host_put(test_host(), "sum.screen", "11\n");
    assert_contains(grade("sum", false), "010 ");
    assert_contains(grade("sum", true), "110 ");
    assert_string_equal(memory_host_get(test_host(), "sum.screen"), "10\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CORE_TEST(a_folder_in_memory_is_built_and_run),
        CORE_TEST(errors_come_to_the_host_as_data),
        CORE_TEST(a_host_needs_only_to_read_files),
        CORE_TEST(a_program_keeps_its_indexes_if_asked),
        CORE_TEST(a_breakpoint_is_set_from_data),
        CORE_TEST(a_bad_breakpoint_is_refused_with_its_cause),
        CORE_TEST(a_condition_with_no_value_stops_and_says_why),
        CORE_TEST(breakpoints_follow_an_edited_buffer),
        CORE_TEST(writes_are_found_going_either_way),
        CORE_TEST(a_routine_is_called_with_values),
        CORE_TEST(a_crash_is_explained_as_data),
        CORE_TEST(each_finding_gives_the_front_end_a_turn),
        CORE_TEST(a_front_end_types_while_the_program_waits),
        CORE_TEST(the_checks_survive_a_key_typed_during_a_run_in_the_past),
        CORE_TEST(a_replay_reads_the_same_input_and_writes_nothing),
        CORE_TEST(two_debuggers_share_nothing),
        CORE_TEST(a_spec_is_run_from_memory),
        CORE_TEST(a_screen_is_recorded_into_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
