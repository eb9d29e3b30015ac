/* libFuzzer target: any bytes as code, on which the fast and the observed loop must agree. */
#include "base/allocation.h"
#include "machine/devices.h"
#include "machine/isa/disassembler.h"
#include "tests/support/machine_match.h"

#include <stdlib.h>

enum { RAM_SIZE = 1024, ROUNDS = 4, STEPS_PER_ROUND = 400, HEADER_SIZE = 4 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The code is at the vectors and in RAM, and the registers point at places worth visiting. */
static Machine *start(const uint8_t *header, const uint8_t *code, uint32_t size) {
    static const uint32_t places[] = {ROM_SIZE,
                                      ROM_SIZE + 64,
                                      ROM_SIZE + RAM_SIZE - 2,
                                      DISPLAY_TEXT_ADDRESS,
                                      KEYBOARD_STATUS_ADDRESS,
                                      STREAM_DATA_ADDRESS,
                                      0x70000080,
                                      0x102};
    ImageSegment segments[] = {{0, size, 0, true}, {ROM_SIZE, size, 0, true}};
    Image image = {.segments = segments, .segment_count = 2, .bytes = (uint8_t *)code};
    MachineConfig config = {RAM_SIZE, 3, 3, header[0] == 1, header[0] == 2};
    Machine *machine = must_have(machine_create(&config, &image));
    for (unsigned i = 1; i < 16; i++)
        machine->state.r[i] = places[(i + header[1]) % COUNT_OF(places)];
    machine->state.pc = header[2] & 1 ? ROM_SIZE : 0;
    machine->return_depth = header[2] >> 6;
    machine_set_stop(machine, machine->state.pc + header[3], true);
    return machine;
}

static unsigned observe(Machine *machine, unsigned wanted) {
    unsigned events = 0;
    for (int i = 0; i < STEPS_PER_ROUND && !(events & wanted); i++) {
        Step step;
        events = machine_step(machine, &step);
    }
    return events;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size <= HEADER_SIZE || size > HEADER_SIZE + RAM_SIZE)
        return 0;
    Machine *fast = start(data, data + HEADER_SIZE, (uint32_t)size - HEADER_SIZE);
    Machine *observed = start(data, data + HEADER_SIZE, (uint32_t)size - HEADER_SIZE);
    for (int round = 0; round < ROUNDS; round++) {
        unsigned wanted = round % 2 ? EVENT_STOP | EVENT_TRAP | EVENT_SPIN : 0;
        if ((machine_run(fast, STEPS_PER_ROUND, wanted) ^ observe(observed, wanted)) & wanted ||
            machine_difference(fast, observed))
            abort();
        uint32_t pc = fast->state.pc;
        disassemble(pc, machine_instruction_at(fast, pc).bits,
                    round % 2 ? STYLE_PANEL : STYLE_SOURCE, NULL);
        keyboard_deliver(fast, (uint8_t)round);
        keyboard_deliver(observed, (uint8_t)round);
    }
    machine_destroy(fast);
    machine_destroy(observed);
    return 0;
}
