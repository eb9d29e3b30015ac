/* Keeps the shadow calls in step with the machine's own stack of calls, and applies the monitor's
 * contracts: when one of its routines returns, the registers that it need not keep, and the words
 * of the stack that it wrote, become undefined. */
#include "checks/shadow.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(MONITOR_FLAGS == 1 << FLAGS, "the contracts name the flags as the shadow does");

void start_calls(Checker *checker) {
    const SmalDebugTable *table = &checker->session->program->table;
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

static void push(Checker *checker, const CallFrame *frame) {
    if (checker->call == checker->last_call) {
        size_t count = shadow_depth(checker) + 1;
        checker->calls = must_have(realloc(checker->calls, 2 * count * sizeof(ShadowCall)));
        memset(checker->calls + count, 0, count * sizeof(ShadowCall));
        checker->call = &checker->calls[count - 1];
        checker->last_call = &checker->calls[2 * count - 1];
    }

    uint32_t monitor_site = NOWHERE;
    if (is_system_code(checker, frame->site))
        monitor_site = checker->call->monitor_site;
    begin_shadow_call(checker, frame, monitor_site);
}

static void start_stack(Checker *checker) {
    checker->stack_base = checker->machine->state.r[2];
    checker->stack_high = checker->stack_base;
}

/* Routines that were left by a throw or a trap's return did not give their registers back. */
void match_call_depth(Checker *checker) {
    const CallStack *calls = &checker->machine->calls;
    size_t depth = (size_t)(calls->top - calls->frames);
    if (calls->forgotten)
        lose_control(checker);

    if (shadow_depth(checker) > depth) {
        bool ends_one_trap =
            shadow_depth(checker) == depth + 1 && frame_is_trap(&checker->call->frame);
        checker->call = checker->calls + depth;
        if (!ends_one_trap) {
            checker->call->blameless = UINT16_MAX;
            checker->call->link_source = LINK_FROM_OTHER;
        }
    }

    while (shadow_depth(checker) < depth)
        push(checker, &calls->frames[shadow_depth(checker)]);

    if (!checker->stack_base && depth == 1 && calls->frames[0].site == CALLED_BY_USER)
        start_stack(checker);
}

static uint8_t monitor_routine_at(const Checker *checker, uint32_t address) {
    for (size_t i = 1; i < MONITOR_ROUTINE_COUNT; i++) {
        if (checker->routine_addresses[i] == address)
            return (uint8_t)i;
    }
    return ROUTINE_UNKNOWN;
}

static void enter_monitor(Checker *checker, const Step *step) {
    const MachineState *state = &checker->machine->state;
    ShadowCall *call = checker->call;
    call->monitor_site = step->instruction->address;
    call->entered_monitor = true;
    call->argument = state->r[3];
    call->routine = monitor_routine_at(checker, state->pc);

    checker->monitor_stack_high = 0;
    if (call->routine == ROUTINE_FREE)
        follow_free(checker, step);
}

static void leave_monitor(Checker *checker, const ShadowCall *call) {
    Origin origin = {NOWHERE, call->monitor_site, ORIGIN_STACK_CLOBBERED, 0, call->routine};
    for (uint32_t address = checker->machine->state.r[2];
         address <= checker->monitor_stack_high && address >= ROM_SIZE; address += 4) {
        checker->words[address / 4].shadow = (ShadowValue){UINT32_MAX, origin};
        checker->needs_no_check[address / 4] = false;
    }

    if (call->routine == ROUTINE_MALLOC)
        follow_malloc(checker, call);

    origin.kind = ORIGIN_CLOBBERED;
    for (unsigned set = monitor_routines[call->routine].undefined; set; set &= set - 1) {
        origin.number = (uint8_t)__builtin_ctz(set);
        make_undefined(checker, origin.number, origin);
    }
}

/* MAIN is given R1 to R4, and the rest mean nothing. */
static void enter_main(Checker *checker) {
    start_stack(checker);
    checker->call->blameless = UINT16_MAX & ~(1U << 2);
    for (uint8_t number = 5; number <= 7; number++)
        make_undefined(checker, number, (Origin){NOWHERE, NOWHERE, ORIGIN_REGISTER, number, 0});
}

static void follow_call(Checker *checker, const Step *step) {
    uint32_t site = step->instruction->address;
    bool is_outermost = checker->call == checker->calls;
    note_call(checker->call, step);
    match_call_depth(checker);
    if (is_outermost && is_system_code(checker, site) &&
        !is_system_code(checker, checker->machine->state.pc))
        enter_main(checker);
}

void follow_transfer(Checker *checker, const Step *step) {
    const Machine *machine = checker->machine;
    const Instruction *instruction = step->instruction;
    uint64_t depth = calls_depth(&machine->calls);
    uint64_t old_depth = shadow_depth(checker);

    if (depth > old_depth) {
        follow_call(checker, step);
    } else if (depth + 1 == old_depth && instruction->effect != EFFECT_RTT &&
               machine->state.pc == checker->call->frame.return_address) {
        check_return(checker, step);
        if (checker->call->entered_monitor)
            leave_monitor(checker, checker->call);
        checker->call--;
    } else if (depth < old_depth) {
        match_call_depth(checker);
    }

    if (depth >= old_depth && is_system_code(checker, machine->state.pc) &&
        !is_system_code(checker, instruction->address))
        enter_monitor(checker, step);
}
