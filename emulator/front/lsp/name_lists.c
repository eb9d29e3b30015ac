/* The requests about all of a file's or folder's names: symbols, semantic tokens and inlay hints.
 */
#include "front/lsp/name_requests.h"

#include <string.h>

/* ---- Symbols ---- */

/* The protocol has no kind for a label or a macro, so these are the nearest of its first 18. */
static int symbol_kind_of(NameKind kind) {
    enum { METHOD = 6, PROPERTY = 7, FIELD = 8, FUNCTION = 12, VARIABLE = 13, CONSTANT = 14 };
    switch (kind) {
    case NAME_ROUTINE:
        return FUNCTION;
    case NAME_MACRO:
        return METHOD;
    case NAME_LABEL:
        return PROPERTY;
    case NAME_FIELD:
        return FIELD;
    case NAME_CONSTANT:
        return CONSTANT;
    default:
        return VARIABLE;
    }
}

static json_t *json_of_flat_symbol(LanguageServer *server, NameKind kind, const char *name,
                                   const char *routine, NamePlace place) {
    json_t *symbol = must_have(json_pack("{s:o, s:i, s:o}", "name", json_text(name), "kind",
                                         symbol_kind_of(kind), "location",
                                         json_of_location(server, place.path, place.range)));
    if (*routine)
        set_json_member(symbol, "containerName", json_text(routine));
    return symbol;
}

static json_t *json_of_flat_outline(LanguageServer *server, const Outline *outline) {
    json_t *symbols = must_have(json_array());
    for (size_t i = 0; i < outline->count; i++) {
        const OutlineItem *item = &outline->items[i];
        const char *routine = "";
        if (item->parent != NO_OUTLINE_PARENT)
            routine = outline->items[item->parent].name;
        append_json(symbols, json_of_flat_symbol(server, item->kind, item->name, routine,
                                                 (NamePlace){item->path, item->range, true}));
    }
    return symbols;
}

static json_t *json_of_outline_tree(LanguageServer *server, const Outline *outline) {
    json_t *all = must_have(json_array());
    for (size_t i = 0; i < outline->count; i++) {
        const OutlineItem *item = &outline->items[i];
        append_json(all, json_pack("{s:o, s:o, s:i, s:o, s:o, s:[]}", "name", json_text(item->name),
                                   "detail", json_text(item->detail), "kind",
                                   symbol_kind_of(item->kind), "range",
                                   json_of_range(server, item->path, item->whole), "selectionRange",
                                   json_of_range(server, item->path, item->range), "children"));
    }

    json_t *tops = must_have(json_array());
    for (size_t i = 0; i < outline->count; i++) {
        json_t *list = tops;
        if (outline->items[i].parent != NO_OUTLINE_PARENT)
            list = json_object_get(json_array_get(all, outline->items[i].parent), "children");
        append_json(list, json_incref(json_array_get(all, i)));
    }
    json_decref(all);
    return tops;
}

json_t *answer_document_symbols(LanguageServer *server, const json_t *params) {
    const char *path = read_document(server, params);
    if (!path)
        return NULL;

    Outline outline = names_outline(server->workspace, path);
    json_t *symbols;
    if (client_can(server, "textDocument.documentSymbol.hierarchicalDocumentSymbolSupport"))
        symbols = json_of_outline_tree(server, &outline);
    else
        symbols = json_of_flat_outline(server, &outline);
    outline_free(&outline);
    return symbols;
}

json_t *answer_workspace_symbols(LanguageServer *server, const json_t *params) {
    TextList folders = {0};
    if (server->root_folder && *server->root_folder)
        text_list_add(&folders, server->root_folder);
    for (size_t i = 0; i < server->document_count; i++) {
        char *folder = folder_of(server->documents[i].path);
        if (!text_list_has(&folders, folder))
            text_list_add(&folders, folder);
        free(folder);
    }

    FoundNames found =
        names_search(server->workspace, &folders, json_text_member(params, "query", ""));
    json_t *symbols = must_have(json_array());
    for (size_t i = 0; i < found.count; i++) {
        const FoundName *name = &found.items[i];
        append_json(symbols, json_of_flat_symbol(server, name->kind, name->name, name->routine,
                                                 name->place));
    }

    found_names_free(&found);
    text_list_free(&folders);
    return symbols;
}

/* ---- Semantic tokens ---- */

typedef enum {
    COLOUR_KEYWORD,
    COLOUR_MACRO,
    COLOUR_FUNCTION,
    COLOUR_LABEL,
    COLOUR_VARIABLE,
    COLOUR_PROPERTY,
    COLOUR_PARAMETER,
    COLOUR_NUMBER,
    COLOUR_STRING,
    COLOUR_COMMENT,
    COLOUR_NONE
} TokenColour;

enum { MODIFIER_DEFINITION = 1, MODIFIER_READ_ONLY = 2, MODIFIER_STANDARD = 4 };

json_t *semantic_token_legend(void) {
    return json_pack("{s:[s,s,s,s,s,s,s,s,s,s], s:[s,s,s]}", "tokenTypes", "keyword", "macro",
                     "function", "label", "variable", "property", "parameter", "number", "string",
                     "comment", "tokenModifiers", "definition", "readonly", "defaultLibrary");
}

static TokenColour colour_of_token(const SourceToken *token) {
    static const TokenColour colours[NAME_KIND_COUNT] = {
        [NAME_UNKNOWN] = COLOUR_NONE,        [NAME_ROUTINE] = COLOUR_FUNCTION,
        [NAME_LABEL] = COLOUR_LABEL,         [NAME_DATA] = COLOUR_VARIABLE,
        [NAME_COMMON] = COLOUR_VARIABLE,     [NAME_FIELD] = COLOUR_PROPERTY,
        [NAME_CONSTANT] = COLOUR_VARIABLE,   [NAME_REGISTER] = COLOUR_VARIABLE,
        [NAME_MACRO] = COLOUR_MACRO,         [NAME_FORMAL] = COLOUR_PARAMETER,
        [NAME_INSTRUCTION] = COLOUR_KEYWORD, [NAME_DIRECTIVE] = COLOUR_KEYWORD,
        [NAME_FUNCTION] = COLOUR_FUNCTION,   [NAME_FILE] = COLOUR_STRING};

    if (token->syntax == SMAL_TOKEN_NUMBER)
        return COLOUR_NUMBER;
    if (token->syntax == SMAL_TOKEN_STRING || token->syntax == SMAL_TOKEN_TEXT)
        return COLOUR_STRING;
    if (token->syntax == SMAL_TOKEN_COMMENT)
        return COLOUR_COMMENT;
    return colours[token->kind];
}

static unsigned modifiers_of_token(const SourceToken *token) {
    unsigned modifiers = 0;
    if (token->is_definition)
        modifiers |= MODIFIER_DEFINITION;
    if (token->kind == NAME_CONSTANT)
        modifiers |= MODIFIER_READ_ONLY;
    if (token->is_standard)
        modifiers |= MODIFIER_STANDARD;
    return modifiers;
}

/* Each token is five numbers, and its place is counted from the start of the one before. */
json_t *answer_semantic_tokens(LanguageServer *server, const json_t *params) {
    const char *path = read_document(server, params);
    if (!path)
        return NULL;

    SourceTokens tokens = names_tokens(server->workspace, path);
    json_t *data = must_have(json_array());
    uint32_t line = 1, column = 0;
    for (size_t i = 0; i < tokens.count; i++) {
        const SourceToken *token = &tokens.items[i];
        if (colour_of_token(token) == COLOUR_NONE)
            continue;

        uint32_t start = client_column(server, path, token->range.start);
        if (token->range.start.line != line)
            column = 0;
        uint32_t numbers[] = {token->range.start.line - line, start - column,
                              client_column(server, path, token->range.end) - start,
                              colour_of_token(token), modifiers_of_token(token)};
        for (size_t j = 0; j < COUNT_OF(numbers); j++)
            append_json(data, json_integer(numbers[j]));

        line = token->range.start.line;
        column = start;
    }

    source_tokens_free(&tokens);
    return json_pack("{s:o}", "data", data);
}

/* ---- Inlay hints ---- */

json_t *answer_inlay_hints(LanguageServer *server, const json_t *params) {
    const char *path = read_document(server, params);
    TextRange range;
    if (!path)
        return NULL;
    if (!read_range(server, path, json_object_get(params, "range"), &range))
        return refuse_request(server, LSP_INVALID_PARAMS, "the request needs a range");

    json_t *hints = must_have(json_array());
    if (!server->shows_bytes)
        return hints;

    FileBytes bytes = names_bytes(server->workspace, path);
    for (size_t i = 0; i < bytes.count; i++) {
        const LineBytes *line = &bytes.items[i];
        if (line->line < range.start.line || line->line > range.end.line)
            continue;

        size_t size = workspace_line(server->workspace, path, line->line).size;
        TextPosition end = {line->line, (uint32_t)size + 1};
        append_json(hints,
                    json_pack("{s:o, s:o, s:b}", "position", json_of_position(server, path, end),
                              "label", json_text(line->summary), "paddingLeft", true));
    }
    file_bytes_free(&bytes);
    return hints;
}
