/* What the parts of a workspace share.  It keeps three things, each made from the one before:
 *
 *     known_files.c   each file and folder that has been asked for, as it was then
 *     modules.c       each source's assembly, with the files that it read
 *     grouping.c      the programs that a folder's modules make
 *
 * A change to a file forgets the modules that read it, and all the groupings, which are cheap. */
#ifndef LANGUAGE_WORKSPACE_STATE_H
#define LANGUAGE_WORKSPACE_STATE_H

#include "base/allocation.h"
#include "language/workspace_diagnostics.h"

/* ---- known_files.c ---- */

/* A folder is known as a file too: its path ends with a slash, and its bytes are its names, each
 * followed by a zero byte. */
typedef struct {
    char *path;
    uint64_t path_hash;
    FileContents contents;
    bool is_open;
    bool is_archive;  /* of compiled C, which has a source's suffix and may be large */
    bool has_changed; /* since the modules were last looked over */
    bool is_in_use;   /* only while unused files are being forgotten */

    /* These are made when they are first needed. */
    char *text;
    size_t size;
    size_t *line_starts; /* and last, the size */
    size_t line_start_count;
} KnownFile;

/* These read it, if it is not known already. */
KnownFile *known_file(Workspace *workspace, const char *path);
KnownFile *known_folder(Workspace *workspace, const char *folder);

/* Null if it cannot be read. */
const char *normalised_text(KnownFile *file);

/* Takes the contents.  Both mark the files that now differ, and return whether there are any. */
bool set_contents(KnownFile *file, FileContents contents);
bool read_files_again(Workspace *workspace);

/* Forgets each file that is neither open nor marked as in use, and clears the marks. */
void forget_unused_files(Workspace *workspace);

Host host_of_known_files(Workspace *workspace);

/* ---- modules.c ---- */

typedef enum {
    ENTRY_NONE,
    ENTRY_MISTAKEN, /* it has a label MAIN, but no INT for it, or it exports main in lower case */
    ENTRY_GIVEN     /* it exports MAIN, or has a start address */
} ModuleEntry;

typedef struct {
    WorkspaceModule shown; /* first, so that either pointer leads to the other */
    KnownFile **files;     /* its source, and then all else that it read or looked for */
    size_t file_count;
    ModuleEntry entry;
    bool has_run_away;   /* it used up its allowance */
    TextSet own_imports; /* those that no standard header declared */
    WorkspaceDiagnostics diagnostics;
} KeptModule;

static inline const KeptModule *kept_module_of(const WorkspaceModule *module) {
    return (const KeptModule *)module;
}

/* Assembles it, unless that has been done.  Null if the file is unreadable or is not text. */
const WorkspaceModule *assembled_module(Workspace *workspace, KnownFile *source,
                                        bool is_lone_header);

/* Whether the file is its source, or one that it uses. */
bool module_reads(const WorkspaceModule *module, const char *path);

/* Null if the module has no such symbol. */
const SmalMention *definition_named(const WorkspaceModule *module, const char *name);
bool has_label(const WorkspaceModule *module, const char *name);

void forget_changed_modules(Workspace *workspace);
void forget_all_modules(Workspace *workspace);

/* ---- grouping.c ---- */

typedef struct {
    const WorkspaceModule **items;
    size_t count;
} ModuleList;

bool module_list_has(const ModuleList *list, const WorkspaceModule *module);

typedef struct {
    WorkspaceProgram shown; /* first, as in a KeptModule */
    ModuleList members;
} KeptProgram;

typedef struct {
    const KnownFile *folder;
    const KnownFile *guest; /* a file that counts as a source in spite of its name; or null */
    ModuleList modules;
    KeptProgram **programs; /* those that have a main come first */
    size_t program_count;
} Grouping;

/* Given its modules, fills in its programs. */
void group_modules(Workspace *workspace, Grouping *grouping);

/* ---- copies.c ---- */

/* Whether both seem to be versions of one module. */
bool are_versions(const WorkspaceModule *one, const WorkspaceModule *other);

/* Whether they do, and `other` is likelier to be the one in use. */
bool is_copy_of(const WorkspaceModule *module, const WorkspaceModule *other);

/* The same, but on more evidence than their numbers, which may only be those of two exercises. */
bool is_named_as_older(const WorkspaceModule *module, const WorkspaceModule *other);

/* Whether a file's name has such a word as "old" or "copy". */
bool is_marked_as_old(const char *path);

/* Whether a name is in both sets. */
bool sets_meet(const TextSet *one, const TextSet *other);

/* ---- kept_diagnostics.c ---- */

/* Of a module's errors, or a file's hints. */
enum { MAX_SHOWN = 100 };

/* Adds a copy, and returns that.  Its place must name a file. */
WorkspaceDiagnostic *keep_diagnostic(Workspace *workspace, WorkspaceDiagnostics *list,
                                     const SmalDiagnostic *given, const WorkspaceModule *module);

/* Adds a second copy at the faulty text, if that is in a macro's body. */
void keep_mark_in_macro(Workspace *workspace, WorkspaceDiagnostics *list,
                        const SmalDiagnostic *given, const WorkspaceModule *module);

/* Adds a note of how many there are of something, when not all are shown. */
WorkspaceDiagnostic *keep_total(Workspace *workspace, WorkspaceDiagnostics *list, const char *path,
                                size_t count, const char *what);

/* Adds those that it lacks, without copying what they point to. */
void add_new_diagnostics(WorkspaceDiagnostics *list, const WorkspaceDiagnostics *more);
void free_diagnostics(WorkspaceDiagnostics *list);

/* ---- link_diagnostics.c and diagnostics.c ---- */

/* There are none unless it has a main, and all its modules assemble.  The caller frees them. */
WorkspaceDiagnostics diagnose_link(Workspace *workspace, const WorkspaceProgram *program);

/* For a module of a program that has no main: its imports that nothing supplies.  Likewise. */
WorkspaceDiagnostics diagnose_imports(Workspace *workspace, const WorkspaceProgram *program,
                                      const WorkspaceModule *module);

void forget_diagnostics(Workspace *workspace);

/* ---- workspace.c ---- */

/* The module that a program has in place of this file, if it is an old copy; otherwise null. */
const WorkspaceModule *original_of(Workspace *workspace, const char *path);

/* Another module that could be linked with this one, and that exports the name, or failing that
 * has it as a label; or null. */
const WorkspaceModule *owner_of_name(Workspace *workspace, const WorkspaceModule *module,
                                     const char *name);

/* Whether the monitor, the library or any module of this one's folder exports the name. */
bool is_exported_nearby(Workspace *workspace, const WorkspaceModule *module, const char *name);

/* The answers about one file. */
typedef struct {
    const KnownFile *file;
    ModuleList modules;
    const WorkspaceProgram **programs;
    size_t program_count;
    KeptProgram lone_program;
} Membership;

struct Workspace {
    const Host *host;
    Host own_host;
    TextList use_folders;

    KnownFile **files;
    size_t file_count;
    KeptModule **modules;
    size_t module_count;
    Grouping **groupings;
    size_t grouping_count;
    Membership **memberships;
    size_t membership_count;

    bool is_diagnosed;
    WorkspaceDiagnostics diagnostics;
    WorkspaceDiagnostics *owned_lists; /* those of its items that are no module's */
    size_t owned_list_count;
};

#endif
