/* The requests that are about a whole file or program. */
#include "front/lsp/handlers.h"

#include <string.h>

/* A selection of whole lines ends at the start of the next. */
static uint32_t last_line_of(TextRange range) {
    if (range.end.column == 1 && range.end.line > range.start.line)
        return range.end.line - 1;
    return range.end.line;
}

/* hawk/program: {uri} -> {sources: [path]}, which is what to launch in order to run that file. */
json_t *answer_program(LanguageServer *server, const json_t *params) {
    const char *uri = json_text_member(params, "uri", NULL);
    if (!uri)
        return refuse_request(server, LSP_INVALID_PARAMS, "the request needs a uri");

    TextList paths = workspace_sources_of(server->workspace, path_of_uri(server, uri));
    json_t *sources = must_have(json_array());
    for (size_t i = 0; i < paths.count; i++) {
        json_t *source_uri = json_of_uri(server, paths.items[i]);
        char *path = decode_file_uri(json_string_value(source_uri));
        if (path)
            append_json(sources, json_exact_text(path, strlen(path)));
        free(path);
        json_decref(source_uri);
    }

    text_list_free(&paths);
    return json_pack("{s:o}", "sources", sources);
}

/* ---- Quick fixes ---- */

static bool wants_quick_fixes(const json_t *params) {
    const json_t *only = json_object_get(json_object_get(params, "context"), "only");
    for (size_t i = 0; i < json_array_size(only); i++) {
        const char *kind = json_string_value(json_array_get(only, i));
        if (kind && (strcmp(kind, "quickfix") == 0 || *kind == '\0'))
            return true;
    }
    return json_array_size(only) == 0;
}

static void add_actions(LanguageServer *server, json_t *actions,
                        const WorkspaceDiagnostic *diagnostic) {
    QuickFixes fixes = workspace_fixes(server->workspace, diagnostic);
    for (size_t i = 0; i < fixes.count; i++) {
        const QuickFix *fix = &fixes.items[i];
        json_t *edit = must_have(json_object());
        for (size_t j = 0; j < fix->edits.count; j++) {
            const WorkspaceEdit *each = &fix->edits.items[j];
            add_workspace_edit(server, edit, each->path, each->range, each->text);
        }

        append_json(actions,
                    json_pack("{s:o, s:s, s:[o], s:b, s:o}", "title", json_text(fix->title), "kind",
                              "quickfix", "diagnostics", json_of_diagnostic(server, diagnostic),
                              "isPreferred", i == 0, "edit", edit));
    }
    quick_fixes_free(&fixes);
}

/* The fixes are those for the text as it is now, whatever diagnostics the client has in mind.  The
 * cursor may be anywhere on the line. */
json_t *answer_code_action(LanguageServer *server, const json_t *params) {
    const char *path;
    TextRange range;
    if (!read_document_range(server, params, &path, &range))
        return NULL;

    json_t *actions = must_have(json_array());
    if (!wants_quick_fixes(params))
        return actions;

    WorkspaceDiagnostics all = workspace_diagnose(server->workspace);
    for (size_t i = 0; i < all.count; i++) {
        uint32_t line = all.items[i].range.start.line;
        if (line >= range.start.line && line <= last_line_of(range) &&
            strcmp(all.items[i].path, path) == 0)
            add_actions(server, actions, &all.items[i]);
    }
    return actions;
}

/* ---- Formatting ---- */

static json_t *format_lines(LanguageServer *server, const char *path, uint32_t first,
                            uint32_t last) {
    WorkspaceEdits edits;
    const char *failure = workspace_format(server->workspace, path, first, last, &edits);
    if (failure)
        return refuse_request(server, LSP_REQUEST_FAILED, "cannot format %s: %s", base_name(path),
                              failure);

    json_t *list = must_have(json_array());
    for (size_t i = 0; i < edits.count; i++)
        append_json(list,
                    json_of_text_edit(server, path, edits.items[i].range, edits.items[i].text));
    workspace_edits_free(&edits);
    return list;
}

json_t *answer_formatting(LanguageServer *server, const json_t *params) {
    const char *path = read_document(server, params);
    if (!path)
        return NULL;
    return format_lines(server, path, 1, UINT32_MAX);
}

json_t *answer_range_formatting(LanguageServer *server, const json_t *params) {
    const char *path;
    TextRange range;
    if (!read_document_range(server, params, &path, &range))
        return NULL;
    return format_lines(server, path, range.start.line, last_line_of(range));
}
