/* What `hawk run` says of a run that went wrong, in the form of a compiler's messages. */
#ifndef DEBUG_CRASH_REPORT_H
#define DEBUG_CRASH_REPORT_H

#include "debug/debugger.h"

/* For a program that has failed, or else has run out of steps. */
void print_crash_report(Debugger *debugger, FILE *stream);

#endif
