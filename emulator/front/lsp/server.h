/* The language server, apart from its pipes: messages in, and messages out to a sink.
 *
 *     LanguageServer *server = language_server_create(&(LanguageSetup){&host, sink});
 *     while (!server->has_exited) {
 *         ... language_server_receive(server, received) for each message that has come ...
 *         language_server_answer(server);
 *         ... if no more has come: language_server_publish(server) ...
 *     }
 *     language_server_destroy(server);
 *
 * Messages wait in a queue, so that a request can be cancelled and a burst of changes is looked at
 * once.  To add a request, write a handler with the help of handlers.h, and list it in methods.c.
 */
#ifndef FRONT_LSP_SERVER_H
#define FRONT_LSP_SERVER_H

#include "front/protocol/framing.h"
#include "hawk.h"

typedef struct {
    const Host *host;
    MessageSink sink;
    const char *const *use_folders;
    size_t use_folder_count;

    /* Where the host may write copies of the built-in files, so that an editor can show them. */
    const char *copies_folder;
} LanguageSetup;

/* What a client counts its columns in. */
typedef enum { COLUMNS_IN_UTF16, COLUMNS_IN_UTF8, COLUMNS_IN_UTF32 } ColumnUnit;

/* A text that the client has open. */
typedef struct {
    char *uri;  /* as the client spells it */
    char *path; /* as the workspace does */
    json_int_t version;
    char *text; /* the client's own, before it is normalised */
    size_t size;
    bool awaits_diagnostics;
} OpenDocument;

typedef struct {
    Received received;
    bool is_cancelled;
} QueuedMessage;

/* A long line of the workspace, with the client's column at each of its bytes and at its end. */
typedef struct {
    const char *text;
    uint32_t *columns;
} MeasuredLine;

typedef struct {
    LanguageSetup setup;
    Workspace *workspace;

    bool is_initialized, is_shut_down, has_exited;
    json_t *client_capabilities;
    ColumnUnit column_unit;
    char *root_folder; /* "" if the client has none */
    bool shows_bytes;  /* as inlay hints */

    OpenDocument *documents;
    size_t document_count;
    TextList other_uris;   /* that name no file; the position of each is in its path */
    TextList copied_paths; /* of the built-in files that are in the folder of copies */

    QueuedMessage *queue;
    size_t queue_count;
    json_t *refusal; /* of the request that is being answered */

    MeasuredLine *measured_lines; /* for the message that is being written */
    size_t measured_line_count;

    bool has_news;     /* something has changed since the diagnostics were published */
    json_t *published; /* for each URI, the latest diagnostics that were sent */
} LanguageServer;

/* What the setup points to must outlive it. */
LanguageServer *language_server_create(const LanguageSetup *setup);
void language_server_destroy(LanguageServer *server);

/* Takes the message over, and puts it in the queue. */
void language_server_receive(LanguageServer *server, Received received);

/* Deals with all that is in the queue. */
void language_server_answer(LanguageServer *server);

/* Sends the diagnostics that have changed, whether by typing or on the disk. */
void language_server_publish(LanguageServer *server);

#endif
