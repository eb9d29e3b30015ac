#include "posix/fence.h"

#include "base/allocation.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void fence_add(Fence *fence, const char *path, FenceAccess access) {
    if (*path == '\0')
        path = ".";

    char *real_path = realpath(path, NULL);
    if (real_path)
        APPEND(fence->rules, fence->count, (FenceRule){real_path, access});
}

void fence_free(Fence *fence) {
    for (size_t i = 0; i < fence->count; i++)
        free(fence->rules[i].real_path);
    free(fence->rules);
}

bool is_at_or_under(const char *real_path, const char *real_folder) {
    size_t length = strlen(real_folder);
    if (strncmp(real_folder, real_path, length) != 0)
        return false;

    bool is_root = length == 1;
    return is_root || real_path[length] == '/' || real_path[length] == '\0';
}

/* Both rules cover the same path. */
static bool overrules(const FenceRule *rule, const FenceRule *other) {
    size_t length = strlen(rule->real_path), other_length = strlen(other->real_path);
    if (length == other_length)
        return rule->access == FENCE_OPEN;
    return length > other_length;
}

/* NULL if no rule covers the path. */
static const FenceRule *deciding_rule(const Fence *fence, const char *real_path) {
    const FenceRule *decider = NULL;
    for (; fence; fence = fence->shared) {
        for (size_t i = 0; i < fence->count; i++) {
            const FenceRule *rule = &fence->rules[i];
            if (is_at_or_under(real_path, rule->real_path) &&
                (!decider || overrules(rule, decider)))
                decider = rule;
        }
    }
    return decider;
}

bool fence_shuts_out(const Fence *fence, const char *path) {
    char *real_path = realpath(path, NULL);
    if (!real_path) {
        bool is_missing = errno == ENOENT || errno == ENOTDIR;
        return !is_missing;
    }

    const FenceRule *rule = deciding_rule(fence, real_path);
    free(real_path);
    return !rule || rule->access == FENCE_SHUT;
}

static FileContents read_inside(void *context, const char *path) {
    const Fence *fence = context;
    if (!fence_shuts_out(fence, path))
        return host_read_file(fence->outside, path);

    return (FileContents){
        .status = FILE_FORBIDDEN,
        .failure = "a submission may read only its own files and those of the -U folders"};
}

Host fence_host(Fence *fence) {
    return (Host){.context = fence, .read_file = read_inside};
}
