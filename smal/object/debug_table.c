/* A table outlives the assembly or link that made it, so its arrays and strings are on the heap. */
#include "smal/debug_table.h"

#include <stdlib.h>
#include <string.h>

/* Makes room for one more item, or returns null.  The capacity is the next power of two. */
static void *with_room(void *items, size_t count, size_t item_size) {
    if (count == 0)
        return realloc(items, item_size);

    bool is_full = (count & (count - 1)) == 0;
    if (!is_full)
        return items;
    return realloc(items, 2 * count * item_size);
}

static bool add_text(char ***texts, size_t *count, const char *text) {
    char **larger = with_room(*texts, *count, sizeof *larger);
    if (!larger)
        return false;
    *texts = larger;

    larger[*count] = strdup(text);
    if (!larger[*count])
        return false;
    ++*count;
    return true;
}

uint64_t smal_source_checksum(const char *text, size_t size) {
    uint64_t checksum = SMAL_CHECKSUM_START;
    for (size_t i = 0; i < size; i++)
        checksum = smal_checksum_step(checksum, text[i]);
    return checksum;
}

static uint64_t combined_checksum(uint64_t known, uint64_t other) {
    if (known == SMAL_NO_CHECKSUM)
        return other;
    if (other == SMAL_NO_CHECKSUM || other == known)
        return known;
    return SMAL_MIXED_CHECKSUMS;
}

bool smal_table_add_file(SmalDebugTable *table, const char *path, uint64_t checksum,
                         uint32_t *index) {
    uint32_t file = smal_text_index_find(&table->file_index, path, strlen(path));
    if (file != SMAL_NO_TEXT) {
        *index = file;
        table->checksums[file] = combined_checksum(table->checksums[file], checksum);
        return true;
    }

    uint64_t *checksums = with_room(table->checksums, table->file_count, sizeof *checksums);
    if (!checksums)
        return false;
    table->checksums = checksums;

    *index = (uint32_t)table->file_count;
    checksums[*index] = checksum;
    if (!add_text(&table->files, &table->file_count, path))
        return false;
    return smal_text_index_add(&table->file_index, table->files[*index]);
}

bool smal_table_add_external(SmalDebugTable *table, const char *name) {
    return add_text(&table->externals, &table->external_count, name);
}

bool smal_table_add_module(SmalDebugTable *table, const SmalModule *module) {
    SmalModule copy = *module;
    SmalModule *modules = with_room(table->modules, table->module_count, sizeof *modules);
    if (!modules)
        return false;
    table->modules = modules;

    copy.name = strdup(copy.name);
    if (!copy.name)
        return false;
    modules[table->module_count++] = copy;
    return true;
}

bool smal_table_add_span(SmalDebugTable *table, const SmalSpan *span) {
    SmalSpan copy = *span;
    SmalSpan *spans = with_room(table->spans, table->span_count, sizeof *spans);
    if (!spans)
        return false;
    table->spans = spans;

    spans[table->span_count++] = copy;
    return true;
}

bool smal_table_add_symbol(SmalDebugTable *table, const SmalSymbol *symbol) {
    SmalSymbol copy = *symbol;
    SmalSymbol *symbols = with_room(table->symbols, table->symbol_count, sizeof *symbols);
    if (!symbols)
        return false;
    table->symbols = symbols;

    copy.name = strdup(copy.name);
    if (!copy.name)
        return false;
    symbols[table->symbol_count++] = copy;
    return true;
}

bool smal_table_add_assignment(SmalDebugTable *table, const SmalAssignment *assignment) {
    SmalAssignment copy = *assignment;
    SmalAssignment *items = with_room(table->assignments, table->assignment_count, sizeof *items);
    if (!items)
        return false;
    table->assignments = items;

    copy.name = strdup(copy.name);
    if (!copy.name)
        return false;
    items[table->assignment_count++] = copy;
    return true;
}

bool smal_table_add_named_operand(SmalDebugTable *table, const SmalNamedOperand *operand) {
    SmalNamedOperand copy = *operand;
    SmalNamedOperand *items =
        with_room(table->named_operands, table->named_operand_count, sizeof *items);
    if (!items)
        return false;
    table->named_operands = items;

    copy.name = strdup(copy.name);
    if (!copy.name)
        return false;
    items[table->named_operand_count++] = copy;
    return true;
}

void smal_table_free(SmalDebugTable *table) {
    for (size_t i = 0; i < table->file_count; i++)
        free(table->files[i]);
    for (size_t i = 0; i < table->external_count; i++)
        free(table->externals[i]);
    for (size_t i = 0; i < table->module_count; i++)
        free(table->modules[i].name);
    for (size_t i = 0; i < table->symbol_count; i++)
        free(table->symbols[i].name);
    for (size_t i = 0; i < table->assignment_count; i++)
        free(table->assignments[i].name);
    for (size_t i = 0; i < table->named_operand_count; i++)
        free(table->named_operands[i].name);

    smal_text_index_free(&table->file_index);
    free(table->files);
    free(table->checksums);
    free(table->externals);
    free(table->modules);
    free(table->spans);
    free(table->symbols);
    free(table->assignments);
    free(table->named_operands);
    *table = (SmalDebugTable){0};
}
