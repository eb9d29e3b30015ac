/* What one question has learnt about the files that it has touched, so that none is parsed twice.
 *
 *     Inquiry inquiry = {.workspace = workspace};
 *     FileView *view = inquiry_view(&inquiry, path);
 *     ... view->lines, mentions_on_line(view, 12), view_outline(view) ...
 *     inquiry_free(&inquiry); */
#ifndef LANGUAGE_NAMES_INQUIRY_H
#define LANGUAGE_NAMES_INQUIRY_H

#include "base/allocation.h"
#include "language/names.h"
#include "language/names/parsed_lines.h"

/* A mention, and the module whose index has it.  Both are null if there is none. */
typedef struct {
    const WorkspaceModule *module;
    const SmalMention *mention;
} Occurrence;

typedef struct {
    Occurrence *items;
    size_t count;
} Occurrences;

typedef struct Inquiry Inquiry;

typedef struct {
    Inquiry *inquiry;
    const char *path;
    ParsedLines lines;

    /* Private, and made when they are first needed. */
    Occurrences by_line;
    size_t *line_starts; /* in `by_line`, and in `by_column` */
    const Occurrence **by_column;
    size_t longest_mention;
    Outline outline;
    bool has_outline;
} FileView;

struct Inquiry {
    Workspace *workspace;
    FileView **views;
    size_t view_count;
};

/* A file that cannot be read has no lines. */
FileView *inquiry_view(Inquiry *inquiry, const char *path);
void inquiry_free(Inquiry *inquiry);

/* The modules that read the file. */
WorkspaceModules view_readers(const FileView *view);

/* Those of every reader, module by module and in the order of assembly.  They are the view's. */
Occurrences mentions_on_line(FileView *view, uint32_t line);

/* Pointers into those, in order of column. */
typedef struct {
    const Occurrence *const *items;
    size_t count;
} NearMentions;

/* All that overlap the extent, and perhaps a few before it.  It is quick on any length of line. */
NearMentions mentions_near(FileView *view, uint32_t line, SmalExtent extent);

/* ---- outline.c ---- */

const Outline *view_outline(FileView *view);

/* The item whose name starts there; the routine that a line is in or after.  Either may be null. */
const OutlineItem *outline_item_at(FileView *view, TextPosition start);
const OutlineItem *routine_around(FileView *view, uint32_t line);

/* ---- Modules and mentions ---- */

static inline const SmalIndex *index_of_module(const WorkspaceModule *module) {
    return &module->assembly.index;
}

static inline const SmalEntity *entity_of(Occurrence occurrence) {
    return &index_of_module(occurrence.module)->entities[occurrence.mention->entity];
}

static inline const char *path_of_occurrence(Occurrence occurrence) {
    return index_of_module(occurrence.module)->files[occurrence.mention->range.file].path;
}

/* `mention` may be SMAL_NONE. */
Occurrence occurrence_in(const WorkspaceModule *module, uint32_t mention);
NamePlace place_of_occurrence(Occurrence occurrence);

/* The last that took effect, if the module has any. */
Occurrence last_definition(const WorkspaceModule *module, SmalEntityKind kind, const char *name);

/* The line of a file that, by way of macros, led to one of the index's lines. */
const SmalAssembledLine *outermost_line(const SmalIndex *index, uint32_t line);

bool program_has_module(const WorkspaceProgram *program, const WorkspaceModule *module);
bool is_for_hawk(const WorkspaceModule *module);

/* It is built in, or is the user's copy of a header that has the Hawk's instructions. */
bool is_hawk_file(const char *path);

#endif
