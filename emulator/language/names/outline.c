/* An outline is made in three steps, from the lines and from what the index says of each label.
 *
 *  1. List what each line outside the macros' bodies defines.
 *  2. Choose the labels of code that start routines.  One does if it is the first, is exported or
 *     called, or has a header comment.
 *  3. Give each routine what is defined among its code, and its fields.  Those are the groups of
 *     assignments just above it that its code uses with R2, or that lie under its header. */
#include "language/names/header_comments.h"
#include "language/names/meaning.h"

#include <stdlib.h>
#include <string.h>

/* Only so many lines are searched for what a label stands on, which keeps the time linear. */
enum { LABEL_REACH = 300 };

static uint32_t line_of_item(const OutlineItem *item) {
    return item->range.start.line;
}

static TextRange whole_lines(const FileView *view, uint32_t first, uint32_t last) {
    return (TextRange){{first, 1}, {last, (uint32_t)line_numbered(&view->lines, last)->size + 1}};
}

/* ---- What a label is ---- */

typedef struct {
    bool is_exported, is_called, is_branched_to;
} LabelUses;

static const char *operation_name(const SmalIndex *index, const SmalAssembledLine *line) {
    if (line == index->lines + index->line_count || line->operation == SMAL_NONE)
        return "";
    return index->entities[index->mentions[line->operation].entity].name;
}

static bool is_call_name(const char *operation) {
    return strstr(operation, "CALL") || is_one_of(operation, strlen(operation), "JSR JAL BL BSR");
}

static void note_use(const SmalIndex *index, const SmalMention *use, LabelUses *uses) {
    const SmalAssembledLine *line = &index->lines[use->line];
    const char *inner = operation_name(index, line);
    const char *outer = operation_name(index, outermost_line(index, use->line));
    bool is_loaded = is_one_of(inner, strlen(inner), "LIL LEA");

    if (is_call_name(inner) || is_call_name(outer) ||
        (is_loaded && strcmp(operation_name(index, line + 1), "JSRS") == 0))
        uses->is_called = true;
    else if (inner[0] == 'B' || inner[0] == 'J' || outer[0] == 'B' || outer[0] == 'J')
        uses->is_branched_to = true;
}

static LabelUses uses_of_label(Occurrence label) {
    if (!label.mention)
        return (LabelUses){0};

    const SmalIndex *index = index_of_module(label.module);
    LabelUses uses = {.is_exported = entity_of(label)->is_exported};
    for (uint32_t i = entity_of(label)->first_mention; i != SMAL_NONE;
         i = index->mentions[i].next) {
        if (index->mentions[i].role == SMAL_MENTION_USE && index->mentions[i].line != SMAL_NONE)
            note_use(index, &index->mentions[i], &uses);
    }
    return uses;
}

/* The first line from the label's own on that stores, or null. */
static const SmalLine *labelled_line(const FileView *view, uint32_t number) {
    for (uint32_t at = number; at <= view->lines.count && at - number < LABEL_REACH; at++) {
        const SmalLine *line = line_numbered(&view->lines, at);
        if (line->macro_depth == 0 && is_storing_line(line))
            return line;
    }
    return NULL;
}

/* Whether all that a line stored came from W and ASCII, as when a macro lays out a table. */
static bool calls_data_macro(FileView *view, const SmalLine *line) {
    Occurrences mentions = mentions_on_line(view, (uint32_t)(line - view->lines.items) + 1);
    if (mentions.count == 0 || mentions.items[0].mention->line == SMAL_NONE)
        return false;

    const SmalIndex *index = index_of_module(mentions.items[0].module);
    const SmalAssembledLine *call = &index->lines[mentions.items[0].mention->line];
    bool is_hawk = is_for_hawk(mentions.items[0].module), has_data = false;
    for (uint32_t i = 0; i < call->run_count; i++) {
        const SmalRun *run = &index->runs[call->first_run + i];
        const char *operation = operation_name(index, &index->lines[run->line]);
        if (!is_one_of(operation, strlen(operation), "B H T W ASCII"))
            return false;
        has_data |= strcmp(operation, "ASCII") == 0 || (is_hawk && strcmp(operation, "W") == 0);
    }
    return has_data;
}

static bool is_headed_by_comment(const FileView *view, uint32_t number, const char *name) {
    const SmalLine *above = line_numbered(&view->lines, number - 1);
    if (above && is_storing_line(above))
        return false;

    char *comment = comment_on_definition(&view->lines, number, name, true);
    bool has_comment = comment != NULL;
    free(comment);
    return has_comment;
}

static NameKind kind_of_label(FileView *view, uint32_t number, const char *name, Occurrence label,
                              bool follows_code) {
    const SmalLine *labelled = labelled_line(view, number);
    LabelUses uses = uses_of_label(label);
    if (labelled && (is_data_line(labelled) || calls_data_macro(view, labelled)))
        return NAME_DATA;

    if (uses.is_called || uses.is_exported || named_header_line(&view->lines, number, name))
        return NAME_ROUTINE;
    if (labelled && !uses.is_branched_to &&
        (!follows_code || is_headed_by_comment(view, number, name)))
        return NAME_ROUTINE;
    return NAME_LABEL;
}

/* ---- Listing the definitions ---- */

static Occurrence definition_written_at(FileView *view, uint32_t number, SmalExtent name) {
    NearMentions mentions = mentions_near(view, number, name);
    for (size_t i = 0; i < mentions.count; i++) {
        const SmalMention *mention = mentions.items[i]->mention;
        if (mention->role == SMAL_MENTION_DEFINITION && !mention->is_pasted &&
            mention->range.column == name.start + 1)
            return *mentions.items[i];
    }
    return (Occurrence){0};
}

/* A name among the operands is defined by COMMON, or by the macro that it is given to. */
static NameKind kind_of_defined_operand(FileView *view, const SmalLine *line, Occurrence defined) {
    if (!defined.mention || entity_of(defined)->kind == SMAL_ENTITY_FORMAL)
        return NAME_UNKNOWN;
    if (entity_of(defined)->kind == SMAL_ENTITY_MACRO)
        return NAME_MACRO;

    switch (defined.mention->symbol_kind) {
    case SMAL_SYMBOL_LABEL:
        if (calls_data_macro(view, line))
            return NAME_DATA;
        if (entity_of(defined)->is_exported || uses_of_label(defined).is_called)
            return NAME_ROUTINE;
        return NAME_LABEL;
    case SMAL_SYMBOL_CONSTANT:
        return NAME_CONSTANT;
    case SMAL_SYMBOL_COMMON:
        return NAME_COMMON;
    default:
        return NAME_UNKNOWN;
    }
}

static char *text_after_name(const SmalLine *line, SmalExtent name) {
    SmalExtent rest = {name.end, line->operands.end};
    while (rest.start < rest.end && strchr(" \t,", line->text[rest.start]))
        rest.start++;
    return copy_extent(line, rest);
}

static void list_token(FileView *view, uint32_t number, SmalLineToken token, bool follows_code) {
    const SmalLine *line = line_numbered(&view->lines, number);
    Occurrence defined = definition_written_at(view, number, token.extent);
    OutlineItem item = {.name = copy_extent(line, token.extent),
                        .path = view->path,
                        .range = range_of_extent(number, token.extent),
                        .whole = whole_lines(view, number, number),
                        .parent = NO_OUTLINE_PARENT};

    if (token.kind == SMAL_TOKEN_LABEL) {
        item.kind = kind_of_label(view, number, item.name, defined, follows_code);
    } else if (token.extent.end == line->target.end) {
        item.kind = NAME_CONSTANT;
        item.detail = copy_extent(line, line->operands);
    } else if (token.extent.end == macro_name_of(line).end) {
        item.kind = NAME_MACRO;
        item.detail = text_after_name(line, token.extent);
        item.whole = whole_lines(view, start_of_comment_above(&view->lines, number),
                                 end_of_macro(&view->lines, number));
    } else if (operation_is_one_of(line, "COMMON") && token.extent.start == line->operands.start) {
        item.kind = NAME_COMMON;
        item.detail = text_after_name(line, token.extent);
    } else {
        item.kind = kind_of_defined_operand(view, line, defined);
    }

    if (item.kind == NAME_UNKNOWN) {
        free(item.name);
        return;
    }
    if (!item.detail)
        item.detail = copy_text("");
    APPEND(view->outline.items, view->outline.count, item);
}

static void list_definitions(FileView *view) {
    bool follows_code = false;
    for (uint32_t number = 1; number <= view->lines.count; number++) {
        const SmalLine *line = line_numbered(&view->lines, number);
        if (line->macro_depth > 0)
            continue;

        SmalLineToken token = {0};
        while (smal_line_next_token(line, &token)) {
            if (token.kind == SMAL_TOKEN_LABEL || token.kind == SMAL_TOKEN_NAME)
                list_token(view, number, token, follows_code);
        }
        if (is_storing_line(line) && !is_data_line(line))
            follows_code = true;
    }
}

/* ---- Routines and their members ---- */

/* Its last instruction before the next routine, which starts at line `next`. */
static uint32_t last_line_of_code(FileView *view, uint32_t first, uint32_t next) {
    uint32_t last = first;
    for (uint32_t number = first; number < next; number++) {
        const SmalLine *line = line_numbered(&view->lines, number);
        if (line->macro_depth == 0 && is_storing_line(line) && !is_data_line(line) &&
            !calls_data_macro(view, line))
            last = number;
    }
    return last;
}

static TextSet names_beside_stack_pointer(const FileView *view, uint32_t first, uint32_t last) {
    TextSet names = {0};
    for (uint32_t number = first; number <= last; number++) {
        const SmalLine *line = line_numbered(&view->lines, number);
        if (!line_has_name(line, "R2"))
            continue;

        SmalLineToken token = {0};
        while (smal_line_next_token(line, &token)) {
            if (token.kind == SMAL_TOKEN_NAME)
                text_set_add(&names, line->text + token.extent.start, extent_size(token.extent));
        }
    }
    return names;
}

static bool has_blank_or_code_between(const FileView *view, uint32_t upper, uint32_t lower,
                                      bool blank_counts) {
    for (uint32_t number = upper + 1; number < lower; number++) {
        const SmalLine *line = line_numbered(&view->lines, number);
        bool is_blank = line->form == SMAL_LINE_NO_STATEMENT && extent_size(line->comment) == 0;
        if ((is_blank && blank_counts) || is_storing_line(line) ||
            operation_is_one_of(line, "USE ENDMAC"))
            return true;
    }
    return false;
}

/* The first of the constants that end just before the item at `end`, and have no gap among them. */
static size_t start_of_group(const FileView *view, size_t end) {
    const OutlineItem *items = view->outline.items;
    size_t start = end;
    while (start > 0 && items[start - 1].kind == NAME_CONSTANT &&
           items[start - 1].parent == NO_OUTLINE_PARENT &&
           !has_blank_or_code_between(view, line_of_item(&items[start - 1]),
                                      line_of_item(&items[start]), start < end))
        start--;
    return start;
}

static void widen_to(OutlineItem *routine, const OutlineItem *member) {
    if (member->whole.start.line < routine->whole.start.line)
        routine->whole.start = member->whole.start;
    if (member->whole.end.line > routine->whole.end.line)
        routine->whole.end = member->whole.end;
}

static void adopt_groups_above(FileView *view, size_t position, const TextSet *offsets) {
    OutlineItem *items = view->outline.items, *routine = &items[position];
    uint32_t header = named_header_line(&view->lines, line_of_item(routine), routine->name);
    if (header)
        routine->whole.start.line = header;

    size_t end = position;
    for (size_t start = start_of_group(view, end); start < end; start = start_of_group(view, end)) {
        bool is_record = false;
        for (size_t i = start; i < end; i++)
            is_record |= text_set_has(offsets, items[i].name);
        if (!is_record && (!header || line_of_item(&items[start]) < header))
            return;

        for (size_t i = start; i < end; i++) {
            items[i].parent = position;
            items[i].kind = is_record ? NAME_FIELD : NAME_CONSTANT;
            widen_to(routine, &items[i]);
        }

        /* Constants further up, such as a buffer's size, are not this routine's alone. */
        if (!header)
            return;
        end = start;
    }
}

static void adopt_members(FileView *view, size_t position, size_t next, bool has_records) {
    OutlineItem *items = view->outline.items, *routine = &items[position];
    uint32_t first = line_of_item(routine), next_line = view->lines.count + 1;
    if (next < view->outline.count)
        next_line = line_of_item(&items[next]);

    uint32_t last = last_line_of_code(view, first, next_line);
    routine->whole = whole_lines(view, start_of_comment_above(&view->lines, first), last);

    TextSet offsets = {0};
    if (has_records)
        offsets = names_beside_stack_pointer(view, first, last);
    adopt_groups_above(view, position, &offsets);

    for (size_t i = position + 1; i < next; i++) {
        bool is_local = items[i].kind != NAME_MACRO && items[i].kind != NAME_COMMON;
        if (items[i].kind != NAME_LABEL && (!is_local || line_of_item(&items[i]) > last))
            continue;

        items[i].parent = position;
        if (items[i].kind == NAME_CONSTANT && text_set_has(&offsets, items[i].name))
            items[i].kind = NAME_FIELD;
        widen_to(routine, &items[i]);
    }
    text_set_free(&offsets);
}

static size_t next_routine(const Outline *outline, size_t from) {
    while (from < outline->count && outline->items[from].kind != NAME_ROUTINE)
        from++;
    return from;
}

const Outline *view_outline(FileView *view) {
    Outline *outline = &view->outline;
    if (view->has_outline)
        return outline;

    view->has_outline = true;
    list_definitions(view);

    WorkspaceModules readers = view_readers(view);
    bool has_records = readers.count > 0 && is_for_hawk(readers.items[0]);
    for (size_t i = next_routine(outline, 0); i < outline->count; i = next_routine(outline, i + 1))
        adopt_members(view, i, next_routine(outline, i + 1), has_records);
    return outline;
}

/* ---- Questions ---- */

static int compare_with_item(const void *key, const void *item) {
    TextPosition one = *(const TextPosition *)key, other = ((const OutlineItem *)item)->range.start;
    if (one.line != other.line)
        return one.line < other.line ? -1 : 1;
    return (one.column > other.column) - (one.column < other.column);
}

const OutlineItem *outline_item_at(FileView *view, TextPosition start) {
    const Outline *outline = view_outline(view);
    if (outline->count == 0)
        return NULL;
    return bsearch(&start, outline->items, outline->count, sizeof(OutlineItem), compare_with_item);
}

const OutlineItem *routine_around(FileView *view, uint32_t line) {
    const Outline *outline = view_outline(view);
    const OutlineItem *routine = NULL;
    for (size_t i = 0; i < outline->count; i++) {
        if (outline->items[i].kind == NAME_ROUTINE && outline->items[i].whole.start.line <= line)
            routine = &outline->items[i];
    }
    return routine;
}

Outline names_outline(Workspace *workspace, const char *path) {
    Inquiry inquiry = {.workspace = workspace};
    FileView *view = inquiry_view(&inquiry, path);
    Outline outline = *view_outline(view);
    view->outline = (Outline){0};
    inquiry_free(&inquiry);
    return outline;
}

void outline_free(Outline *outline) {
    for (size_t i = 0; i < outline->count; i++) {
        free(outline->items[i].name);
        free(outline->items[i].detail);
    }
    free(outline->items);
    *outline = (Outline){0};
}
