#include "front/tui/changes.h"

#include "base/allocation.h"
#include "machine/devices.h"

#include <stdlib.h>

static uint32_t word_at(const Machine *machine, uint32_t address) {
    return address < machine->memory.size ? machine->memory.words[address / 4] : 0;
}

Picture picture_take(const Session *session, uint32_t window) {
    const Machine *machine = session->machine;
    uint32_t rows = machine->config.rows, columns = machine->config.columns;
    Picture picture = {
        true,         session_time(session), session->futures,   machine->state,
        window & ~3U, .rows = rows,          .columns = columns, .cells = allocate(rows, columns)};
    for (uint32_t i = 0; i < MEMORY_LINES; i++)
        picture.words[i] = word_at(machine, picture.window + 4 * i);
    for (uint32_t i = 0; i < rows * columns; i++)
        picture.cells[i] = display_cell(machine, i / columns, i % columns);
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
    return picture->is_taken && index < MEMORY_LINES &&
           picture->words[index] != word_at(machine, address);
}

bool cell_has_changed(const Picture *picture, const Machine *machine, uint32_t row,
                      uint32_t column) {
    uint64_t now = machine_time(machine);
    return now <= picture->time + 1 && picture->time <= now + 1 && row < picture->rows &&
           column < picture->columns &&
           picture->cells[row * picture->columns + column] != display_cell(machine, row, column);
}
