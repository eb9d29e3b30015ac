/* A debugger's profile, for people and for other tools.  It must have one. */
#ifndef REPORT_PROFILE_REPORT_H
#define REPORT_PROFILE_REPORT_H

#include "debugger/debugger.h"

/* A table of the routines, and one of the hottest lines. */
void print_profile(Debugger *debugger, FILE *stream);

void print_callgrind(Debugger *debugger, FILE *stream);

#endif
