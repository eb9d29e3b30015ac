/* Says what went wrong in the programmer's terms: modules, source lines, and X rather than RX. */
#include "smal/link/link_state.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

enum { MAX_ERRORS = 100, MAX_NOTES = 6 };

typedef struct {
    SmalDiagnostic diagnostic;
    SmalNote notes[MAX_NOTES];
} Message;

static Message error_at(SmalPlace place, SmalProblem problem, const LinkName *name,
                        const char *text) {
    return (Message){.diagnostic = {.severity = SMAL_ERROR,
                                    .problem = problem,
                                    .symbol = name ? name->text : NULL,
                                    .message = text,
                                    .place = place}};
}

static void add_note(Message *message, SmalPlace place, const char *text) {
    if (message->diagnostic.note_count < MAX_NOTES)
        message->notes[message->diagnostic.note_count++] = (SmalNote){text, place};
}

static void deliver(Linker *linker, Message message) {
    if (linker->error_count > MAX_ERRORS)
        return;
    if (message.diagnostic.severity == SMAL_ERROR && ++linker->error_count > MAX_ERRORS)
        message = error_at((SmalPlace){0}, SMAL_LIMIT, NULL,
                           link_format(linker, "stopping at the limit of %d errors", MAX_ERRORS));
    message.diagnostic.notes = message.notes;
    if (linker->options->report)
        linker->options->report(linker->options->context, &message.diagnostic);
}

static void warn(Linker *linker, const char *warning, Message message) {
    const SmalLinkOptions *options = linker->options;
    if (options->no_warnings)
        return;
    for (size_t i = 0; i < options->disabled_warning_count; i++)
        if (strcmp(options->disabled_warnings[i], warning) == 0)
            return;
    message.diagnostic.warning = warning;
    message.diagnostic.severity = options->warnings_are_errors ? SMAL_ERROR : SMAL_WARNING;
    deliver(linker, message);
}

/* ---- Places ---- */

static SmalPlace place_of_unit(const LinkUnit *unit) {
    return (SmalPlace){.file = unit->path};
}

static const SmalSymbol *find_symbol(const LinkUnit *unit, const LinkName *name) {
    for (size_t i = 0; unit->table && i < unit->table->symbol_count; i++)
        if (strcmp(unit->table->symbols[i].name, name->text) == 0)
            return &unit->table->symbols[i];
    return NULL;
}

/* Where a module defines a name, or first uses it. */
static SmalPlace place_of_name(const LinkUnit *unit, const LinkName *name) {
    const SmalSymbol *symbol = find_symbol(unit, name);
    if (!symbol)
        return place_of_unit(unit);
    return (SmalPlace){.file = unit->table->files[symbol->file], .line = symbol->line};
}

static bool has_base(const SmalDebugTable *table, SmalValue value, SmalObjectValue location) {
    SmalObjectName wanted = location.external;
    if (value.base < SMAL_FIRST_EXTERNAL)
        return wanted.size == 0 && location.is_relative == (value.base == SMAL_RELATIVE);
    const char *external = table->externals[value.base - SMAL_FIRST_EXTERNAL];
    return wanted.size > 0 && strlen(external) == wanted.size &&
           memcmp(external, wanted.text, wanted.size) == 0;
}

static SmalPlace place_of_location(const LinkUnit *unit, SmalObjectValue location) {
    for (size_t i = unit->table ? unit->table->span_count : 0; i-- > 0;) {
        const SmalSpan *span = &unit->table->spans[i];
        if (location.offset - span->start.offset < span->size &&
            has_base(unit->table, span->start, location))
            return (SmalPlace){.file = unit->table->files[span->file], .line = span->line};
    }
    return place_of_unit(unit);
}

static bool find_item(const LinkUnit *unit, uint32_t line, SmalObjectItem *item) {
    SmalObjectReader reader = smal_object_reader(unit->text, unit->size);
    while (unit->base_line && smal_object_next(&reader, item) && item->line <= line)
        if (item->line == line)
            return item->kind != SMAL_ITEM_OTHER;
    return false;
}

static SmalPlace place_of_fault(const LinkFault *fault) {
    SmalObjectItem item;
    if (!find_item(fault->unit, fault->place.line, &item))
        return fault->place;
    if (item.kind == SMAL_ITEM_DATA)
        return place_of_location(fault->unit, item.location);
    return fault->name ? place_of_name(fault->unit, fault->name) : place_of_unit(fault->unit);
}

/* ---- Found before the run ---- */

void link_report_defect(Linker *linker, const LinkUnit *unit) {
    deliver(linker, error_at(place_of_unit(unit), SMAL_CANNOT_OPEN, NULL,
                             link_format(linker, "cannot link this file: %s", unit->defect)));
}

void link_report_duplicate(Linker *linker, LinkUnit *unit, const LinkName *name) {
    linker->has_duplicates = true;
    if (linker->error_count > MAX_ERRORS)
        return;
    if (unit == name->exporter) {
        if (!unit->is_repeated)
            deliver(linker, error_at(place_of_unit(unit), SMAL_MULTIPLE_DEFINITION, NULL,
                                     link_format(linker,
                                                 "this module is linked twice, so %s is "
                                                 "exported twice",
                                                 name->text)));
        unit->is_repeated = true;
        return;
    }
    Message message = error_at(place_of_name(unit, name), SMAL_MULTIPLE_DEFINITION, name,
                               link_format(linker, "%s is exported by both %s and %s", name->text,
                                           name->exporter->path, unit->path));
    add_note(&message, place_of_name(name->exporter, name),
             "the other is here; rename one of them, or take away its INT");
    deliver(linker, message);
}

void link_warn_of_larger_common(Linker *linker, const LinkUnit *unit, const LinkName *name,
                                uint32_t size) {
    Message message = error_at(
        place_of_name(unit, name), SMAL_OUT_OF_BOUNDS, name,
        link_format(linker, "%s asks for %" PRIu32 " bytes in COMMON %s, but gets only %" PRIu32,
                    unit->path, size, name->text, name->common_size));
    add_note(&message, place_of_name(name->common_owner, name),
             "the first module to declare a block sets its size");
    warn(linker, "common-size", message);
}

void link_warn_of_exported_common(Linker *linker, const LinkUnit *unit, const LinkName *name) {
    Message message =
        error_at(place_of_name(unit, name), SMAL_MULTIPLE_DEFINITION, name,
                 link_format(linker, "%s is exported by %s, but is a COMMON block in %s",
                             name->text, unit->path, name->common_owner->path));
    add_note(&message, place_of_name(name->common_owner, name),
             "this module gets the block, and not the export; use EXT to share the export");
    warn(linker, "common-export", message);
}

/* ---- Missing symbols ---- */

static const LinkUnit *find_unexported(const Linker *linker, const LinkName *name) {
    for (size_t i = 0; i < linker->run.placement_count; i++) {
        const LinkUnit *unit = linker->run.placements[i].unit;
        const SmalSymbol *symbol = unit->is_system ? NULL : find_symbol(unit, name);
        if (symbol && symbol->kind != SMAL_SYMBOL_IMPORT && !symbol->exported)
            return unit;
    }
    return NULL;
}

/* Apart from case: the same, or with one letter added, dropped or changed, or two swapped. */
static bool is_near(const char *one, const char *other) {
    for (; *one && strncasecmp(one, other, 1) == 0; one++)
        other++;
    if (!*one || !*other)
        return strlen(one) + strlen(other) <= 1;
    bool swapped = one[1] == other[0] && one[0] == other[1] && strcasecmp(one + 2, other + 2) == 0;
    return swapped || strcasecmp(one + 1, other + 1) == 0 || strcasecmp(one + 1, other) == 0 ||
           strcasecmp(one, other + 1) == 0;
}

static const LinkName *find_near_export(const Linker *linker, const LinkName *name) {
    enum { SHORTEST_WORTH_GUESSING = 5 };
    const LinkName *best = NULL;
    for (size_t i = 0; i < linker->name_capacity; i++) {
        const LinkName *other = linker->names[i];
        if (!other || other == name || !(other->has_value || other->library_exporter))
            continue;
        if (strcasecmp(other->text, name->text) == 0)
            return other;
        if (name->length >= SHORTEST_WORTH_GUESSING && is_near(other->text, name->text) &&
            (!best || strcmp(other->text, best->text) < 0))
            best = other;
    }
    return best;
}

static bool suggest_mending(Linker *linker, Message *message, const LinkName *name) {
    const LinkUnit *definer = find_unexported(linker, name);
    const LinkName *near = definer ? NULL : find_near_export(linker, name);
    if (definer)
        add_note(message, place_of_name(definer, name),
                 link_format(linker, "%s defines %s but does not export it; add INT %s",
                             definer->path, name->text, name->text));
    if (near)
        add_note(message, near->exporter ? place_of_name(near->exporter, near) : (SmalPlace){0},
                 link_format(linker, "did you mean %s?", near->text));
    return definer || near;
}

static void report_missing_entry(Linker *linker) {
    const LinkName *name = linker->entry_name;
    const SmalLinkOptions *options = linker->options;
    SmalPlace place = {.file = options->input_count > 0 ? options->inputs[0].path : NULL};
    Message message =
        error_at(place, SMAL_UNDEFINED_SYMBOL, name,
                 link_format(linker, "no module exports %s, where the program starts", name->text));
    if (!suggest_mending(linker, &message, name))
        add_note(&message, (SmalPlace){0},
                 link_format(linker, "label the first instruction %s: and add INT %s", name->text,
                             name->text));
    deliver(linker, message);
}

static void report_missing(Linker *linker, const LinkFault *fault) {
    LinkName *name = fault->name;
    if (name->is_reported)
        return;
    name->is_reported = true;
    if (name == linker->entry_name && fault->unit == linker->monitor) {
        report_missing_entry(linker);
        return;
    }
    const char *reason = name->exporter ? "its value depends on a symbol that is defined later"
                                        : "no module exports it";
    Message message =
        error_at(place_of_fault(fault), SMAL_UNDEFINED_SYMBOL, name,
                 link_format(linker, "%s uses %s, but %s", fault->unit->path, name->text, reason));
    if (name->exporter)
        add_note(&message, place_of_name(name->exporter, name), "try linking this module last");
    else if (!suggest_mending(linker, &message, name))
        add_note(&message, (SmalPlace){0},
                 link_format(linker,
                             "the module that defines %s needs INT %s, and must be linked too",
                             name->text, name->text));
    const LinkFault *end = linker->run.faults + linker->run.fault_count;
    for (const LinkFault *other = fault + 1; other < end; other++)
        if (other->name == name && other->unit != fault->unit &&
            other->place.line != other->unit->start_line &&
            message.diagnostic.note_count < MAX_NOTES)
            add_note(&message, place_of_fault(other),
                     link_format(linker, "%s uses it too", other->unit->path));
    deliver(linker, message);
}

/* ---- Things that do not fit ---- */

static uint64_t end_of(const LinkPlacement *placement) {
    return (uint64_t)placement->start.offset + placement->unit->extent;
}

/* A module that a control file has put past the limit on purpose is not counted. */
static bool report_code_overflow(Linker *linker) {
    const LinkRun *run = &linker->run;
    uint32_t limit = linker->options->layout.data_start;
    const LinkPlacement *culprit = NULL;
    uint64_t end = 0;
    for (size_t i = 0; i < run->placement_count; i++) {
        const LinkPlacement *placement = &run->placements[i];
        if (placement->start.offset >= limit && placement->start.offset != end)
            continue;
        end = end_of(placement);
        if (end > limit && !culprit)
            culprit = placement;
    }
    if (!culprit)
        return false;
    SmalObjectValue first_outside = {.offset = limit - culprit->start.offset, .is_relative = true};
    Message message =
        error_at(place_of_location(culprit->unit, first_outside), SMAL_OUT_OF_BOUNDS, NULL,
                 link_format(linker,
                             "the code is %" PRIu64 " bytes too large for ROM, which ends at "
                             "#%" PRIX32 ", within %s",
                             end - limit, limit - 1, culprit->unit->path));
    add_note(&message, (SmalPlace){0}, "large variables belong in RAM: declare them with COMMON");
    deliver(linker, message);
    return true;
}

static bool report_data_overflow(Linker *linker) {
    const LinkRun *run = &linker->run;
    const SmalLinkLayout *layout = &linker->options->layout;
    if (!run->overflow.unit)
        return false;
    deliver(linker, error_at(place_of_name(run->overflow.unit, run->overflow.name), SMAL_LIMIT,
                             run->overflow.name,
                             link_format(linker,
                                         "COMMON %s of %s does not fit in RAM: it takes %" PRIu32
                                         " bytes, and %" PRIu32 " of %" PRIu32 " are left",
                                         run->overflow.name->text, run->overflow.unit->path,
                                         run->overflow.end - run->overflow.start,
                                         layout->data_end - run->overflow.start,
                                         layout->data_end - layout->data_start)));
    return true;
}

static uint32_t start_of(const Linker *linker, const LinkUnit *unit) {
    for (size_t i = linker->run.placement_count; i-- > 0;)
        if (linker->run.placements[i].unit == unit)
            return linker->run.placements[i].start.offset;
    return 0;
}

static void report_misfit(Linker *linker, const LinkUnit *unit, const SmalObjectItem *item) {
    static const char *const fields[] = {"", "a byte", "a halfword", "24 bits", "a word"};
    LinkName *name = NULL;
    uint32_t value = item->value.offset + (item->value.is_relative ? start_of(linker, unit) : 0);
    const char *what = item->value.is_relative ? "an address" : "a value";
    if (item->value.external.size > 0) {
        name = link_object_name(linker, item->value.external);
        value += link_meaning(unit, name)->value;
        what = item->value.offset == 0
                   ? name->text
                   : link_format(linker, "%s%+" PRId32, name->text, (int32_t)item->value.offset);
    }
    deliver(linker, error_at(place_of_location(unit, item->location), SMAL_OUT_OF_BOUNDS, name,
                             link_format(linker,
                                         "%s in %s is #%" PRIX32 " once linked, which does not "
                                         "fit in %s",
                                         what, unit->path, value, fields[item->size])));
}

/* ---- The rest ---- */

static void report_second_start(Linker *linker, const LinkFault *fault) {
    if (fault->unit->is_repeated)
        return;
    const char *first = "a control file";
    for (size_t i = linker->run.placement_count; i-- > 0;) {
        const LinkUnit *unit = linker->run.placements[i].unit;
        if (unit->start_line && unit != fault->unit)
            first = unit->path;
    }
    deliver(linker, error_at(place_of_fault(fault), SMAL_MULTIPLE_STARTS, NULL,
                             link_format(linker,
                                         "both %s and %s have an S line, but a program has only "
                                         "one start address",
                                         first, fault->unit->path)));
}

static void report_fault(Linker *linker, const LinkFault *fault) {
    SmalObjectItem item;
    if (fault->name) {
        report_missing(linker, fault);
    } else if (fault->unit && fault->problem == SMAL_MULTIPLE_STARTS) {
        report_second_start(linker, fault);
    } else if (fault->unit && fault->problem == SMAL_OUT_OF_BOUNDS &&
               find_item(fault->unit, fault->place.line, &item) && item.kind == SMAL_ITEM_DATA) {
        report_misfit(linker, fault->unit, &item);
    } else if (fault->problem != SMAL_MULTIPLE_DEFINITION || !linker->has_duplicates) {
        deliver(linker, error_at(fault->place, fault->problem, NULL, fault->message));
    }
}

/* A file that cannot be assembled may be the one that exports what is missing. */
static bool is_damage(const LinkFault *fault) {
    return !fault->name && fault->problem != SMAL_MULTIPLE_STARTS &&
           fault->problem != SMAL_OUT_OF_BOUNDS && fault->problem != SMAL_MULTIPLE_DEFINITION &&
           fault->problem != SMAL_LIMIT;
}

void link_report_run(Linker *linker) {
    const LinkRun *run = &linker->run;
    bool has_overflow = report_code_overflow(linker), has_damage = false;
    has_overflow = report_data_overflow(linker) || has_overflow;
    for (size_t i = 0; i < run->fault_count; i++)
        has_damage = has_damage || is_damage(&run->faults[i]);
    for (size_t i = 0; i < run->fault_count && linker->error_count <= MAX_ERRORS; i++) {
        const LinkFault *fault = &run->faults[i];
        bool is_consequence =
            (has_damage && fault->name) || (has_overflow && fault->problem == SMAL_OUT_OF_BOUNDS);
        if (!is_consequence)
            report_fault(linker, fault);
    }
}
