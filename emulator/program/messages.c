#include "program/messages.h"

#include "smal/smal.h"

#include <stdlib.h>

static void report(const Host *host, SmalSeverity severity, const char *where, const char *format,
                   va_list arguments) {
    char *message = format_text_list(format, arguments);
    host_report(host,
                &(SmalDiagnostic){.severity = severity, .message = message, .place.file = where});
    free(message);
}

void report_error(const Host *host, const char *where, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(host, SMAL_ERROR, where, format, arguments);
    va_end(arguments);
}

void report_note(const Host *host, const char *where, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(host, SMAL_NOTE, where, format, arguments);
    va_end(arguments);
}
