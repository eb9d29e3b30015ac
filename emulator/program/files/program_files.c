/* The files are those that a spec asks for by name, if it does, and otherwise the user's paths,
 * with each folder standing for its sources.  The added paths come last.  Each takes the place of a
 * file of the same name, in whatever folder, or else goes at the end. */
#include "program/files/program_files.h"

#include "base/paths.h"
#include "program/files/file_search.h"
#include "program/messages.h"
#include "program/source_names.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_NOTES = 20 };

static ProgramFile file_named(const char *path) {
    return (ProgramFile){.path = copy_text(path), .is_source = is_source_name(path)};
}

/* The order is the same in every locale. */
static int compare_names(const void *first, const void *second) {
    const char *one = *(const char *const *)first;
    const char *other = *(const char *const *)second;

    int order = is_same_source_name(other, "main.a") - is_same_source_name(one, "main.a");
    if (order == 0)
        order = strcasecmp(one, other);
    if (order == 0)
        order = strcmp(one, other);
    return order;
}

static bool ends_in_a(const char *name) {
    return has_suffix(name, ".a") || has_suffix(name, ".A");
}

/* Whether the name is only another spelling of one with a plain .a, as MP2.A is of mp2.a. */
static bool has_plain_twin(const TextList *names, const char *name) {
    if (has_suffix(name, ".a"))
        return false;

    for (size_t i = 0; i < names->count; i++) {
        if (has_suffix(names->items[i], ".a") && is_same_source_name(names->items[i], name))
            return true;
    }
    return false;
}

/* Hidden files are passed over: editors and archivers leave such things as ._main.a about. */
static void add_sources(const Host *lister, const char *folder, const TextList *names,
                        bool (*is_wanted)(const char *name), ProgramFiles *files) {
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        if (name[0] == '.' || !is_wanted(name) || has_plain_twin(names, name))
            continue;

        char *path = join_path(strcmp(folder, ".") == 0 ? "" : folder, name);
        if (!host_is_folder(lister, path))
            APPEND(files->items, files->count, file_named(path));
        free(path);
    }
}

static bool add_folder(const Host *host, const Host *lister, const char *folder,
                       ProgramFiles *files) {
    TextList names = {0};
    const char *failure = host_list_folder(lister, folder, &names);
    if (failure) {
        report_error(host, folder, "cannot read this directory: %s", failure);
        return false;
    }

    size_t count_before = files->count;
    if (names.count > 0)
        qsort(names.items, names.count, sizeof *names.items, compare_names);

    /* Beside real sources, such a file as old.a.txt is more likely a copy that was put aside. */
    add_sources(lister, folder, &names, ends_in_a, files);
    if (files->count == count_before)
        add_sources(lister, folder, &names, is_source_name, files);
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

    /* The very same name comes before another spelling of it. */
    ProgramFile *replaced = NULL;
    for (size_t i = 0; i < files->count; i++) {
        if (strcmp(base_name(files->items[i].path), base_name(path)) == 0) {
            replaced = &files->items[i];
            break;
        }
        if (!replaced && is_same_source_name(base_name(files->items[i].path), base_name(path)))
            replaced = &files->items[i];
    }

    if (replaced) {
        free(replaced->path);
        *replaced = added;
    } else {
        APPEND(files->items, files->count, added);
    }
}

static void note_left_out(const Host *host, const ProgramOptions *options, const FileSearch *search,
                          const char *path) {
    for (size_t i = 0; i < search->found.count; i++) {
        const char *found = search->found.items[i];
        if (is_same_source_name(base_name(found), base_name(path))) {
            report_note(host, path, "this source is left out, as %s is graded instead",
                        path_within_program(options, found));
            return;
        }
    }
    report_note(host, path, "this source is left out, as the spec asks for other files");
}

/* Of the wanted files, only sources and objects are modules.  The rest need only be there. */
static bool add_wanted(const Host *host, const ProgramOptions *options, ProgramFiles *files) {
    const TextList *names = &options->wanted_names;
    FileSearch search = search_for_files(host, options, names);
    bool is_whole = !search.failure;
    if (!is_whole)
        report_error(host, options->path_count > 0 ? options->paths[0] : ".", "%s", search.failure);

    for (size_t i = 0; is_whole && i < names->count; i++) {
        if (is_source_name(names->items[i]) || has_suffix(names->items[i], ".o"))
            APPEND(files->items, files->count, file_named(search.found.items[i]));
    }
    for (size_t i = 0; is_whole && i < search.others.count && i < MAX_NOTES; i++)
        note_left_out(host, options, &search, search.others.items[i]);

    file_search_free(&search);
    return is_whole;
}

static bool add_paths(const Host *host, const ProgramOptions *options, ProgramFiles *files) {
    const Host *lister = listing_host(host, options);
    bool is_whole = true;

    for (size_t i = 0; i < options->path_count; i++) {
        const char *path = options->paths[i];
        if (!host_is_folder(lister, path))
            APPEND(files->items, files->count, file_named(path));
        else if (!add_folder(host, lister, path, files))
            is_whole = false;
    }
    return is_whole;
}

bool program_files_list(const Host *host, const ProgramOptions *options, ProgramFiles *files) {
    *files = (ProgramFiles){0};
    bool is_whole;
    if (options->wanted_names.count > 0)
        is_whole = add_wanted(host, options, files);
    else
        is_whole = add_paths(host, options, files);

    for (size_t i = 0; i < options->added_path_count; i++)
        add_or_replace(options->added_paths[i], files);
    return is_whole;
}

void program_files_free(ProgramFiles *files) {
    for (size_t i = 0; i < files->count; i++)
        free(files->items[i].path);
    free(files->items);
}
