/* What the server can be asked, and how it tells the client so. */
#include "front/lsp/name_requests.h"

#include <string.h>

static const LanguageMethod methods[] = {
    {"initialize", .answer = answer_initialize},
    {"shutdown", .answer = answer_shutdown},
    {"textDocument/didOpen", .take = take_did_open},
    {"textDocument/didChange", .take = take_did_change},
    {"textDocument/didClose", .take = take_did_close},
    {"textDocument/codeAction", .answer = answer_code_action},
    {"textDocument/formatting", .answer = answer_formatting},
    {"textDocument/rangeFormatting", .answer = answer_range_formatting},
    {"hawk/program", .answer = answer_program},

    {"textDocument/hover", .answer = answer_hover},
    {"textDocument/definition", .answer = answer_definition},
    {"textDocument/references", .answer = answer_references},
    {"textDocument/documentHighlight", .answer = answer_highlights},
    {"textDocument/prepareRename", .answer = answer_prepare_rename},
    {"textDocument/rename", .answer = answer_rename},
    {"textDocument/documentSymbol", .answer = answer_document_symbols},
    {"workspace/symbol", .answer = answer_workspace_symbols},
    {"textDocument/completion", .answer = answer_completion},
    {"textDocument/signatureHelp", .answer = answer_signature_help},
    {"textDocument/semanticTokens/full", .answer = answer_semantic_tokens},
    {"textDocument/inlayHint", .answer = answer_inlay_hints},
};

const LanguageMethod *find_language_method(const char *name) {
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        if (strcmp(methods[i].name, name) == 0)
            return &methods[i];
    }
    return NULL;
}

json_t *server_capabilities(const LanguageServer *server) {
    static const char *const encodings[] = {
        [COLUMNS_IN_UTF16] = "utf-16", [COLUMNS_IN_UTF8] = "utf-8", [COLUMNS_IN_UTF32] = "utf-32"};

    /* Sources are short, and a whole text mends any change that was lost. */
    enum { SYNC_WHOLE_TEXTS = 1 };
    json_t *capabilities = must_have(
        json_pack("{s:s, s:{s:b, s:i, s:b}}", "positionEncoding", encodings[server->column_unit],
                  "textDocumentSync", "openClose", true, "change", SYNC_WHOLE_TEXTS, "save", true));
    set_json_member(capabilities, "documentFormattingProvider", json_true());
    set_json_member(capabilities, "documentRangeFormattingProvider", json_true());

    json_t *fixes = json_true();
    if (client_can(server, "textDocument.codeAction.codeActionLiteralSupport"))
        fixes = json_pack("{s:[s]}", "codeActionKinds", "quickfix");
    set_json_member(capabilities, "codeActionProvider", fixes);

    add_name_capabilities(server, capabilities);
    return capabilities;
}
