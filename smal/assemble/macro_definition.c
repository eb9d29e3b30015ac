/* From MACRO to ENDMAC.  The lines between are gathered in `as->draft`, cut up as macros.h shows,
 * and then packed into one allocation. */
#include "smal/assemble/kinds.h"
#include "smal/assemble/parsing.h"
#include "smal/index/indexing.h"
#include "smal/messages/report.h"

#include <stdlib.h>

/* ---- The MACRO line ---- */

/* [ ":" kind ] */
static OperandKind *optional_kind(Assembler *as) {
    if (!accept_token(as, ':'))
        return NULL;

    as->draft.heading.is_checked = true;
    return as_expect_kind(as);
}

/* formal = name | "=" name [ ":" kind ] | "(" name ")" */
static void parse_formal(Assembler *as) {
    Span opening = as->token.span;
    Formal formal = {.passing = BY_TEXT, .entity = SMAL_NONE};
    if (accept_token(as, '='))
        formal.passing = BY_VALUE;
    else if (accept_token(as, '('))
        formal.passing = BY_LIST;

    Span span = as->token.span;
    formal.name = as_expect_name(as, "the name of a parameter");
    if (!formal.name)
        return;
    if (as->indexer)
        as_index_formal(as, &formal, span);

    if (formal.passing == BY_LIST)
        as_expect_closing(as, opening);
    else if (formal.passing == BY_VALUE)
        formal.kind = optional_kind(as);

    MacroDraft *draft = &as->draft;
    buffer_append(&as->arena, &draft->formals, &formal, sizeof formal);
    draft->heading.formal_count++;
    if (!formal.name->formal)
        formal.name->formal = (uint32_t)draft->heading.formal_count;
}

/* "MACRO" name [ ":" kind ] [ formal { "," formal } ] */
void as_begin_macro(Assembler *as) {
    MacroDraft *draft = &as->draft;
    draft->formals.size = draft->lines.size = draft->pieces.size = 0;
    draft->text.size = draft->origins.size = 0;
    draft->heading =
        (Macro){.pass = as->pass, .mention = SMAL_NONE, .is_standard = as->frame->is_standard};

    as->mode = DEFINING_MACRO;
    as->nesting = 0;
    as->opened_at = as->frame->here;

    Span span = as->token.span;
    Name *name = as_expect_name(as, "the name of the macro");
    draft->heading.name = name;
    draft->gives_way = as->line_is_weak && name && name->macro && name->macro->pass == as->pass;
    if (as->indexer)
        as_index_macro(as, span);

    draft->heading.kind = optional_kind(as);
    if (as->token.kind == TOKEN_END)
        return;
    do
        parse_formal(as);
    while (as_list_continues(as));
}

/* ---- The body ---- */

static void add_literal(Assembler *as, BodyPiece *piece, Span text) {
    buffer_append(&as->arena, &as->draft.text, text.start, span_size(text));
    piece->size += (uint32_t)span_size(text);
    if (as->indexer)
        as_index_body_text(as, text);
}

static void end_piece(Assembler *as, BodyPiece *piece, uint32_t formal) {
    piece->formal = formal;
    buffer_append(&as->arena, &as->draft.pieces, piece, sizeof *piece);
    *piece = (BodyPiece){0};
}

/* Strings and comments are searched for formals like the rest, and each run of apostrophes loses
 * one. */
void as_add_body_line(Assembler *as) {
    MacroDraft *draft = &as->draft;
    BodyLine body = {as->frame->here, draft->pieces.size / sizeof(BodyPiece), draft->text.size};
    buffer_append(&as->arena, &draft->lines, &body, sizeof body);
    draft->heading.line_count++;

    Span line = as->frame->line;
    BodyPiece piece = {0};
    const char *literal = line.start; /* the first byte that is not yet in a piece */

    for (const char *at = line.start; at < line.end;) {
        if (!starts_name(*at)) {
            if (at[0] == '\'' && at[1] != '\'') {
                add_literal(as, &piece, (Span){literal, at});
                literal = at + 1;
            }
            at++;
            continue;
        }

        Token word;
        lexer_scan(&word, at);
        at = word.span.end;
        const Name *name = as_find(as, word.span, word.value);
        if (!name || !name->formal)
            continue;

        add_literal(as, &piece, (Span){literal, word.span.start});
        end_piece(as, &piece, name->formal);
        literal = at;
        if (as->indexer)
            as_index_formal_use(as, name->formal, word.span);
    }

    add_literal(as, &piece, (Span){literal, line.end + 1});
    end_piece(as, &piece, 0);
}

/* ---- ENDMAC ---- */

static const void *pack(char **to, const Buffer *from) {
    char *start = *to;
    if (from->size)
        memcpy(start, from->data, from->size);
    *to += from->size;
    return start;
}

/* The most strictly aligned parts go first. */
static Macro *packed_macro(Assembler *as) {
    const MacroDraft *draft = &as->draft;
    size_t size = sizeof(Macro) + draft->formals.size + draft->lines.size + draft->pieces.size +
                  draft->origins.size + draft->text.size;
    arena_charge(&as->arena, size);
    Macro *macro = malloc(size);
    if (!macro)
        as_out_of_memory(as);

    char *rest = (char *)(macro + 1);
    *macro = draft->heading;
    macro->arena = &as->arena;
    macro->size = size;
    macro->formals = pack(&rest, &draft->formals);
    macro->lines = pack(&rest, &draft->lines);
    macro->pieces = pack(&rest, &draft->pieces);
    if (as->indexer)
        macro->origins = pack(&rest, &draft->origins);
    macro->text = pack(&rest, &draft->text);
    return macro;
}

static bool is_another_form(const Assembler *as, const Macro *macro, const Macro *old) {
    if (old != as->latest_macro || !old->is_checked || !macro->is_checked)
        return false;

    for (; old; old = old->other_form)
        if (old->formal_count == macro->formal_count)
            return false;
    return true;
}

void as_release_macro(Macro *macro) {
    while (macro) {
        macro->references--;
        if (macro->references > 0)
            return;

        Macro *other_form = macro->other_form;
        macro->arena->used -= macro->size;
        free(macro);
        macro = other_form;
    }
}

static void set_reference(Macro **reference, Macro *macro) {
    Macro *old = *reference;
    macro->references++;
    *reference = macro;
    as_release_macro(old);
}

void as_end_macro(Assembler *as, bool is_complete) {
    const MacroDraft *draft = &as->draft;
    const Formal *formals = (const Formal *)draft->formals.data;
    for (size_t i = 0; i < draft->heading.formal_count; i++)
        formals[i].name->formal = 0;
    as->mode = ASSEMBLING;

    Name *name = draft->heading.name;
    if (!name || !is_complete || draft->gives_way)
        return;

    Macro *macro = packed_macro(as);
    if (name->macro && is_another_form(as, macro, name->macro))
        set_reference(&macro->other_form, name->macro);
    if (macro->is_standard)
        set_reference(&name->standard_macro, macro);
    set_reference(&name->macro, macro);
    as->latest_macro = macro;
}
