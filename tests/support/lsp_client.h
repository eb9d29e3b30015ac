/* An editor, for tests: it talks to a language server in the same process, whose host is memory.
 *
 *     LspClient *client = lsp_start("{'textDocument': {'hover': {'contentFormat':
 * ['markdown']}}}"); memory_host_put(client->memory, "/p/board.h", "ROWS = 8\n"); lsp_open(client,
 * "/p/main.a", text); const json_t *hover = lsp_ask_at(client, "textDocument/hover", "/p/main.a",
 * 3, 8); assert_json(json_at(hover, "range.start"), "{'line': 3, 'character': 8}");
 *     lsp_stop(client);
 *
 * JSON is written as text, with ' in place of ".  The URI of a path is "file://" and the path.
 * What comes back lasts until lsp_stop.  Copies of the built-in files go in /copies. */
#ifndef SUPPORT_LSP_CLIENT_H
#define SUPPORT_LSP_CLIENT_H

#include "front/lsp/server.h"
#include "tests/support/memory_host.h"

typedef struct {
    MemoryHost *memory;
    LanguageServer *server;
    json_t *received;           /* every message from the server, in order */
    const json_t *capabilities; /* the server's */
    int last_id;
} LspClient;

/* The second also initializes it, with these capabilities of the client's. */
LspClient *lsp_create(void);
LspClient *lsp_start(const char *capabilities);
void lsp_stop(LspClient *client);

/* Puts a whole message in the server's queue.  lsp_settle lets the server do all that it has to. */
void lsp_queue(LspClient *client, const char *format, ...) PRINTF_LIKE(2);
void lsp_settle(LspClient *client);

/* The first opens the file, or changes its text if it is open. */
void lsp_open(LspClient *client, const char *path, const char *text);
void lsp_close(LspClient *client, const char *path);

/* Given the parameters, these return the whole response, and the result of one that must succeed.
 */
const json_t *lsp_request(LspClient *client, const char *method, const char *format, ...)
    PRINTF_LIKE(3);
const json_t *lsp_ask(LspClient *client, const char *method, const char *format, ...)
    PRINTF_LIKE(3);

/* Both numbers count from 0, as the protocol's do. */
const json_t *lsp_ask_at(LspClient *client, const char *method, const char *path, int line,
                         int character);

/* The latest list that was published for a path, or NULL if none ever was. */
const json_t *lsp_diagnostics(const LspClient *client, const char *path);

/* Applies a list of TextEdits, whose columns are in UTF-16, to a text.  The caller frees it. */
char *lsp_edited(const char *text, const json_t *edits);

/* Follows members and positions, as in "changes.0.range"; NULL if they lead nowhere. */
const json_t *json_at(const json_t *json, const char *path);

#define assert_json(json, expected) check_json(json, expected, __FILE__, __LINE__)
void check_json(const json_t *json, const char *expected, const char *file, int line);

#endif
