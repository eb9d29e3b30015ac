#include "tests/support/cpu_vectors.h"

#include "base/allocation.h"
#include "machine/devices.h"
#include "posix/files.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_WORDS = 16, MAX_STEPS = 100000 };

static const MachineConfig standard = {STANDARD_RAM_SIZE, 24, 80, false, false};

/* One side of a line: registers, and the words of memory that are not 0. */
typedef struct {
    MachineState state;
    uint32_t addresses[MAX_WORDS], words[MAX_WORDS];
    size_t word_count;
} Situation;

static _Noreturn void give_up(const char *subject, const char *cause) {
    fprintf(stderr, "error: %s: %s\n", subject, cause);
    exit(EXIT_FAILURE);
}

/* The caller frees the text. */
static char *read_case(const char *folder, const char *name) {
    char *path = join_path(folder, name), *text;
    size_t size;
    const char *cause = read_file(path, &text, &size);
    if (cause)
        give_up(path, cause);
    free(path);
    return text;
}

static uint32_t *word_at(Situation *situation, uint32_t address) {
    size_t i = 0;
    while (i < situation->word_count && situation->addresses[i] != (address & ~3U))
        i++;
    if (i == MAX_WORDS)
        give_up("a vector", "it has too many words of memory");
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
    give_up(key, "a vector has this unknown key");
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

    if (strncmp(arrow, " ->", 3) != 0 || *apply_items(&situation, arrow + 3) != '\0')
        give_up(line, "this is not a vector");
    bool is_right = machine_states_match(&machine->state, &situation.state) &&
                    machine->state.cyc == situation.state.cyc && memory_is(machine, &situation);
    for (size_t i = 0; i < situation.word_count; i++)
        bus_poke(machine, situation.addresses[i], 0);
    return is_right;
}

int count_right_steps(const char *folder) {
    Machine *machine = must_have(machine_create(&standard, &(Image){0}));
    char *lines = read_case(folder, "step.txt");
    int right = 0;
    for (char *line = strtok(lines, "\n"); line; line = strtok(NULL, "\n")) {
        if (step_is_right(machine, line))
            right++;
        else
            fprintf(stderr, "wrong: %s\n", line);
    }
    free(lines);
    machine_destroy(machine);
    return right;
}

static char *registers_of(const MachineState *state) {
    Capture capture;
    FILE *out = capture_start(&capture);
    fprintf(out, "pc=%08X\npsw=%08X\n", state->pc, machine_psw(state));
    for (int i = 1; i < 16; i++)
        fprintf(out, "r%d=%08X\n", i, state->r[i]);
    fprintf(out, "cycles=%u\nsteps=%u\n", state->cyc, (unsigned)state->steps);
    return capture_finish(&capture);
}

static bool run_is_right(const Image *image, uint64_t slice, const char *expected) {
    Machine *machine = must_have(machine_create(&standard, image));
    do
        machine_run(machine, slice, EVENT_STOP);
    while (machine->state.pc != 0 && machine->state.steps < MAX_STEPS);
    char *registers = registers_of(&machine->state);
    bool is_right = strcmp(registers, expected) == 0;
    if (!is_right)
        fprintf(stderr, "%u steps at a time gave:\n%s", (unsigned)slice, registers);
    free(registers);
    machine_destroy(machine);
    return is_right;
}

static char *read_program_file(const char *folder, int number, const char *suffix) {
    char name[32];
    snprintf(name, sizeof name, "programs/%03d.%s", number, suffix);
    return read_case(folder, name);
}

static bool program_is_right(const char *folder, int number) {
    char *object = read_program_file(folder, number, "o");
    char *expected = read_program_file(folder, number, "expect");
    Image image = {0};
    LoadError error;
    bool is_right =
        image_load(&image, object, strlen(object), ROM_SIZE + STANDARD_RAM_SIZE, &error) &&
        run_is_right(&image, 1, expected) && run_is_right(&image, MAX_STEPS, expected);
    image_free(&image);
    free(expected);
    free(object);
    return is_right;
}

int count_right_programs(const char *folder) {
    int right = 0;
    for (int number = 1; number <= RECORDED_PROGRAMS; number++) {
        if (program_is_right(folder, number))
            right++;
        else
            fprintf(stderr, "wrong: programs/%03d\n", number);
    }
    return right;
}
