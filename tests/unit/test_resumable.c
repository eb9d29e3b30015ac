/* Every motion must give the same result whatever the budget, and must leave a usable state when it
 * is cancelled.  Several debuggers are put through the same seeded sequence of motions,
 * breakpoints, keys and edits, each with its own budgets, and are compared after every one. */
#include "tests/support/driving.h"

#include <stdlib.h>
#include <string.h>

enum {
    STOP_REASON_COUNT = STOP_REFUSED + 1,
    ACTIONS = 40,
    SHORT_RUN = 3000,
    LONG_RUN = 2500000 /* past two snapshots, so that a search has several windows */
};

/* A program, with a routine to call and a word that it writes. */
typedef struct {
    const char *path, *routine, *word, *keys;
} Subject;

static const Subject subjects[] = {
    {"sum", "SUM", "TOTAL", ""},
    {"hanoi.a", "HANOI", "UNUSED+8", ""},
    {"faulty.a", "SPOIL", "UNUSED", ""},
    {"echo.a", "PUTCHAR", "UNUSED+4", "ab"},
    {"interrupt.a", "DEQUEUE", "QUEUE+4", "abc"},
    {"random.a", "DOWN", "#1F000", "keys"},
};

static Debugger *start_subject(const Subject *subject, uint64_t max_steps) {
    Setup setup = standard_setup();
    setup.keys = subject->keys;
    setup.key_count = strlen(subject->keys);
    setup.max_steps = max_steps;
    return start_program(subject->path, setup);
}

/* ---- Random actions ---- */

/* One that the program is about to reach, or has just left. */
static uint32_t random_code_address(const Debugger *debugger, uint64_t *seed) {
    uint32_t address = session_pc(debugger->session) + 2 * random_below(seed, 24) - 16;
    return address < debugger->session->machine->memory.size ? address & ~1U : 2;
}

static uint64_t random_time_nearby(const Debugger *debugger, uint64_t *seed) {
    uint64_t later = session_time(debugger->session) + random_below(seed, 600);
    return later > 200 ? later - 200 : later;
}

static Target random_target(const Debugger *debugger, const Subject *subject, uint64_t *seed) {
    if (random_below(seed, 2))
        return (Target){.register_number = 1 + random_below(seed, 15)};
    return (Target){.address = value_of(debugger, subject->word)};
}

/* `address` is somewhere to keep the goal of MOTION_UNTIL. */
static Motion random_motion(const Debugger *debugger, const Subject *subject, uint64_t *seed,
                            uint32_t *address) {
    Motion motion = {.kind = random_below(seed, MOTION_KIND_COUNT), .argument_count = 1};
    bool is_by_steps = motion.kind == MOTION_STEP || motion.kind == MOTION_REVERSE_STEP;
    motion.count = random_below(seed, is_by_steps ? 300 : 6);
    if (motion.kind == MOTION_GO_TO_STEP)
        motion.count = random_time_nearby(debugger, seed);
    motion.entry = value_of(debugger, subject->routine);
    motion.arguments[0] = random_below(seed, 3);
    motion.target = random_target(debugger, subject, seed);
    motion.explains_crash = random_below(seed, 2);

    *address = random_code_address(debugger, seed);
    motion.addresses = (Addresses){address, 1};
    return motion;
}

static void change_breakpoints(Debugger *debugger, const Subject *subject, uint64_t *seed) {
    static const char *const conditions[] = {NULL, NULL, "R3 & 1", "8 / (R3 & 3)"};
    BreakpointRequest request = {.location.address = random_code_address(debugger, seed)};
    request.condition = conditions[random_below(seed, COUNT_OF(conditions))];
    request.is_temporary = random_below(seed, 4) == 0;

    uint32_t choice = random_below(seed, 7);
    if (choice == 0) {
        debugger_delete_breakpoints_after(debugger, 0);
        return;
    }
    if (choice == 1)
        request.watched = subject->word;
    if (choice == 2)
        request.watched = "R8";
    if (choice == 3)
        request.watched = "12 / (R3 & 3) > R4";
    if (choice == 4) {
        request.watched = subject->word;
        request.is_for_reads = true;
    }

    Phrase error;
    assert_non_null(debugger_add_breakpoint(debugger, &request, &error));

    unsigned number = 1 + random_below(seed, debugger->breakpoints.last_number);
    debugger_enable_breakpoint(debugger, number, random_below(seed, 4) != 0);
    if (random_below(seed, 3) == 0)
        debugger_ignore_breakpoint(debugger, number, random_below(seed, 6));
}

static void change_checks(Debugger *debugger, uint64_t *seed) {
    debugger->setup.is_checked = !debugger->setup.is_checked;
    debugger->stops_at_findings = random_below(seed, 2);
    debugger_apply_checks(debugger);
}

static void change_anything(Debugger *debugger, const Subject *subject, uint64_t *seed) {
    uint32_t choice = random_below(seed, 8);
    if (choice == 0)
        session_type(debugger->session, "xy.", 1 + random_below(seed, 3));
    else if (choice == 1)
        debugger_set_register(debugger, 3, random_below(seed, 5));
    else if (choice == 2)
        debugger_set_word(debugger, value_of(debugger, subject->word), random_below(seed, 3));
    else if (choice < 5)
        change_checks(debugger, seed);
    else
        change_breakpoints(debugger, subject, seed);
}

/* ---- Results ---- */

static const char *describe_change(const Change *change) {
    return text_of("%u/%X from %X to %X by %X", change->target.register_number,
                   change->target.address, change->old_value, change->new_value, change->writer);
}

static const char *describe_findings(const Debugger *debugger) {
    const char *text = "findings:";
    for (size_t i = 0; i < debugger->findings.count; i++) {
        const Finding *finding = &debugger->findings.items[i];
        text = text_of("%s\n  at %d: %s", text, (int)finding->time, finding->cause.message);
    }
    return text;
}

/* As it is reported, which leaves out little. */
static const char *describe_diagnosis(const Debugger *debugger) {
    const Diagnosis *diagnosis = &debugger->diagnosis;
    if (debugger->stop.explanation == EXPLANATION_NOT_SOUGHT)
        return "no diagnosis";

    Capture text;
    Output output = {.stream = capture_start(&text)};
    fprintf(output.stream, "failing at %d, routine %d\n", (int)diagnosis->failing_time,
            diagnosis->monitor_call.routine);
    for (size_t i = 0; i < diagnosis->trail_count; i++)
        print_trail(output, debugger, &diagnosis->trails[i]);
    print_loop(output.stream, debugger);
    return keep(capture_finish(&text));
}

/* All that a motion leaves behind, apart from the machine. */
static const char *describe_result(const Debugger *debugger) {
    const Stop *stop = &debugger->stop;
    const Session *session = debugger->session;
    const char *error = error_of_stop(stop);
    const char *text =
        text_of("reason %d, explanation %d, error %s, hit %u (%s), write %s at %d, routine %X\n"
                "time %d of %d, futures %d, ended %d, failure %d\n%s\nhits:",
                stop->reason, stop->explanation, error ? error : "none", stop->hit.number,
                describe_change(&stop->hit.change), describe_change(&stop->last_write),
                (int)stop->write_time, stop->routine, (int)session_time(session),
                (int)session->frontier, (int)session->futures, session_has_ended(session),
                session->progress.failure.kind, describe_findings(debugger));

    for (size_t i = 0; i < debugger->breakpoints.count; i++)
        text = text_of("%s %d (%d to ignore)", text, (int)debugger->breakpoints.items[i].hits,
                       (int)debugger->breakpoints.items[i].hits_to_ignore);
    return text_of("%s\n%s", text, describe_diagnosis(debugger));
}

/* ---- Any budget ---- */

typedef struct {
    unsigned interrupted[MOTION_KIND_COUNT]; /* motions that took more than one turn */
    unsigned stops[STOP_REASON_COUNT];
    unsigned trails, loop_exits; /* diagnoses that had any */
} Tallies;

/* Each budget is from 1 to `most`.  Returns the number of turns. */
static uint64_t move_in_slices(Debugger *debugger, const Motion *motion, uint32_t most,
                               uint64_t *seed) {
    debugger_begin(debugger, motion);
    for (uint64_t turns = 1;; turns++) {
        uint64_t budget = 1 + random_below(seed, most);
        uint64_t steps_before = debugger->steps_run;
        Activity activity = debugger_advance(debugger, budget);
        assert_true(debugger->steps_run - steps_before <= budget);
        if (activity == ACTIVITY_DONE)
            return turns;
    }
}

static void compare_budgets(const Subject *subject, uint64_t seed, uint64_t max_steps,
                            const uint32_t budgets[2], Tallies *tallies) {
    const char *name = text_of("%s, seed %d", subject->path, (int)seed);
    uint64_t budget_seed = seed;
    put_random_program(&seed);
    Debugger *whole = start_subject(subject, max_steps);
    Debugger *sliced[] = {start_subject(subject, max_steps), start_subject(subject, max_steps)};

    /* Breakpoints would otherwise keep a long run near its start. */
    Motion head_start = {MOTION_STEP, .count = max_steps - SHORT_RUN};
    move(whole, head_start);
    for (size_t i = 0; i < COUNT_OF(sliced); i++)
        move_in_slices(sliced[i], &head_start, budgets[i], &budget_seed);

    for (int action = 0; action < ACTIONS; action++) {
        if (random_below(&seed, 4) == 0) {
            for (size_t i = 0; i < COUNT_OF(sliced); i++)
                change_anything(sliced[i], subject, &(uint64_t){seed});
            change_anything(whole, subject, &seed);
            continue;
        }

        uint32_t address;
        Motion motion = random_motion(whole, subject, &seed, &address);
        const char *what = text_of("%s, action %d, motion %d", name, action, motion.kind);
        tallies->stops[move(whole, motion).reason]++;
        if (whole->stop.explanation != EXPLANATION_NOT_SOUGHT) {
            tallies->trails += whole->diagnosis.trail_count > 0;
            tallies->loop_exits += whole->diagnosis.loop.exit_count > 0;
        }

        for (size_t i = 0; i < COUNT_OF(sliced); i++) {
            if (move_in_slices(sliced[i], &motion, budgets[i], &budget_seed) > 1)
                tallies->interrupted[motion.kind]++;
            assert_string_equal(text_of("%s\n%s", what, describe_result(sliced[i])),
                                text_of("%s\n%s", what, describe_result(whole)));
            assert_same_machines(sliced[i], whole, what);
        }
    }
    destroy_debuggers();
}

static void every_motion_gives_the_same_result_whatever_the_budget(void **state) {
    (void)state;
    Tallies tallies = {0};
    for (uint64_t seed = 0; seed < 300; seed++)
        compare_budgets(&subjects[seed % COUNT_OF(subjects)], seed, SHORT_RUN,
                        (const uint32_t[]){1, 50}, &tallies);

    /* The test must have met what it is about.  No output can fail, and nothing was cancelled. */
    for (int kind = 0; kind < MOTION_KIND_COUNT; kind++)
        assert_true(tallies.interrupted[kind] >= 10);
    assert_true(tallies.trails >= 10 && tallies.loop_exits >= 10);
    for (int reason = STOP_GOAL; reason < STOP_REASON_COUNT; reason++) {
        if (reason != STOP_HOST_FAILED && reason != STOP_CANCELLED && tallies.stops[reason] == 0)
            fail_msg("no motion stopped for reason %d", reason);
    }
}

static void so_does_a_motion_across_snapshots(void **state) {
    (void)state;
    Tallies tallies = {0};
    for (uint64_t seed = 0; seed < 4; seed++)
        compare_budgets(&subjects[COUNT_OF(subjects) - 1], seed, LONG_RUN,
                        (const uint32_t[]){1000, 3000000}, &tallies);
    assert_true(tallies.stops[STOP_BREAKPOINT] > 0 && tallies.stops[STOP_BEGINNING] > 0);
}

/* ---- Cancelling ---- */

/* Returns whether the motion was still under way when it was cancelled. */
static bool cancel_soon(Debugger *debugger, const Motion *motion, uint64_t *seed) {
    debugger_begin(debugger, motion);
    for (uint32_t turns = random_below(seed, 4); turns > 0; turns--) {
        if (debugger_advance(debugger, 1 + random_below(seed, 30)) == ACTIVITY_DONE)
            return false;
    }

    debugger_cancel(debugger);
    while (debugger_advance(debugger, 1 + random_below(seed, 30)) != ACTIVITY_DONE)
        continue;
    bool is_explained = debugger->stop.explanation != EXPLANATION_NOT_SOUGHT;
    return debugger->stop.reason == STOP_CANCELLED ||
           (is_explained && debugger->diagnosis.was_cancelled) ||
           debugger->stop.explanation == EXPLANATION_CANCELLED;
}

static void check_direction(MotionKind kind, uint64_t before, uint64_t after) {
    if (kind == MOTION_START || kind == MOTION_GO_TO_STEP)
        return;

    if (kind >= MOTION_FIND_LAST_WRITE)
        assert_int_equal(after, before);
    else if (kind >= MOTION_REVERSE_CONTINUE && kind <= MOTION_REVERSE_FINISH)
        assert_true(after <= before);
    else
        assert_true(after >= before);
}

/* With the checks on afresh, and whatever has been found so far. */
static void run_checked_to_the_end(Debugger *debugger) {
    debugger_delete_breakpoints_after(debugger, 0);
    debugger->stops_at_findings = false;
    if (!debugger->checker) {
        findings_free(&debugger->findings);
        debugger->setup.is_checked = true;
        debugger_apply_checks(debugger);
    }
    move(debugger, (Motion){MOTION_STEP, .count = FOREVER});
}

/* Nothing here changes the program's course, so at any time it must be as in a plain run. */
static void cancel_motions(const Subject *subject, uint64_t seed, unsigned cancelled[]) {
    const char *name = text_of("%s, seed %d", subject->path, (int)seed);
    put_random_program(&seed);
    Debugger *debugger = start_subject(subject, SHORT_RUN);
    Debugger *plain = start_subject(subject, SHORT_RUN);
    run_checked_to_the_end(plain);

    for (int action = 0; action < ACTIONS; action++) {
        uint32_t choice = random_below(&seed, 8);
        if (choice == 0)
            change_checks(debugger, &seed);
        else if (choice == 1)
            change_breakpoints(debugger, subject, &seed);
        else if (choice == 2)
            move(debugger, (Motion){MOTION_STEP, .count = random_below(&seed, 500)});

        uint32_t address;
        Motion motion = random_motion(debugger, subject, &seed, &address);
        if (motion.kind == MOTION_CALL || motion.kind == MOTION_PREPARE_CALL)
            continue;

        uint64_t before = session_time(debugger->session);
        cancelled[motion.kind] += cancel_soon(debugger, &motion, &seed);
        uint64_t after = session_time(debugger->session);
        check_direction(motion.kind, before, after);
        assert_true(session_seek(plain->session, after, &(uint64_t){FOREVER}));
        assert_same_machines(debugger, plain, text_of("%s, action %d", name, action));
    }

    run_checked_to_the_end(debugger);
    run_checked_to_the_end(plain);
    assert_same_machines(debugger, plain, name);
    assert_string_equal(describe_findings(debugger), describe_findings(plain));
    destroy_debuggers();
}

static void a_cancelled_motion_leaves_a_state_that_can_be_used(void **state) {
    (void)state;
    unsigned cancelled[MOTION_KIND_COUNT] = {0};
    for (uint64_t seed = 0; seed < 180; seed++)
        cancel_motions(&subjects[seed % COUNT_OF(subjects)], seed, cancelled);

    for (int kind = 0; kind < MOTION_KIND_COUNT; kind++) {
        if (kind != MOTION_CALL && kind != MOTION_PREPARE_CALL)
            assert_true(cancelled[kind] >= 10);
    }
}

static void a_cancelled_call_goes_on_when_the_program_does(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        uint64_t slices = seed;
        Debugger *debugger = start_subject(&subjects[0], FOREVER);
        cancel_soon(debugger, &(Motion){.kind = MOTION_PREPARE_CALL}, &slices);

        Motion call = {MOTION_CALL, .entry = value_of(debugger, "SUM"), .arguments = {20},
                       .argument_count = 1};
        assert_true(cancel_soon(debugger, &call, &slices));
        assert_int_equal(move(debugger, (Motion){.kind = MOTION_CONTINUE}).reason, STOP_CALL_DONE);
        assert_int_equal(value_of(debugger, "R3"), 210);

        assert_int_equal(move(debugger, (Motion){.kind = MOTION_CONTINUE}).reason, STOP_ENDED);
        assert_int_equal(value_of(debugger, "M[TOTAL]"), 10);
        destroy_debuggers();
    }
}

/* The search stops where it has got to, so the next one must not miss the breakpoint. */
static void a_cancelled_search_passes_over_nothing(void **state) {
    (void)state;
    uint64_t seed = 1;
    put_random_program(&seed);
    Debugger *debugger = start_subject(&subjects[COUNT_OF(subjects) - 1], LONG_RUN);
    move(debugger, (Motion){MOTION_STEP, .count = FOREVER});

    Phrase error;
    BreakpointRequest request = {.location.expression = "START"};
    assert_non_null(debugger_add_breakpoint(debugger, &request, &error));

    int cancellations = 0;
    while (debugger->stop.reason != STOP_BREAKPOINT) {
        debugger_begin(debugger, &(Motion){.kind = MOTION_REVERSE_CONTINUE});
        if (debugger_advance(debugger, 1200000) == ACTIVITY_DONE)
            continue;

        debugger_cancel(debugger);
        while (debugger_advance(debugger, 1000) != ACTIVITY_DONE)
            continue;
        cancellations++;
        assert_in_range(cancellations, 1, 3);
    }
    assert_true(cancellations > 0);
    assert_int_equal(session_time(debugger->session), 1);
}

/* ---- The console and specs ---- */

static const char *tour_with_budget(uint64_t budget) {
    Capture text;
    Output output = {.stream = capture_start(&text)};
    Debugger *debugger = debugger_for("faulty.a", standard_setup());
    Console *console = console_create(debugger, &(ConsoleSettings){.out = output, .err = output});

    const char *script = memory_host_get(test_host(), "tour.txt");
    console_begin_script(console, "tour.txt", 1, script, strlen(script));
    while (console_advance(console, budget) != ACTIVITY_DONE)
        continue;
    assert_false(console_result(console).has_succeeded);

    console_destroy(console);
    return keep(capture_finish(&text));
}

static void a_script_prints_the_same_whatever_the_budget(void **state) {
    (void)state;
    const char *whole = tour_with_budget(FOREVER);
    assert_contains(whole, "Watchpoint 2: R8 changed");
    assert_contains(whole, "SPOIL returned");
    assert_contains(whole, "A replay with the checks on");
    assert_contains(whole, "tour-end.txt:4:1: error: ");
    assert_contains(whole, "\nsteps=");

    assert_string_equal(tour_with_budget(1), whole);
    assert_string_equal(tour_with_budget(7), whole);
}

static const char *loop_with_budget(uint64_t budget, int turns_before_cancel) {
    Capture text;
    Output output = {.stream = capture_start(&text)};
    Debugger *debugger = debugger_for("sum", standard_setup());
    Console *console = console_create(debugger, &(ConsoleSettings){.out = output, .err = output});

    const char *script =
        "while steps < 30\nrepeat 2\nstep 2 + random(3)\nend\nend\nprintf \"done\"\n";
    console_begin_script(console, "loop.txt", 1, script, strlen(script));
    for (int turn = 1; console_advance(console, budget) != ACTIVITY_DONE; turn++) {
        if (turn == turns_before_cancel)
            console_cancel(console);
    }

    console_destroy(console);
    return keep(capture_finish(&text));
}

static void a_loop_is_resumed_and_cancelled_at_any_turn(void **state) {
    (void)state;
    const char *whole = loop_with_budget(FOREVER, 0);
    assert_contains(whole, "done");
    assert_string_equal(loop_with_budget(1, 0), whole);

    for (int turns = 1; turns <= 20; turns++) {
        const char *printed = loop_with_budget(1, turns);
        assert_contains(printed, "The rest of loop.txt");
        assert_lacks(printed, "done");
    }
}

static const char *printed_by(Debugger *debugger, const char *command, int turns_before_cancel) {
    Capture text;
    Output output = {.stream = capture_start(&text)};
    Console *console = console_create(debugger, &(ConsoleSettings){.out = output, .err = output});
    console_begin(console, command);
    for (int turn = 0; turn < turns_before_cancel; turn++) {
        assert_int_equal(console_advance(console, FOREVER), ACTIVITY_SEARCHING);
        assert_in_range(debugger->record_search_time, 1, session_time(debugger->session));
    }
    if (turns_before_cancel > 0)
        console_cancel(console);

    while (console_advance(console, FOREVER) != ACTIVITY_DONE)
        assert_int_equal(turns_before_cancel, 0);
    console_destroy(console);
    return keep(capture_finish(&text));
}

static void a_search_for_records_is_cancelled_and_taken_up_again(void **state) {
    (void)state;
    static const char *const showing[] = {"info locals", "info frame", "backtrace full",
                                          "info common", "info heap"};
    Debugger *debugger = NULL;
    for (size_t i = 0; i < COUNT_OF(showing); i++) {
        debugger = start_program("forgets.a", standard_setup());
        move(debugger, (Motion){MOTION_STEP, .count = LONG_RUN});
        const char *printed = printed_by(debugger, showing[i], 1);
        assert_contains(printed, "steps have been searched; give the command again");
        assert_lacks(printed, "not written yet");
        assert_int_equal(session_time(debugger->session), LONG_RUN);
    }

    const char *printed = printed_by(debugger, "info heap", 0);
    assert_contains(printed, "forgets.a:15");
    assert_lacks(printed, "have been searched");
}

/* Cancels in the `continue` of a sourced file, or else between its first two lines. */
static void a_cancelled_script_is_left_with_those_that_sourced_it(void **state) {
    (void)state;
    for (int turns = 2; turns <= 3; turns++) {
        Capture text;
        Output output = {.stream = capture_start(&text)};
        Debugger *debugger = debugger_for("sum", standard_setup());
        Console *console =
            console_create(debugger, &(ConsoleSettings){.out = output, .err = output});

        const char *script = "source run-on.txt\nprint 222\n";
        console_begin_script(console, "outer.txt", 1, script, strlen(script));
        for (int turn = 0; turn < turns; turn++)
            console_advance(console, 5);
        console_cancel(console);
        while (console_advance(console, 5) != ACTIVITY_DONE)
            continue;
        assert_false(console_result(console).has_succeeded);

        console_begin(console, "print 333");
        assert_int_equal(console_advance(console, 5), ACTIVITY_DONE);
        console_destroy(console);

        const char *printed = keep(capture_finish(&text));
        assert_contains(printed,
                        text_of("The rest of run-on.txt, from line %d, was not carried out.\n"
                                "The rest of outer.txt, from line 2, was not carried out.\n"
                                "333",
                                turns));
        assert_null(strstr(printed, "111"));
        assert_int_equal(strstr(printed, "Interrupted.") != NULL, turns == 3);
    }
}

/* Cancels after so many turns.  Returns the verdicts that were reached. */
static const char *grade_with_budget(const Spec *spec, uint64_t budget, uint64_t turns) {
    SpecRun *run = spec_run_create(spec, debugger_for("sum", standard_setup()), false);
    for (uint64_t turn = 1; spec_run_advance(run, budget) != ACTIVITY_DONE; turn++) {
        if (turn == turns)
            spec_run_cancel(run);
    }

    const char *text = "";
    for (size_t i = 0; i < spec_run_verdict_count(run); i++) {
        const Verdict *verdict = spec_run_verdict(run, i);
        text = text_of("%s[%d%s]", text, verdict->has_passed, verdict->output);
    }
    spec_run_destroy(run);
    destroy_debuggers();
    return text;
}

static void a_spec_gives_the_same_verdicts_or_the_first_of_them(void **state) {
    (void)state;
    Spec spec;
    MachineConfig machine = standard_setup().machine;
    assert_true(spec_read(&spec, &test_host()->host, "sum.spec", &machine, true));
    const char *whole = grade_with_budget(&spec, FOREVER, FOREVER);
    assert_contains(whole, "[1][1][0sum.spec:13:");
    assert_string_equal(grade_with_budget(&spec, 1, FOREVER), whole);

    assert_string_equal(grade_with_budget(&spec, 20, 1), "");
    for (uint64_t turns = 2; turns < 50; turns++) {
        const char *first = grade_with_budget(&spec, 20, turns);
        assert_memory_equal(first, whole, strlen(first));
    }
    spec_free(&spec);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CORE_TEST(every_motion_gives_the_same_result_whatever_the_budget),
        CORE_TEST(so_does_a_motion_across_snapshots),
        CORE_TEST(a_cancelled_motion_leaves_a_state_that_can_be_used),
        CORE_TEST(a_cancelled_call_goes_on_when_the_program_does),
        CORE_TEST(a_cancelled_search_passes_over_nothing),
        CORE_TEST(a_script_prints_the_same_whatever_the_budget),
        CORE_TEST(a_loop_is_resumed_and_cancelled_at_any_turn),
        CORE_TEST(a_search_for_records_is_cancelled_and_taken_up_again),
        CORE_TEST(a_cancelled_script_is_left_with_those_that_sourced_it),
        CORE_TEST(a_spec_gives_the_same_verdicts_or_the_first_of_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
