/* What the client is told when the machine has stopped, and the end of the session. */
#include "front/dap/parts.h"

#include "front/cli/options.h"

MachineStamp stamp_of(const Debugger *debugger) {
    MachineStamp stamp = {.moves = debugger->moves};
    if (debugger->session) {
        stamp.futures = debugger->session->futures;
        stamp.pc = session_pc(debugger->session);
    }
    return stamp;
}

void send_new_findings(Adapter *adapter) {
    char *news = take_news_of_checks(adapter->debugger);
    if (news)
        send_output(adapter, "stderr", news);
    free(news);
}

/* ---- The session's end ---- */

static int exit_status(const Debugger *debugger) {
    if (session_has_failed(debugger->session))
        return STATUS_TRAP;
    if (debugger->session->machine->state.stream_result != 0)
        return STATUS_PROGRAM_FAILED;
    return debugger_has_findings(debugger) ? STATUS_FINDING : STATUS_OK;
}

void end_session(Adapter *adapter) {
    end_display_line(adapter);
    adapter->phase = PHASE_TERMINATED;
    adapter->job = (AdapterJob){0};
    send_event(adapter, "terminated", json_object());
}

static void end_program(Adapter *adapter) {
    send_program_output(adapter, ACTIVITY_DONE);
    end_display_line(adapter);
    send_event(adapter, "exited", json_pack("{si}", "exitCode", exit_status(adapter->debugger)));
    end_session(adapter);
}

bool handle_terminate(Adapter *adapter, const json_t *arguments, json_t *body) {
    (void)arguments;
    (void)body;
    if (adapter->phase == PHASE_UNLAUNCHED)
        send_event(adapter, "terminated", json_object());
    else if (adapter->phase != PHASE_TERMINATED)
        end_session(adapter);
    return true;
}

/* ---- The stopped event ---- */

static const char *reason_of_hit(const Adapter *adapter) {
    const ClientBreakpoint *breakpoint =
        client_breakpoint_numbered(adapter, adapter->stop.hit.number);
    if (breakpoint && breakpoint->kind == CLIENT_AT_FUNCTION)
        return "function breakpoint";
    if (breakpoint && breakpoint->kind == CLIENT_AT_INSTRUCTION)
        return "instruction breakpoint";
    return "breakpoint";
}

static const char *reason_of_stop(const Adapter *adapter) {
    if (adapter->notice.fault != FAULT_NONE)
        return "exception";

    switch (adapter->stop.reason) {
    case STOP_BREAKPOINT:
        return reason_of_hit(adapter);
    case STOP_WATCHPOINT:
        return "data breakpoint";
    case STOP_ENDED:
        return "end";
    case STOP_NONE:
    case STOP_BEGINNING:
        return "entry";
    case STOP_IDLE:
    case STOP_CANCELLED:
        return "pause";
    default:
        return adapter->job.is_paused ? "pause" : adapter->job.goal;
    }
}

/* The debugger's numbers for breakpoints mean nothing to the client. */
static const char *description_of_stop(const Adapter *adapter) {
    const Stop *stop = &adapter->stop;
    if (adapter->notice.fault != FAULT_NONE || error_of_stop(stop))
        return adapter->notice.summary;
    if (stop->reason == STOP_BREAKPOINT || stop->reason == STOP_CANCELLED)
        return "";
    return adapter->notice.summary;
}

void announce_stop(Adapter *adapter) {
    adapter->phase = PHASE_STOPPED;
    adapter->stamp = stamp_of(adapter->debugger);
    adapter->console.client_level = 0;
    adapter->console.level = 0;
    forget_branches(adapter);
    if (adapter->job.is_abandoned)
        return;

    send_program_output(adapter, ACTIVITY_DONE);
    json_t *body = must_have(json_pack("{ss si sb}", "reason", reason_of_stop(adapter), "threadId",
                                       THREAD_ID, "allThreadsStopped", true));

    const char *description = description_of_stop(adapter);
    if (description[0] != '\0') {
        set_json_member(body, "description", json_text(description));
        set_json_member(body, "text", json_text(description));
    }

    const ClientBreakpoint *breakpoint =
        client_breakpoint_numbered(adapter, adapter->stop.hit.number);
    if (breakpoint)
        set_json_member(body, "hitBreakpointIds", json_pack("[I]", breakpoint->id));
    send_event(adapter, "stopped", body);
}

void show_notice(Adapter *adapter, StopNotice notice, Stop stop) {
    Debugger *debugger = adapter->debugger;
    stop_notice_free(&adapter->notice);
    adapter->notice = notice;
    adapter->stop = stop;
    adapter->stop_time = session_time(debugger->session);

    if (stop.reason == STOP_BREAKPOINT)
        adapter->shows_monitor = true;
    else if (notice.fault != FAULT_NONE || stop.reason == STOP_ENDED)
        adapter->shows_monitor = false;

    if (notice.time == adapter->stop_time) {
        announce_stop(adapter);
        return;
    }

    debugger_begin(debugger, &(Motion){MOTION_GO_TO_STEP, .count = notice.time});
    adapter->phase = PHASE_RETURNING;
    adapter->job.resume_time = 0;
}

void show_plain_stop(Adapter *adapter) {
    StopNotice notice = {.summary = copy_text(""),
                         .time = session_time(adapter->debugger->session)};
    show_notice(adapter, notice, (Stop){.reason = STOP_GOAL});
}

static bool is_worth_printing(const StopNotice *notice, const Stop *stop) {
    if (notice->fault != FAULT_NONE)
        return true;
    return stop->reason == STOP_ENDED || stop->reason == STOP_WATCHPOINT ||
           stop->reason == STOP_BEGINNING || stop->reason == STOP_CALL_DONE;
}

void report_motion(Adapter *adapter) {
    Debugger *debugger = adapter->debugger;
    const Stop *stop = &debugger->stop;
    if (adapter->job.ends_session && !adapter->job.is_paused) {
        end_program(adapter);
        return;
    }

    /* Checks that were turned on late may have found something on the way. */
    bool has_ended = stop->reason == STOP_ENDED || stop->reason == STOP_ENDLESS;
    if (!has_ended && stop->reason != STOP_FINDING && stop->reason != STOP_WATCHPOINT)
        send_new_findings(adapter);

    StopNotice notice = notice_of_stop(debugger);
    bool ends_session = adapter->launch.is_undebugged && has_ended;
    if (ends_session || notice.time == session_time(debugger->session))
        send_program_output(adapter, ACTIVITY_DONE);
    if (error_of_stop(stop))
        send_output(adapter, "stderr", phrase_of("error: %s\n", error_of_stop(stop)).text);
    if (is_worth_printing(&notice, stop))
        send_output_at(adapter, notice.fault == FAULT_NONE ? "console" : "stderr", notice.report,
                       (ShownLine){notice.path, notice.line}, 0);

    if (ends_session) {
        stop_notice_free(&notice);
        end_program(adapter);
        return;
    }
    show_notice(adapter, notice, *stop);
}

/* ---- While it is stopped ---- */

void announce_edit(Adapter *adapter) {
    if (session_pc(adapter->debugger->session) != adapter->stamp.pc) {
        adapter->job = (AdapterJob){.goal = "goto"};
        show_plain_stop(adapter);
        return;
    }

    send_program_output(adapter, ACTIVITY_DONE);
    if (adapter->takes_invalidated)
        send_event(adapter, "invalidated", json_pack("{s[s]}", "areas", "variables"));
}

bool handle_exception_info(Adapter *adapter, const json_t *arguments, json_t *body) {
    (void)arguments;
    const StopNotice *notice = &adapter->notice;
    if (notice->fault == FAULT_NONE)
        return refuse(adapter, "the program has not stopped at a finding or a crash");

    set_json_member(body, "exceptionId", json_text(notice->fault_name));
    set_json_member(body, "description", json_text(notice->summary));
    set_json_member(body, "breakMode",
                    json_text(notice->fault == FAULT_CRASH ? "unhandled" : "always"));
    set_json_member(body, "details",
                    json_pack("{so so}", "message", json_text(notice->summary), "stackTrace",
                              json_text(notice->report)));
    return true;
}
