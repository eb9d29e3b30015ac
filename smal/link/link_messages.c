#include "smal/link/link_messages.h"

#include <stdarg.h>

enum { MAX_ERRORS = 100 };

/* ---- Delivering ---- */

void link_add_note(Linker *linker, LinkMessage *message, SmalPlace place, const char *format, ...) {
    if (message->note_count == MAX_LINK_NOTES)
        return;

    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_format_list(&linker->arena, format, arguments);
    va_end(arguments);
    message->notes[message->note_count++] = (SmalNote){text, place};
}

bool link_has_given_up(const Linker *linker) {
    return linker->error_count > MAX_ERRORS;
}

static SmalDiagnostic diagnostic_of(const LinkMessage *message, const char *text) {
    SmalDiagnostic diagnostic = {.severity = SMAL_ERROR,
                                 .problem = message->problem,
                                 .message = text,
                                 .place = message->place,
                                 .notes = message->notes,
                                 .note_count = message->note_count,
                                 .mend = message->mend};
    if (message->name)
        diagnostic.symbol = message->name->key.text;
    return diagnostic;
}

/* The first error past the limit is replaced by one that says so. */
static void deliver(Linker *linker, SmalDiagnostic diagnostic) {
    if (link_has_given_up(linker))
        return;

    if (diagnostic.severity == SMAL_ERROR)
        linker->error_count++;
    if (link_has_given_up(linker)) {
        static const LinkMessage limit = {.problem = SMAL_LIMIT};
        diagnostic = diagnostic_of(
            &limit, arena_format(&linker->arena, "stopping at the limit of %d errors", MAX_ERRORS));
    }

    if (linker->options->report)
        linker->options->report(linker->options->context, &diagnostic);
}

void link_error(Linker *linker, const LinkMessage *message, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_format_list(&linker->arena, format, arguments);
    va_end(arguments);
    deliver(linker, diagnostic_of(message, text));
}

static bool is_disabled(const SmalLinkOptions *options, const char *warning) {
    for (size_t i = 0; i < options->disabled_warning_count; i++)
        if (strcmp(options->disabled_warnings[i], warning) == 0)
            return true;
    return options->no_warnings;
}

void link_warn(Linker *linker, const char *warning, const LinkMessage *message, const char *format,
               ...) {
    if (is_disabled(linker->options, warning))
        return;

    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_format_list(&linker->arena, format, arguments);
    va_end(arguments);

    SmalDiagnostic diagnostic = diagnostic_of(message, text);
    diagnostic.warning = warning;
    if (!linker->options->warnings_are_errors)
        diagnostic.severity = SMAL_WARNING;
    deliver(linker, diagnostic);
}

/* ---- Places ---- */

SmalPlace link_place_of_unit(const LinkUnit *unit) {
    return (SmalPlace){.file = unit->path};
}

const SmalSymbol *link_find_symbol(const LinkUnit *unit, const LinkName *name) {
    const SmalDebugTable *table = unit->table;
    if (!table)
        return NULL;

    for (size_t i = 0; i < table->symbol_count; i++)
        if (strcmp(table->symbols[i].name, name->key.text) == 0)
            return &table->symbols[i];
    return NULL;
}

SmalPlace link_place_of_name(const LinkUnit *unit, const LinkName *name) {
    const SmalSymbol *symbol = link_find_symbol(unit, name);
    if (!symbol)
        return link_place_of_unit(unit);
    return (SmalPlace){.file = unit->table->files[symbol->file], .line = symbol->line};
}

static bool has_same_base(const SmalDebugTable *table, SmalValue value, SmalObjectValue location) {
    if (location.is_relative)
        return value.base == SMAL_RELATIVE;
    if (location.external.size == 0)
        return value.base == SMAL_ABSOLUTE;
    if (value.base < SMAL_FIRST_EXTERNAL)
        return false;

    const char *external = table->externals[value.base - SMAL_FIRST_EXTERNAL];
    return span_is(span_of_object_name(location.external), external);
}

/* The search is from the end, since a later span overlays an earlier one. */
SmalPlace link_place_of_location(const LinkUnit *unit, SmalObjectValue location) {
    const SmalDebugTable *table = unit->table;
    if (!table)
        return link_place_of_unit(unit);

    for (size_t i = table->span_count; i-- > 0;) {
        const SmalSpan *span = &table->spans[i];
        bool covers_offset = location.offset - span->start.offset < span->size;
        if (covers_offset && has_same_base(table, span->start, location))
            return (SmalPlace){.file = table->files[span->file], .line = span->line};
    }
    return link_place_of_unit(unit);
}
