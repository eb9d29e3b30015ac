/* The editor's workspace.  Every file of SMAL in the project is open in it, so that the problems of
 * all of them are found. */
#include "front/web/core/language.h"

#include <stdlib.h>
#include <string.h>

static Host host;
static Workspace *workspace;
static TextList open_paths;

Workspace *editor_workspace(void) {
    if (!workspace) {
        host = project_host();
        workspace = workspace_create(&host);
    }
    return workspace;
}

/* ---- Files ---- */

bool is_smal_file(const char *path) {
    return is_system_path(path) || text_list_has(&open_paths, path);
}

static bool open_if_smal(const char *path) {
    FileContents file = host_read_file(&host, path);
    if (!file.bytes)
        return false;

    bool is_smal =
        is_source_name(path) || is_header_name(path) || is_source_text(file.bytes, file.size);
    if (is_smal)
        workspace_open(workspace, path, file.bytes, file.size);
    free(file.bytes);
    return is_smal;
}

/* {paths}: all the project's, whenever any file has changed. */
REQUEST(openSources) {
    workspace_refresh(editor_workspace());

    TextList paths = argument_texts("paths"), opened = {0};
    for (size_t i = 0; i < paths.count; i++) {
        if (open_if_smal(paths.items[i]))
            text_list_add(&opened, paths.items[i]);
    }

    for (size_t i = 0; i < open_paths.count; i++) {
        if (!text_list_has(&opened, open_paths.items[i]))
            workspace_close(workspace, open_paths.items[i]);
    }

    text_list_free(&paths);
    text_list_free(&open_paths);
    open_paths = opened;
}

const char *argument_source_path(void) {
    char *given = argument_text("path");
    const char *path = workspace_path(editor_workspace(), given);
    free(given);
    return path;
}

/* {path} -> {text}, which is null if there is no such file. */
REQUEST(sourceText) {
    WorkspaceText text = workspace_text(editor_workspace(), argument_source_path());
    answer_prefix("text", text.text, text.size);
}

/* ---- Places.  The page's texts are always good UTF-8. ---- */

/* A character's units are counted at its first byte. */
static uint32_t units_of_byte(char byte) {
    unsigned char value = (unsigned char)byte;
    if (value >= 0xF0)
        return 2;
    return value < 0x80 || value >= 0xC0;
}

SourcePoint argument_point(void) {
    const char *path = argument_source_path();
    uint32_t number = (uint32_t)argument_number("line");
    uint32_t wanted = (uint32_t)argument_number("column");
    WorkspaceText line = workspace_line(workspace, path, number);

    uint32_t size = 0;
    for (uint32_t units = 0; size < line.size; size++) {
        units += units_of_byte(line.text[size]);
        if (units > wanted)
            break;
    }
    return (SourcePoint){path, {number, size + 1}};
}

uint32_t page_column(const char *path, TextPosition position) {
    WorkspaceText line = workspace_line(workspace, path, position.line);
    uint32_t units = 0;
    for (size_t at = 0; at < line.size && at + 1 < position.column; at++)
        units += units_of_byte(line.text[at]);
    return units;
}

static void answer_position(const char *key, const char *path, TextPosition position) {
    answer_open_object(key);
    answer_number("line", position.line);
    answer_number("column", page_column(path, position));
    answer_close();
}

void answer_range(const char *key, const char *path, TextRange range) {
    answer_open_object(key);
    answer_text("path", path);
    answer_position("start", path, range.start);
    answer_position("end", path, range.end);
    answer_close();
}

/* ---- Edits ---- */

static const char *text_at(const char *path, TextPosition position) {
    return workspace_line(workspace, path, position.line).text + position.column - 1;
}

static void answer_as_one(const WorkspaceEdit *edits, size_t count) {
    const char *path = edits[0].path;
    Capture capture;
    FILE *stream = capture_start(&capture);
    for (size_t i = 0; i < count; i++) {
        if (i > 0) {
            const char *kept = text_at(path, edits[i - 1].range.end);
            fwrite(kept, 1, (size_t)(text_at(path, edits[i].range.start) - kept), stream);
        }
        fputs(edits[i].text, stream);
    }

    char *text = capture_finish(&capture);
    answer_open_object(NULL);
    answer_range("range", path, (TextRange){edits[0].range.start, edits[count - 1].range.end});
    answer_prefix("text", text, capture.size);
    answer_close();
    free(text);
}

/* The page would take seconds over very many small edits, so then each file has one large one. */
void answer_edits(const WorkspaceEdits *edits) {
    enum { MOST_SEPARATE_EDITS = 2000 };
    answer_open_list("edits");
    for (size_t first = 0; first < edits->count;) {
        const WorkspaceEdit *run = &edits->items[first];
        size_t count = 1;
        while (edits->count > MOST_SEPARATE_EDITS && first + count < edits->count &&
               strcmp(run[count].path, run->path) == 0)
            count++;

        answer_as_one(run, count);
        first += count;
    }
    answer_close();
}
