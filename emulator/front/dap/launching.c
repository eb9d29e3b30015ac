/* Building the program and starting it, at a launch or a restart; and choosing its checks. */
#include "front/dap/parts.h"

#include <string.h>

/* ---- The checks ---- */

static const char *summary_of_check(const char *name) {
    HelpTopic topic;
    for (size_t at = 0; help_find(name, &at, &topic);) {
        if (topic.kind == HELP_CHECK)
            return topic.summary;
    }
    return name;
}

json_t *exception_filters(void) {
    json_t *filters = json_array();
    for (Check check = 0; check < CHECK_COUNT; check++) {
        const char *name = check_names[check];
        append_json(filters,
                    json_pack("{ss ss ss sb}", "filter", name, "label", name, "description",
                              summary_of_check(name), "default", has_check(USUAL_CHECKS, check)));
    }
    return filters;
}

static void choose_checks(Adapter *adapter) {
    Setup *setup = &adapter->debugger->setup;
    setup->checks = adapter->checks;
    setup->is_checked = adapter->launch.is_checked && adapter->checks != 0;

    /* They still explain a crash, by a replay. */
    if (adapter->checks == 0)
        setup->checks = USUAL_CHECKS;
}

bool handle_exception_filters(Adapter *adapter, const json_t *arguments, json_t *body) {
    const json_t *filters = json_object_get(arguments, "filters");
    json_t *states = json_array();
    CheckSet checks = 0;
    for (size_t i = 0; i < json_array_size(filters); i++) {
        const json_t *name = json_array_get(filters, i);
        CheckSet check = 0;
        if (json_is_string(name))
            check = check_named(json_string_value(name), strlen(json_string_value(name)));

        checks |= check;
        append_json(states, json_pack("{sb}", "verified", check != 0));
    }
    set_json_member(body, "breakpoints", states);

    bool has_changed = checks != adapter->checks;
    adapter->checks = checks;
    if (has_changed && adapter->debugger) {
        choose_checks(adapter);
        debugger_apply_checks(adapter->debugger);
    }
    return true;
}

/* ---- What the debugger says ---- */

static void take_diagnostic(void *context, const SmalDiagnostic *diagnostic) {
    Adapter *adapter = context;
    Capture capture;
    print_diagnostic((Output){.stream = capture_start(&capture)}, diagnostic);
    char *text = capture_finish(&capture);

    const SmalPlace *place = &diagnostic->place;
    ShownLine line = {0};
    if (place->line > 0)
        line = (ShownLine){place->file, place->line};

    bool is_error = diagnostic->severity == SMAL_ERROR;
    send_output_at(adapter, is_error ? "stderr" : "console", text, line, place->column);
    if (is_error && !adapter->first_build_error)
        adapter->first_build_error = copy_prefix(text, strcspn(text, "\n"));
    free(text);
}

static void take_log_message(void *context, const Breakpoint *breakpoint, const char *text) {
    Adapter *adapter = context;
    char *line = format_text("%s\n", text);
    send_output_at(adapter, "console", line,
                   line_of_breakpoint(adapter->debugger->lookup, breakpoint), 0);
    free(line);
}

/* ---- Starting ---- */

static void create_debugger(Adapter *adapter) {
    Host host = folder_host(&adapter->rooted);
    Setup setup = standard_setup();
    Debugger *debugger = debugger_create(&host, &setup);
    adapter->debugger = debugger;

    debugger->host.reporter = (Reporter){take_diagnostic, adapter};
    debugger->logger = (Logger){take_log_message, adapter};
    debugger->waits_for_keys = true;
}

/* If it fails, all is as it was. */
static bool build(Adapter *adapter, const Launch *launch) {
    Debugger *debugger = adapter->debugger;
    Setup old_setup = debugger->setup;
    const char *old_folder = adapter->rooted.folder;
    debugger->setup = launch->setup;
    adapter->rooted.folder = launch->folder;

    free(adapter->first_build_error);
    adapter->first_build_error = NULL;
    if (debugger_build(debugger))
        return true;

    debugger->setup = old_setup;
    adapter->rooted.folder = old_folder;
    const char *error = adapter->first_build_error;
    return refuse(adapter, "%s", error ? error : "the program could not be built");
}

static void power_on(Adapter *adapter) {
    const Launch *launch = &adapter->launch;
    Debugger *debugger = adapter->debugger;
    debugger->setup.stream_output = program_output_sink(adapter);
    debugger->stops_at_findings = !launch->is_undebugged;
    debugger->stops_at_known_findings = !launch->is_undebugged;
    debugger_give_input(debugger, launch->input ? launch->input : "", launch->input_size, false);
    choose_checks(adapter);

    unplace_breakpoints(adapter);
    debugger_start(debugger);
    place_breakpoints(adapter);

    end_display_line(adapter);
    forget_program_output(adapter);
    renew_debug_console(adapter);
    adapter->pacer = (Pacer){.speed = launch->speed};
    adapter->shows_monitor = false;
    adapter->phase = PHASE_CONFIGURING;
}

static void set_out(Adapter *adapter) {
    const Launch *launch = &adapter->launch;
    send_program_output(adapter, ACTIVITY_DONE);

    if (launch->stops_on_entry && !launch->is_undebugged) {
        begin_motion(adapter, (Motion){.kind = MOTION_START}, "entry");
    } else if (debugger_stops_at_once(adapter->debugger)) {
        begin_job(adapter, PHASE_MOVING, "entry");
        report_motion(adapter);
    } else {
        begin_motion(adapter, (Motion){.kind = MOTION_CONTINUE}, "step");
    }
}

static bool start(Adapter *adapter, const json_t *arguments) {
    if (!adapter->debugger)
        create_debugger(adapter);

    Launch launch;
    bool is_built = read_launch(adapter, arguments, &launch);
    if (is_built)
        is_built = build(adapter, &launch);
    if (!is_built) {
        launch_free(&launch);
        return false;
    }

    launch_free(&adapter->launch);
    adapter->launch = launch;
    power_on(adapter);
    if (adapter->is_configured)
        set_out(adapter);
    return true;
}

bool handle_launch(Adapter *adapter, const json_t *arguments, json_t *body) {
    (void)body;
    if (adapter->phase != PHASE_UNLAUNCHED)
        return refuse(adapter, "a program has been launched already; restart it instead");
    return start(adapter, arguments);
}

bool handle_configuration_done(Adapter *adapter, const json_t *arguments, json_t *body) {
    (void)arguments;
    (void)body;
    adapter->is_configured = true;
    if (adapter->phase == PHASE_CONFIGURING)
        set_out(adapter);
    return true;
}

bool handle_restart(Adapter *adapter, const json_t *arguments, json_t *body) {
    (void)body;
    if (adapter->phase == PHASE_UNLAUNCHED)
        return refuse(adapter, "no program has been launched");

    const json_t *latest = json_object_get(arguments, "arguments");
    if (!json_object_get(latest, "program"))
        latest = adapter->launch.arguments;

    /* A job that was cancelled for the restart has not said that it has stopped. */
    bool was_running = adapter->job.is_abandoned;
    adapter->job.is_abandoned = false;
    if (!start(adapter, latest)) {
        if (was_running)
            announce_stop(adapter);
        return false;
    }

    if (adapter->phase == PHASE_MOVING)
        send_continued(adapter);
    return true;
}
