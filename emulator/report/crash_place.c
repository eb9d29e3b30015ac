#include "report/crash_place.h"

/* The trap was in data, or there was none and the monitor's code for traps was simply run. */
static bool has_trapped_outside_code(const Debugger *debugger) {
    const Failure *failure = &debugger->session->progress.failure;
    const SmalSpan *span = lookup_span(debugger->lookup, present_backtrace(debugger->session).pc);
    return failure->kind == FAILURE_TRAP &&
           (failure->trap.time == 0 || (span && span->kind != SMAL_SPAN_CODE));
}

bool may_have_strayed(const Debugger *debugger) {
    const Lookup *lookup = debugger->lookup;
    if (debugger->session->progress.failure.kind != FAILURE_TRAP)
        return false;

    Backtrace backtrace = present_backtrace(debugger->session);
    if (has_trapped_outside_code(debugger) || !lookup_span(lookup, backtrace.pc))
        return true;

    /* It is in the monitor, and no call of the user's took it there. */
    size_t level = backtrace_user_level(lookup, &backtrace);
    const CallFrame *call = level > 0 ? backtrace_frame(&backtrace, level - 1) : NULL;
    return is_system_address(lookup, backtrace.pc) &&
           (!call || !is_system_address(lookup, call->entry));
}

static bool knows_way_out(const Debugger *debugger) {
    const Diagnosis *diagnosis = &debugger->diagnosis;
    if (debugger->stop.explanation == EXPLANATION_NOT_SOUGHT ||
        !is_users_line_at(debugger->lookup, diagnosis->failing_address))
        return false;

    bool has_bad_target =
        diagnosis->trail_count > 0 && diagnosis->trails[0].subject == SUBJECT_TARGET;
    return has_bad_target || diagnosis->has_jumped_astray || diagnosis->has_run_on;
}

uint32_t address_of_last_code(const Debugger *debugger) {
    if (knows_way_out(debugger))
        return debugger->diagnosis.failing_address;

    Backtrace backtrace = present_backtrace(debugger->session);
    return backtrace_user_address(debugger->lookup, &backtrace);
}

uint32_t address_of_crash(const Debugger *debugger) {
    uint32_t pc = present_backtrace(debugger->session).pc;
    return is_users_line_at(debugger->lookup, pc) ? pc : address_of_last_code(debugger);
}

const char *way_astray(const Debugger *debugger) {
    if (address_of_crash(debugger) == present_backtrace(debugger->session).pc)
        return "";

    if (!knows_way_out(debugger))
        return has_trapped_outside_code(debugger)
                   ? ", after the program had strayed out of its own code, somewhere in this call"
                   : "";
    if (debugger->diagnosis.has_run_on)
        return ", after the program had run on past this line, out of its own code";
    return ", after the program had jumped from this line, out of its own code";
}
