/* The debugger and its console: where they come from, and where they go. */
#include "front/web/core/machine/parts.h"

#include "front/web/core/views/changes.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_ANSWERED_ERRORS = 5, MAX_PRINTED_BYTES = 1 << 16 };

static struct {
    Debugger *debugger;
    Console *console;
    Capture printed;
    TextList sources;  /* which the setup points to */
    bool is_requested; /* and not adopted */
} held;

Debugger *held_debugger(void) {
    return held.debugger;
}

Console *shown_console(void) {
    return held.console;
}

bool debugger_is_adopted(void) {
    return !held.is_requested;
}

bool machine_is_as_requested(void) {
    return held.is_requested && held.debugger->builds == 1 && held.debugger->power_ons == 1;
}

/* ---- What the console prints ---- */

static void start_printing(void) {
    Output output = {.stream = capture_start(&held.printed)};
    console_settings(held.console)->out = output;
    console_settings(held.console)->err = output;
}

/* A command that is under way may hold the stream, so that is wound back and not replaced. */
void answer_printed(void) {
    if (!held.console)
        return;

    FILE *stream = console_settings(held.console)->out.stream;
    fflush(stream);
    size_t size = (size_t)ftell(stream);

    /* The page's log keeps only the end, and less of it than this, so it says that some is gone. */
    size_t kept = (size_t)lesser(size, MAX_PRINTED_BYTES);
    if (kept > 0)
        answer_prefix("printed", held.printed.text + size - kept, kept);
    rewind(stream);
}

/* ---- One debugger after another ---- */

static void release_debugger(void) {
    if (!held.debugger)
        return;

    console_destroy(held.console);
    free(capture_finish(&held.printed));
    debugger_destroy(held.debugger);
    text_list_free(&held.sources);
    memset(&held, 0, sizeof held);
}

void adopt_debugger(Debugger *debugger) {
    release_debugger();
    held.debugger = debugger;
    held.console = console_create(debugger, &(ConsoleSettings){0});
    start_printing();

    debugger->waits_for_keys = true;
    debugger->stops_at_findings = true;
    debugger->stops_at_known_findings = true;
    keep_error_channel(debugger);
    forget_placed_breakpoints();
    forget_what_was_told();
    forget_values();
}

/* ---- Building ---- */

static void answer_error(void *context, const SmalDiagnostic *diagnostic) {
    size_t *count = context;
    if (diagnostic->severity != SMAL_ERROR)
        return;

    (*count)++;
    if (*count > MAX_ANSWERED_ERRORS)
        return;

    answer_open_object(NULL);
    answer_text("message", diagnostic->message);
    answer_text("path", diagnostic->place.file);
    answer_number("line", diagnostic->place.line);
    answer_close();
}

/* Those of the first of the paths that is in a program. */
static TextList requested_sources(const Host *host) {
    Workspace *workspace = workspace_create(host);
    TextList paths = argument_texts("paths"), sources = {0};
    for (size_t i = 0; i < paths.count && sources.count == 0; i++) {
        sources = workspace_sources_of(workspace, paths.items[i]);
        if (sources.count > 0)
            answer_text("path", paths.items[i]);
    }

    answer_left_out(workspace, &paths, &sources);
    text_list_free(&paths);
    workspace_destroy(workspace);
    return sources;
}

static uint32_t requested_size(const char *name, uint32_t most) {
    double size = argument_number(name);
    if (size < 1)
        return 1;
    return size > most ? most : (uint32_t)size;
}

static Setup requested_setup(const TextList *sources) {
    Setup setup = standard_setup();
    setup.program.paths = (const char *const *)sources->items;
    setup.program.path_count = sources->count;
    setup.machine.rows = requested_size("settings.rows", MAX_SHOWN_ROWS);
    setup.machine.columns = requested_size("settings.columns", MAX_SHOWN_COLUMNS);
    setup.is_checked = argument_number("settings.isChecked") != 0;
    setup.is_profiled = argument_number("settings.isProfiled") != 0;
    return setup;
}

static bool start_answering_errors(Debugger *debugger) {
    size_t count = 0;
    Reporter of_console = debugger->host.reporter;
    debugger->host.reporter = (Reporter){answer_error, &count};
    answer_open_list("errors");
    bool has_started = debugger_start(debugger);
    answer_close();

    answer_number("errorCount", (double)count);
    if (count == 1)
        answer_bool("lacksOnlyMain", project_lacks_only_main(&held.sources));
    debugger->host.reporter = of_console;
    return has_started;
}

bool build_requested_program(void) {
    release_debugger();
    Host host = project_host();
    TextList sources = requested_sources(&host);
    if (sources.count == 0)
        return false;

    Setup setup = requested_setup(&sources);
    adopt_debugger(debugger_create(&host, &setup));
    held.sources = sources;
    held.is_requested = true;

    size_t size;
    char *input = argument_bytes("input", &size);
    if (input)
        debugger_give_input(held.debugger, input, size, false);
    free(input);

    restore_kept_stops(held.debugger);
    if (!start_answering_errors(held.debugger)) {
        release_debugger();
        return false;
    }

    report_lost_stops(held.debugger);
    return true;
}
