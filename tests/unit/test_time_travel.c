/* Seeded random programs, with traps, interrupts, keys, the FPU and code that rewrites itself.
 * Going back must give the state that going less far forward gives, in either of the CPU's loops.
 */
#include "tests/support/driving.h"

#include <string.h>

enum { PROGRAM_COUNT = 48, KEY_COUNT = 40, LONG_RUN = 2300000, SHORT_RUN = 30000 };

static bool see_step(void *events, const Step *step) {
    *(unsigned *)events |= step->events;
    return false;
}

static Debugger *start(const char *path, const char *keys, uint32_t ram_size) {
    Setup setup = {.program.ram_size = ram_size,
                   .machine = {.ram_size = ram_size, .rows = 3, .columns = 5},
                   .keys = keys,
                   .key_count = strlen(keys),
                   .max_steps = FOREVER};
    return start_program(path, setup);
}

static void step(Debugger *debugger, uint64_t count) {
    assert_int_equal(move(debugger, (Motion){MOTION_STEP, .count = count}).reason, STOP_GOAL);
}

static void step_back(Debugger *debugger, uint64_t count) {
    Motion motion = {MOTION_REVERSE_STEP, .count = count};
    assert_int_equal(move(debugger, motion).reason, STOP_GOAL);
}

/* Both type and set something at the same time, which the replays must then repeat. */
static void interfere(Debugger *debugger) {
    session_type(debugger->session, "more keys", strlen("more keys"));
    assert_true(debugger_set_word(debugger, 0x18000, value_of(debugger, "R3 + 1")));
}

/* Returns all the events that the program had. */
static unsigned check_program(int number, uint64_t length) {
    const char *name = text_of("program %d", number);
    uint64_t seed = (uint64_t)number;
    char keys[KEY_COUNT + 1] = "";
    for (int i = 0; i < KEY_COUNT; i++)
        keys[i] = (char)(1 + random_below(&seed, 255));
    put_random_program(&seed);

    Debugger *fast = start("random.a", keys, STANDARD_RAM_SIZE);
    Debugger *observed = start("random.a", keys, STANDARD_RAM_SIZE);
    unsigned events = 0;
    session_add_observer(observed->session, (Observer){see_step, .context = &events});

    uint64_t edit_time = length / 3;
    step(fast, edit_time);
    interfere(fast);
    step(fast, length - edit_time);

    for (uint64_t time = 0; time < length;) {
        uint64_t limit = time < edit_time ? edit_time : length;
        uint64_t next = lesser(time + 1 + random_below(&seed, (uint32_t)length / 4), limit);
        step(observed, next - time);
        time = next;
        if (time == edit_time)
            interfere(observed);

        step_back(fast, length - time);
        assert_same_machines(fast, observed, name);
        step(fast, length - time);
    }

    assert_same_machines(fast, observed, name);
    destroy_debuggers();
    return events;
}

static void n_forward_and_k_back_is_n_minus_k_forward(void **state) {
    (void)state;
    int with_traps = 0, with_interrupts = 0;
    for (int number = 0; number < PROGRAM_COUNT; number++) {
        unsigned events = check_program(number, number % 16 ? SHORT_RUN : LONG_RUN);
        with_traps += (events & EVENT_TRAP) != 0;
        with_interrupts += (events & EVENT_INTERRUPT) != 0;
    }
    assert_true(with_traps > PROGRAM_COUNT / 2 && with_interrupts > PROGRAM_COUNT / 8);
}

/* Each move back starts from the waypoints that the moves before it left. */
static void many_small_moves_back_find_the_states_that_were_passed(void **state) {
    (void)state;
    enum { MOVE_COUNT = 150, LONGEST_MOVE = 300 };
    for (uint64_t number = 0; number < 4; number++) {
        uint64_t seed = number;
        put_random_program(&seed);
        Debugger *traveller = start("random.a", "some keys", STANDARD_RAM_SIZE);
        Debugger *other = start("random.a", "some keys", STANDARD_RAM_SIZE);
        step(traveller, MOVE_COUNT * LONGEST_MOVE + 1);

        for (int i = 0; i < MOVE_COUNT; i++) {
            step_back(traveller, 1 + random_below(&seed, LONGEST_MOVE));
            assert_true(debugger_start(other));
            step(other, session_time(traveller->session));
            assert_same_machines(traveller, other, text_of("program %d, move %d", (int)number, i));
        }
        destroy_debuggers();
    }
}

static void assert_same_costs(Cost one, Cost other) {
    assert_int_equal(one.steps, other.steps);
    assert_int_equal(one.cycles, other.cycles);
}

static void assert_same_profiles(Profile *one, Profile *other) {
    profile_settle(one);
    profile_settle(other);
    assert_same_costs(one->total, other->total);
    assert_int_equal(one->routine_count, other->routine_count);
    assert_int_equal(one->site_count, other->site_count);
    assert_int_equal(one->edge_count, other->edge_count);

    for (size_t i = 0; i < one->routine_count; i++) {
        assert_int_equal(one->routines[i].calls, other->routines[i].calls);
        assert_same_costs(one->routines[i].own, other->routines[i].own);
        assert_same_costs(one->routines[i].inclusive, other->routines[i].inclusive);
    }
    for (size_t i = 0; i < one->site_count; i++) {
        assert_int_equal(one->sites[i].jumps, other->sites[i].jumps);
        assert_same_costs(one->sites[i].cost, other->sites[i].cost);
    }
    for (size_t i = 0; i < one->edge_count; i++) {
        assert_int_equal(one->edges[i].calls, other->edges[i].calls);
        assert_same_costs(one->edges[i].cost, other->edges[i].cost);
    }
}

/* Alone, the profile is compiled into the loop.  Beside another observer, it is called. */
static void a_profile_is_the_same_alone_and_beside_another_observer(void **state) {
    (void)state;
    for (uint64_t number = 0; number < PROGRAM_COUNT; number++) {
        uint64_t seed = number;
        put_random_program(&seed);
        Debugger *both[] = {start("random.a", "some keys", STANDARD_RAM_SIZE),
                            start("random.a", "some keys", STANDARD_RAM_SIZE)};
        unsigned events = 0;
        session_add_observer(both[1]->session, (Observer){see_step, .context = &events});

        for (size_t i = 0; i < COUNT_OF(both); i++) {
            both[i]->profile = profile_create(both[i]->session);
            step(both[i], SHORT_RUN);
            step_back(both[i], SHORT_RUN / 2);
            step(both[i], SHORT_RUN);
            step_back(both[i], SHORT_RUN / 2);
            interfere(both[i]);
            step(both[i], SHORT_RUN);
        }
        assert_same_profiles(both[0]->profile, both[1]->profile);
        destroy_debuggers();
    }
}

static void go_to_step(Debugger *debugger, uint64_t time) {
    move(debugger, (Motion){MOTION_GO_TO_STEP, .count = time});
    assert_int_equal(session_time(debugger->session), time);
}

/* Both come to the same time, by running or by waiting for a key.  Then one makes a trip. */
static void type_with_and_without_trip(const char *path, uint64_t seed) {
    const char *name = text_of("%s, seed %d", path, (int)seed);
    put_random_program(&seed);
    Debugger *both[] = {start(path, "", STANDARD_RAM_SIZE), start(path, "", STANDARD_RAM_SIZE)};
    Debugger *traveller = both[1];

    for (int round = 0; round < 6; round++) {
        uint32_t longest = random_below(&seed, 2) ? 40 : 9000;
        Motion way = {MOTION_STEP, .count = 1 + random_below(&seed, longest)};
        if (strcmp(path, "random.a") != 0 && random_below(&seed, 2))
            way.kind = MOTION_CONTINUE;
        bool is_edited = random_below(&seed, 6) == 0;
        for (size_t i = 0; i < COUNT_OF(both); i++) {
            move(both[i], way);
            if (is_edited)
                debugger_set_word(both[i], 0x18000, 1);
        }

        uint64_t time = session_time(traveller->session);
        step(traveller, 1 + random_below(&seed, longest));
        if (random_below(&seed, 3) == 0) {
            session_type(traveller->session, "z", 1);
            step(traveller, 5000);
        }
        go_to_step(traveller, random_below(&seed, (uint32_t)time + 1));
        go_to_step(traveller, time);

        uint64_t after = 1 + random_below(&seed, 6000);
        for (size_t i = 0; i < COUNT_OF(both); i++) {
            session_type(both[i]->session, "a", 1);
            step(both[i], after);
        }
        assert_same_machines(traveller, both[0], name);
    }
    destroy_debuggers();
}

static void a_key_comes_at_the_same_time_after_a_trip_to_the_future(void **state) {
    (void)state;
    static const char *const paths[] = {"echo.a", "interrupt.a", "spinning.a", "random.a"};
    for (uint64_t seed = 0; seed < 160; seed++)
        type_with_and_without_trip(paths[seed % COUNT_OF(paths)], seed);
}

/* One is told to ignore so many hits, and the other is sent on that many times more. */
static void ignoring_is_like_going_on_again(void **state) {
    (void)state;
    static const BreakpointRequest requests[] = {{.location.expression = "HANOI"},
                                                 {.watched = "R3"},
                                                 {.watched = "R4 > 66", .condition = "R3 & 1"}};
    for (uint64_t seed = 0; seed < 60; seed++) {
        Debugger *ignoring = start_program("hanoi.a", standard_setup());
        Debugger *repeating = start_program("hanoi.a", standard_setup());
        uint64_t random = seed, time = 500 + random_below(&random, 800);
        uint32_t hits = 1 + random_below(&random, 12);
        Motion motion = {.kind = seed % 2 ? MOTION_CONTINUE : MOTION_REVERSE_CONTINUE};

        Phrase error;
        const BreakpointRequest *request = &requests[seed % COUNT_OF(requests)];
        assert_non_null(debugger_add_breakpoint(ignoring, request, &error));
        assert_non_null(debugger_add_breakpoint(repeating, request, &error));
        go_to_step(ignoring, time);
        go_to_step(repeating, time);

        debugger_ignore_breakpoint(ignoring, 1, hits);
        move(ignoring, motion);
        for (uint32_t i = 0; i <= hits; i++)
            move(repeating, motion);

        assert_same_machines(ignoring, repeating, text_of("seed %d", (int)seed));
        assert_int_equal(ignoring->stop.reason, repeating->stop.reason);
        assert_int_equal(ignoring->breakpoints.items[0].hits, repeating->breakpoints.items[0].hits);
        destroy_debuggers();
    }
}

static void reverse_step_line_meets_the_same_moments_as_step_line(void **state) {
    (void)state;
    static const char *const paths[] = {"hanoi.a", "interrupt.a", "faulty.a"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Debugger *debugger = start(paths[i], "abc", STANDARD_RAM_SIZE);
        uint64_t times[200] = {0};
        size_t count = 0;
        while (count < COUNT_OF(times)) {
            if (move(debugger, (Motion){MOTION_STEP_LINE, .count = 1}).reason != STOP_GOAL)
                break;
            assert_false(is_system_address(debugger->lookup, session_pc(debugger->session)));
            times[count++] = session_time(debugger->session);
        }

        assert_true(count > 5);
        go_to_step(debugger, times[count - 1]);
        for (count--; count > 0; count--) {
            move(debugger, (Motion){MOTION_REVERSE_STEP_LINE, .count = 1});
            assert_int_equal(session_time(debugger->session), times[count - 1]);
        }
        destroy_debuggers();
    }
}

static void history_thins_out_and_still_reaches_power_on(void **state) {
    (void)state;
    enum { RAM = 16 << 20, STEPS = 30000000, EARLY = 1500000 };
    Debugger *long_run = start("every_page.a", "", RAM);
    Debugger *short_run = start("every_page.a", "", RAM);

    step(long_run, STEPS);
    assert_true(timeline_size(long_run->session->timeline) < (size_t)(256 << 20) + 2 * (size_t)RAM);

    step_back(long_run, STEPS - EARLY);
    step(short_run, EARLY);
    assert_same_machines(long_run, short_run, "every_page.a");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CORE_TEST(n_forward_and_k_back_is_n_minus_k_forward),
        CORE_TEST(many_small_moves_back_find_the_states_that_were_passed),
        CORE_TEST(a_profile_is_the_same_alone_and_beside_another_observer),
        CORE_TEST(a_key_comes_at_the_same_time_after_a_trip_to_the_future),
        CORE_TEST(ignoring_is_like_going_on_again),
        CORE_TEST(reverse_step_line_meets_the_same_moments_as_step_line),
        CORE_TEST(history_thins_out_and_still_reaches_power_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
