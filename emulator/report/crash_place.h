/* The line that a crash is shown at.  A run that leaves its own code may trap far away, where no
 * call under way says how it got there.  Only the diagnosis knows the line that it left from. */
#ifndef REPORT_CRASH_PLACE_H
#define REPORT_CRASH_PLACE_H

#include "debugger/debugger.h"

/* If so, the stop should be explained before its place is asked for. */
bool may_have_strayed(const Debugger *debugger);

/* The user's last instruction that ran, as far as that is known. */
uint32_t address_of_last_code(const Debugger *debugger);

/* The same, unless the trap itself was at a line of the user's, such as one of data. */
uint32_t address_of_crash(const Debugger *debugger);

/* A clause to follow describe_crash, if that is neither the trap nor the call that it was in. */
const char *way_astray(const Debugger *debugger);

#endif
