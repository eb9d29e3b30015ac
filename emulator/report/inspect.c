#include "report/inspect.h"

#include "base/allocation.h"
#include "machine/devices.h"

#include <inttypes.h>

char *screen_text(const Machine *machine) {
    const MachineConfig *config = &machine->config;
    char *text = allocate((size_t)config->rows * (config->columns + 1) + 1, 1);
    size_t length = 0, kept = 0;
    for (uint32_t row = 0; row < config->rows; row++) {
        size_t start = length;
        for (uint32_t column = 0; column < config->columns; column++)
            text[length++] = display_glyph(machine, row, column);
        while (length > start && text[length - 1] == ' ')
            length--;

        /* Blank rows at the bottom are dropped. */
        if (length > start)
            kept = length + 1;
        text[length++] = '\n';
    }

    text[kept] = '\0';
    return text;
}

void print_registers(FILE *stream, const MachineState *state) {
    fprintf(stream, "pc=%08X\npsw=%08X\n", state->pc, machine_psw(state));
    for (int i = 1; i < 16; i++)
        fprintf(stream, "r%d=%08X\n", i, state->r[i]);
    fprintf(stream, "cycles=%u\nsteps=%" PRIu64 "\n", state->cyc, state->steps);
}
