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

/* ---- Marks in a macro's body ---- */

static size_t count_operands(const char *text, size_t size) {
    SmalLine line = smal_line_parse(text, size);
    SmalExtent operand = {0};
    size_t count = 0;
    while (smal_line_next_operand(&line, &operand))
        count += operand.end > operand.start;
    return count;
}

/* An operand that is written in the body, and yet is missing, is an argument that was left out. */
static bool has_lost_operand(WorkspaceText written, const SmalPlace *place) {
    return count_operands(place->text, place->text_size) <
           count_operands(written.text, written.size);
}

/* Arguments move the columns, so this looks for the faulty tokens in the line as it is written.
 * The range stays as it is unless they are there just once. */
static void narrow_range(TextRange *range, WorkspaceText written, const SmalPlace *place) {
    if (place->column == 0 || place->length == 0)
        return;

    SmalLine line = smal_line_parse(written.text, written.size);
    size_t count = 0, found = 0, start = SIZE_MAX;
    for (SmalLineToken token = {0}; smal_line_next_token(&line, &token);) {
        if (token.extent.start + place->length <= written.size &&
            memcmp(written.text + token.extent.start, place->text + place->column - 1,
                   place->length) == 0)
            start = token.extent.start;
        if (start != SIZE_MAX && token.extent.end == start + place->length) {
            found = start;
            count++;
        }
    }
    if (count == 1)
        *range = text_range_on_line(range->start.line, (uint32_t)found + 1, place->length);
}

void keep_mark_in_macro(Workspace *workspace, WorkspaceDiagnostics *list,
                        const SmalDiagnostic *given, const WorkspaceModule *module) {
    const SmalPlace *place = &given->in_macro;
    if (!place->file || !place->text)
        return;
    WorkspaceText written = workspace_line(workspace, place->file, place->line);
    if (has_lost_operand(written, place))
        return;

    SmalNote call = {"by way of this call", given->place};
    SmalDiagnostic moved = *given;
    moved.place = *place;
    moved.notes = &call;
    moved.note_count = 1;

    WorkspaceDiagnostic *kept = keep_diagnostic(workspace, list, &moved, module);
    kept->is_in_macro = true;
    narrow_range(&kept->range, written, place);
}

/* ---- Lists ---- */

WorkspaceDiagnostic *keep_total(Workspace *workspace, WorkspaceDiagnostics *list, const char *path,
                                size_t count, const char *what) {
    char *message = format_text("only the first %d %s are shown, of %zu", MAX_SHOWN, what, count);
    SmalDiagnostic note = {SMAL_NOTE, .message = message, .place.file = path};
    WorkspaceDiagnostic *kept = keep_diagnostic(workspace, list, &note, NULL);
    free(message);
    return kept;
}

static bool are_alike(const WorkspaceDiagnostic *one, const WorkspaceDiagnostic *other) {
    if (one->range.start.line != other->range.start.line ||
        one->range.start.column != other->range.start.column || strcmp(one->path, other->path) != 0)
        return false;

    /* Each call may have its own words for one mistake in a body. */
    if (one->is_in_macro && other->is_in_macro)
        return one->level == other->level;
    return strcmp(one->message, other->message) == 0;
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
