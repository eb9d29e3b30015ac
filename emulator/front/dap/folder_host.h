/* A host on which relative paths start from a chosen folder.  It lets messages say "main.a:12",
 * while the client is given whole paths, and the process stays where it is.
 *
 *     FolderHost rooted = {.outer = posix_host(), .folder = "/home/ada/mp5"};
 *     Host host = folder_host(&rooted); */
#ifndef FRONT_DAP_FOLDER_HOST_H
#define FRONT_DAP_FOLDER_HOST_H

#include "base/host.h"

typedef struct {
    Host outer;
    const char *folder; /* may be changed at any time */
} FolderHost;

/* `rooted` must not move while the result is in use. */
Host folder_host(FolderHost *rooted);

/* The caller frees these.  The first is a path for the outer host, and the second is the reverse.
 */
char *whole_path(const FolderHost *rooted, const char *path);
char *short_path(const FolderHost *rooted, const char *path);

#endif
