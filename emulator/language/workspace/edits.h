/* Tools for making quick fixes. */
#ifndef LANGUAGE_WORKSPACE_EDITS_H
#define LANGUAGE_WORKSPACE_EDITS_H

#include "language/workspace/state.h"
#include "smal/line.h"

/* Takes the text over.  The path must be one that the workspace keeps. */
void add_edit(WorkspaceEdits *edits, const char *path, TextRange range, char *text);

/* Adds a line of one statement.  `above` is 0 for the top of the file. */
void add_line_below(Workspace *workspace, WorkspaceEdits *edits, const char *path, uint32_t above,
                    const char *operation, const char *operand);

/* The whole file after an edit of one of its lines, for the caller to free. */
char *text_with_edit(Workspace *workspace, const WorkspaceEdit *edit, size_t *size);

SmalLine syntax_of_line(Workspace *workspace, const char *path, uint32_t number);
bool is_line_of(const SmalLine *line, const char *name);

/* In habits.c.  If the diagnostic is about a habit from another language or a word processor, adds
 * what edits it can, and returns their title.  Otherwise returns null. */
const char *mend_habit(Workspace *workspace, const WorkspaceDiagnostic *diagnostic,
                       WorkspaceEdits *edits);

#endif
