/* Which of the user's lines, routines and branches ran.  It is kept by file and line, so runs of
 * different programs can be summed.  A zeroed Coverage is an empty one.
 *
 *     coverage_add_run(&coverage, profile, lookup, &(TextList){0});
 *     coverage_combine(&coverage);
 *     ... read its tallies ... */
#ifndef PROFILE_COVERAGE_H
#define PROFILE_COVERAGE_H

#include "profile/profile.h"

/* In the order that lcov wants them. */
typedef enum { TALLY_ROUTINE, TALLY_BRANCH, TALLY_LINE } TallyKind;

typedef struct {
    char *path; /* from the root */
    TallyKind kind;
    uint32_t line;
    uint32_t way; /* 2n if the line's nth branch is taken, and 2n + 1 if it is not */
    char *name;   /* of a routine */
    uint64_t count;
} Tally;

typedef struct {
    Tally *tallies;
    size_t count;
} Coverage;

/* Adds what a profile has counted, but for the files that are `left_out`. */
void coverage_add_run(Coverage *coverage, const Profile *profile, const Lookup *lookup,
                      const TextList *left_out);

/* Leaves `part` empty.  The sum does not depend on the order of its parts. */
void coverage_take(Coverage *coverage, Coverage *part);

/* Sorts the tallies by file, kind and line, and makes one of those that count the same thing. */
void coverage_combine(Coverage *coverage);

void coverage_free(Coverage *coverage);

#endif
