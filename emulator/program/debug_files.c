#include "program/debug_files.h"

#include "base/allocation.h"
#include "posix/files.h"
#include "smal/debug_file.h"

#include <stdlib.h>
#include <string.h>

static void must_succeed(bool had_memory) {
    if (!had_memory)
        must_have(NULL);
}

char *debug_file_path(const char *object_path) {
    return with_suffix(object_path, ".dbg");
}

/* Such as the standard headers, which are in no real folder. */
static bool is_built_in(const char *path) {
    return path[0] == '<' && !is_same_file(path, path);
}

/* The folder that holds a file, without links or dots and ending in a slash, or NULL. */
static char *real_folder_of(const char *path) {
    char *folder = folder_of(path);
    char *real = realpath(*folder ? folder : ".", NULL);
    char *result = real ? join_path(real, "") : NULL;
    free(real);
    free(folder);
    return result;
}

/* Both folders are results of real_folder_of. */
static char *route_between(const char *from, const char *to, const char *name) {
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++)
        if (from[i] == '/')
            shared = i + 1;
    Capture route;
    FILE *stream = capture_start(&route);
    for (const char *rest = from + shared; *rest; rest++)
        if (*rest == '/')
            fputs("../", stream);
    fprintf(stream, "%s%s", to + shared, name);
    return capture_finish(&route);
}

/* The path as seen from the folder of `neighbour`.  An absolute path that lies outside that folder
 * stays absolute, since such a file would not move with the project. */
static char *seen_from(const char *neighbour, const char *path) {
    char *from = real_folder_of(neighbour), *to = real_folder_of(path);
    bool can_route = from && to && (path[0] != '/' || strncmp(from, to, strlen(from)) == 0);
    char *result = can_route ? route_between(from, to, base_name(path)) : copy_text(path);
    free(from);
    free(to);
    return result;
}

static char *stored_path(const char *object_path, const char *path) {
    if (is_built_in(path))
        return copy_text(path);
    char *relative = seen_from(object_path, path);
    if (relative[0] != '<')
        return relative;
    char *distinct = join_path(".", relative);
    free(relative);
    return distinct;
}

static void restore_path(const char *object_path, char **path) {
    if (**path == '<' || **path == '/')
        return;
    char *folder = folder_of(object_path);
    char *joined = join_path(folder, *path);
    bool climbs = strncmp(*path, "../", 3) == 0;
    free(*path);
    *path = climbs ? seen_from("", joined) : copy_text(joined);
    free(joined);
    free(folder);
}

/* Two spellings of one path become one file of the stored table. */
static void store_files(SmalDebugTable *stored, const SmalDebugTable *table,
                        const char *object_path) {
    uint32_t *numbers = allocate(table->file_count + 1, sizeof *numbers);
    for (size_t i = 0; i < table->file_count; i++) {
        char *path = stored_path(object_path, table->files[i]);
        must_succeed(smal_table_add_file(stored, path, table->checksums[i], &numbers[i]));
        free(path);
    }
    for (size_t i = 0; i < table->span_count; i++) {
        SmalSpan span = table->spans[i];
        span.file = numbers[span.file];
        must_succeed(smal_table_add_span(stored, &span));
    }
    for (size_t i = 0; i < table->symbol_count; i++) {
        SmalSymbol symbol = table->symbols[i];
        symbol.file = numbers[symbol.file];
        must_succeed(smal_table_add_symbol(stored, &symbol));
    }
    free(numbers);
}

char *debug_file_text(const char *object_path, const SmalDebugTable *table, const char *object,
                      size_t object_size, size_t *size) {
    SmalDebugTable stored = {0};
    store_files(&stored, table, object_path);
    for (size_t i = 0; i < table->external_count; i++)
        must_succeed(smal_table_add_external(&stored, table->externals[i]));
    for (size_t i = 0; i < table->module_count; i++) {
        SmalModule module = table->modules[i];
        module.name = stored_path(object_path, module.name);
        must_succeed(smal_table_add_module(&stored, &module));
        free(module.name);
    }
    char *text = must_have(smal_debug_file_write(&stored, object, object_size, size));
    smal_table_free(&stored);
    return text;
}

const char *save_debug_file(const char *object_path, const SmalDebugTable *table,
                            const char *object, size_t object_size) {
    size_t size;
    char *text = debug_file_text(object_path, table, object, object_size, &size);
    char *path = debug_file_path(object_path);
    const char *failure = replace_file(path, text, size);
    free(path);
    free(text);
    return failure;
}

bool load_debug_file(const char *object_path, SmalDebugTable *table, const char *object,
                     size_t object_size) {
    *table = (SmalDebugTable){0};
    char *path = debug_file_path(object_path), *text;
    size_t size;
    bool is_fresh = !read_file(path, &text, &size) &&
                    smal_debug_file_read(table, text, size, object, object_size);
    free(text);
    free(path);
    for (size_t i = 0; i < table->file_count; i++)
        restore_path(object_path, &table->files[i]);
    for (size_t i = 0; i < table->module_count; i++)
        restore_path(object_path, &table->modules[i].name);
    return is_fresh;
}
