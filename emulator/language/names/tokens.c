/* The syntax of each line gives the tokens, and each name's meaning gives its kind. */
#include "language/names/meaning.h"

#include <stdlib.h>

static bool is_defined_here(const Meaning *meaning) {
    if (meaning->written.mention)
        return meaning->written.mention->role == SMAL_MENTION_DEFINITION;
    return meaning->text_line == meaning->line_number &&
           meaning->text_extent.start == meaning->extent.start;
}

static void classify(FileView *view, uint32_t number, SmalLineToken written, SourceToken *token) {
    Meaning meaning;
    if (!meaning_of_token(view, number, written, &meaning))
        return;

    token->kind = kind_of_meaning(view, &meaning);
    token->is_definition = is_defined_here(&meaning);
    if (meaning.definition.mention && meaning.kind != SMAL_ENTITY_FORMAL)
        token->is_standard = is_hawk_file(path_of_occurrence(origin_of(view, meaning.definition)));
}

SourceTokens names_tokens(Workspace *workspace, const char *path) {
    Inquiry inquiry = {.workspace = workspace};
    FileView *view = inquiry_view(&inquiry, path);
    SourceTokens tokens = {0};

    for (uint32_t number = 1; number <= view->lines.count; number++) {
        const SmalLine *line = line_numbered(&view->lines, number);
        SmalLineToken written = {0};
        while (smal_line_next_token(line, &written)) {
            bool is_sign = written.kind == SMAL_TOKEN_OPERATION && !is_name_token(line, written);
            if (written.kind == SMAL_TOKEN_PUNCTUATION || written.kind == SMAL_TOKEN_FOREIGN ||
                is_sign)
                continue;

            SourceToken token = {range_of_extent(number, written.extent), .syntax = written.kind};
            if (is_name_token(line, written))
                classify(view, number, written, &token);
            APPEND(tokens.items, tokens.count, token);
        }
    }

    inquiry_free(&inquiry);
    return tokens;
}

void source_tokens_free(SourceTokens *tokens) {
    free(tokens->items);
    *tokens = (SourceTokens){0};
}
