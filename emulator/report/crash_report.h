/* What is said of a run that went wrong, in the form of a compiler's messages. */
#ifndef REPORT_CRASH_REPORT_H
#define REPORT_CRASH_REPORT_H

#include "checks/findings.h"

/* For a program that has failed, or else has run out of steps: what happened, and where. */
Phrase describe_crash(const Debugger *debugger, uint32_t *address);

/* Makes sure that debugger->findings has what led to the present, by a replay if the checks were
 * off.  Returns false if the run was too long for that. */
bool find_causes(Debugger *debugger);
void print_causes(Debugger *debugger, FILE *stream);

/* What happened, the backtrace and the causes. */
void print_crash_report(Debugger *debugger, FILE *stream);

#endif
