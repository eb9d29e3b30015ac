/* Prints errors and warnings in the form that compilers and editors know:
 *
 *     main.a:12:9: error: the message
 *             LIS     R3,300
 *                        ^~~
 *
 * To use it with the assembler:  SmalOptions options = {.report = print_diagnostic,
 *                                                       .report_context = stderr}; */
#ifndef PROGRAM_DIAGNOSTICS_H
#define PROGRAM_DIAGNOSTICS_H

#include "host/memory.h"
#include "smal/smal.h"

/* A SmalReporter whose context is a FILE *. */
void print_diagnostic(void *stream, const SmalDiagnostic *diagnostic);

/* Prints "WHERE: error: message"; `where` is a file, or the name of the command. */
void print_error_in(FILE *stream, const char *where, const char *format, ...) PRINTF_LIKE(3);
void print_note_in(FILE *stream, const char *where, const char *format, ...) PRINTF_LIKE(3);

#endif
