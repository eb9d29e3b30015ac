/* Making a machine, and changing it from outside.  Both loops keep decoded copies of the code, so
 * whatever changes code or a stop must have those forgotten. */
#include "machine/machine.h"

#include "machine/engine/translator.h"

#include <stdlib.h>
#include <string.h>

enum { SPARE_FRAMES = 1024, MAX_FRAMES = 1 << 20 };

/* ---- Power-on ---- */

/* Enough for a program that fills RAM with nothing but return addresses. */
static bool create_call_stack(CallStack *calls, uint32_t ram_size) {
    size_t capacity = MAX_FRAMES;
    if (ram_size / 4 < MAX_FRAMES)
        capacity = ram_size / 4 + SPARE_FRAMES;

    CallFrame *frames = malloc(capacity * sizeof *frames);
    if (!frames)
        return false;

    *calls =
        (CallStack){.frames = frames, .top = frames, .end = frames + capacity, .floor = frames};
    return true;
}

static bool create_parts(Machine *machine) {
    const MachineConfig *config = &machine->config;
    machine->translator = translator_create(ROM_SIZE + config->ram_size);
    if (!machine->translator)
        return false;
    if (!create_call_stack(&machine->calls, config->ram_size))
        return false;
    return memory_create(&machine->memory, ROM_SIZE + config->ram_size,
                         config->rows * config->columns);
}

/* A new machine has no translated code to forget, so only the first byte of a page needs care. */
static void load_segment(Machine *machine, const ImageSegment *segment, const uint8_t *bytes) {
    uint32_t *words = machine->memory.words;
    for (uint32_t offset = 0; offset < segment->size; offset++) {
        uint32_t address = segment->address + offset;
        uint32_t word = address / 4, shift = address % 4 * 8;
        if (offset == 0 || address % PAGE_BYTES == 0)
            machine_write_word(machine, word, words[word]);
        words[word] = (words[word] & ~(0xFFU << shift)) | (uint32_t)bytes[offset] << shift;
    }
}

static void load_image(Machine *machine, const Image *image) {
    for (size_t i = 0; i < image->segment_count; i++)
        load_segment(machine, &image->segments[i], image->bytes + image->segments[i].offset);
}

static void blank_display(Machine *machine) {
    uint32_t word_count = (machine->config.rows * machine->config.columns + 3) / 4;
    for (uint32_t i = 0; i < word_count; i++)
        machine_write_word(machine, machine->memory.display_word + i, 0x20202020);
}

/* Most of the cache of decoded code is never touched, so only what must be is cleared. */
static Machine *allocate_machine(uint32_t memory_size) {
    uint32_t slots = ROM_SIZE / 2;
    while (slots < memory_size / 2 && slots < MAX_DECODED)
        slots *= 2;

    Machine *machine = malloc(sizeof *machine + slots * sizeof *machine->decoded);
    if (!machine)
        return NULL;

    memset(machine, 0, offsetof(Machine, decoded_addresses));
    memset(machine->decoded_addresses, 0, slots * sizeof *machine->decoded_addresses);
    machine->decoded_addresses[0] = no_decoded_address(0);
    machine->decoded_mask = slots - 1;
    return machine;
}

Machine *machine_create(const MachineConfig *config, const Image *image) {
    Machine *machine = allocate_machine(ROM_SIZE + config->ram_size);
    if (!machine)
        return NULL;

    machine->observed_stretch = 1;
    machine->config = *config;
    if (!create_parts(machine)) {
        machine_destroy(machine);
        return NULL;
    }

    machine->state.cyc = 1;
    machine_set_psw(&machine->state, 0);
    machine_set_stop(machine, 0, true);

    load_image(machine, image);
    blank_display(machine);
    return machine;
}

void machine_destroy(Machine *machine) {
    if (!machine)
        return;

    memory_destroy(&machine->memory);
    free(machine->calls.frames);
    free(machine->translator);
    free(machine);
}

/* ---- State ---- */

uint32_t machine_psw(const MachineState *state) {
    return state->mode | flags_to_psw(state->flags);
}

void machine_set_psw(MachineState *state, uint32_t psw) {
    state->mode = psw & ~(uint32_t)PSW_FLAGS;
    state->flags = flags_from_psw(psw);
}

static bool cpus_match(const MachineState *one, const MachineState *other) {
    if (one->pc != other->pc || memcmp(one->r, other->r, 16 * sizeof *one->r) != 0)
        return false;
    if (machine_psw(one) != machine_psw(other) || one->lock != other->lock)
        return false;
    if (one->tpc != other->tpc || one->tma != other->tma || one->tsv != other->tsv)
        return false;
    return memcmp(&one->fpu, &other->fpu, sizeof one->fpu) == 0;
}

static bool devices_match(const MachineState *one, const MachineState *other) {
    if (one->key != other->key || one->keyboard_status != other->keyboard_status)
        return false;
    if (one->stream_result != other->stream_result || one->stream_read != other->stream_read)
        return false;
    return memcmp(one->stream_written, other->stream_written, sizeof one->stream_written) == 0;
}

bool machine_states_match(const MachineState *one, const MachineState *other) {
    return cpus_match(one, other) && devices_match(one, other);
}

/* ---- Code ---- */

Instruction machine_instruction_at(const Machine *machine, uint32_t address) {
    Instruction instruction;
    machine_decode(machine, address, &instruction);
    return instruction;
}

static void forget_all_code(Machine *machine) {
    translator_forget(machine->translator);
    for (size_t group = 0; group <= machine->decoded_mask / DECODED_GROUP_SIZE; group++) {
        if (!machine->decoded_group_is_used[group])
            continue;

        memset(&machine->decoded_addresses[group * DECODED_GROUP_SIZE], 0,
               DECODED_GROUP_SIZE * sizeof *machine->decoded_addresses);
        machine->decoded_group_is_used[group] = false;
    }
    machine->decoded_addresses[0] = no_decoded_address(0);
}

/* A long instruction may start in the halfword before the word, and the PC may be odd. */
static void forget_code_in(Machine *machine, uint32_t word) {
    uint32_t first = word == 0 ? 0 : 4 * word - 2;
    for (uint32_t address = first; address < 4 * word + 4; address++) {
        translator_forget_at(machine->translator, address);

        size_t slot = decoded_slot(machine, address);
        machine->decoded_addresses[slot] = no_decoded_address(slot);
    }
}

void machine_set_stop(Machine *machine, uint32_t address, bool stops) {
    Memory *memory = &machine->memory;
    if (address >= memory->size || (address & 1))
        return;
    if (address == 0)
        stops = true;
    if (memory_stops_at(memory, address) == stops)
        return;

    memory->marks[address >> 2] ^= memory_stop_mark(address);
    forget_all_code(machine);
}

void machine_write_word(Machine *machine, uint32_t word, uint32_t value) {
    Memory *memory = &machine->memory;
    uint8_t *marks = &memory->marks[word];
    if ((*marks & MARK_CODE) && memory->words[word] != value) {
        forget_code_in(machine, word);
        *marks = (uint8_t)((*marks & ~MARK_CODE) + MARK_REWRITE);
    }

    /* Word 0 is ROM, and is closed anyway. */
    uint32_t locked_word = 0;
    if (machine->state.lock != NO_LOCK)
        locked_word = machine->state.lock >> 2;

    memory_prepare_store(memory, word, locked_word);
    memory->words[word] = value;
}
