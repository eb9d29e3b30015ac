/* Expressions as items of the variable tree, and setting and watching any item. */
#include "report/panes/tree_parts.h"

#include "debugger/records/field_names.h"
#include "machine/devices.h"

#include <stdlib.h>
#include <string.h>

/* ---- Evaluating ---- */

static Expression *parse_in_frame(Debugger *debugger, size_t level, const char *text,
                                  ExpressionUse use, Phrase *error) {
    if (!select_frame(debugger, level)) {
        *error = phrase_of("there is no frame %zu", level);
        return NULL;
    }
    return expression_parse(debugger, text, debugger_module(debugger), use, error);
}

static void put_address_first(TreeItem *item, uint32_t address) {
    char *value = format_text("#%06X: %s", address, item->value);
    free(item->value);
    item->value = value;
}

/* A label of one word of data stands for its address, but the word is what the user wants to see.
 */
static bool find_labelled_word(Debugger *debugger, uint32_t address, TreeItem *item) {
    const SmalSpan *span = lookup_span(debugger->lookup, address);
    uint32_t word;
    if (!span || span->kind != SMAL_SPAN_WORDS || address % 4 != 0)
        return false;
    if (!bus_peek(debugger->session->machine, address, &word))
        return false;

    *item = item_of_number(debugger, word);
    item->storage = (Storage){STORAGE_MEMORY, .address = address, .size = 4};
    put_address_first(item, address);
    return true;
}

static bool find_named_item(Debugger *debugger, size_t level, const Expression *name,
                            TreeItem *item) {
    const SmalSymbol *symbol = name->symbol;
    Phrase unused;
    if (symbol->kind == SMAL_SYMBOL_CONSTANT)
        return tree_find(debugger, (TreeBranch){BRANCH_LOCALS, .level = level}, symbol->name, item,
                         &unused);
    if (symbol->kind != SMAL_SYMBOL_COMMON)
        return find_labelled_word(debugger, name->value, item);

    if (!tree_find(debugger, (TreeBranch){.kind = BRANCH_COMMONS}, symbol->name, item, &unused))
        return false;
    if (item->children.kind != BRANCH_COMMON_BLOCK || item->children.is_array)
        put_address_first(item, name->value);
    return true;
}

static bool evaluate_string(Debugger *debugger, Expression *expression, TreeItem *item,
                            Phrase *error) {
    char *string = expression_evaluate_string_in_frame(debugger, expression, error);
    if (!string)
        return false;

    *item = (TreeItem){.value = format_text("\"%s\"", string)};
    free(string);
    return true;
}

/* The address is evaluated as part of the whole, so R2 is mentioned in both or in neither. */
static void find_storage(Debugger *debugger, Expression *expression, TreeItem *item) {
    uint32_t address;
    Phrase unused;
    if (expression->kind != NODE_MEMORY)
        return;
    if (expression_evaluate_in_frame(debugger, expression->operands[0], &address, &unused))
        item->storage = (Storage){STORAGE_MEMORY, .address = address & ~3U, .size = 4};
}

static bool evaluate_item(Debugger *debugger, size_t level, Expression *expression, TreeItem *item,
                          Phrase *error) {
    if (expression->kind == NODE_REGISTER) {
        *item = item_of_register(debugger, expression->value);
        return true;
    }
    if (expression_is_string(expression))
        return evaluate_string(debugger, expression, item, error);
    if (expression->symbol) {
        if (find_named_item(debugger, level, expression, item))
            return true;
    }

    uint32_t number;
    if (!expression_evaluate_in_frame(debugger, expression, &number, error))
        return false;

    *item = item_of_number(debugger, number);
    find_storage(debugger, expression, item);
    return true;
}

bool tree_evaluate(Debugger *debugger, size_t level, const char *text, TreeItem *item,
                   Phrase *error) {
    Expression *expression = parse_in_frame(debugger, level, text, USE_ANY, error);
    if (!expression)
        return false;

    bool has_value = evaluate_item(debugger, level, expression, item, error);
    if (has_value)
        item->name = phrase_of("%s", text);
    expression_free(expression);
    return has_value;
}

/* ---- Setting ---- */

static bool evaluate_word(Debugger *debugger, size_t level, const char *text, size_t length,
                          uint32_t *word, Phrase *error) {
    char *part = copy_prefix(text, length);
    Expression *expression = parse_in_frame(debugger, level, part, USE_WORD, error);
    bool has_value = false;
    if (expression)
        has_value = expression_evaluate_in_frame(debugger, expression, word, error);

    expression_free(expression);
    free(part);
    return has_value;
}

/* value = expression | decimal " (" hex ")" anything | hex " -> " anything */
static bool read_new_value(Debugger *debugger, size_t level, const TreeItem *item, const char *text,
                           uint32_t *word, Phrase *error) {
    if (evaluate_word(debugger, level, text, strlen(text), word, error))
        return true;

    const char *hex = strstr(text, " (#");
    const char *end = hex ? hex : strstr(text, " -> ");
    if (!end)
        return false;
    if (!evaluate_word(debugger, level, text, (size_t)(end - text), word, error))
        return false;
    if (!hex || *word != item->number)
        return true;

    hex += strlen(" (");
    return evaluate_word(debugger, level, hex, strcspn(hex, ")"), word, error);
}

static bool store_in_memory(Debugger *debugger, Storage storage, uint32_t value, Phrase *error) {
    if (storage.size < 4) {
        int32_t limit = 1 << 8 * storage.size;
        if ((int32_t)value >= limit || (int32_t)value < -limit / 2) {
            *error = phrase_of("%d does not fit in %u bits", (int32_t)value, 8 * storage.size);
            return false;
        }
    }

    /* The bytes may lie across two words. */
    uint32_t shift = storage.address % 4 * 8;
    uint64_t mask = ((UINT64_C(1) << 8 * storage.size) - 1) << shift;
    uint64_t bits = (uint64_t)value << shift & mask;
    for (uint32_t address = storage.address & ~3U; mask != 0; address += 4) {
        uint32_t word = 0;
        bus_peek(debugger->session->machine, address, &word);
        if (!debugger_set_word(debugger, address, (word & ~(uint32_t)mask) | (uint32_t)bits)) {
            *error = phrase_of("#%08X is not in memory or the display", storage.address);
            return false;
        }
        mask >>= 32;
        bits >>= 32;
    }
    return true;
}

static bool is_one_value(const TreeItem *item) {
    return item->has_number && item->storage.kind != STORAGE_NONE;
}

bool tree_set(Debugger *debugger, size_t level, const TreeItem *item, const char *text,
              Phrase *error) {
    if (!is_one_value(item)) {
        *error = phrase_of("%s cannot be changed%s", item->name.text,
                           item->children.kind != BRANCH_NONE ? " as a whole" : "");
        return false;
    }

    uint32_t value;
    if (!read_new_value(debugger, level, item, text, &value, error))
        return false;
    if (item->storage.kind == STORAGE_MEMORY)
        return store_in_memory(debugger, item->storage, value, error);
    return debugger_set_register(debugger, item->storage.id, value);
}

/* ---- Watching ---- */

bool tree_watch_text(const Debugger *debugger, const TreeItem *item, Phrase *text, Phrase *error) {
    if (!is_one_value(item)) {
        *error = phrase_of("only a register or one word of memory can be watched");
        return false;
    }
    if (item->storage.kind == STORAGE_REGISTER) {
        *text = item->expression;
        return true;
    }

    /* By its name, a common block is found again after it has moved in a new build. */
    uint32_t address = item->storage.address & ~3U;
    const SmalSymbol *block = lookup_label(debugger->lookup, address);
    if (block && block->kind == SMAL_SYMBOL_COMMON)
        *text = phrase_of("M[%s+%u]", block->name, address - block->value.offset);
    else
        *text = phrase_of("M[#%06X]", address);
    return true;
}
