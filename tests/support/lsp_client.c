#include "tests/support/lsp_client.h"

#include "tests/support/testing.h"

#include <string.h>

/* ---- JSON ---- */

static json_t *parse(const char *text) {
    char *quoted = copy_text(text);
    for (char *at = strchr(quoted, '\''); at; at = strchr(at, '\''))
        *at = '"';

    json_error_t error;
    json_t *json = json_loads(quoted, JSON_DECODE_ANY, &error);
    free(quoted);
    if (!json)
        fail_msg("%s, in the test's own %s", error.text, text);
    return json;
}

static json_t *parse_formatted(const char *format, va_list arguments) {
    char *text = format_text_list(format, arguments);
    json_t *json = parse(text);
    free(text);
    return json;
}

const json_t *json_at(const json_t *json, const char *path) {
    for (const char *at = path; *at; at += strspn(at, ".")) {
        char *name = copy_prefix(at, strcspn(at, "."));
        if (json_is_array(json))
            json = json_array_get(json, strtoul(name, NULL, 10));
        else
            json = json_object_get(json, name);
        at += strlen(name);
        free(name);
    }
    return json;
}

void check_json(const json_t *json, const char *expected, const char *file, int line) {
    json_t *wanted = parse(expected);
    bool is_equal = json_equal(json, wanted);
    json_decref(wanted);
    if (is_equal)
        return;

    char *actual = json ? json_dumps(json, JSON_ENCODE_ANY) : copy_text("nothing");
    print_error("expected %s\n but got %s\n", expected, actual);
    free(actual);
    _fail(file, line);
}

/* ---- The client ---- */

static void keep_message(void *context, const json_t *message) {
    LspClient *client = context;
    append_json(client->received, json_deep_copy(message));
}

LspClient *lsp_create(void) {
    LspClient *client = allocate(1, sizeof *client);
    client->memory = memory_host_create();
    client->received = json_array();
    LanguageSetup setup = {
        .host = &client->memory->host, .sink = {keep_message, client}, .copies_folder = "/copies"};
    client->server = language_server_create(&setup);
    return client;
}

LspClient *lsp_start(const char *capabilities) {
    LspClient *client = lsp_create();
    const json_t *result =
        lsp_ask(client, "initialize", "{'rootUri': null, 'capabilities': %s}", capabilities);
    client->capabilities = json_at(result, "capabilities");
    lsp_queue(client, "{'method': 'initialized', 'params': {}}");
    return client;
}

void lsp_stop(LspClient *client) {
    language_server_destroy(client->server);
    memory_host_destroy(client->memory);
    json_decref(client->received);
    free(client);
}

static void queue_json(LspClient *client, json_t *message) {
    language_server_receive(client->server, (Received){.json = must_have(message)});
}

void lsp_queue(LspClient *client, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    queue_json(client, parse_formatted(format, arguments));
    va_end(arguments);
}

void lsp_settle(LspClient *client) {
    language_server_answer(client->server);
    language_server_publish(client->server);
}

static bool is_open(const LspClient *client, const char *path) {
    for (size_t i = 0; i < client->server->document_count; i++) {
        if (strcmp(client->server->documents[i].path, path) == 0)
            return true;
    }
    return false;
}

void lsp_open(LspClient *client, const char *path, const char *text) {
    json_t *document =
        json_pack("{s:s+, s:i}", "uri", "file://", path, "version", ++client->last_id);
    json_t *params = json_pack("{s:o}", "textDocument", document);
    const char *method = "textDocument/didOpen";

    if (is_open(client, path)) {
        method = "textDocument/didChange";
        set_json_member(params, "contentChanges", json_pack("[{s:s}]", "text", text));
    } else {
        set_json_member(document, "text", json_string(text));
    }
    queue_json(client, json_pack("{s:s, s:o}", "method", method, "params", params));
    lsp_settle(client);
}

void lsp_close(LspClient *client, const char *path) {
    lsp_queue(
        client,
        "{'method': 'textDocument/didClose', 'params': {'textDocument': {'uri': 'file://%s'}}}",
        path);
    lsp_settle(client);
}

/* ---- Requests ---- */

static const json_t *request(LspClient *client, const char *method, json_t *params) {
    int id = ++client->last_id;
    queue_json(client, json_pack("{s:i, s:s, s:o}", "id", id, "method", method, "params", params));
    lsp_settle(client);

    const json_t *response = NULL;
    for (size_t i = 0; i < json_array_size(client->received); i++) {
        const json_t *message = json_array_get(client->received, i);
        if (json_integer_member(message, "id", 0) != id)
            continue;
        assert_null(response);
        response = message;
    }
    assert_non_null(response);
    return response;
}

const json_t *lsp_request(LspClient *client, const char *method, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    json_t *params = parse_formatted(format, arguments);
    va_end(arguments);
    return request(client, method, params);
}

const json_t *lsp_ask(LspClient *client, const char *method, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    json_t *params = parse_formatted(format, arguments);
    va_end(arguments);

    const json_t *response = request(client, method, params);
    if (!json_at(response, "result"))
        fail_msg("%s: %s", method, json_string_value(json_at(response, "error.message")));
    return json_at(response, "result");
}

const json_t *lsp_ask_at(LspClient *client, const char *method, const char *path, int line,
                         int character) {
    return lsp_ask(
        client, method,
        "{'textDocument': {'uri': 'file://%s'}, 'position': {'line': %d, 'character': %d}}", path,
        line, character);
}

const json_t *lsp_diagnostics(const LspClient *client, const char *path) {
    char *uri = format_text("file://%s", path);
    const json_t *latest = NULL;
    for (size_t i = 0; i < json_array_size(client->received); i++) {
        const json_t *params = json_at(json_array_get(client->received, i), "params");
        if (strcmp(json_text_member(params, "uri", ""), uri) == 0)
            latest = json_at(params, "diagnostics");
    }
    free(uri);
    return latest;
}

/* ---- Edits ---- */

/* This shares no code with the server's own, so that each checks the other. */
static size_t offset_of(const char *text, const json_t *position) {
    const char *at = text;
    for (json_int_t line = json_integer_member(position, "line", 0); line > 0; line--) {
        at += strcspn(at, "\r\n");
        assert_true(*at != '\0');
        at += strncmp(at, "\r\n", 2) == 0 ? 2 : 1;
    }

    json_int_t units = json_integer_member(position, "character", 0);
    while (units > 0) {
        assert_null(strchr("\r\n", *at));
        units -= (unsigned char)*at >= 0xF0 ? 2 : 1;
        at++;
        while ((*at & 0xC0) == 0x80)
            at++;
    }
    return (size_t)(at - text);
}

char *lsp_edited(const char *text, const json_t *edits) {
    Capture capture;
    FILE *stream = capture_start(&capture);
    size_t size = strlen(text), count = json_array_size(edits), resume = 0;
    size_t *starts = allocate(count, sizeof *starts);
    for (size_t i = 0; i < count; i++)
        starts[i] = offset_of(text, json_at(json_array_get(edits, i), "range.start"));

    for (size_t at = 0; at <= size; at++) {
        for (size_t i = 0; i < count; i++) {
            if (starts[i] != at)
                continue;
            assert_true(resume <= at); /* edits may not overlap */
            fputs(json_text_member(json_array_get(edits, i), "newText", ""), stream);
            resume = offset_of(text, json_at(json_array_get(edits, i), "range.end"));
        }
        if (at >= resume && at < size)
            fputc(text[at], stream);
    }

    free(starts);
    return capture_finish(&capture);
}
