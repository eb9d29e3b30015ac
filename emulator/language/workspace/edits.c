/* Edits: making the common ones, trying them, and those that formatting comes to. */
#include "language/workspace/edits.h"

#include "language/format.h"

#include <stdlib.h>
#include <string.h>

void add_edit(WorkspaceEdits *edits, const char *path, TextRange range, char *text) {
    WorkspaceEdit edit = {.path = path, .range = range};
    edit.text = text;
    APPEND(edits->items, edits->count, edit);
}

void workspace_edits_free(WorkspaceEdits *edits) {
    for (size_t i = 0; i < edits->count; i++)
        free(edits->items[i].text);
    free(edits->items);
    *edits = (WorkspaceEdits){0};
}

char *text_with_edit(Workspace *workspace, const WorkspaceEdit *edit, size_t *size) {
    WorkspaceText whole = workspace_text(workspace, edit->path);
    WorkspaceText line = workspace_line(workspace, edit->path, edit->range.start.line);
    const char *start = line.text + edit->range.start.column - 1;
    const char *end = line.text + edit->range.end.column - 1;

    Capture capture;
    FILE *stream = capture_start(&capture);
    fwrite(whole.text, 1, (size_t)(start - whole.text), stream);
    fputs(edit->text, stream);
    fwrite(end, 1, (size_t)(whole.text + whole.size - end), stream);

    char *text = capture_finish(&capture);
    *size = capture.size;
    return text;
}

/* ---- New lines ---- */

SmalLine syntax_of_line(Workspace *workspace, const char *path, uint32_t number) {
    WorkspaceText text = workspace_line(workspace, path, number);
    return smal_line_parse(text.text, text.size);
}

bool is_line_of(const SmalLine *line, const char *name) {
    size_t length = line->operation.end - line->operation.start;
    return length == strlen(name) && memcmp(line->text + line->operation.start, name, length) == 0;
}

/* In the columns that `hawk fmt` gives, with tabs if the line beside it has them. */
static char *statement_like(const SmalLine *neighbour, const char *operation, const char *operand) {
    if (memchr(neighbour->text, '\t', neighbour->operands.start))
        return format_text("\t%s\t%s", operation, operand);
    return format_text("        %-7s %s", operation, operand);
}

void add_line_below(Workspace *workspace, WorkspaceEdits *edits, const char *path, uint32_t above,
                    const char *operation, const char *operand) {
    SmalLine neighbour = syntax_of_line(workspace, path, above);
    for (uint32_t i = above + 1; i <= workspace_line_count(workspace, path); i++) {
        if (neighbour.form != SMAL_LINE_NO_STATEMENT)
            break;
        neighbour = syntax_of_line(workspace, path, i);
    }

    /* The last line may have no end, so the new text begins with one. */
    char *statement = statement_like(&neighbour, operation, operand);
    if (above == 0) {
        add_edit(edits, path, text_range_on_line(1, 1, 0), format_text("%s\n", statement));
    } else {
        uint32_t end = (uint32_t)workspace_line(workspace, path, above).size + 1;
        add_edit(edits, path, text_range_on_line(above, end, 0), format_text("\n%s", statement));
    }
    free(statement);
}

/* ---- Formatting ---- */

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t';
}

static size_t blanks_at(WorkspaceText line, size_t at) {
    size_t count = 0;
    while (at + count < line.size && is_blank(line.text[at + count]))
        count++;
    return count;
}

/* Only blanks differ.  An edit for each run of them leaves the cursor and marks where they are. */
static void add_changed_blanks(WorkspaceEdits *edits, const char *path, uint32_t number,
                               WorkspaceText old, WorkspaceText laid_out) {
    size_t from = 0, to = 0;
    while (from <= old.size && to <= laid_out.size) {
        size_t old_count = blanks_at(old, from), new_count = blanks_at(laid_out, to);
        if (old_count != new_count || memcmp(old.text + from, laid_out.text + to, old_count) != 0)
            add_edit(edits, path,
                     text_range_on_line(number, (uint32_t)from + 1, (uint32_t)old_count),
                     copy_prefix(laid_out.text + to, new_count));
        from += old_count + 1;
        to += new_count + 1;
    }
}

/* The formatter assembles the text with the usual limits, which take seconds to reach. */
static bool has_reached_limit(Workspace *workspace, const char *path) {
    WorkspaceModules modules = workspace_modules_of(workspace, path);
    for (size_t i = 0; i < modules.count; i++) {
        if (modules.items[i]->assembly.index.state == SMAL_INDEX_CUT_SHORT)
            return true;
    }
    return false;
}

const char *workspace_format(Workspace *workspace, const char *path, uint32_t first, uint32_t last,
                             WorkspaceEdits *edits) {
    *edits = (WorkspaceEdits){0};
    path = workspace_path(workspace, path);
    WorkspaceText text = workspace_text(workspace, path);
    if (!text.text)
        return "it cannot be read";
    if (is_system_path(path))
        return "it is built in";
    if (has_reached_limit(workspace, path))
        return "its assembly stops at a limit; mend that error first";

    const TextList *folders = &workspace->use_folders;
    FormatRequest request = {path, text.text, text.size, (const char *const *)folders->items,
                             folders->count};
    FormattedText formatted = format_source(&workspace->own_host, &request);
    if (formatted.failure)
        return formatted.failure;

    const char *line = formatted.bytes;
    for (uint32_t number = 1; number <= last && *line; number++) {
        WorkspaceText laid_out = {line, strcspn(line, "\n")};
        if (number >= first)
            add_changed_blanks(edits, path, number, workspace_line(workspace, path, number),
                               laid_out);
        line += laid_out.size;
        line += *line == '\n';
    }

    free(formatted.bytes);
    return NULL;
}
