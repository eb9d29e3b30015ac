/* A frame's record starts where R2 was when its routine was called.  The machine keeps that with
 * each call, so it is right at every instruction, wherever the routine has moved R2 since. */
#include "debugger/records/keeper.h"

#include "history/backtrace.h"

#include <stdlib.h>

size_t frame_count(const Debugger *debugger) {
    return present_backtrace(debugger->session).frame_count + 1;
}

uint64_t frame_depth(const Debugger *debugger, size_t level) {
    Backtrace backtrace = present_backtrace(debugger->session);
    return backtrace.forgotten + backtrace.frame_count - level;
}

/* A command's call left its routine at the place that the call will return to. */
uint32_t frame_pc(const Debugger *debugger, size_t level) {
    Backtrace backtrace = present_backtrace(debugger->session);
    uint32_t pc = backtrace_address(&backtrace, level);
    if (level > 0 && pc == CALLED_BY_USER)
        return backtrace_frame(&backtrace, level - 1)->return_address;
    return pc;
}

/* After a failure the machine holds the monitor's R2, but the next frame has the program's. */
uint32_t frame_stack(const Debugger *debugger, size_t level) {
    const Machine *machine = debugger->session->machine;
    Backtrace backtrace = present_backtrace(debugger->session);
    const CallFrame *callee = backtrace.frames + (backtrace.frame_count - level);
    return callee < machine->calls.top ? callee->stack : machine->state.r[2];
}

RecordNames names_at(const Lookup *lookup, uint32_t address) {
    const SmalSpan *span = lookup_span(lookup, address);
    if (!span)
        return NAMES_NO_TABLE;
    return lookup_table(lookup)->modules[span->module].has_names ? NAMES_KNOWN : NAMES_OLD_TABLE;
}

/* A coroutine jumps into the middle of another routine, whose record is somewhere else. */
static bool stack_agrees(const Routine *routine, uint32_t pc, uint32_t moved) {
    const InstructionFacts *facts = facts_at(routine, pc);
    return !facts || !facts->knows_stack || facts->moved == moved;
}

/* A trap or an interrupt puts no return address in R1. */
static Field field_in_frame(Field field, const CallFrame *frame) {
    if (frame_is_trap(frame) && field.role == FIELD_RETURN_ADDRESS)
        field.role = FIELD_SAVED_REGISTER;
    return field;
}

Record record_of_frame(Debugger *debugger, size_t level) {
    const Lookup *lookup = debugger->lookup;
    Backtrace backtrace = present_backtrace(debugger->session);
    const CallFrame *frame = backtrace_frame(&backtrace, level);
    uint32_t pc = frame_pc(debugger, level);

    Record record = {.kind = RECORD_FRAME,
                     .name = backtrace_routine(lookup, &backtrace, level),
                     .level = level,
                     .pc = pc,
                     .stack = frame_stack(debugger, level),
                     .depth = frame_depth(debugger, level),
                     .is_system = is_system_address(lookup, pc),
                     .has_record = frame != NULL};
    if (!frame)
        return record;

    CodeMap *map = kept_code_map(debugger);
    Routine *routine = routine_running(map, frame->entry, pc);
    if (routine->entry != frame->entry && !stack_agrees(routine, pc, record.stack - frame->stack)) {
        record.has_record = false;
        return record;
    }

    find_frame_fields(map, routine);
    record.has_jumped = routine->entry != frame->entry;
    if (record.has_jumped)
        record.name = name_address(lookup, routine->entry);

    record.base = frame->stack;
    record.size = routine->size;
    record.names = names_at(lookup, routine->entry);
    for (size_t i = 0; i < routine->field_count; i++)
        APPEND(record.fields, record.field_count, field_in_frame(routine->fields[i], frame));
    return record;
}

void record_free(Record *record) {
    free(record->fields);
    *record = (Record){0};
}
