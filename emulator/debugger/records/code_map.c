/* Nothing in a source says which labels are routines.  A routine starts at each label of code that
 * is exported, and wherever the code is seen to call.  Tracing a routine finds more calls, and
 * knowing more starts shortens the traces, so all the code is traced twice: once to find the
 * starts, and once to keep. */
#include "debugger/records/code_map.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_TAIL_CALLS = 4 }; /* in a row */

/* ---- Named operands ---- */

static int compare_places(const void *first, const void *second) {
    const SmalNamedOperand *one = *(const SmalNamedOperand *const *)first;
    const SmalNamedOperand *other = *(const SmalNamedOperand *const *)second;
    if (one->place.offset != other->place.offset)
        return compare_numbers(one->place.offset, other->place.offset);
    return compare_numbers((uintptr_t)one, (uintptr_t)other);
}

static void sort_operands(CodeMap *map) {
    const SmalDebugTable *table = lookup_table(map->lookup);
    map->operands = allocate(table->named_operand_count + 1, sizeof(SmalNamedOperand *));
    for (size_t i = 0; i < table->named_operand_count; i++) {
        const SmalNamedOperand *named = &table->named_operands[i];
        if (!named->is_size && table->modules[named->module].has_names)
            map->operands[map->operand_count++] = named;
    }
    qsort(map->operands, map->operand_count, sizeof(SmalNamedOperand *), compare_places);
}

/* Macros within macros note several at one place, and the last is the instruction's own. */
const SmalNamedOperand *operand_named_at(const CodeMap *map, uint32_t place, uint32_t value) {
    size_t low = 0, high = map->operand_count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (map->operands[middle]->place.offset <= place)
            low = middle + 1;
        else
            high = middle;
    }

    const SmalNamedOperand *last = low > 0 ? map->operands[low - 1] : NULL;
    return last && last->place.offset == place && last->operand.offset == value ? last : NULL;
}

/* ---- Where routines start ---- */

static size_t count_starts_up_to(const CodeMap *map, uint32_t address) {
    size_t low = 0, high = map->starts.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (map->starts.items[middle] <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool is_routine_start(const CodeMap *map, uint32_t address) {
    if (map->starts.count == 0)
        return false;

    size_t count = count_starts_up_to(map, address);
    return count > 0 && map->starts.items[count - 1] == address;
}

static void add_start(CodeMap *map, uint32_t address) {
    if (is_routine_start(map, address))
        return;

    Addresses *starts = &map->starts;
    size_t position = count_starts_up_to(map, address);
    APPEND(starts->items, starts->count, address);
    memmove(&starts->items[position + 1], &starts->items[position],
            (starts->count - 1 - position) * sizeof *starts->items);
    starts->items[position] = address;
}

static bool is_code(const Lookup *lookup, uint32_t address) {
    const SmalSpan *span = lookup_span(lookup, address);
    return span && span->kind == SMAL_SPAN_CODE;
}

/* Each label of the user's code that no earlier trace has reached begins one, as does each start.
 */
static void trace_all(CodeMap *map) {
    const SmalDebugTable *table = lookup_table(map->lookup);
    bool *is_reached = allocate(table->span_count + 1, sizeof *is_reached);

    for (size_t i = 0; i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        uint32_t address = span->start.offset;
        if (span->kind != SMAL_SPAN_CODE || table->modules[span->module].is_system)
            continue;
        if (!is_routine_start(map, address) && (is_reached[i] || !label_at(map->lookup, address)))
            continue;

        Routine *routine = trace_routine(map, address);
        APPEND(map->routines, map->routine_count, routine);
        for (size_t j = 0; j < routine->instructions.count; j++) {
            const SmalSpan *reached = lookup_span(map->lookup, routine->instructions.items[j]);
            if (reached)
                is_reached[reached - table->spans] = true;
        }
    }
    free(is_reached);
}

static void add_called_starts(CodeMap *map, const Routine *routine) {
    for (size_t i = 0; i < routine->call_count; i++) {
        const CallSite *call = &routine->calls[i];
        uint32_t next = machine_instruction_at(map->machine, call->site).operands.next;

        /* A call of the next instruction only reads the PC. */
        if (is_exactly(call->target, KNOWN_NUMBER) && call->target.offset != next)
            add_start(map, call->target.offset);
    }
}

static void forget_routines(CodeMap *map) {
    for (size_t i = 0; i < map->routine_count; i++)
        routine_free(map->routines[i]);
    free(map->routines);
    map->routines = NULL;
    map->routine_count = 0;
}

static void find_starts(CodeMap *map) {
    const SmalDebugTable *table = lookup_table(map->lookup);
    for (size_t i = 0; i < table->symbol_count; i++) {
        const SmalSymbol *symbol = &table->symbols[i];
        if (symbol->exported && symbol->kind == SMAL_SYMBOL_LABEL &&
            is_code(map->lookup, symbol->value.offset))
            add_start(map, symbol->value.offset);
    }

    trace_all(map);
    for (size_t i = 0; i < map->routine_count; i++)
        add_called_starts(map, map->routines[i]);
    forget_routines(map);
}

/* ---- The map ---- */

uint32_t monitor_label(const Lookup *lookup, const char *name) {
    const SmalDebugTable *table = lookup_table(lookup);
    for (size_t i = 0; i < table->symbol_count; i++) {
        const SmalSymbol *symbol = &table->symbols[i];
        if (symbol->kind == SMAL_SYMBOL_LABEL && is_system_symbol(lookup, symbol) &&
            strcmp(symbol->name, name) == 0)
            return symbol->value.offset;
    }
    return 0;
}

CodeMap *code_map_create(const Machine *machine, const Lookup *lookup) {
    CodeMap *map = allocate(1, sizeof *map);
    *map = (CodeMap){.machine = machine,
                     .lookup = lookup,
                     .malloc_entry = monitor_label(lookup, "MALLOC"),
                     .exit_entry = monitor_label(lookup, "EXIT")};

    sort_operands(map);
    find_starts(map);
    trace_all(map);
    return map;
}

void code_map_destroy(CodeMap *map) {
    if (!map)
        return;

    forget_routines(map);
    free(map->operands);
    free(map->starts.items);
    free(map);
}

/* ---- Which routine is running ---- */

static Routine *routine_at(CodeMap *map, uint32_t entry) {
    for (size_t i = 0; i < map->routine_count; i++) {
        if (map->routines[i]->entry == entry)
            return map->routines[i];
    }

    Routine *routine = trace_routine(map, entry);
    APPEND(map->routines, map->routine_count, routine);
    return routine;
}

static Routine *routine_or_successor(CodeMap *map, uint32_t entry, uint32_t pc, int tail_calls) {
    Routine *routine = routine_at(map, entry);
    if (addresses_include(&routine->instructions, pc))
        return routine;

    for (size_t i = 0; tail_calls > 0 && i < routine->tail_calls.count; i++) {
        Routine *found =
            routine_or_successor(map, routine->tail_calls.items[i], pc, tail_calls - 1);
        if (found)
            return found;
    }
    return NULL;
}

Routine *routine_running(CodeMap *map, uint32_t entry, uint32_t pc) {
    Routine *found = routine_or_successor(map, entry, pc, MAX_TAIL_CALLS);
    if (found)
        return found;

    /* It may have left by a jump through a pointer. */
    size_t count = count_starts_up_to(map, pc);
    if (count > 0)
        found = routine_or_successor(map, map->starts.items[count - 1], pc, 0);
    return found ? found : routine_at(map, entry);
}
