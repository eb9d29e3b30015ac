/* Prints errors, warnings and notes in the form that compilers and editors know:
 *
 *     main.a:12:9: error: the message
 *             LIS     R3,300
 *                        ^~~
 *
 * To have the core's messages printed so:  host.reporter = reporter_on(&output); */
#ifndef REPORT_DIAGNOSTICS_H
#define REPORT_DIAGNOSTICS_H

#include "base/host.h"
#include "base/terminal_text.h"
#include "smal/smal.h"

void print_diagnostic(Output output, const SmalDiagnostic *diagnostic);

/* The output must outlive the reporter. */
Reporter reporter_on(Output *output);

#endif
