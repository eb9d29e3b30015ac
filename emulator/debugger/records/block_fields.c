/* The fields of a common block, or of a block of the heap.  A name is one of them if
 *
 *   - it stands for an address in the block, as a label or as COUNT = GLOBALS+4 does;
 *   - the code adds it to the block's address, as in LIL R3,BOARD and then LOAD R4,R3,ROWS;
 *   - failing those, a store with that displacement is seen to write that far into the block; or
 *   - it is in the same *structure* as such a name, or as the name of the block's size.
 *
 * A structure is a list of assignments whose values rise from 0.  Other constants can look like
 * that by chance, so the code must use some of the list as displacements. */
#include "debugger/records/code_map.h"

#include "program/constants.h"

#include <string.h>

static void add_field(Record *record, const char *name, uint32_t offset) {
    if (offset >= record->size)
        return;

    for (size_t i = 0; i < record->field_count; i++) {
        if (record->fields[i].name && strcmp(record->fields[i].name, name) == 0)
            return;
    }
    APPEND(record->fields, record->field_count, (Field){.name = name, .offset = (int32_t)offset});
}

/* A block may hold an array of structures.  The later ones are no part of the first's last field.
 */
static void add_rest(Record *record, uint32_t offset) {
    for (size_t i = 0; i < record->field_count; i++) {
        if ((uint32_t)record->fields[i].offset >= offset)
            return;
    }
    if (offset < record->size)
        APPEND(record->fields, record->field_count, (Field){.offset = (int32_t)offset});
}

/* ---- Structures ---- */

static bool is_operand_of(const SmalNamedOperand *named, const SmalAssignment *assignment) {
    return named && named->value == assignment->value.offset &&
           strcmp(named->name, assignment->name) == 0;
}

/* Whether a reach's name was added to the very start of a block. */
static bool is_into_block(const CodeMap *map, const Reach *reach) {
    const SmalNamedOperand *named = reach->target.named;
    if (!named)
        return false;

    uint32_t start = reach->target.named_offset - named->value;
    if (reach->target.kind == KNOWN_BLOCK)
        return start == 0;

    const SmalSymbol *label = lookup_label(map->lookup, start);
    return reach->target.kind == KNOWN_NUMBER && label && label->kind == SMAL_SYMBOL_COMMON &&
           label->value.offset == start;
}

static bool is_displacement(const CodeMap *map, const SmalAssignment *assignment) {
    for (size_t i = 0; i < map->routine_count; i++) {
        const Routine *routine = map->routines[i];
        for (size_t j = 0; j < routine->reach_count; j++) {
            const Reach *reach = &routine->reaches[j];
            if (reach->target.kind != KNOWN_STACK && is_operand_of(reach->named, assignment))
                return true;
            if (is_into_block(map, reach) && is_operand_of(reach->target.named, assignment))
                return true;
        }
    }
    return false;
}

/* A constant that is no multiple of 4 is a byte's or a halfword's offset only if it is used so. */
static bool comes_before(const CodeMap *map, const SmalAssignment *one,
                         const SmalAssignment *other) {
    if (!one || !other || one->is_address || other->is_address ||
        one->value.offset >= other->value.offset)
        return false;
    return one->value.offset % 4 == 0 || is_displacement(map, one);
}

/* NULL if the list above does not rise from 0. */
static const SmalAssignment *start_of_structure(const CodeMap *map, const SmalAssignment *member) {
    while (comes_before(map, assignment_above(map->lookup, member), member))
        member = assignment_above(map->lookup, member);
    return member->value.offset == 0 ? member : NULL;
}

static void add_structure(const CodeMap *map, Record *record, const SmalNamedOperand *named) {
    const SmalAssignment *member = assignment_of_operand(map->lookup, named);
    const SmalAssignment *first = member ? start_of_structure(map, member) : NULL;
    if (!first)
        return;

    bool is_used = false;
    for (const SmalAssignment *each = first; each <= member; each++)
        is_used |= is_displacement(map, each);
    if (!is_used)
        return;

    for (const SmalAssignment *each = first; each < member; each++)
        add_field(record, each->name, each->value.offset);

    /* What follows may be the structure's size, or something else altogether. */
    for (;;) {
        bool is_field = is_displacement(map, member);
        if (is_field)
            add_field(record, member->name, member->value.offset);
        if (!is_field && strstr(member->name, "SIZE")) {
            add_rest(record, member->value.offset);
            return;
        }
        if (!comes_before(map, member, assignment_below(map->lookup, member)))
            return;
        member++;
    }
}

/* ---- Names that the code adds to the block's address ---- */

static void add_reached_fields(const CodeMap *map, Record *record, Known block) {
    for (size_t i = 0; i < map->routine_count; i++) {
        const Routine *routine = map->routines[i];
        for (size_t j = 0; j < routine->reach_count; j++) {
            const Reach *reach = &routine->reaches[j];
            const SmalNamedOperand *named = reach->target.named;
            if (!named || !is_exactly(reach->target, block.kind) ||
                reach->target.origin != block.origin ||
                reach->target.named_offset - named->value != block.offset)
                continue;

            /* LEA R4,R3,LENGTH may only be finding a place in an array, unless it is in a
             * structure. */
            size_t count = record->field_count;
            if (!reach->takes_address)
                add_field(record, named->name, named->value);
            if (record->field_count > count ||
                (reach->takes_address && named->value < record->size))
                add_structure(map, record, named);
        }
    }
}

/* ---- The whole ---- */

/* Each field runs up to the next, and what comes before the first is a field with no name. */
static void give_sizes(Record *record) {
    sort_fields(record->fields, record->field_count);
    if (record->size > 0 && (record->field_count == 0 || record->fields[0].offset > 0)) {
        APPEND(record->fields, record->field_count, (Field){0});
        sort_fields(record->fields, record->field_count);
    }

    uint32_t end = record->size;
    for (size_t i = record->field_count; i-- > 0;) {
        Field *field = &record->fields[i];
        if (i + 1 < record->field_count && field[1].offset > field->offset)
            end = (uint32_t)field[1].offset;
        field->size = end - (uint32_t)field->offset;
    }
}

static void add_addresses_in_block(const Lookup *lookup, Record *record) {
    const SmalDebugTable *table = lookup_table(lookup);
    for (size_t i = 0; i < table->assignment_count; i++) {
        const SmalAssignment *each = &table->assignments[i];
        const SmalSymbol *last = lookup_symbol(lookup, each->name, each->module);

        /* A name that is assigned again is a counter, as in a macro that lays out the block. */
        if (each->is_address && last && last->value.offset == each->value.offset)
            add_field(record, each->name, each->value.offset - record->base);
    }

    for (size_t i = 0; i < table->symbol_count; i++) {
        const SmalSymbol *symbol = &table->symbols[i];
        bool is_kept_elsewhere =
            symbol->kind == SMAL_SYMBOL_CONSTANT && table->modules[symbol->module].has_names;
        bool may_be_field =
            symbol->kind == SMAL_SYMBOL_LABEL || symbol->kind == SMAL_SYMBOL_CONSTANT;
        if (may_be_field && !is_kept_elsewhere && !is_system_symbol(lookup, symbol))
            add_field(record, symbol->name, symbol->value.offset - record->base);
    }
}

void find_common_fields(const CodeMap *map, Record *record) {
    add_addresses_in_block(map->lookup, record);
    add_reached_fields(map, record, (Known){.kind = KNOWN_NUMBER, .offset = record->base});

    const SmalDebugTable *table = lookup_table(map->lookup);
    for (size_t i = 0; i < table->named_operand_count; i++) {
        const SmalNamedOperand *named = &table->named_operands[i];
        if (named->is_size && named->place.offset == record->base)
            add_structure(map, record, named);
    }
    give_sizes(record);
}

void find_heap_fields(const CodeMap *map, Record *record, uint32_t allocation_site) {
    add_reached_fields(map, record, (Known){.kind = KNOWN_BLOCK, .origin = allocation_site});

    for (size_t i = 0; i < map->routine_count; i++) {
        const Routine *routine = map->routines[i];
        for (size_t j = 0; j < routine->call_count; j++) {
            Known size = routine->calls[j].first_argument;
            if (routine->calls[j].site == allocation_site && size.kind == KNOWN_NUMBER &&
                size.named)
                add_structure(map, record, size.named);
        }
    }
    give_sizes(record);
}

void find_stored_fields(const CodeMap *map, Record *record, const uint32_t *writers, size_t count) {
    for (uint32_t i = 0; i < count; i++) {
        const SmalNamedOperand *named = operand_named_at(map, writers[i], 4 * i);
        Instruction store = machine_instruction_at(map->machine, writers[i]);
        if (!named || named->value != 4 * i || store.effect != EFFECT_STORE)
            continue;

        size_t known = record->field_count;
        add_field(record, named->name, named->value);
        if (record->field_count > known)
            add_structure(map, record, named);
    }
    give_sizes(record);
}
