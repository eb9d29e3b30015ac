/* Keeps the shadow calls in step with the machine's own stack of calls, and applies the monitor's
 * contracts: when one of its routines returns, the registers that it need not keep, and the words
 * of the stack that it wrote, become undefined.
 *
 * A JSR that only reads the PC has a frame in the machine, but no shadow call.  So each shadow call
 * keeps the depth of its own frame, and ends when the machine's depth is less.
 *
 * A shadow call is large, so fewer are kept than the machine may keep frames.  When there is no
 * more room, the outer half are dropped, and a notice is given if one of those ever returns. */
#include "checks/parts.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_SHADOW_CALLS = 1 << 17, LARGEST_BASE = 16 };

_Static_assert(MONITOR_FLAGS == 1 << FLAGS, "the contracts name the flags as the shadow does");

void start_calls(Checker *checker) {
    const SmalDebugTable *table = &checker->session->program->table;
    for (size_t i = 0; i < MONITOR_ROUTINE_COUNT; i++)
        checker->routine_addresses[i] = NOWHERE;
    for (size_t i = 0; i < table->symbol_count; i++) {
        const SmalSymbol *symbol = &table->symbols[i];
        if (symbol->kind == SMAL_SYMBOL_IMPORT || !is_system_symbol(checker->lookup, symbol))
            continue;
        checker->routine_addresses[monitor_routine_named(symbol->name)] = symbol->value.offset;
    }

    ShadowCall *none = allocate(1, sizeof *none);
    none->frame.return_address = NOWHERE;
    none->link_slot = NOWHERE;
    none->callers_link_slot = NOWHERE;
    none->monitor_site = NOWHERE;

    checker->calls = none;
    checker->call = none;
    checker->last_call = none;
}

Phrase name_routine(const Checker *checker) {
    return name_address(checker->lookup, checker->call->frame.entry);
}

const ShadowCall *users_call(const Checker *checker) {
    const ShadowCall *call = checker->call;
    while (call > checker->calls && call->monitor_site != NOWHERE)
        call--;
    return call;
}

/* ---- The stack of shadow calls ---- */

static void drop_outer_calls(Checker *checker, size_t count) {
    ShadowCall *first = checker->calls + 1;
    memmove(first, first + count, (shadow_depth(checker) - count) * sizeof *first);
    checker->call -= count;
}

static void make_room_for_call(Checker *checker) {
    size_t count = shadow_depth(checker) + 1;
    if (count < MAX_SHADOW_CALLS) {
        checker->calls = must_have(realloc(checker->calls, 2 * count * sizeof(ShadowCall)));
        memset(checker->calls + count, 0, count * sizeof(ShadowCall));
        checker->call = &checker->calls[count - 1];
        checker->last_call = &checker->calls[2 * count - 1];
        return;
    }

    /* That is a multiple of 256, so the depths in origins still hold. */
    size_t half = count / 2;
    checker->dropped_depth = checker->calls[half].depth;
    checker->has_dropped_calls = true;
    drop_outer_calls(checker, half);
    if (checker->refused_store.depth > half)
        checker->refused_store.depth -= half;
    else
        checker->refused_store.site = NOWHERE;
}

static void push(Checker *checker, const CallFrame *frame, uint64_t depth) {
    if (checker->call == checker->last_call)
        make_room_for_call(checker);

    uint32_t monitor_site = NOWHERE;
    if (is_system_code(checker, frame->site))
        monitor_site = checker->call->monitor_site;
    begin_shadow_call(checker, frame, depth, monitor_site);
}

/* The machine keeps only so many frames, and so must the checker. */
static void forget_with_machine(Checker *checker) {
    uint64_t forgotten = checker->machine->calls.forgotten;
    if (forgotten == checker->forgotten_calls)
        return;

    size_t count = 0;
    while (count < shadow_depth(checker) && checker->calls[count + 1].depth <= forgotten)
        count++;

    drop_outer_calls(checker, count);
    checker->forgotten_calls = forgotten;
    checker->dropped_depth = greater(checker->dropped_depth, forgotten);
    checker->has_dropped_calls = true;
}

/* Routines that were left by a throw or a trap's return did not give their registers back. */
static void end_abandoned_calls(Checker *checker) {
    uint64_t depth = calls_depth(&checker->machine->calls);
    const ShadowCall *innermost = checker->call;
    while (checker->call->depth > depth)
        checker->call--;

    bool ends_one_trap = innermost == checker->call + 1 && frame_is_trap(&innermost->frame);
    if (innermost != checker->call && !ends_one_trap) {
        if (checker->throw_time == checker->time)
            spoil_unrestored_registers(checker, innermost);
        checker->call->blameless = UINT16_MAX;
        checker->call->link_source = LINK_FROM_OTHER;
    }
}

static bool is_real_call(const Checker *checker, const CallFrame *frame) {
    if (frame->site == CALLED_BY_USER || frame_is_trap(frame))
        return true;

    Instruction call = machine_instruction_at(checker->machine, frame->site);
    return !only_reads_pc(checker, &call);
}

void match_call_depth(Checker *checker, uint64_t most_new) {
    const CallStack *calls = &checker->machine->calls;
    forget_with_machine(checker);
    end_abandoned_calls(checker);

    uint64_t top = calls_depth(calls);
    uint64_t known = greater(checker->call->depth, top - lesser(most_new, top));
    checker->dropped_depth = lesser(checker->dropped_depth, top);
    for (uint64_t depth = greater(known, checker->dropped_depth) + 1; depth <= top; depth++) {
        const CallFrame *frame = &calls->frames[depth - calls->forgotten - 1];
        if (is_real_call(checker, frame))
            push(checker, frame, depth);
    }
}

/* ---- The monitor ---- */

MonitorRoutineId monitor_routine_at(const Checker *checker, uint32_t address) {
    for (MonitorRoutineId id = 1; id < MONITOR_ROUTINE_COUNT; id++) {
        if (checker->routine_addresses[id] == address)
            return id;
    }
    return ROUTINE_UNKNOWN;
}

static bool is_unwritten_byte(const Checker *checker, uint32_t address) {
    if (address >= checker->machine->memory.size || address < checker->stack_base)
        return false;

    const ShadowWord *word = &checker->words[address / 4];
    return !word->is_written || word->shadow.undefined >> address % 4 * 8 & 0xFF;
}

static void enter_monitor(Checker *checker, const Step *step) {
    const MachineState *state = &checker->machine->state;
    ShadowCall *call = checker->call;
    call->monitor_site = step->instruction->address;
    call->entered_monitor = true;
    call->routine = (uint8_t)monitor_routine_at(checker, state->pc);
    checker->monitor_stack_high = 0;

    MonitorEntry *entry = &checker->monitor_entry;
    entry->routine = call->routine;
    entry->time = checker->time;
    memcpy(entry->registers, state->r, sizeof entry->registers);
    memcpy(entry->setters, checker->setters, sizeof entry->setters);
    entry->appends_to_nothing =
        (call->routine == ROUTINE_STRCAT || call->routine == ROUTINE_STRNCAT) &&
        is_unwritten_byte(checker, state->r[3]);

    bool returns = call->routine != ROUTINE_UNKNOWN && call->routine != ROUTINE_EXIT;
    if (returns && state->r[1] == state->pc) {
        report_call_with_no_link(checker, step);
        return;
    }

    check_float_arguments(checker, step);
    check_arguments(checker, step);
    if (call->routine == ROUTINE_FREE)
        follow_free(checker, step);
}

/* A value that has been computed from what one call spoilt is the same fault after the next. */
static bool is_spoilt_already(const Checker *checker, unsigned number) {
    const Origin *origin = &checker->registers[number].origin;
    return is_tainted(checker, number) && origin->kind == ORIGIN_CLOBBERED &&
           origin->number == number && origin->reader != NOWHERE &&
           !is_system_code(checker, checker->setters[number]);
}

static void leave_monitor(Checker *checker, const ShadowCall *call) {
    Origin origin = {NOWHERE, call->monitor_site, ORIGIN_STACK_CLOBBERED, .routine = call->routine,
                     .depth = (uint8_t)(shadow_depth(checker) - 1)};
    for (uint32_t address = checker->machine->state.r[2];
         address <= checker->monitor_stack_high && address >= ROM_SIZE; address += 4) {
        checker->words[address / 4].shadow = (ShadowValue){UINT32_MAX, origin};
        checker->needs_no_check[address / 4] = false;
    }

    if (call->routine == ROUTINE_MALLOC)
        follow_malloc(checker, call);
    if (call->routine == ROUTINE_DIVIDEU && checker->monitor_entry.registers[4] <= LARGEST_BASE)
        checker->provenances[4] = FROM_DIGIT;

    /* A faulty argument may have chosen the results, without being copied into them. */
    const MonitorRoutine *routine = &monitor_routines[call->routine];
    if (checker->undefined_use_time > checker->monitor_entry.time && has_found_fault(checker) &&
        !routine->prints) {
        for (const MonitorValue *result = routine->returns; result->name; result++)
            mark_as_reported(checker, result->number);
    }

    unsigned undefined = routine->undefined;
    if (checker->machine->state.r[3] != checker->monitor_entry.registers[3])
        undefined |= routine->undefined_control;

    origin.kind = ORIGIN_CLOBBERED;
    for (unsigned set = undefined; set; set &= set - 1) {
        origin.number = (uint8_t)__builtin_ctz(set);
        if (!is_spoilt_already(checker, origin.number))
            make_undefined(checker, origin.number, origin);
    }
    checker->flags_provenance = FROM_ANYTHING;
}

/* ---- MAIN ---- */

static void start_stack(Checker *checker) {
    checker->stack_base = checker->machine->state.r[2];
    checker->stack_high = checker->stack_base;
}

static void make_unwritten(Checker *checker, unsigned set) {
    for (uint8_t number = 1; number < 16; number++) {
        if (set >> number & 1)
            make_undefined(checker, number, unwritten_origin(number));
    }
}

/* With no table to name it, MAIN is what the monitor's part of memory first calls outside that. */
static bool is_main(const Checker *checker, const CallFrame *frame) {
    const SmalSymbol *main = lookup_symbol(checker->lookup, "MAIN", NO_MODULE);
    if (main && main->exported)
        return main->value.offset == frame->entry;
    return !lookup_span(checker->lookup, frame->site) && frame->site < MONITOR_END &&
           frame->entry >= MONITOR_END;
}

/* Our monitor gives MAIN R1 to R4, and the rest mean nothing.  Nobody wants them back. */
static void enter_first_routine(Checker *checker) {
    const CallFrame *frame = &checker->call->frame;
    bool is_from_monitor =
        is_system_code(checker, frame->site) && !is_system_code(checker, frame->entry);
    if (is_from_monitor || is_main(checker, frame))
        checker->call->blameless = UINT16_MAX;
    if (!is_from_monitor)
        return;

    checker->call->blameless &= (uint16_t) ~(1U << 2);
    start_stack(checker);
    make_unwritten(checker, 1U << 5 | 1U << 6 | 1U << 7);
    checker->provenances[3] = FROM_DISPLAY_SIZE;
    checker->provenances[4] = FROM_DISPLAY_SIZE;
}

/* What the monitor's start-up left in the registers is no argument, but MAIN may be called for the
 * display's size that is there. */
void follow_users_call(Checker *checker, unsigned given) {
    match_call_depth(checker, UINT64_MAX);
    checker->flags_provenance = FROM_ANYTHING;
    if (checker->stack_base || checker->call->depth != 1)
        return;

    start_stack(checker);
    unsigned left_over = 1U << 5 | 1U << 6 | 1U << 7;
    if (given & 1U << 3)
        left_over |= 1U << 4;
    if (checker->session->exits.is_present)
        make_unwritten(checker, left_over & ~given);
}

/* ---- Calls and returns ---- */

static void follow_call(Checker *checker, const Step *step) {
    if (only_reads_pc(checker, step->instruction))
        return;

    bool is_outermost = checker->call == checker->calls && !checker->has_dropped_calls;
    note_call(checker, step);
    match_call_depth(checker, 1);
    if (is_outermost)
        enter_first_routine(checker);
}

static void follow_return(Checker *checker, const Step *step) {
    check_return(checker, step);
    if (checker->call->entered_monitor)
        leave_monitor(checker, checker->call);
    end_shadow_call(checker);
}

static void follow_unshadowed_return(Checker *checker, const Step *step) {
    if (!checker->has_dropped_calls)
        return;

    checker->dropped_depth = lesser(checker->dropped_depth, calls_depth(&checker->machine->calls));
    give_notice(checker, NOTICE_DEEP_CALLS, user_site(checker, step),
                "calls were nested too deeply for the outermost to be remembered, so from here "
                "their returns are not checked");
}

void follow_transfer(Checker *checker, const Step *step) {
    const Instruction *instruction = step->instruction;
    uint32_t pc = checker->machine->state.pc;
    bool has_left_call = calls_depth(&checker->machine->calls) < checker->call->depth;

    if (instruction->effect == EFFECT_CALL || instruction->effect == EFFECT_CALL_REGISTER)
        follow_call(checker, step);
    else if (has_left_call && instruction->effect != EFFECT_RTT &&
             (pc == checker->call->frame.return_address || skips_inline_data(checker, pc)))
        follow_return(checker, step);
    else if (has_left_call)
        match_call_depth(checker, 0);
    else if (checker->call == checker->calls && can_return(instruction->effect))
        follow_unshadowed_return(checker, step);

    if (!has_left_call && is_system_code(checker, pc) &&
        !is_system_code(checker, instruction->address))
        enter_monitor(checker, step);
}
