/* What is said of a run that went wrong: a program that has failed, or has run out of steps. */
#ifndef REPORT_CRASH_REPORT_H
#define REPORT_CRASH_REPORT_H

#include "base/terminal_text.h"
#include "debugger/debugger.h"

/* What happened, as a phrase such as "bus trap: ...". */
Phrase describe_crash(const Session *session);

/* The diagnosis, then the findings that are causes, then the others in brief, and last whatever cut
 * the search short.  The debugger's stop must have been explained. */
void print_causes(Output output, Debugger *debugger);

/* Only the trail of the first finding's pointer, which print_causes gives too. */
void print_finding_trail(Output output, const Debugger *debugger);

/* What happened and where, as a compiler would say it, and then the backtrace. */
void print_crash_report(Output output, Debugger *debugger);

#endif
