/* Errors and warnings.  Only pass 2 reports any, so callers need not ask which pass it is.
 *
 *     as_error(as, SMAL_OUT_OF_BOUNDS, span, "%.*s is too large", SHOWN(span));
 *
 * A span is in the current line.  The message is shown at the text that the programmer wrote,
 * even if that came through macros, and is dropped if it only echoes an earlier one. */
#ifndef SMAL_MESSAGES_REPORT_H
#define SMAL_MESSAGES_REPORT_H

#include "smal/assemble/assembler.h"

enum { MESSAGE_SIZE = 600 };

/* The arguments for a "%.*s" that quotes a span in a message. */
#define SHOWN(span) (int)(span_size(span) < 80 ? span_size(span) : 80), (span).start

/* All of a diagnostic but its words. */
typedef struct {
    SmalProblem problem;
    Span span;
    const Name *symbol;
    const char *warning; /* its name; null for an error */
    const char *note;    /* about the line `note_at`, if that is known */
    FileLine note_at;
    FileLine at; /* if it is not about the current line */
    SmalMend mend;
} Complaint;

void as_report(Assembler *as, Complaint complaint, const char *format, ...) FORMAT_AT(3);

#define as_error(as, kind, where, ...)                                                             \
    as_report(as, (Complaint){.problem = (kind), .span = (where)}, __VA_ARGS__)

#define as_warning(as, name, where, ...)                                                           \
    as_report(as, (Complaint){.problem = SMAL_NAMED_WARNING, .span = (where), .warning = (name)},  \
              __VA_ARGS__)

/* These report in either pass, and end the assembly. */
_Noreturn void as_give_up(Assembler *as, SmalProblem problem, const char *message);
_Noreturn void as_out_of_memory(Assembler *as);

/* After a syntax error: the rest of the line is passed over, and nothing more is said of it. */
void as_abandon_line(Assembler *as);

/* Plain SMAL keeps the original's rule that every faulty line is reported.  Once a header has asked
 * for checks, by declaring a kind, the lines that only echo a mistake are passed over. */
static inline bool as_is_checked(const Assembler *as) {
    return as->latest_kind != NULL;
}

#endif
