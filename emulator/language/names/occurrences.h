/* All the places that mean one thing, in whatever module or program.
 *
 *     NameReach reach = find_reach(view, &meaning);
 *     for (size_t i = 0; i < reach.occurrences.count; i++)
 *         show(place_of_occurrence(reach.occurrences.items[i]));
 *     name_reach_free(&reach); */
#ifndef LANGUAGE_NAMES_OCCURRENCES_H
#define LANGUAGE_NAMES_OCCURRENCES_H

#include "language/names/meaning.h"

typedef struct {
    Occurrences occurrences; /* module by module; one text may have many */

    /* Each program that reads a file with one of those in it, and all their modules. */
    const WorkspaceProgram **programs;
    const WorkspaceModule **modules;
    size_t program_count, module_count;
} NameReach;

/* The meaning must be `written`. */
NameReach find_reach(FileView *view, const Meaning *meaning);
void name_reach_free(NameReach *reach);

/* Whether the linker sees the name: it is exported, imported or a common block. */
bool is_linked_entity(const SmalIndex *index, const SmalEntity *entity);

/* By path and place, and leaves each place once. */
int compare_name_places(const void *one, const void *other);
void sort_places(NamePlaces *places);

#endif
