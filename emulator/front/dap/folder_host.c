#include "front/dap/folder_host.h"

#include "base/allocation.h"
#include "base/paths.h"

#include <stdlib.h>
#include <string.h>

/* ---- The callbacks ---- */

static FileContents read_in_folder(void *context, const char *path) {
    const FolderHost *rooted = context;
    char *whole = join_path(rooted->folder, path);
    FileContents contents = host_read_file(&rooted->outer, whole);
    free(whole);
    return contents;
}

static const char *list_in_folder(void *context, const char *path, TextList *names) {
    const FolderHost *rooted = context;
    char *whole = join_path(rooted->folder, path);
    const char *failure = host_list_folder(&rooted->outer, whole, names);
    free(whole);
    return failure;
}

static bool is_folder_in_folder(void *context, const char *path) {
    const FolderHost *rooted = context;
    char *whole = join_path(rooted->folder, path);
    bool is_one = host_is_folder(&rooted->outer, whole);
    free(whole);
    return is_one;
}

static bool is_same_in_folder(void *context, const char *one, const char *other) {
    const FolderHost *rooted = context;
    char *whole_one = join_path(rooted->folder, one);
    char *whole_other = join_path(rooted->folder, other);
    bool is_same = host_is_same_file(&rooted->outer, whole_one, whole_other);
    free(whole_one);
    free(whole_other);
    return is_same;
}

static char *real_path_in_folder(void *context, const char *path) {
    const FolderHost *rooted = context;
    char *whole = join_path(rooted->folder, path);
    char *real = host_real_path(&rooted->outer, whole);
    free(whole);
    return real;
}

/* No command of a debugging session writes a file. */
Host folder_host(FolderHost *rooted) {
    return (Host){.context = rooted,
                  .read_file = read_in_folder,
                  .list_folder = list_in_folder,
                  .is_folder = is_folder_in_folder,
                  .is_same_file = is_same_in_folder,
                  .real_path = real_path_in_folder,
                  .spool_store = rooted->outer.spool_store};
}

/* ---- Paths ---- */

/* Links are kept if they can be, as the client knows a file by the path that it opened. */
char *whole_path(const FolderHost *rooted, const char *path) {
    while (strncmp(path, "./", 2) == 0)
        path += 2;

    char *whole = join_path(rooted->folder, path);
    if (!strstr(whole, "/../") && !strstr(whole, "/./"))
        return whole;

    char *real = host_real_path(&rooted->outer, whole);
    if (!real)
        return whole;
    free(whole);
    return real;
}

/* What follows the folder in the path, or NULL. */
static const char *path_within(const char *folder, const char *path) {
    size_t length = strlen(folder);
    if (length == 0 || strncmp(folder, path, length) != 0)
        return NULL;
    if (path[length] != '/' && path[length] != '\0')
        return NULL;

    const char *rest = path + length + strspn(path + length, "/");
    return *rest == '\0' ? "." : rest;
}

char *short_path(const FolderHost *rooted, const char *path) {
    const char *rest = path_within(rooted->folder, path);
    char *real_folder = host_real_path(&rooted->outer, rooted->folder);
    if (!rest && real_folder)
        rest = path_within(real_folder, path);

    free(real_folder);
    return copy_text(rest ? rest : path);
}
