#include "program/program_files.h"

#include "base/paths.h"
#include "program/messages.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool is_source_name(const char *path) {
    static const char *const suffixes[] = {".a", ".asm", ".s", ".smal"};
    const char *suffix = strrchr(base_name(path), '.');
    if (!suffix)
        return false;

    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        if (strcasecmp(suffix, suffixes[i]) == 0)
            return true;
    }
    return false;
}

static ProgramFile file_named(const char *path) {
    return (ProgramFile){.path = copy_text(path), .is_source = is_source_name(path)};
}

/* The order is the same in every locale. */
static int compare_names(const void *first, const void *second) {
    const char *one = *(const char *const *)first;
    const char *other = *(const char *const *)second;

    int order = (strcmp(other, "main.a") == 0) - (strcmp(one, "main.a") == 0);
    if (order == 0)
        order = strcasecmp(one, other);
    if (order == 0)
        order = strcmp(one, other);
    return order;
}

/* Hidden files are passed over: editors and archivers leave such things as ._main.a about. */
static void add_if_source(const Host *host, const char *folder, const char *name,
                          ProgramFiles *files) {
    if (name[0] == '.' || !has_suffix(name, ".a"))
        return;

    char *path = join_path(strcmp(folder, ".") == 0 ? "" : folder, name);
    if (!host_is_folder(host, path))
        APPEND(files->items, files->count, file_named(path));
    free(path);
}

static bool add_folder(const Host *host, const char *folder, ProgramFiles *files) {
    TextList names = {0};
    const char *failure = host_list_folder(host, folder, &names);
    if (failure) {
        report_error(host, folder, "cannot read this directory: %s", failure);
        return false;
    }

    size_t count_before = files->count;
    if (names.count > 0)
        qsort(names.items, names.count, sizeof *names.items, compare_names);
    for (size_t i = 0; i < names.count; i++)
        add_if_source(host, folder, names.items[i], files);
    text_list_free(&names);

    if (files->count == count_before) {
        report_error(host, folder, "this directory has no source: no file ends in .a");
        return false;
    }
    return true;
}

static void add_or_replace(const char *path, ProgramFiles *files) {
    ProgramFile added = file_named(path);
    added.is_added = true;

    for (size_t i = 0; i < files->count; i++) {
        if (strcmp(base_name(files->items[i].path), base_name(path)) == 0) {
            free(files->items[i].path);
            files->items[i] = added;
            return;
        }
    }
    APPEND(files->items, files->count, added);
}

bool program_files_list(const Host *host, const ProgramOptions *options, ProgramFiles *files) {
    *files = (ProgramFiles){0};
    bool is_whole = true;

    for (size_t i = 0; i < options->path_count; i++) {
        const char *path = options->paths[i];
        if (!host_is_folder(host, path))
            APPEND(files->items, files->count, file_named(path));
        else if (!add_folder(host, path, files))
            is_whole = false;
    }

    for (size_t i = 0; i < options->added_path_count; i++)
        add_or_replace(options->added_paths[i], files);
    return is_whole;
}

void program_files_free(ProgramFiles *files) {
    for (size_t i = 0; i < files->count; i++)
        free(files->items[i].path);
    free(files->items);
}
