/* The requests that explain: hover, completion and signature help.
 *
 * Only a hover is ever Markdown.  Its prose has each punctuation mark escaped, and the rest is
 * between fences that are longer than any run of backticks in it, so a user's text stays text. */
#include "front/lsp/name_requests.h"

#include <string.h>

/* ---- Hover ---- */

static void print_escaped(FILE *stream, const char *text) {
    for (const char *at = text; *at; at++) {
        if (*at == '\n' || *at == '\r')
            fputc(' ', stream);
        else if (strchr("\\`*_[]<>&|~!#$@", *at) || (at[0] == ':' && at[1] == '/'))
            fprintf(stream, "\\%c", *at);
        else
            fputc(*at, stream);
    }
}

static void print_fence(FILE *stream, const char *text) {
    size_t longest = 2;
    for (const char *at = strchr(text, '`'); at; at = strchr(at, '`')) {
        size_t length = strspn(at, "`");
        if (length > longest)
            longest = length;
        at += length;
    }

    for (size_t i = 0; i <= longest; i++)
        fputc('`', stream);
}

static void print_markdown(FILE *stream, const HoverPart *part) {
    if (part->form == HOVER_PROSE) {
        print_escaped(stream, part->text);
        return;
    }

    print_fence(stream, part->text);
    fprintf(stream, "text\n%s\n", part->text);
    print_fence(stream, part->text);
}

/* VS Code leaves no gap between two such parts, so they need a rule. */
static bool are_both_fenced(const HoverPart *first, const HoverPart *second) {
    return first->form != HOVER_PROSE && second->form != HOVER_PROSE;
}

static json_t *json_of_hover(LanguageServer *server, const char *path, const Hover *hover) {
    bool is_markdown = client_lists(server, "textDocument.hover.contentFormat", "markdown");
    Capture capture;
    FILE *stream = capture_start(&capture);
    for (size_t i = 0; i < hover->count; i++) {
        if (i > 0)
            fputs("\n\n", stream);
        if (is_markdown && i > 0 && are_both_fenced(&hover->parts[i - 1], &hover->parts[i]))
            fputs("---\n\n", stream);
        if (is_markdown)
            print_markdown(stream, &hover->parts[i]);
        else
            fputs(hover->parts[i].text, stream);
    }

    char *text = capture_finish(&capture);
    json_t *json =
        json_pack("{s:{s:s, s:o}, s:o}", "contents", "kind", is_markdown ? "markdown" : "plaintext",
                  "value", json_text(text), "range", json_of_range(server, path, hover->range));
    free(text);
    return json;
}

json_t *answer_hover(LanguageServer *server, const json_t *params) {
    const char *path;
    TextPosition position;
    if (!read_document_position(server, params, &path, &position))
        return NULL;

    Hover hover = names_hover(server->workspace, path, position);
    json_t *json = hover.count > 0 ? json_of_hover(server, path, &hover) : NULL;
    hover_free(&hover);
    return json;
}

/* ---- Completion ---- */

static void set_unless_empty(json_t *object, const char *name, const char *text) {
    if (*text)
        set_json_member(object, name, json_text(text));
}

/* Some clients take a bare string for Markdown. */
static void set_documentation(json_t *object, const char *text) {
    if (*text)
        set_json_member(object, "documentation",
                        json_pack("{s:s, s:o}", "kind", "plaintext", "value", json_text(text)));
}

/* Names have no character that means anything in a snippet.  The caller frees it. */
static char *snippet_of(const NameChoice *choice) {
    Capture snippet;
    FILE *stream = capture_start(&snippet);
    fprintf(stream, "%s%*s", choice->name, (int)choice->padding, "");
    for (size_t i = 0; i < choice->operands.count; i++)
        fprintf(stream, "%s${%zu:%s}", i > 0 ? "," : "", i + 1, choice->operands.items[i]);
    return capture_finish(&snippet);
}

static int completion_kind_of(NameKind kind) {
    enum { FUNCTION = 3, FIELD = 5, VARIABLE = 6, VALUE = 12, KEYWORD = 14 };
    enum { FILE_NAME = 17, REFERENCE = 18 };
    static const int kinds[NAME_KIND_COUNT] = {
        [NAME_UNKNOWN] = VARIABLE,  [NAME_ROUTINE] = FUNCTION,  [NAME_LABEL] = REFERENCE,
        [NAME_DATA] = VARIABLE,     [NAME_COMMON] = VARIABLE,   [NAME_FIELD] = FIELD,
        [NAME_CONSTANT] = VALUE,    [NAME_REGISTER] = VARIABLE, [NAME_MACRO] = FUNCTION,
        [NAME_FORMAL] = VARIABLE,   [NAME_FUNCTION] = FUNCTION, [NAME_INSTRUCTION] = KEYWORD,
        [NAME_DIRECTIVE] = KEYWORD, [NAME_FILE] = FILE_NAME};
    return kinds[kind];
}

static json_t *json_of_choice(LanguageServer *server, const char *path, const NameChoices *choices,
                              size_t position) {
    enum { FORMAT_SNIPPET = 2 };
    const NameChoice *choice = &choices->items[position];
    json_t *item = must_have(json_pack("{s:o, s:i, s:s}", "label", json_text(choice->name), "kind",
                                       completion_kind_of(choice->kind), "sortText",
                                       phrase_of("%07zu", position).text));
    set_unless_empty(item, "detail", choice->detail);
    set_documentation(item, choice->about);

    char *text;
    if (choice->operands.count > 0 &&
        client_can(server, "textDocument.completion.completionItem.snippetSupport")) {
        text = snippet_of(choice);
        set_json_member(item, "insertTextFormat", json_integer(FORMAT_SNIPPET));
    } else {
        text = copy_text(choice->name);
    }
    set_json_member(item, "textEdit", json_of_text_edit(server, path, choices->range, text));
    free(text);

    if (choice->needed_line) {
        TextRange gap = text_range_on_line(choices->use_line, 1, 0);
        set_json_member(
            item, "additionalTextEdits",
            json_pack("[o]", json_of_text_edit(server, path, gap, choice->needed_line)));
    }
    return item;
}

json_t *answer_completion(LanguageServer *server, const json_t *params) {
    const char *path;
    TextPosition position;
    if (!read_document_position(server, params, &path, &position))
        return NULL;

    NameChoices choices = names_complete(server->workspace, path, position);
    json_t *items = must_have(json_array());
    for (size_t i = 0; i < choices.count; i++)
        append_json(items, json_of_choice(server, path, &choices, i));
    name_choices_free(&choices);
    return json_pack("{s:b, s:o}", "isIncomplete", false, "items", items);
}

/* ---- Signature help ---- */

/* A signature is all ASCII, so its offsets are the same in any unit. */
static json_t *json_of_operand(const LanguageServer *server, const Signature *signature,
                               const SignatureOperand *operand) {
    SmalExtent extent = operand->extent;
    json_t *label;
    if (client_can(server, "textDocument.signatureHelp.signatureInformation."
                           "parameterInformation.labelOffsetSupport"))
        label = json_pack("[I, I]", (json_int_t)extent.start, (json_int_t)extent.end);
    else
        label = json_exact_text(signature->text + extent.start, extent.end - extent.start);

    json_t *json = must_have(json_pack("{s:o}", "label", label));
    set_documentation(json, operand->about);
    return json;
}

static json_t *json_of_signature(const LanguageServer *server, const Signature *signature) {
    json_t *operands = must_have(json_array());
    for (size_t i = 0; i < signature->operand_count; i++)
        append_json(operands, json_of_operand(server, signature, &signature->operands[i]));

    json_t *json =
        must_have(json_pack("{s:o, s:o, s:I}", "label", json_text(signature->text), "parameters",
                            operands, "activeParameter", (json_int_t)signature->active_operand));
    set_documentation(json, signature->about);
    return json;
}

json_t *answer_signature_help(LanguageServer *server, const json_t *params) {
    const char *path;
    TextPosition position;
    if (!read_document_position(server, params, &path, &position))
        return NULL;

    Signatures signatures = names_signatures(server->workspace, path, position);
    if (signatures.count == 0)
        return NULL;

    json_t *forms = must_have(json_array());
    for (size_t i = 0; i < signatures.count; i++)
        append_json(forms, json_of_signature(server, &signatures.items[i]));
    json_t *help = json_pack("{s:o, s:I, s:I}", "signatures", forms, "activeSignature",
                             (json_int_t)signatures.active, "activeParameter",
                             (json_int_t)signatures.items[signatures.active].active_operand);
    signatures_free(&signatures);
    return help;
}
