/* bare-offset, unused-label and unused-import: a name that is wanting, and names that are spare. */
#include "language/style/rules.h"

#include <stdlib.h>

enum { STACK_POINTER = 2 };

/* ---- bare-offset ---- */

/* A program that stands alone may have its own use for R2. */
static bool r2_is_stack_pointer(const StyleModule *module) {
    if (module->has_exports)
        return true;

    for (size_t i = 0; i < module->item_count; i++) {
        const CodeItem *item = &module->items[i];
        bool is_step =
            item->operand_count == 3 && operand_is_register(module, item, 1, STACK_POINTER);
        if (is_instruction_among(item, "LIL LIS LIW LEA LOAD LOADS MOVE CLR") && !is_step &&
            operand_is_register(module, item, 0, STACK_POINTER))
            return false;
    }
    return true;
}

/* To move R2 itself is to push or pop, and the number is then a size. */
static bool has_offset_from_r2(const StyleModule *module, const CodeItem *item) {
    if (is_instruction_among(item, "TEST"))
        return item->operand_count == 2 && operand_is_register(module, item, 0, STACK_POINTER);
    if (item->operand_count != 3 || !operand_is_register(module, item, 1, STACK_POINTER))
        return false;
    if (is_instruction_among(item, "LEA LEACC ADDI"))
        return !operand_is_register(module, item, 0, STACK_POINTER);
    return is_instruction_among(item, "LOAD LOADCC STORE");
}

/* An offset of 0 is only the long way to write LOADS or STORES. */
static bool is_bare_number(const SmalLine *line, SmalExtent operand) {
    bool has_number = false;
    SmalLineToken token = {.extent.end = operand.start};
    while (smal_line_next_token(line, &token) && token.extent.end <= operand.end) {
        if (token.kind == SMAL_TOKEN_NAME)
            return false;

        size_t size = token.extent.end - token.extent.start;
        if (token.kind == SMAL_TOKEN_NUMBER &&
            !is_one_of(line->text + token.extent.start, size, "0"))
            has_number = true;
    }
    return has_number;
}

/* A number in a macro such as POP has the macro for its name. */
void check_offsets(const StyleModule *module) {
    if (!r2_is_stack_pointer(module))
        return;

    for (size_t i = 0; i < module->item_count; i++) {
        const CodeItem *item = &module->items[i];
        if (item->line != item->outer_line || !has_offset_from_r2(module, item))
            continue;

        const PlacedLine *line = source_of_line(module, item->line);
        SmalExtent offset = smal_line_last_operand(&line->syntax);
        if (is_bare_number(&line->syntax, offset))
            add_style_finding(file_of_line(module, item->line), STYLE_BARE_OFFSET, line, offset,
                              "this offset from R2 is a bare number; give the field of the "
                              "activation record a name");
    }
}

/* ---- unused-label and unused-import ---- */

/* A name in a skipped branch, or in a macro that is never called, counts as used. */
static bool *find_used_names(const SmalIndex *index, const TextList *outside_names) {
    bool *is_used = allocate(index->entity_count + 1, sizeof *is_used);
    for (uint32_t i = 0; i < index->mention_count; i++) {
        if (index->mentions[i].role != SMAL_MENTION_DEFINITION)
            is_used[index->mentions[i].entity] = true;
    }

    for (size_t i = 0; outside_names && i < outside_names->count; i++) {
        uint32_t entity = smal_index_entity(index, SMAL_ENTITY_SYMBOL, outside_names->items[i]);
        if (entity != SMAL_NONE)
            is_used[entity] = true;
    }
    return is_used;
}

/* A header offers its names to all its users, and a macro's labels serve all its calls. */
static bool is_own_definition(const StyleModule *module, const SmalMention *mention) {
    if (mention->role != SMAL_MENTION_DEFINITION ||
        module->index->entities[mention->entity].kind != SMAL_ENTITY_SYMBOL)
        return false;
    if (module->index->lines[mention->line].expansion != SMAL_NONE)
        return false;

    const PlacedLine *line = source_of_line(module, mention->line);
    return line && mention->range.file == SMAL_MAIN_FILE && line->syntax.weak.end == 0;
}

static void blame_name(const StyleModule *module, const SmalMention *mention, StyleRule rule,
                       const char *what) {
    size_t start = mention->range.column - 1;
    add_style_finding(&module->files[SMAL_MAIN_FILE], rule, source_of_line(module, mention->line),
                      (SmalExtent){start, start + mention->range.length},
                      "the %s %s is never used; remove it", what,
                      module->index->entities[mention->entity].name);
}

static bool sets_location(const PlacedLine *line) {
    return line && line->syntax.form == SMAL_LINE_ASSIGNMENT &&
           line->syntax.text[line->syntax.target.start] == '.';
}

/* A label may only say what is at a fixed place: a trap vector, or a field of a block. */
static bool names_a_place(const StyleModule *module, const SmalMention *mention) {
    const PlacedLine *line = source_of_line(module, mention->line);
    if (mention->value.base >= SMAL_FIRST_EXTERNAL)
        return true;
    if (mention->value.base == SMAL_RELATIVE)
        return false;
    return sets_location(line) ||
           sets_location(statement_above(&module->files[SMAL_MAIN_FILE], line));
}

/* A module that exports nothing is entered at its top, or has routines for a spec to call. */
static bool may_be_entry(const StyleModule *module, const CodeItem *label) {
    if (module->has_exports)
        return false;

    const CodeItem *above = item_above(module, label), *entry = item_labelled(module, label);
    if (!above)
        return true;
    if (!entry)
        return false;
    if (!module->is_for_hawk)
        return above->line == above->outer_line && entry->line != entry->outer_line;
    return entry->kind == CODE_INSTRUCTION &&
           (above->kind == CODE_DATA || never_goes_on(module, above));
}

void check_unused_names(const StyleModule *module) {
    const SmalIndex *index = module->index;
    bool *is_used = find_used_names(index, module->files[SMAL_MAIN_FILE].findings->outside_names);

    for (uint32_t i = 0; i < index->mention_count; i++) {
        const SmalMention *mention = &index->mentions[i];
        if (!is_used[mention->entity] && is_own_definition(module, mention) &&
            mention->symbol_kind == SMAL_SYMBOL_IMPORT)
            blame_name(module, mention, STYLE_UNUSED_IMPORT, "import");
    }

    for (size_t i = 0; i < module->item_count; i++) {
        const CodeItem *item = &module->items[i];
        if (item->kind != CODE_LABEL)
            continue;

        const SmalMention *mention = &index->mentions[item->mention];
        if (is_used[mention->entity] || !is_own_definition(module, mention))
            continue;
        if (!names_a_place(module, mention) && !may_be_entry(module, item))
            blame_name(module, mention, STYLE_UNUSED_LABEL, "label");
    }
    free(is_used);
}
