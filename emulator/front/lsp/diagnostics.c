/* Publishes the workspace's diagnostics.  A list takes the place of the last one for its file, so a
 * file whose list has become empty is sent that, and a closed file whose list is as it was is sent
 * nothing. */
#include "front/lsp/handlers.h"

#include <string.h>

/* ---- One diagnostic ---- */

static void print_note(FILE *stream, const RelatedNote *note) {
    fputc('\n', stream);
    if (note->path)
        fprintf(stream, "%s:%u: ", base_name(note->path), (unsigned)note->range.start.line);
    fputs(note->message, stream);
}

/* A note that cannot be given as related information goes on the end of the message. */
static void set_message_and_notes(LanguageServer *server, json_t *json,
                                  const WorkspaceDiagnostic *diagnostic) {
    bool can_relate = client_can(server, "textDocument.publishDiagnostics.relatedInformation");
    json_t *related = must_have(json_array());
    Capture capture;
    FILE *stream = capture_start(&capture);
    fputs(diagnostic->message, stream);

    for (size_t i = 0; i < diagnostic->note_count; i++) {
        const RelatedNote *note = &diagnostic->notes[i];
        if (can_relate && note->path)
            append_json(related, json_pack("{s:o, s:o}", "location",
                                           json_of_location(server, note->path, note->range),
                                           "message", json_text(note->message)));
        else
            print_note(stream, note);
    }

    char *message = capture_finish(&capture);
    set_json_member(json, "message", json_text(message));
    free(message);
    if (json_array_size(related) > 0)
        set_json_member(json, "relatedInformation", json_incref(related));
    json_decref(related);
}

json_t *json_of_diagnostic(LanguageServer *server, const WorkspaceDiagnostic *diagnostic) {
    static const int severities[] = {
        [LEVEL_ERROR] = 1, [LEVEL_WARNING] = 2, [LEVEL_NOTE] = 3, [LEVEL_HINT] = 4};
    json_t *json = must_have(json_pack(
        "{s:o, s:i, s:s}", "range", json_of_range(server, diagnostic->path, diagnostic->range),
        "severity", severities[diagnostic->level], "source", "hawk"));

    set_message_and_notes(server, json, diagnostic);
    if (diagnostic->name)
        set_json_member(json, "code", json_text(diagnostic->name));

    enum { TAG_UNNECESSARY = 1 };
    if (diagnostic->marks_needless_text &&
        client_can(server, "textDocument.publishDiagnostics.tagSupport"))
        set_json_member(json, "tags", json_pack("[i]", TAG_UNNECESSARY));
    return json;
}

/* ---- All of them ---- */

/* The parameters of a file's notification, which are added to `files` if they are not there. */
static json_t *params_for(LanguageServer *server, json_t *files, const char *path) {
    json_t *uri = json_of_uri(server, path);
    json_t *params = json_object_get(files, json_string_value(uri));
    if (!params) {
        params = must_have(json_pack("{s:O, s:[]}", "uri", uri, "diagnostics"));
        set_json_member(files, json_string_value(uri), params);

        const OpenDocument *document = find_document(server, path);
        if (document)
            set_json_member(params, "version", json_integer(document->version));
    }

    json_decref(uri);
    return params;
}

static json_t *gather_files(LanguageServer *server) {
    json_t *files = must_have(json_object());
    for (size_t i = 0; i < server->document_count; i++)
        params_for(server, files, server->documents[i].path);

    WorkspaceDiagnostics all = workspace_diagnose(server->workspace);
    for (size_t i = 0; i < all.count; i++) {
        json_t *params = params_for(server, files, all.items[i].path);
        append_json(json_object_get(params, "diagnostics"),
                    json_of_diagnostic(server, &all.items[i]));
    }
    return files;
}

/* A client may be waiting to hear about a text that it has sent, even if there is nothing new. */
static void forget_what_was_sent_for_changes(LanguageServer *server) {
    for (size_t i = 0; i < server->document_count; i++) {
        OpenDocument *document = &server->documents[i];
        if (document->awaits_diagnostics)
            json_object_del(server->published, document->uri);
        document->awaits_diagnostics = false;
    }
}

void language_server_publish(LanguageServer *server) {
    if (!server->is_initialized || server->is_shut_down)
        return;
    if (workspace_refresh(server->workspace))
        server->has_news = true;
    if (!server->has_news)
        return;

    forget_what_was_sent_for_changes(server);
    json_t *files = gather_files(server), *params;
    const char *uri;
    json_object_foreach(server->published, uri, params) {
        if (!json_object_get(files, uri))
            notify_client(server, "textDocument/publishDiagnostics",
                          json_pack("{s:s, s:[]}", "uri", uri, "diagnostics"));
    }
    json_object_foreach(files, uri, params) {
        if (!json_equal(json_object_get(server->published, uri), params))
            notify_client(server, "textDocument/publishDiagnostics", json_incref(params));
    }

    json_decref(server->published);
    server->published = files;
    server->has_news = false;
    forget_measured_lines(server);
}
