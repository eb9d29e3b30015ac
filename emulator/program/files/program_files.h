/* Which files a program is made of, given the names that the user gave. */
#ifndef PROGRAM_PROGRAM_FILES_H
#define PROGRAM_PROGRAM_FILES_H

#include "program/program.h"

typedef struct {
    char *path;
    bool is_source; /* by its name; otherwise only its text can tell */
    bool is_added;  /* it is one of the options' added paths */
} ProgramFile;

typedef struct {
    ProgramFile *items;
    size_t count;
} ProgramFiles;

/* A folder stands for its sources: main.a, and then the others in the order of the alphabet.
 * Returns false after reporting a folder that has none; the other names are still listed. */
bool program_files_list(const Host *host, const ProgramOptions *options, ProgramFiles *files);
void program_files_free(ProgramFiles *files);

#endif
