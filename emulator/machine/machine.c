#include "machine/machine.h"

#include "machine/engine/translator.h"

#include <stdlib.h>
#include <string.h>

enum { SPARE_FRAMES = 1024, MAX_FRAMES = 1 << 20 };

/* Enough for a program that fills RAM with nothing but return addresses. */
static bool create_call_stack(CallStack *calls, uint32_t ram_size) {
    size_t capacity = ram_size / 4 < MAX_FRAMES ? ram_size / 4 + SPARE_FRAMES : MAX_FRAMES;
    CallFrame *frames = malloc(capacity * sizeof *frames);
    if (frames)
        *calls = (CallStack){frames, frames, frames + capacity, frames, 0};
    return frames;
}

static void load_image(Machine *machine, const Image *image) {
    for (size_t i = 0; i < image->segment_count; i++) {
        const ImageSegment *segment = &image->segments[i];
        for (uint32_t offset = 0; offset < segment->size; offset++) {
            uint32_t word = (segment->address + offset) / 4;
            uint32_t shift = (segment->address + offset) % 4 * 8;
            uint32_t others = machine->memory.words[word] & ~(0xFFU << shift);
            uint32_t byte = image->bytes[segment->offset + offset];
            machine_write_word(machine, word, others | byte << shift);
        }
    }
}

static void blank_display(Machine *machine) {
    uint32_t word_count = (machine->config.rows * machine->config.columns + 3) / 4;
    for (uint32_t i = 0; i < word_count; i++)
        machine_write_word(machine, machine->memory.display_word + i, 0x20202020);
}

Machine *machine_create(const MachineConfig *config, const Image *image) {
    Machine *machine = calloc(1, sizeof *machine);
    if (!machine)
        return NULL;
    machine->config = *config;
    machine->translator = translator_create();
    if (!machine->translator || !create_call_stack(&machine->calls, config->ram_size) ||
        !memory_create(&machine->memory, ROM_SIZE + config->ram_size,
                       config->rows * config->columns)) {
        machine_destroy(machine);
        return NULL;
    }
    machine->state.cyc = 1;
    machine_set_psw(&machine->state, 0);
    machine->decoded_addresses[0] = no_decoded_address(0);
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

void machine_set_stop(Machine *machine, uint32_t address, bool stops) {
    Memory *memory = &machine->memory;
    stops = stops || address == 0;
    if (address >= memory->size || address & 1 || memory_stops_at(memory, address) == stops)
        return;
    memory->marks[address >> 2] ^= address & 2 ? MARK_STOP_HIGH : MARK_STOP_LOW;
    translator_forget(machine->translator);
    memset(machine->decoded_addresses, 0, sizeof machine->decoded_addresses);
    machine->decoded_addresses[0] = no_decoded_address(0);
}

uint32_t machine_psw(const MachineState *state) {
    return state->mode | flags_to_psw(state->flags);
}

void machine_set_psw(MachineState *state, uint32_t psw) {
    state->mode = psw & ~(uint32_t)PSW_FLAGS;
    state->flags = flags_from_psw(psw);
}

bool machine_states_match(const MachineState *one, const MachineState *other) {
    return one->pc == other->pc && memcmp(one->r, other->r, 16 * sizeof *one->r) == 0 &&
           machine_psw(one) == machine_psw(other) && one->tpc == other->tpc &&
           one->tma == other->tma && one->tsv == other->tsv && one->lock == other->lock &&
           memcmp(&one->fpu, &other->fpu, sizeof one->fpu) == 0 && one->key == other->key &&
           one->keyboard_status == other->keyboard_status &&
           one->stream_result == other->stream_result && one->stream_read == other->stream_read &&
           memcmp(one->stream_written, other->stream_written, sizeof one->stream_written) == 0;
}

Instruction machine_instruction_at(const Machine *machine, uint32_t address) {
    const Memory *memory = &machine->memory;
    if (address >= memory->size)
        return instruction_unfetchable(address, memory->size);
    Instruction instruction =
        instruction_decode(address, memory_code_at(memory, address), machine->config.sparrowhawk);
    if ((instruction.operands.next & ~1U) > memory->size)
        return instruction_unfetchable(address, memory->size);
    return instruction;
}

void machine_write_word(Machine *machine, uint32_t word, uint32_t value) {
    Memory *memory = &machine->memory;
    uint8_t *marks = &memory->marks[word];
    if (*marks & MARK_CODE && memory->words[word] != value) {
        translator_forget(machine->translator);
        for (uint32_t half = 2 * word - 1; half != 2 * word + 2; half++)
            machine->decoded_addresses[half % DECODED_COUNT] =
                no_decoded_address(half % DECODED_COUNT);
        *marks = (uint8_t)((*marks & ~MARK_CODE) + MARK_REWRITE);
    }
    uint32_t lock = machine->state.lock;
    memory_prepare_store(memory, word, lock == NO_LOCK ? 0 : lock >> 2);
    memory->words[word] = value;
}
