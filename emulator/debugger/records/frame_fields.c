/* Turns the words that a routine reaches through R2 into the fields of its record.
 *
 * Each name gives a field.  A field whose address is taken may be an array or a buffer, so it runs
 * up to the next one.  Any other runs as far as the routine reaches by its name, as in X+4.  The
 * words that are left over become fields with no names.
 *
 * Loads and stores move whole words, so a byte or a halfword is reached just as a word is.  It is
 * known by the next field, or the record's end, coming within that word. */
#include "debugger/records/code_map.h"

#include "base/numbers.h"
#include "program/constants.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_RECORD_SIZE = 1 << 24 };

/* How sure it is where a field starts, from the least sure. */
typedef enum { START_GUESSED, START_AS_REACHED, START_AS_DEFINED } StartEvidence;

typedef struct {
    const SmalNamedOperand *named; /* null if it has no name */
    int32_t start, end;
    StartEvidence evidence;
    bool has_address_taken, is_accessed;
} Draft;

typedef struct {
    const CodeMap *map;
    Routine *routine;
    Draft *drafts;
    size_t draft_count;
} Drafting;

static int compare_fields(const void *first, const void *second) {
    const Field *one = first, *other = second;
    if (one->offset != other->offset)
        return one->offset < other->offset ? -1 : 1;
    if (!one->name || !other->name)
        return compare_numbers(!one->name, !other->name);
    return strcmp(one->name, other->name);
}

void sort_fields(Field *fields, size_t count) {
    if (count > 0)
        qsort(fields, count, sizeof *fields, compare_fields);
}

static bool is_in_stack(const Reach *reach) {
    return reach->target.kind == KNOWN_STACK &&
           magnitude_of(reach->target.offset) < MAX_RECORD_SIZE;
}

/* ---- Fields that have names ---- */

/* X and X-ARSIZE both lead to offset X.  But a routine may also count its fields from where it has
 * moved R2 to, and then they are often negative. */
static Draft draft_from(const Reach *reach) {
    const SmalNamedOperand *named = reach->target.named;
    int32_t value = (int32_t)named->value, operand = (int32_t)named->operand.offset;
    int32_t reached = (int32_t)reach->target.named_offset;

    if (reach->has_lost_stack)
        return (Draft){named, .start = value, .evidence = START_GUESSED};
    if (reached == value)
        return (Draft){named, .start = value, .evidence = START_AS_DEFINED};
    if (operand == value)
        return (Draft){named, .start = reached, .evidence = START_AS_REACHED};
    if (operand < value && value >= 0)
        return (Draft){named, .start = value, .evidence = START_GUESSED};
    return (Draft){named, .start = reached - operand + value, .evidence = START_GUESSED};
}

static Draft *draft_named(const Drafting *drafting, const SmalNamedOperand *named) {
    for (size_t i = 0; i < drafting->draft_count; i++) {
        const SmalNamedOperand *other = drafting->drafts[i].named;
        if (other && other->value == named->value && strcmp(other->name, named->name) == 0)
            return &drafting->drafts[i];
    }
    return NULL;
}

static bool has_usable_name(const Reach *reach) {
    const SmalNamedOperand *named = reach->target.named;
    if (!is_in_stack(reach) || !named || (reach->has_lost_stack && (int32_t)named->value < 0))
        return false;
    return magnitude_of(named->value) < MAX_RECORD_SIZE &&
           magnitude_of(named->operand.offset) < MAX_RECORD_SIZE &&
           magnitude_of(reach->target.named_offset) < MAX_RECORD_SIZE;
}

static void place_named_field(Drafting *drafting, const Reach *reach) {
    Draft draft = draft_from(reach);
    Draft *known = draft_named(drafting, draft.named);
    if (!known)
        APPEND(drafting->drafts, drafting->draft_count, draft);
    else if (draft.evidence > known->evidence ||
             (draft.evidence == known->evidence && draft.start < known->start))
        *known = draft;
}

static void stretch_named_field(const Drafting *drafting, const Reach *reach) {
    Draft *draft = draft_named(drafting, reach->target.named);
    if (reach->takes_address || reach->target.is_indexed)
        draft->has_address_taken = true;
    if (!reach->takes_address)
        draft->is_accessed = true;

    /* A use that disagrees about the start is the program's mistake, and makes it no larger. */
    int32_t end = draft->start + 4;
    if (!reach->takes_address && !reach->has_lost_stack && draft_from(reach).start == draft->start)
        end = (int32_t)reach->target.offset + 4;
    if (end < draft->start + 4)
        end = draft->start + 4;
    if (end > draft->end || draft->end <= draft->start)
        draft->end = end;
}

/* ---- Sizes ---- */

/* A routine that calls nothing need not move R2, but its list of fields may end with a size. */
static int32_t listed_size(const Drafting *drafting, const Draft *draft) {
    const Lookup *lookup = drafting->map->lookup;
    const SmalAssignment *each = draft->named ? assignment_of_operand(lookup, draft->named) : NULL;
    int32_t size = 0;
    for (; each; each = assignment_below(lookup, each)) {
        if (strstr(each->name, "SIZE") && !each->is_address && each->value.offset < MAX_RECORD_SIZE)
            size = (int32_t)each->value.offset;
    }
    return size;
}

/* The routine may never use the field that comes next, so that only the list shows it is there. */
static bool is_listed_as_one_word(const Drafting *drafting, const Draft *draft) {
    const Lookup *lookup = drafting->map->lookup;
    const SmalAssignment *field = draft->named ? assignment_of_operand(lookup, draft->named) : NULL;
    const SmalAssignment *next = field ? assignment_below(lookup, field) : NULL;
    const SmalAssignment *third = next ? assignment_below(lookup, next) : NULL;
    if (!third || strstr(next->name, "SIZE") || strstr(next->name, "LEN"))
        return false;
    return next->value.offset == field->value.offset + 4 &&
           third->value.offset == field->value.offset + 8;
}

/* Where the next field starts or the record ends.  It is not past the start if neither is known. */
static int32_t limit_of(const Drafting *drafting, const Draft *draft) {
    int32_t end = (int32_t)drafting->routine->pushed;
    if (draft->start < 0)
        end = 0;
    else if (end == 0)
        end = listed_size(drafting, draft);

    bool has_end = end > draft->start;
    for (size_t i = 0; i < drafting->draft_count; i++) {
        int32_t start = drafting->drafts[i].start;
        if (start > draft->start && (start < end || !has_end)) {
            end = start;
            has_end = true;
        }
    }
    return end;
}

static void stretch_to_next_field(const Drafting *drafting, Draft *draft) {
    int32_t limit = limit_of(drafting, draft);
    if (limit > draft->start && (limit > draft->end || !draft->is_accessed))
        draft->end = limit;
}

/* ---- Bytes and halfwords ---- */

static bool takes_words_apart(const Drafting *drafting) {
    const Addresses *instructions = &drafting->routine->instructions;
    for (size_t i = 0; i < instructions->count; i++) {
        Instruction each = machine_instruction_at(drafting->map->machine, instructions->items[i]);
        if (each.effect == EFFECT_EXTB || each.effect == EFFECT_EXTH ||
            each.effect == EFFECT_STUFFB || each.effect == EFFECT_STUFFH)
            return true;
    }
    return false;
}

/* If not, an offset that is no multiple of 4 is a mistake, and the program gets the whole word. */
static bool may_have_small_fields(const Drafting *drafting) {
    for (size_t i = 0; i < drafting->draft_count; i++) {
        if (drafting->drafts[i].start % 4 != 0 && !drafting->drafts[i].is_accessed)
            return true;
    }
    return takes_words_apart(drafting);
}

/* The routine may never use a neighbour in the same word, so that only the list shows it. */
static void end_at_listed_neighbour(const Drafting *drafting, Draft *draft) {
    const Lookup *lookup = drafting->map->lookup;
    const SmalAssignment *field = draft->named ? assignment_of_operand(lookup, draft->named) : NULL;
    const SmalAssignment *next = field ? assignment_below(lookup, field) : NULL;
    if (!next || strstr(next->name, "LEN"))
        return;

    uint32_t size = next->value.offset - field->value.offset;
    if (size > 0 && size < (uint32_t)(draft->end - draft->start))
        draft->end = draft->start + (int32_t)size;
}

static void trim_last_word(const Drafting *drafting, Draft *draft) {
    int32_t limit = limit_of(drafting, draft);
    if (limit <= draft->start || limit > draft->end)
        draft->end -= (int32_t)((uint32_t)draft->end % 4);
    else if (limit > draft->end - 4)
        draft->end = limit;

    if (draft->end - draft->start < 4)
        end_at_listed_neighbour(drafting, draft);
}

/* ---- Fields that have none ---- */

static FieldRole role_of(Known stored) {
    if (stored.kind != KNOWN_ON_ENTRY)
        return FIELD_VARIABLE;
    if (stored.origin == 1)
        return FIELD_RETURN_ADDRESS;
    return stored.origin >= FIRST_KEPT_REGISTER ? FIELD_SAVED_REGISTER : FIELD_VARIABLE;
}

static bool is_covered(const Drafting *drafting, int32_t offset) {
    for (size_t i = 0; i < drafting->draft_count; i++) {
        if (drafting->drafts[i].start <= offset && offset < drafting->drafts[i].end)
            return true;
    }
    return false;
}

static void add_unnamed_field(Drafting *drafting, const Reach *reach) {
    int32_t offset = (int32_t)reach->target.offset;
    bool is_outside = reach->target.offset >= drafting->routine->pushed;
    if (!is_in_stack(reach) || reach->target.named || reach->has_lost_stack)
        return;
    if (reach->takes_address && (is_outside || reach->target.is_indexed))
        return;

    if (!is_covered(drafting, offset))
        APPEND(drafting->drafts, drafting->draft_count,
               (Draft){.start = offset, .end = offset + 4});

    for (size_t i = 0; i < drafting->draft_count; i++) {
        Draft *draft = &drafting->drafts[i];
        if (draft->start == offset && !draft->named) {
            draft->has_address_taken |= reach->takes_address && offset != 0;
            draft->is_accessed |= !reach->takes_address;
        }
    }
}

/* A list that is further up may be another routine's, with names such as MAINRET. */
static bool sounds_like_return_address(const char *name, bool is_in_own_list) {
    static const char *const names[] = {"RETAD",  "RETADD", "RETADR", "RETADDR",
                                        "RETURN", "RET",    "RA",     "LINK"};

    size_t length = strlen(name);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        size_t ending = strlen(names[i]);
        bool may_have_prefix = is_in_own_list && strstr(names[i], "RET") && length > ending;
        if (strcasecmp(may_have_prefix ? name + length - ending : name, names[i]) == 0)
            return true;
    }
    return false;
}

/* STORES R1,R2 has no offset to name, but the routine's list of fields often has one for it. */
static const char *name_for_return_address(const Drafting *drafting, int32_t offset) {
    const Lookup *lookup = drafting->map->lookup;
    const SmalDebugTable *table = lookup_table(lookup);
    uint32_t entry = drafting->routine->entry, module = lookup_module(lookup, entry);
    const SmalSpan *span = lookup_span(lookup, entry);
    if (!span)
        return NULL;

    for (size_t i = table->assignment_count; i-- > 0;) {
        const SmalAssignment *each = &table->assignments[i];
        if (each->module != module || each->first_span > (size_t)(span - table->spans) ||
            each->value.offset != (uint32_t)offset)
            continue;

        bool is_own = each->first_span == (size_t)(span - table->spans);
        bool is_likely = sounds_like_return_address(each->name, is_own);
        if (is_likely && assignment_in_force(lookup, each->name, entry) == each)
            return each->name;
    }
    return NULL;
}

/* ---- The whole ---- */

static Field finished_field(const Drafting *drafting, const Draft *draft) {
    Field field = {.name = draft->named ? draft->named->name : NULL,
                   .offset = draft->start,
                   .size = (uint32_t)(draft->end - draft->start)};

    for (size_t i = 0; i < drafting->routine->reach_count && field.size == 4; i++) {
        const Reach *reach = &drafting->routine->reaches[i];
        if (!is_exactly(reach->target, KNOWN_STACK) || reach->has_lost_stack ||
            (int32_t)reach->target.offset != field.offset ||
            role_of(reach->stored) == FIELD_VARIABLE)
            continue;

        field.role = role_of(reach->stored);
        field.saved_register = reach->stored.origin;
    }

    if (!field.name && field.role == FIELD_RETURN_ADDRESS)
        field.name = name_for_return_address(drafting, field.offset);
    return field;
}

/* LEA R3,R2,ARSIZE points just past the record. */
static bool is_end_of_record(const Routine *routine, const Draft *draft) {
    return !draft->is_accessed && routine->pushed > 0 && draft->start == (int32_t)routine->pushed &&
           draft->named && strstr(draft->named->name, "SIZE");
}

static void draft_fields(Drafting *drafting) {
    const Reach *reaches = drafting->routine->reaches;
    size_t count = drafting->routine->reach_count;

    for (size_t i = 0; i < count; i++) {
        if (has_usable_name(&reaches[i]))
            place_named_field(drafting, &reaches[i]);
    }
    for (size_t i = 0; i < count; i++) {
        if (has_usable_name(&reaches[i]))
            stretch_named_field(drafting, &reaches[i]);
    }
    for (size_t i = 0; i < count; i++)
        add_unnamed_field(drafting, &reaches[i]);

    for (size_t i = 0; i < drafting->draft_count; i++) {
        Draft *draft = &drafting->drafts[i];
        if (draft->has_address_taken && !is_listed_as_one_word(drafting, draft))
            stretch_to_next_field(drafting, draft);
    }

    if (!may_have_small_fields(drafting))
        return;
    for (size_t i = 0; i < drafting->draft_count; i++)
        trim_last_word(drafting, &drafting->drafts[i]);
}

void find_frame_fields(const CodeMap *map, Routine *routine) {
    if (routine->has_fields)
        return;

    Drafting drafting = {.map = map, .routine = routine};
    draft_fields(&drafting);

    routine->has_fields = true;
    routine->size = routine->pushed;
    for (size_t i = 0; i < drafting.draft_count; i++) {
        const Draft *draft = &drafting.drafts[i];
        if (is_end_of_record(routine, draft))
            continue;

        APPEND(routine->fields, routine->field_count, finished_field(&drafting, draft));
        if (routine->pushed == 0 && draft->end > (int32_t)routine->size)
            routine->size = (uint32_t)draft->end;
    }

    sort_fields(routine->fields, routine->field_count);
    free(drafting.drafts);
}
