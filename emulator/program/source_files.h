/* The files that one command reads: the assembler's way to real files and the standard headers.
 *
 *     SourceFiles sources = {0};
 *     const char *failure = source_files_read(&sources, "main.a", &text, &size);
 *     SmalOptions options = {.files = source_files_callbacks(&sources)};
 *     ...
 *     if (source_files_include(&sources, "main.o")) ... refuse to overwrite it ...
 *     source_files_free(&sources);
 *
 * Each file is read once and kept, so a debugger can show the text that was really assembled. */
#ifndef PROGRAM_SOURCE_FILES_H
#define PROGRAM_SOURCE_FILES_H

#include "posix/fence.h"
#include "smal/smal.h"

typedef struct {
    char *path;
    char *text; /* as it was saved */
    size_t size;
} SourceFile;

typedef struct {
    SourceFile *files;
    size_t count;
    const Fence *fence; /* null unless reading is confined */
} SourceFiles;

/* `sources` must not move while the callbacks are in use. */
SmalFiles source_files_callbacks(SourceFiles *sources);

/* Reads a real file, or a built-in one by its path in SYSTEM_FOLDER.  Returns NULL, or the cause
 * of the failure.  The text lasts as long as `sources`. */
const char *source_files_read(SourceFiles *sources, const char *path, const char **text,
                              size_t *size);

/* The text of a built-in file or of one that has been read, or NULL. */
const char *source_files_find(const SourceFiles *sources, const char *path, size_t *size);

/* Whether the file has been read, by this name or any other. */
bool source_files_include(const SourceFiles *sources, const char *path);

void source_files_free(SourceFiles *sources);

#endif
