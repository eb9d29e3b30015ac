/* What an editor marks in the text, and the changes that it offers to make.
 *
 *     WorkspaceDiagnostics all = workspace_diagnose(workspace);
 *     for (size_t i = 0; i < all.count; i++)
 *         underline(all.items[i].path, all.items[i].range, all.items[i].message);
 *
 *     QuickFixes fixes = workspace_fixes(workspace, &all.items[chosen]);
 *     ... offer each title, and make the edits of the one that is taken ...
 *     quick_fixes_free(&fixes);
 */
#ifndef LANGUAGE_WORKSPACE_DIAGNOSTICS_H
#define LANGUAGE_WORKSPACE_DIAGNOSTICS_H

#include "language/workspace.h"

/* ---- Diagnostics ---- */

typedef enum { LEVEL_ERROR, LEVEL_WARNING, LEVEL_NOTE, LEVEL_HINT } DiagnosticLevel;

typedef struct {
    char *message;
    char *path; /* null if it is about no one place */
    TextRange range;
} RelatedNote;

typedef struct {
    DiagnosticLevel level;
    char *name; /* of the warning or the rule of style, which `hawk help` explains; or null */
    char *message;
    char *path;
    TextRange range; /* within one line that the file has */
    RelatedNote *notes;
    size_t note_count;
    bool marks_needless_text; /* which editors may show faded */
    bool is_in_macro;         /* it repeats, in a macro's body, one that is at a call */

    /* The rest is for workspace_fixes. */
    const WorkspaceModule *module; /* null for a hint, or if no one module is to blame */
    SmalProblem problem;
    char *symbol;
    SmalMendKind mend_kind;
    char *mend_text;
} WorkspaceDiagnostic;

typedef struct {
    WorkspaceDiagnostic *items;
    size_t count;
} WorkspaceDiagnostics;

/* The errors and warnings in every file of the programs that the open files belong to, and hints
 * of style for the open files.  They belong to the workspace, as its other answers do. */
WorkspaceDiagnostics workspace_diagnose(Workspace *workspace);

/* ---- Edits ---- */

/* All the edits of a list refer to the texts as they are now, and none overlap. */
typedef struct {
    const char *path;
    TextRange range;
    char *text; /* its lines end with LF */
} WorkspaceEdit;

typedef struct {
    WorkspaceEdit *items;
    size_t count;
} WorkspaceEdits;

void workspace_edits_free(WorkspaceEdits *edits);

typedef struct {
    char *title;
    WorkspaceEdits edits;
} QuickFix;

typedef struct {
    QuickFix *items; /* the likeliest first */
    size_t count;
} QuickFixes;

QuickFixes workspace_fixes(Workspace *workspace, const WorkspaceDiagnostic *diagnostic);
void quick_fixes_free(QuickFixes *fixes);

/* Gives the changes that `hawk fmt` would make to the lines from `first` to `last`, for the caller
 * to free.  Returns NULL, or as a phrase why the file cannot be formatted. */
const char *workspace_format(Workspace *workspace, const char *path, uint32_t first, uint32_t last,
                             WorkspaceEdits *edits);

#endif
