/* Turns what a command line names (sources, objects, directories) into an image and its debug
 * table.  It writes no files.  Several threads may build at once. */
#ifndef PROGRAM_PROGRAM_H
#define PROGRAM_PROGRAM_H

#include "machine/loader.h"
#include "program/source_files.h"
#include "report/diagnostics.h"
#include "smal/debug_table.h"

#include <stdio.h>

typedef struct {
    const char *const *paths;
    size_t path_count;
    const char *const *added_paths; /* each takes the place of a file with the same base name */
    size_t added_path_count;
    const char *const *use_folders; /* -U, in command-line order */
    size_t use_folder_count;
    const Fence *fence; /* confines all but the added files; it must outlive the program */
    WarningSwitches warnings;
    uint32_t ram_size;
    bool sparrowhawk;
    bool no_monitor;
    bool main_is_optional; /* the debugger can call a routine of a module that has no MAIN */
    bool force_monitor;    /* link even a bare fragment with the monitor */
} ProgramOptions;

typedef struct {
    Image image;
    SmalDebugTable table; /* absolute; empty where nothing is known */
    bool lacks_main;      /* linked with the monitor, but with nothing for it to call */
    bool is_bare_source;  /* sources that needed no linking */
    SourceFiles sources;  /* the files that it was built from, as they were then */
} Program;

/* Prints warnings and errors on `diagnostics`, and returns NULL after an error. */
Program *program_build(const ProgramOptions *options, FILE *diagnostics);
void program_free(Program *program);

/* The normalised text of one of the table's files, for the caller to free.  NULL if it cannot be
 * read, or if it is no longer what was assembled, which `has_changed` tells. */
char *program_source_text(const Program *program, uint32_t file, size_t *size, bool *has_changed);

#endif
