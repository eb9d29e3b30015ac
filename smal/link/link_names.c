/* Decides whose each name is, which library modules are wanted, and which of the system's names
 * must get out of the user's way. */
#include "smal/link/link_state.h"

#include <string.h>

LinkName *link_system_meaning(LinkName *name) {
    return name->private_name ? name->private_name : name;
}

LinkName *link_meaning(const LinkUnit *unit, LinkName *name) {
    return unit->is_system ? link_system_meaning(name) : name;
}

/* INT of a common block or of an import is written RX= RX, which defines nothing. */
static bool exports_itself(const SmalObjectItem *item) {
    SmalObjectName base = item->value.external;
    return base.size == item->name.size && memcmp(base.text, item->name.text, base.size) == 0;
}

static void note_user_export(Linker *linker, LinkUnit *unit, LinkName *name) {
    if (name->exporter) {
        link_report_duplicate(linker, unit, name);
        return;
    }
    name->exporter = unit;
    if (name->common_owner)
        link_warn_of_exported_common(linker, unit, name);
}

static void note_user_common(Linker *linker, const LinkUnit *unit, LinkName *name, uint32_t size) {
    if (!name->common_owner) {
        name->common_owner = unit;
        name->common_size = size;
    } else if (size > name->common_size && !name->exporter && !name->is_set_by_hand) {
        link_warn_of_larger_common(linker, unit, name, size);
    }
}

static void note_user_module(Linker *linker, LinkUnit *unit) {
    SmalObjectReader reader = smal_object_reader(unit->text, unit->size);
    for (SmalObjectItem item; smal_object_next(&reader, &item);) {
        if (item.value.external.size > 0)
            link_object_name(linker, item.value.external)->is_imported = true;
        if (item.kind == SMAL_ITEM_EXPORT && !exports_itself(&item))
            note_user_export(linker, unit, link_object_name(linker, item.name));
        if (item.kind == SMAL_ITEM_COMMON)
            note_user_common(linker, unit, link_object_name(linker, item.name), item.value.offset);
    }
}

static void note_monitor_storage(Linker *linker, const SmalObjectItem *item, LinkName *name) {
    if (item->kind == SMAL_ITEM_COMMON) {
        name->monitor_block = item->value.offset;
    } else if (item->value.external.size > 0) {
        uint32_t block = link_object_name(linker, item->value.external)->monitor_block;
        name->shared_size = item->value.offset < block ? block - item->value.offset : 0;
    }
}

static void note_system_module(Linker *linker, const LinkUnit *unit) {
    SmalObjectReader reader = smal_object_reader(unit->text, unit->size);
    for (SmalObjectItem item; smal_object_next(&reader, &item);) {
        if (item.name.size == 0)
            continue;
        LinkName *name = link_object_name(linker, item.name);
        name->is_system = true;
        if (unit == linker->monitor)
            note_monitor_storage(linker, &item, name);
    }
}

static bool is_left_over(const Linker *linker, const LinkName *name) {
    return name && name->is_imported && !name->exporter && !name->common_owner &&
           !name->is_set_by_hand && !name->is_system && name != linker->entry_name;
}

static void open_library(Linker *linker) {
    size_t count = 0;
    const SmalLinkInput *modules = linker->options->open_library(linker->options->context, &count);
    for (size_t i = 0; i < count; i++) {
        LinkUnit *unit = link_add_unit(linker, &modules[i]);
        unit->is_system = true;
        SmalObjectReader reader = smal_object_reader(unit->text, unit->size);
        for (SmalObjectItem item; smal_object_next(&reader, &item);)
            if (item.kind == SMAL_ITEM_EXPORT)
                link_object_name(linker, item.name)->library_exporter = unit;
    }
}

/* A library module gets the library's routine even where the user has one of that name. */
static void add_library_modules_for(Linker *linker, const LinkUnit *unit) {
    SmalObjectReader reader = smal_object_reader(unit->text, unit->size);
    for (SmalObjectItem item; smal_object_next(&reader, &item);) {
        if (item.value.external.size == 0)
            continue;
        const LinkName *name = link_object_name(linker, item.value.external);
        bool is_wanted = unit->is_system ? !name->is_system : is_left_over(linker, name);
        if (is_wanted && name->library_exporter && !name->library_exporter->is_in_control_program) {
            link_use(linker, name->library_exporter);
            note_system_module(linker, name->library_exporter);
        }
    }
}

static void add_library_modules(Linker *linker) {
    bool is_needed = false;
    for (size_t i = 0; i < linker->name_capacity && !is_needed; i++)
        is_needed = is_left_over(linker, linker->names[i]);
    if (!is_needed || !linker->options->open_library)
        return;
    open_library(linker);
    size_t first_added = linker->used_count;
    for (size_t i = 0; i < linker->run.placement_count; i++)
        if (!linker->run.placements[i].unit->is_system)
            add_library_modules_for(linker, linker->run.placements[i].unit);
    for (size_t i = first_added; i < linker->used_count; i++)
        add_library_modules_for(linker, linker->used[i]);
}

static bool clashes(const LinkName *name) {
    bool is_shared = name->shared_size > 0 && name->common_size <= name->shared_size;
    return name->is_system && (name->exporter || (name->common_owner && !is_shared));
}

static void make_private_if_clashing(Linker *linker, LinkName *name) {
    if (name->private_name || !clashes(name))
        return;
    const char *text = link_format(linker, "%s__SYSTEM", name->text);
    for (size_t known = linker->name_count;; text = link_format(linker, "%s_", text)) {
        name->private_name = link_name(linker, text);
        if (linker->name_count > known)
            return;
    }
}

/* Returns the length of the module's text with private names, and stores it unless `out` is null.
 */
static size_t rename_into(Linker *linker, const LinkUnit *unit, char *out) {
    size_t size = 0;
    for (const char *at = unit->text; *at;) {
        size_t length = smal_object_word_length(at);
        const char *suffix = "";
        if (length > 1 && (*at == 'R' || *at == 'S')) {
            LinkName *name = link_object_name(linker, (SmalObjectName){at + 1, length - 1});
            make_private_if_clashing(linker, name);
            suffix = link_system_meaning(name)->text + name->length;
        }
        length += length == 0;
        if (out)
            stpcpy((char *)memcpy(out + size, at, length) + length, suffix);
        size += length + strlen(suffix);
        at += length;
    }
    return size;
}

static void rename_system_module(Linker *linker, LinkUnit *unit) {
    size_t size = rename_into(linker, unit, NULL);
    if (size == unit->size)
        return;
    char *text = link_allocate(linker, size + 1, 1);
    rename_into(linker, unit, text);
    unit->renamed_text = text;
}

void link_resolve_names(Linker *linker) {
    linker->free_name->is_system = linker->limit_name->is_system = true;
    if (linker->monitor)
        note_system_module(linker, linker->monitor);
    for (size_t i = 0; i < linker->run.placement_count; i++)
        if (!linker->run.placements[i].unit->is_system)
            note_user_module(linker, linker->run.placements[i].unit);
    add_library_modules(linker);
    make_private_if_clashing(linker, linker->free_name);
    make_private_if_clashing(linker, linker->limit_name);
    for (size_t i = 0; i < linker->used_count; i++)
        if (linker->used[i]->is_system)
            rename_system_module(linker, linker->used[i]);
}
