#include "front/web/core/bridge.h"

#include <stdlib.h>
#include <string.h>

/* The worker calls this for the bytes that it hands over. */
void *allocate_for_worker(size_t size) TO_WORKER(allocate);
void *allocate_for_worker(size_t size) {
    return allocate(size, 1);
}

/* ---- Arguments and answers ---- */

char *argument_text(const char *name) {
    size_t size;
    char *text = argument_bytes(name, &size);
    return text ? text : copy_text("");
}

TextList argument_texts(const char *name) {
    TextList texts = {0};
    size_t count = argument_count(name);
    for (size_t i = 0; i < count; i++) {
        char *item_name = format_text("%s.%zu", name, i);
        APPEND(texts.items, texts.count, argument_text(item_name));
        free(item_name);
    }
    return texts;
}

void answer_text(const char *key, const char *text) {
    answer_prefix(key, text, text ? strlen(text) : 0);
}

/* ---- The project's files ---- */

/* These give null if there is no such thing.  A zero byte follows each of a folder's names. */
char *project_file(const char *path, size_t *size) FROM_WORKER(project_file);
char *project_folder(const char *path, size_t *size) FROM_WORKER(project_folder);
char *project_path(const char *path, size_t *size) FROM_WORKER(project_path);

static FileContents read_file(void *context, const char *path) {
    (void)context;
    FileContents file = {.status = FILE_READ};
    file.bytes = project_file(path, &file.size);
    if (!file.bytes)
        return (FileContents){.status = FILE_MISSING, .failure = "the project has no such file"};
    return file;
}

static const char *list_folder(void *context, const char *path, TextList *names) {
    (void)context;
    size_t size;
    char *listing = project_folder(path, &size);
    if (!listing)
        return "the project has no such folder";

    for (const char *name = listing; name < listing + size; name += strlen(name) + 1)
        text_list_add(names, name);
    free(listing);
    return NULL;
}

static bool is_folder(void *context, const char *path) {
    (void)context;
    size_t size;
    char *listing = project_folder(path, &size);
    bool exists = listing != NULL;
    free(listing);
    return exists;
}

static char *real_path(void *context, const char *path) {
    (void)context;
    size_t size;
    return project_path(path, &size);
}

static bool is_same_file(void *context, const char *one, const char *other) {
    char *real_one = real_path(context, one), *real_other = real_path(context, other);
    bool is_same = real_one && real_other && strcmp(real_one, real_other) == 0;
    free(real_one);
    free(real_other);
    return is_same;
}

Host project_host(void) {
    return (Host){.read_file = read_file,
                  .list_folder = list_folder,
                  .is_folder = is_folder,
                  .is_same_file = is_same_file,
                  .real_path = real_path};
}
