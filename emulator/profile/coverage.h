/* Which of the user's lines, routines and branches ran.  It is kept by file and line, so runs of
 * different programs can be summed.  A zeroed Coverage is an empty one.
 *
 *     setup.coverage = &coverage;
 *     ... run a debugger, which adds to it whenever it powers a machine off ...
 *     print_lcov(stream, &coverage); */
#ifndef PROFILE_COVERAGE_H
#define PROFILE_COVERAGE_H

#include "debugger/debugger.h"

struct Coverage {
    struct Tally *tallies;
    size_t count;
};

/* Adds what the debugger's profile has counted. */
void coverage_add_run(Coverage *coverage, const Debugger *debugger);

/* Leaves `part` empty.  The sum does not depend on the order of its parts. */
void coverage_take(Coverage *coverage, Coverage *part);

void print_lcov(FILE *stream, Coverage *coverage);
void coverage_free(Coverage *coverage);

#endif
