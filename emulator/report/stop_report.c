#include "report/stop_report.h"

#include "base/numbers.h"
#include "report/crash_place.h"
#include "report/crash_report.h"
#include "report/finding_report.h"
#include "report/place_report.h"

#include <inttypes.h>

const char *error_of_stop(const Stop *stop) {
    if (stop->hit.has_faulty_condition)
        return stop->hit.condition_error.text;
    return stop->refusal;
}

/* ---- Reasons that take one sentence ---- */

static Phrase describe_good_end(const Session *session) {
    if (session_pc(session) != 0)
        return phrase_of("The program has ended, in a branch to itself.");
    return phrase_of("The program has ended.");
}

/* NULL unless it is at a breakpoint in a macro's body. */
static const LineRemark *macro_of_stop(const Debugger *debugger) {
    const Stop *stop = &debugger->stop;
    const Breakpoint *breakpoint = breakpoint_numbered(&debugger->breakpoints, stop->hit.number);
    if (stop->reason != STOP_BREAKPOINT || !breakpoint || breakpoint->remark.macro_line == 0)
        return NULL;
    return &breakpoint->remark;
}

Phrase describe_stop(const Debugger *debugger) {
    const Stop *stop = &debugger->stop;
    const Session *session = debugger->session;

    const LineRemark *in_macro = macro_of_stop(debugger);
    if (in_macro)
        return phrase_of("Breakpoint %u, at %s:%u in the macro %s.", stop->hit.number,
                         in_macro->macro_file.text, in_macro->macro_line,
                         in_macro->macro_name.text);
    if (stop->reason == STOP_BREAKPOINT && stop->hit.number != 0)
        return phrase_of("Breakpoint %u.", stop->hit.number);
    if (stop->reason == STOP_ENDED && !session_has_failed(session))
        return describe_good_end(session);

    switch (stop->reason) {
    case STOP_IDLE:
        return phrase_of("The program is idle: it is waiting for a key.");
    case STOP_ENDLESS:
        return phrase_of("The program was stopped, as it would not have ended.");
    case STOP_HOST_FAILED:
        return phrase_of("The program's output could not be written.");
    case STOP_CANCELLED:
        return phrase_of("Interrupted.");
    case STOP_BEGINNING:
        return phrase_of("This is power-on: there is nothing earlier.");
    default:
        return (Phrase){""};
    }
}

/* ---- Those that take more ---- */

static void print_instruction_of(FILE *stream, const Debugger *debugger, const Change *change) {
    print_safely(stream, " by %s\n", name_place(debugger->lookup, change->writer).text);
    print_line_at(stream, debugger->lookup, debugger->session->machine, change->writer);
}

static void print_change(FILE *stream, const Debugger *debugger, const Change *change) {
    const Lookup *lookup = debugger->lookup;
    Phrase target = name_target(lookup, change->target);
    Phrase new_value = name_value(change->new_value);

    if (change->old_value == change->new_value)
        print_safely(stream, "%s was set to %s, as it was already,", target.text, new_value.text);
    else
        print_safely(stream, "%s changed from %s to %s", target.text,
                     name_value(change->old_value).text, new_value.text);
    print_instruction_of(stream, debugger, change);
}

static Phrase name_watched_value(uint32_t value, bool has_none) {
    return has_none ? phrase_of("no value") : name_value(value);
}

static void print_watched_value(FILE *stream, const Debugger *debugger, const Hit *hit) {
    const Change *change = &hit->change;
    const Breakpoint *watch = breakpoint_numbered(&debugger->breakpoints, hit->number);
    print_safely(stream, "%s changed from %s to %s", watch ? watch->request.watched : "its value",
                 name_watched_value(change->old_value, change->had_no_value).text,
                 name_watched_value(change->new_value, change->has_no_value).text);
    print_instruction_of(stream, debugger, change);
}

static void print_watchpoint(FILE *stream, const Debugger *debugger, const Hit *hit) {
    fprintf(stream, "Watchpoint %u: ", hit->number);
    if (hit->kind == BREAK_ON_VALUE) {
        print_watched_value(stream, debugger, hit);
    } else if (hit->kind == BREAK_ON_READ) {
        print_safely(stream, "%s, which is %s, was read",
                     name_target(debugger->lookup, hit->change.target).text,
                     name_value(hit->change.new_value).text);
        print_instruction_of(stream, debugger, &hit->change);
    } else {
        print_change(stream, debugger, &hit->change);
    }
}

static void print_last_write(FILE *stream, const Debugger *debugger) {
    const Change *change = &debugger->stop.last_write;
    print_change(stream, debugger, change);

    fprintf(stream, "`reverse-step %" PRIu64 "` goes back to there.",
            session_time(debugger->session) - debugger->stop.write_time);
    if (target_value(debugger->session->machine, change->target) != change->new_value)
        fputs(" A command has changed it since.", stream);
    fputc('\n', stream);
}

static void print_failure(Output output, Debugger *debugger) {
    const Lookup *lookup = debugger->lookup;
    Backtrace backtrace = present_backtrace(debugger->session);
    uint32_t address = address_of_crash(debugger);

    print_safely(output.stream, "The program failed at %s: %s%s.\n",
                 name_line(lookup, address).text, describe_crash(debugger->session).text,
                 way_astray(debugger));
    print_line_at(output.stream, lookup, debugger->session->machine, address);
    print_backtrace(output.stream, lookup, &backtrace, "", SHORT_BACKTRACE);
    print_causes(output, debugger);
}

static void print_limit(Output output, Debugger *debugger) {
    uint64_t steps = debugger->session->machine->state.steps;
    Backtrace backtrace = present_backtrace(debugger->session);

    fprintf(output.stream, "The program was still running after %" PRIu64 " step%s.\n", steps,
            plural(steps));
    print_backtrace(output.stream, debugger->lookup, &backtrace, "", SHORT_BACKTRACE);
    print_causes(output, debugger);
}

/* Findings that a replay made are given as causes, after the failure. */
static bool findings_come_first(const Stop *stop) {
    return stop->explanation == EXPLANATION_NOT_SOUGHT ||
           stop->explanation == EXPLANATION_BY_CHECKS;
}

void print_stop_reason(Output output, Debugger *debugger) {
    const Stop *stop = &debugger->stop;
    FILE *stream = output.stream;
    if (findings_come_first(stop))
        print_new_findings(output, debugger->lookup, &debugger->findings);

    Phrase sentence = describe_stop(debugger);
    if (sentence.text[0] != '\0') {
        fprintf(stream, "%s\n", sentence.text);
        if (stop->reason == STOP_ENDLESS)
            print_causes(output, debugger);
    } else if (stop->reason == STOP_WATCHPOINT) {
        print_watchpoint(stream, debugger, &stop->hit);
    } else if (stop->reason == STOP_ENDED) {
        print_failure(output, debugger);
    } else if (stop->reason == STOP_LIMIT) {
        print_limit(output, debugger);
    } else if (stop->reason == STOP_CALL_DONE) {
        print_safely(stream, "%s returned R3 = %s.\n",
                     name_address(debugger->lookup, stop->routine).text,
                     name_value(debugger->session->machine->state.r[3]).text);
    } else if (stop->reason == STOP_WRITE_FOUND) {
        print_last_write(stream, debugger);
    } else if (stop->reason == STOP_NEVER_WRITTEN) {
        print_safely(stream, "No instruction has written %s since power-on.\n",
                     name_target(debugger->lookup, stop->last_write.target).text);
    }
}

/* ---- The place ---- */

bool stop_has_place(const Stop *stop) {
    return stop->reason != STOP_ENDED && stop->reason != STOP_CALL_DONE &&
           stop->reason != STOP_REFUSED;
}

/* The user's line that led into the monitor; empty in the user's own code. */
static Phrase describe_caller(const Debugger *debugger) {
    Backtrace backtrace = present_backtrace(debugger->session);
    size_t level = backtrace_user_level(debugger->lookup, &backtrace);
    if (level == 0)
        return (Phrase){""};
    return phrase_of(", called from %s",
                     name_line(debugger->lookup, backtrace_address(&backtrace, level)).text);
}

Phrase describe_present_place(const Debugger *debugger) {
    Phrase place = name_place(debugger->lookup, session_pc(debugger->session));
    return phrase_of("At %s%s", place.text, describe_caller(debugger).text);
}

/* In two pieces, so that long paths are not cut short. */
static void print_place(FILE *stream, const Debugger *debugger) {
    Phrase place = name_place(debugger->lookup, session_pc(debugger->session));
    print_safely(stream, "At %s%s\n", place.text, describe_caller(debugger).text);
}

void print_present_place(Output output, Debugger *debugger) {
    const Session *session = debugger->session;
    print_new_findings(output, debugger->lookup, &debugger->findings);
    print_place(output.stream, debugger);
    print_line_at(output.stream, debugger->lookup, session->machine, session_pc(session));
}

void print_stop(Output output, Debugger *debugger) {
    const Stop *stop = &debugger->stop;
    print_stop_reason(output, debugger);
    if (!stop_has_place(stop))
        return;

    const Session *session = debugger->session;
    const LineRemark *in_macro = macro_of_stop(debugger);
    if (in_macro)
        print_safely(output.stream, "%7u %s\n", in_macro->macro_line, in_macro->macro_text.text);
    print_place(output.stream, debugger);

    /* Going backwards, a watchpoint stops at the line that its report has just shown. */
    if (stop->reason != STOP_WATCHPOINT || stop->hit.change.writer != session_pc(session))
        print_line_at(output.stream, debugger->lookup, session->machine, session_pc(session));
}
