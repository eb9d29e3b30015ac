#include "program/source_files.h"

#include "base/allocation.h"
#include "posix/files.h"
#include "program/hawk_advice.h"
#include "program/system_files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

const char *source_files_find(const SourceFiles *sources, const char *path, size_t *size) {
    for (const SystemFile *file = system_files; file->name; file++) {
        if (strcmp(file->path, path) == 0) {
            *size = file->size;
            return file->text;
        }
    }
    for (size_t i = 0; i < sources->count; i++) {
        if (strcmp(sources->files[i].path, path) == 0) {
            *size = sources->files[i].size;
            return sources->files[i].text;
        }
    }
    return NULL;
}

const char *source_files_read(SourceFiles *sources, const char *path, const char **text,
                              size_t *size) {
    if (fence_shuts_out(sources->fence, path)) {
        errno = EACCES;
        return "a submission may read only its own files and those of the -U folders";
    }
    *text = source_files_find(sources, path, size);
    if (*text)
        return NULL;
    char *bytes;
    const char *failure = read_file(path, &bytes, size);
    if (failure)
        return failure;
    APPEND(sources->files, sources->count, (SourceFile){copy_text(path), bytes, *size});
    *text = bytes;
    return NULL;
}

static SmalFileStatus read_standard(void *context, const char *name, SmalFile *file) {
    (void)context;
    for (const SystemFile *system = system_files; system->name; system++) {
        /* The monitor's sources are built in too, but are not headers. */
        if (strcmp(system->name, name) == 0 && !has_suffix(name, ".a")) {
            *file = (SmalFile){.text = system->text, .size = system->size, .path = system->path};
            return SMAL_FILE_READ;
        }
    }
    return SMAL_FILE_MISSING;
}

/* Every real file that a USE reaches comes through here. */
static SmalFileStatus read_path(void *context, const char *name, SmalFile *file) {
    const char *failure = source_files_read(context, name, &file->text, &file->size);
    if (!failure)
        return SMAL_FILE_READ;
    if (errno == ENOENT || errno == ENOTDIR)
        return SMAL_FILE_MISSING;
    /* Old sources name the standard headers by the path that they had on the course's machine. */
    const SourceFiles *sources = context;
    if (fence_shuts_out(sources->fence, name) &&
        read_standard(NULL, base_name(name), &(SmalFile){0}) == SMAL_FILE_READ)
        return SMAL_FILE_MISSING;
    file->problem = failure;
    return SMAL_FILE_UNREADABLE;
}

SmalFiles source_files_callbacks(SourceFiles *sources) {
    return (SmalFiles){.read_path = read_path,
                       .read_standard = read_standard,
                       .context = sources,
                       .advice = &hawk_advice};
}

bool source_files_include(const SourceFiles *sources, const char *path) {
    for (size_t i = 0; i < sources->count; i++)
        if (is_same_file(sources->files[i].path, path))
            return true;
    return false;
}

void source_files_free(SourceFiles *sources) {
    for (size_t i = 0; i < sources->count; i++) {
        free(sources->files[i].path);
        free(sources->files[i].text);
    }
    free(sources->files);
    *sources = (SourceFiles){0};
}
