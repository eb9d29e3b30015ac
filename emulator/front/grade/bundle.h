/* A tree of files that need not be on disk as such: what one student handed in, with their archives
 * opened and their uploads renamed.
 *
 *     Bundle bundle = {0};
 *     bundle_add(&bundle, (BundleFile){.path = copy_text("mp5/main.a"), .bytes = bytes});
 *     bundle_sort(&bundle);
 *     BundleView view = {&bundle, "class.zip/ann", &outside};
 *     Host host = bundle_host(&view);          it has the file class.zip/ann/mp5/main.a */
#ifndef FRONT_GRADE_BUNDLE_H
#define FRONT_GRADE_BUNDLE_H

#include "hawk.h"

/* The bundle frees every string but the refusal. */
typedef struct {
    char *path; /* from the top.  One that ends in a slash is a folder, which may be empty */

    /* A file has one of these, but a refusal may be added to any. */
    char *bytes;
    char *disk_path;
    char *link_target;   /* a path in the bundle */
    const char *refusal; /* why it cannot be read */
    size_t size;
} BundleFile;

typedef struct {
    BundleFile *files;
    size_t count;
} Bundle;

void bundle_add(Bundle *bundle, BundleFile file);

/* Keeps the first `count` files. */
void bundle_truncate(Bundle *bundle, size_t count);
void bundle_free(Bundle *bundle);

/* The last file takes its place. */
void bundle_remove(Bundle *bundle, BundleFile *file);

/* How many folders a path in a bundle is in. */
size_t path_depth(const char *path);

/* Must come between adding and reading.  Two files with one path are both refused. */
void bundle_sort(Bundle *bundle);

typedef struct {
    const Bundle *bundle;
    const char *top;     /* the folder that it is to seem to be */
    const Host *outside; /* reads each disk path, and whatever is not in the bundle */
} BundleView;

/* It can read and list.  A name in the wrong letter case is found, as on most students' laptops, if
 * it could be only one file.  The view must outlive the host. */
Host bundle_host(BundleView *view);

#endif
