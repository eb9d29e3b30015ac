/* The selected frame, and how things look from it.
 *
 * An outer frame's R2 and PC are kept with the call that it made.  A routine must give back R8 to
 * R15 as it found them, so the outer frame's value of one of those is where the first routine to
 * change it has saved it, or else is still in the register. */
#include "debugger/records/keeper.h"

#include "history/backtrace.h"
#include "program/constants.h"

#include <string.h>

size_t selected_frame(const Debugger *debugger) {
    return debugger->selected_level < frame_count(debugger) ? debugger->selected_level : 0;
}

/* ---- Registers ---- */

/* Where a routine keeps its caller's value of a register, or 0 if it is not seen to save it. */
static uint32_t slot_of_register(const Routine *routine, uint32_t base, unsigned number) {
    for (size_t i = 0; i < routine->reach_count; i++) {
        const Reach *reach = &routine->reaches[i];
        if (is_exactly(reach->target, KNOWN_STACK) && !reach->has_lost_stack &&
            reach->stored.kind == KNOWN_ON_ENTRY && reach->stored.origin == number)
            return base + reach->target.offset;
    }
    return 0;
}

static void find_slots_in_frame(Debugger *debugger, size_t level) {
    Backtrace backtrace = present_backtrace(debugger->session);
    const CallFrame *frame = backtrace_frame(&backtrace, level);
    uint32_t pc = frame_pc(debugger, level);
    const Routine *routine = routine_running(kept_code_map(debugger), frame->entry, pc);

    const InstructionFacts *facts = facts_at(routine, pc);
    if (!facts)
        return;

    for (unsigned number = FIRST_KEPT_REGISTER; number < 16; number++) {
        uint32_t slot = slot_of_register(routine, frame->stack, number);
        bool is_untouched = facts->untouched >> number & 1;
        if (!is_untouched && slot != 0 && slot < debugger->session->machine->memory.size)
            debugger->saved_register_slots[number] = slot;
    }
}

bool select_frame(Debugger *debugger, size_t level) {
    if (level >= frame_count(debugger))
        return false;

    debugger->selected_level = level;
    memset(debugger->saved_register_slots, 0, sizeof debugger->saved_register_slots);
    for (size_t inner = 0; inner < level; inner++)
        find_slots_in_frame(debugger, inner);
    return true;
}

uint32_t selected_register_slot(const Debugger *debugger, RegisterId id) {
    if (id >= REGISTER_PC || debugger->selected_level == 0)
        return 0;
    return debugger->saved_register_slots[id];
}

uint32_t selected_register(const Debugger *debugger, RegisterId id) {
    const Machine *machine = debugger->session->machine;
    if (debugger->selected_level == 0)
        return register_value(&machine->state, id);

    if (id == REGISTER_PC)
        return frame_pc(debugger, selected_frame(debugger));
    if (id == 2)
        return frame_stack(debugger, selected_frame(debugger));

    uint32_t slot = selected_register_slot(debugger, id);
    return slot != 0 ? machine->memory.words[slot / 4] : register_value(&machine->state, id);
}

/* ---- Names ---- */

uint32_t selected_user_place(const Debugger *debugger) {
    const Session *session = debugger->session;
    if (session_has_ended(session) && !session_has_failed(session) && session_pc(session) == 0)
        return NO_PLACE;

    for (size_t level = selected_frame(debugger); level < frame_count(debugger); level++) {
        uint32_t pc = frame_pc(debugger, level);
        if (!is_system_address(debugger->lookup, pc))
            return pc;
    }
    return NO_PLACE;
}
