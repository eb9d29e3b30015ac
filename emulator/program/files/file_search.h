/* Finds the files that a spec's `files` names, wherever a student has put them.
 *
 *     FileSearch search = search_for_files(&host, &options, &names);
 *     if (search.failure) ... it says what is missing, or could be either of two files ...
 *     ... search.found.items[0] ...
 *     file_search_free(&search); */
#ifndef PROGRAM_FILE_SEARCH_H
#define PROGRAM_FILE_SEARCH_H

#include "program/program.h"

typedef struct {
    TextList found;  /* paths, in the order of the names; an added path stands for a missing one */
    TextList others; /* the paths of all other sources */
    char *failure;   /* a phrase; null if every name was found */
} FileSearch;

/* Looks in the options' paths, through their confined host if that can list folders. */
FileSearch search_for_files(const Host *host, const ProgramOptions *options, const TextList *names);
void file_search_free(FileSearch *search);

/* Whether a file or folder of this name was left by a tool, as __MACOSX, .git and main.a~ are. */
bool is_clutter_name(const char *name);

/* The part of a path that follows whichever of the options' paths it is in. */
const char *path_within_program(const ProgramOptions *options, const char *path);

/* The host that knows what is in the options' folders. */
const Host *listing_host(const Host *host, const ProgramOptions *options);

#endif
