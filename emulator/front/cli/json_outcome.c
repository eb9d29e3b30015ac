#include "front/cli/json_outcome.h"

#include "front/grade/json_text.h"
#include "report/crash_report.h"
#include "report/inspect.h"

#include <string.h>

/* Adds the address, and the file and line if they are known. */
static json_t *placed(const Debugger *debugger, json_t *object, uint32_t address) {
    const SmalSpan *span = lookup_span(debugger->lookup, address);
    bool has_line = span && span->line > 0;
    json_object_set_new(object, "file",
                        has_line ? json_text(debugger->program->table.files[span->file])
                                 : json_null());
    json_object_set_new(object, "line", has_line ? json_integer(span->line) : json_null());
    json_object_set_new(object, "address", json_integer(address));
    return object;
}

static json_t *remark_json(const Debugger *debugger, Remark remark) {
    return placed(debugger, json_pack("{so}", "message", json_text(remark.message)),
                  remark.address);
}

static json_t *backtrace_json(const Debugger *debugger, const Backtrace *backtrace) {
    json_t *levels = json_array();
    for (size_t level = 0; level <= backtrace->frame_count; level++) {
        json_t *routine = json_pack("{so}", "routine",
                                    json_text(backtrace_routine(debugger, backtrace, level).text));
        json_array_append_new(levels,
                              placed(debugger, routine, backtrace_address(backtrace, level)));
    }
    return levels;
}

static json_t *findings_json(const Debugger *debugger) {
    json_t *findings = json_array();
    for (size_t i = 0; i < debugger->findings->count; i++) {
        const Finding *finding = &debugger->findings->items[i];
        json_t *object = remark_json(debugger, finding->cause), *notes = json_array();
        for (size_t note = 0; note < COUNT_OF(finding->notes); note++)
            if (finding->notes[note].message)
                json_array_append_new(notes, remark_json(debugger, finding->notes[note]));
        json_object_set_new(object, "check", json_string(check_names[finding->check]));
        json_object_set_new(object, "notes", notes);
        json_object_set_new(object, "backtrace", backtrace_json(debugger, &finding->backtrace));
        json_array_append_new(findings, object);
    }
    return findings;
}

static json_t *registers_json(const MachineState *state) {
    json_t *registers =
        json_pack("{sIsI}", "pc", (json_int_t)state->pc, "psw", (json_int_t)machine_psw(state));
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
    FailureKind failure =
        debugger->session ? debugger->session->progress.failure.kind : FAILURE_NONE;
    Stop stop = debugger->last_stop;
    return failure == FAILURE_TRAP    ? "trap"
           : failure == FAILURE_ABORT ? "abort"
           : stop == STOP_ENDED       ? "ended"
           : stop == STOP_IDLE        ? "idle"
           : stop == STOP_LIMIT       ? "max-steps"
           : stop == STOP_ENDLESS     ? "endless"
                                      : "error";
}

void print_json_outcome(FILE *stream, Debugger *debugger, int status) {
    json_t *outcome = json_pack("{sssi}", "stop", name_stop(debugger), "status", status);
    const Session *session = debugger->session;
    if (session) {
        uint32_t address;
        Phrase crash = describe_crash(debugger, &address);
        bool has_crashed = session->progress.failure.kind || debugger->last_stop == STOP_LIMIT;
        Backtrace backtrace = present_backtrace(debugger);
        json_object_set_new(outcome, "crash",
                            has_crashed ? remark_json(debugger, (Remark){address, crash.text})
                                        : json_null());
        json_object_set_new(outcome, "backtrace", backtrace_json(debugger, &backtrace));
        json_object_set_new(outcome, "registers", registers_json(&session->machine->state));
        json_object_set_new(outcome, "display", display_json(session->machine));
    }
    json_object_set_new(outcome, "findings", findings_json(debugger));
    print_json(stream, outcome);
}
