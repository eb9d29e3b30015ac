/* Which files a submission may read.  Of the rules for a file and the folders above it, the nearest
 * decides, after `..` and symbolic links have been followed; with none, it may not.
 *
 *     Fence fence = {.outside = &host};
 *     fence_add(&fence, "submissions/ada", FENCE_OPEN);
 *     Host confined = fence_host(&fence); */
#ifndef POSIX_FENCE_H
#define POSIX_FENCE_H

#include "base/host.h"

typedef enum { FENCE_SHUT, FENCE_OPEN } FenceAccess;

typedef struct {
    char *real_path;
    FenceAccess access;
} FenceRule;

typedef struct Fence {
    const Host *outside;        /* reads the files that are let through */
    const struct Fence *shared; /* more rules, or null */
    FenceRule *rules;
    size_t count;
} Fence;

/* Of two rules for one path, the open one holds.  A path that does not exist is passed over. */
void fence_add(Fence *fence, const char *path, FenceAccess access);
void fence_free(Fence *fence);

/* A path that does not exist is not shut out. */
bool fence_shuts_out(const Fence *fence, const char *path);

/* Both paths are as realpath gives them. */
bool is_at_or_under(const char *real_path, const char *real_folder);

/* A host that can only read files, and only those that the fence lets through.  A file that does
 * not exist is missing, and not forbidden.  The fence must outlive it. */
Host fence_host(Fence *fence);

#endif
