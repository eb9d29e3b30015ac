/* The requests for what the editor draws on a source, and for the changes that it offers.  Each
 * answer is bounded, since the page must draw it without a pause. */
#include "front/web/core/language.h"

#include <string.h>

enum { MOST_TOKENS = 8000, LAST_COLOURED_COLUMN = 1000, MOST_PROBLEMS = 300, MOST_NOTES = 8 };

/* ---- Colours and bytes, for the lines from "first" to "last" ---- */

typedef struct {
    uint32_t first, last;
} WantedLines;

static WantedLines argument_lines(void) {
    return (WantedLines){(uint32_t)argument_number("first"), (uint32_t)argument_number("last")};
}

/* As page/theme.css names it, or null for a token that is plain. */
static const char *colour_name(const SourceToken *token) {
    static const char *const names[NAME_KIND_COUNT] = {
        [NAME_ROUTINE] = "label",       [NAME_LABEL] = "label",
        [NAME_DATA] = "label",          [NAME_COMMON] = "label",
        [NAME_REGISTER] = "register",   [NAME_MACRO] = "operation",
        [NAME_FUNCTION] = "operation",  [NAME_INSTRUCTION] = "operation",
        [NAME_DIRECTIVE] = "operation", [NAME_FILE] = "string"};

    if (token->syntax == SMAL_TOKEN_NUMBER)
        return "number";
    if (token->syntax == SMAL_TOKEN_STRING || token->syntax == SMAL_TOKEN_TEXT)
        return "string";
    if (token->syntax == SMAL_TOKEN_COMMENT)
        return "comment";
    if (token->syntax == SMAL_TOKEN_LABEL)
        return "label";
    return names[token->kind];
}

static void answer_token(const char *path, const SourceToken *token) {
    answer_open_object(NULL);
    answer_number("line", token->range.start.line);
    answer_number("from", page_column(path, token->range.start));
    answer_number("to", page_column(path, token->range.end));
    answer_text("colour", colour_name(token));
    answer_close();
}

/* {path, first, last} -> {tokens: [{line, from, to, colour}]} */
REQUEST(sourceColours) {
    const char *path = argument_source_path();
    WantedLines wanted = argument_lines();
    SourceTokens tokens = {0};
    if (is_smal_file(path))
        tokens = names_tokens(editor_workspace(), path);

    answer_open_list("tokens");
    size_t count = 0;
    for (size_t i = 0; i < tokens.count && count < MOST_TOKENS; i++) {
        TextPosition start = tokens.items[i].range.start;
        if (start.line < wanted.first || start.line > wanted.last)
            continue;

        if (start.column <= LAST_COLOURED_COLUMN && colour_name(&tokens.items[i])) {
            answer_token(path, &tokens.items[i]);
            count++;
        }
    }
    answer_close();
    source_tokens_free(&tokens);
}

static void answer_line_bytes(const LineBytes *line) {
    answer_open_object(NULL);
    answer_number("line", line->line);
    answer_number("size", line->size);
    answer_text("address", line->row_count > 0 ? line->rows[0].address : "");
    answer_text("summary", line->summary);
    answer_close();
}

/* {path, first, last} -> {lines: [{line, size, address, summary}]} */
REQUEST(sourceBytes) {
    const char *path = argument_source_path();
    WantedLines wanted = argument_lines();
    FileBytes bytes = {0};
    if (is_smal_file(path))
        bytes = names_bytes(editor_workspace(), path);

    answer_open_list("lines");
    for (size_t i = 0; i < bytes.count; i++) {
        if (bytes.items[i].line >= wanted.first && bytes.items[i].line <= wanted.last)
            answer_line_bytes(&bytes.items[i]);
    }
    answer_close();
    file_bytes_free(&bytes);
}

/* ---- Problems ---- */

static const char *const level_names[] = {[LEVEL_ERROR] = "error",
                                          [LEVEL_WARNING] = "warning",
                                          [LEVEL_NOTE] = "note",
                                          [LEVEL_HINT] = "hint"};

static void answer_problem(const WorkspaceDiagnostic *diagnostic) {
    answer_open_object(NULL);
    answer_text("level", level_names[diagnostic->level]);
    answer_text("message", diagnostic->message);
    answer_range("range", diagnostic->path, diagnostic->range);

    answer_open_list("notes");
    for (size_t i = 0; i < diagnostic->note_count && i < MOST_NOTES; i++) {
        const RelatedNote *note = &diagnostic->notes[i];
        answer_open_object(NULL);
        answer_text("message", note->message);
        if (note->path)
            answer_range("range", note->path, note->range);
        answer_close();
    }
    answer_close();
    answer_close();
}

/* {} -> {problems, counts: {error, warning, note, hint}}.  The gravest are first, so that they are
 * not the ones left out. */
REQUEST(sourceProblems) {
    WorkspaceDiagnostics all = workspace_diagnose(editor_workspace());
    uint32_t counts[COUNT_OF(level_names)] = {0};
    size_t total = 0;

    answer_open_list("problems");
    for (size_t level = 0; level < COUNT_OF(level_names); level++) {
        for (size_t i = 0; i < all.count; i++) {
            if (all.items[i].level != level)
                continue;

            counts[level]++;
            total++;
            if (total <= MOST_PROBLEMS)
                answer_problem(&all.items[i]);
        }
    }
    answer_close();

    answer_open_object("counts");
    for (size_t level = 0; level < COUNT_OF(level_names); level++)
        answer_number(level_names[level], counts[level]);
    answer_close();
}

/* ---- Changes ---- */

static void answer_fixes(const WorkspaceDiagnostic *diagnostic) {
    QuickFixes fixes = workspace_fixes(editor_workspace(), diagnostic);
    for (size_t i = 0; i < fixes.count; i++) {
        answer_open_object(NULL);
        answer_text("title", fixes.items[i].title);
        answer_edits(&fixes.items[i].edits);
        answer_close();
    }
    quick_fixes_free(&fixes);
}

/* {path, line} -> {fixes: [{title, edits}]}, for all the problems of that line. */
REQUEST(sourceFixes) {
    SourcePoint point = argument_point();
    WorkspaceDiagnostics all = workspace_diagnose(editor_workspace());

    answer_open_list("fixes");
    for (size_t i = 0; i < all.count; i++) {
        const WorkspaceDiagnostic *diagnostic = &all.items[i];
        if (diagnostic->range.start.line == point.position.line &&
            strcmp(diagnostic->path, point.path) == 0)
            answer_fixes(diagnostic);
    }
    answer_close();
}

/* {path} -> {edits} or {refusal}, which is a phrase. */
REQUEST(sourceFormat) {
    const char *path = argument_source_path();
    if (!is_smal_file(path)) {
        answer_text("refusal", "it is not a source or a header");
        return;
    }

    WorkspaceEdits edits;
    const char *refusal = workspace_format(editor_workspace(), path, 1, UINT32_MAX, &edits);
    if (refusal) {
        answer_text("refusal", refusal);
        return;
    }

    answer_edits(&edits);
    workspace_edits_free(&edits);
}
