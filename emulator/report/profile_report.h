/* A profile and coverage, for people and for other tools.  A profile must have been settled. */
#ifndef REPORT_PROFILE_REPORT_H
#define REPORT_PROFILE_REPORT_H

#include "profile/coverage.h"

/* A table of the routines, and one of the hottest lines. */
void print_profile(FILE *stream, const Lookup *lookup, const Profile *profile);

/* `command` names the program. */
void print_callgrind(FILE *stream, const Lookup *lookup, const Profile *profile,
                     const char *command);

/* The coverage must have been combined. */
void print_lcov(FILE *stream, const Coverage *coverage);

#endif
