/* Copies the assembler's and linker's diagnostics, which last only for a call, and turns each of
 * their places into a range of the text that the user sees. */
#include "language/workspace/state.h"

#include "smal/line.h"

#include <stdlib.h>
#include <string.h>

static char *copy_if_any(const char *text) {
    return text ? copy_text(text) : NULL;
}

/* ---- Places ---- */

/* Its labels and statement, or if it has neither, all of it. */
static TextRange range_of_line(WorkspaceText text, uint32_t number) {
    SmalLine line = smal_line_parse(text.text, text.size);
    size_t start = 0, end = line.comment.start;
    while (start < text.size && (text.text[start] == ' ' || text.text[start] == '\t'))
        start++;
    while (end > start && (text.text[end - 1] == ' ' || text.text[end - 1] == '\t'))
        end--;

    if (end <= start)
        end = text.size;
    return text_range_on_line(number, (uint32_t)start + 1, (uint32_t)(end - start));
}

static TextRange range_of_place(Workspace *workspace, const SmalPlace *place) {
    uint32_t number = place->line, last = workspace_line_count(workspace, place->file);
    if (number > last)
        number = last;
    if (number == 0)
        number = 1;

    /* The columns of a macro's line are those that it has with its arguments in place. */
    WorkspaceText line = workspace_line(workspace, place->file, number);
    bool is_as_written = place->text && place->text_size == line.size &&
                         memcmp(place->text, line.text, line.size) == 0;
    if (place->column == 0 || !is_as_written)
        return range_of_line(line, number);
    return text_range_on_line(number, place->column, place->length);
}

/* ---- Keeping ---- */

static RelatedNote note_of(Workspace *workspace, const SmalNote *note) {
    RelatedNote related = {.message = copy_text(note->message)};
    if (note->place.file && note->place.line > 0) {
        related.path = copy_text(workspace_path(workspace, note->place.file));
        related.range = range_of_place(workspace, &note->place);
    }
    return related;
}

WorkspaceDiagnostic *keep_diagnostic(Workspace *workspace, WorkspaceDiagnostics *list,
                                     const SmalDiagnostic *given, const WorkspaceModule *module) {
    static const DiagnosticLevel levels[] = {
        [SMAL_ERROR] = LEVEL_ERROR, [SMAL_WARNING] = LEVEL_WARNING, [SMAL_NOTE] = LEVEL_NOTE};

    WorkspaceDiagnostic kept = {.level = levels[given->severity],
                                .name = copy_if_any(given->warning),
                                .message = copy_text(given->message),
                                .path = copy_text(workspace_path(workspace, given->place.file)),
                                .range = range_of_place(workspace, &given->place),
                                .module = module,
                                .problem = given->problem,
                                .symbol = copy_if_any(given->symbol),
                                .mend_kind = given->mend.kind,
                                .mend_text = copy_if_any(given->mend.text)};
    for (size_t i = 0; i < given->note_count; i++)
        APPEND(kept.notes, kept.note_count, note_of(workspace, &given->notes[i]));

    APPEND(list->items, list->count, kept);
    return &list->items[list->count - 1];
}

WorkspaceDiagnostic *keep_total(Workspace *workspace, WorkspaceDiagnostics *list, const char *path,
                                size_t count, const char *what) {
    char *message = format_text("only the first %d %s are shown, of %zu", MAX_SHOWN, what, count);
    SmalDiagnostic note = {SMAL_NOTE, .message = message, .place.file = path};
    WorkspaceDiagnostic *kept = keep_diagnostic(workspace, list, &note, NULL);
    free(message);
    return kept;
}

static bool are_alike(const WorkspaceDiagnostic *one, const WorkspaceDiagnostic *other) {
    return one->range.start.line == other->range.start.line &&
           one->range.start.column == other->range.start.column &&
           strcmp(one->message, other->message) == 0 && strcmp(one->path, other->path) == 0;
}

void add_new_diagnostics(WorkspaceDiagnostics *list, const WorkspaceDiagnostics *more) {
    for (size_t i = 0; i < more->count; i++) {
        bool is_new = true;
        for (size_t j = 0; j < list->count && is_new; j++)
            is_new = !are_alike(&list->items[j], &more->items[i]);
        if (is_new)
            APPEND(list->items, list->count, more->items[i]);
    }
}

void free_diagnostics(WorkspaceDiagnostics *list) {
    for (size_t i = 0; i < list->count; i++) {
        WorkspaceDiagnostic *diagnostic = &list->items[i];
        for (size_t j = 0; j < diagnostic->note_count; j++) {
            free(diagnostic->notes[j].message);
            free(diagnostic->notes[j].path);
        }

        free(diagnostic->notes);
        free(diagnostic->name);
        free(diagnostic->message);
        free(diagnostic->path);
        free(diagnostic->symbol);
        free(diagnostic->mend_text);
    }

    free(list->items);
    *list = (WorkspaceDiagnostics){0};
}
