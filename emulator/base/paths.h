/* Paths as text.  Nothing here asks whether a file exists. */
#ifndef BASE_PATHS_H
#define BASE_PATHS_H

#include <stdbool.h>

bool has_suffix(const char *path, const char *suffix);
const char *base_name(const char *path);
bool are_in_one_folder(const char *one, const char *other);

/* The caller frees these results. */
char *folder_of(const char *path);                       /* "" for a bare name */
char *join_path(const char *folder, const char *name);   /* an absolute name stays as it is */
char *with_suffix(const char *path, const char *suffix); /* replaces any that it has */

#endif
