#include "program/constants.h"

#include <string.h>

const SmalAssignment *assignment_in_force(const Lookup *lookup, const char *name,
                                          uint32_t address) {
    const SmalDebugTable *table = lookup_table(lookup);
    const SmalSpan *span = lookup_span(lookup, address);
    if (!span || !table->modules[span->module].has_names)
        return NULL;

    const SmalAssignment *above = NULL, *last = NULL;
    for (size_t i = 0; i < table->assignment_count; i++) {
        const SmalAssignment *each = &table->assignments[i];
        if (each->module != span->module || strcmp(each->name, name) != 0)
            continue;

        last = each;
        if (each->first_span <= (size_t)(span - table->spans))
            above = each;
    }
    return above ? above : last;
}

uint32_t symbol_value_at(const Lookup *lookup, const SmalSymbol *symbol, uint32_t place) {
    if (symbol->kind != SMAL_SYMBOL_CONSTANT || place == NO_PLACE)
        return symbol->value.offset;

    const SmalAssignment *assignment = assignment_in_force(lookup, symbol->name, place);
    if (!assignment || assignment->module != symbol->module)
        return symbol->value.offset;
    return assignment->value.offset;
}

bool constant_varies(const Lookup *lookup, const SmalSymbol *symbol) {
    const SmalDebugTable *table = lookup_table(lookup);
    for (size_t i = 0; i < table->assignment_count; i++) {
        const SmalAssignment *each = &table->assignments[i];
        if (each->module == symbol->module && each->value.offset != symbol->value.offset &&
            strcmp(each->name, symbol->name) == 0)
            return true;
    }
    return false;
}

bool constant_is_doubtful(const Lookup *lookup, const SmalSymbol *symbol, uint32_t place) {
    const SmalSpan *span = lookup_span(lookup, place);
    if (!span || symbol->kind != SMAL_SYMBOL_CONSTANT || symbol->module != span->module)
        return false;
    if (lookup_table(lookup)->modules[span->module].has_names)
        return false;
    return symbol->file == span->file && symbol->line > span->line;
}

const SmalAssignment *assignment_of_operand(const Lookup *lookup, const SmalNamedOperand *named) {
    if (!named->is_size) {
        const SmalAssignment *found = assignment_in_force(lookup, named->name, named->place.offset);
        return found && found->value.offset == named->value ? found : NULL;
    }

    /* No span tells where a COMMON stands, so the value must tell which assignment it saw. */
    const SmalDebugTable *table = lookup_table(lookup);
    const SmalAssignment *found = NULL;
    for (size_t i = 0; i < table->assignment_count; i++) {
        const SmalAssignment *each = &table->assignments[i];
        if (each->module != named->module || each->value.offset != named->value ||
            strcmp(each->name, named->name) != 0)
            continue;

        if (found)
            return NULL;
        found = each;
    }
    return found;
}

static bool are_listed_together(const SmalAssignment *one, const SmalAssignment *other) {
    return one->module == other->module && one->first_span == other->first_span;
}

const SmalAssignment *assignment_above(const Lookup *lookup, const SmalAssignment *assignment) {
    if (assignment == lookup_table(lookup)->assignments)
        return NULL;
    return are_listed_together(assignment - 1, assignment) ? assignment - 1 : NULL;
}

const SmalAssignment *assignment_below(const Lookup *lookup, const SmalAssignment *assignment) {
    const SmalDebugTable *table = lookup_table(lookup);
    if (assignment + 1 == table->assignments + table->assignment_count)
        return NULL;
    return are_listed_together(assignment, assignment + 1) ? assignment + 1 : NULL;
}
