#include "program/routines.h"

#include "base/allocation.h"
#include "base/numbers.h"
#include "machine/isa/instruction.h"

#include <stdlib.h>

/* Spans may lie over one another without limit, so only this many bytes of them are read. */
enum { MAX_CODE_READ = 2 * ROM_SIZE };

static int compare_starts(const void *first, const void *second) {
    return compare_numbers(*(const uint32_t *)first, *(const uint32_t *)second);
}

static int compare_joins(const void *first, const void *second) {
    const RoutineJoin *one = first, *other = second;
    if (one->from != other->from)
        return compare_numbers(one->from, other->from);
    return compare_numbers(one->to, other->to);
}

static uint32_t routine_at(const Routines *routines, uint32_t address) {
    size_t low = 0, high = routines->start_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (routines->starts[middle] <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 ? routines->starts[low - 1] : NO_ROUTINE;
}

static void note_start(Routines *routines, const Instruction *instruction) {
    if (instruction->effect == EFFECT_CALL && instruction->written == 1)
        APPEND(routines->starts, routines->start_count, instruction->operands.value);
}

static void note_join(Routines *routines, const Instruction *instruction) {
    if (instruction->effect == EFFECT_CALL)
        return;

    RoutineJoin join = {routine_at(routines, instruction->address),
                        routine_at(routines, instruction->operands.value)};
    if (join.from != join.to)
        APPEND(routines->joins, routines->join_count, join);
}

static void visit_fixed_jumps(const Program *program, Routines *routines,
                              void (*visit)(Routines *, const Instruction *)) {
    const SmalDebugTable *table = &program->table;
    uint32_t read = 0;
    for (size_t i = 0; i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        if (span->kind != SMAL_SPAN_CODE || table->modules[span->module].is_system)
            continue;

        for (uint32_t offset = 0; offset < span->size && read < MAX_CODE_READ;) {
            uint32_t at = span->start.offset + offset;
            Instruction instruction =
                instruction_decode(at, image_word(&program->image, at), false);
            if (instruction.traits & FIXED_TARGET)
                visit(routines, &instruction);
            offset += instruction.operands.length;
            read += instruction.operands.length;
        }
    }
}

Routines find_routines(const Program *program) {
    const SmalDebugTable *table = &program->table;
    Routines routines = {.image = &program->image};
    for (size_t i = 0; i < table->symbol_count; i++) {
        const SmalSymbol *symbol = &table->symbols[i];
        if (symbol->kind == SMAL_SYMBOL_LABEL && symbol->exported)
            APPEND(routines.starts, routines.start_count, symbol->value.offset);
    }

    visit_fixed_jumps(program, &routines, note_start);
    if (routines.start_count > 0)
        qsort(routines.starts, routines.start_count, sizeof *routines.starts, compare_starts);

    visit_fixed_jumps(program, &routines, note_join);
    if (routines.join_count > 0)
        qsort(routines.joins, routines.join_count, sizeof *routines.joins, compare_joins);
    return routines;
}

void routines_free(Routines *routines) {
    free(routines->starts);
    free(routines->joins);
}

/* Code past a routine's last return may be a handler or a table's case, of any routine. */
static bool is_in_body(const Routines *routines, uint32_t start, uint32_t address) {
    uint32_t at = start, furthest_target = start;
    while (at < address && at - start < MAX_CODE_READ) {
        Instruction line = instruction_decode(at, image_word(routines->image, at), false);
        at = line.operands.next;

        bool is_call = line.traits & JUMPS && line.written != 0;
        if (line.traits & FIXED_TARGET && !is_call)
            furthest_target = (uint32_t)greater(furthest_target, line.operands.value);
        if (line.traits & JUMPS && !is_call && at > furthest_target)
            return false;
    }
    return at == address;
}

uint32_t routine_strayed_into(const Routines *routines, uint32_t entry, uint32_t address) {
    RoutineJoin join = {routine_at(routines, entry), routine_at(routines, address)};
    bool is_joined =
        routines->join_count > 0 &&
        bsearch(&join, routines->joins, routines->join_count, sizeof join, compare_joins);
    if (join.from == join.to || join.to == NO_ROUTINE || is_joined)
        return NO_ROUTINE;
    return is_in_body(routines, join.to, address) ? join.to : NO_ROUTINE;
}
