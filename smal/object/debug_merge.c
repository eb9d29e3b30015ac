/* Adds one debug table to another.  Its values are relocated, and its files and modules are given
 * the numbers that they have in the merged table. */
#include "smal/debug_table.h"

#include <stdlib.h>

typedef struct {
    SmalDebugTable *merged;
    const SmalDebugTable *table;
    const SmalRelocation *relocation;
    uint32_t *file_numbers; /* in `merged`, of each file of `table` */
    uint32_t first_module, first_span;
} TableMerge;

static SmalValue relocated(SmalValue value, const SmalRelocation *relocation) {
    if (value.base == SMAL_RELATIVE)
        return (SmalValue){value.offset + relocation->base, SMAL_ABSOLUTE};
    if (value.base == SMAL_ABSOLUTE || !relocation->externals)
        return value;

    SmalValue external = relocation->externals[value.base - SMAL_FIRST_EXTERNAL];
    return (SmalValue){value.offset + external.offset, external.base};
}

static bool merge_modules(const TableMerge *merge) {
    for (size_t i = 0; i < merge->table->module_count; i++) {
        SmalModule module = merge->table->modules[i];
        if (module.start == 0) /* any other has been linked before */
            module.start = merge->relocation->base;
        if (merge->relocation->is_system)
            module.is_system = true;

        if (!smal_table_add_module(merge->merged, &module))
            return false;
    }
    return true;
}

static bool merge_files(const TableMerge *merge) {
    const SmalDebugTable *table = merge->table;
    for (size_t i = 0; i < table->file_count; i++)
        if (!smal_table_add_file(merge->merged, table->files[i], table->checksums[i],
                                 &merge->file_numbers[i]))
            return false;
    return true;
}

static bool merge_spans(const TableMerge *merge) {
    for (size_t i = 0; i < merge->table->span_count; i++) {
        SmalSpan span = merge->table->spans[i];
        span.start = relocated(span.start, merge->relocation);
        if (span.start.base != SMAL_ABSOLUTE)
            continue;

        span.file = merge->file_numbers[span.file];
        span.module += merge->first_module;
        if (!smal_table_add_span(merge->merged, &span))
            return false;
    }
    return true;
}

static bool merge_symbols(const TableMerge *merge) {
    for (size_t i = 0; i < merge->table->symbol_count; i++) {
        SmalSymbol symbol = merge->table->symbols[i];
        symbol.value = relocated(symbol.value, merge->relocation);
        if (symbol.value.base != SMAL_ABSOLUTE)
            continue;

        symbol.file = merge->file_numbers[symbol.file];
        symbol.module += merge->first_module;
        if (!smal_table_add_symbol(merge->merged, &symbol))
            return false;
    }
    return true;
}

/* The spans that have no address are left out, so those that remain must be counted afresh. */
static bool merge_assignments(const TableMerge *merge) {
    const SmalDebugTable *table = merge->table;
    uint32_t seen = 0, kept = 0;

    for (size_t i = 0; i < table->assignment_count; i++) {
        SmalAssignment assignment = table->assignments[i];
        for (; seen < assignment.first_span; seen++)
            if (relocated(table->spans[seen].start, merge->relocation).base == SMAL_ABSOLUTE)
                kept++;

        assignment.value = relocated(assignment.value, merge->relocation);
        if (assignment.value.base != SMAL_ABSOLUTE)
            continue;

        assignment.module += merge->first_module;
        assignment.first_span = merge->first_span + kept;
        if (!smal_table_add_assignment(merge->merged, &assignment))
            return false;
    }
    return true;
}

static bool merge_named_operands(const TableMerge *merge) {
    for (size_t i = 0; i < merge->table->named_operand_count; i++) {
        SmalNamedOperand named = merge->table->named_operands[i];
        named.operand = relocated(named.operand, merge->relocation);
        named.place = relocated(named.place, merge->relocation);
        if (named.operand.base != SMAL_ABSOLUTE || named.place.base != SMAL_ABSOLUTE)
            continue;

        named.module += merge->first_module;
        if (!smal_table_add_named_operand(merge->merged, &named))
            return false;
    }
    return true;
}

static bool merge_all(const TableMerge *merge) {
    if (!merge_modules(merge))
        return false;
    if (!merge_files(merge))
        return false;
    if (!merge_spans(merge))
        return false;
    if (!merge_assignments(merge))
        return false;
    if (!merge_named_operands(merge))
        return false;
    return merge_symbols(merge);
}

bool smal_table_merge(SmalDebugTable *merged, const SmalDebugTable *table,
                      const SmalRelocation *relocation) {
    uint32_t *file_numbers = calloc(table->file_count + 1, sizeof *file_numbers);
    if (!file_numbers)
        return false;

    TableMerge merge = {merged,
                        table,
                        relocation,
                        file_numbers,
                        (uint32_t)merged->module_count,
                        (uint32_t)merged->span_count};
    bool had_memory = merge_all(&merge);
    free(file_numbers);
    return had_memory;
}
