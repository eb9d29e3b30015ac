/* The CPU against results recorded from the original; hawk/README.md gives their format. */
#include "tests/support/testing.h"

#include "machine/devices.h"

#include <stdlib.h>
#include <string.h>

enum { STEP_COUNT = 5922, PROGRAM_COUNT = 60, MAX_WORDS = 16 };

static const MachineConfig standard = {STANDARD_RAM_SIZE, 24, 80, false, false};

/* One side of a line: registers, and the words of memory that are not 0. */
typedef struct {
    MachineState state;
    uint32_t addresses[MAX_WORDS], words[MAX_WORDS];
    size_t word_count;
} Situation;

static uint32_t *word_at(Situation *situation, uint32_t address) {
    size_t i = 0;
    while (i < situation->word_count && situation->addresses[i] != (address & ~3U))
        i++;
    assert_true(i < MAX_WORDS);
    situation->word_count += i == situation->word_count;
    situation->addresses[i] = address & ~3U;
    return &situation->words[i];
}

static void set_halfword(Situation *situation, uint32_t address, uint32_t value) {
    uint32_t *word = word_at(situation, address), shift = (address & 2) * 8;
    *word = (*word & ~(0xFFFFU << shift)) | value << shift;
}

static void set_named_register(MachineState *state, const char *key, uint32_t value) {
    const struct {
        const char *name;
        uint32_t *place;
    } registers[] = {{"pc", &state->pc},         {"tpc", &state->tpc},
                     {"tma", &state->tma},       {"tsv", &state->tsv},
                     {"cyc", &state->cyc},       {"lock", &state->lock},
                     {"fplow", &state->fpu.low}, {"costat", &state->fpu.costat}};
    for (size_t i = 0; i < COUNT_OF(registers); i++)
        if (strcmp(key, registers[i].name) == 0) {
            *registers[i].place = value;
            return;
        }
    fail_msg("unknown key %s", key);
}

static void apply_item(Situation *situation, const char *key, uint32_t value) {
    MachineState *state = &situation->state;
    if (strcmp(key, "psw") == 0) {
        machine_set_psw(state, value);
    } else if (strcmp(key, "irq") == 0) {
        state->keyboard_status = KEYBOARD_READY | KEYBOARD_INTERRUPTS;
    } else if (key[0] == 'i') {
        set_halfword(situation, state->pc + (key[1] == '1' ? 2 : 0), value);
    } else if (key[0] == 'm') {
        *word_at(situation, (uint32_t)strtoul(key + 1, NULL, 16)) = value;
    } else if (key[0] == 'r') {
        state->r[strtoul(key + 1, NULL, 10)] = value;
    } else if (key[0] == 'a') {
        uint64_t *accumulator = &state->fpu.accumulators[key[1] - '0'];
        int shift = key[2] == 'h' ? 32 : 0;
        *accumulator = (*accumulator & ~((uint64_t)UINT32_MAX << shift)) | (uint64_t)value << shift;
    } else {
        set_named_register(state, key, value);
    }
}

/* Returns the text after the last item. */
static const char *apply_items(Situation *situation, const char *items) {
    char key[16];
    uint32_t value;
    for (int used; sscanf(items, " %15[a-zA-Z0-9]=%x%n", key, &value, &used) == 2; items += used)
        apply_item(situation, key, value);
    return items;
}

static bool memory_is(const Machine *machine, Situation *expected) {
    const Journal *written = &machine->memory.journals[JOURNAL_SNAPSHOT];
    size_t nonzero = 0;
    for (uint32_t i = 0; i < written->count; i++)
        for (uint32_t word = 0; word < PAGE_WORDS; word++)
            nonzero += memory_page(&machine->memory, written->pages[i])[word] != 0;
    for (size_t i = 0; i < expected->word_count; i++) {
        if (machine->memory.words[expected->addresses[i] / 4] != expected->words[i])
            return false;
        nonzero -= expected->words[i] != 0;
    }
    return nonzero == 0;
}

static bool step_is_right(Machine *machine, const char *line) {
    Situation situation = {.state = {.tpc = 0x1110, .tma = 0x2220, .tsv = 0x3330, .lock = NO_LOCK}};
    for (uint32_t i = 1; i < 16; i++)
        situation.state.r[i] = 0xC0DE0000 + 0x101 * i;
    const char *arrow = apply_items(&situation, line + strcspn(line, " "));
    memory_clear_journal(&machine->memory, JOURNAL_SNAPSHOT);
    machine->state = situation.state;
    for (size_t i = 0; i < situation.word_count; i++)
        bus_poke(machine, situation.addresses[i], situation.words[i]);

    Step step;
    machine_step(machine, &step);

    assert_memory_equal(arrow, " ->", 3);
    assert_string_equal(apply_items(&situation, arrow + 3), "");
    bool is_right = machine_states_match(&machine->state, &situation.state) &&
                    machine->state.cyc == situation.state.cyc && memory_is(machine, &situation);
    for (size_t i = 0; i < situation.word_count; i++)
        bus_poke(machine, situation.addresses[i], 0);
    return is_right;
}

static void single_steps_match(void **state) {
    (void)state;
    Machine *machine = machine_create(&standard, &(Image){0});
    char *lines = copy_text(read_text(project_path("tests/conformance/hawk/step.txt")));
    int right = 0;
    for (char *line = strtok(lines, "\n"); line; line = strtok(NULL, "\n")) {
        if (step_is_right(machine, line))
            right++;
        else
            print_error("wrong: %s\n", line);
    }
    assert_int_equal(right, STEP_COUNT);
    free(lines);
    machine_destroy(machine);
}

static const char *registers_of(const MachineState *state) {
    const char *text = text_of("pc=%08X\npsw=%08X\n", state->pc, machine_psw(state));
    for (int i = 1; i < 16; i++)
        text = text_of("%sr%d=%08X\n", text, i, state->r[i]);
    return text_of("%scycles=%u\nsteps=%u\n", text, state->cyc, (unsigned)state->steps);
}

static void check_program(int number, uint64_t slice) {
    const char *stem = project_path(text_of("tests/conformance/hawk/programs/%03d", number));
    const char *text = read_text(text_of("%s.o", stem));
    Image image = {0};
    LoadError error;
    assert_true(image_load(&image, text, strlen(text), ROM_SIZE + STANDARD_RAM_SIZE, &error));
    Machine *machine = machine_create(&standard, &image);
    do
        machine_run(machine, slice, EVENT_STOP);
    while (machine->state.pc != 0 && machine->state.steps < 100000);
    assert_string_equal(registers_of(&machine->state), read_text(text_of("%s.expect", stem)));
    machine_destroy(machine);
    image_free(&image);
}

static void programs_match_in_both_loops(void **state) {
    (void)state;
    for (int number = 1; number <= PROGRAM_COUNT; number++) {
        check_program(number, 1);
        check_program(number, 100000);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(single_steps_match),
                                       SCRATCH_TEST(programs_match_in_both_loops)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
