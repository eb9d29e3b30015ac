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
