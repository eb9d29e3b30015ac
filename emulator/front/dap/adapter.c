/* Takes requests, and gives each to its handler when the machine is in a state for it.
 *
 * While the program runs, the machine is in the present between slices, and most requests can be
 * handled there.  During a search of the past it is not, so they are held, in order, until it is
 * back.  Those that stop the search are never held. */
#include "front/dap/parts.h"

#include <string.h>

typedef enum {
    NEEDS_NOTHING,
    NEEDS_PRESENT, /* if there is a machine at all */
    NEEDS_RUN,     /* a machine in the present, which may be running */
    NEEDS_STOP,
    NEEDS_NO_JOB /* any that is under way is cancelled for it */
} RequestNeed;

typedef struct {
    const char *command;
    RequestHandler *handle;
    RequestNeed need;
} RequestKind;

static const char *const capabilities[] = {
    "supportsConfigurationDoneRequest",
    "supportsFunctionBreakpoints",
    "supportsConditionalBreakpoints",
    "supportsHitConditionalBreakpoints",
    "supportsLogPoints",
    "supportsDataBreakpoints",
    "supportsInstructionBreakpoints",
    "supportsStepBack",
    "supportsSteppingGranularity",
    "supportsDelayedStackTraceLoading",
    "supportsEvaluateForHovers",
    "supportsSetVariable",
    "supportsSetExpression",
    "supportsReadMemoryRequest",
    "supportsWriteMemoryRequest",
    "supportsDisassembleRequest",
    "supportsLoadedSourcesRequest",
    "supportsCompletionsRequest",
    "supportsExceptionInfoRequest",
    "supportsRestartRequest",
    "supportsTerminateRequest",
};

static bool handle_initialize(Adapter *adapter, const json_t *arguments, json_t *body) {
    if (adapter->is_initialized)
        return refuse(adapter, "the adapter has been initialized already");
    if (strcmp(json_text_member(arguments, "pathFormat", "path"), "path") != 0)
        return refuse(adapter, "the only pathFormat that the adapter takes is \"path\"");

    adapter->is_initialized = true;
    adapter->first_line = json_boolean_member(arguments, "linesStartAt1", true);
    adapter->first_column = json_boolean_member(arguments, "columnsStartAt1", true);
    adapter->takes_invalidated = json_boolean_member(arguments, "supportsInvalidatedEvent", false);
    adapter->needs_continued_first =
        strcmp(json_text_member(arguments, "clientID", ""), "vscode") == 0;

    for (size_t i = 0; i < COUNT_OF(capabilities); i++)
        set_json_member(body, capabilities[i], json_true());
    set_json_member(body, "exceptionBreakpointFilters", exception_filters());
    send_event(adapter, "initialized", json_object());
    return true;
}

static bool handle_disconnect(Adapter *adapter, const json_t *arguments, json_t *body) {
    (void)arguments;
    (void)body;
    adapter->is_over = true;
    return true;
}

static const RequestKind request_kinds[] = {
    {"initialize", handle_initialize, NEEDS_NOTHING},
    {"launch", handle_launch, NEEDS_NOTHING},
    {"configurationDone", handle_configuration_done, NEEDS_NOTHING},
    {"restart", handle_restart, NEEDS_NO_JOB},
    {"terminate", handle_terminate, NEEDS_NO_JOB},
    {"disconnect", handle_disconnect, NEEDS_NOTHING},

    {"setBreakpoints", handle_line_breakpoints, NEEDS_PRESENT},
    {"setFunctionBreakpoints", handle_function_breakpoints, NEEDS_PRESENT},
    {"setInstructionBreakpoints", handle_instruction_breakpoints, NEEDS_PRESENT},
    {"setDataBreakpoints", handle_data_breakpoints, NEEDS_PRESENT},
    {"dataBreakpointInfo", handle_data_breakpoint_info, NEEDS_RUN},
    {"setExceptionBreakpoints", handle_exception_filters, NEEDS_PRESENT},

    {"continue", handle_continue, NEEDS_STOP},
    {"next", handle_next, NEEDS_STOP},
    {"stepIn", handle_step_in, NEEDS_STOP},
    {"stepOut", handle_step_out, NEEDS_STOP},
    {"stepBack", handle_step_back, NEEDS_STOP},
    {"hawk/stepBackIn", handle_step_back_in, NEEDS_STOP},
    {"hawk/stepBackOut", handle_step_back_out, NEEDS_STOP},
    {"reverseContinue", handle_reverse_continue, NEEDS_STOP},
    {"pause", handle_pause, NEEDS_NOTHING},
    {"hawk/type", handle_type, NEEDS_RUN},

    {"threads", handle_threads, NEEDS_NOTHING},
    {"stackTrace", handle_stack_trace, NEEDS_RUN},
    {"exceptionInfo", handle_exception_info, NEEDS_STOP},
    {"scopes", handle_scopes, NEEDS_RUN},
    {"variables", handle_variables, NEEDS_RUN},
    {"setVariable", handle_set_variable, NEEDS_STOP},
    {"setExpression", handle_set_expression, NEEDS_STOP},
    {"evaluate", handle_evaluate, NEEDS_RUN},
    {"completions", handle_completions, NEEDS_RUN},
    {"readMemory", handle_read_memory, NEEDS_RUN},
    {"writeMemory", handle_write_memory, NEEDS_STOP},
    {"disassemble", handle_disassemble, NEEDS_RUN},
    {"source", handle_source, NEEDS_NOTHING},
    {"loadedSources", handle_loaded_sources, NEEDS_RUN},
};

static const RequestKind *kind_of_request(const json_t *request) {
    const char *command = json_text_member(request, "command", "");
    for (size_t i = 0; i < COUNT_OF(request_kinds); i++) {
        if (strcmp(request_kinds[i].command, command) == 0)
            return &request_kinds[i];
    }
    return NULL;
}

/* ---- Handling one ---- */

static bool check_need(Adapter *adapter, const RequestKind *kind) {
    if (!adapter->is_initialized && kind->handle != handle_initialize &&
        kind->handle != handle_disconnect)
        return refuse(adapter, "the first request must be initialize");
    if (kind->need != NEEDS_RUN && kind->need != NEEDS_STOP)
        return true;

    if (adapter->phase == PHASE_UNLAUNCHED)
        return refuse(adapter, "no program has been launched");
    if (adapter->phase == PHASE_TERMINATED)
        return refuse(adapter, "the session has ended");
    if (kind->need == NEEDS_STOP && adapter->phase == PHASE_CONFIGURING)
        return refuse(adapter, "the program starts after configurationDone");
    if (kind->need == NEEDS_STOP && has_job(adapter))
        return refuse(adapter, "the program is running; pause it first");
    return true;
}

/* To look at a frame selects it, which would change what a job's conditions and commands mean. */
static bool call_handler(Adapter *adapter, const RequestKind *kind, json_t *body) {
    const json_t *arguments = json_object_get(adapter->request, "arguments");
    if (!has_job(adapter) || kind->need == NEEDS_NOTHING)
        return kind->handle(adapter, arguments, body);

    size_t level = selected_frame(adapter->debugger);
    bool has_succeeded = kind->handle(adapter, arguments, body);
    select_frame(adapter->debugger, level);
    return has_succeeded;
}

static void handle_request(Adapter *adapter, const RequestKind *kind, json_t *request) {
    json_t *body = must_have(json_object());
    adapter->request = request;
    adapter->kept_events = must_have(json_array());

    bool has_succeeded = check_need(adapter, kind);
    if (has_succeeded)
        has_succeeded = call_handler(adapter, kind, body);

    /* A client may end the session at a refusal, and then would not show a build's errors. */
    if (!has_succeeded) {
        send_kept_events(adapter);
        send_refusal(adapter, request, adapter->refusal);
    } else if (adapter->request) {
        send_answer(adapter, request, json_incref(body));
    }

    send_kept_events(adapter);
    adapter->request = NULL;
    json_decref(body);
}

/* ---- Holding them ---- */

static bool must_wait(const Adapter *adapter, const RequestKind *kind) {
    if (!has_job(adapter) || kind->need == NEEDS_NOTHING)
        return false;
    if (kind->need == NEEDS_NO_JOB || adapter->phase == PHASE_RETURNING || adapter->job.is_paused)
        return true;

    /* A command is answered first, unless it takes long. */
    if (adapter->console.request)
        return true;
    if (adapter->job.activity == ACTIVITY_READING)
        return !adapter->debugger->session;
    return !activity_is_in_present(adapter->job.activity);
}

static void handle_held_requests(Adapter *adapter) {
    while (json_array_size(adapter->held_requests) > 0 && !adapter->is_over) {
        json_t *request = json_array_get(adapter->held_requests, 0);
        const RequestKind *kind = kind_of_request(request);
        if (kind->need == NEEDS_NO_JOB && has_job(adapter))
            abandon_job(adapter);
        if (must_wait(adapter, kind))
            return;

        json_incref(request);
        json_array_remove(adapter->held_requests, 0);
        handle_request(adapter, kind, request);
        json_decref(request);
    }
}

static void refuse_held_requests(Adapter *adapter) {
    static const char why[] = "the session has ended";
    if (adapter->console.request)
        send_refusal(adapter, adapter->console.request, why);
    for (size_t i = 0; i < json_array_size(adapter->held_requests); i++)
        send_refusal(adapter, json_array_get(adapter->held_requests, i), why);
}

void adapter_take(Adapter *adapter, Received received) {
    if (received.fault) {
        send_output(adapter, "console",
                    phrase_of("hawk dap passed over a message: %s\n", received.fault).text);
        return;
    }

    json_t *request = received.json;
    if (strcmp(json_text_member(request, "type", "request"), "request") != 0)
        return;

    const RequestKind *kind = kind_of_request(request);
    if (!kind) {
        const char *command = json_text_member(request, "command", "");
        send_refusal(adapter, request, phrase_of("there is no request called '%s'", command).text);
        return;
    }

    if (kind->handle == handle_disconnect)
        refuse_held_requests(adapter);
    if (kind->need == NEEDS_NO_JOB && has_job(adapter))
        abandon_job(adapter);

    if (kind->need == NEEDS_NOTHING)
        handle_request(adapter, kind, request);
    else
        append_json(adapter->held_requests, json_incref(request));
    handle_held_requests(adapter);
}

int adapter_work(Adapter *adapter) {
    if (!has_job(adapter) || adapter->is_over)
        return WAIT_WITHOUT_LIMIT;

    advance_job(adapter);
    handle_held_requests(adapter);
    return milliseconds_to_wait(adapter);
}

/* ---- The adapter itself ---- */

Adapter *adapter_create(const Host *host, MessageSink sink) {
    Adapter *adapter = allocate(1, sizeof *adapter);
    *adapter = (Adapter){.sink = sink,
                         .held_requests = must_have(json_array()),
                         .first_line = 1,
                         .first_column = 1,
                         .rooted = {*host, ""},
                         .checks = USUAL_CHECKS,
                         .first_reference = 1};
    return adapter;
}

void adapter_destroy(Adapter *adapter) {
    destroy_debug_console(adapter);
    if (adapter->debugger)
        debugger_destroy(adapter->debugger);

    client_breakpoints_free(adapter);
    forget_program_output(adapter);
    forget_branches(adapter);
    stop_notice_free(&adapter->notice);
    launch_free(&adapter->launch);
    json_decref(adapter->held_requests);
    free(adapter->first_build_error);
    free(adapter->refusal);
    free(adapter);
}

bool adapter_is_over(const Adapter *adapter) {
    return adapter->is_over;
}

void serve_debug_adapter(const Host *host) {
    Connection connection = standard_connection();
    Adapter *adapter = adapter_create(host, connection_sink(&connection));

    while (!adapter_is_over(adapter) && !connection.is_closed) {
        if (connection_wait(&connection, adapter_work(adapter))) {
            Received received = connection_take(&connection);
            adapter_take(adapter, received);
            json_decref(received.json);
        }
    }

    adapter_destroy(adapter);
    connection_free(&connection);
}
