/* Decides whose each name is, before the control program is run in earnest.
 *
 *  1. Note what the monitor defines, and then what the user's modules define and import.
 *  2. For each import that is left over, add the library module that exports it, and then the
 *     modules that those need in turn.
 *  3. The assembler has only one set of symbols.  So where the user and the system both define X,
 *     rewrite the text of the system's modules to call theirs X__SYSTEM: its *private name*. */
#include "smal/link/link_messages.h"

#include <inttypes.h>

static LinkName *intern(Linker *linker, Span text) {
    return name_table_intern(&linker->names, text, name_hash(text));
}

LinkName *link_name(Linker *linker, const char *text) {
    return intern(linker, span_of(text));
}

LinkName *link_object_name(Linker *linker, SmalObjectName name) {
    return intern(linker, span_of_object_name(name));
}

LinkName *link_system_meaning(LinkName *name) {
    if (name->private_name)
        return name->private_name;
    return name;
}

LinkName *link_meaning(const LinkUnit *unit, LinkName *name) {
    if (unit->is_system)
        return link_system_meaning(name);
    return name;
}

/* ---- Names that two of the user's modules define ---- */

static void report_repeated_module(Linker *linker, LinkUnit *unit, const LinkName *name) {
    if (unit->is_repeated)
        return;
    unit->is_repeated = true;

    LinkMessage message = {.problem = SMAL_MULTIPLE_DEFINITION, .place = link_place_of_unit(unit)};
    link_error(linker, &message, "this module is linked twice, so %s is exported twice",
               name->key.text);
}

static void report_duplicate(Linker *linker, LinkUnit *unit, const LinkName *name) {
    linker->has_duplicates = true;
    if (link_has_given_up(linker))
        return;
    if (unit == name->exporter) {
        report_repeated_module(linker, unit, name);
        return;
    }

    LinkMessage message = {
        .problem = SMAL_MULTIPLE_DEFINITION, .place = link_place_of_name(unit, name), .name = name};
    link_add_note(linker, &message, link_place_of_name(name->exporter, name),
                  "the other is here; rename one of them, or take away its INT");
    link_error(linker, &message, "%s is exported by both %s and %s", name->key.text,
               name->exporter->path, unit->path);
}

static void warn_of_larger_common(Linker *linker, const LinkUnit *unit, const LinkName *name,
                                  uint32_t size) {
    LinkMessage message = {
        .problem = SMAL_OUT_OF_BOUNDS, .place = link_place_of_name(unit, name), .name = name};
    link_add_note(linker, &message, link_place_of_name(name->common_owner, name),
                  "the first module to declare a block sets its size");
    link_warn(linker, "common-size", &message,
              "%s asks for %" PRIu32 " bytes in COMMON %s, but gets only %" PRIu32, unit->path,
              size, name->key.text, name->common_size);
}

static void warn_of_exported_common(Linker *linker, const LinkUnit *unit, const LinkName *name) {
    LinkMessage message = {
        .problem = SMAL_MULTIPLE_DEFINITION, .place = link_place_of_name(unit, name), .name = name};
    link_add_note(linker, &message, link_place_of_name(name->common_owner, name),
                  "this module gets the block, and not the export; use EXT to share the export");
    link_warn(linker, "common-export", &message,
              "%s is exported by %s, but is a COMMON block in %s", name->key.text, unit->path,
              name->common_owner->path);
}

/* ---- What the user's modules define ---- */

/* INT of a common block or of an import is written RX= RX, which defines nothing. */
static bool exports_itself(const SmalObjectItem *item) {
    SmalObjectName base = item->value.external;
    return base.size == item->name.size && memcmp(base.text, item->name.text, base.size) == 0;
}

static void note_user_export(Linker *linker, LinkUnit *unit, LinkName *name) {
    if (name->exporter) {
        report_duplicate(linker, unit, name);
        return;
    }

    name->exporter = unit;
    if (name->common_owner)
        warn_of_exported_common(linker, unit, name);
}

static void note_user_common(Linker *linker, const LinkUnit *unit, LinkName *name, uint32_t size) {
    if (!name->common_owner) {
        name->common_owner = unit;
        name->common_size = size;
        return;
    }

    if (size > name->common_size && !name->exporter && !name->is_set_by_hand)
        warn_of_larger_common(linker, unit, name, size);
}

static void note_user_module(Linker *linker, LinkUnit *unit) {
    SmalObjectReader reader = link_read_unit(unit);
    SmalObjectItem item;
    while (smal_object_next(&reader, &item)) {
        if (item.value.external.size > 0)
            link_object_name(linker, item.value.external)->is_imported = true;
        if (item.kind == SMAL_ITEM_EXPORT && !exports_itself(&item))
            note_user_export(linker, unit, link_object_name(linker, item.name));
        if (item.kind == SMAL_ITEM_COMMON)
            note_user_common(linker, unit, link_object_name(linker, item.name), item.value.offset);
    }
}

/* ---- What the system defines ---- */

/* An export that points into one of the monitor's common blocks offers the rest of that block. */
static void note_monitor_storage(Linker *linker, const SmalObjectItem *item, LinkName *name) {
    if (item->kind == SMAL_ITEM_COMMON) {
        name->monitor_block = item->value.offset;
        return;
    }
    if (item->value.external.size == 0)
        return;

    uint32_t block_size = link_object_name(linker, item->value.external)->monitor_block;
    name->shared_size = 0;
    if (item->value.offset < block_size)
        name->shared_size = block_size - item->value.offset;
}

static void note_system_module(Linker *linker, const LinkUnit *unit) {
    SmalObjectReader reader = link_read_unit(unit);
    SmalObjectItem item;
    while (smal_object_next(&reader, &item)) {
        if (item.name.size == 0)
            continue;

        LinkName *name = link_object_name(linker, item.name);
        name->is_system = true;
        if (unit == linker->monitor)
            note_monitor_storage(linker, &item, name);
    }
}

/* ---- The library ---- */

static bool is_left_over(const Linker *linker, const LinkName *name) {
    bool is_users = name->exporter || name->common_owner || name->is_set_by_hand;
    return name->is_imported && !is_users && !name->is_system && name != linker->entry_name;
}

static bool any_is_left_over(const Linker *linker) {
    for (const LinkName *name = linker->names.first; name; name = name->key.next)
        if (is_left_over(linker, name))
            return true;
    return false;
}

static void note_library_exports(Linker *linker, LinkUnit *unit) {
    SmalObjectReader reader = link_read_unit(unit);
    SmalObjectItem item;
    while (smal_object_next(&reader, &item))
        if (item.kind == SMAL_ITEM_EXPORT)
            link_object_name(linker, item.name)->library_exporter = unit;
}

static void open_library(Linker *linker) {
    size_t count = 0;
    const SmalLinkInput *modules = linker->options->open_library(linker->options->context, &count);

    for (size_t i = 0; i < count; i++) {
        LinkUnit *unit = link_add_unit(linker, &modules[i]);
        unit->is_system = true;
        note_library_exports(linker, unit);
    }
}

/* A library module gets the library's routine even where the user has one of that name. */
static bool wants_from_library(const Linker *linker, const LinkUnit *unit, const LinkName *name) {
    if (unit->is_system)
        return !name->is_system;
    return is_left_over(linker, name);
}

static void add_library_modules_for(Linker *linker, const LinkUnit *unit) {
    SmalObjectReader reader = link_read_unit(unit);
    SmalObjectItem item;
    while (smal_object_next(&reader, &item)) {
        if (item.value.external.size == 0)
            continue;

        const LinkName *name = link_object_name(linker, item.value.external);
        LinkUnit *module = name->library_exporter;
        if (module && !module->is_in_control_program && wants_from_library(linker, unit, name)) {
            link_use_unit(linker, module);
            note_system_module(linker, module);
        }
    }
}

static void add_library_modules(Linker *linker) {
    if (!linker->options->open_library || !any_is_left_over(linker))
        return;
    open_library(linker);

    size_t first_added = linker->used_count;
    for (size_t i = 0; i < linker->run.placement_count; i++) {
        const LinkUnit *unit = linker->run.placements[i].unit;
        if (!unit->is_system)
            add_library_modules_for(linker, unit);
    }

    /* The list grows while this goes through it. */
    for (size_t i = first_added; i < linker->used_count; i++)
        add_library_modules_for(linker, linker->used[i]);
}

/* ---- Private names ---- */

static bool clashes(const LinkName *name) {
    if (!name->is_system)
        return false;
    if (name->exporter)
        return true;

    bool is_shared = name->shared_size > 0 && name->common_size <= name->shared_size;
    return name->common_owner && !is_shared;
}

static bool is_taken(const Linker *linker, const char *text) {
    return name_table_find(&linker->names, span_of(text), name_hash(span_of(text))) != NULL;
}

static void make_private_if_clashing(Linker *linker, LinkName *name) {
    if (name->private_name || !clashes(name))
        return;

    const char *text = arena_format(&linker->arena, "%s__SYSTEM", name->key.text);
    while (is_taken(linker, text))
        text = arena_format(&linker->arena, "%s_", text);
    name->private_name = link_name(linker, text);
}

/* An object spells the name X as RX, and as SX for the size of a common block. */
static void append_renamed_word(Linker *linker, Buffer *text, Span word) {
    buffer_append(&linker->arena, text, word.start, 1);
    Span rest = {word.start + 1, word.end};

    if (span_size(rest) > 0 && (*word.start == 'R' || *word.start == 'S')) {
        LinkName *name = intern(linker, rest);
        make_private_if_clashing(linker, name);
        rest = name_key_span(&link_system_meaning(name)->key);
    }
    buffer_append(&linker->arena, text, rest.start, span_size(rest));
}

static void rename_system_module(Linker *linker, LinkUnit *unit) {
    Buffer *text = arena_allocate(&linker->arena, sizeof *text);
    for (const char *at = unit->text; *at;) {
        size_t size = smal_object_word_length(at);
        if (size == 0)
            size = 1;
        append_renamed_word(linker, text, (Span){at, at + size});
        at += size;
    }

    buffer_append(&linker->arena, text, "", 1);
    unit->renamed_text = text->data;
}

static bool any_clashes(const Linker *linker) {
    for (const LinkName *name = linker->names.first; name; name = name->key.next)
        if (clashes(name))
            return true;
    return false;
}

static void give_private_names(Linker *linker) {
    if (!any_clashes(linker))
        return;

    make_private_if_clashing(linker, linker->free_name);
    make_private_if_clashing(linker, linker->limit_name);
    for (size_t i = 0; i < linker->used_count; i++)
        if (linker->used[i]->is_system)
            rename_system_module(linker, linker->used[i]);
}

void link_resolve_names(Linker *linker) {
    linker->free_name->is_system = true;
    linker->limit_name->is_system = true;
    if (linker->monitor)
        note_system_module(linker, linker->monitor);

    for (size_t i = 0; i < linker->run.placement_count; i++) {
        LinkUnit *unit = linker->run.placements[i].unit;
        if (!unit->is_system)
            note_user_module(linker, unit);
    }

    add_library_modules(linker);
    give_private_names(linker);
}
