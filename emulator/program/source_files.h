/* The files that one build reads: the assembler's way to the host's files and the standard headers.
 *
 *     SourceFiles sources = {.host = &host};
 *     SourceText main = source_files_read(&sources, "main.a");
 *     SmalOptions options = {.files = source_files_callbacks(&sources)};
 *     ...
 *     if (source_files_include(&sources, "main.o")) ... refuse to overwrite it ...
 *     source_files_free(&sources);
 *
 * Each file is kept as it was first read, so a debugger can show what was really assembled. */
#ifndef PROGRAM_SOURCE_FILES_H
#define PROGRAM_SOURCE_FILES_H

#include "base/host.h"
#include "program/text_set.h"
#include "smal/smal.h"

typedef struct {
    const char *path;
    char *text; /* as it was saved */
    size_t size;
    const Host *reader; /* the last that let it be read */
} SourceFile;

typedef struct {
    const Host *host;
    const Host *confined_host; /* if not null, files are read through this one instead */
    SourceFile *files;
    size_t count;
    TextSet paths; /* of those, in the same order */
} SourceFiles;

/* A view of a file, which lasts as long as the SourceFiles. */
typedef struct {
    const char *text;
    size_t size;
    FileStatus status;
    const char *failure; /* null if it was read */
} SourceText;

/* `sources` must not move while the callbacks are in use. */
SmalFiles source_files_callbacks(SourceFiles *sources);

/* Reads a file of the host's, or a built-in one by its path in SYSTEM_FOLDER. */
SourceText source_files_read(SourceFiles *sources, const char *path);

/* The normalised text of a file, for the caller to free, or NULL.  A file that the build did not
 * read is read now, and is not kept. */
char *source_files_normalised(const SourceFiles *sources, const char *path, size_t *size);

/* Whether the file has been read, by this name or any other. */
bool source_files_include(const SourceFiles *sources, const char *path);

/* For another build, which is to see the files as this one read them. */
SourceFiles source_files_copy(const SourceFiles *sources);

void source_files_free(SourceFiles *sources);

#endif
