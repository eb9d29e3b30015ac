/* The requests about the name at one place, which each takes as {path, line, column}.  A file that
 * is not SMAL has no names. */
#include "front/web/core/language.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_CHOICES = 1500, MOST_PLACES = 200, LONGEST_QUOTED_LINE = 120 };

/* ---- Explaining ---- */

/* -> {range, parts: [{form, text}]} */
REQUEST(nameHover) {
    static const char *const forms[] = {
        [HOVER_TITLE] = "title", [HOVER_PROSE] = "prose", [HOVER_VERBATIM] = "verbatim"};

    SourcePoint point = argument_point();
    Hover hover = {0};
    if (is_smal_file(point.path))
        hover = names_hover(editor_workspace(), point.path, point.position);

    answer_range("range", point.path, hover.range);
    answer_open_list("parts");
    for (size_t i = 0; i < hover.count; i++) {
        answer_open_object(NULL);
        answer_text("form", forms[hover.parts[i].form]);
        answer_text("text", hover.parts[i].text);
        answer_close();
    }
    answer_close();
    hover_free(&hover);
}

/* A signature is all ASCII, so its offsets are the same in any unit. */
static void answer_signature(const Signature *signature, bool is_active) {
    answer_open_object(NULL);
    answer_text("text", signature->text);
    answer_text("about", signature->about);
    answer_bool("isActive", is_active);

    if (signature->active_operand < signature->operand_count) {
        const SignatureOperand *operand = &signature->operands[signature->active_operand];
        answer_open_object("operand");
        answer_number("from", (double)operand->extent.start);
        answer_number("to", (double)operand->extent.end);
        answer_text("about", operand->about);
        answer_close();
    }
    answer_close();
}

/* -> {forms: [{text, about, isActive, operand: {from, to, about}}]} */
REQUEST(nameSignatures) {
    SourcePoint point = argument_point();
    Signatures signatures = {0};
    if (is_smal_file(point.path))
        signatures = names_signatures(editor_workspace(), point.path, point.position);

    answer_open_list("forms");
    for (size_t i = 0; i < signatures.count; i++)
        answer_signature(&signatures.items[i], i == signatures.active);
    answer_close();
    signatures_free(&signatures);
}

/* ---- Completion ---- */

static bool starts_as_typed(const char *name, SourcePoint point, TextPosition start) {
    if (start.column == 0 || start.column >= point.position.column)
        return true;

    WorkspaceText line = workspace_line(editor_workspace(), point.path, point.position.line);
    const char *typed = line.text + start.column - 1;
    return strncasecmp(name, typed, point.position.column - start.column) == 0;
}

static void answer_choice(const NameChoice *choice) {
    answer_open_object(NULL);
    answer_text("name", choice->name);
    answer_text("detail", choice->detail);
    answer_text("about", choice->about);
    answer_bool("isFile", choice->kind == NAME_FILE);
    answer_number("padding", choice->operands.count > 0 ? choice->padding : 0);
    answer_text("neededLine", choice->needed_line);
    answer_close();
}

/* -> {range, useLine, isPartial, choices}.  Of very many, it gives some that start as typed. */
REQUEST(nameChoices) {
    SourcePoint point = argument_point();
    NameChoices choices = {0};
    if (is_smal_file(point.path))
        choices = names_complete(editor_workspace(), point.path, point.position);

    bool is_partial = choices.count > MOST_CHOICES;
    answer_range("range", point.path, choices.range);
    answer_number("useLine", choices.use_line);
    answer_bool("isPartial", is_partial);

    answer_open_list("choices");
    size_t count = 0;
    for (size_t i = 0; i < choices.count && count < MOST_CHOICES; i++) {
        if (!is_partial || starts_as_typed(choices.items[i].name, point, choices.range.start)) {
            answer_choice(&choices.items[i]);
            count++;
        }
    }
    answer_close();
    name_choices_free(&choices);
}

/* ---- Places ---- */

/* {wantsUses} -> {count, places: [{range, text}]}, of its definitions or of all that mean it. */
REQUEST(namePlaces) {
    Workspace *workspace = editor_workspace();
    SourcePoint point = argument_point();
    NamePlaces places = {0};
    if (is_smal_file(point.path) && argument_number("wantsUses") != 0)
        places = names_references(workspace, point.path, point.position);
    else if (is_smal_file(point.path))
        places = names_definition(workspace, point.path, point.position);

    answer_number("count", (double)places.count);
    answer_open_list("places");
    for (size_t i = 0; i < places.count && i < MOST_PLACES; i++) {
        const NamePlace *place = &places.items[i];
        WorkspaceText line = workspace_line(workspace, place->path, place->range.start.line);
        if (line.size > LONGEST_QUOTED_LINE)
            line.size = LONGEST_QUOTED_LINE;

        answer_open_object(NULL);
        answer_range("range", place->path, place->range);
        answer_prefix("text", line.text, line.size);
        answer_close();
    }
    answer_close();
    name_places_free(&places);
}

/* {newName} -> {oldName, refusal, count, edits}.  With no name, it says whether any would do. */
REQUEST(nameRenaming) {
    SourcePoint point = argument_point();
    char *name = argument_text("newName");
    Renaming renaming = {0};
    if (is_smal_file(point.path) && argument_is_given("newName"))
        renaming = names_rename(editor_workspace(), point.path, point.position, name);
    else if (is_smal_file(point.path))
        renaming = names_prepare_rename(editor_workspace(), point.path, point.position);

    answer_text("oldName", renaming.old_name);
    answer_text("refusal", renaming.refusal);
    answer_number("count", (double)renaming.places.count);

    /* They all borrow the one name. */
    WorkspaceEdits edits = {0};
    for (size_t i = 0; i < renaming.places.count && *name; i++) {
        const NamePlace *place = &renaming.places.items[i];
        APPEND(edits.items, edits.count, (WorkspaceEdit){place->path, place->range, name});
    }
    answer_edits(&edits);

    free(edits.items);
    renaming_free(&renaming);
    free(name);
}
