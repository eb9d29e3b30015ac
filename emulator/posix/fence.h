/* Which files a submission may read.  Of the rules for a file and the folders above it, the nearest
 * decides, after `..` and symbolic links have been followed; with none, it may not. */
#ifndef POSIX_FENCE_H
#define POSIX_FENCE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *real_path;
    bool is_open;
} FenceRule;

typedef struct Fence {
    FenceRule *rules;
    size_t count;
    const struct Fence *shared; /* more rules, or null */
} Fence;

/* Of two rules for one path, the open one holds.  A path that does not exist is passed over. */
void fence_add(Fence *fence, const char *path, bool is_open);
void fence_free(Fence *fence);

/* A null fence shuts nothing out, and no fence shuts out a file that does not exist. */
bool fence_shuts_out(const Fence *fence, const char *path);

#endif
