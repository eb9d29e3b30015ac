/* A debugger's program and machine, from their making to their end. */
#include "debugger/debugger.h"

#include "checks/checker.h"
#include "profile/coverage.h"
#include "profile/profile.h"
#include "report/trace.h"

#include <stdlib.h>
#include <string.h>

Debugger *debugger_create(const Setup *setup, FILE *out, FILE *err) {
    Debugger *debugger = allocate(1, sizeof *debugger);
    *debugger = (Debugger){.setup = *setup, .out = out, .err = err};
    debugger->findings = allocate(1, sizeof *debugger->findings);
    return debugger;
}

bool debugger_has_findings(const Debugger *debugger) {
    return debugger->checker && debugger->findings->count > 0;
}

void debugger_apply_checks(Debugger *debugger) {
    checker_destroy(debugger->checker);
    debugger->checker = debugger->setup.is_checked && debugger->session
                            ? checker_create(debugger, debugger->setup.checks, debugger->findings)
                            : NULL;
}

void debugger_collect_coverage(Debugger *debugger) {
    if (!debugger->profile)
        return;
    if (debugger->setup.coverage)
        coverage_add_run(debugger->setup.coverage, debugger);
    session_remove_observer(debugger->session, debugger->profile);
    profile_free(debugger->profile);
    debugger->profile = NULL;
}

void debugger_power_off(Debugger *debugger) {
    debugger_collect_coverage(debugger);
    checker_destroy(debugger->checker);
    debugger->checker = NULL;
    findings_free(debugger->findings);
    session_destroy(debugger->session);
    debugger->session = NULL;
}

void debugger_forget_program(Debugger *debugger) {
    debugger_power_off(debugger);
    lookup_free(debugger->lookup);
    program_free(debugger->program);
    debugger->lookup = NULL;
    debugger->program = NULL;
    debugger->was_given_monitor = debugger->build_has_failed = false;
}

static void free_named(Named *items, size_t count) {
    for (size_t i = 0; i < count; i++) {
        free(items[i].name);
        free(items[i].text);
    }
    free(items);
}

void debugger_destroy(Debugger *debugger) {
    debugger_forget_program(debugger);
    while (debugger->breakpoints.count > 0)
        breakpoint_delete(debugger, debugger->breakpoints.count - 1);
    free(debugger->breakpoints.items);
    free_named(debugger->variables, debugger->variable_count);
    free_named(debugger->screens, debugger->screen_count);
    free_named(debugger->updated_files, debugger->updated_file_count);
    free_named(debugger->named_files, debugger->named_file_count);
    spool_free(&debugger->key_source.log);
    free(debugger->build_errors);
    while (debugger->linked_count > 0)
        free(debugger->linked[--debugger->linked_count]);
    free(debugger->linked);
    free(debugger->calls);
    free(debugger->findings);
    free(debugger);
}

/* A submission does not change, so one that failed is not built again for each case. */
static Program *build_submission(Debugger *debugger, const ProgramOptions *options) {
    Program *program = NULL;
    if (!debugger->build_has_failed) {
        Capture errors;
        program = program_build(options, capture_start(&errors));
        free(debugger->build_errors);
        debugger->build_errors = capture_finish(&errors);
    }
    if (!program)
        fputs(debugger->build_errors, debugger->err);
    return program;
}

bool debugger_build(Debugger *debugger) {
    ProgramOptions options = debugger->setup.program;
    options.added_paths = (const char *const *)debugger->linked;
    options.added_path_count = debugger->linked_count;
    fflush(debugger->out);
    Program *program = debugger->setup.is_grading ? build_submission(debugger, &options)
                                                  : program_build(&options, debugger->err);
    debugger->build_has_failed = !program && !debugger->program;
    if (!program)
        return false;
    debugger_forget_program(debugger);
    debugger->program = program;
    debugger->lookup = lookup_new(program);
    debugger->is_new_program = true;
    return true;
}

bool debugger_start(Debugger *debugger) {
    const Setup *setup = &debugger->setup;
    if ((!debugger->program || debugger->was_given_monitor) && !debugger_build(debugger))
        return false;
    debugger_power_off(debugger);
    Session *session = debugger->session = session_create(debugger->program, &setup->machine);
    keys_add(&session->keys, setup->keys, setup->key_count);
    debugger->key_source.stream = setup->key_source;
    session->keys.source = setup->key_source ? &debugger->key_source : NULL;
    if (setup->streams)
        streams_attach(setup->streams, session);
    if (setup->trace)
        session_add_observer(session, trace_observer(debugger));
    if (setup->is_profiled)
        debugger->profile = profile_create(debugger);
    debugger_apply_checks(debugger);
    breakpoints_attach(debugger, debugger->is_new_program);
    debugger->is_new_program = false;
    debugger->last_stop = STOP_NONE;
    debugger->call_count = debugger->list_line = 0;
    return true;
}
