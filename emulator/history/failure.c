#include "history/failure.h"

#include "program/monitor.h"

/* Our monitor ends with these eight letters, and then the addresses of its two exits. */
#define SIGNATURE "HAWKMON1"
enum { SIGNATURE_SIZE = 8, SIGNATURE_ADDRESS = MONITOR_END - SIGNATURE_SIZE - 2 * 4 };

MonitorExits find_monitor_exits(const Image *image) {
    for (uint32_t i = 0; i < SIGNATURE_SIZE; i++) {
        if ((char)image_word(image, SIGNATURE_ADDRESS + i) != SIGNATURE[i])
            return (MonitorExits){0};
    }

    uint32_t exits = SIGNATURE_ADDRESS + SIGNATURE_SIZE;
    return (MonitorExits){true, image_word(image, exits), image_word(image, exits + 4)};
}

/* A load or store that traps leaves the registers alone, so its address can be found again. */
static Access access_that_trapped(const Machine *machine) {
    const MachineState *state = &machine->state;
    Instruction instruction = machine_instruction_at(machine, state->tpc);
    uint32_t address = state->r[instruction.operands.b] + instruction.operands.value;

    if (!(instruction.traits & USES_MEMORY) || (address & ~3U) != state->tma)
        return ACCESS_FETCH;
    if (instruction.effect == EFFECT_STORE || instruction.effect == EFFECT_STOREC)
        return ACCESS_STORE;
    return ACCESS_LOAD;
}

Trap trap_just_taken(const Machine *machine) {
    const MachineState *state = &machine->state;
    Trap trap = {.vector = state->pc,
                 .pc = state->tpc,
                 .address = state->tma,
                 .time = machine_time(machine),
                 .depth = calls_depth(&machine->calls)};
    if (trap.vector == VECTOR_BUS)
        trap.access = access_that_trapped(machine);
    return trap;
}

/* The object cannot tell, as it leaves out a `.=` that changes nothing. */
static bool source_sets_origin(const SmalDebugTable *table, uint32_t address) {
    for (size_t i = 0; i < table->span_count; i++) {
        if (table->spans[i].follows_origin && table->spans[i].start.offset == address)
            return true;
    }
    return false;
}

/* Code that only runs on over a vector is no handler. */
bool vector_has_handler(const Program *program, uint32_t vector) {
    const ImageSegment *segment = image_segment_at(&program->image, vector);
    if (!segment)
        return false;
    if (segment->address == vector)
        return true;
    if (program->is_bare_source)
        return source_sets_origin(&program->table, vector);
    return segment->placed;
}
