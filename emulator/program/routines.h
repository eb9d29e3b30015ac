/* Where the user's routines start, as far as the code shows: at each exported label, and
 * each target of a JSR.  A routine is taken to last until the next one. */
#ifndef PROGRAM_ROUTINES_H
#define PROGRAM_ROUTINES_H

#include "program/program.h"

#define NO_ROUTINE UINT32_MAX

/* The one routine branches or jumps into the other.  Both are given by their starts. */
typedef struct {
    uint32_t from, to;
} RoutineJoin;

typedef struct {
    const Image *image;
    uint32_t *starts; /* in order */
    size_t start_count;
    RoutineJoin *joins; /* in order */
    size_t join_count;
} Routines;

Routines find_routines(const Program *program);
void routines_free(Routines *routines);

/* The start of the routine that holds the address, if the one called at `entry` is another and has
 * no way into it; otherwise NO_ROUTINE. */
uint32_t routine_strayed_into(const Routines *routines, uint32_t entry, uint32_t address);

#endif
