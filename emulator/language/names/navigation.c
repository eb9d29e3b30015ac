/* Definitions, references, and the search for a name. */
#include "language/names/occurrences.h"

#include "base/paths.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

void name_places_free(NamePlaces *places) {
    free(places->items);
    *places = (NamePlaces){0};
}

/* ---- Definitions ---- */

static void add_start_of_file(const Meaning *meaning, NamePlaces *places) {
    uint32_t file = entity_of(meaning->written)->file;
    if (file == SMAL_NONE)
        return;

    NamePlace place = {index_of_module(meaning->module)->files[file].path,
                       text_range_on_line(1, 1, 0), true};
    APPEND(places->items, places->count, place);
}

/* Every module that names a common block defines it, so one COMMON line leads to the others. */
static void add_other_commons(FileView *view, const Meaning *meaning, NamePlaces *places) {
    NameReach reach = find_reach(view, meaning);
    for (size_t i = 0; i < reach.occurrences.count; i++) {
        Occurrence each = reach.occurrences.items[i];
        NamePlace place = place_of_occurrence(each);
        if (place.is_definition && each.mention->symbol_kind == SMAL_SYMBOL_COMMON &&
            strcmp(place.path, view->path) != 0)
            APPEND(places->items, places->count, place);
    }
    name_reach_free(&reach);
}

static void add_origin(const FileView *view, Occurrence definition, NamePlaces *places) {
    if (definition.mention)
        APPEND(places->items, places->count, place_of_occurrence(origin_of(view, definition)));
}

static NamePlaces definitions_of(FileView *view, const Meaning *meaning) {
    NamePlaces places = {0};
    const SmalMention *written = meaning->written.mention;
    if (meaning->text_line) {
        NamePlace place = {view->path, range_of_extent(meaning->text_line, meaning->text_extent),
                           true};
        APPEND(places.items, places.count, place);
    } else if (!written) {
        add_origin(view, meaning->definition, &places);
    } else if (meaning->kind == SMAL_ENTITY_FILE) {
        add_start_of_file(meaning, &places);
    } else if (written->role == SMAL_MENTION_DEFINITION &&
               written->symbol_kind == SMAL_SYMBOL_COMMON) {
        add_other_commons(view, meaning, &places);
    }

    if (places.count == 0) {
        Occurrences all = occurrences_of_text(view, meaning);
        for (size_t i = 0; i < all.count; i++)
            add_origin(view, definition_in_force(all.items[i]), &places);
        free(all.items);
    }

    sort_places(&places);
    return places;
}

NamePlaces names_definition(Workspace *workspace, const char *path, TextPosition position) {
    Inquiry inquiry = {.workspace = workspace};
    FileView *view = inquiry_view(&inquiry, path);
    NamePlaces places = {0};
    Meaning meaning;
    if (meaning_at(view, position, &meaning))
        places = definitions_of(view, &meaning);

    inquiry_free(&inquiry);
    return places;
}

/* ---- References ---- */

/* For a name that the index has no mention of here.  A formal's places are within its macro. */
static void add_namesakes(const FileView *view, const Meaning *meaning, NamePlaces *places) {
    uint32_t first = 1, last = view->lines.count;
    if (meaning->kind == SMAL_ENTITY_FORMAL) {
        first = meaning->text_line;
        last = end_of_macro(&view->lines, first);
    }

    char *name = name_of_meaning(meaning);
    for (uint32_t number = first; number <= last; number++) {
        const SmalLine *line = line_numbered(&view->lines, number);
        SmalLineToken token = {0};
        while (smal_line_next_token(line, &token)) {
            bool is_definition =
                number == meaning->text_line && token.extent.start == meaning->text_extent.start;
            NamePlace place = {view->path, range_of_extent(number, token.extent), is_definition};
            if (is_name_token(line, token) && extent_spells(line, token.extent, name))
                APPEND(places->items, places->count, place);
        }
    }
    free(name);
}

/* How the standard headers use their own names is of no interest, unless one is reading them. */
static void add_references(FileView *view, const Meaning *meaning, NamePlaces *places) {
    NameReach reach = find_reach(view, meaning);
    for (size_t i = 0; i < reach.occurrences.count; i++) {
        NamePlace place = place_of_occurrence(reach.occurrences.items[i]);
        if (place.is_definition || !is_system_path(place.path) || is_system_path(view->path))
            APPEND(places->items, places->count, place);
    }
    name_reach_free(&reach);
}

NamePlaces names_references(Workspace *workspace, const char *path, TextPosition position) {
    Inquiry inquiry = {.workspace = workspace};
    FileView *view = inquiry_view(&inquiry, path);
    NamePlaces places = {0};
    Meaning meaning;

    if (meaning_at(view, position, &meaning) && meaning.kind != SMAL_ENTITY_DIRECTIVE) {
        if (meaning.written.mention)
            add_references(view, &meaning, &places);
        else if (meaning.text_line || meaning.definition.mention)
            add_namesakes(view, &meaning, &places);
    }

    sort_places(&places);
    inquiry_free(&inquiry);
    return places;
}

/* ---- Searching ---- */

static bool has_letters_of(const char *name, const char *query) {
    for (; *name && *query; name++) {
        if (tolower((unsigned char)*name) == tolower((unsigned char)*query))
            query++;
    }
    return *query == '\0';
}

static void add_files_read_with(Workspace *workspace, const char *path, TextSet *paths) {
    WorkspaceModules readers = workspace_modules_of(workspace, path);
    for (size_t i = 0; i < readers.count; i++) {
        const SmalIndex *index = index_of_module(readers.items[i]);
        for (uint32_t file = 0; file < index->file_count; file++) {
            if (!is_system_path(index->files[file].path))
                text_set_add(paths, index->files[file].path, strlen(index->files[file].path));
        }
    }
}

static void add_files_of_folder(Workspace *workspace, const char *folder, TextSet *paths) {
    TextList names = {0};
    host_list_folder(workspace_host(workspace), folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        char *path = join_path(folder, names.items[i]);
        if (names.items[i][0] != '.' && has_suffix(path, ".a"))
            add_files_read_with(workspace, path, paths);
        free(path);
    }
    text_list_free(&names);
}

static void search_outline(const Outline *outline, const char *query, FoundNames *found) {
    for (size_t i = 0; i < outline->count; i++) {
        const OutlineItem *item = &outline->items[i];
        if (!has_letters_of(item->name, query))
            continue;

        const char *routine = "";
        if (item->parent != NO_OUTLINE_PARENT)
            routine = outline->items[item->parent].name;
        FoundName name = {
            item->kind, copy_text(item->name), copy_text(routine), {item->path, item->range, true}};
        APPEND(found->items, found->count, name);
    }
}

FoundNames names_search(Workspace *workspace, const TextList *folders, const char *query) {
    TextSet paths = {0};
    for (size_t i = 0; i < folders->count; i++)
        add_files_of_folder(workspace, folders->items[i], &paths);

    FoundNames found = {0};
    for (size_t i = 0; i < paths.texts.count; i++) {
        Outline outline = names_outline(workspace, paths.texts.items[i]);
        search_outline(&outline, query, &found);
        outline_free(&outline);
    }
    text_set_free(&paths);
    return found;
}

void found_names_free(FoundNames *found) {
    for (size_t i = 0; i < found->count; i++) {
        free(found->items[i].name);
        free(found->items[i].routine);
    }
    free(found->items);
    *found = (FoundNames){0};
}
