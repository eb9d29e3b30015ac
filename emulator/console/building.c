/* What a console says when the program is built.  Usually that is each message as it comes.  In
 * grading, messages are held back, and shown only if the build fails.  A submission does not
 * change, so one that has failed is not built again: each case just gets the same messages. */
#include "console/commands.h"

#include "report/diagnostics.h"

#include <stdlib.h>

static void hold_back(Console *console, const SmalDiagnostic *diagnostic) {
    Capture capture;
    print_diagnostic((Output){.stream = capture_start(&capture)}, diagnostic);
    char *text = capture_finish(&capture);
    spool_append(&console->build_messages, text, capture.size);
    free(text);
}

static void take_diagnostic(void *context, const SmalDiagnostic *diagnostic) {
    Console *console = context;
    if (console->settings.is_grading) {
        hold_back(console, diagnostic);
        return;
    }

    fflush(console->settings.out.stream);
    print_diagnostic(console->settings.err, diagnostic);
}

Reporter console_reporter(Console *console) {
    return (Reporter){take_diagnostic, console};
}

static void print_held_messages(const Console *console) {
    size_t size = (size_t)console->build_messages.size;
    char *text = allocate(size, 1);
    spool_read(&console->build_messages, 0, text, size);
    fwrite(text, 1, size, console->settings.err.stream);
    free(text);
}

static void print_lost_breakpoints(const Console *console) {
    const Breakpoints *breakpoints = &console->debugger->breakpoints;
    for (size_t i = 0; i < breakpoints->count; i++) {
        Breakpoint *breakpoint = &breakpoints->items[i];
        if (breakpoint->is_newly_lost)
            print_safely(console->settings.out.stream,
                         "Breakpoint %u, %s, has no place in the program now.\n",
                         breakpoint->number, breakpoint_description(breakpoint).text);
        breakpoint->is_newly_lost = false;
    }
}

bool console_build_with(Console *console, bool (*action)(Debugger *debugger)) {
    bool is_known_to_fail = console->settings.is_grading && console->debugger->build_has_failed;
    if (!is_known_to_fail) {
        spool_truncate(&console->build_messages, 0);
        if (action(console->debugger)) {
            print_lost_breakpoints(console);
            return true;
        }
    }

    print_held_messages(console);
    return false;
}

bool console_ensure_machine(Console *console) {
    if (console->debugger->session)
        return true;
    return console_build_with(console, debugger_start);
}
