/* What the stages of a renaming share.  Each returns a refusal for the caller to free, or null.
 *
 *     rename.c          whether the old name can be replaced everywhere
 *     rename_clashes.c  whether the new name is free, and whether the result is the same program */
#ifndef LANGUAGE_NAMES_RENAMING_H
#define LANGUAGE_NAMES_RENAMING_H

#include "language/names/occurrences.h"

typedef struct {
    FileView *view;
    SmalEntityKind kind;
    const char *old_name, *new_name;
    NameReach reach;
    NamePlaces places; /* sorted */
    bool is_linked;    /* the linker sees the name */
} RenamePlan;

/* As in "line 12 of main.a". */
Phrase place_words(const char *path, uint32_t line);

/* Whether a module reads any file that is to be edited. */
bool plan_touches(const RenamePlan *plan, const WorkspaceModule *module);

/* Finds a name in the user's files of a module, at a place that is not to be edited, and where its
 * assembly did not look it up. */
bool find_unassembled_name(const RenamePlan *plan, const WorkspaceModule *module, const char *name,
                           NamePlace *place);

/* Whether the monitor or the linker exports or imports the name. */
bool is_name_of_system(const RenamePlan *plan, const char *name);

char *refuse_new_name(const RenamePlan *plan);
char *refuse_changed_program(const RenamePlan *plan);

#endif
