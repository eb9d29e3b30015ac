/* An assembly that keeps what it stored, and where its errors were.  An error leaves no object, but
 * the other lines' bytes are still worth showing and comparing.
 *
 *     TrialAssembly trial = trial_assemble(workspace, module, NULL, 0);
 *     ... trial.items, trial.result.index ...
 *     trial_free(&trial); */
#ifndef LANGUAGE_NAMES_TRIAL_H
#define LANGUAGE_NAMES_TRIAL_H

#include "language/workspace.h"

typedef struct {
    SmalValue address, value;
    unsigned size;
} StoredItem;

typedef struct {
    char *path, *message;
    uint32_t line;
} TrialError;

typedef struct {
    SmalResult result;
    StoredItem *items; /* in the order of assembly, and so of the index's runs */
    size_t item_count;
    TrialError *errors;
    size_t error_count;
} TrialAssembly;

TrialAssembly trial_assemble(Workspace *workspace, const WorkspaceModule *module,
                             const TrialText *texts, size_t count);
void trial_free(TrialAssembly *trial);

bool trial_has_error_at(const TrialAssembly *trial, const char *path, uint32_t line);

/* The import or common block that a value counts from, or null. */
const char *external_of_value(const SmalIndex *index, SmalValue value);

#endif
