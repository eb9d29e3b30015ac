/* Each device is a few words, found by address.  Looking at one is kept apart from what a load does
 * to it, so that a debugger can look at anything and change nothing. */
#include "machine/devices.h"

#define UNASSIGNED_DEVICE_WORD 0xAAAAAAAAU

/* ---- The display, which has a byte for each cell ---- */

static uint32_t cell_count(const Machine *machine) {
    return machine->config.rows * machine->config.columns;
}

static bool is_display_text(const Machine *machine, uint32_t address) {
    return address - DISPLAY_TEXT_ADDRESS < cell_count(machine);
}

static uint32_t display_word(const Machine *machine, uint32_t address) {
    return machine->memory.display_word + (address - DISPLAY_TEXT_ADDRESS) / 4;
}

/* A cell drops a byte's top bit, and holds a control character as the letter that names it. */
static uint32_t printable_cells(uint32_t bytes) {
    uint32_t cells = bytes & 0x7F7F7F7F;
    uint32_t are_controls = ~(cells | cells << 1) & 0x40404040;
    return cells | are_controls;
}

static inline void store_cells(Machine *machine, uint32_t address, uint32_t value) {
    uint32_t cells = printable_cells(value);

    /* The bytes of the last word that lie past the last cell stay blank. */
    uint32_t cells_left = cell_count(machine) - (address - DISPLAY_TEXT_ADDRESS);
    if (cells_left < 4) {
        uint32_t outside = UINT32_MAX << 8 * cells_left;
        cells = (cells & ~outside) | (0x20202020 & outside);
    }

    uint32_t word = display_word(machine, address);
    if (machine->memory.words[word] == cells)
        return;

    machine->state.display_changes++;
    if (memory_is_journalled(&machine->memory, word))
        machine->memory.words[word] = cells;
    else
        machine_write_word(machine, word, cells);
}

uint32_t display_load(const Machine *machine, uint32_t address) {
    address &= ~3U;
    if (is_display_text(machine, address))
        return machine->memory.words[display_word(machine, address)];
    if (address == DISPLAY_ROWS_ADDRESS)
        return machine->config.rows;
    if (address == DISPLAY_COLUMNS_ADDRESS)
        return machine->config.columns;
    return UINT32_MAX;
}

bool display_store(Machine *machine, uint32_t address, uint32_t value) {
    address &= ~3U;
    if (!is_display_text(machine, address) || machine->state.lock == address)
        return false;
    if (machine->memory.marks[display_word(machine, address)] & MARK_WATCHED)
        return false;

    store_cells(machine, address, value);
    return true;
}

char display_glyph(const Machine *machine, uint32_t row, uint32_t column) {
    char cell = display_cell(machine, row, column);
    if (cell == 0x7F)
        return '?';
    return cell;
}

/* ---- The keyboard ---- */

void keyboard_deliver(Machine *machine, uint8_t key) {
    machine->state.key = key;
    machine->state.keyboard_status |= KEYBOARD_READY;
}

/* A load of the status that would find no key.  Returns false if it must pause. */
static bool poll_keyboard(Machine *machine, Step *step) {
    if (machine->pauses_at_poll) {
        step->events |= EVENT_POLL;
        return false;
    }

    if (machine->offers_key) {
        keyboard_deliver(machine, machine->offered_key);
        machine->offers_key = false;
        step->events |= EVENT_KEYBOARD;
    }
    return true;
}

/* ---- The stream ---- */

/* Gives -1 at the end. */
static uint32_t read_stream(Machine *machine) {
    StreamHost *host = &machine->stream;
    if (!host->read)
        return UINT32_MAX;

    int byte = host->read(host->context, machine->state.stream_read);
    if (byte >= 0)
        machine->state.stream_read++;
    return (uint32_t)byte;
}

static void write_stream(Machine *machine, StreamChannel channel, uint32_t value, Step *step) {
    StreamHost *host = &machine->stream;
    uint64_t position = machine->state.stream_written[channel]++;
    if (!host->write)
        return;

    if (!host->write(host->context, channel, position, (uint8_t)value))
        step->events |= EVENT_HOST_FAILED;
}

/* ---- The bus ---- */

static uint32_t peek_device(const Machine *machine, uint32_t address) {
    switch (address) {
    case KEYBOARD_DATA_ADDRESS:
        return machine->state.key;
    case KEYBOARD_STATUS_ADDRESS:
        return machine->state.keyboard_status;
    case STREAM_RESULT_ADDRESS:
        return machine->state.stream_result;
    case STREAM_DATA_ADDRESS:
    case STREAM_ERRORS_ADDRESS:
    case STREAM_SPARE_ADDRESS:
        return 0;
    default:
        if (is_display_address(address))
            return display_load(machine, address);
        return UNASSIGNED_DEVICE_WORD;
    }
}

bool bus_peek(const Machine *machine, uint32_t address, uint32_t *value) {
    if (address < machine->memory.size)
        *value = machine->memory.words[address >> 2];
    else if (address >= FIRST_DEVICE_ADDRESS)
        *value = peek_device(machine, address & ~3U);
    else
        return false;
    return true;
}

bool bus_poke(Machine *machine, uint32_t address, uint32_t value) {
    if (address < machine->memory.size)
        machine_write_word(machine, address >> 2, value);
    else if (is_display_text(machine, address & ~3U))
        store_cells(machine, address & ~3U, value);
    else
        return false;
    return true;
}

bool bus_load(Machine *machine, Step *step, uint32_t *value) {
    MachineState *state = &machine->state;
    uint32_t address = step->address & ~3U;
    bool is_ready = state->keyboard_status & KEYBOARD_READY;
    if (address == KEYBOARD_STATUS_ADDRESS && machine->pauses_at_status) {
        step->events |= EVENT_POLL;
        return false;
    }
    if (address == KEYBOARD_STATUS_ADDRESS && !is_ready) {
        if (!poll_keyboard(machine, step))
            return false;
    }

    if (!bus_peek(machine, address, value))
        return false;

    if (address == STREAM_DATA_ADDRESS)
        *value = read_stream(machine);
    if (address == KEYBOARD_DATA_ADDRESS && is_ready) {
        state->keyboard_status &= (uint8_t)~KEYBOARD_READY;
        step->events |= EVENT_KEYBOARD;
    }
    return true;
}

static void store_device(Machine *machine, uint32_t address, uint32_t value, Step *step) {
    MachineState *state = &machine->state;
    switch (address) {
    case KEYBOARD_STATUS_ADDRESS:
        state->keyboard_status = (uint8_t)((state->keyboard_status & KEYBOARD_READY) |
                                           (value & (KEYBOARD_ERROR | KEYBOARD_INTERRUPTS)));
        step->events |= EVENT_KEYBOARD;
        break;
    case STREAM_DATA_ADDRESS:
        write_stream(machine, STREAM_OUTPUT, value, step);
        break;
    case STREAM_ERRORS_ADDRESS:
        write_stream(machine, STREAM_ERRORS, value, step);
        break;
    case STREAM_RESULT_ADDRESS:
        state->stream_result = value;
        break;
    default:
        if (is_display_text(machine, address))
            store_cells(machine, address, value);
    }
}

/* Its place in `memory.words`.  Returns false if the word is not kept there. */
static bool find_word(const Machine *machine, uint32_t address, uint32_t *word) {
    if (address < machine->memory.size)
        *word = address >> 2;
    else if (is_display_text(machine, address))
        *word = display_word(machine, address);
    else
        return false;
    return true;
}

bool bus_set_watched(Machine *machine, uint32_t address, bool is_watched) {
    Memory *memory = &machine->memory;
    uint32_t word;
    if (!find_word(machine, address & ~3U, &word))
        return false;

    memory->marks[word] &= (uint8_t)~MARK_WATCHED;
    if (is_watched) {
        memory->marks[word] |= MARK_WATCHED;
        memory->open[word] = false;
    }
    return true;
}

static void note_watched_store(Machine *machine, Step *step) {
    const Memory *memory = &machine->memory;
    uint32_t word;
    if (!find_word(machine, step->address & ~3U, &word))
        return;

    if ((memory->marks[word] & MARK_WATCHED) && memory->words[word] != step->old_word) {
        step->events |= EVENT_WATCHED_STORE;
        machine->watched_store = *step;
    }
}

bool bus_store(Machine *machine, Step *step, uint32_t value) {
    uint32_t address = step->address & ~3U;
    if (machine->state.lock == address)
        machine->state.lock = NO_LOCK;

    if (address < ROM_SIZE)
        return false;
    if (!bus_peek(machine, address, &step->old_word))
        return false;

    if (address < machine->memory.size)
        machine_write_word(machine, address >> 2, value);
    else
        store_device(machine, address, value, step);

    note_watched_store(machine, step);
    return true;
}
