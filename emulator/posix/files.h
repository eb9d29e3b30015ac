/* Whole files, read with a limit and written in one step.
 * Functions that can fail return NULL for success, and otherwise the cause as a phrase. */
#ifndef POSIX_FILES_H
#define POSIX_FILES_H

#include "base/paths.h"

#include <stddef.h>
#include <stdio.h>

enum { MAX_FILE_SIZE = 64 << 20 };

/* Adds a zero byte after the contents, which the caller frees.  errno is ENOENT or ENOTDIR
 * afterwards only if there is no such file. */
const char *read_file(const char *path, char **bytes, size_t *size);

/* New contents for a file, which is left as it was unless they are committed.  A failure sets
 * errno.  A read-only file is refused.  A symbolic link stays, and the file behind it is replaced.
 */
typedef struct {
    FILE *stream;
    char *path, *temporary_path;
} Replacement;

const char *replacement_begin(Replacement *replacement, const char *path);
const char *replacement_commit(Replacement *replacement);
void replacement_abandon(Replacement *replacement);
const char *replace_file(const char *path, const void *bytes, size_t size);

/* Whether a Replacement would write straight to it: a device, a pipe, or what is open already, such
 * as /dev/stdout or the file that standard output goes to. */
bool is_written_in_place(const char *path);

/* Finds out whether a Replacement could begin, and changes nothing. */
const char *check_output(const char *path);

/* The path, without links or dots, of the file that a Replacement would make.  The caller frees it.
 * It is NULL if there is no such folder. */
char *place_of_output(const char *path);

/* Removes the file that a Replacement would replace, if there is one. */
const char *remove_output(const char *path);

bool is_same_file(const char *first, const char *second); /* a regular file, by any name */
bool is_same_folder(const char *one, const char *other);
bool is_regular_file(const char *path);
bool is_folder(const char *path);
bool is_symbolic_link(const char *path);

/* Makes the folder, and those above it, unless it is there. */
const char *make_folder(const char *path);

/* Whether something other than a regular file is there, such as a device or a pipe. */
bool is_special_file(const char *path);

#endif
