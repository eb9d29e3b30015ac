/* The requests that are about a whole file or program. */
#include "front/lsp/handlers.h"

#include <string.h>

/* hawk/program: {uri} -> {sources: [path]}, which is what to launch in order to run that file. */
json_t *answer_program(LanguageServer *server, const json_t *params) {
    const char *uri = json_text_member(params, "uri", NULL);
    if (!uri)
        return refuse_request(server, LSP_INVALID_PARAMS, "the request needs a uri");

    TextList paths = workspace_sources_of(server->workspace, path_of_uri(server, uri));
    json_t *sources = must_have(json_array());
    for (size_t i = 0; i < paths.count; i++) {
        json_t *source_uri = json_of_uri(server, paths.items[i]);
        char *path = decode_file_uri(json_string_value(source_uri));
        if (path)
            append_json(sources, json_exact_text(path, strlen(path)));
        free(path);
        json_decref(source_uri);
    }

    text_list_free(&paths);
    return json_pack("{s:o}", "sources", sources);
}
