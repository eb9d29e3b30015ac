/* unreachable-code: an instruction with no label, straight after one that never goes on.  If it has
 * a label that nothing uses, unused-label speaks instead.
 *
 * Correct programs do reach such places, by arithmetic on addresses.  So nothing is said:
 *
 *  - in a *table*.  One starts at BTRUNC, at a jump through a register other than R1, or at a label
 *    that is more than the target of branches and calls.  It ends at a label, unless that too is on
 *    a jump;
 *  - near a branch whose target is a sum, as in BR .+4;
 *  - after a call and a jump, in a module where some routine returns to beyond its call. */
#include "language/style/rules.h"

#include <stdlib.h>

enum { BRANCH_REACH = 256, LINK_REGISTER = 1 };

typedef struct {
    const StyleModule *module;
    bool *is_taken;    /* for each entity: its value is used as a number */
    bool *is_near_sum; /* for each item */
    bool has_skipping_return;
} Reachability;

/* ---- What the module does with addresses ---- */

static void find_taken_names(Reachability *search) {
    const StyleModule *module = search->module;
    const SmalIndex *index = module->index;

    bool *is_target = allocate(index->mention_count + 1, sizeof *is_target);
    for (size_t i = 0; i < module->item_count; i++) {
        uint32_t target = target_of_item(module, &module->items[i]);
        if (target != SMAL_NONE)
            is_target[target] = true;
    }

    for (uint32_t i = 0; i < index->mention_count; i++) {
        if (index->mentions[i].role == SMAL_MENTION_USE && !is_target[i])
            search->is_taken[index->mentions[i].entity] = true;
    }
    free(is_target);
}

static bool leads_to_sum(const StyleModule *module, const CodeItem *item) {
    const PlacedLine *line = source_of_line(module, item->line);
    if (item->kind != CODE_INSTRUCTION || !line)
        return false;

    bool has_sign = false, has_dot = false;
    SmalLineToken token = {.extent = line->syntax.operation};
    while (smal_line_next_token(&line->syntax, &token)) {
        char initial = line->syntax.text[token.extent.start];
        if (initial == '+' || initial == '-')
            has_sign = true;
        if (initial == '.')
            has_dot = true;
    }
    return has_sign && (has_dot || has_written_target(module, item));
}

/* An instruction has at least two bytes. */
static void mark_near(Reachability *search, size_t position) {
    size_t reach = BRANCH_REACH / 2;
    size_t first = position > reach ? position - reach : 0;
    for (size_t i = first; i <= position + reach && i < search->module->item_count; i++)
        search->is_near_sum[i] = true;
}

static bool moves_return_address(const StyleModule *module, const CodeItem *item) {
    if (is_instruction_among(item, "JUMP"))
        return item->operand_count == 2;
    if (is_instruction_among(item, "LEA") && item->operand_count != 3)
        return false;
    return is_instruction_among(item, "ADDSI ADDI LEA") &&
           operand_is_register(module, item, 0, LINK_REGISTER);
}

static void study_addresses(Reachability *search) {
    const StyleModule *module = search->module;
    find_taken_names(search);

    for (size_t i = 0; i < module->item_count; i++) {
        if (leads_to_sum(module, &module->items[i]))
            mark_near(search, i);
        if (moves_return_address(module, &module->items[i]))
            search->has_skipping_return = true;
    }
}

/* ---- Going through the code ---- */

static bool starts_table(const Reachability *search, const CodeItem *item) {
    const StyleModule *module = search->module;
    if (is_instruction_among(item, "BTRUNC"))
        return true;
    if (is_instruction_among(item, "JUMP") && item->operand_count == 2)
        return true;
    if (is_instruction_among(item, "JUMPS"))
        return !operand_is_register(module, item, 0, LINK_REGISTER);
    return search->has_skipping_return && is_call_item(module, item) &&
           item + 1 < module->items + module->item_count && never_goes_on(module, item + 1);
}

static bool is_table_after_label(const Reachability *search, const CodeItem *label,
                                 bool was_table) {
    const StyleModule *module = search->module;
    if (search->is_taken[module->index->mentions[label->mention].entity])
        return true;

    bool shares_place = label > module->items && label[-1].kind == CODE_LABEL;
    return was_table && (shares_place || never_goes_on(module, item_labelled(module, label)));
}

/* A macro may open with a jump that some of its calls do not need, as one for `else` would. */
static bool is_worth_blaming(const StyleModule *module, const CodeItem *jump,
                             const CodeItem *item) {
    if (item->outer_line == jump->outer_line || is_instruction_among(item, "NOP"))
        return false;

    const CodeItem *end = module->items + module->item_count;
    for (const CodeItem *each = item; each < end && each->outer_line == item->outer_line; each++) {
        if (each->kind != CODE_INSTRUCTION)
            return false;
    }
    return source_of_line(module, item->outer_line) && source_of_line(module, jump->outer_line) &&
           file_of_line(module, item->outer_line) == file_of_line(module, jump->outer_line);
}

static void blame(const StyleModule *module, const CodeItem *jump, const CodeItem *item) {
    const StyleFile *file = file_of_line(module, item->outer_line);
    const PlacedLine *line = source_of_line(module, item->outer_line);

    /* The index has no line for some that may hide a label: a faulty one, or an ENDIF. */
    const PlacedLine *above = source_of_line(module, jump->outer_line);
    if (statement_above(file, line) != above || line->is_left_alone)
        return;

    add_style_finding(file, STYLE_UNREACHABLE_CODE, line, line->syntax.statement,
                      "this can never run: it has no label, and line %u always jumps away",
                      line_number(file, above));
}

void check_reachability(const StyleModule *module) {
    Reachability search = {.module = module,
                           .is_taken = allocate(module->index->entity_count + 1, sizeof(bool)),
                           .is_near_sum = allocate(module->item_count + 1, sizeof(bool))};
    study_addresses(&search);

    bool is_in_table = false, is_dead = false;
    for (size_t i = 0; i < module->item_count; i++) {
        const CodeItem *item = &module->items[i];
        if (item->kind == CODE_LABEL)
            is_in_table = is_table_after_label(&search, item, is_in_table);
        if (item->kind != CODE_INSTRUCTION) {
            is_dead = false;
            continue;
        }

        bool follows_jump = i > 0 && never_goes_on(module, item - 1);
        if (follows_jump && !is_dead && !is_in_table && !search.is_near_sum[i] &&
            is_worth_blaming(module, item - 1, item)) {
            blame(module, item - 1, item);
            is_dead = true;
        }
        if (starts_table(&search, item))
            is_in_table = true;
    }

    free(search.is_taken);
    free(search.is_near_sum);
}
