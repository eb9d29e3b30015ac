#include "report/panes/stop_notice.h"

#include "report/crash_place.h"
#include "report/crash_report.h"
#include "report/finding_report.h"
#include "report/panes/call_rows.h"
#include "report/stop_report.h"

#include <stdlib.h>
#include <string.h>

static void point_at(StopNotice *notice, ShownLine line, Phrase heading) {
    if (!line.path)
        return;

    notice->path = copy_text(line.path);
    notice->line = line.number;
    notice->heading = heading;
}

/* If a trap has made the program fail, the moment before that. */
static uint64_t time_before_trap(const Session *session, uint64_t otherwise) {
    const Failure *failure = &session->progress.failure;
    if (failure->kind != FAILURE_TRAP || failure->trap.time == 0)
        return otherwise;
    return failure->trap.time - 1;
}

/* The first that the latest step brought to light, or NULL. */
static const Finding *finding_of_stop(const Debugger *debugger) {
    StopReason reason = debugger->stop.reason;
    bool may_have_one = reason == STOP_FINDING || reason == STOP_ENDLESS || reason == STOP_ENDED;
    if (reason == STOP_WATCHPOINT || reason == STOP_CALL_DONE)
        may_have_one = findings_have_news(&debugger->findings);
    if (!may_have_one || !debugger->checker)
        return NULL;

    for (size_t i = 0; i < debugger->findings.count; i++) {
        const Finding *finding = &debugger->findings.items[i];
        bool is_on = has_check(debugger->setup.checks, finding->check);
        if (is_on && finding->time == session_time(debugger->session))
            return finding;
    }
    return NULL;
}

/* The last step may be the faulty one, as when a bad return lands at address 0. */
static bool is_shown_before_its_step(const Debugger *debugger, const Finding *finding) {
    if (debugger->stop.reason == STOP_ENDED)
        return !is_found_at_end(finding->check);
    return debugger->stop.reason == STOP_FINDING;
}

static void describe_finding(const Debugger *debugger, const Finding *finding, StopNotice *notice) {
    const Lookup *lookup = debugger->lookup;
    const Remark *cause = &finding->cause;
    notice->fault = FAULT_FINDING;
    notice->fault_name = check_names[finding->check];
    notice->summary = copy_text(cause->message);

    /* A store into ROM is found only once its trap has proved to have no handler. */
    if (is_shown_before_its_step(debugger, finding))
        notice->time = time_before_trap(debugger->session, notice->time - 1);

    ShownLine line = shown_line_at(lookup, cause->address);
    if (cause->line != 0)
        line = shown_line(lookup, cause->file, cause->line);

    /* The cause may be in a routine that has long since returned. */
    Phrase heading = phrase_of("%s: the cause", notice->fault_name);
    point_at(notice, line, heading);
}

static void describe_failure(const Debugger *debugger, StopNotice *notice) {
    const Session *session = debugger->session;
    notice->fault = FAULT_CRASH;
    notice->fault_name = session->progress.failure.kind == FAILURE_TRAP ? "trap" : "abort";
    notice->summary = copy_text(describe_crash(session).text);
    notice->time = time_before_trap(session, notice->time);

    point_at(notice, shown_line_at(debugger->lookup, address_of_last_code(debugger)),
             phrase_of("%s: your last line", notice->fault_name));
}

static void describe_other_stop(const Debugger *debugger, StopNotice *notice) {
    const Stop *stop = &debugger->stop;
    const Breakpoint *breakpoint = breakpoint_numbered(&debugger->breakpoints, stop->hit.number);
    if (stop->reason == STOP_BREAKPOINT && breakpoint && breakpoint->remark.macro_line != 0)
        point_at(notice, line_of_breakpoint(debugger->lookup, breakpoint),
                 phrase_of("macro %s", breakpoint->remark.macro_name.text));

    if (stop->reason == STOP_ENDLESS || stop->reason == STOP_LIMIT) {
        notice->fault = FAULT_CRASH;
        notice->fault_name = "endless";
    }

    if (error_of_stop(stop))
        notice->summary = copy_text(error_of_stop(stop));
    else if (stop->reason == STOP_WATCHPOINT || stop->reason == STOP_LIMIT)
        notice->summary = copy_prefix(notice->report, strcspn(notice->report, "\n"));
    else
        notice->summary = copy_text(describe_stop(debugger).text);
}

/* A finding that the user has come back to has been shown already, but is wanted again. */
static char *report_of(Debugger *debugger, const Finding *finding) {
    const Findings *findings = &debugger->findings;
    Capture capture;
    Output output = {.stream = capture_start(&capture)};
    if (finding && finding < findings->items + findings->shown_count)
        print_finding(output, debugger->lookup, finding);
    print_stop_reason(output, debugger);
    return capture_finish(&capture);
}

StopNotice notice_of_stop(Debugger *debugger) {
    const Session *session = debugger->session;
    const Finding *finding = finding_of_stop(debugger);
    StopNotice notice = {.time = session_time(session), .report = report_of(debugger, finding)};

    if (debugger->stop.reason == STOP_ENDED && session_has_failed(session))
        describe_failure(debugger, &notice);
    else if (finding)
        describe_finding(debugger, finding, &notice);
    else
        describe_other_stop(debugger, &notice);
    return notice;
}

void stop_notice_free(StopNotice *notice) {
    free(notice->summary);
    free(notice->report);
    free(notice->path);
    *notice = (StopNotice){0};
}

char *take_news_of_checks(Debugger *debugger) {
    if (!debugger->checker || !findings_have_news(&debugger->findings))
        return NULL;

    Capture capture;
    print_new_findings((Output){.stream = capture_start(&capture)}, debugger->lookup,
                       &debugger->findings);
    return capture_finish(&capture);
}
