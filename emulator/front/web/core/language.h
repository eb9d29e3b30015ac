/* What the editor's requests share: one workspace over the project's files, and places in them.
 *
 *     REQUEST(wordAt) {                       await core.ask("wordAt", {path, line: 3, column: 8})
 *         SourcePoint point = argument_point();
 *         answer_range("range", point.path, ... editor_workspace() ...);
 *     }
 *
 * Lines count from 1 on both sides.  The page's columns are UTF-16 units from 0, and the core's are
 * bytes from 1. */
#ifndef WEB_CORE_LANGUAGE_H
#define WEB_CORE_LANGUAGE_H

#include "front/web/core/bridge.h"

Workspace *editor_workspace(void);

/* False for a spec, a text and any other file that is not SMAL. */
bool is_smal_file(const char *path);

/* The argument "path", as the workspace spells it.  It is the workspace's. */
const char *argument_source_path(void);

typedef struct {
    const char *path;
    TextPosition position;
} SourcePoint;

/* From the arguments "path", "line" and "column". */
SourcePoint argument_point(void);

uint32_t page_column(const char *path, TextPosition position);

/* As {path, start: {line, column}, end: {line, column}}. */
void answer_range(const char *key, const char *path, TextRange range);

/* As "edits": [{range, text}].  A long list must be in order, and within lines that exist. */
void answer_edits(const WorkspaceEdits *edits);

#endif
