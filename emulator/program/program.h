/* Turns the names of sources, objects and folders into an image and its debug table.
 *
 *     ProgramOptions options = {.paths = paths, .path_count = 1, .ram_size = STANDARD_RAM_SIZE};
 *     Program *program = program_build(&host, &options);
 *     if (program) ... program->image, program->table ...
 *     program_free(program);
 *
 * It writes no files.  Several threads may build at once. */
#ifndef PROGRAM_PROGRAM_H
#define PROGRAM_PROGRAM_H

#include "machine/loader.h"
#include "program/linking.h"
#include "program/open_imports.h"
#include "program/source_files.h"
#include "program/warnings.h"
#include "smal/debug_table.h"

typedef enum {
    BUILD_SUCCEEDED,
    BUILD_LACKED_FILES, /* one was missing, in doubt, unreadable or not text */
    BUILD_FAILED_TO_ASSEMBLE,
    BUILD_FAILED_TO_LINK
} BuildOutcome;

/* For each build in grading; see SmalAllowance. */
enum { ALLOWED_WORK = 64000000, ALLOWED_MEMORY = 64 << 20 };

/* What lasts from one build of a submission to the next.  A build that has one is held to far less
 * work and memory than usual, so that a macro bomb fails quickly, and only once. */
typedef struct {
    BuildOutcome outcome;  /* of the latest */
    TextList costly_paths; /* files that failed after much work; the owner frees them */
} BuildLedger;

typedef struct {
    const char *const *paths;
    size_t path_count;
    TextList wanted_names; /* if there are any, the program is just these files of the paths */
    const char *const *added_paths; /* each takes the place of a file with the same base name */
    size_t added_path_count;
    const char *const *use_folders; /* -U, in command-line order */
    size_t use_folder_count;
    const Host *confined_host; /* if not null, it reads all but the added files and their USEs */
    BuildLedger *ledger;       /* only in grading */
    const SharedMonitor *shared_monitor; /* if null, the build assembles its own */
    WarningSwitches warnings;
    uint32_t ram_size;
    bool sparrowhawk;
    bool no_monitor;
    bool main_is_optional;   /* the debugger can call a routine of a module that has no MAIN */
    bool keeps_open_imports; /* the program is only to be shown, so they are no error */
    bool want_indexes;       /* of the sources, for program_index */
    bool force_monitor;      /* link even a bare fragment with the monitor */
} ProgramOptions;

/* A source's assembly, which is kept for the sake of its index. */
typedef struct {
    uint32_t module;
    SmalResult assembly;
} IndexedSource;

typedef struct {
    Image image;
    SmalDebugTable table; /* absolute; empty where nothing is known */
    OpenImports open_imports;
    bool lacks_main;     /* linked with the monitor, but with nothing for it to call */
    bool is_bare_source; /* sources that needed no linking */
    SourceFiles sources; /* the files that it was built from, as they were then */
    IndexedSource *indexed;
    size_t indexed_count;
} Program;

/* Warnings and errors go to the host, and after an error the result is NULL.  Both hosts must
 * outlive the program, which may read a source later to show it. */
Program *program_build(const Host *host, const ProgramOptions *options);
void program_free(Program *program);

/* NULL unless that module of the table was assembled in this build, and indexes were wanted.  The
 * index's relative addresses count from the module's start. */
const SmalIndex *program_index(const Program *program, uint32_t module);

/* The normalised text of one of the table's files, for the caller to free.  NULL if it cannot be
 * read, or if it is no longer what was assembled, which `has_changed` tells. */
char *program_source_text(const Program *program, uint32_t file, size_t *size, bool *has_changed);

#endif
