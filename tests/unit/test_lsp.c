/* The language server as the protocol sees it: its life, its queue, its URIs and its positions. */
#include "tests/support/lsp_client.h"
#include "tests/support/testing.h"

#include <string.h>

static const json_t *last_message(const LspClient *client) {
    return json_array_get(client->received, json_array_size(client->received) - 1);
}

/* ---- Life, and the rules of JSON-RPC ---- */

static void requests_are_served_only_between_initialize_and_shutdown(void **state) {
    (void)state;
    LspClient *client = lsp_create();
    assert_json(json_at(lsp_request(client, "shutdown", "null"), "error.code"), "-32002");
    assert_json(json_at(lsp_ask(client, "initialize", "{}"), "serverInfo.name"), "'hawk'");
    assert_json(json_at(lsp_request(client, "initialize", "{}"), "error.code"), "-32600");
    assert_json(lsp_ask(client, "shutdown", "null"), "null");
    assert_json(json_at(lsp_request(client, "hawk/program", "{}"), "error.code"), "-32600");

    assert_false(client->server->has_exited);
    lsp_queue(client, "{'method': 'exit'}");
    lsp_settle(client);
    assert_true(client->server->has_exited);
    lsp_stop(client);
}

static void only_requests_are_answered(void **state) {
    (void)state;
    LspClient *client = lsp_start("{}");
    lsp_queue(client, "{'method': 'no/such'}");
    lsp_queue(client, "{'method': 'hawk/program'}");
    lsp_queue(client, "{'id': 7, 'result': null}");
    lsp_queue(client, "{'id': 'seven', 'method': 'no/such'}");
    lsp_settle(client);

    assert_int_equal(json_array_size(client->received), 2);
    assert_json(json_at(last_message(client), "id"), "'seven'");
    assert_json(json_at(last_message(client), "error.code"), "-32601");
    lsp_stop(client);
}

static void a_cancelled_request_is_answered_once(void **state) {
    (void)state;
    LspClient *client = lsp_start("{}");
    lsp_queue(client, "{'id': '5', 'method': 'hawk/program', 'params': {'uri': 'file:///a.a'}}");
    lsp_queue(client, "{'id': 5, 'method': 'hawk/program', 'params': {'uri': 'file:///a.a'}}");
    lsp_queue(client, "{'method': '$/cancelRequest', 'params': {'id': '5'}}");
    lsp_settle(client);
    lsp_queue(client, "{'method': '$/cancelRequest', 'params': {'id': 5}}");
    lsp_settle(client);

    assert_int_equal(json_array_size(client->received), 3);
    assert_json(json_at(client->received, "1.error.code"), "-32800");
    assert_json(json_at(client->received, "2.result"), "{'sources': []}");
    lsp_stop(client);
}

static void a_file_names_its_program(void **state) {
    (void)state;
    LspClient *client = lsp_start("{}");
    memory_host_put(client->memory, "/a b/one.a", " INT MAIN\n EXT DRAW\nMAIN: W DRAW\n");
    memory_host_put(client->memory, "/a b/two.a", " INT MAIN\nMAIN: W 0\n");
    memory_host_put(client->memory, "/a b/draw.a", " USE \"size.h\"\n INT DRAW\nDRAW: W 0\n");
    memory_host_put(client->memory, "/a b/size.h", "SIZE = 1\n");
    assert_json(lsp_ask(client, "hawk/program", "{'uri': 'file:///a%%20b/size.h'}"),
                "{'sources': ['/a b/draw.a', '/a b/one.a']}");
    lsp_stop(client);
}

static void what_is_not_a_request_gets_an_error(void **state) {
    (void)state;
    LspClient *client = lsp_start("{}");
    language_server_receive(client->server, (Received){.fault = "it is not JSON"});
    lsp_queue(client, "{'id': [], 'method': 'shutdown'}");
    lsp_queue(client, "{'id': 9, 'method': 4}");
    lsp_settle(client);

    assert_json(
        json_at(client->received, "1"),
        "{'jsonrpc': '2.0', 'id': null, 'error': {'code': -32700, 'message': 'it is not JSON'}}");
    assert_json(json_at(client->received, "2.id"), "null");
    assert_json(json_at(client->received, "2.error.code"), "-32600");
    assert_json(json_at(client->received, "3.id"), "9");
    assert_json(json_at(lsp_request(client, "textDocument/codeAction", "[1]"), "error.code"),
                "-32602");
    lsp_stop(client);
}

/* ---- Texts ---- */

static void queue_open(LspClient *client, const char *uri, const char *text) {
    lsp_queue(client,
              "{'method': 'textDocument/didOpen', 'params': {'textDocument': {'uri': '%s', "
              "'version': 1, 'text': '%s'}}}",
              uri, text);
}

static void queue_changes(LspClient *client, const char *uri, int version, const char *changes) {
    lsp_queue(client,
              "{'method': 'textDocument/didChange', 'params': {'textDocument': {'uri': '%s', "
              "'version': %d}, 'contentChanges': [%s]}}",
              uri, version, changes);
}

static const char *change_of(int line, int start, int end_line, int end, const char *text) {
    return text_of("{'range': {'start': {'line': %d, 'character': %d}, "
                   "'end': {'line': %d, 'character': %d}}, 'text': '%s'}",
                   line, start, end_line, end, text);
}

static void a_burst_of_changes_is_diagnosed_once(void **state) {
    (void)state;
    LspClient *client = lsp_start("{}");
    queue_open(client, "file:///a.a", "");
    for (int version = 2; version <= 9; version++) {
        queue_changes(client, "file:///a.a", version, text_of("{'text': ' B %d00'}", version));
        lsp_queue(client, "{'id': 'x%d', 'method': 'no/such'}", version);
    }
    lsp_settle(client);

    assert_int_equal(json_array_size(client->received), 1 + 8 + 1);
    assert_json(json_at(client->received, "8.params.version"), "9");
    assert_contains(json_string_value(json_at(lsp_diagnostics(client, "/a.a"), "0.message")),
                    "900");
    lsp_stop(client);
}

static void changes_may_come_as_ranges(void **state) {
    (void)state;
    LspClient *client = lsp_start("{}");
    queue_open(client, "file:///a.a", "a😀b\\r\\ncd\\ref");
    queue_changes(client, "file:///a.a", 2,
                  text_of("%s, %s, %s, %s", change_of(0, 3, 1, 1, "X\\n"),
                          change_of(1, 99, 1, 99, "Y"), change_of(2, 0, 2, 1, ""),
                          change_of(9, 0, 9, 0, "Z")));
    lsp_settle(client);
    assert_string_equal(workspace_text(client->server->workspace, "/a.a").text, "a😀X\ndY\nfZ\n");
    lsp_stop(client);
}

static void columns_are_in_the_unit_that_was_agreed(void **state) {
    (void)state;
    static const struct {
        const char *offered, *chosen, *column;
    } cases[] = {{"", "'utf-16'", "14"},
                 {"'utf-8', 'utf-16'", "'utf-8'", "19"},
                 {"'ebcdic', 'utf-32'", "'utf-32'", "13"}};

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        LspClient *client =
            lsp_start(text_of("{'general': {'positionEncodings': [%s]}}", cases[i].offered));
        assert_json(json_at(client->capabilities, "positionEncoding"), cases[i].chosen);

        lsp_open(client, "/a.a", "\xEF\xBB\xBF\tASCII\t\"é😀\",NOWHERE\r\n");
        assert_json(json_at(lsp_diagnostics(client, "/a.a"), "0.range.start.character"),
                    cases[i].column);
        lsp_stop(client);
    }
}

/* ---- URIs ---- */

static void a_file_is_answered_for_by_the_uri_that_the_client_gave(void **state) {
    (void)state;
    LspClient *client = lsp_start("{}");
    memory_host_put(client->memory, "/é (1)/a #.h", " B 300\n");
    queue_open(client, "file:///%c3%a9%20(1)/main.a", "");
    queue_changes(client, "file://localhost/%C3%A9%20%281%29/main.a", 2,
                  "{'text': ' USE \\u0022a #.h\\u0022'}");
    lsp_settle(client);

    assert_non_null(lsp_diagnostics(client, "/%c3%a9%20(1)/main.a"));
    assert_int_equal(json_array_size(lsp_diagnostics(client, "/%c3%a9%20(1)/a%20%23.h")), 1);
    lsp_stop(client);
}

static void each_untitled_text_is_a_program_of_its_own(void **state) {
    (void)state;
    LspClient *client = lsp_start("{}");
    queue_open(client, "untitled:Untitled-1", " INT DRAW\\nDRAW: W 0");
    queue_open(client, "untitled:Untitled-2", " INT MAIN\\n EXT DRAW\\nMAIN: W DRAW");
    lsp_settle(client);

    assert_json(json_at(last_message(client), "params.uri"), "'untitled:Untitled-2'");
    assert_contains(
        json_string_value(json_at(last_message(client), "params.diagnostics.0.message")),
        "Untitled-2 uses DRAW, but no module exports it");
    lsp_stop(client);
}

/* ---- The command, over pipes ---- */

static const char *framed(const char *message) {
    char *quoted = copy_text(message);
    for (char *at = strchr(quoted, '\''); at; at = strchr(at, '\''))
        *at = '"';
    return text_of("Content-Length: %zu\r\n\r\n%s", strlen(message), keep(quoted));
}

static Outcome serve(const char *options, const char *messages) {
    write_text("input", text_of("%s%s", framed("{'id': 1, 'method': 'initialize'}"), messages));
    return shell("hawk lsp %s < input", options);
}

static const char *opening(const char *name, const char *header) {
    const char *here = keep(must_have(realpath(".", NULL)));
    return framed(text_of("{'method': 'textDocument/didOpen', 'params': {'textDocument': "
                          "{'uri': 'file://%s/%s', 'text': ' USE \\u0022%s\\u0022'}}}",
                          here, name, header));
}

static void the_status_tells_how_the_session_ended(void **state) {
    (void)state;
    const char *shutdown = framed("{'id': 2, 'method': 'shutdown'}");
    const char *exit = framed("{'method': 'exit'}");
    assert_outcome(serve("--stdio", text_of("%s%s", shutdown, exit)), 0, NULL, "");
    assert_outcome(serve("", exit), 1, NULL, "");
    assert_outcome(serve("", "Content-Length: 99\r\n\r\n{"), 0, NULL, "");
    assert_outcome(shell("hawk lsp main.a"), 1, "",
                   "hawk: error: hawk lsp takes no files, as the editor names them; see hawk lsp "
                   "--help\n");
}

static void headers_are_found_by_the_option(void **state) {
    (void)state;
    shell("mkdir lsp; echo 'SIZE = 4' > lsp/size.h; echo ' W 0' > lsp/main.a");
    assert_contains(serve("", opening("main.a", "size.h")).out, "cannot find the file");

    const char *output = serve("-U lsp", opening("main.a", "size.h")).out;
    assert_contains(output, "publishDiagnostics");
    assert_lacks(output, "cannot find the file");
}

static void a_pipe_is_not_read_as_a_header(void **state) {
    (void)state;
    shell("mkfifo pipe.h");
    assert_contains(serve("", opening("main.a", "pipe.h")).out, "it is not an ordinary file");
}

static void a_linked_folder_keeps_the_name_that_the_client_knows(void **state) {
    (void)state;
    shell("mkdir real; ln -s real link; echo ' B 300' > real/size.h");
    const char *output = serve("", opening("link/main.a", "size.h")).out;
    assert_contains(output, "/link/size.h");
    assert_lacks(output, "/real/");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(requests_are_served_only_between_initialize_and_shutdown),
        SCRATCH_TEST(only_requests_are_answered),
        SCRATCH_TEST(a_cancelled_request_is_answered_once),
        SCRATCH_TEST(a_file_names_its_program),
        SCRATCH_TEST(what_is_not_a_request_gets_an_error),
        SCRATCH_TEST(a_burst_of_changes_is_diagnosed_once),
        SCRATCH_TEST(changes_may_come_as_ranges),
        SCRATCH_TEST(columns_are_in_the_unit_that_was_agreed),
        SCRATCH_TEST(a_file_is_answered_for_by_the_uri_that_the_client_gave),
        SCRATCH_TEST(each_untitled_text_is_a_program_of_its_own),
        SCRATCH_TEST(the_status_tells_how_the_session_ended),
        SCRATCH_TEST(headers_are_found_by_the_option),
        SCRATCH_TEST(a_pipe_is_not_read_as_a_header),
        SCRATCH_TEST(a_linked_folder_keeps_the_name_that_the_client_knows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
