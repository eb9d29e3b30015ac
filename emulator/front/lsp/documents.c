/* The texts that the client has open.  Each is kept as the client has it, since that is what its
 * changes refer to, and is given whole to the workspace. */
#include "front/lsp/handlers.h"

#include <string.h>

OpenDocument *find_document(const LanguageServer *server, const char *path) {
    for (size_t i = 0; i < server->document_count; i++) {
        if (strcmp(server->documents[i].path, path) == 0)
            return &server->documents[i];
    }
    return NULL;
}

static const char *uri_in(const json_t *params) {
    return json_text_member(json_object_get(params, "textDocument"), "uri", NULL);
}

static OpenDocument *document_in(LanguageServer *server, const json_t *params) {
    const char *uri = uri_in(params);
    if (!uri)
        return NULL;
    return find_document(server, path_of_uri(server, uri));
}

/* ---- Requests ---- */

const char *read_document(LanguageServer *server, const json_t *params) {
    const char *uri = uri_in(params);
    if (uri)
        return path_of_uri(server, uri);

    refuse_request(server, LSP_INVALID_PARAMS, "the request needs a textDocument with a uri");
    return NULL;
}

bool read_document_position(LanguageServer *server, const json_t *params, const char **path,
                            TextPosition *position) {
    *path = read_document(server, params);
    if (!*path)
        return false;
    if (read_position(server, *path, json_object_get(params, "position"), position))
        return true;

    refuse_request(server, LSP_INVALID_PARAMS,
                   "the request needs a position with a line and a character");
    return false;
}

bool read_document_range(LanguageServer *server, const json_t *params, const char **path,
                         TextRange *range) {
    *path = read_document(server, params);
    if (!*path)
        return false;
    if (read_range(server, *path, json_object_get(params, "range"), range))
        return true;

    refuse_request(server, LSP_INVALID_PARAMS, "the request needs a range with a start and an end");
    return false;
}

/* ---- Notifications ---- */

static void replace_bytes(OpenDocument *document, size_t start, size_t end, const json_t *text) {
    size_t added = json_string_length(text), rest = document->size - end;
    char *bytes = allocate(start + added + rest + 1, 1);
    memcpy(bytes, document->text, start);
    memcpy(bytes + start, json_string_value(text), added);
    memcpy(bytes + start + added, document->text + end, rest);

    free(document->text);
    document->text = bytes;
    document->size = start + added + rest;
}

static void pass_on(LanguageServer *server, OpenDocument *document, const json_t *params) {
    document->version =
        json_integer_member(json_object_get(params, "textDocument"), "version", document->version);
    workspace_open(server->workspace, document->path, document->text, document->size);
    document->awaits_diagnostics = true;
    server->has_news = true;
}

void take_did_open(LanguageServer *server, const json_t *params) {
    const char *uri = uri_in(params);
    const json_t *text = json_object_get(json_object_get(params, "textDocument"), "text");
    if (!uri || !json_is_string(text))
        return;

    OpenDocument *document = document_in(server, params);
    if (!document) {
        OpenDocument opened = {.path = copy_text(path_of_uri(server, uri)), .text = copy_text("")};
        APPEND(server->documents, server->document_count, opened);
        document = &server->documents[server->document_count - 1];
    }

    free(document->uri);
    document->uri = copy_text(uri);
    replace_bytes(document, 0, document->size, text);
    pass_on(server, document, params);
}

/* We ask for whole texts, but some clients send ranges regardless. */
static void apply_change(const LanguageServer *server, OpenDocument *document,
                         const json_t *change) {
    const json_t *text = json_object_get(change, "text");
    const json_t *range = json_object_get(change, "range");
    if (!json_is_string(text))
        return;
    if (!range || json_is_null(range)) {
        replace_bytes(document, 0, document->size, text);
        return;
    }

    size_t start, end;
    if (!read_offset(server, document, json_object_get(range, "start"), &start))
        return;
    if (read_offset(server, document, json_object_get(range, "end"), &end) && start <= end)
        replace_bytes(document, start, end, text);
}

void take_did_change(LanguageServer *server, const json_t *params) {
    OpenDocument *document = document_in(server, params);
    if (!document)
        return;

    const json_t *changes = json_object_get(params, "contentChanges");
    for (size_t i = 0; i < json_array_size(changes); i++)
        apply_change(server, document, json_array_get(changes, i));
    pass_on(server, document, params);
}

void take_did_close(LanguageServer *server, const json_t *params) {
    OpenDocument *document = document_in(server, params);
    if (!document)
        return;

    workspace_close(server->workspace, document->path);
    free(document->uri);
    free(document->path);
    free(document->text);

    server->document_count--;
    *document = server->documents[server->document_count];
    server->has_news = true;
}
