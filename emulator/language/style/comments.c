/* uncommented-routine and uncommented-code.  They ask only that there be words, in any form. */
#include "language/style/rules.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_UNCOMMENTED = 20 };

/* A bare semicolon or a ruled line says nothing. */
static bool has_comment(const PlacedLine *line) {
    SmalExtent comment = line->fields[LINE_COMMENT].extent;
    for (size_t at = comment.start; at < comment.end; at++) {
        if (!strchr(";-=*#_~+./| \t", line->syntax.text[at]))
            return true;
    }
    return false;
}

static bool is_letter_or_digit(char character) {
    return isalnum((unsigned char)character) || character == '_' ||
           (unsigned char)character >= 0x80;
}

static bool has_words(const PlacedLine *line) {
    SmalExtent comment = line->fields[LINE_COMMENT].extent;
    for (size_t at = comment.start; at < comment.end; at++) {
        if (line->syntax.text[at] != '_' && is_letter_or_digit(line->syntax.text[at]))
            return true;
    }
    return false;
}

/* ---- uncommented-routine ----
 *
 * A routine starts at a label that is called or exported, unless the code above runs on into it.
 * Its header is any comment between the instruction above and its own first one.  Or it is one
 * anywhere that opens with its name, since routines may share a header. */

/* opening = ";" name { ( "," | "/" | "and" ) name } */
static bool opens_with_name(const PlacedLine *line, const char *name) {
    const char *text = line->syntax.text;
    SmalExtent comment = line->fields[LINE_COMMENT].extent;
    bool expects_name = true;

    for (size_t at = comment.start; at < comment.end;) {
        size_t end = at;
        while (end < comment.end && is_letter_or_digit(text[end]))
            end++;

        if (end == at) {
            if (text[at] == ',' || text[at] == '/')
                expects_name = true;
            at++;
            continue;
        }

        bool is_and = is_one_of(text + at, end - at, "and");
        if (!expects_name && !is_and)
            return false;
        if (is_one_of(text + at, end - at, name))
            return true;
        expects_name = is_and;
        at = end;
    }
    return false;
}

/* Only so many lines are searched each way, which keeps the rule's time linear. */
enum { HEADER_REACH = 300 };

static bool is_named_by_a_header(const StyleFile *file, const PlacedLine *label, const char *name) {
    size_t at = line_number(file, label);
    size_t first = at > HEADER_REACH ? at - HEADER_REACH : 0;

    for (size_t i = first; i < at + HEADER_REACH && i < file->lines.count; i++) {
        const PlacedLine *line = &file->lines.items[i];
        if (line->is_remark && opens_with_name(line, name))
            return true;
    }
    return false;
}

/* Of the other statements, only the export may carry the header. */
static bool may_hold_header(const PlacedLine *line) {
    return line->syntax.form == SMAL_LINE_NO_STATEMENT || operation_is_one_of(&line->syntax, "INT");
}

/* `above` is the last instruction before the routine, or null. */
static bool has_header(const StyleModule *module, const CodeItem *label, const CodeItem *above) {
    const StyleFile *file = file_of_line(module, label->line);
    const PlacedLine *first = file->lines.items, *end = source_of_line(module, label->line) + 1;
    if (above && file_of_line(module, above->outer_line) == file)
        first = source_of_line(module, above->outer_line) + 1;

    const CodeItem *entry = item_labelled(module, label);
    if (file_of_line(module, entry->outer_line) == file &&
        source_of_line(module, entry->outer_line))
        end = source_of_line(module, entry->outer_line);

    /* Side comments that run on belong to the instruction above. */
    while (above && first < end && has_field(first, LINE_COMMENT) && !first->is_remark &&
           !has_field(first, LINE_HEAD) && !has_field(first, LINE_OPERATION))
        first++;

    for (const PlacedLine *line = first; line < end; line++) {
        if (has_words(line) && may_hold_header(line))
            return true;

        /* A faulty line may be a comment that lacks its semicolon. */
        if (operation_is_one_of(&line->syntax, "SUBTITLE") || line->is_left_alone)
            return true;
    }
    return false;
}

static bool *find_called_names(const StyleModule *module) {
    bool *is_called = allocate(module->index->entity_count + 1, sizeof *is_called);
    for (size_t i = 0; i < module->item_count; i++) {
        const CodeItem *item = &module->items[i];
        uint32_t target = target_of_item(module, item);
        if (target == SMAL_NONE)
            continue;

        const CodeItem *call = has_written_target(module, item) ? item : item + 1;
        if (is_call_item(module, call))
            is_called[module->index->mentions[target].entity] = true;
    }
    return is_called;
}

/* A call above may be one that never returns, unless it is only a way to read the PC. */
static bool is_run_into(const StyleModule *module, const CodeItem *label) {
    const CodeItem *above = item_above(module, label);
    if (!above || above->kind != CODE_INSTRUCTION || never_goes_on(module, above))
        return false;
    if (!is_call_item(module, above))
        return true;

    uint32_t target = target_of_item(module, above);
    const SmalMention *mentions = module->index->mentions;
    return target != SMAL_NONE && mentions[target].entity == mentions[label->mention].entity;
}

static bool starts_routine(const StyleModule *module, const CodeItem *label,
                           const bool *is_called) {
    uint32_t entity = module->index->mentions[label->mention].entity;
    if (!is_called[entity] && !module->index->entities[entity].is_exported)
        return false;
    if (label->line != label->outer_line || !source_of_line(module, label->line))
        return false;

    const CodeItem *entry = item_labelled(module, label);
    return entry && entry->kind == CODE_INSTRUCTION && !is_run_into(module, label);
}

void check_routine_comments(const StyleModule *module) {
    bool *is_called = find_called_names(module);
    const CodeItem *above = NULL;
    bool is_place_checked = false; /* a routine may have several names */

    for (size_t i = 0; i < module->item_count; i++) {
        const CodeItem *item = &module->items[i];
        if (item->kind == CODE_INSTRUCTION && source_of_line(module, item->outer_line)) {
            above = item;
            is_place_checked = false;
        }
        if (item->kind != CODE_LABEL || is_place_checked ||
            !starts_routine(module, item, is_called))
            continue;

        is_place_checked = true;
        const StyleFile *file = file_of_line(module, item->line);
        const PlacedLine *line = source_of_line(module, item->line);
        const char *name =
            module->index->entities[module->index->mentions[item->mention].entity].name;
        if (!has_header(module, item, above) && !is_named_by_a_header(file, line, name))
            add_style_finding(file, STYLE_UNCOMMENTED_ROUTINE, line, line->syntax.labels,
                              "the routine %s has no header comment; say what it does, is given, "
                              "returns and uses",
                              name);
    }
    free(is_called);
}

/* ---- uncommented-code ---- */

typedef struct {
    const StyleFile *file;
    const PlacedLine *first, *last;
    size_t count;
    size_t change_count; /* of lines whose operation is not that of the line before */
} BareStretch;

static void end_stretch(BareStretch *stretch) {
    /* One operation over and over, as in a table of branches, needs explaining only once. */
    if (stretch->count > MAX_UNCOMMENTED && stretch->change_count >= MAX_UNCOMMENTED / 2)
        add_style_finding(stretch->file, STYLE_UNCOMMENTED_CODE, stretch->first,
                          stretch->first->syntax.statement,
                          "the %zu instructions from here to line %u have no comment; say what "
                          "each group of them does",
                          stretch->count, line_number(stretch->file, stretch->last));
    *stretch = (BareStretch){0};
}

static bool continues_stretch(const BareStretch *stretch, const StyleFile *file,
                              const PlacedLine *line) {
    if (!stretch->last || file != stretch->file || line < stretch->last)
        return false;

    for (const PlacedLine *between = stretch->last; between <= line; between++) {
        if (has_comment(between))
            return false;
    }
    return true;
}

static bool has_same_operation(const PlacedLine *one, const PlacedLine *other) {
    SmalExtent first = one->syntax.operation, second = other->syntax.operation;
    size_t size = first.end - first.start;
    return size == second.end - second.start &&
           memcmp(one->syntax.text + first.start, other->syntax.text + second.start, size) == 0;
}

/* Another machine's instructions are calls of macros, but so may the rows of a table be. */
static bool is_code_line(const StyleModule *module, const CodeItem *item) {
    if (module->is_for_hawk)
        return item->kind == CODE_INSTRUCTION;
    return item->kind == CODE_DATA && item->line != item->outer_line;
}

void check_code_comments(const StyleModule *module) {
    BareStretch stretch = {0};
    for (size_t i = 0; i < module->item_count; i++) {
        const CodeItem *item = &module->items[i];
        const StyleFile *file = file_of_line(module, item->outer_line);
        const PlacedLine *line = source_of_line(module, item->outer_line);
        if (!is_code_line(module, item) || !line || line == stretch.last)
            continue;

        if (!continues_stretch(&stretch, file, line))
            end_stretch(&stretch);
        if (has_comment(line))
            continue;

        if (stretch.count == 0)
            stretch = (BareStretch){.file = file, .first = line};
        else if (!has_same_operation(stretch.last, line))
            stretch.change_count++;
        stretch.count++;
        stretch.last = line;
    }
    end_stretch(&stretch);
}
