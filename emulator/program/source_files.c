#include "program/source_files.h"

#include "base/allocation.h"
#include "base/paths.h"
#include "program/hawk_advice.h"
#include "program/system_files.h"

#include <stdlib.h>
#include <string.h>

static const SystemFile *find_built_in(const char *path) {
    for (const SystemFile *file = system_files; file->name; file++) {
        if (strcmp(file->path, path) == 0)
            return file;
    }
    return NULL;
}

/* The monitor's sources are built in too, but are not headers. */
static const SystemFile *find_standard_header(const char *name) {
    for (const SystemFile *file = system_files; file->name; file++) {
        if (strcmp(file->name, name) == 0 && !has_suffix(name, ".a"))
            return file;
    }
    return NULL;
}

static SourceFile *find_kept(const SourceFiles *sources, const char *path) {
    uint32_t number = text_set_find(&sources->paths, path, strlen(path));
    if (number == SMAL_NO_TEXT)
        return NULL;
    return &sources->files[number];
}

/* Takes the text, and copies the path. */
static void keep_file(SourceFiles *sources, SourceFile file) {
    uint32_t number = text_set_add(&sources->paths, file.path, strlen(file.path));
    file.path = sources->paths.texts.items[number];
    APPEND(sources->files, sources->count, file);
}

static const Host *reader_of(const SourceFiles *sources) {
    return sources->confined_host ? sources->confined_host : sources->host;
}

SourceText source_files_read(SourceFiles *sources, const char *path) {
    const SystemFile *built_in = find_built_in(path);
    if (built_in)
        return (SourceText){.text = built_in->text, .size = built_in->size};

    /* What one host has read is no reason for another to allow it. */
    const Host *reader = reader_of(sources);
    SourceFile *kept = find_kept(sources, path);
    if (kept && kept->reader == reader)
        return (SourceText){.text = kept->text, .size = kept->size};

    FileContents file = host_read_file(reader, path);
    if (file.failure)
        return (SourceText){.status = file.status, .failure = file.failure};

    if (kept) {
        free(file.bytes);
        kept->reader = reader;
        return (SourceText){.text = kept->text, .size = kept->size};
    }

    keep_file(sources, (SourceFile){path, file.bytes, file.size, reader});
    return (SourceText){.text = file.bytes, .size = file.size};
}

char *source_files_normalised(const SourceFiles *sources, const char *path, size_t *size) {
    const SystemFile *built_in = find_built_in(path);
    if (built_in)
        return must_have(smal_normalise(built_in->text, built_in->size, size));

    const SourceFile *kept = find_kept(sources, path);
    if (kept)
        return must_have(smal_normalise(kept->text, kept->size, size));

    FileContents file = host_read_file(reader_of(sources), path);
    if (file.failure)
        return NULL;
    char *text = must_have(smal_normalise(file.bytes, file.size, size));
    free(file.bytes);
    return text;
}

static SmalFileStatus read_standard(void *context, const char *name, SmalFile *file) {
    (void)context;
    const SystemFile *header = find_standard_header(name);
    if (!header)
        return SMAL_FILE_MISSING;

    *file = (SmalFile){.text = header->text, .size = header->size, .path = header->path};
    return SMAL_FILE_READ;
}

/* Every file of the host's that a USE reaches comes through here. */
static SmalFileStatus read_path(void *context, const char *path, SmalFile *file) {
    SourceText source = source_files_read(context, path);
    if (source.status == FILE_READ) {
        *file = (SmalFile){.text = source.text, .size = source.size};
        return SMAL_FILE_READ;
    }
    if (source.status == FILE_MISSING)
        return SMAL_FILE_MISSING;

    /* Old sources name the standard headers by the path that they had on the course's machine. */
    if (source.status == FILE_FORBIDDEN && find_standard_header(base_name(path)))
        return SMAL_FILE_MISSING;

    file->problem = source.failure;
    file->is_withheld = source.status == FILE_FORBIDDEN;
    return SMAL_FILE_UNREADABLE;
}

/* A confined host may list nothing, but the assembler offers no name that read_path refuses. */
static void list_folder(void *context, const char *folder, SmalNameTaker *take, void *taker) {
    const SourceFiles *sources = context;
    if (!folder) {
        for (const SystemFile *file = system_files; file->name; file++) {
            if (has_suffix(file->name, ".h") || has_suffix(file->name, ".macs"))
                take(taker, file->name);
        }
        return;
    }

    TextList names = {0};
    if (host_list_folder(reader_of(sources), folder, &names) && sources->confined_host)
        host_list_folder(sources->host, folder, &names);
    for (size_t i = 0; i < names.count; i++)
        take(taker, names.items[i]);
    text_list_free(&names);
}

SmalFiles source_files_callbacks(SourceFiles *sources) {
    return (SmalFiles){.read_path = read_path,
                       .read_standard = read_standard,
                       .context = sources,
                       .advice = &hawk_advice,
                       .list_folder = list_folder};
}

bool source_files_include(const SourceFiles *sources, const char *path) {
    for (size_t i = 0; i < sources->count; i++) {
        if (host_is_same_file(sources->host, sources->files[i].path, path))
            return true;
    }
    return false;
}

SourceFiles source_files_copy(const SourceFiles *sources) {
    SourceFiles copy = {.host = sources->host, .confined_host = sources->confined_host};
    for (size_t i = 0; i < sources->count; i++) {
        SourceFile file = sources->files[i];
        file.text = memcpy(allocate(file.size + 1, 1), file.text, file.size);
        keep_file(&copy, file);
    }
    return copy;
}

void source_files_free(SourceFiles *sources) {
    for (size_t i = 0; i < sources->count; i++)
        free(sources->files[i].text);
    text_set_free(&sources->paths);
    free(sources->files);
    *sources = (SourceFiles){0};
}
