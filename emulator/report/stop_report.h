/* Why a run stopped, in words.  print_stop_reason, of debugger.h, is here too. */
#ifndef REPORT_STOP_REPORT_H
#define REPORT_STOP_REPORT_H

#include "debugger/places.h"

/* What went wrong in a program that has failed, as a phrase such as "bus trap: ...". */
Phrase describe_failure(const Debugger *debugger);

/* Prints "R3 changed from ... to ..., by main.a:12" and that line. */
void print_change(Debugger *debugger, FILE *stream, const Change *change);

/* The reason, and where the program is now. */
void print_stop(Debugger *debugger, FILE *stream, Stop stop);

#endif
