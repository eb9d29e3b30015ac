#include "language/names/trial.h"

#include "base/allocation.h"

#include <stdlib.h>
#include <string.h>

static void keep_item(void *context, SmalValue address, SmalValue value, unsigned size,
                      const char *file, uint32_t line) {
    (void)file;
    (void)line;
    TrialAssembly *trial = context;
    APPEND(trial->items, trial->item_count, (StoredItem){address, value, size});
}

static void keep_error(void *context, const SmalDiagnostic *diagnostic) {
    TrialAssembly *trial = context;
    if (diagnostic->severity != SMAL_ERROR || !diagnostic->place.file)
        return;

    TrialError error = {copy_text(diagnostic->place.file), copy_text(diagnostic->message),
                        diagnostic->place.line};
    APPEND(trial->errors, trial->error_count, error);
}

static int compare_errors(const void *one, const void *other) {
    const TrialError *first = one, *second = other;
    if (first->line != second->line)
        return first->line < second->line ? -1 : 1;
    return strcmp(first->path, second->path);
}

TrialAssembly trial_assemble(Workspace *workspace, const WorkspaceModule *module,
                             const TrialText *texts, size_t count) {
    TrialAssembly trial = {0};
    SmalResult result = workspace_try_watched(
        workspace, module, texts, count, (SmalObserver){.stored = keep_item, .context = &trial},
        (Reporter){keep_error, &trial});

    trial.result = result;
    if (trial.error_count > 0)
        qsort(trial.errors, trial.error_count, sizeof(TrialError), compare_errors);
    return trial;
}

void trial_free(TrialAssembly *trial) {
    for (size_t i = 0; i < trial->error_count; i++) {
        free(trial->errors[i].path);
        free(trial->errors[i].message);
    }
    free(trial->errors);
    free(trial->items);
    smal_result_free(&trial->result);
}

bool trial_has_error_at(const TrialAssembly *trial, const char *path, uint32_t line) {
    TrialError sought = {.path = (char *)path, .line = line};
    return trial->error_count > 0 &&
           bsearch(&sought, trial->errors, trial->error_count, sizeof sought, compare_errors);
}

const char *external_of_value(const SmalIndex *index, SmalValue value) {
    if (value.base < SMAL_FIRST_EXTERNAL ||
        value.base - SMAL_FIRST_EXTERNAL >= index->external_count)
        return NULL;
    return index->externals[value.base - SMAL_FIRST_EXTERNAL];
}
