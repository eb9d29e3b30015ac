/* What the checks have found, in the form of a compiler's messages. */
#ifndef REPORT_FINDING_REPORT_H
#define REPORT_FINDING_REPORT_H

#include "base/terminal_text.h"
#include "checks/findings.h"

/* "main.a:12:9: error: ...", and the line. */
void print_error_at(Output output, const Lookup *lookup, uint32_t address, const char *message);
void print_note_at(Output output, const Lookup *lookup, uint32_t address, const char *message);

void print_finding(Output output, const Lookup *lookup, const Finding *finding);

/* Those that have not been shown yet, which then have been. */
void print_new_findings(Output output, const Lookup *lookup, Findings *findings);

#endif
