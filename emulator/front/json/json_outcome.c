#include "front/json/json_outcome.h"

#include "base/numbers.h"
#include "front/json/json_diagnosis.h"
#include "front/protocol/json_text.h"
#include "posix/signals.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_BACKTRACE_LEVELS = 1000 };

static json_t *remark_json(const Lookup *lookup, Remark remark) {
    json_t *object = placed_json(lookup, "message", remark.message, remark.address);
    if (remark.line != 0) {
        json_object_set_new(object, "file", json_text(lookup_table(lookup)->files[remark.file]));
        json_object_set_new(object, "line", json_integer(remark.line));
    }
    if (remark.address == NOWHERE)
        json_object_set_new(object, "address", json_null());
    return object;
}

/* Of a longer one, the levels in the middle are left out. */
static void add_backtrace_json(json_t *object, const Lookup *lookup, const Backtrace *backtrace) {
    size_t level_count = backtrace->frame_count + 1;
    size_t omitted_count = level_count - (size_t)lesser(level_count, MAX_BACKTRACE_LEVELS);

    json_t *levels = json_array();
    for (size_t level = 0; level < level_count; level++) {
        if (level == MAX_BACKTRACE_LEVELS / 2)
            level += omitted_count;

        Phrase routine = backtrace_routine(lookup, backtrace, level);
        uint32_t address = backtrace_address(backtrace, level);
        json_array_append_new(levels, placed_json(lookup, "routine", routine.text, address));
    }

    json_object_set_new(object, "backtrace", levels);
    if (omitted_count > 0)
        json_object_set_new(object, "backtrace_omitted", json_integer((json_int_t)omitted_count));
    if (backtrace->forgotten > 0)
        json_object_set_new(object, "backtrace_forgotten",
                            json_integer((json_int_t)backtrace->forgotten));
}

static json_t *finding_json(const Lookup *lookup, const Finding *finding) {
    json_t *notes = json_array();
    for (size_t i = 0; i < COUNT_OF(finding->notes); i++) {
        if (finding->notes[i].message)
            json_array_append_new(notes, remark_json(lookup, finding->notes[i]));
    }

    json_t *object = remark_json(lookup, finding->cause);
    json_object_set_new(object, "check", json_string(check_names[finding->check]));
    json_object_set_new(object, "notes", notes);
    add_backtrace_json(object, lookup, &finding->backtrace);
    return object;
}

static json_t *findings_json(const Debugger *debugger) {
    json_t *findings = json_array();
    for (size_t i = 0; i < debugger->findings.count; i++)
        json_array_append_new(findings,
                              finding_json(debugger->lookup, &debugger->findings.items[i]));

    if (debugger->findings.count > 0 && debugger->diagnosis.finding_trail.line_count > 0)
        json_object_set_new(json_array_get(findings, 0), "trail", finding_trail_json(debugger));
    return findings;
}

static json_t *warnings_json(const Debugger *debugger) {
    json_t *warnings = json_array();
    for (size_t i = 0; i < debugger->findings.warning_count; i++) {
        const Warning *warning = &debugger->findings.warnings[i];
        json_t *object = remark_json(debugger->lookup, warning->remark);
        json_object_set_new(object, "check", json_string(check_names[warning->check]));
        json_array_append_new(warnings, object);
    }
    return warnings;
}

static json_t *notices_json(const Debugger *debugger) {
    json_t *notices = json_array();
    for (size_t i = 0; i < debugger->findings.notice_count; i++)
        json_array_append_new(notices,
                              remark_json(debugger->lookup, debugger->findings.notices[i].remark));
    return notices;
}

static json_t *crash_json(const Debugger *debugger) {
    if (!debugger_has_crashed(debugger))
        return json_null();

    json_t *crash = placed_json(debugger->lookup, "message", describe_crash(debugger->session).text,
                                address_of_crash(debugger));
    add_diagnosis_json(crash, debugger);
    return crash;
}

static json_t *registers_json(const MachineState *state) {
    json_t *registers = json_object();
    json_object_set_new(registers, "pc", json_integer(state->pc));
    json_object_set_new(registers, "psw", json_integer(machine_psw(state)));
    for (int i = 1; i < 16; i++)
        json_object_set_new(registers, phrase_of("r%d", i).text, json_integer(state->r[i]));

    json_object_set_new(registers, "cycles", json_integer(state->cyc));
    json_object_set_new(registers, "steps", json_integer((json_int_t)state->steps));
    return registers;
}

static json_t *display_json(const Machine *machine) {
    json_t *rows = json_array();
    char *screen = screen_text(machine);
    for (const char *row = screen; *row; row += strcspn(row, "\n") + 1)
        json_array_append_new(rows, json_stringn(row, strcspn(row, "\n")));

    free(screen);
    return rows;
}

static const char *name_stop(const Debugger *debugger) {
    if (ending_signal())
        return "interrupted";
    if (debugger->session && session_has_failed(debugger->session))
        return debugger->session->progress.failure.kind == FAILURE_TRAP ? "trap" : "abort";

    switch (debugger->stop.reason) {
    case STOP_ENDED:
        return "ended";
    case STOP_IDLE:
        return "idle";
    case STOP_LIMIT:
        return "max-steps";
    case STOP_ENDLESS:
        return "endless";
    default:
        return "error";
    }
}

void print_json_outcome(FILE *stream, const Debugger *debugger, int status) {
    json_t *outcome = json_pack("{sssi}", "stop", name_stop(debugger), "status", status);

    const Session *session = debugger->session;
    if (session) {
        Backtrace backtrace = present_backtrace(session);
        json_object_set_new(outcome, "crash", crash_json(debugger));
        add_backtrace_json(outcome, debugger->lookup, &backtrace);
        json_object_set_new(outcome, "registers", registers_json(&session->machine->state));
        json_object_set_new(outcome, "display", display_json(session->machine));
    }

    if (session && debugger->stop.reason == STOP_ENDLESS) {
        json_t *endless = json_object();
        add_diagnosis_json(endless, debugger);
        json_object_set_new(outcome, "endless", endless);
    }

    json_object_set_new(outcome, "findings", findings_json(debugger));
    if (debugger->findings.warning_count > 0)
        json_object_set_new(outcome, "warnings", warnings_json(debugger));
    if (debugger->findings.notice_count > 0)
        json_object_set_new(outcome, "notices", notices_json(debugger));
    print_json(stream, outcome);
}
