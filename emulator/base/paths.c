#include "base/paths.h"

#include "base/allocation.h"

#include <stdlib.h>
#include <string.h>

bool has_suffix(const char *path, const char *suffix) {
    size_t length = strlen(path), suffix_length = strlen(suffix);
    return length >= suffix_length && strcmp(path + length - suffix_length, suffix) == 0;
}

const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *folder_of(const char *path) {
    size_t length = (size_t)(base_name(path) - path);
    if (length > 1)
        length--; /* only the root keeps its slash */
    return copy_prefix(path, length);
}

char *join_path(const char *folder, const char *name) {
    if (*name == '/' || *folder == '\0')
        return copy_text(name);

    size_t length = strlen(folder), name_size = strlen(name) + 1;
    char *path = must_have(malloc(length + 1 + name_size));
    memcpy(path, folder, length + 1);
    if (path[length - 1] != '/')
        path[length++] = '/';
    memcpy(path + length, name, name_size);
    return path;
}

char *with_suffix(const char *path, const char *suffix) {
    size_t length = strlen(path);
    const char *dot = strrchr(base_name(path), '.');
    if (dot)
        length = (size_t)(dot - path);
    return format_text("%.*s%s", (int)length, path, suffix);
}

bool are_in_one_folder(const char *one, const char *other) {
    size_t length = (size_t)(base_name(one) - one);
    return (size_t)(base_name(other) - other) == length && strncmp(one, other, length) == 0;
}
