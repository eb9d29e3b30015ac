/* Seeded programs that are larger than anything the engine keeps of them.  The fast loop must agree
 * with the observed one, and breakpoints and going backwards must stay exact. */
#include "machine/engine/translator.h"
#include "tests/support/driving.h"
#include "tests/support/large_program.h"

enum { STAGES = 6 };

static bool ignore_step(void *context, const Step *step) {
    (void)context;
    (void)step;
    return false;
}

static Debugger *start(LargeProgram shape) {
    uint32_t ram_size = large_program_ram(shape);
    memory_host_put(test_host(), "large.a", large_program(shape));
    Setup setup = {.program.ram_size = ram_size,
                   .machine = {.ram_size = ram_size, .rows = 5, .columns = 51},
                   .max_steps = FOREVER};
    return start_program("large.a", setup);
}

static Debugger *start_observed(LargeProgram shape) {
    Debugger *debugger = start(shape);
    session_add_observer(debugger->session, (Observer){ignore_step, .context = NULL});
    return debugger;
}

static void go_to_step(Debugger *debugger, uint64_t time) {
    move(debugger, (Motion){MOTION_GO_TO_STEP, .count = time});
    assert_int_equal(session_time(debugger->session), time);
}

static void step(Debugger *debugger, uint64_t count) {
    assert_int_equal(move(debugger, (Motion){MOTION_STEP, .count = count}).reason, STOP_GOAL);
}

/* The fast one goes past each time, and comes back to it. */
static void compare_loops(LargeProgram shape, uint32_t steps) {
    Debugger *fast = start(shape);
    Debugger *observed = start_observed(shape);
    uint64_t seed = shape.seed;

    for (int stage = 0; stage < STAGES; stage++) {
        uint32_t count = steps / STAGES + random_below(&seed, 1000);
        step(observed, count);
        step(fast, count);
        assert_same_machines(fast, observed, text_of("seed %d, forwards", (int)shape.seed));

        step(fast, 1 + random_below(&seed, 20000));
        go_to_step(fast, session_time(observed->session));
        assert_same_machines(fast, observed, text_of("seed %d, backwards", (int)shape.seed));
    }
    destroy_debuggers();
}

static void the_loops_agree_on_a_full_rom(void **state) {
    (void)state;
    compare_loops((LargeProgram){.seed = 1, .pieces = PIECES_FOR_ROM, .bytes = 56000}, 300000);
}

static void the_loops_agree_on_each_mixture_of_code_that_rewrites_itself(void **state) {
    (void)state;
    for (uint64_t number = 0; number < 24; number++) {
        uint64_t seed = number;
        unsigned pieces = PIECES_REWRITING | random_below(&seed, PIECES_FOR_RAM);
        compare_loops((LargeProgram){number, pieces, 2000, 2, 0x20000}, 30000);
    }
}

static void assert_translated_once(LargeProgram shape) {
    Debugger *debugger = start(shape);
    const Translator *translator = debugger->session->machine->translator;
    uint32_t count = 0;
    for (int stage = 0; stage < 40; stage++) {
        step(debugger, 10000);
        assert_true(translator->operation_count >= count);
        count = translator->operation_count;
    }

    uint32_t code_bytes = shape.bytes * (shape.copies + 1);
    assert_in_range(count, shape.bytes / 8, code_bytes + MAX_COPIES);
}

static void branches_and_distance_do_not_multiply_the_translation(void **state) {
    (void)state;
    assert_translated_once((LargeProgram){.seed = 5, .pieces = PIECES_TAKEN, .bytes = 30000});
    assert_translated_once((LargeProgram){.seed = 6, .pieces = PIECES_IF_ELSE, .bytes = 30000});
    assert_translated_once((LargeProgram){7, PIECES_CALLS, 100, 8, 0x8000});
}

/* Runs until the translator has run out of room, and returns how long that took. */
static uint32_t steps_to_overflow(LargeProgram shape) {
    Debugger *debugger = start(shape);
    const Translator *translator = debugger->session->machine->translator;
    uint32_t most = 0;
    while (translator->operation_count >= most) {
        most = translator->operation_count;
        step(debugger, 20000);
        assert_true(session_time(debugger->session) < 5000000);
    }
    return (uint32_t)session_time(debugger->session);
}

static void the_loops_agree_on_more_code_than_can_be_kept(void **state) {
    (void)state;
    LargeProgram shape = {2, PIECES_FOR_RAM, 8000, OPERATION_CAPACITY / 2500, 0x2800};
    compare_loops(shape, steps_to_overflow(shape) + 500000);
}

static void the_loops_agree_on_code_in_more_places_than_can_be_kept(void **state) {
    (void)state;
    LargeProgram shape = {3, PIECES_FOR_RAM, 20, LEAF_CAPACITY + 100, LEAF_ADDRESSES};
    compare_loops(shape, steps_to_overflow(shape) + 300000);
}

/* It is put where the program has lately been, so in code that is translated already. */
static void a_breakpoint_anywhere_stops_both_loops_alike(void **state) {
    (void)state;
    LargeProgram shape = {4, PIECES_FOR_RAM, 6000, 3, 0x20000};
    Debugger *both[] = {start(shape), start_observed(shape)};
    uint64_t seed = 4;

    for (int round = 0; round < 30; round++) {
        uint32_t count = 30000 + random_below(&seed, 10000);
        for (size_t i = 0; i < COUNT_OF(both); i++) {
            step(both[i], count);
            Session *session = both[i]->session;
            uint32_t pc = session_pc(session);

            session_add_mark(session, pc);
            session_run(session, (Stretch){.until = session_time(session) + count});
            session_remove_mark(session, pc);
        }
        assert_same_machines(both[0], both[1], text_of("round %d", round));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CORE_TEST(the_loops_agree_on_a_full_rom),
        CORE_TEST(the_loops_agree_on_each_mixture_of_code_that_rewrites_itself),
        CORE_TEST(branches_and_distance_do_not_multiply_the_translation),
        CORE_TEST(the_loops_agree_on_more_code_than_can_be_kept),
        CORE_TEST(the_loops_agree_on_code_in_more_places_than_can_be_kept),
        CORE_TEST(a_breakpoint_anywhere_stops_both_loops_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
