/* Between the client's URIs and the workspace's paths.
 *
 *     file:///home/a%20b/main.a      /home/a b/main.a, or wherever its folder's links lead
 *     file:///COPIES/stdio.h         <hawk>/stdio.h
 *     untitled:Untitled-1            <unsaved 0>/Untitled-1, as for any other scheme
 *
 * Clients differ in what they escape, so URIs are compared only as paths. */
#include "front/lsp/handlers.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define UNSAVED_FOLDER "<unsaved "

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* ---- Escapes ---- */

/* An escape that is malformed, or is of a zero byte, stays as it is. */
static char *decode(const char *text) {
    char *decoded = allocate(strlen(text) + 1, 1);
    size_t length = 0;

    for (const char *at = text; *at; at++) {
        long code = 0;
        if (at[0] == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]))
            code = strtol((char[]){at[1], at[2], '\0'}, NULL, 16);

        decoded[length] = *at;
        if (code != 0) {
            decoded[length] = (char)code;
            at += 2;
        }
        length++;
    }
    return decoded;
}

static void print_encoded(FILE *stream, const char *path) {
    for (const unsigned char *at = (const unsigned char *)path; *at; at++) {
        if ((*at < 0x80 && isalnum(*at)) || strchr("/-._~", *at))
            fputc(*at, stream);
        else
            fprintf(stream, "%%%02X", *at);
    }
}

/* uri = "file:" [ "//" [ "localhost" ] ] "/" rest */
char *decode_file_uri(const char *uri) {
    static const char *const starts[] = {"file:///", "file://localhost/", "file:/"};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        size_t length = strlen(starts[i]);
        if (strncasecmp(uri, starts[i], length) == 0 && uri[length] != '/')
            return decode(uri + length - 1);
    }
    return NULL;
}

/* ---- From a URI ---- */

static char *unsaved_path(LanguageServer *server, const char *uri) {
    TextList *uris = &server->other_uris;
    size_t number = 0;
    while (number < uris->count && strcmp(uris->items[number], uri) != 0)
        number++;
    if (number == uris->count)
        text_list_add(uris, uri);

    const char *name = base_name(uri);
    if (strchr(name, ':'))
        name = strrchr(name, ':') + 1;
    if (*name == '\0' || *name == '.')
        name = "untitled";
    return format_text(UNSAVED_FOLDER "%zu>/%s", number, name);
}

static char *copy_of_built_in(const LanguageServer *server, const char *path) {
    return join_path(server->setup.copies_folder, base_name(path));
}

const char *path_of_uri(LanguageServer *server, const char *uri) {
    for (size_t i = 0; i < server->document_count; i++) {
        const OpenDocument *document = &server->documents[i];
        if (document->uri && strcmp(document->uri, uri) == 0)
            return workspace_path(server->workspace, document->path);
    }

    char *named = decode_file_uri(uri);
    if (!named)
        named = unsaved_path(server, uri);
    const char *path = workspace_path(server->workspace, named);
    free(named);

    for (const SystemFile *file = system_files; file->name; file++) {
        if (!server->setup.copies_folder || strcmp(file->name, base_name(path)) != 0)
            continue;

        char *copy = copy_of_built_in(server, file->path);
        if (strcmp(workspace_path(server->workspace, copy), path) == 0)
            path = file->path;
        free(copy);
    }
    return path;
}

/* ---- To a URI ---- */

static json_t *joined_uri(const char *start, size_t length, const char *rest) {
    Capture capture;
    FILE *stream = capture_start(&capture);
    fwrite(start, 1, length, stream);
    print_encoded(stream, rest);

    char *uri = capture_finish(&capture);
    json_t *json = json_exact_text(uri, capture.size);
    free(uri);
    return json;
}

static json_t *plain_uri(const char *path) {
    if (path[0] == '/')
        return joined_uri("file://", strlen("file://"), path);
    return joined_uri("file:///", strlen("file:///"), path);
}

static json_t *uri_of_built_in(LanguageServer *server, const char *path) {
    WorkspaceText text = workspace_text(server->workspace, path);
    if (!server->setup.copies_folder || !text.text)
        return plain_uri(path);

    char *copy = copy_of_built_in(server, path);
    if (!text_list_has(&server->copied_paths, path)) {
        const char *failure = host_write_file(server->setup.host, copy, text.text, text.size);
        if (failure)
            warn_user(server, "cannot show %s, as %s cannot be written: %s", base_name(path), copy,
                      failure);
        text_list_add(&server->copied_paths, path);
    }

    json_t *uri = plain_uri(copy);
    free(copy);
    return uri;
}

/* A client that came to a folder by way of a link would take the real path for another file. */
static json_t *uri_beside(const OpenDocument *document, const char *path) {
    size_t folder_length = (size_t)(base_name(document->path) - document->path);
    if (document->path[0] != '/' || strncmp(document->path, path, folder_length) != 0)
        return NULL;

    size_t uri_length = (size_t)(base_name(document->uri) - document->uri);
    return joined_uri(document->uri, uri_length, path + folder_length);
}

json_t *json_of_uri(LanguageServer *server, const char *path) {
    const OpenDocument *document = find_document(server, path);
    if (document)
        return json_exact_text(document->uri, strlen(document->uri));
    if (is_system_path(path))
        return uri_of_built_in(server, path);

    if (starts_with(path, UNSAVED_FOLDER)) {
        size_t number = strtoul(path + strlen(UNSAVED_FOLDER), NULL, 10);
        if (number < server->other_uris.count)
            return json_text(server->other_uris.items[number]);
    }

    for (size_t i = 0; i < server->document_count; i++) {
        json_t *uri = uri_beside(&server->documents[i], path);
        if (uri)
            return uri;
    }
    return plain_uri(path);
}
