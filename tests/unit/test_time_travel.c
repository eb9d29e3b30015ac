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
        CORE_TEST(history_thins_out_and_still_reaches_power_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
