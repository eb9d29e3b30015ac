/* A name may mean several things: each routine has its own ARSIZE, and each module its own LOOP.
 * So all the mentions of the name are put into sets, by union and find.  Two are joined if
 *
 *  - one is the definition that is in force at the other;
 *  - one is assigned from the other, as in SIZE = SIZE+4;
 *  - they are the same text, as in a header that two modules use or a macro that is called twice;
 *  - the linker joins them, by INT, EXT or COMMON within one program.
 *
 * An IF might have chosen another assignment, and a macro that is not called might be called
 * anywhere.  Where either touches a symbol, all that a module says of it is one set.
 *
 * The set may reach a file that further programs read.  Then they are taken in, and it is made
 * again. */
#include "language/names/occurrences.h"

#include <stdlib.h>
#include <string.h>

#define NO_MEMBER SIZE_MAX

typedef struct {
    Occurrence occurrence;
    size_t leader; /* leads in the end to the one that stands for its set */
} SetMember;

typedef struct {
    Inquiry *inquiry;
    const SmalEntity *sought;
    SetMember *members;
    size_t count;
    size_t *linked; /* for each module, the member that the linker sees */
} MentionSets;

/* ---- Places ---- */

int compare_name_places(const void *one, const void *other) {
    const NamePlace *first = one, *second = other;
    if (first->path != second->path && strcmp(first->path, second->path) != 0)
        return strcmp(first->path, second->path);

    TextPosition a = first->range.start, b = second->range.start;
    if (a.line != b.line)
        return a.line < b.line ? -1 : 1;
    return (a.column > b.column) - (a.column < b.column);
}

void sort_places(NamePlaces *places) {
    if (places->count == 0)
        return;

    qsort(places->items, places->count, sizeof(NamePlace), compare_name_places);
    size_t last = 0;
    for (size_t i = 1; i < places->count; i++) {
        if (compare_name_places(&places->items[last], &places->items[i]) == 0) {
            places->items[last].is_definition |= places->items[i].is_definition;
        } else {
            last++;
            places->items[last] = places->items[i];
        }
    }
    places->count = last + 1;
}

/* ---- Sets ---- */

static size_t leader_of(const MentionSets *sets, size_t member) {
    SetMember *members = sets->members;
    while (members[member].leader != member) {
        members[member].leader = members[members[member].leader].leader;
        member = members[member].leader;
    }
    return member;
}

static void join(const MentionSets *sets, size_t one, size_t other) {
    size_t leader = leader_of(sets, other);
    sets->members[leader_of(sets, one)].leader = leader;
}

/* The first member to be joined to an anchor becomes it. */
static void join_to_anchor(const MentionSets *sets, size_t member, size_t *anchor) {
    if (*anchor == NO_MEMBER)
        *anchor = member;
    join(sets, member, *anchor);
}

/* ---- Within one module ---- */

bool is_linked_entity(const SmalIndex *index, const SmalEntity *entity) {
    if (entity->kind != SMAL_ENTITY_SYMBOL || entity->definition == SMAL_NONE)
        return entity->is_exported;

    SmalSymbolKind kind = index->mentions[entity->definition].symbol_kind;
    return entity->is_exported || kind == SMAL_SYMBOL_IMPORT || kind == SMAL_SYMBOL_COMMON;
}

static bool is_in_standard_file(Occurrence occurrence) {
    return index_of_module(occurrence.module)->files[occurrence.mention->range.file].is_standard;
}

static bool leaves_assignment_in_doubt(Inquiry *inquiry, Occurrence occurrence) {
    const SmalMention *mention = occurrence.mention;
    bool is_unassembled = mention->role == SMAL_MENTION_UNASSEMBLED;
    if (!is_unassembled && mention->role != SMAL_MENTION_DEFINITION)
        return false;
    if (is_in_standard_file(occurrence))
        return false;

    const ParsedLines *lines = &inquiry_view(inquiry, path_of_occurrence(occurrence))->lines;
    const SmalLine *line = line_numbered(lines, mention->range.line);
    if (!line)
        return true;
    if (is_unassembled)
        return line->macro_depth > 0 || mention->range.column <= line->target.end;
    return lines->is_conditional[mention->range.line - 1];
}

/* The members from `first` on are one entity's, and so are in order. */
static size_t member_for(const MentionSets *sets, size_t first, const SmalMention *mention) {
    size_t low = first, high = sets->count;
    while (mention && low < high) {
        size_t middle = low + (high - low) / 2;
        if (sets->members[middle].occurrence.mention == mention)
            return middle;
        if (sets->members[middle].occurrence.mention < mention)
            low = middle + 1;
        else
            high = middle;
    }
    return NO_MEMBER;
}

static void join_to_operands(const MentionSets *sets, size_t first, size_t definition) {
    uint32_t line = sets->members[definition].occurrence.mention->line;
    for (size_t i = definition; i > first; i--) {
        if (sets->members[i - 1].occurrence.mention->line != line)
            return;
        join(sets, i - 1, definition);
    }
}

static void join_within_entity(const MentionSets *sets, size_t first, bool is_one_set) {
    size_t own = NO_MEMBER, standard = NO_MEMBER;
    for (size_t i = first; i < sets->count; i++) {
        Occurrence each = sets->members[i].occurrence, definition = definition_in_force(each);
        size_t defining = member_for(sets, first, definition.mention);
        if (defining == NO_MEMBER) {
            join_to_anchor(sets, i, &own);
            continue;
        }

        join(sets, i, defining);
        if (each.mention->role == SMAL_MENTION_DEFINITION)
            join_to_operands(sets, first, i);

        bool is_header = !is_system_path(each.module->path) && is_in_standard_file(definition);
        if (is_header)
            join_to_anchor(sets, i, &standard);
        else if (is_one_set)
            join_to_anchor(sets, i, &own);
    }
}

/* Returns the member that the linker sees, if there is one. */
static size_t add_entity(MentionSets *sets, const WorkspaceModule *module,
                         const SmalEntity *entity) {
    const SmalIndex *index = index_of_module(module);
    size_t first = sets->count;
    bool is_one_set = entity->kind != SMAL_ENTITY_SYMBOL;

    for (uint32_t i = entity->first_mention; i != SMAL_NONE; i = index->mentions[i].next) {
        Occurrence each = occurrence_in(module, i);
        if (each.mention->gives_way && is_in_standard_file(each))
            continue;

        SetMember member = {each, sets->count};
        APPEND(sets->members, sets->count, member);
        if (!is_one_set)
            is_one_set = leaves_assignment_in_doubt(sets->inquiry, each);
    }

    join_within_entity(sets, first, is_one_set);
    if (sets->count == first || !is_linked_entity(index, entity))
        return NO_MEMBER;
    if (entity->definition == SMAL_NONE)
        return first;
    return member_for(sets, first, &index->mentions[entity->definition]);
}

static size_t add_module(MentionSets *sets, const WorkspaceModule *module) {
    const SmalIndex *index = index_of_module(module);
    size_t linked = NO_MEMBER;
    for (uint32_t i = 0; i < index->entity_count; i++) {
        const SmalEntity *entity = &index->entities[i];
        if (entity->kind == sets->sought->kind && strcmp(entity->name, sets->sought->name) == 0)
            linked = add_entity(sets, module, entity);
    }
    return linked;
}

/* ---- Between modules ---- */

typedef struct {
    NamePlace place; /* first, for compare_name_places */
    size_t member;
} PlacedMember;

static void join_same_texts(const MentionSets *sets) {
    PlacedMember *placed = allocate(sets->count + 1, sizeof *placed);
    for (size_t i = 0; i < sets->count; i++)
        placed[i] = (PlacedMember){place_of_occurrence(sets->members[i].occurrence), i};
    qsort(placed, sets->count, sizeof *placed, compare_name_places);

    for (size_t i = 1; i < sets->count; i++) {
        if (compare_name_places(&placed[i - 1], &placed[i]) == 0)
            join(sets, placed[i - 1].member, placed[i].member);
    }
    free(placed);
}

static void join_as_linked(const MentionSets *sets, const NameReach *reach) {
    for (size_t i = 0; i < reach->program_count; i++) {
        size_t anchor = NO_MEMBER;
        for (size_t j = 0; j < reach->module_count; j++) {
            if (sets->linked[j] != NO_MEMBER &&
                program_has_module(reach->programs[i], reach->modules[j]))
                join_to_anchor(sets, sets->linked[j], &anchor);
        }
    }
}

static Occurrences set_of(const MentionSets *sets, Occurrence start) {
    size_t leader = NO_MEMBER;
    for (size_t i = 0; i < sets->count; i++) {
        if (sets->members[i].occurrence.mention == start.mention)
            leader = leader_of(sets, i);
    }

    Occurrences set = {0};
    for (size_t i = 0; i < sets->count; i++) {
        if (leader_of(sets, i) == leader)
            APPEND(set.items, set.count, sets->members[i].occurrence);
    }
    return set;
}

static Occurrences find_set(Inquiry *inquiry, const NameReach *reach, Occurrence start) {
    MentionSets sets = {inquiry, entity_of(start),
                        .linked = allocate(reach->module_count + 1, sizeof(size_t))};
    for (size_t i = 0; i < reach->module_count; i++)
        sets.linked[i] = add_module(&sets, reach->modules[i]);

    Occurrences set = {0};
    if (sets.count > 0) {
        join_same_texts(&sets);
        join_as_linked(&sets, reach);
        set = set_of(&sets, start);
    }

    free(sets.members);
    free(sets.linked);
    return set;
}

/* ---- The programs ---- */

static void take_in_program(NameReach *reach, const WorkspaceProgram *program) {
    for (size_t i = 0; i < reach->program_count; i++) {
        if (reach->programs[i] == program)
            return;
    }
    APPEND(reach->programs, reach->program_count, program);

    for (size_t i = 0; i < program->modules.count; i++) {
        WorkspaceProgram so_far = {.modules = {reach->modules, reach->module_count}};
        if (!program_has_module(&so_far, program->modules.items[i]))
            APPEND(reach->modules, reach->module_count, program->modules.items[i]);
    }
}

static void take_in_readers(NameReach *reach, Workspace *workspace, const char *path) {
    WorkspacePrograms programs = workspace_programs_of(workspace, path);
    for (size_t i = 0; i < programs.count; i++)
        take_in_program(reach, programs.items[i]);
}

NameReach find_reach(FileView *view, const Meaning *meaning) {
    Workspace *workspace = view->inquiry->workspace;
    NameReach reach = {0};
    take_in_readers(&reach, workspace, view->path);

    for (size_t searched = 0; searched < reach.program_count;) {
        searched = reach.program_count;
        free(reach.occurrences.items);
        reach.occurrences = find_set(view->inquiry, &reach, meaning->written);

        const char *latest = NULL;
        for (size_t i = 0; i < reach.occurrences.count; i++) {
            const char *path = path_of_occurrence(reach.occurrences.items[i]);
            if (path != latest && !is_system_path(path))
                take_in_readers(&reach, workspace, path);
            latest = path;
        }
    }
    return reach;
}

void name_reach_free(NameReach *reach) {
    free(reach->occurrences.items);
    free(reach->programs);
    free(reach->modules);
    *reach = (NameReach){0};
}
