/* How near two names are, for "did you mean" in a message.
 *
 *     if (spelling_slips(typed, known, 1) <= 1)
 *         suggest(known);
 *
 * A slip is a character added, dropped or changed, or two neighbours swapped.  Case does not
 * count, so names that differ only in case are 0 slips apart. */
#ifndef SMAL_BASE_SPELLING_H
#define SMAL_BASE_SPELLING_H

#include "smal/base/span.h"

/* Returns the fewest slips that turn one into the other, or `limit` + 1 if that is more than
 * `limit`.  The time grows fourfold with each slip allowed, so keep the limit small. */
unsigned spelling_slips(Span one, Span other, unsigned limit);

/* In any order.  Of two names that are equally near, such a one is the likelier. */
bool spelling_has_same_letters(Span one, Span other);

#endif
