/* What a link makes besides the image: the merged debug table and the map. */
#include "smal/link/link_state.h"

#include <stdlib.h>
#include <string.h>

/* Returns whether the value has become absolute. */
static bool relocate(SmalValue *value, const SmalRelocation *relocation) {
    SmalValue base = {value->base == SMAL_RELATIVE ? relocation->base : 0, SMAL_ABSOLUTE};
    if (value->base >= SMAL_FIRST_EXTERNAL) {
        if (!relocation->externals)
            return false;
        base = relocation->externals[value->base - SMAL_FIRST_EXTERNAL];
    }
    *value = (SmalValue){value->offset + base.offset, base.base};
    return value->base == SMAL_ABSOLUTE;
}

static bool merge_modules(SmalDebugTable *merged, const SmalDebugTable *table,
                          const SmalRelocation *relocation) {
    for (size_t i = 0; i < table->module_count; i++) {
        SmalModule module = table->modules[i];
        if (module.start == 0) /* any other has been linked before */
            module.start = relocation->base;
        module.is_system = module.is_system || relocation->is_system;
        if (!smal_table_add_module(merged, &module))
            return false;
    }
    return true;
}

bool smal_table_merge(SmalDebugTable *merged, const SmalDebugTable *table,
                      const SmalRelocation *relocation) {
    uint32_t first_module = (uint32_t)merged->module_count;
    uint32_t *files = calloc(table->file_count + 1, sizeof *files);
    bool had_memory = files && merge_modules(merged, table, relocation);
    for (size_t i = 0; had_memory && i < table->file_count; i++)
        had_memory = smal_table_add_file(merged, table->files[i], table->checksums[i], &files[i]);
    for (size_t i = 0; had_memory && i < table->span_count; i++) {
        SmalSpan span = table->spans[i];
        span.file = files[span.file];
        span.module += first_module;
        had_memory = !relocate(&span.start, relocation) || smal_table_add_span(merged, &span);
    }
    for (size_t i = 0; had_memory && i < table->symbol_count; i++) {
        SmalSymbol symbol = table->symbols[i];
        symbol.file = files[symbol.file];
        symbol.module += first_module;
        had_memory = !relocate(&symbol.value, relocation) || smal_table_add_symbol(merged, &symbol);
    }
    free(files);
    return had_memory;
}

static void merge_own_table(Linker *linker, const LinkPlacement *placement) {
    const LinkUnit *unit = placement->unit;
    SmalValue *externals = link_allocate(linker, unit->table->external_count, sizeof *externals);
    for (size_t i = 0; i < unit->table->external_count; i++) {
        const LinkName *name = link_meaning(unit, link_name(linker, unit->table->externals[i]));
        externals[i] = (SmalValue){name->value, name->has_value ? SMAL_ABSOLUTE : SMAL_RELATIVE};
    }
    SmalRelocation relocation = {placement->start.offset, externals, unit->is_system};
    link_require_memory(linker, smal_table_merge(&linker->result->table, unit->table, &relocation));
}

/* Adds a module that has no source, and returns what all of its symbols have in common. */
static SmalSymbol add_bare_module(Linker *linker, SmalModule module) {
    SmalDebugTable *table = &linker->result->table;
    SmalSymbol symbol = {.module = (uint32_t)table->module_count, .exported = true};
    link_require_memory(
        linker, smal_table_add_module(table, &module) &&
                    smal_table_add_file(table, module.name, SMAL_NO_CHECKSUM, &symbol.file));
    return symbol;
}

static void add_symbol(Linker *linker, SmalSymbol symbol, const LinkName *name,
                       const LinkName *meaning) {
    symbol.name = (char *)name->text;
    symbol.value = (SmalValue){meaning->value, SMAL_ABSOLUTE};
    if (meaning->has_value)
        link_require_memory(linker, smal_table_add_symbol(&linker->result->table, &symbol));
}

/* An object does not say which exports are labels.  Absolute ones are taken to be only where the
 * module's code is all absolute, as a monitor's is. */
static void describe_object(Linker *linker, const LinkPlacement *placement) {
    const LinkUnit *unit = placement->unit;
    SmalSymbol symbol =
        add_bare_module(linker, (SmalModule){(char *)unit->path, placement->start.offset,
                                             unit->extent, unit->is_system});
    SmalObjectReader reader = smal_object_reader(unit->text, unit->size);
    bool has_data = false;
    for (SmalObjectItem item; smal_object_next(&reader, &item);) {
        has_data = has_data || item.kind == SMAL_ITEM_DATA;
        if (item.name.size == 0)
            continue;
        bool is_label = item.value.is_relative || item.value.external.size > 0 ||
                        (has_data && unit->extent == 0);
        symbol.kind = item.kind == SMAL_ITEM_COMMON ? SMAL_SYMBOL_COMMON
                      : is_label                    ? SMAL_SYMBOL_LABEL
                                                    : SMAL_SYMBOL_CONSTANT;
        symbol.size = item.kind == SMAL_ITEM_COMMON ? item.value.offset : 0;
        LinkName *name = link_object_name(linker, item.name);
        add_symbol(linker, symbol, name, link_meaning(unit, name));
    }
}

void link_make_table(Linker *linker) {
    for (size_t i = 0; i < linker->run.placement_count; i++) {
        const LinkPlacement *placement = &linker->run.placements[i];
        if (placement->start.base != SMAL_ABSOLUTE)
            continue;
        if (placement->unit->table)
            merge_own_table(linker, placement);
        else
            describe_object(linker, placement);
    }
    SmalSymbol symbol = add_bare_module(linker, (SmalModule){.name = "<link>", .is_system = true});
    symbol.kind = SMAL_SYMBOL_CONSTANT;
    add_symbol(linker, symbol, linker->free_name, link_system_meaning(linker->free_name));
    add_symbol(linker, symbol, linker->limit_name, link_system_meaning(linker->limit_name));
}

typedef struct {
    const char *text; /* ends with its LF */
    size_t length;
    unsigned long value;
} MapLine;

/* The tab after a name sorts before any letter, so comparing the lines compares the names. */
static int compare_map_lines(const void *first, const void *second) {
    const MapLine *one = first, *other = second;
    if (one->value != other->value)
        return one->value < other->value ? -1 : 1;
    return memcmp(one->text, other->text,
                  one->length < other->length ? one->length : other->length);
}

void link_make_map(Linker *linker) {
    SmalText *dump = &linker->run.result.dump;
    link_require_memory(linker, dump->text);
    MapLine *lines = NULL;
    size_t count = 0;
    for (const char *at = link_copy(linker, dump->text, dump->size); *at;) {
        size_t length = strcspn(at, "\n");
        length += at[length] == '\n';
        const char *number = memchr(at, '#', length);
        LINK_APPEND(linker, lines, count,
                    (MapLine){at, length, number ? strtoul(number + 1, NULL, 16) : 0});
        at += length;
    }
    if (count > 0)
        qsort(lines, count, sizeof *lines, compare_map_lines);
    for (size_t i = 0, size = 0; i < count; size += lines[i++].length)
        memcpy(dump->text + size, lines[i].text, lines[i].length);
    linker->result->map = *dump;
    *dump = (SmalText){0};
}
