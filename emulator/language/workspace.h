/* The files that someone is editing, and the programs that they belong to.
 *
 *     Workspace *workspace = workspace_create(&host);
 *     workspace_open(workspace, "game/main.a", text, size);      at each change
 *     workspace_refresh(workspace);                              before each question
 *
 *     WorkspaceModules readers = workspace_modules_of(workspace, "game/board.h");
 *     for (size_t i = 0; i < readers.count; i++) {
 *         const SmalIndex *index = &readers.items[i]->assembly.index;
 *         uint32_t file = smal_index_file(index, workspace_path(workspace, "game/board.h"));
 *         ...
 *     }
 *     workspace_destroy(workspace);
 *
 * The text of an open file hides the host's, and the host need not have the file at all.  A source
 * is assembled when it is first asked about, and again only if a file that it read has changed.
 *
 * All that these functions return belongs to the workspace, unless they say otherwise.  It lasts
 * until the next workspace_open, workspace_close, workspace_refresh or workspace_set_use_folders.
 *
 * A path may be given in any spelling.  Each that comes back, in an index too, is spelt as
 * workspace_path spells it, so strcmp can compare them.  The standard headers and the monitor's
 * sources are in the folder "<hawk>", and cannot be opened.  The host is never asked for a path
 * that starts with `<`, so a text that has no file yet can be opened as "<new 1>/untitled.a".
 *
 * docs/language-server.md says how the sources of a folder are divided into programs. */
#ifndef LANGUAGE_WORKSPACE_H
#define LANGUAGE_WORKSPACE_H

#include "base/host.h"
#include "program/system_files.h"
#include "program/text_set.h"
#include "smal/smal.h"

typedef struct Workspace Workspace;

/* The host must outlive it.  Nothing is sent to the host's reporter. */
Workspace *workspace_create(const Host *host);
void workspace_destroy(Workspace *workspace);

/* Where USE looks, as with -U.  They are copied. */
void workspace_set_use_folders(Workspace *workspace, const char *const *folders, size_t count);
const TextList *workspace_use_folders(const Workspace *workspace);

/* ---- Texts ---- */

/* Opens a file, or replaces its open text.  The bytes are as they would be saved, and are copied.
 */
void workspace_open(Workspace *workspace, const char *path, const char *bytes, size_t size);
void workspace_close(Workspace *workspace, const char *path);

/* Asks the host again for the files and folders in use.  Returns whether any has changed. */
bool workspace_refresh(Workspace *workspace);

/* The path with no dots and no linked folders in it. */
const char *workspace_path(Workspace *workspace, const char *path);

/* A host that reads and lists files as the workspace sees them. */
const Host *workspace_host(Workspace *workspace);

typedef struct {
    const char *text;
    size_t size;
} WorkspaceText;

/* As smal_normalise gives it.  The text is null if the file cannot be read. */
WorkspaceText workspace_text(Workspace *workspace, const char *path);

/* One line of that, without its LF.  A line or a file that does not exist gives "". */
WorkspaceText workspace_line(Workspace *workspace, const char *path, uint32_t line);
uint32_t workspace_line_count(Workspace *workspace, const char *path);

/* The gap before a byte.  Both count from 1, and a column is a byte of the normalised line, as in
 * an SmalRange. */
typedef struct {
    uint32_t line, column;
} TextPosition;

typedef struct {
    TextPosition start, end;
} TextRange;

static inline TextRange text_range_on_line(uint32_t line, uint32_t column, uint32_t length) {
    return (TextRange){{line, column}, {line, column + length}};
}

/* ---- Modules and programs ---- */

typedef struct {
    const char *path;
    SmalResult assembly; /* with its index, and if there is no error its object and table */

    /* These are known in spite of errors.  An import counts only if it is used. */
    TextSet exports, imports, commons;

    /* It is a header that no source uses, assembled alone.  So its errors mean nothing. */
    bool is_lone_header;

    const SmalEntity **entities_by_name; /* private */
} WorkspaceModule;

/* As smal_index_entity, but quick enough to ask of every name in a module. */
uint32_t module_entity(const WorkspaceModule *module, SmalEntityKind kind, const char *name);

typedef struct {
    const WorkspaceModule *const *items;
    size_t count;
} WorkspaceModules;

typedef struct {
    WorkspaceModules modules;    /* in the order in which they are linked */
    const WorkspaceModule *main; /* null if it may be only a part of a program, and is not linked */
} WorkspaceProgram;

typedef struct {
    const WorkspaceProgram *const *items;
    size_t count;
} WorkspacePrograms;

/* The assemblies through which a file is understood: a source's own, or those of the sources that
 * USE a header.  There is at least one, unless the file is unreadable or is not text. */
WorkspaceModules workspace_modules_of(Workspace *workspace, const char *path);

/* The programs that those modules are in, with the likeliest first.  A lone header is in one that
 * has nothing else. */
WorkspacePrograms workspace_programs_of(Workspace *workspace, const char *path);

/* The monitor and the library, which supply the imports that a program's own modules do not. */
WorkspaceModules workspace_system_modules(Workspace *workspace);

/* What to build in order to run a file: the sources of its likeliest program, or none for a lone
 * header.  The caller frees the list. */
TextList workspace_sources_of(Workspace *workspace, const char *path);

/* The same, for a caller who has no workspace. */
TextList sources_of_program(const Host *host, const char *path, const char *const *use_folders,
                            size_t use_folder_count);

/* ---- Trying a change ---- */

typedef struct {
    const char *path; /* as workspace_path spells it */
    const char *text;
    size_t size;
} TrialText;

/* Assembles a module as it would be if those files had those texts.  The workspace stays as it is,
 * and the caller frees the result, which has all that a module's has. */
SmalResult workspace_try(Workspace *workspace, const WorkspaceModule *module,
                         const TrialText *texts, size_t count);

/* The same, while an observer sees what is stored and a reporter takes the diagnostics. */
SmalResult workspace_try_watched(Workspace *workspace, const WorkspaceModule *module,
                                 const TrialText *texts, size_t count, SmalObserver observer,
                                 Reporter reporter);

#endif
