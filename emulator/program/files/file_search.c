/* Every file under the program's paths is listed, and each name then picks among those that spell
 * it, in any case.  The file nearest the top wins, and at one depth the exact spelling does.  A tie
 * is a failure.  So is a choice that would mix two versions of the program, by taking one file from
 * a folder and passing over its neighbour. */
#include "program/files/file_search.h"

#include "base/allocation.h"
#include "base/paths.h"
#include "program/source_names.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_DEPTH = 64, MAX_NAMES_SEEN = 50000, MAX_NAMES_SHOWN = 8 };

typedef struct {
    char *path;
    unsigned depth;
    bool is_chosen;
} Candidate;

typedef struct {
    const Host *host;
    const ProgramOptions *options;
    Candidate *files;
    size_t file_count, names_seen;
    FileSearch result;
} Searcher;

bool is_clutter_name(const char *name) {
    if (name[0] == '.' || strcmp(name, "__MACOSX") == 0)
        return true;
    return has_suffix(name, "~") || (name[0] == '#' && has_suffix(name, "#"));
}

const char *path_within_program(const ProgramOptions *options, const char *path) {
    for (size_t i = 0; i < options->path_count; i++) {
        const char *top = options->paths[i];
        size_t length = strlen(top);
        if (strncmp(path, top, length) == 0 && (path[length] == '/' || has_suffix(top, "/")))
            return path + length + strspn(path + length, "/");
    }
    return path;
}

const Host *listing_host(const Host *host, const ProgramOptions *options) {
    if (options->confined_host && options->confined_host->list_folder)
        return options->confined_host;
    return host;
}

/* ---- Listing ---- */

static void list_files(Searcher *searcher, const char *path, unsigned depth) {
    if (!host_is_folder(searcher->host, path)) {
        APPEND(searcher->files, searcher->file_count,
               (Candidate){.path = copy_text(path), .depth = depth});
        return;
    }
    if (depth == MAX_DEPTH)
        return;

    TextList names = {0};
    host_list_folder(searcher->host, path, &names);
    text_list_sort(&names);

    searcher->names_seen += names.count;
    for (size_t i = 0; i < names.count && searcher->names_seen <= MAX_NAMES_SEEN; i++) {
        if (is_clutter_name(names.items[i]))
            continue;

        char *inner = join_path(strcmp(path, ".") == 0 ? "" : path, names.items[i]);
        list_files(searcher, inner, depth + 1);
        free(inner);
    }
    text_list_free(&names);
}

/* ---- Failures ---- */

static const char *shown(const Searcher *searcher, const Candidate *file) {
    return path_within_program(searcher->options, file->path);
}

static void fail_for_two(Searcher *searcher, const char *name, const Candidate *one,
                         const Candidate *other) {
    if (!searcher->result.failure)
        searcher->result.failure = format_text("two files could be %s: %s and %s", name,
                                               shown(searcher, one), shown(searcher, other));
}

static void fail_for_missing(Searcher *searcher, const TextList *missing) {
    Capture text;
    FILE *stream = capture_start(&text);
    for (size_t i = 0; i < missing->count; i++)
        fprintf(stream, "%s%s", i == 0 ? "" : ", ", missing->items[i]);
    fputs(missing->count == 1 ? " is missing" : " are missing", stream);

    size_t count = 0;
    for (size_t i = 0; i < searcher->file_count; i++) {
        const Candidate *file = &searcher->files[i];
        if (file->is_chosen)
            continue;

        if (count < MAX_NAMES_SHOWN)
            fprintf(stream, "%s%s", count == 0 ? "; the submission has " : ", ",
                    shown(searcher, file));
        count++;
    }
    if (count > MAX_NAMES_SHOWN)
        fprintf(stream, " and %zu more", count - MAX_NAMES_SHOWN);
    searcher->result.failure = capture_finish(&text);
}

/* ---- Choosing ---- */

static bool spells(const Candidate *file, const char *name) {
    return is_same_source_name(base_name(file->path), name);
}

/* The lower, the better. */
static unsigned rank_of(const Candidate *file, const char *name) {
    bool is_exact = strcmp(base_name(file->path), name) == 0;
    return 2 * file->depth + (is_exact ? 0 : 1);
}

/* Whoever names one source on a command line means it, whatever it is called. */
static bool is_lone_source(const Searcher *searcher, const TextList *names, const char *name) {
    if (searcher->file_count != 1 || searcher->files[0].depth != 0 || !is_source_name(name))
        return false;

    for (size_t i = 0; i < names->count; i++) {
        if (names->items[i] != name && is_source_name(names->items[i]))
            return false;
    }
    return true;
}

/* NULL if nothing has the name. */
static Candidate *choose_file(Searcher *searcher, const char *name) {
    Candidate *best = NULL, *rival = NULL;
    for (size_t i = 0; i < searcher->file_count; i++) {
        Candidate *file = &searcher->files[i];
        if (!spells(file, name))
            continue;

        if (!best || rank_of(file, name) < rank_of(best, name)) {
            best = file;
            rival = NULL;
        } else if (!rival && rank_of(file, name) == rank_of(best, name)) {
            rival = file;
        }
    }

    if (rival)
        fail_for_two(searcher, name, best, rival);
    return best;
}

static bool are_neighbours(const Candidate *one, const Candidate *other) {
    size_t length = (size_t)(base_name(one->path) - one->path);
    return base_name(other->path) == other->path + length &&
           strncmp(one->path, other->path, length) == 0;
}

static bool has_chosen_neighbour(const Searcher *searcher, const Candidate *file) {
    for (size_t i = 0; i < searcher->file_count; i++) {
        if (searcher->files[i].is_chosen && are_neighbours(&searcher->files[i], file))
            return true;
    }
    return false;
}

static void refuse_mixture(Searcher *searcher, const Candidate *chosen) {
    const char *name = base_name(chosen->path);
    for (size_t i = 0; i < searcher->file_count; i++) {
        const Candidate *file = &searcher->files[i];
        if (spells(file, name) && !are_neighbours(file, chosen) &&
            has_chosen_neighbour(searcher, file))
            fail_for_two(searcher, name, chosen, file);
    }
}

static const char *find_added_path(const ProgramOptions *options, const char *name) {
    for (size_t i = 0; i < options->added_path_count; i++) {
        if (is_same_source_name(base_name(options->added_paths[i]), name))
            return options->added_paths[i];
    }
    return NULL;
}

static void choose_files(Searcher *searcher, const TextList *names) {
    TextList missing = {0};
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        const char *added = find_added_path(searcher->options, name);
        Candidate *file = choose_file(searcher, name);
        if (!file && is_lone_source(searcher, names, name))
            file = &searcher->files[0];

        if (file) {
            file->is_chosen = true;
            text_list_add(&searcher->result.found, file->path);
        } else if (added) {
            text_list_add(&searcher->result.found, added);
        } else {
            text_list_add(&missing, name);
        }
    }

    if (missing.count > 0 && !searcher->result.failure)
        fail_for_missing(searcher, &missing);
    text_list_free(&missing);
}

/* ---- The whole ---- */

FileSearch search_for_files(const Host *host, const ProgramOptions *options,
                            const TextList *names) {
    Searcher searcher = {.host = listing_host(host, options), .options = options};
    for (size_t i = 0; i < options->path_count; i++)
        list_files(&searcher, options->paths[i], 0);

    if (searcher.names_seen > MAX_NAMES_SEEN)
        searcher.result.failure = copy_text("there are over 50,000 files to look through");
    choose_files(&searcher, names);

    for (size_t i = 0; i < searcher.file_count; i++) {
        const Candidate *file = &searcher.files[i];
        if (file->is_chosen)
            refuse_mixture(&searcher, file);
        else if (is_source_name(file->path))
            text_list_add(&searcher.result.others, file->path);
    }

    for (size_t i = 0; i < searcher.file_count; i++)
        free(searcher.files[i].path);
    free(searcher.files);
    return searcher.result;
}

void file_search_free(FileSearch *search) {
    text_list_free(&search->found);
    text_list_free(&search->others);
    free(search->failure);
}
