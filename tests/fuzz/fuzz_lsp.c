/* Gives the language server any messages, and then any text to answer questions about.
 *
 * Each line of the input that starts with `{` is a message.  The other lines together are a text.
 * That is opened as a module or a header of a small program, and requests are then made at
 * places in it.  Each request must get exactly one answer.  The framing has a fuzzer of its own. */
#include "front/lsp/server.h"
#include "tests/support/memory_host.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* To make them all of every input would leave time for few inputs. */
enum { ONE_REQUEST_IN = 4 };

/* Those that are about one place are made at several. */
static const struct {
    const char *method;
    int times;
} requests[] = {
    {"textDocument/codeAction", 1},
    {"textDocument/formatting", 1},
    {"textDocument/rangeFormatting", 1},
    {"textDocument/documentSymbol", 1},
    {"textDocument/semanticTokens/full", 1},
    {"textDocument/inlayHint", 1},
    {"workspace/symbol", 1},
    {"hawk/program", 1},
    {"textDocument/hover", 3},
    {"textDocument/definition", 3},
    {"textDocument/references", 3},
    {"textDocument/documentHighlight", 3},
    {"textDocument/prepareRename", 3},
    {"textDocument/rename", 3},
    {"textDocument/completion", 2},
    {"textDocument/signatureHelp", 3},
};

static void count_answer(void *context, const json_t *message) {
    size_t size, *answer_count = context;
    free(frame_message(message, &size));
    if (json_object_get(message, "id"))
        ++*answer_count;
}

static void send_to(LanguageServer *server, json_t *message) {
    language_server_receive(server, (Received){.json = must_have(message)});
}

/* Returns the other lines, for the caller to free. */
static char *send_messages(LanguageServer *server, const char *input, size_t size, size_t *rest) {
    Capture text;
    capture_start(&text);

    for (size_t at = 0; at < size;) {
        const char *end = memchr(input + at, '\n', size - at);
        size_t length = end ? (size_t)(end - input) - at + 1 : size - at;
        json_t *message = NULL;
        if (input[at] == '{')
            message = json_loadb(input + at, length, JSON_ALLOW_NUL, NULL);

        if (message)
            send_to(server, message);
        else
            fwrite(input + at, 1, length, text.stream);
        at += length;
    }

    language_server_answer(server);
    language_server_publish(server);
    char *lines = capture_finish(&text);
    *rest = text.size;
    return lines;
}

/* The places come from the text's checksum, so that a failure can be repeated. */
static json_t *params_at(const char *uri, uint64_t checksum) {
    json_t *position = json_pack("{s:i, s:i}", "line", (int)(checksum % 12), "character",
                                 (int)(checksum / 12 % 24));
    return json_pack("{s:s, s:{s:s}, s:o, s:{s:{s:i, s:i}, s:{s:i, s:i}}, s:s}", "uri", uri,
                     "textDocument", "uri", uri, "position", position, "range", "start", "line", 0,
                     "character", 0, "end", "line", 99, "character", 0, "newName", "RENAMED");
}

/* Returns how many requests it made. */
static size_t ask_about_text(LanguageServer *server, const char *text, size_t size) {
    uint64_t checksum = smal_source_checksum(text, size);
    const char *uri = checksum % 4 == 0 ? "file:///p/size.h" : "file:///p/main.a";
    send_to(server, json_pack("{s:s, s:{s:{s:s, s:o}}}", "method", "textDocument/didOpen", "params",
                              "textDocument", "uri", uri, "text", json_exact_text(text, size)));

    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        checksum = smal_checksum_step(checksum, (char)i);
        if ((checksum >> 32) % ONE_REQUEST_IN != 0)
            continue;

        for (int place = 0; place < requests[i].times; place++) {
            checksum = smal_checksum_step(checksum, (char)place);
            send_to(server,
                    json_pack("{s:i, s:s, s:o}", "id", (int)count++, "method", requests[i].method,
                              "params", params_at(uri, checksum >> 16)));
        }
    }

    language_server_answer(server);
    language_server_publish(server);
    return count;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    MemoryHost *memory = memory_host_create();
    memory_host_put(memory, "/p/size.h", "SIZE = 4\n");
    memory_host_put(memory, "/p/draw.a", " USE \"size.h\"\n INT DRAW\nDRAW: W SIZE\nWIPE: W 0\n");

    size_t answer_count = 0;
    LanguageSetup setup = {&memory->host, {count_answer, &answer_count}, .copies_folder = "/c"};
    LanguageServer *server = language_server_create(&setup);

    /* An input may bring its own. */
    static const char OWN_START[] = "{\"id\":0,";
    if (size < strlen(OWN_START) || memcmp(data, OWN_START, strlen(OWN_START)) != 0)
        send_to(server, json_pack("{s:i, s:s}", "id", 0, "method", "initialize"));

    size_t text_size;
    char *text = send_messages(server, (const char *)data, size, &text_size);
    if (!server->has_exited) {
        answer_count = 0;
        size_t request_count = ask_about_text(server, text, text_size);
        if (answer_count != request_count)
            abort();
    }

    free(text);
    language_server_destroy(server);
    memory_host_destroy(memory);
    return 0;
}
