#include "history/failure.h"

#include "program/monitor.h"

enum { SIGNATURE_ADDRESS = MONITOR_END - 16 };

MonitorExits find_monitor_exits(const Image *image) {
    static const char signature[8] = "HAWKMON1";
    for (uint32_t i = 0; i < sizeof signature; i++)
        if ((char)image_word(image, SIGNATURE_ADDRESS + i) != signature[i])
            return (MonitorExits){0};
    return (MonitorExits){true, image_word(image, SIGNATURE_ADDRESS + 8),
                          image_word(image, SIGNATURE_ADDRESS + 12)};
}

Trap trap_just_taken(const Machine *machine) {
    const MachineState *state = &machine->state;
    Trap trap = {state->pc, state->tpc, state->tma, ACCESS_NONE, machine_time(machine)};
    if (trap.vector != VECTOR_BUS)
        return trap;
    /* A load or store that traps leaves the registers alone, so its address can be found again. */
    Instruction instruction = machine_instruction_at(machine, trap.pc);
    uint32_t address = state->r[instruction.operands.b] + instruction.operands.value;
    bool stores = instruction.effect == EFFECT_STORE || instruction.effect == EFFECT_STOREC;
    if (!(instruction.traits & USES_MEMORY) || (address & ~3U) != state->tma)
        trap.access = ACCESS_FETCH;
    else
        trap.access = stores ? ACCESS_STORE : ACCESS_LOAD;
    return trap;
}

/* The object cannot tell, as it leaves out a `.=` that changes nothing. */
static bool source_sets_origin(const SmalDebugTable *table, uint32_t address) {
    for (size_t i = 0; i < table->span_count; i++)
        if (table->spans[i].follows_origin && table->spans[i].start.offset == address)
            return true;
    return false;
}

bool vector_has_handler(const Program *program, uint32_t vector) {
    const ImageSegment *segment = image_segment_at(&program->image, vector);
    if (!segment || segment->address == vector)
        return segment;
    return program->is_bare_source ? source_sets_origin(&program->table, vector) : segment->placed;
}
