#include "debug/crash_report.h"

#include "debug/backtrace.h"
#include "debug/stop_report.h"
#include "program/diagnostics.h"

#include <inttypes.h>

void print_crash_report(Debugger *debugger, FILE *stream) {
    const Session *session = debugger->session;
    Backtrace backtrace = present_backtrace(debugger);
    uint32_t address = backtrace_address(&backtrace, backtrace_user_level(debugger, &backtrace));
    Phrase message = session->progress.failure.kind
                         ? describe_failure(debugger)
                         : phrase_of("the program was still running after %" PRIu64 " steps",
                                     session->machine->state.steps);
    print_error_in(stream, name_line(debugger, address).text, "%s", message.text);
    print_line_at(debugger, stream, address);
    print_backtrace(debugger, stream, &backtrace, "    ", 12);
}
