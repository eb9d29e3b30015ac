/* MACRO to ENDMAC.  A body is cut up at its formals once, so that a call only has to paste. */
#include "smal/assemble/assembler.h"

#include <stdlib.h>

/* A macro is held by its name, by a newer form of it, and by each call that is under way. */
void as_release_macro(Macro *macro) {
    while (macro && --macro->references == 0) {
        Macro *other_form = macro->other_form;
        free(macro);
        macro = other_form;
    }
}

static OperandKind *optional_kind(Assembler *as) {
    if (!accept_token(as, ':'))
        return NULL;
    as->definition.heading.is_checked = true;
    return as_expect_kind(as);
}

/* formal = name | "=" name [ ":" kind ] | "(" name ")" */
static void formal(Assembler *as) {
    Span opening = as->token.span;
    ArgumentPassing passing = accept_token(as, '=')   ? BY_VALUE
                              : accept_token(as, '(') ? BY_LIST
                                                      : BY_TEXT;
    Formal parsed = {.name = as_expect_name(as, "the name of a parameter"), .passing = passing};
    if (!parsed.name)
        return;
    if (passing == BY_LIST)
        as_close_parenthesis(as, opening);
    if (passing == BY_VALUE)
        parsed.kind = optional_kind(as);
    buffer_append(&as->arena, &as->definition.formals, &parsed, sizeof parsed);
    uint32_t number = (uint32_t)++as->definition.heading.formal_count;
    if (!parsed.name->formal)
        parsed.name->formal = number;
}

/* "MACRO" name [ ":" kind ] [ formal { "," formal } ] */
void as_begin_macro(Assembler *as) {
    MacroDraft *definition = &as->definition;
    definition->formals.size = definition->lines.size = 0;
    definition->pieces.size = definition->text.size = 0;
    definition->is_weak = as->line_is_weak;
    definition->heading = (Macro){.pass = as->pass, .is_standard = as->frame->is_standard};
    as->mode = DEFINING;
    as->nesting = 0;
    as->opened_at = as->frame->here;

    definition->heading.name = as_expect_name(as, "the name of the macro");
    definition->heading.kind = optional_kind(as);
    if (as->token.kind == TOKEN_END)
        return;
    do
        formal(as);
    while (as_list_continues(as));
}

static void end_piece(Assembler *as, size_t *start, uint32_t formal_number) {
    MacroDraft *definition = &as->definition;
    BodyPiece piece = {(uint32_t)(definition->text.size - *start), formal_number};
    buffer_append(&as->arena, &definition->pieces, &piece, sizeof piece);
    *start = definition->text.size;
}

/* Strings and comments are scanned like the rest, and each run of apostrophes loses one. */
void as_add_body_line(Assembler *as) {
    MacroDraft *definition = &as->definition;
    Buffer *text = &definition->text;
    Span line = as->frame->line;
    size_t start = text->size;
    BodyLine body = {as->frame->here, definition->pieces.size / sizeof(BodyPiece), start};
    buffer_append(&as->arena, &definition->lines, &body, sizeof body);
    definition->heading.line_count++;

    buffer_reserve(&as->arena, text, span_size(line) + 1);
    for (const char *at = line.start; at <= line.end;) {
        if (!starts_name(*at)) {
            if (*at != '\'' || at[1] == '\'')
                text->data[text->size++] = *at;
            at++;
            continue;
        }
        Token word;
        lexer_scan(&word, at);
        const Name *name = as_find(as, word.span, word.value);
        if (name && name->formal)
            end_piece(as, &start, name->formal);
        else
            buffer_append(&as->arena, text, at, span_size(word.span));
        at = word.span.end;
    }
    end_piece(as, &start, 0);
}

static const void *pack(char **to, const Buffer *from) {
    char *start = *to;
    if (from->size)
        memcpy(start, from->data, from->size);
    *to += from->size;
    return start;
}

/* In one allocation, the most strictly aligned parts first. */
static Macro *packed_macro(Assembler *as) {
    const MacroDraft *definition = &as->definition;
    Macro *macro = malloc(sizeof *macro + definition->formals.size + definition->lines.size +
                          definition->pieces.size + definition->text.size);
    if (!macro)
        as_out_of_memory(as);
    char *rest = (char *)(macro + 1);
    *macro = definition->heading;
    macro->formals = pack(&rest, &definition->formals);
    macro->lines = pack(&rest, &definition->lines);
    macro->pieces = pack(&rest, &definition->pieces);
    macro->text = pack(&rest, &definition->text);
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

static void hold(Macro **holder, Macro *macro) {
    Macro *old = *holder;
    macro->references++;
    *holder = macro;
    as_release_macro(old);
}

void as_end_macro(Assembler *as, bool is_complete) {
    const MacroDraft *definition = &as->definition;
    const Formal *formals = (const Formal *)definition->formals.data;
    for (size_t i = 0; i < definition->heading.formal_count; i++)
        formals[i].name->formal = 0;
    as->mode = ASSEMBLING;

    Name *name = definition->heading.name;
    if (!name || !is_complete ||
        (definition->is_weak && name->macro && name->macro->pass == as->pass))
        return;
    Macro *macro = packed_macro(as);
    if (name->macro && is_another_form(as, macro, name->macro))
        hold(&macro->other_form, name->macro);
    if (macro->is_standard)
        hold(&name->standard_macro, macro);
    hold(&name->macro, macro);
    as->latest_macro = macro;
}
