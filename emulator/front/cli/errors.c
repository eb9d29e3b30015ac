#include "front/cli/errors.h"

#include "posix/posix_host.h"

#include <stdlib.h>

static void take_diagnostic(void *context, const SmalDiagnostic *diagnostic) {
    (void)context;
    print_diagnostic(output_on(stderr), diagnostic);
}

Host standard_host(void) {
    Host host = posix_host();
    host.reporter.take = take_diagnostic;
    return host;
}

static void print_message(SmalSeverity severity, const char *where, const char *format,
                          va_list arguments) {
    char *message = format_text_list(format, arguments);
    take_diagnostic(
        NULL, &(SmalDiagnostic){.severity = severity, .message = message, .place.file = where});
    free(message);
}

void print_error_in(const char *where, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_message(SMAL_ERROR, where, format, arguments);
    va_end(arguments);
}

void print_note_in(const char *where, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_message(SMAL_NOTE, where, format, arguments);
    va_end(arguments);
}
