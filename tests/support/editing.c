#include "tests/support/editing.h"

#include <stdlib.h>
#include <string.h>

int editing_begin(void **state) {
    Editing *editing = allocate(1, sizeof *editing);
    editing->memory = memory_host_create();
    editing->workspace = workspace_create(&editing->memory->host);
    *state = editing;

    void *scratch = NULL;
    return scratch_enter(&scratch);
}

int editing_end(void **state) {
    Editing *editing = *state;
    workspace_destroy(editing->workspace);
    memory_host_destroy(editing->memory);
    free(editing);

    void *scratch = NULL;
    return scratch_leave(&scratch);
}

void visit_file(Editing *editing, const char *name) {
    editing->path = strchr("/<", name[0]) ? text_of("%s", name) : text_of("/p/%s", name);
}

void save_file(Editing *editing, const char *name, const char *text) {
    visit_file(editing, name);
    memory_host_put(editing->memory, editing->path, text);
    workspace_refresh(editing->workspace);
}

void edit_file(Editing *editing, const char *name, const char *text) {
    visit_file(editing, name);
    workspace_open(editing->workspace, editing->path, text, strlen(text));
}

TextList save_project_folder(Editing *editing, const char *folder) {
    Outcome listing = shell("cd '%s' && LC_ALL=C ls", project_path(folder));
    TextList names = {0};
    for (const char *at = listing.out; *at; at = strchr(at, '\n') + 1) {
        const char *name = text_of("%.*s", (int)strcspn(at, "\n"), at);
        if (!has_suffix(name, ".a") && !has_suffix(name, ".h"))
            continue;

        save_file(editing, name, read_text(project_path(text_of("%s/%s", folder, name))));
        text_list_add(&names, name);
    }
    assert_true(names.count > 0);
    return names;
}

TextPosition cursor_at(const Editing *editing, const char *marked) {
    int before = (int)strcspn(marked, "|");
    const char *text = workspace_text(editing->workspace, editing->path).text;
    const char *found = strstr(text, text_of("%.*s%s", before, marked, marked + before + 1));
    if (!found) {
        fail_msg("%s has no \"%s\"", editing->path, marked);
        return (TextPosition){0};
    }

    TextPosition position = {1, 1};
    for (const char *at = text; at < found + before; at++) {
        position.column++;
        if (*at == '\n')
            position = (TextPosition){position.line + 1, 1};
    }
    return position;
}

const char *lines_of_places(NamePlaces places) {
    const char *lines = "";
    for (size_t i = 0; i < places.count; i++)
        lines = text_of("%s%s%s:%u", lines, i > 0 ? " " : "", base_name(places.items[i].path),
                        places.items[i].range.start.line);
    name_places_free(&places);
    return lines;
}

unsigned test_effort(void) {
    const char *text = getenv("EFFORT");
    unsigned long effort = text ? strtoul(text, NULL, 10) : 0;
    return effort > 0 ? (unsigned)effort : 1;
}
