/* The account of a loop or a recursion that is not ending.  The sentences hold the user's text, so
 * print them safely. */
#ifndef REPORT_DIAGNOSIS_LOOP_REPORT_H
#define REPORT_DIAGNOSIS_LOOP_REPORT_H

#include "base/terminal_text.h"
#include "debugger/debugger.h"

/* These are of the loop in the debugger's diagnosis, which must have one. */
Phrase describe_loop(const Debugger *debugger);
Phrase describe_loop_exit(const Debugger *debugger, const LoopExit *exit);
Phrase describe_loop_test(const Debugger *debugger, const LoopExit *exit);
Phrase describe_tested_value(const Debugger *debugger, const LoopExit *exit,
                             const TestedValue *value);

/* The whole account, or nothing if the diagnosis has no loop. */
void print_loop(FILE *stream, const Debugger *debugger);

#endif
