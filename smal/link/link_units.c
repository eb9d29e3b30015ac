/* The files that take part in a link.  Each is normalised and looked over once, on arrival. */
#include "smal/link/link_state.h"

#include <stdlib.h>

SmalObjectReader link_read_unit(const LinkUnit *unit) {
    return smal_object_reader(unit->text, unit->size);
}

static void survey_unit(LinkUnit *unit) {
    SmalObjectReader reader = link_read_unit(unit);
    SmalObjectItem item = {.kind = SMAL_ITEM_OTHER};
    smal_object_next(&reader, &item);
    if (item.kind != SMAL_ITEM_BASE) {
        unit->is_handwritten = true;
        return;
    }

    unit->base_line = item.line;
    while (smal_object_next(&reader, &item)) {
        if (item.kind == SMAL_ITEM_OTHER)
            unit->is_handwritten = true;
        if (item.kind == SMAL_ITEM_START)
            unit->start_line = item.line;
    }
    unit->extent = reader.extent;
}

static void ask_for_table(const SmalLinkOptions *options, LinkUnit *unit) {
    if (!options->read_table)
        return;
    if (options->read_table(options->context, unit->path, unit->text, unit->size, &unit->own_table))
        unit->table = &unit->own_table;
}

LinkUnit *link_find_unit(const Linker *linker, const char *path) {
    Span key = span_of(path);
    return name_table_find(&linker->units, key, name_hash(key));
}

LinkUnit *link_add_unit(Linker *linker, const SmalLinkInput *input) {
    Span key = span_of(input->path);
    LinkUnit *unit = name_table_intern(&linker->units, key, name_hash(key));
    if (unit->text)
        return unit;

    unit->path = unit->key.text;
    unit->text = smal_normalise(input->text, input->size, &unit->size);
    if (!unit->text)
        arena_fail(&linker->arena);

    unit->defect = smal_object_defect(unit->text, unit->size, input->text, input->size);
    survey_unit(unit);

    unit->table = input->table;
    if (!unit->table && unit->base_line)
        ask_for_table(linker->options, unit);
    return unit;
}

void link_use_unit(Linker *linker, LinkUnit *unit) {
    ARENA_APPEND(&linker->arena, linker->used, linker->used_count, unit);
    unit->is_in_control_program = true;
}

void link_free_units(Linker *linker) {
    for (LinkUnit *unit = linker->units.first; unit; unit = unit->key.next) {
        free(unit->text);
        smal_table_free(&unit->own_table);
    }
}
