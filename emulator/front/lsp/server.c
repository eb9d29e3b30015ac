/* The queue, and the rules of JSON-RPC: each request gets exactly one answer, and nothing else gets
 * any, except that what is not a message at all gets an error with a null id. */
#include "front/lsp/handlers.h"

#include <string.h>

LanguageServer *language_server_create(const LanguageSetup *setup) {
    LanguageServer *server = allocate(1, sizeof *server);
    server->setup = *setup;
    server->workspace = workspace_create(setup->host);
    server->published = must_have(json_object());
    return server;
}

void language_server_destroy(LanguageServer *server) {
    for (size_t i = 0; i < server->queue_count; i++)
        json_decref(server->queue[i].received.json);
    free(server->queue);

    for (size_t i = 0; i < server->document_count; i++) {
        free(server->documents[i].uri);
        free(server->documents[i].path);
        free(server->documents[i].text);
    }
    free(server->documents);

    text_list_free(&server->other_uris);
    text_list_free(&server->copied_paths);
    json_decref(server->client_capabilities);
    free(server->root_folder);
    json_decref(server->published);
    workspace_destroy(server->workspace);
    free(server);
}

/* ---- Sending ---- */

void notify_client(LanguageServer *server, const char *method, json_t *params) {
    json_t *message =
        json_pack("{s:s, s:s, s:o}", "jsonrpc", "2.0", "method", method, "params", params);
    send_message(&server->setup.sink, must_have(message));
}

void warn_user(LanguageServer *server, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *message = format_text_list(format, arguments);
    va_end(arguments);

    enum { AS_WARNING = 2 };
    notify_client(server, "window/showMessage",
                  json_pack("{s:i, s:o}", "type", AS_WARNING, "message", json_text(message)));
    free(message);
}

json_t *refuse_request(LanguageServer *server, LspError code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *message = format_text_list(format, arguments);
    va_end(arguments);

    json_decref(server->refusal);
    server->refusal = json_pack("{s:i, s:o}", "code", (int)code, "message", json_text(message));
    free(message);
    return NULL;
}

/* Takes the result over.  A null id or result stands for JSON's null. */
static void respond(LanguageServer *server, json_t *id, json_t *result) {
    json_t *message = must_have(json_pack("{s:s, s:O?}", "jsonrpc", "2.0", "id", id));
    if (server->refusal) {
        set_json_member(message, "error", server->refusal);
        server->refusal = NULL;
        json_decref(result);
    } else {
        set_json_member(message, "result", result ? result : json_null());
    }
    send_message(&server->setup.sink, message);
}

/* ---- Receiving ---- */

static const char *method_of(const json_t *message) {
    return json_text_member(message, "method", "");
}

static bool is_id(const json_t *id) {
    return json_is_string(id) || json_is_number(id);
}

void language_server_receive(LanguageServer *server, Received received) {
    if (strcmp(method_of(received.json), "$/cancelRequest") == 0) {
        const json_t *id = json_object_get(json_object_get(received.json, "params"), "id");
        for (size_t i = 0; i < server->queue_count; i++) {
            if (json_equal(json_object_get(server->queue[i].received.json, "id"), id))
                server->queue[i].is_cancelled = true;
        }
    }
    APPEND(server->queue, server->queue_count, (QueuedMessage){.received = received});
}

static json_t *answer_request(LanguageServer *server, const QueuedMessage *queued) {
    const json_t *message = queued->received.json;
    const char *name = method_of(message);
    bool is_initialize = strcmp(name, "initialize") == 0;

    if (!server->is_initialized && !is_initialize)
        return refuse_request(server, LSP_NOT_INITIALIZED, "initialize must come first");
    if (server->is_initialized && is_initialize)
        return refuse_request(server, LSP_INVALID_REQUEST, "the server is initialized already");
    if (server->is_shut_down)
        return refuse_request(server, LSP_INVALID_REQUEST, "the server has been shut down");

    const LanguageMethod *method = find_language_method(name);
    if (!method || !method->answer)
        return refuse_request(server, LSP_METHOD_NOT_FOUND, "there is no request '%s'", name);
    if (queued->is_cancelled && !is_initialize)
        return refuse_request(server, LSP_CANCELLED, "the request was cancelled");

    if (workspace_refresh(server->workspace))
        server->has_news = true;
    return method->answer(server, json_object_get(message, "params"));
}

static void take_notification(LanguageServer *server, const json_t *message) {
    const LanguageMethod *method = find_language_method(method_of(message));
    bool is_serving = server->is_initialized && !server->is_shut_down;

    if (strcmp(method_of(message), "exit") == 0)
        server->has_exited = true;
    else if (is_serving && method && method->take)
        method->take(server, json_object_get(message, "params"));
}

/* Diagnostics go out before an answer, unless they would be out of date at once. */
static void publish_unless_change_follows(LanguageServer *server, size_t position) {
    if (!server->has_news)
        return;

    for (size_t i = position + 1; i < server->queue_count; i++) {
        if (strcmp(method_of(server->queue[i].received.json), "textDocument/didChange") == 0)
            return;
    }
    language_server_publish(server);
}

static void deal_with(LanguageServer *server, size_t position) {
    const QueuedMessage *queued = &server->queue[position];
    const json_t *message = queued->received.json;
    json_t *id = json_object_get(message, "id");
    bool has_method = json_is_string(json_object_get(message, "method"));
    bool is_response = json_object_get(message, "result") || json_object_get(message, "error");

    if (!message) {
        refuse_request(server, LSP_PARSE_ERROR, "%s", queued->received.fault);
        respond(server, NULL, NULL);
    } else if (has_method && is_id(id)) {
        publish_unless_change_follows(server, position);
        respond(server, id, answer_request(server, queued));
    } else if (has_method && (!id || json_is_null(id))) {
        take_notification(server, message);
    } else if (has_method || !is_response) {
        refuse_request(server, LSP_INVALID_REQUEST,
                       "a request needs a method, and an id that is a number or a string");
        respond(server, is_id(id) ? id : NULL, NULL);
    }
}

void language_server_answer(LanguageServer *server) {
    for (size_t i = 0; i < server->queue_count; i++) {
        if (!server->has_exited)
            deal_with(server, i);
        forget_measured_lines(server);
        json_decref(server->queue[i].received.json);
    }
    server->queue_count = 0;
}
