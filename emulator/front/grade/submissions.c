#include "front/grade/submissions.h"

#include "posix/files.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static void submission_free(Submission *submission) {
    for (size_t i = 0; i < submission->verdict_count; i++) {
        free(submission->verdicts[i].output);
        free(submission->verdicts[i].screen);
    }
    free(submission->verdicts);
    free(submission->problem);
    free(submission->warnings);
    free(submission->name);
    free(submission->path);
}

void submissions_free(Submissions *submissions) {
    for (size_t i = 0; i < submissions->count; i++)
        submission_free(&submissions->items[i]);
    for (size_t i = 0; i < submissions->download_count; i++)
        download_free(&submissions->downloads[i]);
    free(submissions->items);
    free(submissions->downloads);
}

bool is_late(const Submission *submission) {
    return submission->entrant && submission->entrant->is_late;
}

const char *top_of_files(const Submission *submission) {
    if (submission->entrant && submission->entrant->is_lone_source)
        return submission->roster->top;
    return submission->path;
}

/* ---- Submissions that are named one by one ---- */

static char *without_final_slashes(const char *path) {
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/')
        length--;
    return copy_prefix(path, length);
}

static bool leaves_folder(const char *path, const char *real_path) {
    char *folder = folder_of(path);
    char *real_folder = realpath(*folder ? folder : ".", NULL);
    bool stays = real_folder && real_path && is_at_or_under(real_path, real_folder) &&
                 strcmp(real_path, real_folder) != 0;
    free(real_folder);
    free(folder);
    return !stays;
}

static bool leads_to_another(const Submissions *submissions, char *const *real_paths,
                             size_t index) {
    for (size_t i = 0; i < submissions->count; i++) {
        const char *other = real_paths[i];
        if (!other || strcmp(submissions->items[i].path, submissions->items[index].path) == 0)
            continue;

        /* A link to a folder above this one is the guilty party, and is judged in its turn. */
        bool is_link = is_symbolic_link(submissions->items[i].path);
        if (is_link && strcmp(other, real_paths[index]) != 0)
            continue;
        if (is_at_or_under(real_paths[index], other) || is_at_or_under(other, real_paths[index]))
            return true;
    }
    return false;
}

static const char *reason_to_refuse_link(const Submissions *submissions, const Spec *spec,
                                         char *const *real_paths, size_t index) {
    /* No student can put a file in /dev, so /dev/stdin is the user's own wish. */
    const char *path = submissions->items[index].path;
    if (!is_symbolic_link(path) || strncmp(path, "/dev/", strlen("/dev/")) == 0)
        return NULL;

    if (leaves_folder(path, real_paths[index]))
        return "it is a symbolic link that leads nowhere or leaves its folder";
    if (leads_to_another(submissions, real_paths, index))
        return "it is a symbolic link to another submission";
    if (spec_includes(spec, path))
        return "it is a symbolic link to a file of the spec";
    return NULL;
}

Submissions list_submissions(const Spec *spec, const char *const *paths, size_t count) {
    Submissions submissions = {.items = allocate(count, sizeof(Submission)), .count = count};
    char **real_paths = allocate(count, sizeof(char *));
    for (size_t i = 0; i < count; i++) {
        char *path = without_final_slashes(paths[i]);
        submissions.items[i] = (Submission){.path = path, .name = inert_copy(path)};
        real_paths[i] = realpath(path, NULL);
    }

    for (size_t i = 0; i < count; i++)
        submissions.items[i].refusal = reason_to_refuse_link(&submissions, spec, real_paths, i);

    for (size_t i = 0; i < count; i++)
        free(real_paths[i]);
    free(real_paths);
    return submissions;
}

/* ---- A class ---- */

static void add_entrant(Submissions *submissions, const Download *download, size_t index,
                        const char *own_folder) {
    const Entrant *entrant = &download->roster.entrants[index];
    char *path = join_path(download->roster.top, entrant->key);
    bool is_student = !own_folder || !is_same_folder(path, own_folder);

    for (size_t i = 0; is_student && i < entrant->person_count; i++) {
        Submission submission = {.path = copy_text(path),
                                 .name = inert_copy(entrant->people[i].name),
                                 .person = &entrant->people[i],
                                 .entrant = entrant,
                                 .roster = &download->roster};
        if (download->unpacked)
            submission.unpacked = &download->unpacked[index];
        APPEND(submissions->items, submissions->count, submission);
    }
    free(path);
}

static int compare_students(const void *first, const void *second) {
    const Submission *one = first, *other = second;
    int order = strcasecmp(one->person->name, other->person->name);
    if (order == 0)
        order = strcmp(one->person->name, other->person->name);
    if (order == 0)
        order = strcmp(one->person->id, other->person->id);
    if (order == 0)
        order = strcmp(one->path, other->path);
    return order;
}

static bool has_namesake(const Submissions *submissions, size_t index) {
    const Submission *items = submissions->items;
    const char *name = items[index].person->name;
    if (index > 0 && strcmp(items[index - 1].person->name, name) == 0)
        return true;
    return index + 1 < submissions->count && strcmp(items[index + 1].person->name, name) == 0;
}

static void tell_namesakes_apart(Submissions *submissions) {
    for (size_t i = 0; i < submissions->count; i++) {
        Submission *submission = &submissions->items[i];
        if (!has_namesake(submissions, i))
            continue;

        const Person *person = submission->person;
        char *name =
            format_text("%s (%s)", person->name, *person->id ? person->id : submission->path);
        free(submission->name);
        submission->name = inert_copy(name);
        free(name);
    }
}

bool list_class(Submissions *submissions, const Spec *spec, const char *const *paths, size_t count,
                const char *own_folder) {
    *submissions =
        (Submissions){.downloads = allocate(count, sizeof(Download)), .download_count = count};

    bool all_are_open = true;
    for (size_t i = 0; i < count; i++) {
        Download *download = &submissions->downloads[i];
        char *path = without_final_slashes(paths[i]);
        if (!download_open(download, spec->host, path, &spec->wanted_names))
            all_are_open = false;
        free(path);

        for (size_t each = 0; all_are_open && each < download->roster.count; each++)
            add_entrant(submissions, download, each, own_folder);
    }

    if (submissions->count > 0)
        qsort(submissions->items, submissions->count, sizeof(Submission), compare_students);
    tell_namesakes_apart(submissions);
    return all_are_open;
}

void keep_student(Submissions *submissions, const char *name) {
    size_t kept_count = 0;
    for (size_t i = 0; i < submissions->count; i++) {
        Submission *each = &submissions->items[i];
        bool has_id = *name != '\0' && strcmp(each->person->id, name) == 0;
        if (has_id || strcmp(each->person->name, name) == 0 || strcmp(each->name, name) == 0)
            submissions->items[kept_count++] = *each;
        else
            submission_free(each);
    }

    submissions->count = kept_count;
}
