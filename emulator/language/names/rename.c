/* A renaming replaces the places that occurrences.c finds.  It is refused unless those are surely
 * all the places, each is the user's to change, and each spells just this name. */
#include "language/names/renaming.h"

#include "base/paths.h"
#include "program/source_names.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_SEARCHED_FOLDERS = 200 };

/* ---- What the stages share ---- */

Phrase place_words(const char *path, uint32_t line) {
    return phrase_of("line %u of %s", line, base_name(path));
}

static Phrase words_for(Occurrence occurrence) {
    return place_words(path_of_occurrence(occurrence), occurrence.mention->range.line);
}

static bool starts_new_file(const NamePlaces *places, size_t position) {
    return position == 0 ||
           strcmp(places->items[position - 1].path, places->items[position].path) != 0;
}

bool plan_touches(const RenamePlan *plan, const WorkspaceModule *module) {
    for (size_t i = 0; i < plan->places.count; i++) {
        if (starts_new_file(&plan->places, i) &&
            smal_index_file(index_of_module(module), plan->places.items[i].path) != SMAL_NONE)
            return true;
    }
    return false;
}

static bool is_looked_up(FileView *view, TextPosition start) {
    Occurrences mentions = mentions_on_line(view, start.line);
    for (size_t i = 0; i < mentions.count; i++) {
        const SmalMention *mention = mentions.items[i].mention;
        if (mention->range.column == start.column && mention->role != SMAL_MENTION_UNASSEMBLED)
            return true;
    }
    return false;
}

static bool could_be_of_kind(const SmalLine *line, SmalLineToken token, SmalEntityKind kind) {
    if (token.kind == SMAL_TOKEN_OPERATION || token.extent.end == macro_name_of(line).end)
        return kind == SMAL_ENTITY_MACRO;
    return kind == SMAL_ENTITY_SYMBOL && is_name_token(line, token);
}

static bool find_in_file(const RenamePlan *plan, FileView *view, const char *name,
                         NamePlace *place) {
    for (uint32_t number = 1; number <= view->lines.count; number++) {
        const SmalLine *line = line_numbered(&view->lines, number);
        SmalLineToken token = {0};
        while (smal_line_next_token(line, &token)) {
            if (!extent_spells(line, token.extent, name) ||
                !could_be_of_kind(line, token, plan->kind))
                continue;

            *place = (NamePlace){view->path, range_of_extent(number, token.extent), false};
            bool is_edited = bsearch(place, plan->places.items, plan->places.count, sizeof *place,
                                     compare_name_places);
            if (!is_edited && !is_looked_up(view, place->range.start))
                return true;
        }
    }
    return false;
}

bool find_unassembled_name(const RenamePlan *plan, const WorkspaceModule *module, const char *name,
                           NamePlace *place) {
    const SmalIndex *index = index_of_module(module);
    for (uint32_t i = 0; i < index->file_count; i++) {
        const char *path = index->files[i].path;
        if (!is_system_path(path) &&
            find_in_file(plan, inquiry_view(plan->view->inquiry, path), name, place))
            return true;
    }
    return false;
}

bool is_name_of_system(const RenamePlan *plan, const char *name) {
    bool has_monitor = false;
    for (size_t i = 0; i < plan->reach.module_count; i++)
        has_monitor |= !plan->reach.modules[i]->assembly.is_for_other_machine;
    if (!has_monitor)
        return false;

    WorkspaceModules system = workspace_system_modules(plan->view->inquiry->workspace);
    for (size_t i = 0; i < system.count; i++) {
        const WorkspaceModule *module = system.items[i];
        Occurrence definition = last_definition(module, SMAL_ENTITY_SYMBOL, name);
        if (definition.mention &&
            (entity_of(definition)->is_exported || text_set_has(&module->imports, name)))
            return true;
    }
    return false;
}

/* ---- Each place ---- */

static char *refuse_occurrence(const RenamePlan *plan, Occurrence occurrence) {
    const char *path = path_of_occurrence(occurrence);
    if (is_system_path(path))
        return format_text("%s is a name of the standard file %s, which cannot be changed.",
                           plan->old_name, base_name(path));
    if (occurrence.mention->is_pasted)
        return format_text("A macro makes the name %s from pieces, at %s, so it cannot be renamed.",
                           plan->old_name, words_for(occurrence).text);
    if (occurrence.mention->is_shared)
        return format_text("The text %s at %s stands for another name too, which would change with "
                           "it.",
                           plan->old_name, words_for(occurrence).text);
    return NULL;
}

static char *refuse_occurrences(const RenamePlan *plan) {
    bool is_defined = false, is_own = false, is_common = false;
    for (size_t i = 0; i < plan->reach.occurrences.count; i++) {
        Occurrence each = plan->reach.occurrences.items[i];
        char *refusal = refuse_occurrence(plan, each);
        if (refusal)
            return refusal;

        bool is_definition = each.mention->role == SMAL_MENTION_DEFINITION;
        is_defined |= is_definition;
        is_own |= is_definition && each.mention->symbol_kind != SMAL_SYMBOL_IMPORT;
        is_common |= is_definition && each.mention->symbol_kind == SMAL_SYMBOL_COMMON;
    }

    if (!is_defined)
        return format_text("%s is not defined, so it cannot be renamed.", plan->old_name);

    /* An export may take the place of the monitor's, but a common block shares its storage. */
    bool is_systems = plan->is_linked && is_name_of_system(plan, plan->old_name);
    if (is_systems && strcmp(plan->old_name, "MAIN") == 0)
        return copy_text("The monitor calls MAIN by that name, so it cannot be renamed.");
    if (is_systems && (is_common || !is_own))
        return format_text("%s is a name of the monitor, which cannot be changed.", plan->old_name);
    if (!is_own)
        return format_text("%s is imported, but none of this program's sources exports it.",
                           plan->old_name);
    return NULL;
}

/* ---- Whether those are all the places ---- */

static char *refuse_unread_module(const RenamePlan *plan, const WorkspaceModule *module) {
    const SmalIndex *index = index_of_module(module);
    if (index->state != SMAL_INDEX_COMPLETE)
        return format_text("%s cannot be assembled to its end, so some uses of %s might be missed.",
                           base_name(module->path), plan->old_name);

    for (uint32_t i = 0; i < index->entity_count; i++) {
        const SmalEntity *entity = &index->entities[i];
        if (entity->kind == SMAL_ENTITY_FILE && entity->file == SMAL_NONE)
            return format_text("%s uses \"%s\", which cannot be read, so some uses of %s might be "
                               "missed.",
                               base_name(module->path), entity->name, plan->old_name);
    }

    for (uint32_t i = 0; i < index->file_count; i++) {
        if (inquiry_view(plan->view->inquiry, index->files[i].path)->lines.count ==
            MAX_SOURCE_LINES)
            return format_text("%s cannot be searched, as " TOO_MANY_LINES ".",
                               base_name(index->files[i].path));
    }

    /* Where the module has the name, the index has its unassembled places too. */
    NamePlace place;
    if (plan->is_linked && smal_index_entity(index, plan->kind, plan->old_name) == SMAL_NONE &&
        find_unassembled_name(plan, module, plan->old_name, &place))
        return format_text("%s is also at %s, which is not assembled, so its meaning there is not "
                           "known.",
                           plan->old_name, place_words(place.path, place.range.start.line).text);
    return NULL;
}

static char *refuse_unread_modules(const RenamePlan *plan) {
    char *refusal = NULL;
    for (size_t i = 0; i < plan->reach.module_count && !refusal; i++) {
        if (plan->is_linked || plan_touches(plan, plan->reach.modules[i]))
            refusal = refuse_unread_module(plan, plan->reach.modules[i]);
    }
    return refusal;
}

/* ---- Headers that other folders may use ---- */

static bool is_within_folder_of(const char *path, const char *source) {
    return strncmp(path, source, (size_t)(base_name(source) - source)) == 0;
}

static bool is_read_in_reach(const RenamePlan *plan, const char *path) {
    for (size_t i = 0; i < plan->reach.module_count; i++) {
        if (smal_index_file(index_of_module(plan->reach.modules[i]), path) != SMAL_NONE)
            return true;
    }
    return false;
}

static bool uses_file(const RenamePlan *plan, const char *user, const char *header) {
    Workspace *workspace = plan->view->inquiry->workspace;
    WorkspaceText text = workspace_text(workspace, user);
    if (!text.text || !strstr(text.text, base_name(header)))
        return false;

    const ParsedLines *lines = &inquiry_view(plan->view->inquiry, user)->lines;
    char *folder = folder_of(user);
    bool is_used = false;
    for (uint32_t i = 0; i < lines->count && !is_used; i++) {
        const SmalLine *line = &lines->items[i];
        if (!operation_is_one_of(line, "USE") || extent_size(line->operands) < 3)
            continue;

        char *name =
            copy_extent(line, (SmalExtent){line->operands.start + 1, line->operands.end - 1});
        char *path = join_path(folder, name);
        is_used = strcmp(base_name(path), base_name(header)) == 0 &&
                  strcmp(workspace_path(workspace, path), header) == 0;
        free(path);
        free(name);
    }
    free(folder);
    return is_used;
}

static char *refuse_users_in(const RenamePlan *plan, const char *folder, const char *header) {
    Workspace *workspace = plan->view->inquiry->workspace;
    TextList names = {0};
    host_list_folder(workspace_host(workspace), folder, &names);

    char *refusal = NULL;
    for (size_t i = 0; i < names.count && !refusal; i++) {
        char *path = join_path(folder, names.items[i]);
        bool is_text = has_suffix(path, ".a") || is_header_name(path);
        if (is_text && !is_read_in_reach(plan, workspace_path(workspace, path)) &&
            uses_file(plan, path, header))
            refusal = format_text("%s is in %s, which %s uses too. Open that file, and then try "
                                  "again.",
                                  plan->old_name, base_name(header), path);
        free(path);
    }
    text_list_free(&names);
    return refusal;
}

static void add_subfolders(const Host *host, const char *folder, TextList *folders) {
    TextList names = {0};
    host_list_folder(host, folder, &names);
    for (size_t i = 0; i < names.count && i < MAX_SEARCHED_FOLDERS; i++) {
        char *path = join_path(folder, names.items[i]);
        if (names.items[i][0] != '.' && host_is_folder(host, path))
            text_list_add(folders, path);
        free(path);
    }
    text_list_free(&names);
}

/* The workspace knows only the folders of open files, so this looks above, beside and below. */
static char *refuse_users_nearby(const RenamePlan *plan, const char *header) {
    const Host *host = workspace_host(plan->view->inquiry->workspace);
    char *home = folder_of(header), *parent = folder_of(home);
    TextList folders = {0};
    text_list_add(&folders, parent);
    add_subfolders(host, parent, &folders);
    add_subfolders(host, home, &folders);

    char *refusal = NULL;
    for (size_t i = 0; i < folders.count && !refusal; i++) {
        if (strcmp(folders.items[i], home) != 0)
            refusal = refuse_users_in(plan, folders.items[i], header);
    }

    text_list_free(&folders);
    free(parent);
    free(home);
    return refusal;
}

static char *refuse_shared_header(const RenamePlan *plan, const char *path) {
    bool is_at_home = false, is_source = false;
    for (size_t i = 0; i < plan->reach.module_count; i++) {
        const WorkspaceModule *module = plan->reach.modules[i];
        if (module->is_lone_header && strcmp(module->path, path) == 0)
            return format_text("No source here uses %s, so the uses of its names cannot be found.",
                               base_name(path));
        is_source |= strcmp(module->path, path) == 0;
        is_at_home |= is_within_folder_of(path, module->path);
    }

    if (is_source)
        return NULL;
    if (!is_at_home)
        return format_text("%s is in %s, which is outside this program's folder, so other programs "
                           "may use it.",
                           plan->old_name, path);
    return refuse_users_nearby(plan, path);
}

/* A formal means nothing outside its macro. */
static char *refuse_shared_headers(const RenamePlan *plan) {
    char *refusal = NULL;
    for (size_t i = 0; i < plan->places.count && !refusal; i++) {
        if (plan->kind != SMAL_ENTITY_FORMAL && starts_new_file(&plan->places, i))
            refusal = refuse_shared_header(plan, plan->places.items[i].path);
    }
    return refusal;
}

/* ---- The whole ---- */

static char *refuse_meaning(const FileView *view, const Meaning *meaning, const char *name) {
    if (is_system_path(view->path))
        return format_text("%s is built in, and cannot be changed.", base_name(view->path));
    if (meaning->kind == SMAL_ENTITY_DIRECTIVE)
        return format_text("%s is a directive, and cannot be renamed.", name);
    if (meaning->kind == SMAL_ENTITY_FILE)
        return copy_text("Only symbols, macros and formals can be renamed, and this is a file.");
    if (!meaning->written.mention)
        return format_text("The assembler does not look up %s here, so its uses are not known.",
                           name);
    return NULL;
}

static bool is_seen_by_linker(Occurrence occurrence) {
    const SmalIndex *index = index_of_module(occurrence.module);
    const SmalEntity *entity = entity_of(occurrence);
    return entity->definition != SMAL_NONE && is_linked_entity(index, entity) &&
           occurrence.mention == &index->mentions[entity->definition];
}

static char *make_plan(RenamePlan *plan, const Meaning *meaning) {
    plan->kind = meaning->kind;
    plan->reach = find_reach(plan->view, meaning);
    for (size_t i = 0; i < plan->reach.occurrences.count; i++) {
        Occurrence each = plan->reach.occurrences.items[i];
        APPEND(plan->places.items, plan->places.count, place_of_occurrence(each));
        plan->is_linked |= is_seen_by_linker(each);
    }
    sort_places(&plan->places);

    char *refusal = refuse_occurrences(plan);
    if (!refusal)
        refusal = refuse_unread_modules(plan);
    if (!refusal)
        refusal = refuse_shared_headers(plan);
    if (refusal || !plan->new_name || strcmp(plan->new_name, plan->old_name) == 0)
        return refusal;

    refusal = refuse_new_name(plan);
    if (!refusal)
        refusal = refuse_changed_program(plan);
    return refusal;
}

/* With no new name, it only prepares. */
static Renaming plan_renaming(FileView *view, TextPosition position, const char *new_name) {
    Meaning meaning;
    if (!meaning_at(view, position, &meaning))
        return (Renaming){.refusal = copy_text("There is no name here to rename.")};

    Renaming renaming = {.old_name = name_of_meaning(&meaning),
                         .range = range_of_extent(position.line, meaning.extent)};
    RenamePlan plan = {view, .old_name = renaming.old_name, .new_name = new_name};
    renaming.refusal = refuse_meaning(view, &meaning, renaming.old_name);
    if (!renaming.refusal)
        renaming.refusal = make_plan(&plan, &meaning);

    if (renaming.refusal)
        name_places_free(&plan.places);
    renaming.places = plan.places;
    name_reach_free(&plan.reach);
    return renaming;
}

Renaming names_rename(Workspace *workspace, const char *path, TextPosition position,
                      const char *new_name) {
    Inquiry inquiry = {.workspace = workspace};
    Renaming renaming = plan_renaming(inquiry_view(&inquiry, path), position, new_name);
    inquiry_free(&inquiry);
    return renaming;
}

Renaming names_prepare_rename(Workspace *workspace, const char *path, TextPosition position) {
    return names_rename(workspace, path, position, NULL);
}

void renaming_free(Renaming *renaming) {
    free(renaming->refusal);
    free(renaming->old_name);
    name_places_free(&renaming->places);
    *renaming = (Renaming){0};
}
