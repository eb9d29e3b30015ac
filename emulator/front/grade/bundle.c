/* The files are sorted by path, so all that is in a folder lies together, and is found by
 * bisection.  A folder exists if any path starts with its own. */
#include "front/grade/bundle.h"

#include "front/grade/archive_reader.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_LINKS_IN_A_ROW = 8 };

/* ---- Making one ---- */

void bundle_add(Bundle *bundle, BundleFile file) {
    APPEND(bundle->files, bundle->count, file);
}

static void free_file(BundleFile *file) {
    free(file->bytes);
    free(file->disk_path);
    free(file->link_target);
    free(file->path);
}

void bundle_truncate(Bundle *bundle, size_t count) {
    for (; bundle->count > count; bundle->count--)
        free_file(&bundle->files[bundle->count - 1]);
}

void bundle_free(Bundle *bundle) {
    bundle_truncate(bundle, 0);
    free(bundle->files);
    *bundle = (Bundle){0};
}

void bundle_remove(Bundle *bundle, BundleFile *file) {
    free_file(file);
    *file = bundle->files[--bundle->count];
}

size_t path_depth(const char *path) {
    size_t depth = 0;
    for (; *path; path++)
        depth += *path == '/';
    return depth;
}

static int compare_paths(const void *first, const void *second) {
    const BundleFile *one = first, *other = second;
    return strcmp(one->path, other->path);
}

void bundle_sort(Bundle *bundle) {
    if (bundle->count == 0)
        return;
    qsort(bundle->files, bundle->count, sizeof *bundle->files, compare_paths);

    for (size_t i = 1; i < bundle->count; i++) {
        if (compare_paths(&bundle->files[i - 1], &bundle->files[i]) == 0) {
            bundle->files[i - 1].refusal = "two files were handed in with this name";
            bundle->files[i].refusal = bundle->files[i - 1].refusal;
        }
    }
}

/* ---- Finding ---- */

/* The index of the first path that does not come before this one. */
static size_t first_from(const Bundle *bundle, const char *path) {
    size_t low = 0, high = bundle->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (strcmp(bundle->files[middle].path, path) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool starts_at(const Bundle *bundle, size_t index, const char *prefix) {
    return index < bundle->count && strncmp(bundle->files[index].path, prefix, strlen(prefix)) == 0;
}

static const BundleFile *find_file(const Bundle *bundle, const char *path) {
    size_t index = first_from(bundle, path);
    if (index < bundle->count && strcmp(bundle->files[index].path, path) == 0)
        return &bundle->files[index];

    const BundleFile *found = NULL;
    for (size_t i = 0; i < bundle->count; i++) {
        if (strcasecmp(bundle->files[i].path, path) != 0)
            continue;
        if (found)
            return NULL;
        found = &bundle->files[i];
    }
    return found;
}

/* For the caller to free.  NULL if the path is not under the top. */
static char *path_in_bundle(const BundleView *view, const char *path) {
    if (strcmp(view->top, ".") == 0)
        return resolve_dots(path);

    size_t length = strlen(view->top);
    if (strncmp(path, view->top, length) != 0 || (path[length] != '/' && path[length] != '\0'))
        return NULL;
    return resolve_dots(path + length + strspn(path + length, "/"));
}

/* What the path of everything in a folder starts with; likewise. */
static char *prefix_of_folder(const BundleView *view, const char *path) {
    char *folder = path_in_bundle(view, path);
    if (!folder || *folder == '\0')
        return folder;

    char *prefix = format_text("%s/", folder);
    free(folder);
    return prefix;
}

/* ---- The host ---- */

static FileContents refuse(const char *reason) {
    return (FileContents){.status = FILE_UNREADABLE, .failure = reason};
}

static FileContents contents_of(const BundleView *view, const BundleFile *file) {
    for (unsigned links = 0; file->link_target && !file->refusal; links++) {
        file = find_file(view->bundle, file->link_target);
        if (!file || links == MAX_LINKS_IN_A_ROW)
            return refuse("it is a link to a file that was not handed in");
    }

    if (file->refusal)
        return refuse(file->refusal);
    if (file->disk_path)
        return host_read_file(view->outside, file->disk_path);

    char *bytes = memcpy(allocate(file->size + 1, 1), file->bytes, file->size);
    return (FileContents){.status = FILE_READ, .bytes = bytes, .size = file->size};
}

static FileContents read_in_bundle(void *context, const char *path) {
    const BundleView *view = context;
    char *inner_path = path_in_bundle(view, path);
    const BundleFile *file = inner_path ? find_file(view->bundle, inner_path) : NULL;
    free(inner_path);

    if (!file)
        return host_read_file(view->outside, path);
    return contents_of(view, file);
}

static bool is_folder_in_bundle(void *context, const char *path) {
    const BundleView *view = context;
    char *prefix = prefix_of_folder(view, path);
    if (!prefix)
        return false;

    bool is_folder =
        *prefix == '\0' || starts_at(view->bundle, first_from(view->bundle, prefix), prefix);
    free(prefix);
    return is_folder;
}

static const char *list_in_bundle(void *context, const char *path, TextList *names) {
    const BundleView *view = context;
    const Bundle *bundle = view->bundle;
    char *prefix = prefix_of_folder(view, path);
    if (!prefix)
        return "it was not handed in";

    for (size_t i = first_from(bundle, prefix); starts_at(bundle, i, prefix); i++) {
        const char *rest = bundle->files[i].path + strlen(prefix);
        char *name = copy_prefix(rest, strcspn(rest, "/"));
        bool is_repeat = names->count > 0 && strcmp(names->items[names->count - 1], name) == 0;
        if (*name != '\0' && !is_repeat)
            text_list_add(names, name);
        free(name);
    }

    free(prefix);
    return NULL;
}

Host bundle_host(BundleView *view) {
    return (Host){.context = view,
                  .read_file = read_in_bundle,
                  .list_folder = list_in_bundle,
                  .is_folder = is_folder_in_bundle};
}
