/* The linker sees only objects, so its messages name a line of a source but cannot quote it. */
#ifndef PROGRAM_LINK_MESSAGES_H
#define PROGRAM_LINK_MESSAGES_H

#include "program/source_files.h"

/* Passes the diagnostic on to the host, with its lines quoted and its symbol pointed at.
 * `last_note` may be null. */
void report_with_quotes(SourceFiles *sources, const SmalDiagnostic *diagnostic,
                        const char *last_note);

#endif
