/* A profile and coverage, for people and for other tools.  A profile must have been settled. */
#ifndef REPORT_PROFILE_REPORT_H
#define REPORT_PROFILE_REPORT_H

#include "profile/coverage.h"

/* A routine or a line. */
typedef struct {
    Cost cost;
    uint32_t address;
    const ProfiledRoutine *routine;
} ProfileRow;

/* The caller frees them.  An instruction that has no line is a row by itself. */
ProfileRow *profile_rows_of_lines(const Lookup *lookup, const Profile *profile, size_t *count);

/* A table of the routines, and one of the hottest lines. */
void print_profile(FILE *stream, const Lookup *lookup, const Profile *profile);

/* `command` names the program. */
void print_callgrind(FILE *stream, const Lookup *lookup, const Profile *profile,
                     const char *command);

/* The coverage must have been combined. */
void print_lcov(FILE *stream, const Coverage *coverage);

#endif
