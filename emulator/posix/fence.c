#include "posix/fence.h"

#include "base/allocation.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void fence_add(Fence *fence, const char *path, bool is_open) {
    char *real_path = realpath(*path ? path : ".", NULL);
    if (real_path)
        APPEND(fence->rules, fence->count, (FenceRule){real_path, is_open});
}

void fence_free(Fence *fence) {
    while (fence->count > 0)
        free(fence->rules[--fence->count].real_path);
    free(fence->rules);
}

/* Larger for a rule that is nearer to the path; 0 if it does not apply. */
static size_t weight(const FenceRule *rule, const char *path) {
    size_t length = strlen(rule->real_path);
    bool applies = strncmp(rule->real_path, path, length) == 0 &&
                   (length == 1 || path[length] == '/' || path[length] == '\0');
    return applies ? 2 * length + rule->is_open : 0;
}

bool fence_shuts_out(const Fence *fence, const char *path) {
    char *real_path = fence ? realpath(path, NULL) : NULL;
    if (!real_path)
        return fence && errno != ENOENT && errno != ENOTDIR;
    size_t greatest = 0;
    for (; fence; fence = fence->shared)
        for (size_t i = 0; i < fence->count; i++)
            if (weight(&fence->rules[i], real_path) > greatest)
                greatest = weight(&fence->rules[i], real_path);
    free(real_path);
    return greatest % 2 == 0;
}
