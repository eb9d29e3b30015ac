/* The linker's errors and warnings, and the places in the sources that they point at.
 *
 *     LinkMessage message = {.problem = SMAL_LIMIT, .place = link_place_of_unit(unit)};
 *     link_add_note(linker, &message, NO_PLACE, "try %s", advice);
 *     link_error(linker, &message, "%s is too large", unit->path); */
#ifndef SMAL_LINK_LINK_MESSAGES_H
#define SMAL_LINK_LINK_MESSAGES_H

#include "smal/link/link_state.h"

enum { MAX_LINK_NOTES = 6 };

#define NO_PLACE ((SmalPlace){0})

typedef struct {
    SmalProblem problem;
    SmalPlace place;
    const LinkName *name; /* what to point at on that line; may be null */
    SmalNote notes[MAX_LINK_NOTES];
    size_t note_count;
    SmalMend mend;
} LinkMessage;

/* A note for which there is no room is dropped. */
void link_add_note(Linker *linker, LinkMessage *message, SmalPlace place, const char *format, ...)
    FORMAT_AT(4);

void link_error(Linker *linker, const LinkMessage *message, const char *format, ...) FORMAT_AT(3);
void link_warn(Linker *linker, const char *warning, const LinkMessage *message, const char *format,
               ...) FORMAT_AT(4);

/* Whether so many errors have been reported that no more will be. */
bool link_has_given_up(const Linker *linker);

/* ---- Places.  Each is the whole object if its debug table cannot say more. ---- */

SmalPlace link_place_of_unit(const LinkUnit *unit);

/* Where a module defines a name, or first uses it. */
SmalPlace link_place_of_name(const LinkUnit *unit, const LinkName *name);

/* The line that made the byte at a location. */
SmalPlace link_place_of_location(const LinkUnit *unit, SmalObjectValue location);

/* Returns null if the unit has no table, or the name is not in it. */
const SmalSymbol *link_find_symbol(const LinkUnit *unit, const LinkName *name);

#endif
