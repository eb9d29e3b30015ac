/* Says what went wrong in a run in the programmer's terms: modules, source lines, and X rather than
 * RX.  A fault names a line of an object.  The item on that line gives a location or a name, and
 * the module's debug table turns that into a line of the source.
 *
 * Faults that only follow from another are left out. */
#include "smal/base/spelling.h"
#include "smal/link/link_messages.h"

#include <inttypes.h>

/* Returns whether the fault is at an item of an object, as opposed to a handwritten line. */
static bool find_faulty_item(const LinkFault *fault, SmalObjectItem *item) {
    if (!fault->unit || !fault->unit->base_line)
        return false;

    SmalObjectReader reader = link_read_unit(fault->unit);
    while (smal_object_next(&reader, item))
        if (item->line >= fault->place.line)
            return item->line == fault->place.line && item->kind != SMAL_ITEM_OTHER;
    return false;
}

static SmalPlace place_of_fault(const LinkFault *fault) {
    SmalObjectItem item;
    if (!find_faulty_item(fault, &item))
        return fault->place;

    if (item.kind == SMAL_ITEM_DATA)
        return link_place_of_location(fault->unit, item.location);
    if (fault->name)
        return link_place_of_name(fault->unit, fault->name);
    return link_place_of_unit(fault->unit);
}

/* ---- Missing symbols ---- */

static const LinkUnit *find_unexported(const Linker *linker, const LinkName *name) {
    for (size_t i = 0; i < linker->run.placement_count; i++) {
        const LinkUnit *unit = linker->run.placements[i].unit;
        if (unit->is_system)
            continue;

        const SmalSymbol *symbol = link_find_symbol(unit, name);
        if (symbol && symbol->kind != SMAL_SYMBOL_IMPORT && !symbol->exported)
            return unit;
    }
    return NULL;
}

/* Of the exports that are so near, returns the first in alphabetical order, or null. */
static const LinkName *find_export_within(const Linker *linker, const LinkName *name,
                                          unsigned slips) {
    const LinkName *best = NULL;
    for (const LinkName *other = linker->names.first; other; other = other->key.next) {
        bool is_exported = other->has_value || other->library_exporter;
        if (other == name || !is_exported)
            continue;
        if (spelling_slips(name_key_span(&other->key), name_key_span(&name->key), slips) > slips)
            continue;

        if (!best || strcmp(other->key.text, best->key.text) < 0)
            best = other;
    }
    return best;
}

static const LinkName *find_near_export(const Linker *linker, const LinkName *name) {
    enum { SHORTEST_WORTH_GUESSING = 5 };
    const LinkName *in_other_case = find_export_within(linker, name, 0);
    if (in_other_case || name->key.size < SHORTEST_WORTH_GUESSING)
        return in_other_case;
    return find_export_within(linker, name, 1);
}

/* Returns whether it found anything to suggest. */
static bool suggest_mending(Linker *linker, LinkMessage *message) {
    const LinkName *name = message->name;
    const LinkUnit *definer = find_unexported(linker, name);
    if (definer) {
        link_add_note(linker, message, link_place_of_name(definer, name),
                      "%s defines %s but does not export it; add INT %s", definer->path,
                      name->key.text, name->key.text);
        message->mend = (SmalMend){SMAL_MEND_EXPORT, definer->path};
        return true;
    }

    const LinkName *near = find_near_export(linker, name);
    if (!near)
        return false;

    SmalPlace place = NO_PLACE;
    if (near->exporter)
        place = link_place_of_name(near->exporter, near);
    link_add_note(linker, message, place, "did you mean %s?", near->key.text);
    message->mend = (SmalMend){SMAL_MEND_NAME, near->key.text};
    return true;
}

static void report_missing_entry(Linker *linker) {
    const char *name = linker->entry_name->key.text;
    LinkMessage message = {.problem = SMAL_UNDEFINED_SYMBOL, .name = linker->entry_name};
    if (linker->options->input_count > 0)
        message.place.file = linker->options->inputs[0].path;

    if (!suggest_mending(linker, &message))
        link_add_note(linker, &message, NO_PLACE, "label the first instruction %s: and add INT %s",
                      name, name);
    link_error(linker, &message, "no module exports %s, where the program starts", name);
}

static void note_other_users(Linker *linker, LinkMessage *message, const LinkFault *fault) {
    const LinkFault *end = linker->run.faults + linker->run.fault_count;
    for (const LinkFault *other = fault + 1; other < end; other++) {
        if (message->note_count == MAX_LINK_NOTES)
            return;
        if (other->name != fault->name || other->unit == fault->unit)
            continue;

        if (other->place.line != other->unit->start_line)
            link_add_note(linker, message, place_of_fault(other), "%s uses it too",
                          other->unit->path);
    }
}

static void report_missing_import(Linker *linker, const LinkFault *fault) {
    const LinkName *name = fault->name;
    LinkMessage message = {
        .problem = SMAL_UNDEFINED_SYMBOL, .place = place_of_fault(fault), .name = name};

    const char *reason = "no module exports it";
    if (name->exporter) {
        reason = "its value depends on a symbol that is defined later";
        link_add_note(linker, &message, link_place_of_name(name->exporter, name),
                      "try linking this module last");
    } else if (!suggest_mending(linker, &message)) {
        link_add_note(linker, &message, NO_PLACE,
                      "the module that defines %s needs INT %s, and must be linked too",
                      name->key.text, name->key.text);
    }

    note_other_users(linker, &message, fault);
    link_error(linker, &message, "%s uses %s, but %s", fault->unit->path, name->key.text, reason);
}

static void report_missing(Linker *linker, const LinkFault *fault) {
    if (fault->name->is_reported)
        return;
    fault->name->is_reported = true;

    if (fault->name == linker->entry_name && fault->unit == linker->monitor)
        report_missing_entry(linker);
    else
        report_missing_import(linker, fault);
}

/* ---- Things that do not fit ---- */

/* Returns the first module that runs past the room for code, or null, and sets where the code ends.
 * A module that a control file has put past the limit on purpose is not counted. */
static const LinkPlacement *find_code_overflow(const Linker *linker, uint64_t *end) {
    uint32_t limit = linker->options->layout.data_start;
    const LinkPlacement *culprit = NULL;
    *end = 0;

    for (size_t i = 0; i < linker->run.placement_count; i++) {
        const LinkPlacement *placement = &linker->run.placements[i];
        uint64_t start = placement->start.offset;
        if (start >= limit && start != *end)
            continue;

        *end = start + placement->unit->extent;
        if (*end > limit && !culprit)
            culprit = placement;
    }
    return culprit;
}

static void report_code_overflow(Linker *linker, const LinkPlacement *culprit, uint64_t end) {
    uint32_t limit = linker->options->layout.data_start;
    SmalObjectValue first_outside = {.offset = limit - culprit->start.offset, .is_relative = true};

    LinkMessage message = {.problem = SMAL_OUT_OF_BOUNDS,
                           .place = link_place_of_location(culprit->unit, first_outside)};
    link_add_note(linker, &message, NO_PLACE,
                  "large variables belong in RAM: declare them with COMMON");
    link_error(linker, &message,
               "the code is %" PRIu64 " bytes too large for ROM, which ends at #%" PRIX32
               ", within %s",
               end - limit, limit - 1, culprit->unit->path);
}

static void report_data_overflow(Linker *linker, const LinkCommon *block) {
    const SmalLinkLayout *layout = &linker->options->layout;
    LinkMessage message = {.problem = SMAL_LIMIT,
                           .place = link_place_of_name(block->unit, block->name),
                           .name = block->name};
    link_error(linker, &message,
               "COMMON %s of %s does not fit in RAM: it takes %" PRIu32 " bytes, and %" PRIu32
               " of %" PRIu32 " are left",
               block->name->key.text, block->unit->path, block->end - block->start,
               layout->data_end - block->start, layout->data_end - layout->data_start);
}

static uint32_t start_of(const Linker *linker, const LinkUnit *unit) {
    for (size_t i = linker->run.placement_count; i-- > 0;)
        if (linker->run.placements[i].unit == unit)
            return linker->run.placements[i].start.offset;
    return 0;
}

static void report_misfit(Linker *linker, const LinkUnit *unit, const SmalObjectItem *item) {
    static const char *const fields[] = {"", "a byte", "a halfword", "24 bits", "a word"};
    LinkMessage message = {.problem = SMAL_OUT_OF_BOUNDS,
                           .place = link_place_of_location(unit, item->location)};
    uint32_t value = item->value.offset;
    const char *what = "a value";

    if (item->value.is_relative) {
        value += start_of(linker, unit);
        what = "an address";
    } else if (item->value.external.size > 0) {
        LinkName *name = link_object_name(linker, item->value.external);
        message.name = name;
        value += link_meaning(unit, name)->value;
        what = name->key.text;
        if (item->value.offset != 0)
            what = arena_format(&linker->arena, "%s%+" PRId32, what, (int32_t)item->value.offset);
    }

    link_error(linker, &message, "%s in %s is #%" PRIX32 " once linked, which does not fit in %s",
               what, unit->path, value, fields[item->size]);
}

/* ---- The rest ---- */

static const char *owner_of_first_start(const Linker *linker, const LinkUnit *second) {
    for (size_t i = 0; i < linker->run.placement_count; i++) {
        const LinkUnit *unit = linker->run.placements[i].unit;
        if (unit->start_line && unit != second)
            return unit->path;
    }
    return "a control file";
}

static void report_second_start(Linker *linker, const LinkFault *fault) {
    if (fault->unit->is_repeated)
        return;

    LinkMessage message = {.problem = SMAL_MULTIPLE_STARTS, .place = place_of_fault(fault)};
    link_error(linker, &message,
               "both %s and %s have an S line, but a program has only one start address",
               owner_of_first_start(linker, fault->unit), fault->unit->path);
}

static void report_in_assemblers_words(Linker *linker, const LinkFault *fault) {
    LinkMessage message = {.problem = fault->problem, .place = fault->place};
    link_error(linker, &message, "%s", fault->message);
}

static void report_out_of_bounds(Linker *linker, const LinkFault *fault) {
    SmalObjectItem item;
    bool is_at_item = find_faulty_item(fault, &item);
    if (is_at_item && item.kind == SMAL_ITEM_DATA)
        report_misfit(linker, fault->unit, &item);
    else
        report_in_assemblers_words(linker, fault);
}

static void report_fault(Linker *linker, const LinkFault *fault) {
    if (fault->name)
        report_missing(linker, fault);
    else if (fault->problem == SMAL_MULTIPLE_STARTS && fault->unit)
        report_second_start(linker, fault);
    else if (fault->problem == SMAL_OUT_OF_BOUNDS)
        report_out_of_bounds(linker, fault);
    else
        report_in_assemblers_words(linker, fault);
}

/* Whether the fault shows a file that cannot be assembled, and not just a link that cannot work. */
static bool is_damage(const LinkFault *fault) {
    switch (fault->problem) {
    case SMAL_MULTIPLE_STARTS:
    case SMAL_OUT_OF_BOUNDS:
    case SMAL_MULTIPLE_DEFINITION:
    case SMAL_LIMIT:
        return false;
    default:
        return !fault->name;
    }
}

static bool has_damaged_file(const LinkRun *run) {
    for (size_t i = 0; i < run->fault_count; i++)
        if (is_damage(&run->faults[i]))
            return true;
    return false;
}

void link_report_run(Linker *linker) {
    const LinkRun *run = &linker->run;
    uint64_t code_end;
    const LinkPlacement *culprit = find_code_overflow(linker, &code_end);
    if (culprit)
        report_code_overflow(linker, culprit, code_end);
    if (run->overflow.unit)
        report_data_overflow(linker, &run->overflow);

    bool has_overflow = culprit || run->overflow.unit;
    bool has_damage = has_damaged_file(run);
    for (size_t i = 0; i < run->fault_count && !link_has_given_up(linker); i++) {
        const LinkFault *fault = &run->faults[i];

        /* The damaged file may be the one that exports what is missing. */
        if (has_damage && fault->name)
            continue;
        if (has_overflow && fault->problem == SMAL_OUT_OF_BOUNDS)
            continue;
        if (linker->has_duplicates && fault->problem == SMAL_MULTIPLE_DEFINITION)
            continue;

        report_fault(linker, fault);
    }
}
