#include "tests/support/memory_host.h"

#include <stdlib.h>
#include <string.h>

static MemoryFile *find_file(const MemoryHost *memory, const char *path) {
    for (size_t i = 0; i < memory->file_count; i++) {
        if (strcmp(memory->files[i].path, path) == 0)
            return &memory->files[i];
    }
    return NULL;
}

static char *copy_bytes(const void *bytes, size_t size) {
    return memcpy(allocate(size + 1, 1), bytes, size);
}

static FileContents read_file(void *context, const char *path) {
    const MemoryFile *file = find_file(context, path);
    if (!file)
        return (FileContents){.status = FILE_MISSING, .failure = "it is not in memory"};
    return (FileContents){FILE_READ, copy_bytes(file->text, file->size), file->size, NULL};
}

static const char *write_file(void *context, const char *path, const void *bytes, size_t size) {
    MemoryHost *memory = context;
    if (!find_file(memory, path))
        APPEND(memory->files, memory->file_count, (MemoryFile){.path = copy_text(path)});

    MemoryFile *file = find_file(memory, path);
    free(file->text);
    file->text = copy_bytes(bytes, size);
    file->size = size;
    return NULL;
}

static const char *list_folder(void *context, const char *path, TextList *names) {
    const MemoryHost *memory = context;
    char *start = join_path(path, "");
    for (size_t i = 0; i < memory->file_count; i++) {
        if (strncmp(memory->files[i].path, start, strlen(start)) != 0)
            continue;

        const char *rest = memory->files[i].path + strlen(start);
        char *name = copy_prefix(rest, strcspn(rest, "/"));
        if (*name && (strcmp(name, rest) == 0 || !text_list_has(names, name)))
            text_list_add(names, name);
        free(name);
    }
    free(start);
    return NULL;
}

static bool is_folder(void *context, const char *path) {
    TextList names = {0};
    list_folder(context, path, &names);
    bool has_files = names.count > 0;
    text_list_free(&names);
    return has_files;
}

static void keep_message(void *context, const SmalDiagnostic *diagnostic) {
    MemoryHost *memory = context;
    const SmalPlace *place = &diagnostic->place;
    APPEND(memory->messages, memory->message_count,
           (KeptMessage){diagnostic->severity, copy_text(place->file ? place->file : ""),
                         copy_text(diagnostic->message), place->line, place->column});
}

MemoryHost *memory_host_create(void) {
    MemoryHost *memory = allocate(1, sizeof *memory);
    memory->host = (Host){.context = memory,
                          .read_file = read_file,
                          .write_file = write_file,
                          .list_folder = list_folder,
                          .is_folder = is_folder,
                          .reporter = {keep_message, memory}};
    return memory;
}

void memory_host_destroy(MemoryHost *memory) {
    for (size_t i = 0; i < memory->file_count; i++) {
        free(memory->files[i].path);
        free(memory->files[i].text);
    }
    for (size_t i = 0; i < memory->message_count; i++) {
        free(memory->messages[i].file);
        free(memory->messages[i].message);
    }

    free(memory->files);
    free(memory->messages);
    free(memory);
}

void memory_host_put(MemoryHost *memory, const char *path, const char *text) {
    write_file(memory, path, text, strlen(text));
}

const char *memory_host_get(const MemoryHost *memory, const char *path) {
    const MemoryFile *file = find_file(memory, path);
    return file ? file->text : NULL;
}
