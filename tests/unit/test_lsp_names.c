/* The requests about names, as a client sees them.  test_names*.c test what the answers say. */
#include "tests/support/fixtures.h"
#include "tests/support/lsp_client.h"
#include "tests/support/testing.h"

#include <stdlib.h>
#include <string.h>

#define RICH_CLIENT                                                                                \
    "{'textDocument': {'hover': {'contentFormat': ['markdown', 'plaintext']},"                     \
    "'rename': {'prepareSupport': true},"                                                          \
    "'completion': {'completionItem': {'snippetSupport': true}},"                                  \
    "'documentSymbol': {'hierarchicalDocumentSymbolSupport': true},"                               \
    "'signatureHelp': {'signatureInformation':"                                                    \
    "{'parameterInformation': {'labelOffsetSupport': true}}}}}"

#define DOCUMENT "'textDocument': {'uri': 'file:///p/main.a'}"
#define RANGE(line, start, end)                                                                    \
    "{'start': {'line': " #line ", 'character': " #start "},"                                      \
    "'end': {'line': " #line ", 'character': " #end "}}"

/* The lines of main.a end with CR LF.  Its emoji is four bytes, and two units of UTF-16. */
static LspClient *start_with_program(const char *capabilities) {
    LspClient *client = lsp_start(capabilities);
    memory_host_put(client->memory, "/p/_lib_.a",
                    " INT A_B_C\n; ``` <b>[x](http://y)\x1B\nA_B_C: W 0\n");
    lsp_open(client, "/p/main.a", fixture("main.a"));
    return client;
}

static const json_t *ask_at(LspClient *client, const char *method, int line, int character) {
    return lsp_ask_at(client, phrase_of("textDocument/%s", method).text, "/p/main.a", line,
                      character);
}

static const json_t *item_labelled(const json_t *list, const char *label) {
    const json_t *items = json_at(list, "items");
    for (size_t i = 0; i < json_array_size(items); i++) {
        if (strcmp(json_text_member(json_array_get(items, i), "label", ""), label) == 0)
            return json_array_get(items, i);
    }
    return NULL;
}

static void a_users_text_stays_text_in_markdown(void **state) {
    (void)state;
    LspClient *client = start_with_program(RICH_CLIENT);
    const json_t *hover = ask_at(client, "hover", 6, 3);
    assert_json(json_at(hover, "range"), RANGE(6, 3, 8));
    assert_json(json_at(hover, "contents.kind"), "'markdown'");
    assert_string_equal(json_string_value(json_at(hover, "contents.value")),
                        "```text\nA_B_C\n```\n\n"
                        "A label of data, defined at line 3 of \\_lib\\_.a.\n\n"
                        "````text\n``` <b>[x](http://y)?\n````");
    assert_json(ask_at(client, "hover", 0, 0), "null");
    lsp_stop(client);
}

static void a_plain_client_gets_plain_answers(void **state) {
    (void)state;
    LspClient *client = start_with_program("{}");
    assert_json(json_at(client->capabilities, "renameProvider"), "true");
    assert_json(json_at(ask_at(client, "hover", 4, 18), "contents"),
                "{'kind': 'plaintext', 'value': 'RETAD = 0 (#0)\\n\\n"
                "Part of MAIN\\u0027s activation record, defined at line 4.'}");

    const json_t *item = item_labelled(ask_at(client, "completion", 7, 3), "LIS");
    assert_json(json_at(item, "textEdit"), "{'newText': 'LIS', 'range': " RANGE(7, 1, 3) "}");
    assert_null(json_at(item, "insertTextFormat"));
    assert_json(json_at(ask_at(client, "signatureHelp", 8, 8), "signatures.0.parameters.1.label"),
                "'const'");

    const json_t *symbols = lsp_ask(client, "textDocument/documentSymbol", "{" DOCUMENT "}");
    assert_json(json_at(symbols, "0"),
                "{'name': 'RETAD', 'kind': 8, 'containerName': 'MAIN', 'location':"
                "{'uri': 'file:///p/main.a', 'range': " RANGE(3, 0, 5) "}}");
    lsp_stop(client);
}

static void a_rich_client_gets_snippets_and_trees(void **state) {
    (void)state;
    LspClient *client = start_with_program(RICH_CLIENT);
    const json_t *item = item_labelled(ask_at(client, "completion", 7, 3), "LIS");
    assert_json(json_at(item, "textEdit.newText"), "'LIS     ${1:dst},${2:const}'");
    assert_json(json_at(item, "insertTextFormat"), "2");

    item = item_labelled(ask_at(client, "completion", 8, 8), "PUTS");
    assert_json(json_at(item, "additionalTextEdits"),
                "[{'newText': '        USE     \\u0022stdio.h\\u0022\\r\\n', 'range': " RANGE(
                    1, 0, 0) "}]");

    const json_t *help = ask_at(client, "signatureHelp", 8, 8);
    assert_json(json_at(help, "activeParameter"), "1");
    assert_json(json_at(help, "signatures.0.parameters.1.label"), "[8, 13]");

    const json_t *symbols = lsp_ask(client, "textDocument/documentSymbol", "{" DOCUMENT "}");
    assert_int_equal(json_array_size(symbols), 1);
    assert_json(json_at(symbols, "0.selectionRange"), RANGE(4, 0, 4));
    assert_json(json_at(symbols, "0.children.0.name"), "'RETAD'");

    symbols = lsp_ask(client, "workspace/symbol", "{'query': 'abc'}");
    assert_json(json_at(symbols, "0.location.uri"), "'file:///p/_lib_.a'");
    lsp_stop(client);
}

static void places_are_in_the_clients_columns(void **state) {
    (void)state;
    LspClient *client = start_with_program("{}");
    assert_json(ask_at(client, "definition", 5, 12),
                "[{'uri': 'file:///p/main.a', 'range': " RANGE(3, 0, 5) "}]");
    assert_json(ask_at(client, "documentHighlight", 3, 0),
                "[{'kind': 3, 'range': " RANGE(3, 0, 5) "}, {'kind': 2, 'range': " RANGE(
                    4, 18, 23) "}, {'kind': 2, 'range': " RANGE(5, 12, 17) "}]");

    const json_t *uses = lsp_ask(client, "textDocument/references",
                                 "{" DOCUMENT ", 'position': {'line': 3, 'character': 0},"
                                 "'context': {'includeDeclaration': false}}");
    assert_int_equal(json_array_size(uses), 2);

    const json_t *data =
        json_at(lsp_ask(client, "textDocument/semanticTokens/full", "{" DOCUMENT "}"), "data");
    const json_t *types = json_at(client->capabilities, "semanticTokensProvider.legend.tokenTypes");
    json_int_t line = 0;
    Phrase found = {""};
    for (size_t i = 0; i < json_array_size(data); i += 5) {
        line += json_integer_value(json_array_get(data, i));
        size_t type = (size_t)json_integer_value(json_array_get(data, i + 3));
        if (line == 5)
            found = phrase_of("%s+%d %d %s, ", found.text,
                              (int)json_integer_value(json_array_get(data, i + 1)),
                              (int)json_integer_value(json_array_get(data, i + 2)),
                              json_string_value(json_array_get(types, type)));
    }
    assert_string_equal(found.text, "+1 5 keyword, +6 4 string, +5 5 property, ");
    lsp_stop(client);
}

static void a_built_in_file_is_shown_as_a_copy_that_answers_too(void **state) {
    (void)state;
    LspClient *client = start_with_program("{}");
    const json_t *place = json_at(ask_at(client, "definition", 4, 13), "0");
    assert_json(json_at(place, "uri"), "'file:///copies/hawk.h'");

    lsp_open(client, "/copies/hawk.h", memory_host_get(client->memory, "/copies/hawk.h"));
    int line = (int)json_integer_value(json_at(place, "range.start.line"));
    const json_t *hover = lsp_ask_at(client, "textDocument/hover", "/copies/hawk.h", line, 0);
    assert_contains(json_string_value(json_at(hover, "contents.value")),
                    "R1 (symbol, from hawk.h)");
    assert_int_equal(json_array_size(lsp_diagnostics(client, "/copies/hawk.h")), 0);
    lsp_stop(client);
}

static const json_t *request_rename(LspClient *client, int line, int character, const char *name) {
    return lsp_request(client, "textDocument/rename",
                       "{" DOCUMENT ", 'position': {'line': %d, 'character': %d}, 'newName': %s}",
                       line, character, name);
}

static void a_renaming_is_an_edit_or_a_reason(void **state) {
    (void)state;
    LspClient *client = start_with_program(RICH_CLIENT);
    assert_json(ask_at(client, "prepareRename", 6, 4),
                "{'placeholder': 'A_B_C', 'range': " RANGE(6, 3, 8) "}");
    assert_json(ask_at(client, "prepareRename", 0, 0), "null");

    const json_t *changes = json_at(request_rename(client, 6, 4, "'TABLE'"), "result.changes");
    assert_int_equal(json_array_size(json_object_get(changes, "file:///p/_lib_.a")), 2);
    char *edited = lsp_edited(fixture("main.a"), json_object_get(changes, "file:///p/main.a"));
    assert_contains(edited, " EXT TABLE\r\n");
    assert_contains(edited, " W TABLE\r\n");
    free(edited);

    assert_json(json_at(request_rename(client, 6, 4, "'RETAD'"), "error"),
                "{'code': -32803, 'message': 'RETAD is already defined at line 4 of main.a.'}");
    assert_json(json_at(request_rename(client, 6, 4, "7"), "error.code"), "-32602");
    lsp_stop(client);
}

static void bytes_are_hinted_only_on_request(void **state) {
    (void)state;
    const char *question = "{" DOCUMENT ", 'range': " RANGE(4, 0, 1) "}";
    LspClient *client = start_with_program("{}");
    assert_null(json_at(client->capabilities, "inlayHintProvider"));
    assert_json(lsp_ask(client, "textDocument/inlayHint", "%s", question), "[]");
    lsp_stop(client);

    client = lsp_create();
    const json_t *result = lsp_ask(
        client, "initialize", "{'capabilities': {}, 'initializationOptions': {'showBytes': true}}");
    assert_json(json_at(result, "capabilities.inlayHintProvider"), "true");
    lsp_open(client, "/p/main.a", fixture("main.a"));
    assert_json(lsp_ask(client, "textDocument/inlayHint", "%s", question),
                "[{'position': {'line': 4, 'character': 23}, 'label': 'F1 22 00 00',"
                "'paddingLeft': true}]");
    lsp_stop(client);
}

/* Each use is two columns after the last.  The line changes under the server, but not its length.
 */
static void every_name_of_a_huge_line_is_placed(void **state) {
    enum { USES = 5000 };
    static const struct {
        const char *string;
        int first_column;
    } cases[] = {{"\xF0\x9F\x98\x80", 12}, {"four", 14}};

    (void)state;
    LspClient *client = lsp_start("{}");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Capture capture;
        fprintf(capture_start(&capture), "N = 1\n ASCII \"%s\"", cases[i].string);
        for (int use = 0; use < USES; use++)
            fputs(",N", capture.stream);
        char *text = capture_finish(&capture);
        lsp_open(client, "/p/main.a", text);
        free(text);

        const json_t *places =
            ask_at(client, "documentHighlight", 1, cases[i].first_column + 2 * (USES - 1));
        assert_int_equal(json_array_size(places), 1 + USES);
        for (int use = 0; use < USES; use++) {
            const json_t *start = json_at(json_array_get(places, 1 + (size_t)use), "range.start");
            assert_int_equal(json_integer_member(start, "character", -1),
                             cases[i].first_column + 2 * use);
        }
    }
    lsp_stop(client);
}

static void a_request_that_lacks_its_parameters_is_refused(void **state) {
    static const char *const methods[] = {
        "hover",          "definition", "references",         "documentHighlight",
        "prepareRename",  "rename",     "completion",         "signatureHelp",
        "documentSymbol", "inlayHint",  "semanticTokens/full"};

    (void)state;
    LspClient *client = start_with_program(RICH_CLIENT);
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        Phrase method = phrase_of("textDocument/%s", methods[i]);
        assert_json(json_at(lsp_request(client, method.text, "{}"), "error.code"), "-32602");
    }
    lsp_stop(client);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_users_text_stays_text_in_markdown),
        cmocka_unit_test(a_plain_client_gets_plain_answers),
        cmocka_unit_test(a_rich_client_gets_snippets_and_trees),
        cmocka_unit_test(places_are_in_the_clients_columns),
        cmocka_unit_test(a_built_in_file_is_shown_as_a_copy_that_answers_too),
        cmocka_unit_test(a_renaming_is_an_edit_or_a_reason),
        cmocka_unit_test(bytes_are_hinted_only_on_request),
        cmocka_unit_test(every_name_of_a_huge_line_is_placed),
        cmocka_unit_test(a_request_that_lacks_its_parameters_is_refused),
    };
    return run_with_fixtures("lsp_names", tests, COUNT_OF(tests), NULL);
}
