/* What a link makes besides the image: the merged debug table and the map. */
#include "smal/link/link_state.h"

#include <stdlib.h>

/* ---- The debug table ---- */

static void merge_own_table(Linker *linker, const LinkPlacement *placement) {
    const LinkUnit *unit = placement->unit;
    const SmalDebugTable *table = unit->table;

    /* What depends on an import with no value stays relative, and so is left out. */
    SmalValue *externals =
        arena_allocate_array(&linker->arena, table->external_count, sizeof *externals);
    for (size_t i = 0; i < table->external_count; i++) {
        const LinkName *name = link_meaning(unit, link_name(linker, table->externals[i]));
        externals[i].offset = name->value;
        externals[i].base = name->has_value ? SMAL_ABSOLUTE : SMAL_RELATIVE;
    }

    SmalRelocation relocation = {placement->start.offset, externals, unit->is_system};
    if (!smal_table_merge(&linker->result->table, table, &relocation))
        arena_fail(&linker->arena);
}

/* Adds a module that has no source, and returns what all of its symbols have in common. */
static SmalSymbol add_bare_module(Linker *linker, SmalModule module) {
    SmalDebugTable *table = &linker->result->table;
    SmalSymbol symbol = {.module = (uint32_t)table->module_count, .exported = true};

    if (!smal_table_add_module(table, &module))
        arena_fail(&linker->arena);
    if (!smal_table_add_file(table, module.name, SMAL_NO_CHECKSUM, &symbol.file))
        arena_fail(&linker->arena);
    return symbol;
}

static void add_symbol(Linker *linker, SmalSymbol symbol, const LinkName *name,
                       const LinkName *meaning) {
    if (!meaning->has_value)
        return;

    symbol.name = (char *)name->key.text;
    symbol.value = (SmalValue){meaning->value, SMAL_ABSOLUTE};
    if (!smal_table_add_symbol(&linker->result->table, &symbol))
        arena_fail(&linker->arena);
}

/* An object does not say which exports are labels.  Absolute ones are taken to be only where the
 * module's code is all absolute, as a monitor's is. */
static SmalSymbolKind guess_kind(const SmalObjectItem *item, bool has_absolute_code) {
    if (item->kind == SMAL_ITEM_COMMON)
        return SMAL_SYMBOL_COMMON;
    if (item->value.is_relative || item->value.external.size > 0 || has_absolute_code)
        return SMAL_SYMBOL_LABEL;
    return SMAL_SYMBOL_CONSTANT;
}

/* For a module with no debug table. */
static void describe_object(Linker *linker, const LinkPlacement *placement) {
    const LinkUnit *unit = placement->unit;
    SmalModule module = {.name = (char *)unit->path,
                         .start = placement->start.offset,
                         .size = unit->extent,
                         .is_system = unit->is_system};
    SmalSymbol shared = add_bare_module(linker, module);

    bool has_absolute_code = false;
    SmalObjectReader reader = link_read_unit(unit);
    SmalObjectItem item;
    while (smal_object_next(&reader, &item)) {
        if (item.kind == SMAL_ITEM_DATA && unit->extent == 0)
            has_absolute_code = true;
        if (item.name.size == 0)
            continue;

        SmalSymbol symbol = shared;
        symbol.kind = guess_kind(&item, has_absolute_code);
        if (item.kind == SMAL_ITEM_COMMON)
            symbol.size = item.value.offset;

        LinkName *name = link_object_name(linker, item.name);
        add_symbol(linker, symbol, name, link_meaning(unit, name));
    }
}

static void describe_control_program(Linker *linker) {
    SmalModule module = {.name = CONTROL_PROGRAM_PATH, .is_system = true};
    SmalSymbol symbol = add_bare_module(linker, module);
    symbol.kind = SMAL_SYMBOL_CONSTANT;

    add_symbol(linker, symbol, linker->free_name, link_system_meaning(linker->free_name));
    add_symbol(linker, symbol, linker->limit_name, link_system_meaning(linker->limit_name));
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
    describe_control_program(linker);
}

/* ---- The map, which is the assembler's dump with its lines sorted ---- */

typedef struct {
    const char *text; /* ends with its LF */
    size_t size;
    unsigned long value;
} MapLine;

static MapLine read_map_line(Arena *arena, const char *text) {
    MapLine line = {.size = strcspn(text, "\n")};
    if (text[line.size] == '\n')
        line.size++;
    line.text = arena_copy(arena, (Span){text, text + line.size});

    const char *number = strchr(line.text, '#');
    if (number)
        line.value = strtoul(number + 1, NULL, 16);
    return line;
}

/* The tab after a name sorts before any letter, so comparing the lines compares the names. */
static int compare_map_lines(const void *first, const void *second) {
    const MapLine *one = first, *other = second;
    if (one->value < other->value)
        return -1;
    if (one->value > other->value)
        return 1;
    return strcmp(one->text, other->text);
}

void link_make_map(Linker *linker) {
    SmalText *dump = &linker->run.result.dump;
    if (!dump->text)
        arena_fail(&linker->arena);

    MapLine *lines = NULL;
    size_t count = 0;
    for (const char *at = dump->text; *at;) {
        MapLine line = read_map_line(&linker->arena, at);
        ARENA_APPEND(&linker->arena, lines, count, line);
        at += line.size;
    }
    if (count > 0)
        qsort(lines, count, sizeof *lines, compare_map_lines);

    char *out = dump->text;
    for (size_t i = 0; i < count; i++) {
        memcpy(out, lines[i].text, lines[i].size);
        out += lines[i].size;
    }

    linker->result->map = *dump;
    *dump = (SmalText){0};
}
