/* A hover has a title, a sentence on what the name is, and then its comment or help.  On an
 * operation it also has the bytes that the line became, and on a number or a string only those. */
#include "base/paths.h"
#include "language/names/header_comments.h"
#include "language/names/line_bytes.h"
#include "language/names/meaning.h"
#include "language/names/trial.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_LISTED_VALUES = 8 };

/* Takes the text, which may be null. */
static void add_part(Hover *hover, HoverForm form, char *text) {
    if (!text)
        return;

    APPEND(hover->parts, hover->count, (HoverPart){.form = form});
    hover->parts[hover->count - 1].text = text;
}

static char *without_last_line_end(char *text) {
    size_t length = strlen(text);
    if (length > 0 && text[length - 1] == '\n')
        text[length - 1] = '\0';
    return text;
}

static Phrase where_text(const FileView *view, const char *path, uint32_t line) {
    if (strcmp(path, view->path) == 0)
        return phrase_of("line %u", line);
    return phrase_of("line %u of %s", line, base_name(path));
}

static Phrase where_defined(const FileView *view, Occurrence definition) {
    return where_text(view, path_of_occurrence(definition), definition.mention->range.line);
}

/* ---- The line's bytes ---- */

static char *text_of_rows(const LineBytes *bytes) {
    int width = 0;
    for (size_t i = 0; i < bytes->row_count; i++) {
        if ((int)strlen(bytes->rows[i].bytes) > width)
            width = (int)strlen(bytes->rows[i].bytes);
    }

    Capture text;
    FILE *stream = capture_start(&text);
    for (size_t i = 0; i < bytes->row_count; i++) {
        const BytesRow *row = &bytes->rows[i];
        if (*row->instruction)
            fprintf(stream, "%s: %-*s  %s\n", row->address, width, row->bytes, row->instruction);
        else
            fprintf(stream, "%s: %s\n", row->address, row->bytes);
    }
    if (bytes->size_in_rows < bytes->size)
        fprintf(stream, "and %u more", bytes->size - bytes->size_in_rows);
    return without_last_line_end(capture_finish(&text));
}

static void add_bytes(const FileView *view, uint32_t line, Hover *hover) {
    BytesOfLine found = find_bytes_of_line(view, line);
    if (found.bytes.row_count == 0) {
        line_bytes_free(&found.bytes);
        return;
    }

    Phrase subject = phrase_of("This line");
    if (found.call_path)
        subject = phrase_of("In the call at %s%s, this line",
                            where_text(view, found.call_path, found.call_line).text,
                            found.call_count > 1 ? ", which is one of several" : "");

    bool is_linked = found.bytes.rows[0].address[0] == '#';
    add_part(hover, HOVER_PROSE,
             format_text("%s became %u byte%s%s:", subject.text, found.bytes.size,
                         found.bytes.size == 1 ? "" : "s",
                         is_linked ? "" : ", which the linker has yet to place"));
    add_part(hover, HOVER_VERBATIM, text_of_rows(&found.bytes));
    line_bytes_free(&found.bytes);
}

/* ---- Help ---- */

static void add_help_summary(const HelpTopic *topic, bool is_hawk, Hover *hover) {
    Phrase source = {""};
    if (topic->header)
        source = phrase_of(", from %s", topic->header);
    add_part(hover, HOVER_TITLE,
             format_text("%s (%s%s)", topic->name, help_kind_name(topic->kind), source.text));

    /* Even a directive's details speak of the Hawk. */
    if (topic->details && is_hawk)
        add_part(hover, HOVER_PROSE, format_text("%s %s", topic->summary, topic->details));
    else
        add_part(hover, HOVER_PROSE, copy_text(topic->summary));
}

/* The page of `hawk help` below its first paragraph, without the margin. */
static char *facts_of_topic(const HelpTopic *topic) {
    Capture page, facts;
    print_help_topic(capture_start(&page), topic);
    char *text = capture_finish(&page);

    FILE *stream = capture_start(&facts);
    const char *gap = strstr(text, "\n\n");
    for (const char *line = gap ? gap + 2 : ""; *line; line += strspn(line, "\n") > 0) {
        if (strncmp(line, "  ", 2) == 0)
            line += 2;
        size_t length = strcspn(line, "\n");
        fprintf(stream, "%.*s\n", (int)length, line);
        line += length;
    }

    free(text);
    return without_last_line_end(capture_finish(&facts));
}

static void add_help_facts(const HelpTopic *topic, bool is_hawk, Hover *hover) {
    if (is_hawk) {
        add_part(hover, HOVER_VERBATIM, facts_of_topic(topic));
        return;
    }

    for (size_t i = 0; i < help_form_count(topic); i++)
        add_part(hover, HOVER_VERBATIM, copy_text(help_form_text(topic, &topic->forms[i]).text));
}

/* ---- Values ---- */

typedef struct {
    FileView *view;
    LinkedAddresses linked;
    bool has_tried_linking;
} Valuer;

static Phrase number_text(uint32_t number) {
    return phrase_of("%d (#%X)", (int32_t)number, number);
}

/* "" if it has no value, or is an import or block whose address is not known. */
static Phrase value_text(Valuer *valuer, Occurrence occurrence) {
    SmalValue value = occurrence.mention->value;
    if (!occurrence.mention->has_value)
        return (Phrase){""};
    if (value.base == SMAL_ABSOLUTE)
        return number_text(value.offset);

    if (!valuer->has_tried_linking)
        valuer->linked = link_addresses(valuer->view);
    valuer->has_tried_linking = true;

    value = linked_value(&valuer->linked, occurrence.module, value);
    const char *external = external_of_value(index_of_module(occurrence.module), value);
    if (value.base == SMAL_ABSOLUTE)
        return phrase_of("#%06X (%u)", value.offset, value.offset);
    if (!external)
        return phrase_of("the start of %s + %s", base_name(occurrence.module->path),
                         number_text(value.offset).text);
    if (strcmp(external, entity_of(occurrence)->name) == 0 || external[0] == '_')
        return (Phrase){""};
    return phrase_of("%s + %s", external, number_text(value.offset).text);
}

/* An INT exports the last value, and unassembled text would have had the one in force. */
static Occurrence bearer_of_value(Occurrence occurrence) {
    SmalMentionRole role = occurrence.mention->role;
    Occurrence definition = definition_in_force(occurrence);
    if (definition.mention && (role == SMAL_MENTION_EXPORT || role == SMAL_MENTION_UNASSEMBLED))
        return definition;
    return occurrence;
}

/* Each value that the text has, and what led to the first time that it had it. */
typedef struct {
    TextList values, causes;
    bool has_more;
} SeenValues;

static Phrase cause_of_value(const FileView *view, Occurrence occurrence) {
    const SmalIndex *index = index_of_module(occurrence.module);
    if (occurrence.mention->line == SMAL_NONE)
        return phrase_of("in %s", base_name(occurrence.module->path));

    const SmalAssembledLine *call = outermost_line(index, occurrence.mention->line);
    if (call == &index->lines[occurrence.mention->line])
        return phrase_of("in %s", base_name(occurrence.module->path));
    return phrase_of("in the call at %s",
                     where_text(view, index->files[call->file].path, call->number).text);
}

static void list_value(SeenValues *list, Phrase value, Phrase cause) {
    if (!*value.text || text_list_has(&list->values, value.text))
        return;
    if (list->values.count == MAX_LISTED_VALUES) {
        list->has_more = true;
        return;
    }

    text_list_add(&list->values, value.text);
    text_list_add(&list->causes, cause.text);
}

static bool is_reassigned(Occurrence definition) {
    const SmalIndex *index = index_of_module(definition.module);
    size_t count = 0;
    for (uint32_t i = entity_of(definition)->first_mention; i != SMAL_NONE;
         i = index->mentions[i].next)
        count +=
            index->mentions[i].role == SMAL_MENTION_DEFINITION && !index->mentions[i].gives_way;
    return count > 1;
}

/* A macro that is never called might be called under any of the assignments. */
static bool value_is_unknowable(const Meaning *meaning) {
    const SmalMention *written = meaning->written.mention;
    if (written && written->role != SMAL_MENTION_UNASSEMBLED)
        return false;
    return meaning->line->macro_depth > 0 && is_reassigned(meaning->definition);
}

static SeenValues list_values(FileView *view, const Meaning *meaning) {
    SeenValues list = {0};
    if (value_is_unknowable(meaning))
        return list;

    Occurrences all = occurrences_of_text(view, meaning);
    if (all.count == 0)
        APPEND(all.items, all.count, meaning->definition);

    Valuer valuer = {view, .has_tried_linking = false};
    for (size_t i = 0; i < all.count && !list.has_more; i++)
        list_value(&list, value_text(&valuer, bearer_of_value(all.items[i])),
                   cause_of_value(view, all.items[i]));

    linked_addresses_free(&valuer.linked);
    free(all.items);
    return list;
}

static char *text_of_values(const SeenValues *list) {
    Capture text;
    FILE *stream = capture_start(&text);
    for (size_t i = 0; i < list->values.count; i++)
        fprintf(stream, "%s %s\n", list->values.items[i], list->causes.items[i]);
    if (list->has_more)
        fputs("and others", stream);
    return without_last_line_end(capture_finish(&text));
}

static void seen_values_free(SeenValues *list) {
    text_list_free(&list->values);
    text_list_free(&list->causes);
}

/* ---- The user's names ---- */

static Phrase field_description(FileView *view, Occurrence origin) {
    NamePlace place = place_of_occurrence(origin);
    FileView *home = inquiry_view(view->inquiry, place.path);
    const OutlineItem *field = outline_item_at(home, place.range.start);
    return phrase_of("Part of %s's activation record, defined",
                     view_outline(home)->items[field->parent].name);
}

static Phrase description_of_symbol(FileView *view, Occurrence origin, NameKind kind) {
    static const char *const descriptions[NAME_KIND_COUNT] = {
        [NAME_ROUTINE] = "A routine, defined",    [NAME_LABEL] = "A label, defined",
        [NAME_DATA] = "A label of data, defined", [NAME_COMMON] = "A common block, declared",
        [NAME_CONSTANT] = "A constant, defined",  [NAME_REGISTER] = "A register, named"};

    const char *name = entity_of(origin)->name;
    bool is_import = origin.mention->symbol_kind == SMAL_SYMBOL_IMPORT;
    if (is_import && !origin.module->assembly.is_for_other_machine &&
        is_one_of(name, strlen(name), "UNUSED UNAVAIL"))
        return phrase_of("A bound of the free RAM, which the linker supplies. It is imported");
    if (is_import)
        return phrase_of("An import that no module exports, declared");
    if (kind == NAME_FIELD)
        return field_description(view, origin);
    if (kind == NAME_CONSTANT && is_reassigned(origin))
        return phrase_of("A symbol that has several assignments. The one in force is");
    return phrase_of("%s", descriptions[kind] ? descriptions[kind] : "A symbol, defined");
}

static void describe_symbol(FileView *view, const Meaning *meaning, const char *name,
                            Hover *hover) {
    SeenValues list = list_values(view, meaning);
    if (list.values.count == 1)
        add_part(hover, HOVER_TITLE, format_text("%s = %s", name, list.values.items[0]));
    else
        add_part(hover, HOVER_TITLE, copy_text(name));

    Occurrence origin = origin_of(view, meaning->definition);
    if (list.values.count > 1) {
        add_part(hover, HOVER_PROSE, copy_text("Its value on this line varies:"));
        add_part(hover, HOVER_VERBATIM, text_of_values(&list));
    } else if (value_is_unknowable(meaning)) {
        add_part(hover, HOVER_PROSE, copy_text("Its value depends on where this macro is called."));
    } else {
        NameKind kind = kind_of_definition(view, meaning->definition);
        add_part(hover, HOVER_PROSE,
                 format_text("%s at %s.", description_of_symbol(view, origin, kind).text,
                             where_defined(view, origin).text));
        add_part(hover, HOVER_VERBATIM, comment_on_occurrence(view, origin));
    }
    seen_values_free(&list);
}

static char *text_of_statement(const SmalLine *line) {
    if (operation_is_one_of(line, "MACRO"))
        return format_text("MACRO %.*s", (int)extent_size(line->operands),
                           line->text + line->operands.start);
    return copy_extent(line, line->statement);
}

/* A macro that another one defines has its name in the call, and its formals in the body. */
static void describe_macro(FileView *view, Occurrence definition, Hover *hover) {
    const SmalMention *mention = definition.mention;
    FileView *home = inquiry_view(view->inquiry, path_of_occurrence(definition));
    const SmalLine *line = line_numbered(&home->lines, mention->range.line);
    if (line && operation_is_one_of(line, "MACRO") && !mention->is_pasted)
        add_part(hover, HOVER_TITLE, text_of_statement(line));
    else
        add_part(hover, HOVER_TITLE, format_text("MACRO %s", entity_of(definition)->name));

    add_part(hover, HOVER_PROSE,
             format_text("A macro, defined at %s.", where_defined(view, definition).text));
    add_part(hover, HOVER_VERBATIM, comment_on_occurrence(view, definition));
}

static void describe_formal(const FileView *view, const Meaning *meaning, const char *name,
                            Hover *hover) {
    uint32_t number = meaning->text_line;
    if (meaning->definition.mention)
        number = meaning->definition.mention->range.line;
    const SmalLine *heading = line_numbered(&view->lines, number);
    add_part(hover, HOVER_TITLE, copy_text(name));

    WrittenFormal formal = {0};
    while (heading && next_formal(heading, &formal)) {
        if (!extent_spells(heading, formal.name, name))
            continue;

        SmalExtent macro = macro_name_of(heading);
        add_part(hover, HOVER_PROSE,
                 format_text("A formal of the macro %.*s. It stands for %s.",
                             (int)extent_size(macro), heading->text + macro.start,
                             meaning_of_formal(heading, formal)));
        return;
    }
}

static void describe_unassembled(FileView *view, const Meaning *meaning, const char *name,
                                 Hover *hover) {
    const SmalLine *line = line_numbered(&view->lines, meaning->text_line);
    bool is_label = meaning->text_extent.end < line->labels.end;
    add_part(hover, HOVER_TITLE, is_label ? copy_text(name) : text_of_statement(line));
    add_part(hover, HOVER_PROSE, format_text("Defined at line %u.", meaning->text_line));
    add_part(hover, HOVER_VERBATIM,
             comment_on_definition(&view->lines, meaning->text_line, name,
                                   kind_of_meaning(view, meaning) == NAME_ROUTINE));
}

static void describe_file(FileView *view, const Meaning *meaning, const char *path, Hover *hover) {
    if (entity_of(meaning->written)->file == SMAL_NONE)
        return;

    add_part(hover, HOVER_TITLE, copy_text(path));
    const ParsedLines *lines = &inquiry_view(view->inquiry, path)->lines;
    add_part(hover, HOVER_VERBATIM, opening_comment(lines));
}

/* As in R'n, which is R8 in one call and R9 in the next.  Returns whether it is such a piece. */
static bool describe_piece(FileView *view, const Meaning *meaning, Hover *hover) {
    const SmalMention *written = meaning->written.mention;
    if (!written || !written->is_pasted)
        return false;

    TextList names = {0};
    Phrase list = {""};
    Occurrences mentions = mentions_on_line(view, meaning->line_number);
    for (size_t i = 0; i < mentions.count && names.count < MAX_LISTED_VALUES; i++) {
        const char *name = entity_of(mentions.items[i])->name;
        if (mentions.items[i].mention->range.column != written->range.column ||
            text_list_has(&names, name))
            continue;

        list = phrase_of("%s%s%s", list.text, names.count > 0 ? ", " : "", name);
        text_list_add(&names, name);
    }

    bool varies = names.count > 1;
    if (varies)
        add_part(hover, HOVER_PROSE,
                 format_text("A macro makes this part of several names, such as %s.", list.text));
    text_list_free(&names);
    return varies;
}

/* ---- The whole ---- */

static void describe_name(FileView *view, const Meaning *meaning, Hover *hover) {
    char *name = name_of_meaning(meaning);
    if (meaning->kind == SMAL_ENTITY_FORMAL)
        describe_formal(view, meaning, name, hover);
    else if (meaning->kind == SMAL_ENTITY_FILE)
        describe_file(view, meaning, name, hover);
    else if (meaning->text_line)
        describe_unassembled(view, meaning, name, hover);
    else if (meaning->definition.mention && meaning->kind == SMAL_ENTITY_MACRO)
        describe_macro(view, meaning->definition, hover);
    else if (meaning->definition.mention)
        describe_symbol(view, meaning, name, hover);
    free(name);
}

/* The help says what its value is, unless that is left to the linker. */
static void add_linked_address(FileView *view, const Meaning *meaning, Hover *hover) {
    SeenValues list = list_values(view, meaning);
    if (list.values.count == 1 && list.values.items[0][0] == '#')
        add_part(hover, HOVER_PROSE, format_text("Its address is %s.", list.values.items[0]));
    seen_values_free(&list);
}

static void describe(FileView *view, const Meaning *meaning, Hover *hover) {
    bool is_operation = meaning->extent.start == meaning->line->operation.start;
    bool is_hawk = is_for_hawk(meaning->module);
    if (describe_piece(view, meaning, hover))
        return;

    HelpTopic topic;
    bool has_help = help_on_meaning(view, meaning, &topic);

    if (has_help)
        add_help_summary(&topic, is_hawk, hover);
    else
        describe_name(view, meaning, hover);

    if (has_help && meaning->kind == SMAL_ENTITY_SYMBOL && meaning->definition.mention)
        add_linked_address(view, meaning, hover);
    if (is_operation)
        add_bytes(view, meaning->line_number, hover);
    if (has_help)
        add_help_facts(&topic, is_hawk, hover);
}

Hover names_hover(Workspace *workspace, const char *path, TextPosition position) {
    Inquiry inquiry = {.workspace = workspace};
    FileView *view = inquiry_view(&inquiry, path);
    const SmalLine *line = line_numbered(&view->lines, position.line);
    Hover hover = {0};
    Meaning meaning;
    SmalLineToken token;

    if (meaning_at(view, position, &meaning)) {
        hover.range = range_of_extent(position.line, meaning.extent);
        describe(view, &meaning, &hover);
    } else if (line && token_at(line, (size_t)position.column - 1, &token) &&
               (token.kind == SMAL_TOKEN_NUMBER || token.kind == SMAL_TOKEN_STRING)) {
        hover.range = range_of_extent(position.line, token.extent);
        add_bytes(view, position.line, &hover);
    }

    inquiry_free(&inquiry);
    return hover;
}

void hover_free(Hover *hover) {
    for (size_t i = 0; i < hover->count; i++)
        free(hover->parts[i].text);
    free(hover->parts);
    *hover = (Hover){0};
}
