/* An instruction's or a directive's forms come from its help, and a macro's from the index. */
#include "language/names/signatures.h"

#include <stdlib.h>
#include <string.h>

#define AND_SO_ON "..."

/* ---- From help ---- */

static char *about_operand(const HelpOperand *operand) {
    if (!operand)
        return copy_text("");
    if (operand->note && operand->kind != HELP_ANYTHING)
        return format_text("%s; %s", help_range_text(operand).text, operand->note);
    return copy_text(help_range_text(operand).text);
}

/* form = name [ " " operand { "," operand } [ ",..." ] ] */
static Signature signature_of_form(const HelpTopic *topic, const HelpForm *form) {
    Signature signature = {.text = copy_text(help_form_text(topic, form).text)};
    if (form->effect)
        signature.about = format_text("%s\n%s", form->effect, topic->summary);
    else
        signature.about = copy_text(topic->summary);

    const char *text = signature.text;
    const HelpOperand *const *operand = form->operands;
    for (size_t at = strcspn(text, " "); text[at] && strcmp(text + at + 1, AND_SO_ON) != 0;) {
        SmalExtent extent = {at + 1, at + 1 + strcspn(text + at + 1, ",")};
        APPEND(signature.operands, signature.operand_count,
               (SignatureOperand){extent, about_operand(*operand)});
        if (*operand)
            operand++;
        at = extent.end;
    }
    return signature;
}

Signatures signatures_of_topic(const HelpTopic *topic) {
    Signatures signatures = {0};
    for (size_t i = 0; i < help_form_count(topic); i++)
        APPEND(signatures.items, signatures.count, signature_of_form(topic, &topic->forms[i]));
    return signatures;
}

/* ---- From the index ---- */

static bool defines_formal(const SmalIndex *index, const SmalMention *mention) {
    return mention < index->mentions + index->mention_count &&
           mention->role == SMAL_MENTION_DEFINITION &&
           index->entities[mention->entity].kind == SMAL_ENTITY_FORMAL;
}

static Signature signature_of_definition(FileView *view, Occurrence definition) {
    const SmalIndex *index = index_of_module(definition.module);
    Signature signature = {.about = comment_on_occurrence(view, definition)};
    if (!signature.about)
        signature.about = copy_text("");

    Capture text;
    FILE *stream = capture_start(&text);
    fputs(entity_of(definition)->name, stream);
    size_t length = strlen(entity_of(definition)->name);

    for (const SmalMention *formal = definition.mention + 1; defines_formal(index, formal);
         formal++) {
        const char *name = index->entities[formal->entity].name;
        fprintf(stream, "%c%s", signature.operand_count == 0 ? ' ' : ',', name);
        SmalExtent extent = {length + 1, length + 1 + strlen(name)};
        APPEND(signature.operands, signature.operand_count,
               (SignatureOperand){extent, copy_text("")});
        length = extent.end;
    }

    signature.text = capture_finish(&text);
    return signature;
}

static bool is_checked_macro(FileView *view, Occurrence definition) {
    const SmalIndex *index = index_of_module(definition.module);
    const SmalAssembledLine *heading = &index->lines[definition.mention->line];
    FileView *home = inquiry_view(view->inquiry, index->files[heading->file].path);
    const SmalLine *line = line_numbered(&home->lines, heading->number);
    return line && memchr(line->text + line->operands.start, ':', extent_size(line->operands));
}

static bool has_form_with(const Signatures *signatures, size_t operand_count) {
    for (size_t i = 0; i < signatures->count; i++) {
        if (signatures->items[i].operand_count == operand_count)
            return true;
    }
    return false;
}

static void signature_free(Signature *signature) {
    for (size_t i = 0; i < signature->operand_count; i++)
        free(signature->operands[i].about);
    free(signature->operands);
    free(signature->text);
    free(signature->about);
}

/* Checked macros of one name, with different numbers of formals, are forms of one macro. */
Signatures signatures_of_macro(FileView *view, Occurrence definition) {
    enum { MAX_FORMS_TRIED = 16 };
    Signatures signatures = {0};
    APPEND(signatures.items, signatures.count, signature_of_definition(view, definition));
    if (definition.mention->line == SMAL_NONE || !is_checked_macro(view, definition))
        return signatures;

    const SmalIndex *index = index_of_module(definition.module);
    size_t tried = 0;
    for (uint32_t i = entity_of(definition)->first_mention;
         i != SMAL_NONE && tried < MAX_FORMS_TRIED; i = index->mentions[i].next) {
        Occurrence other = occurrence_in(definition.module, i);
        if (other.mention->role != SMAL_MENTION_DEFINITION || other.mention->line == SMAL_NONE ||
            other.mention->range.file != definition.mention->range.file ||
            !is_checked_macro(view, other))
            continue;

        tried++;
        Signature form = signature_of_definition(view, other);
        if (has_form_with(&signatures, form.operand_count))
            signature_free(&form);
        else
            APPEND(signatures.items, signatures.count, form);
    }
    return signatures;
}

/* ---- At the cursor ---- */

bool is_in_comment(const SmalLine *line, size_t offset) {
    return extent_size(line->comment) > 0 && offset > line->comment.start;
}

size_t operand_number_at(const SmalLine *line, size_t offset) {
    size_t number = 0, depth = 0;
    SmalLineToken token = {.extent.end = line->operation.end};
    while (smal_line_next_token(line, &token) && token.extent.start < offset) {
        if (extent_spells(line, token.extent, "("))
            depth++;
        else if (extent_spells(line, token.extent, ")") && depth > 0)
            depth--;
        else if (extent_spells(line, token.extent, ",") && depth == 0)
            number++;
    }
    return number;
}

static bool is_open_ended(const Signature *signature) {
    return strstr(signature->text, AND_SO_ON) != NULL;
}

/* The shortest form that has room for all that is typed, or else the longest. */
static bool fits_better(const Signature *one, const Signature *other, size_t typed) {
    if ((one->operand_count >= typed) != (other->operand_count >= typed))
        return one->operand_count >= typed;
    if (one->operand_count >= typed)
        return one->operand_count < other->operand_count;
    return one->operand_count > other->operand_count;
}

static void choose_active(Signatures *signatures, const SmalLine *line, size_t offset) {
    size_t number = operand_number_at(line, offset);
    size_t typed = operand_number_at(line, line->size) + 1;

    for (size_t i = 0; i < signatures->count; i++) {
        Signature *signature = &signatures->items[i];
        signature->active_operand = number;
        if (number >= signature->operand_count)
            signature->active_operand = signature->operand_count - is_open_ended(signature);
        if (fits_better(signature, &signatures->items[signatures->active], typed))
            signatures->active = i;
    }
}

static Signatures signatures_of_line(FileView *view, uint32_t number) {
    const SmalLine *line = line_numbered(&view->lines, number);
    SmalLineToken operation = {.kind = SMAL_TOKEN_OPERATION, .extent = line->operation};
    Meaning meaning;
    HelpTopic topic;

    if (!meaning_of_token(view, number, operation, &meaning))
        return (Signatures){0};
    if (help_on_meaning(view, &meaning, &topic))
        return signatures_of_topic(&topic);
    if (meaning.kind == SMAL_ENTITY_MACRO && meaning.definition.mention)
        return signatures_of_macro(view, meaning.definition);
    return (Signatures){0};
}

Signatures names_signatures(Workspace *workspace, const char *path, TextPosition position) {
    Inquiry inquiry = {.workspace = workspace};
    FileView *view = inquiry_view(&inquiry, path);
    const SmalLine *line = line_numbered(&view->lines, position.line);
    size_t offset = (size_t)position.column - 1;
    Signatures signatures = {0};

    /* The blanks that lead to a comment are no part of the last operand. */
    bool is_operation = line && line->form == SMAL_LINE_OPERATION && offset > line->operation.end;
    if (is_operation && !is_in_comment(line, offset) && !operation_is_one_of(line, "MACRO")) {
        bool awaits_operand =
            extent_size(line->operands) == 0 || line->text[line->operands.end - 1] == ',';
        if (awaits_operand || offset <= line->operands.end + 1)
            signatures = signatures_of_line(view, position.line);
        choose_active(&signatures, line, offset);
    }

    inquiry_free(&inquiry);
    return signatures;
}

void signatures_free(Signatures *signatures) {
    for (size_t i = 0; i < signatures->count; i++)
        signature_free(&signatures->items[i]);
    free(signatures->items);
    *signatures = (Signatures){0};
}
