#include "front/tui/changes.h"

#include "base/allocation.h"
#include "machine/devices.h"

#include <stdlib.h>

static uint32_t word_at(const Machine *machine, uint32_t address) {
    if (address >= machine->memory.size)
        return 0;
    return machine->memory.words[address / 4];
}

Picture picture_take(const Session *session, uint32_t window) {
    const Machine *machine = session->machine;
    Picture picture = {
        .is_taken = true,
        .time = session_time(session),
        .futures = session->futures,
        .state = machine->state,
        .window = window & ~3U,
        .stack = (machine->state.r[2] & ~3U) - 4 * (STACK_WORDS / 2),
        .rows = machine->config.rows,
        .columns = machine->config.columns,
    };

    for (uint32_t i = 0; i < MEMORY_LINES; i++)
        picture.words[i] = word_at(machine, picture.window + 4 * i);
    for (uint32_t i = 0; i < STACK_WORDS; i++)
        picture.stack_words[i] = word_at(machine, picture.stack + 4 * i);

    picture.cells = allocate(picture.rows, picture.columns);
    for (uint32_t row = 0; row < picture.rows; row++) {
        for (uint32_t column = 0; column < picture.columns; column++)
            picture.cells[row * picture.columns + column] = display_cell(machine, row, column);
    }
    return picture;
}

void picture_free(Picture *picture) {
    free(picture->cells);
    *picture = (Picture){0};
}

bool picture_is_current(const Picture *picture, const Session *session) {
    return picture->time == session_time(session) && picture->futures == session->futures;
}

bool word_has_changed(const Picture *picture, const Machine *machine, uint32_t address) {
    uint32_t index = (address - picture->window) / 4;
    if (!picture->is_taken || index >= MEMORY_LINES)
        return false;

    return picture->words[index] != word_at(machine, address);
}

bool stack_bytes_have_changed(const Picture *picture, const Machine *machine, uint32_t start,
                              uint32_t size) {
    for (uint32_t address = start; address - start < size; address++) {
        uint32_t index = (address - (picture->stack & ~3U)) / 4;
        if (!picture->is_taken || index >= STACK_WORDS)
            continue;

        uint32_t changed_bits = picture->stack_words[index] ^ word_at(machine, address & ~3U);
        if (changed_bits >> address % 4 * 8 & 0xFF)
            return true;
    }
    return false;
}

bool cell_has_changed(const Picture *picture, const Machine *machine, uint32_t row,
                      uint32_t column) {
    uint64_t now = machine_time(machine);
    bool is_within_one_step = now <= picture->time + 1 && picture->time <= now + 1;
    if (!is_within_one_step || row >= picture->rows || column >= picture->columns)
        return false;

    return picture->cells[row * picture->columns + column] != display_cell(machine, row, column);
}
