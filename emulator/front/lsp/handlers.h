/* What a handler of a request has to work with.
 *
 *     json_t *answer_example(LanguageServer *server, const json_t *params) {
 *         const char *path;
 *         TextPosition position;
 *         if (!read_document_position(server, params, &path, &position))
 *             return NULL;
 *         ... ask server->workspace, which is fresh ...
 *         return json_of_location(server, path, range);
 *     }
 *
 * `params` may be anything at all, even NULL.  A handler returns a new value, or NULL for a null
 * result.  If it has called refuse_request, the client gets that error instead. */
#ifndef FRONT_LSP_HANDLERS_H
#define FRONT_LSP_HANDLERS_H

#include "front/lsp/server.h"

/* ---- methods.c ---- */

typedef struct {
    const char *name;
    json_t *(*answer)(LanguageServer *server, const json_t *params); /* for a request */
    void (*take)(LanguageServer *server, const json_t *params);      /* for a notification */
} LanguageMethod;

/* Null if there is none. */
const LanguageMethod *find_language_method(const char *name);
json_t *server_capabilities(const LanguageServer *server);

/* ---- server.c ---- */

typedef enum {
    LSP_PARSE_ERROR = -32700,
    LSP_INVALID_REQUEST = -32600,
    LSP_METHOD_NOT_FOUND = -32601,
    LSP_INVALID_PARAMS = -32602,
    LSP_NOT_INITIALIZED = -32002,
    LSP_CANCELLED = -32800,
    LSP_REQUEST_FAILED = -32803 /* editors show its message to the user */
} LspError;

/* Returns NULL, for the handler to return. */
json_t *refuse_request(LanguageServer *server, LspError code, const char *format, ...)
    PRINTF_LIKE(3);

/* Takes the parameters over. */
void notify_client(LanguageServer *server, const char *method, json_t *params);

/* The editor shows it at once. */
void warn_user(LanguageServer *server, const char *format, ...) PRINTF_LIKE(2);

/* ---- lifecycle.c ---- */

json_t *answer_initialize(LanguageServer *server, const json_t *params);
json_t *answer_shutdown(LanguageServer *server, const json_t *params);

/* These take a path such as "textDocument.hover.contentFormat".  The first asks whether the
 * capability is true or is an object, and the second whether it is a list that has the word. */
bool client_can(const LanguageServer *server, const char *capability);
bool client_lists(const LanguageServer *server, const char *capability, const char *word);

/* ---- documents.c ---- */

void take_did_open(LanguageServer *server, const json_t *params);
void take_did_change(LanguageServer *server, const json_t *params);
void take_did_close(LanguageServer *server, const json_t *params);

/* Null if it is not open. */
OpenDocument *find_document(const LanguageServer *server, const char *path);

/* These read the members "textDocument", and "position" or "range".  The document need not be open.
 * If the members are not there, they refuse the request, and return NULL or false. */
const char *read_document(LanguageServer *server, const json_t *params);
bool read_document_position(LanguageServer *server, const json_t *params, const char **path,
                            TextPosition *position);
bool read_document_range(LanguageServer *server, const json_t *params, const char **path,
                         TextRange *range);

/* ---- uris.c ---- */

/* As the workspace spells it, and lasting as long as the workspace's answers do. */
const char *path_of_uri(LanguageServer *server, const char *uri);

/* The path in a URI of the scheme "file", for the caller to free; otherwise NULL. */
char *decode_file_uri(const char *uri);

/* An open file has the client's own URI, and a built-in file that of a copy. */
json_t *json_of_uri(LanguageServer *server, const char *path);

/* ---- positions.c ---- */

/* These return false if the JSON is not one.  A column past its line's end means that end. */
bool read_position(LanguageServer *server, const char *path, const json_t *json,
                   TextPosition *position);
bool read_range(LanguageServer *server, const char *path, const json_t *json, TextRange *range);

/* The client's column, from 0.  What it learns of long lines must be forgotten before they change.
 */
uint32_t client_column(LanguageServer *server, const char *path, TextPosition position);
void forget_measured_lines(LanguageServer *server);

json_t *json_of_position(LanguageServer *server, const char *path, TextPosition position);
json_t *json_of_range(LanguageServer *server, const char *path, TextRange range);
json_t *json_of_location(LanguageServer *server, const char *path, TextRange range);

/* Each LF of the new text becomes the file's own kind of line end. */
json_t *json_of_text_edit(LanguageServer *server, const char *path, TextRange range,
                          const char *new_text);

/* Adds one to a WorkspaceEdit, which starts as json_object(). */
void add_workspace_edit(LanguageServer *server, json_t *edit, const char *path, TextRange range,
                        const char *new_text);

/* Where a client's position is in its own text, in bytes; false if the JSON is not a position. */
bool read_offset(const LanguageServer *server, const OpenDocument *document, const json_t *json,
                 size_t *offset);

/* ---- diagnostics.c ---- */

json_t *json_of_diagnostic(LanguageServer *server, const WorkspaceDiagnostic *diagnostic);

/* ---- workspace_requests.c ---- */

json_t *answer_program(LanguageServer *server, const json_t *params);
json_t *answer_code_action(LanguageServer *server, const json_t *params);
json_t *answer_formatting(LanguageServer *server, const json_t *params);
json_t *answer_range_formatting(LanguageServer *server, const json_t *params);

#endif
