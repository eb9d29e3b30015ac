#include "program/debug_files.h"

#include "base/allocation.h"
#include "base/paths.h"
#include "program/messages.h"
#include "smal/debug_file.h"

#include <stdlib.h>
#include <string.h>

static void must_succeed(bool had_memory) {
    if (!had_memory)
        exit_for_lack_of_memory();
}

char *debug_file_path(const char *object_path) {
    return with_suffix(object_path, ".dbg");
}

/* ---- Paths from one folder to another ---- */

/* The folder that holds a file, without links or dots and ending in a slash, or NULL. */
static char *real_folder_of(const Host *host, const char *path) {
    char *folder = folder_of(path);
    char *real = host_real_path(host, *folder ? folder : ".");
    free(folder);
    if (!real)
        return NULL;

    char *with_slash = join_path(real, "");
    free(real);
    return with_slash;
}

/* Both folders are results of real_folder_of. */
static char *route_between(const char *from, const char *to, const char *name) {
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++) {
        if (from[i] == '/')
            shared = i + 1;
    }

    Capture route;
    FILE *stream = capture_start(&route);
    for (const char *rest = from + shared; *rest; rest++) {
        if (*rest == '/')
            fputs("../", stream);
    }
    fprintf(stream, "%s%s", to + shared, name);
    return capture_finish(&route);
}

/* The path as seen from the folder of `neighbour`.  An absolute path that lies outside that folder
 * stays absolute, since such a file would not move with the project. */
static char *seen_from(const Host *host, const char *neighbour, const char *path) {
    char *from = real_folder_of(host, neighbour);
    char *to = real_folder_of(host, path);

    char *result;
    if (from && to && (path[0] != '/' || strncmp(from, to, strlen(from)) == 0))
        result = route_between(from, to, base_name(path));
    else
        result = copy_text(path);

    free(from);
    free(to);
    return result;
}

/* ---- Saving ---- */

/* Such as the standard headers, which are in no real folder. */
static bool is_built_in(const Host *host, const char *path) {
    if (path[0] != '<')
        return false;

    FileContents file = host_read_file(host, path);
    free(file.bytes);
    return file.status != FILE_READ;
}

static char *stored_path(const Host *host, const char *object_path, const char *path) {
    if (is_built_in(host, path))
        return copy_text(path);

    char *relative = seen_from(host, object_path, path);
    if (relative[0] != '<')
        return relative;

    char *unlike_built_in = join_path(".", relative);
    free(relative);
    return unlike_built_in;
}

/* Two spellings of one path become one file of the stored table. */
static void store_files(const Host *host, const char *object_path, const SmalDebugTable *table,
                        SmalDebugTable *stored) {
    uint32_t *numbers = allocate(table->file_count, sizeof *numbers);
    for (size_t i = 0; i < table->file_count; i++) {
        char *path = stored_path(host, object_path, table->files[i]);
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

char *debug_file_text(const Host *host, ObjectFile object, const SmalDebugTable *table,
                      size_t *size) {
    SmalDebugTable stored = {0};
    store_files(host, object.path, table, &stored);
    for (size_t i = 0; i < table->external_count; i++)
        must_succeed(smal_table_add_external(&stored, table->externals[i]));

    for (size_t i = 0; i < table->module_count; i++) {
        SmalModule module = table->modules[i];
        module.name = stored_path(host, object.path, module.name);
        must_succeed(smal_table_add_module(&stored, &module));
        free(module.name);
    }

    for (size_t i = 0; i < table->assignment_count; i++)
        must_succeed(smal_table_add_assignment(&stored, &table->assignments[i]));
    for (size_t i = 0; i < table->named_operand_count; i++)
        must_succeed(smal_table_add_named_operand(&stored, &table->named_operands[i]));

    char *text = must_have(smal_debug_file_write(&stored, object.text, object.size, size));
    smal_table_free(&stored);
    return text;
}

const char *save_debug_file(const Host *host, ObjectFile object, const SmalDebugTable *table) {
    size_t size;
    char *text = debug_file_text(host, object, table, &size);
    char *path = debug_file_path(object.path);
    const char *failure = host_write_file(host, path, text, size);
    free(path);
    free(text);
    return failure;
}

/* ---- Loading ---- */

static void restore_path(const Host *host, const char *object_path, char **path) {
    if (**path == '<' || **path == '/')
        return;

    char *folder = folder_of(object_path);
    char *joined = join_path(folder, *path);
    bool climbs = strncmp(*path, "../", 3) == 0;
    free(folder);
    free(*path);

    if (climbs) {
        *path = seen_from(host, "", joined);
        free(joined);
    } else {
        *path = joined;
    }
}

/* An object has no mark at its end, so this is the only sign that it was cut at the end of a line.
 * A file of another suffix, such as a control file, may merely share its name with an object. */
static void note_mismatch(const Host *host, ObjectFile object, const char *path,
                          FileContents file) {
    if (!has_suffix(object.path, ".o"))
        return;

    if (smal_debug_file_is_stale(file.bytes, file.size, object.text, object.size))
        report_note(host, object.path,
                    "this file does not match %s, so it was cut short, changed or replaced after "
                    "that was written; make it again, or remove %s if the change was meant",
                    path, path);
    else
        report_note(host, path,
                    "this debug table is damaged or of another version, so it is not used; make "
                    "%s again to mend it",
                    object.path);
}

bool load_debug_file(const Host *host, ObjectFile object, SmalDebugTable *table) {
    *table = (SmalDebugTable){0};
    char *path = debug_file_path(object.path);
    FileContents file = host_read_file(host, path);
    if (file.failure) {
        free(path);
        return false;
    }

    bool is_fresh = smal_debug_file_read(table, file.bytes, file.size, object.text, object.size);
    if (!is_fresh)
        note_mismatch(host, object, path, file);
    free(file.bytes);
    free(path);

    for (size_t i = 0; i < table->file_count; i++)
        restore_path(host, object.path, &table->files[i]);
    for (size_t i = 0; i < table->module_count; i++)
        restore_path(host, object.path, &table->modules[i].name);
    return is_fresh;
}
