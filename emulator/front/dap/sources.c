/* Files as the client knows them.  The user's have paths.  The monitor's and the standard headers
 * are built in, so each has a reference instead: its place among them, from 1. */
#include "front/dap/parts.h"

#include <string.h>

static const SystemFile *referenced_file(json_int_t reference) {
    for (json_int_t i = 0; system_files[i].name; i++) {
        if (i + 1 == reference)
            return &system_files[i];
    }
    return NULL;
}

static json_int_t reference_of(const char *path) {
    for (json_int_t i = 0; system_files[i].name; i++) {
        if (strcmp(system_files[i].path, path) == 0)
            return i + 1;
    }
    return 0;
}

static json_t *json_source(const Adapter *adapter, const char *path) {
    json_t *source = must_have(json_pack("{so}", "name", json_text(base_name(path))));
    if (is_system_path(path)) {
        set_json_member(source, "sourceReference", json_integer(reference_of(path)));
        set_json_member(source, "origin", json_text("built into hawk"));
        return source;
    }

    char *whole = whole_path(&adapter->rooted, path);
    set_json_member(source, "path", json_exact_text(whole, strlen(whole)));
    free(whole);
    return source;
}

void set_source_and_line(Adapter *adapter, json_t *object, const char *name, ShownLine line) {
    if (!line.path)
        return;

    set_json_member(object, name, json_source(adapter, line.path));
    if (line.number > 0)
        set_json_member(object, "line", json_integer(line.number - 1 + adapter->first_line));
}

char *path_of_source(const json_t *source) {
    const SystemFile *file = referenced_file(json_integer_member(source, "sourceReference", 0));
    const char *path = file ? file->path : json_text_member(source, "path", "");
    return path[0] == '\0' ? NULL : copy_text(path);
}

bool handle_source(Adapter *adapter, const json_t *arguments, json_t *body) {
    json_int_t reference = json_integer_member(arguments, "sourceReference", 0);
    reference =
        json_integer_member(json_object_get(arguments, "source"), "sourceReference", reference);

    const SystemFile *file = referenced_file(reference);
    if (!file)
        return refuse(adapter, "no source has that reference");

    set_json_member(body, "content", json_exact_text(file->text, file->size));
    return true;
}

bool handle_loaded_sources(Adapter *adapter, const json_t *arguments, json_t *body) {
    (void)arguments;
    const SmalDebugTable *table = &adapter->debugger->program->table;
    json_t *sources = json_array();
    for (size_t i = 0; i < table->file_count; i++)
        append_json(sources, json_source(adapter, table->files[i]));

    set_json_member(body, "sources", sources);
    return true;
}
