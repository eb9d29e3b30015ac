/* The comparisons in a comment that gives a line's meaning in the manner of C.
 *
 *     BLE     MORE            ; } while (++k <= LAST)
 *                                        ---    ----
 *                                        left   right */
#ifndef CHECKS_COMMENTS_CONDITIONS_H
#define CHECKS_COMMENTS_CONDITIONS_H

#include "smal/line.h"

/* How the left side stands to the right.  A relation is the set of those that make it true. */
enum { WHEN_LESS = 1, WHEN_EQUAL = 2, WHEN_GREATER = 4, WHEN_ANY = 7 };

static inline bool is_order(unsigned relation) {
    return !(relation & WHEN_LESS) != !(relation & WHEN_GREATER);
}

typedef struct {
    SmalExtent left, right;
    unsigned relation;
    bool steps_before, steps_after;   /* the left side does, as in --n and n-- */
    bool left_has_sum, right_has_sum; /* a + or a -, outside square brackets */
    bool has_number;                  /* either side starts with one, or with a character */
} Comparison;

/* What a comment is, if its only condition is a single comparison. */
typedef enum {
    FORM_OTHER,
    FORM_OPENS_BODY, /* if (a < b) {     or     while (a < b) */
    FORM_CLOSES_LOOP /* } while (a < b)  or     while (a < b) {} */
} CommentForm;

enum { MAX_COMPARISONS = 4 };

typedef struct {
    Comparison comparisons[MAX_COMPARISONS];
    size_t count; /* 0 if the comment is too long, or is not understood */
    CommentForm form;
} Conditions;

Conditions conditions_in_comment(const SmalLine *line);

#endif
