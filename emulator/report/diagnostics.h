/* Prints errors and warnings in the form that compilers and editors know:
 *
 *     main.a:12:9: error: the message
 *             LIS     R3,300
 *                        ^~~
 *
 * To use it with the assembler:  SmalOptions options = {.report = print_diagnostic,
 *                                                       .report_context = stderr}; */
#ifndef REPORT_DIAGNOSTICS_H
#define REPORT_DIAGNOSTICS_H

#include "base/allocation.h"
#include "smal/smal.h"

/* A SmalReporter whose context is a FILE *. */
void print_diagnostic(void *stream, const SmalDiagnostic *diagnostic);

/* Prints "WHERE: error: message"; `where` is a file, or the name of the command. */
void print_error_in(FILE *stream, const char *where, const char *format, ...) PRINTF_LIKE(3);
void print_note_in(FILE *stream, const char *where, const char *format, ...) PRINTF_LIKE(3);

/* What -w, -Werror and -Wno-NAME have asked for.  The owner frees `disabled`. */
typedef struct {
    const char **disabled;
    size_t disabled_count;
    bool all_off, are_errors;
} WarningSwitches;

/* The initialisers for the fields that SmalOptions and SmalLinkOptions both have. */
#define WARNING_FIELDS(switches)                                                                   \
    .disabled_warnings = (switches).disabled, .disabled_warning_count = (switches).disabled_count, \
    .no_warnings = (switches).all_off, .warnings_are_errors = (switches).are_errors

#endif
