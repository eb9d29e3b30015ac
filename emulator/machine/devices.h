/* The address space as programs see it: memory, the display, the keyboard and the stream.
 *
 *     uint32_t word;
 *     if (bus_peek(machine, address, &word)) ...
 *     putchar(display_glyph(machine, row, column));
 *
 * ROM starts at 0, and RAM follows it.  From there up to FIRST_DEVICE_ADDRESS an access traps. */
#ifndef MACHINE_DEVICES_H
#define MACHINE_DEVICES_H

#include "machine/machine.h"

#define DISPLAY_ROWS_ADDRESS 0xFF000000U
#define DISPLAY_COLUMNS_ADDRESS 0xFF000004U
#define DISPLAY_TEXT_ADDRESS 0xFF000100U
#define KEYBOARD_DATA_ADDRESS 0xFF100000U
#define KEYBOARD_STATUS_ADDRESS 0xFF100004U
#define STREAM_DATA_ADDRESS 0xFF200000U
#define STREAM_ERRORS_ADDRESS 0xFF200004U
#define STREAM_RESULT_ADDRESS 0xFF200008U
#define STREAM_SPARE_ADDRESS 0xFF20000CU
#define FIRST_DEVICE_ADDRESS DISPLAY_ROWS_ADDRESS

/* The CPU's accesses, at step->address.  They return false for a bus trap, and a load also does
 * so, with EVENT_POLL, when it must pause. */
bool bus_load(Machine *machine, Step *step, uint32_t *value);
bool bus_store(Machine *machine, Step *step, uint32_t value);

/* The display raises no event, so the fast loop may use it.  A load must be from one of its
 * addresses.  A store returns false, and does nothing, if it is one that needs bus_store. */
static inline bool is_display_address(uint32_t address) {
    return address >= DISPLAY_ROWS_ADDRESS && address < KEYBOARD_DATA_ADDRESS;
}

uint32_t display_load(const Machine *machine, uint32_t address);
bool display_store(Machine *machine, uint32_t address, uint32_t value);

/* A debugger's accesses.  Looking changes nothing; ROM can be changed, but of the devices only the
 * display.  They return false where there is nothing to look at or change. */
bool bus_peek(const Machine *machine, uint32_t address, uint32_t *value);
bool bus_poke(Machine *machine, uint32_t address, uint32_t value);

/* A store that changes a watched word has EVENT_WATCHED_STORE, in either loop.  Returns false for a
 * word that cannot be watched so, being neither memory nor the display's text. */
bool bus_set_watched(Machine *machine, uint32_t address, bool is_watched);

/* Puts a key in the data register and sets READY. */
void keyboard_deliver(Machine *machine, uint8_t key);

/* The character that a cell holds, 32 to 127. */
static inline char display_cell(const Machine *machine, uint32_t row, uint32_t column) {
    uint32_t cell = row * machine->config.columns + column;
    uint32_t word = machine->memory.words[machine->memory.display_word + cell / 4];
    return (char)(word >> cell % 4 * 8);
}

/* The same, as it is drawn. */
char display_glyph(const Machine *machine, uint32_t row, uint32_t column);

#endif
