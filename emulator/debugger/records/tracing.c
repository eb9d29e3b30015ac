/* Finds the instructions of a routine by following every path from its entry, and works out what is
 * known of the registers at each.  Where two paths meet, only what they agree on is kept, and the
 * instructions after that are visited again.  Knowledge can only be lost, so this ends.
 *
 * A path steps over calls.  It ends at a return, and where another routine starts.  Two kinds of
 * code are on no such path, and are added afterwards:
 *
 *   - the handler of an exception, whose address the routine stores, along with R2;
 *   - the cases of a jump table, which are the labels that are left before the next routine. */
#include "debugger/records/code_map.h"

#include <stdlib.h>

/* A routine's code is looked for this far on each side of its entry. */
enum { FURTHEST = 0x10000, MAX_TABLE_BITS = 8 };

typedef struct {
    uint32_t address;
    KnownRegisters before;
} Visit;

typedef struct {
    const CodeMap *map;
    Routine *routine;
    uint32_t *numbers; /* for each halfword near the entry, its visit, counting from 1 */
    Visit *visits;
    uint32_t *waiting; /* the numbers of visits that must be made, or made again */
    size_t visit_count, waiting_count;

    bool has_jump_table, keeps_stack;
    KnownRegisters at_jump_table;
} Trace;

static uint32_t *number_at(const Trace *trace, uint32_t address) {
    uint32_t distance = address - trace->routine->entry + FURTHEST;
    if (distance >= 2 * FURTHEST || address % 2 != 0 || address >= trace->map->machine->memory.size)
        return NULL;
    return &trace->numbers[distance / 2];
}

static bool is_data(const Trace *trace, uint32_t address) {
    const SmalSpan *span = lookup_span(trace->map->lookup, address);
    return span && span->kind != SMAL_SPAN_CODE;
}

static void arrive(Trace *trace, uint32_t address, const KnownRegisters *known) {
    uint32_t *number = number_at(trace, address);
    if (!number)
        return;

    if (!trace->visits || *number == 0) {
        APPEND(trace->visits, trace->visit_count, (Visit){address, *known});
        *number = (uint32_t)trace->visit_count;
    } else if (!known_merge(&trace->visits[*number - 1].before, known)) {
        return;
    }
    APPEND(trace->waiting, trace->waiting_count, *number);
}

static bool starts_another(const Trace *trace, uint32_t address) {
    return address != trace->routine->entry && is_routine_start(trace->map, address);
}

/* With its record still pushed, a routine has not handed over to another. */
static void go_to(Trace *trace, uint32_t address, const KnownRegisters *known) {
    bool is_pushed = known->r[2].kind == KNOWN_STACK && known->r[2].offset != 0;
    Addresses *tails = &trace->routine->tail_calls;

    if (is_pushed || !starts_another(trace, address))
        arrive(trace, address, known);
    else if (!addresses_include(tails, address))
        APPEND(tails->items, tails->count, address);
}

/* A call may be followed by its arguments, or by another routine if it never returns. */
static void go_past_call(Trace *trace, Known callee, uint32_t next, const KnownRegisters *known) {
    if (is_exactly(callee, KNOWN_NUMBER) && callee.offset == trace->map->exit_entry)
        return;

    uint32_t address = next;
    while (address - next < MAX_INLINE_DATA && is_data(trace, address))
        address += 2;

    bool has_left = address != next && label_at(trace->map->lookup, address);
    if (!has_left && !starts_another(trace, address))
        arrive(trace, address, known);
}

static void follow_jump(Trace *trace, Known destination, const KnownRegisters *known) {
    if (is_exactly(destination, KNOWN_NUMBER)) {
        go_to(trace, destination.offset, known);
        return;
    }

    bool returns = destination.kind == KNOWN_ON_ENTRY || destination.kind == KNOWN_RELOADED;
    bool throws = known->r[2].kind != KNOWN_STACK;
    if (!returns && !throws) {
        trace->has_jump_table = true;
        trace->at_jump_table = *known;
    }
}

static void follow_instruction(Trace *trace, Visit visit) {
    Instruction instruction = machine_instruction_at(trace->map->machine, visit.address);
    const Operands *in = &instruction.operands;
    KnownRegisters after = visit.before;
    known_step(trace->map, &after, &instruction);

    if (instruction.effect == EFFECT_STORE && in->d == 2)
        trace->keeps_stack = true;

    switch (instruction.effect) {
    case EFFECT_ILLEGAL:
    case EFFECT_UNFETCHABLE:
    case EFFECT_SPIN:
    case EFFECT_RTT:
        return;
    case EFFECT_CALL:
    case EFFECT_CALL_REGISTER:
        go_past_call(trace, known_destination(trace->map, &visit.before, &instruction), in->next,
                     &after);
        return;
    case EFFECT_BTRUNC:
        for (uint32_t i = 0; in->value <= MAX_TABLE_BITS && i < 1U << in->value; i++)
            go_to(trace, in->next + 2 * i, &after);
        return;
    default:
        break;
    }

    if (instruction.traits & (JUMPS | FIXED_TARGET))
        follow_jump(trace, known_destination(trace->map, &visit.before, &instruction), &after);
    if (!(instruction.traits & JUMPS))
        go_to(trace, in->next, &after);
}

static void follow_paths(Trace *trace) {
    while (trace->waiting_count > 0) {
        trace->waiting_count--;
        follow_instruction(trace, trace->visits[trace->waiting[trace->waiting_count] - 1]);
    }
}

/* ---- Code that no path reaches ---- */

static bool is_unvisited_code(const Trace *trace, uint32_t address) {
    const SmalSpan *span = lookup_span(trace->map->lookup, address);
    const uint32_t *number = number_at(trace, address);
    return number && *number == 0 && span && span->kind == SMAL_SPAN_CODE &&
           span->module == lookup_module(trace->map->lookup, trace->routine->entry);
}

/* As a routine that is called only through a pointer does at its start. */
static bool saves_return_address(const Trace *trace, uint32_t address) {
    Instruction first = machine_instruction_at(trace->map->machine, address);
    return first.effect == EFFECT_STORE && first.operands.d == 1 && first.operands.b == 2;
}

static bool may_be_part(const Trace *trace, uint32_t address) {
    return !starts_another(trace, address) && !saves_return_address(trace, address);
}

static void add_handlers(Trace *trace) {
    for (size_t i = 0; i < trace->visit_count; i++) {
        Instruction store = machine_instruction_at(trace->map->machine, trace->visits[i].address);
        Known stored = trace->visits[i].before.r[store.operands.d];
        if (store.effect != EFFECT_STORE || !is_exactly(stored, KNOWN_NUMBER))
            continue;
        if (!is_unvisited_code(trace, stored.offset) || !may_be_part(trace, stored.offset) ||
            !label_at(trace->map->lookup, stored.offset))
            continue;

        KnownRegisters known = {.r = {[0].kind = KNOWN_NUMBER, [2] = trace->visits[i].before.r[2]}};
        arrive(trace, stored.offset, &known);
        follow_paths(trace);
    }
}

static void add_cases(Trace *trace) {
    const Lookup *lookup = trace->map->lookup;
    uint32_t entry = trace->routine->entry, module = lookup_module(lookup, entry);

    for (uint32_t address = entry; number_at(trace, address); address += 2) {
        if (starts_another(trace, address) || lookup_module(lookup, address) != module)
            return;
        if (!is_unvisited_code(trace, address) || !label_at(lookup, address))
            continue;
        if (!may_be_part(trace, address))
            return;

        KnownRegisters known = trace->at_jump_table;
        arrive(trace, address, &known);
        follow_paths(trace);
    }
}

/* ---- The result ---- */

static void note_visit(const Trace *trace, const Visit *visit) {
    Routine *routine = trace->routine;
    const KnownRegisters *known = &visit->before;
    Instruction instruction = machine_instruction_at(trace->map->machine, visit->address);

    InstructionFacts facts = {.knows_stack = known->r[2].kind == KNOWN_STACK,
                              .moved = known->r[2].offset};
    for (unsigned number = 1; number < DISCARD_REGISTER; number++) {
        if (known->r[number].kind == KNOWN_ON_ENTRY && known->r[number].origin == number)
            facts.untouched |= (uint16_t)(1U << number);
    }
    routine->facts[routine->instructions.count] = facts;
    APPEND(routine->instructions.items, routine->instructions.count, visit->address);

    if (known->r[2].kind == KNOWN_STACK && (int32_t)known->r[2].offset > (int32_t)routine->pushed)
        routine->pushed = known->r[2].offset;

    Reach reach;
    if (known_reach(trace->map, known, &instruction, &reach))
        APPEND(routine->reaches, routine->reach_count, reach);
    if (instruction_calls(&instruction))
        APPEND(routine->calls, routine->call_count,
               (CallSite){visit->address, known_destination(trace->map, known, &instruction),
                          known->r[3]});
}

Routine *trace_routine(const CodeMap *map, uint32_t entry) {
    Routine *routine = allocate(1, sizeof *routine);
    routine->entry = entry;

    Trace trace = {.map = map, .routine = routine, .numbers = allocate(FURTHEST, sizeof(uint32_t))};
    KnownRegisters known = known_on_entry();
    arrive(&trace, entry, &known);
    follow_paths(&trace);

    if (trace.keeps_stack)
        add_handlers(&trace);
    if (trace.has_jump_table)
        add_cases(&trace);

    routine->facts = allocate(trace.visit_count + 1, sizeof *routine->facts);
    for (size_t i = 0; i < trace.visit_count; i++)
        note_visit(&trace, &trace.visits[i]);

    free(trace.numbers);
    free(trace.visits);
    free(trace.waiting);
    return routine;
}

const InstructionFacts *facts_at(const Routine *routine, uint32_t address) {
    for (size_t i = 0; i < routine->instructions.count; i++) {
        if (routine->instructions.items[i] == address)
            return &routine->facts[i];
    }
    return NULL;
}

void routine_free(Routine *routine) {
    free(routine->instructions.items);
    free(routine->tail_calls.items);
    free(routine->facts);
    free(routine->reaches);
    free(routine->calls);
    free(routine->fields);
    free(routine);
}
