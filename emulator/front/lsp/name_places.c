/* The requests whose answers are places: definition, references, highlights and renaming. */
#include "front/lsp/name_requests.h"

#include <string.h>

void add_name_capabilities(const LanguageServer *server, json_t *capabilities) {
    static const char *const providers[] = {"hoverProvider",          "definitionProvider",
                                            "referencesProvider",     "documentHighlightProvider",
                                            "documentSymbolProvider", "workspaceSymbolProvider"};
    for (size_t i = 0; i < COUNT_OF(providers); i++)
        set_json_member(capabilities, providers[i], json_true());

    json_t *rename = json_true();
    if (client_can(server, "textDocument.rename.prepareSupport"))
        rename = json_pack("{s:b}", "prepareProvider", true);
    set_json_member(capabilities, "renameProvider", rename);

    set_json_member(capabilities, "completionProvider",
                    json_pack("{s:[s, s]}", "triggerCharacters", "\"", "/"));
    set_json_member(capabilities, "signatureHelpProvider",
                    json_pack("{s:[s, s, s]}", "triggerCharacters", " ", "\t", ","));
    set_json_member(capabilities, "semanticTokensProvider",
                    json_pack("{s:o, s:b}", "legend", semantic_token_legend(), "full", true));
    if (server->shows_bytes)
        set_json_member(capabilities, "inlayHintProvider", json_true());
}

/* ---- Definitions and references ---- */

json_t *answer_definition(LanguageServer *server, const json_t *params) {
    const char *path;
    TextPosition position;
    if (!read_document_position(server, params, &path, &position))
        return NULL;

    NamePlaces places = names_definition(server->workspace, path, position);
    json_t *locations = must_have(json_array());
    for (size_t i = 0; i < places.count; i++)
        append_json(locations,
                    json_of_location(server, places.items[i].path, places.items[i].range));
    name_places_free(&places);
    return locations;
}

json_t *answer_references(LanguageServer *server, const json_t *params) {
    const char *path;
    TextPosition position;
    if (!read_document_position(server, params, &path, &position))
        return NULL;

    bool wants_definitions =
        json_boolean_member(json_object_get(params, "context"), "includeDeclaration", true);
    NamePlaces places = names_references(server->workspace, path, position);
    json_t *locations = must_have(json_array());
    for (size_t i = 0; i < places.count; i++) {
        const NamePlace *place = &places.items[i];
        if (wants_definitions || !place->is_definition)
            append_json(locations, json_of_location(server, place->path, place->range));
    }
    name_places_free(&places);
    return locations;
}

json_t *answer_highlights(LanguageServer *server, const json_t *params) {
    enum { HIGHLIGHT_READ = 2, HIGHLIGHT_WRITE = 3 };
    const char *path;
    TextPosition position;
    if (!read_document_position(server, params, &path, &position))
        return NULL;

    NamePlaces places = names_references(server->workspace, path, position);
    json_t *highlights = must_have(json_array());
    for (size_t i = 0; i < places.count; i++) {
        const NamePlace *place = &places.items[i];
        if (strcmp(place->path, path) == 0)
            append_json(highlights,
                        json_pack("{s:o, s:i}", "range", json_of_range(server, path, place->range),
                                  "kind", place->is_definition ? HIGHLIGHT_WRITE : HIGHLIGHT_READ));
    }
    name_places_free(&places);
    return highlights;
}

/* ---- Renaming ---- */

json_t *answer_prepare_rename(LanguageServer *server, const json_t *params) {
    const char *path;
    TextPosition position;
    if (!read_document_position(server, params, &path, &position))
        return NULL;

    /* Null is how the protocol says that there is no name here. */
    Renaming renaming = names_prepare_rename(server->workspace, path, position);
    json_t *answer = NULL;
    if (!renaming.refusal)
        answer = json_pack("{s:o, s:o}", "range", json_of_range(server, path, renaming.range),
                           "placeholder", json_text(renaming.old_name));
    else if (renaming.old_name)
        refuse_request(server, LSP_REQUEST_FAILED, "%s", renaming.refusal);

    renaming_free(&renaming);
    return answer;
}

json_t *answer_rename(LanguageServer *server, const json_t *params) {
    const char *path;
    TextPosition position;
    if (!read_document_position(server, params, &path, &position))
        return NULL;

    const json_t *given = json_object_get(params, "newName");
    const char *name = json_string_value(given);
    if (!name || strlen(name) != json_string_length(given))
        return refuse_request(server, LSP_INVALID_PARAMS, "the request needs a newName");

    Renaming renaming = names_rename(server->workspace, path, position, name);
    json_t *edit = NULL;
    if (renaming.refusal)
        refuse_request(server, LSP_REQUEST_FAILED, "%s", renaming.refusal);
    else
        edit = must_have(json_object());

    for (size_t i = 0; i < renaming.places.count; i++) {
        const NamePlace *place = &renaming.places.items[i];
        add_workspace_edit(server, edit, place->path, place->range, name);
    }
    renaming_free(&renaming);
    return edit;
}
