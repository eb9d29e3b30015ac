#include "front/lsp/serving.h"

#include "front/lsp/server.h"
#include "front/protocol/connection.h"
#include "posix/files.h"
#include "posix/posix_host.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* How long the server waits for a message before it looks for changes on the disk. */
enum { IDLE_MILLISECONDS = 1000 };

/* A client that never pauses must not fill the memory, or go unanswered. */
enum { MAX_QUEUED = 1000 };

/* ---- The host ---- */

/* USE "/dev/stdin" would read the client's messages. */
static FileContents read_ordinary_file(void *context, const char *path) {
    if (!is_folder(path) && is_special_file(path))
        return (FileContents){.status = FILE_UNREADABLE, .failure = "it is not an ordinary file"};
    return posix_host().read_file(context, path);
}

/* The only files written are copies of built-in ones.  They are read-only, so that nobody takes a
 * change to one for a change to the monitor. */
static const char *write_copy(void *context, const char *path, const void *bytes, size_t size) {
    FileContents old = read_ordinary_file(context, path);
    bool is_there = old.bytes && old.size == size && memcmp(old.bytes, bytes, size) == 0;
    free(old.bytes);
    if (is_there)
        return NULL;

    char *folder = folder_of(path);
    const char *failure = make_folder(folder);
    free(folder);
    if (failure)
        return failure;

    unlink(path);
    failure = replace_file(path, bytes, size);
    if (!failure)
        chmod(path, S_IRUSR | S_IRGRP | S_IROTH);
    return failure;
}

/* Its name depends on the built-in files, so that two releases do not share it.  The caller frees
 * it.  It is null for a user who has no home. */
static char *name_copies_folder(void) {
    uint64_t checksum = 0;
    for (const SystemFile *file = system_files; file->name; file++)
        checksum ^= smal_source_checksum(file->text, file->size);

    const char *cache = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    if (cache && cache[0] == '/')
        return format_text("%s/hawk/system-%08" PRIx32, cache, (uint32_t)checksum);
    if (home && home[0] == '/')
        return format_text("%s/.cache/hawk/system-%08" PRIx32, home, (uint32_t)checksum);
    return NULL;
}

/* ---- The loop ---- */

static void serve(LanguageServer *server, Connection *input, const Connection *output) {
    while (!server->has_exited && !output->is_closed) {
        while (server->queue_count < MAX_QUEUED && connection_wait(input, 0))
            language_server_receive(server, connection_take(input));
        if (server->queue_count > 0) {
            language_server_answer(server);
            continue;
        }

        language_server_publish(server);
        if (input->is_closed)
            return;
        connection_wait(input, server->document_count > 0 ? IDLE_MILLISECONDS : WAIT_WITHOUT_LIMIT);
    }
}

bool serve_language(const char *const *use_folders, size_t use_folder_count) {
    if (isatty(STDIN_FILENO))
        fputs("hawk lsp is for an editor to run, and is waiting for one; Ctrl-D ends it\n", stderr);

    Host host = posix_host();
    host.read_file = read_ordinary_file;
    host.write_file = write_copy;
    char *copies_folder = name_copies_folder();

    /* They are apart so that the last messages are answered even after the input has ended. */
    Connection input = standard_connection(), output = standard_connection();
    LanguageSetup setup = {&host, connection_sink(&output), use_folders, use_folder_count,
                           copies_folder};
    LanguageServer *server = language_server_create(&setup);
    serve(server, &input, &output);

    bool is_orderly = server->is_shut_down || !server->has_exited;
    language_server_destroy(server);
    connection_free(&input);
    connection_free(&output);
    free(copies_folder);
    return is_orderly;
}
