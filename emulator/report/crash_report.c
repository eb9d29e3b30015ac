#include "report/crash_report.h"

#include "base/numbers.h"
#include "checks/checker.h"
#include "report/stop_report.h"

#include <inttypes.h>

Phrase describe_crash(const Debugger *debugger, uint32_t *address) {
    const Session *session = debugger->session;
    Backtrace backtrace = present_backtrace(debugger);
    *address = backtrace_address(&backtrace, backtrace_user_level(debugger, &backtrace));
    if (session->progress.failure.kind != FAILURE_NONE)
        return describe_failure(debugger);
    uint64_t steps = session->machine->state.steps;
    return phrase_of("the program was still running after %" PRIu64 " step%s", steps,
                     plural(steps));
}

bool find_causes(Debugger *debugger) {
    if (debugger->checker)
        return true;
    findings_free(debugger->findings);
    return explain_by_replay(debugger, debugger->findings);
}

void print_causes(Debugger *debugger, FILE *stream) {
    Findings *findings = debugger->findings;
    if (!find_causes(debugger))
        fputs("The run was too long to replay unasked; --check looks for its cause.\n", stream);
    else if (findings->printed_count < findings->count)
        fputs(debugger->checker ? "The checks found:\n"
                                : "A replay with the checks on found what led there:\n",
              stream);
    print_findings(debugger, stream, findings);
}

void print_crash_report(Debugger *debugger, FILE *stream) {
    uint32_t address;
    Phrase message = describe_crash(debugger, &address);
    Backtrace backtrace = present_backtrace(debugger);
    print_remarks(debugger, stream, (Remark){address, message.text}, NULL, 0);
    print_backtrace(debugger, stream, &backtrace, "    ", SHORT_BACKTRACE);
    print_causes(debugger, stream);
}
