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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(requests_are_served_only_between_initialize_and_shutdown),
        cmocka_unit_test(only_requests_are_answered),
        cmocka_unit_test(a_cancelled_request_is_answered_once),
        cmocka_unit_test(a_file_names_its_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
