/* The requests about names.  Each handler asks language/names.h, and puts the answer into JSON. */
#ifndef FRONT_LSP_NAME_REQUESTS_H
#define FRONT_LSP_NAME_REQUESTS_H

#include "front/lsp/handlers.h"

/* ---- name_places.c ---- */

void add_name_capabilities(const LanguageServer *server, json_t *capabilities);

json_t *answer_definition(LanguageServer *server, const json_t *params);
json_t *answer_references(LanguageServer *server, const json_t *params);
json_t *answer_highlights(LanguageServer *server, const json_t *params);
json_t *answer_prepare_rename(LanguageServer *server, const json_t *params);
json_t *answer_rename(LanguageServer *server, const json_t *params);

/* ---- name_help.c ---- */

json_t *answer_hover(LanguageServer *server, const json_t *params);
json_t *answer_completion(LanguageServer *server, const json_t *params);
json_t *answer_signature_help(LanguageServer *server, const json_t *params);

/* ---- name_lists.c ---- */

json_t *answer_document_symbols(LanguageServer *server, const json_t *params);
json_t *answer_workspace_symbols(LanguageServer *server, const json_t *params);
json_t *answer_semantic_tokens(LanguageServer *server, const json_t *params);
json_t *answer_inlay_hints(LanguageServer *server, const json_t *params);
json_t *semantic_token_legend(void);

#endif
