/* The monitor's code against its contracts.  The program is in monitor_calls/.
 * Each call is watched a step at a time, on both kinds of machine. */
#include "machine/devices.h"
#include "program/monitor.h"
#include "tests/support/testing.h"

#include <stdlib.h>
#include <string.h>

#define KEYS "ab\ncd\b\nk"

enum { STACK = 0x18000, STACK_REACH = 1024, MAX_STEPS = 1000000 };
enum { R3_TO_R15 = 0xFFF8, MAY_SCROLL_REGISTER = 15, REGISTER_MARK = 0x5A00 };

/* What one call did, or the most that all calls of a routine did. */
typedef struct {
    unsigned read, changed; /* sets of registers; a register that is only saved is not read */
    uint32_t stack_bytes;
    bool printed, printed_control;
} CallUsage;

typedef struct {
    Machine *machine;
    const char *keys;
    uint32_t entries[MONITOR_ROUTINE_COUNT];
    CallUsage most[MONITOR_ROUTINE_COUNT];
    uint32_t most_for_scrolling;
    unsigned call_count;
} CallSurvey;

static const char *program_path(const char *name) {
    return project_path(text_of("tests/commands/monitor_calls/%s", name));
}

/* Writes main.a, as a line of the test's and then a program. */
static void write_main(const char *first_line, const char *name) {
    write_text("main.a", text_of("%s\n USE \"%s\"\n", first_line, program_path(name)));
}

/* Writes link.o and its map, link.d. */
static void link_every_routine(const char *header) {
    write_main(text_of(" USE \"%s\"", header), "every_routine.inc");
    assert_outcome(shell("smal main.a && hawklink -d main.o"), 0, NULL, NULL);
}

static uint32_t linked_address(const char *name) {
    const char *line = strstr(read_text("link.d"), text_of("\tR%s\t=", name));
    if (!line) {
        fail_msg("nothing exports %s", name);
        return 0;
    }
    return (uint32_t)strtoul(strchr(line, '#') + 1, NULL, 16);
}

/* Only TIMES_R4_R5 is exported under no name but its alias. */
static uint32_t entry_of(MonitorRoutineId id) {
    const MonitorRoutine *routine = &monitor_routines[id];
    return linked_address(id == ROUTINE_TIMES_R4_R5 ? routine->aliases[0] : routine->name);
}

static void every_export_has_a_contract(void **state) {
    (void)state;
    link_every_routine("hawk.h");
    Outcome exports = shell("cut -f 2 link.d | grep '^R.' | cut -c 2- | grep -vx MAIN");

    size_t count = 0;
    char *rest, *names = (char *)text_of("%s", exports.out);
    for (char *name = strtok_r(names, "\n", &rest); name; name = strtok_r(NULL, "\n", &rest)) {
        if (linked_address(name) >= ROM_SIZE)
            continue;
        MonitorRoutineId id = monitor_routine_named(name);
        if (id == ROUTINE_UNKNOWN)
            fail_msg("%s has no contract", name);
        assert_int_equal(linked_address(name), entry_of(id));
        count++;
    }
    assert_true(count >= MONITOR_ROUTINE_COUNT);

    for (MonitorRoutineId id = ROUTINE_UNKNOWN + 1; id < MONITOR_ROUTINE_COUNT; id++)
        for (const char *const *alias = monitor_routines[id].aliases; *alias; alias++)
            assert_int_equal(linked_address(*alias), entry_of(id));
}

/* ---- Measuring ---- */

static Step take_step(CallSurvey *survey) {
    Machine *machine = survey->machine;
    if (*survey->keys && !(machine->state.keyboard_status & KEYBOARD_READY))
        keyboard_deliver(machine, (uint8_t)*survey->keys++);

    Step step;
    assert_false(machine_step(machine, &step) & EVENT_TRAP);
    assert_true(machine->state.steps < MAX_STEPS);
    return step;
}

static void note_stack_use(CallUsage *usage, const Step *step) {
    uint32_t word = step->address & ~3U;
    assert_not_in_range(word, STACK - STACK_REACH, STACK - 1);
    if (word + 4 - STACK > usage->stack_bytes)
        usage->stack_bytes = word + 4 - STACK;
}

/* Runs from a routine's entry to its return, which must leave R1 and R2 as they were. */
static CallUsage measure_call(CallSurvey *survey) {
    const MachineState *now = &survey->machine->state;
    const MachineState before = *now;
    CallUsage usage = {0};
    unsigned written = 0;

    while (now->pc != before.r[1]) {
        if (now->pc == survey->entries[ROUTINE_PUTCHAR] && (int32_t)now->r[3] < ' ')
            usage.printed_control = true;

        Step step = take_step(survey);
        bool is_save =
            step.access == ACCESS_STORE && step.address - (STACK - STACK_REACH) < 2 * STACK_REACH;
        if (is_save)
            note_stack_use(&usage, &step);
        else
            usage.read |= step.instruction->reads & ~written & R3_TO_R15;
        written |= step.instruction->writes;
    }

    assert_int_equal(now->r[1], before.r[1]);
    assert_int_equal(now->r[2], STACK);
    for (unsigned number = 3; number <= 15; number++)
        if (now->r[number] != before.r[number])
            usage.changed |= 1U << number;
    usage.printed = now->display_changes != before.display_changes;
    return usage;
}

/* ---- Comparing with the contracts ---- */

static unsigned count_digits(MonitorRoutineId id, uint32_t number) {
    if (id == ROUTINE_PUTDEC && (int32_t)number < 0)
        number = 0 - number;
    return (unsigned)strlen(text_of("%u", number));
}

static void check_stack(CallSurvey *survey, MonitorRoutineId id, uint32_t r3, CallUsage usage) {
    const MonitorRoutine *routine = &monitor_routines[id];
    uint32_t times = 1;
    if (routine->stack_rule == STACK_PER_DIGIT)
        times = count_digits(id, r3);
    if (routine->stack_rule == STACK_FOR_CONTROL && !usage.printed_control)
        times = 0;

    uint32_t promised = times * routine->stack_bytes;
    if (usage.stack_bytes > promised) {
        if (!routine->prints || !survey->machine->state.r[MAY_SCROLL_REGISTER])
            fail_msg("%s writes %u bytes of stack", routine->name, usage.stack_bytes);
        if (usage.stack_bytes - promised > survey->most_for_scrolling)
            survey->most_for_scrolling = usage.stack_bytes - promised;
    } else if (usage.stack_bytes == promised && times > 0) {
        survey->most[id].stack_bytes = routine->stack_bytes;
    }
}

static unsigned changed_by(const MonitorRoutine *routine) {
    unsigned undefined = routine->undefined & ~routine->spared & R3_TO_R15;
    return undefined | monitor_registers_of(routine->returns);
}

static void check_call(CallSurvey *survey, MonitorRoutineId id) {
    const MonitorRoutine *routine = &monitor_routines[id];
    uint32_t *registers = survey->machine->state.r;
    for (unsigned number = 3; number < MAY_SCROLL_REGISTER; number++)
        if (!(monitor_registers_of(routine->given) >> number & 1))
            registers[number] = REGISTER_MARK + number;
    uint32_t r3 = registers[3];

    CallUsage usage = measure_call(survey);
    unsigned allowed = changed_by(routine);
    if (usage.printed_control)
        allowed |= routine->undefined_control;
    if (usage.changed & ~allowed)
        fail_msg("%s changes the registers %#x", routine->name, usage.changed);
    check_stack(survey, id, r3, usage);

    CallUsage *most = &survey->most[id];
    most->read |= usage.read;
    most->changed |= usage.changed;
    most->printed |= usage.printed;
    survey->call_count++;
}

/* No contract may claim more than some call was seen to do. */
static void check_nothing_is_overstated(const MonitorRoutine *routine, CallUsage most) {
    unsigned results = monitor_registers_of(routine->returns);
    if (most.read != monitor_registers_of(routine->given))
        fail_msg("%s reads the registers %#x", routine->name, most.read);
    if ((most.changed | results) != (changed_by(routine) | routine->undefined_control))
        fail_msg("%s changes only the registers %#x", routine->name, most.changed);
    if (most.stack_bytes != routine->stack_bytes)
        fail_msg("%s never needs its %u bytes of stack", routine->name, routine->stack_bytes);
    if (most.printed != routine->prints)
        fail_msg("the contract of %s is wrong about printing", routine->name);
}

static Machine *start_linked_program(bool sparrowhawk) {
    const char *text = read_text("link.o");
    MachineConfig config = {STANDARD_RAM_SIZE, 24, 80, .sparrowhawk = sparrowhawk};
    Image image = {0};
    LoadError error;
    assert_true(image_load(&image, text, strlen(text), ROM_SIZE + config.ram_size, &error));
    Machine *machine = must_have(machine_create(&config, &image));
    image_free(&image);
    return machine;
}

/* Returns how many calls the program made. */
static unsigned check_every_routine(const char *header, bool sparrowhawk) {
    link_every_routine(header);
    CallSurvey survey = {.machine = start_linked_program(sparrowhawk), .keys = KEYS};
    for (MonitorRoutineId id = ROUTINE_UNKNOWN + 1; id < MONITOR_ROUTINE_COUNT; id++)
        survey.entries[id] = entry_of(id);

    const MachineState *now = &survey.machine->state;
    for (uint32_t main_address = linked_address("MAIN"); now->pc != main_address;)
        take_step(&survey);
    while (now->pc != survey.entries[ROUTINE_EXIT]) {
        for (MonitorRoutineId id = ROUTINE_UNKNOWN + 1; id < MONITOR_ROUTINE_COUNT; id++)
            if (now->pc == survey.entries[id])
                check_call(&survey, id);
        take_step(&survey);
    }

    for (MonitorRoutineId id = ROUTINE_UNKNOWN + 1; id < MONITOR_ROUTINE_COUNT; id++) {
        check_nothing_is_overstated(&monitor_routines[id], survey.most[id]);
        assert_int_equal(monitor_routines[id].never_returns, id == ROUTINE_EXIT);
        assert_int_equal(monitor_routines[id].undefined & MONITOR_FLAGS, id != ROUTINE_EXIT);
    }
    assert_int_equal(survey.most_for_scrolling, MONITOR_SCROLL_BYTES);
    machine_destroy(survey.machine);
    return survey.call_count;
}

static void routines_do_what_their_contracts_say(void **state) {
    (void)state;
    check_every_routine("hawk.h", false);
}

static void so_do_those_of_the_sparrowhawk(void **state) {
    (void)state;
    check_every_routine("sparrowhawk.h", true);
}

/* ---- Through the commands ---- */

static void a_caller_that_lost_its_return_address_stays_at_the_fault(void **state) {
    (void)state;
    unsigned call_count = check_every_routine("hawk.h", false);
    for (unsigned call = 1; call <= call_count; call++) {
        write_main(text_of("LOSE_AT = %u\n USE \"hawk.h\"", call), "every_routine.inc");
        Outcome outcome = shell("hawk run --max-steps 100k --type 'ab\\ncd\\b\\nk' main.a");
        if (outcome.status != 3)
            fail_msg("call %u leaves R1 pointing elsewhere", call);
        assert_contains(outcome.err, "[return-address]");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_export_has_a_contract),
        SCRATCH_TEST(routines_do_what_their_contracts_say),
        SCRATCH_TEST(so_do_those_of_the_sparrowhawk),
        SCRATCH_TEST(a_caller_that_lost_its_return_address_stays_at_the_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
