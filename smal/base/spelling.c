/* Passes over what two names start with in common.  A slip must explain the first difference, so
 * each kind is tried there, and what is left is compared with one slip fewer allowed. */
#include "smal/base/spelling.h"

#include "smal/smal.h"

/* Unlike toupper, this does not depend on the locale. */
static int upper_case(char letter) {
    if (letter >= 'a' && letter <= 'z')
        return letter - 'a' + 'A';
    return letter;
}

static bool same_letter(char one, char other) {
    return upper_case(one) == upper_case(other);
}

static Span without_first(Span text, size_t count) {
    return (Span){text.start + count, text.end};
}

static unsigned fewer(unsigned one, unsigned other) {
    return one < other ? one : other;
}

static bool starts_swapped(Span one, Span other) {
    return span_size(one) >= 2 && span_size(other) >= 2 &&
           same_letter(one.start[0], other.start[1]) && same_letter(one.start[1], other.start[0]);
}

unsigned spelling_slips(Span one, Span other, unsigned limit) {
    if (span_size(one) > span_size(other) + limit || span_size(other) > span_size(one) + limit)
        return limit + 1;

    while (span_size(one) && span_size(other) && same_letter(*one.start, *other.start)) {
        one.start++;
        other.start++;
    }
    if (!span_size(one) || !span_size(other))
        return (unsigned)(span_size(one) + span_size(other));
    if (limit == 0)
        return 1;

    unsigned changed = spelling_slips(without_first(one, 1), without_first(other, 1), limit - 1);
    unsigned dropped = spelling_slips(without_first(one, 1), other, limit - 1);
    unsigned added = spelling_slips(one, without_first(other, 1), limit - 1);
    unsigned rest = fewer(changed, fewer(dropped, added));
    if (starts_swapped(one, other)) {
        unsigned swapped =
            spelling_slips(without_first(one, 2), without_first(other, 2), limit - 1);
        rest = fewer(rest, swapped);
    }
    return 1 + rest;
}

static size_t count_letter(Span text, char letter) {
    size_t count = 0;
    for (const char *at = text.start; at < text.end; at++)
        count += same_letter(*at, letter);
    return count;
}

bool spelling_has_same_letters(Span one, Span other) {
    for (const char *at = one.start; at < one.end; at++) {
        if (count_letter(one, *at) != count_letter(other, *at))
            return false;
    }
    return span_size(one) == span_size(other);
}

unsigned smal_spelling_slips(const char *one, const char *other, unsigned limit) {
    return spelling_slips(span_of(one), span_of(other), limit);
}
