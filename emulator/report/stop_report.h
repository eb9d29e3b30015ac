/* Why a motion stopped, in words.  A whole report has these parts, of which most are often empty:
 *
 *     main.a:9:9: error: ...                   findings that have not been shown
 *     Breakpoint 1.                            the reason: a sentence, or several lines
 *     At main.a:12 (LOOP+4, #001004)           the place
 *         12         ADDSI   R3,1              and its line */
#ifndef REPORT_STOP_REPORT_H
#define REPORT_STOP_REPORT_H

#include "base/terminal_text.h"
#include "debugger/debugger.h"

/* Why the motion was refused, or why a breakpoint's condition had no value; usually NULL.  This is
 * left out of the reports, for the caller to show as it does other errors. */
const char *error_of_stop(const Stop *stop);

/* The findings and the reason. */
void print_stop_reason(Output output, Debugger *debugger);

/* The same, then the place and its line if they are worth giving. */
void print_stop(Output output, Debugger *debugger);

/* Any findings, the place and its line, whatever the last stop was. */
void print_present_place(Output output, Debugger *debugger);

/* For a front end that has little room.  The first is the reason if that is one sentence, and is
 * otherwise empty. */
Phrase describe_stop(const Debugger *debugger);
bool stop_has_place(const Stop *stop);
Phrase describe_present_place(const Debugger *debugger);

#endif
