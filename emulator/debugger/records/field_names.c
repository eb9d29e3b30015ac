/* The parser has made each name a number, its offset.  Those that name fields are given the fields'
 * values for as long as it takes to evaluate the expression. */
#include "debugger/records/field_names.h"

#include "debugger/records/keeper.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Expression *node;
    uint32_t constant;
} NamedConstant;

typedef struct {
    NamedConstant *items;
    size_t count;
    bool mentions_stack;
} NamedConstants;

const Field *field_named(const Record *record, const char *name) {
    for (size_t i = 0; i < record->field_count; i++) {
        if (record->fields[i].name && strcmp(record->fields[i].name, name) == 0)
            return &record->fields[i];
    }
    return NULL;
}

bool find_field_at(Debugger *debugger, uint32_t place, const char *name, int32_t *from_r2) {
    const CodeMap *map = kept_code_map(debugger);
    for (size_t i = 0; i < map->routine_count; i++) {
        Routine *routine = map->routines[i];
        const InstructionFacts *facts = facts_at(routine, place);
        if (!facts || !facts->knows_stack)
            continue;

        find_frame_fields(map, routine);
        Record record = {.fields = routine->fields, .field_count = routine->field_count};
        const Field *field = field_named(&record, name);
        if (field) {
            *from_r2 = (int32_t)((uint32_t)field->offset - facts->moved);
            return true;
        }
    }
    return false;
}

static void find_constants(Expression *node, NamedConstants *constants) {
    if (node->kind == NODE_REGISTER && node->value == 2)
        constants->mentions_stack = true;
    if (node->symbol && node->symbol->kind == SMAL_SYMBOL_CONSTANT)
        APPEND(constants->items, constants->count, (NamedConstant){node, node->value});

    for (size_t i = 0; i < COUNT_OF(node->operands); i++) {
        if (node->operands[i])
            find_constants(node->operands[i], constants);
    }
}

static bool read_field(const Debugger *debugger, const Record *record, const Field *field,
                       uint32_t *value, Phrase *error) {
    FieldWord word = field_word_value(debugger, record, field, 0);
    if (field_word_count(field) > 1) {
        *value = word.address;
        return true;
    }
    if (!word.is_in_memory) {
        *error = phrase_of("%s is at #%08X, where there is no memory", field->name, word.address);
        return false;
    }

    *value = word.value;
    return true;
}

static bool put_in_values(Debugger *debugger, const NamedConstants *constants, Phrase *error) {
    if (constants->count == 0 || constants->mentions_stack)
        return true;

    Record record = record_of_frame(debugger, selected_frame(debugger));
    bool has_values = true;
    for (size_t i = 0; i < constants->count && has_values; i++) {
        Expression *node = constants->items[i].node;
        const Field *field = field_named(&record, node->symbol->name);
        if (field)
            has_values = read_field(debugger, &record, field, &node->value, error);
    }

    record_free(&record);
    return has_values;
}

static void put_back_constants(NamedConstants *constants) {
    for (size_t i = 0; i < constants->count; i++)
        constants->items[i].node->value = constants->items[i].constant;
    free(constants->items);
}

bool expression_evaluate_in_frame(Debugger *debugger, Expression *expression, uint32_t *value,
                                  Phrase *error) {
    NamedConstants constants = {0};
    find_constants(expression, &constants);

    bool has_value = put_in_values(debugger, &constants, error);
    if (has_value)
        has_value = expression_evaluate(debugger, expression, value, error);
    put_back_constants(&constants);
    return has_value;
}

char *expression_evaluate_string_in_frame(Debugger *debugger, Expression *expression,
                                          Phrase *error) {
    NamedConstants constants = {0};
    find_constants(expression, &constants);

    char *text = NULL;
    if (put_in_values(debugger, &constants, error))
        text = expression_evaluate_string(debugger, expression, error);
    put_back_constants(&constants);
    return text;
}
