/* Copying and removing folders.  Most cases take less time than it does to start cp and rm. */
#ifndef SUPPORT_FOLDERS_H
#define SUPPORT_FOLDERS_H

#include <stdbool.h>

/* Copies a file, or a folder with all that is in it, to that very path.  The copy can be written
 * to, though an unpacked tarball may not be. */
void copy_tree(const char *source, const char *target);

/* Returns whether it is gone, or was never there. */
bool remove_tree(const char *path);

#endif
