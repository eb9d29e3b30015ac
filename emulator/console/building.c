/* What a console says when the program is built.  Usually that is each message as it comes.  In
 * grading, messages are held back, and shown only if the build fails; otherwise the warnings are
 * kept for the student.  A submission does not change, so one that has failed is not built again:
 * each case just gets the same messages. */
#include "console/commands.h"

#include "program/files/file_search.h"
#include "report/diagnostics.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_KEPT_WARNINGS = 100 };

static char *text_of_diagnostic(const SmalDiagnostic *diagnostic) {
    Capture capture;
    print_diagnostic((Output){.stream = capture_start(&capture)}, diagnostic);
    return capture_finish(&capture);
}

/* The instructor's modules, and the headers that only they can read, may hold answers. */
static bool is_instructors_file(const Debugger *debugger, const char *path) {
    if (!path)
        return false;
    if (text_list_has(&debugger->added_modules, path))
        return true;

    const Host *confined_host = debugger->setup.program.confined_host;
    if (!confined_host || debugger->added_modules.count == 0)
        return false;

    FileContents file = host_read_file(confined_host, path);
    free(file.bytes);
    return file.status == FILE_FORBIDDEN;
}

static void keep_warning(Console *console, SmalDiagnostic warning) {
    if (console->own_warnings.count == MAX_KEPT_WARNINGS)
        return;
    if (is_instructors_file(console->debugger, warning.place.file))
        return;
    for (size_t i = 0; i < warning.note_count; i++) {
        if (is_instructors_file(console->debugger, warning.notes[i].place.file))
            warning.note_count = i;
    }

    char *text = text_of_diagnostic(&warning);
    if (!text_list_has(&console->own_warnings, text))
        text_list_add(&console->own_warnings, text);
    if (console->own_warnings.count == MAX_KEPT_WARNINGS - 1)
        text_list_add(&console->own_warnings, "Any further warnings are not shown.\n");
    free(text);
}

static char *summarise_error(const Debugger *debugger, const SmalDiagnostic *error) {
    const ProgramOptions *options = &debugger->setup.program;
    const char *path = error->place.file;
    bool is_whole = !path || (options->path_count > 0 && strcmp(path, options->paths[0]) == 0);
    if (is_whole && error->place.line == 0)
        return copy_text(error->message);

    const char *name = path_within_program(options, path ? path : "");
    if (error->place.line == 0)
        return format_text("%s: %s", name, error->message);
    return format_text("%s:%u: %s", name, (unsigned)error->place.line, error->message);
}

static void hold_back(Console *console, const SmalDiagnostic *diagnostic) {
    char *text = text_of_diagnostic(diagnostic);
    spool_append(&console->build_messages, text, strlen(text));
    free(text);

    if (diagnostic->severity != SMAL_ERROR)
        keep_warning(console, *diagnostic);
    else if (!console->first_build_error)
        console->first_build_error = summarise_error(console->debugger, diagnostic);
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
        free(console->first_build_error);
        console->first_build_error = NULL;

        size_t warning_count = console->own_warnings.count;
        if (action(console->debugger)) {
            print_lost_breakpoints(console);
            return true;
        }
        text_list_truncate(&console->own_warnings, warning_count);
    }

    print_held_messages(console);
    return false;
}

bool console_ensure_machine(Console *console) {
    if (console->debugger->session)
        return true;
    return console_build_with(console, debugger_start);
}
