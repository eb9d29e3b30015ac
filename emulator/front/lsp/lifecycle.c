/* The start and end of a session, and what the client says that it can do. */
#include "front/lsp/handlers.h"

#include <string.h>

/* ---- Capabilities ---- */

static const json_t *find_capability(const LanguageServer *server, const char *path) {
    const json_t *found = server->client_capabilities;
    for (const char *at = path; *at; at += strspn(at, ".")) {
        char *name = copy_prefix(at, strcspn(at, "."));
        found = json_object_get(found, name);
        at += strlen(name);
        free(name);
    }
    return found;
}

bool client_can(const LanguageServer *server, const char *capability) {
    const json_t *found = find_capability(server, capability);
    return json_is_true(found) || json_is_object(found);
}

bool client_lists(const LanguageServer *server, const char *capability, const char *word) {
    const json_t *list = find_capability(server, capability);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *item = json_string_value(json_array_get(list, i));
        if (item && strcmp(item, word) == 0)
            return true;
    }
    return false;
}

/* The client lists them with its favourite first. */
static ColumnUnit choose_column_unit(const LanguageServer *server) {
    const json_t *list = find_capability(server, "general.positionEncodings");
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *name = json_string_value(json_array_get(list, i));
        if (!name)
            continue;

        if (strcmp(name, "utf-8") == 0)
            return COLUMNS_IN_UTF8;
        if (strcmp(name, "utf-16") == 0)
            return COLUMNS_IN_UTF16;
        if (strcmp(name, "utf-32") == 0)
            return COLUMNS_IN_UTF32;
    }
    return COLUMNS_IN_UTF16;
}

/* ---- Options ---- */

/* For the caller to free; "" if the client has none, so that paths start from where we were run. */
static char *root_folder(const json_t *params) {
    const json_t *first = json_array_get(json_object_get(params, "workspaceFolders"), 0);
    const char *uri = json_text_member(params, "rootUri", json_text_member(first, "uri", ""));
    char *root = decode_file_uri(uri);
    if (root)
        return root;
    return copy_text(json_text_member(params, "rootPath", ""));
}

static void set_use_folders(LanguageServer *server, const json_t *params) {
    TextList folders = {0};
    for (size_t i = 0; i < server->setup.use_folder_count; i++)
        text_list_add(&folders, server->setup.use_folders[i]);

    const json_t *options = json_object_get(params, "initializationOptions");
    const json_t *named = json_object_get(options, "useFolders");
    char *root = root_folder(params);
    for (size_t i = 0; i < json_array_size(named); i++) {
        const char *name = json_string_value(json_array_get(named, i));
        if (!name)
            continue;

        char *folder = join_path(root, name);
        text_list_add(&folders, folder);
        free(folder);
    }

    workspace_set_use_folders(server->workspace, (const char *const *)folders.items, folders.count);
    text_list_free(&folders);
    free(root);
}

/* ---- The requests ---- */

json_t *answer_initialize(LanguageServer *server, const json_t *params) {
    server->is_initialized = true;
    server->client_capabilities = json_incref(json_object_get(params, "capabilities"));
    server->column_unit = choose_column_unit(server);
    set_use_folders(server, params);
    server->root_folder = root_folder(params);
    server->shows_bytes =
        json_boolean_member(json_object_get(params, "initializationOptions"), "showBytes", false);

    return json_pack("{s:o, s:{s:s, s:s}}", "capabilities", server_capabilities(server),
                     "serverInfo", "name", "hawk", "version", HAWK_VERSION);
}

json_t *answer_shutdown(LanguageServer *server, const json_t *params) {
    (void)params;
    server->is_shut_down = true;
    return NULL;
}
