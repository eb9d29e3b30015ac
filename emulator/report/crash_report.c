/* The causes are told in order of their bearing on the failure.  The diagnosis comes first.  Then
 * come the findings that led there and those that may have, in full, and last the rest, in a line
 * each.  A finding that was shown during the run is not printed in full again. */
#include "report/crash_report.h"

#include "base/numbers.h"
#include "machine/devices.h"
#include "report/crash_place.h"
#include "report/diagnosis/loop_report.h"
#include "report/diagnosis/trail_report.h"
#include "report/diagnosis/trail_words.h"
#include "report/finding_report.h"
#include "report/place_report.h"

#include <inttypes.h>

enum { JUST_PAST = 1024 }; /* bytes */

/* ---- What happened ---- */

static Phrase describe_bus_trap(const Machine *machine, const Trap *trap) {
    if (trap->access == ACCESS_FETCH) {
        if (trap->address == machine_instruction_at(machine, trap->pc).operands.next)
            return phrase_of("the program ran off the end of memory");
        return phrase_of("a jump to #%08X, where no code can be", trap->address);
    }
    if (trap->address < ROM_SIZE)
        return phrase_of("a store to #%06X, which is in ROM", trap->address);

    const char *access = trap->access == ACCESS_STORE ? "store to" : "load from";
    if (trap->address - machine->memory.size < JUST_PAST)
        return phrase_of("a %s #%08X, just past the end of RAM", access, trap->address);
    return phrase_of("a %s #%08X, where there is no memory", access, trap->address);
}

static Phrase describe_illegal_instruction(const Machine *machine, uint32_t address) {
    uint32_t bits = machine_instruction_at(machine, address).bits;
    Instruction on_hawk = instruction_decode(address, bits, false);
    if (on_hawk.effect != EFFECT_ILLEGAL && machine->config.sparrowhawk)
        return phrase_of("the Sparrowhawk has no %s; USE \"sparrowhawk.h\" does without it",
                         instruction_info[on_hawk.mnemonic].name);
    return phrase_of("#%04X is not a legal instruction", bits & 0xFFFF);
}

static Phrase describe_trap(const Machine *machine, const Trap *trap) {
    switch (trap->vector) {
    case VECTOR_BUS:
        return phrase_of("bus trap: %s", describe_bus_trap(machine, trap).text);
    case VECTOR_INSTRUCTION:
        return phrase_of("instruction trap: %s",
                         describe_illegal_instruction(machine, trap->pc).text);
    case VECTOR_PRIVILEGE:
        return phrase_of("privilege trap: CPUGET, CPUSET and RTT are not allowed in user mode");
    case VECTOR_COPROCESSOR:
        if (machine->config.no_fpu)
            return phrase_of("coprocessor trap: this machine has no floating-point unit");
        return phrase_of(
            "coprocessor trap: the floating-point unit is off; put FPENAB+FPSEL in COSTAT first");
    case VECTOR_KEYBOARD:
        return phrase_of("a keyboard interrupt came, and the program has no handler at #F0");
    default:
        return phrase_of("control reached a trap vector without any trap");
    }
}

/* The monitor's own words, up to their full stop. */
static Phrase read_sentence(const Machine *machine, uint32_t address) {
    Phrase sentence = {""};
    for (uint32_t i = 0; i + 1 < sizeof sentence.text; i++) {
        uint32_t word;
        if (!bus_peek(machine, address + i, &word))
            break;

        char character = (char)(word >> (address + i) % 4 * 8);
        if (character == '.' || character == '\0')
            break;
        sentence.text[i] = character;
    }
    return sentence;
}

Phrase describe_crash(const Session *session) {
    const Failure *failure = &session->progress.failure;
    if (failure->kind == FAILURE_TRAP)
        return describe_trap(session->machine, &failure->trap);
    if (failure->kind == FAILURE_ABORT && failure->sentence)
        return phrase_of("the monitor stopped the program: %s", failure->sentence);
    if (failure->kind == FAILURE_ABORT)
        return phrase_of("the monitor stopped the program: %s",
                         read_sentence(session->machine, failure->reason).text);

    uint64_t steps = session->machine->state.steps;
    return phrase_of("the program was still running after %" PRIu64 " step%s", steps,
                     plural(steps));
}

/* ---- Why ---- */

/* A crash at the same line, or through the same pointer, has the same trail. */
void print_finding_trail(Output output, const Debugger *debugger) {
    const Diagnosis *diagnosis = &debugger->diagnosis;
    const Trail *trail = &diagnosis->finding_trail;
    bool is_repeat = diagnosis->trail_count > 0 && (diagnosis->trails[0].user == trail->user ||
                                                    have_same_lines(&diagnosis->trails[0], trail) ||
                                                    ends_with_trail(&diagnosis->trails[0], trail));
    if (trail->line_count > 0 && !is_repeat)
        print_trail(output, debugger, trail);
}

static bool has_finding_on(const Debugger *debugger, uint32_t address) {
    for (size_t i = 0; i < debugger->findings.count; i++) {
        if (debugger->findings.items[i].cause.address == address)
            return true;
    }
    return false;
}

static void print_diagnosis(Output output, const Debugger *debugger) {
    const Diagnosis *diagnosis = &debugger->diagnosis;
    const Loop *loop = &diagnosis->loop;
    bool has_failed = session_has_failed(debugger->session);

    /* A run that the checks stop has no backtrace above, for the call to be part of. */
    bool is_endless = debugger->stop.reason == STOP_ENDLESS;
    if (diagnosis->monitor_call.routine != ROUTINE_UNKNOWN &&
        (!is_endless || monitor_call_is_long(diagnosis)))
        print_safely(output.stream, "%s.\n", describe_monitor_call(debugger).text);

    if (diagnosis->has_jumped_astray && !has_finding_on(debugger, diagnosis->failing_address))
        print_note_at(output, debugger->lookup, diagnosis->failing_address,
                      describe_stray_jump(debugger).text);

    if (!has_failed)
        print_loop(output.stream, debugger);
    for (size_t i = 0; i < diagnosis->trail_count; i++)
        print_trail(output, debugger, &diagnosis->trails[i]);
    if (has_failed)
        print_loop(output.stream, debugger);

    bool found_no_loop = diagnosis->has_sought_loop && loop->kind == LOOP_NONE;
    if (!has_failed && !is_endless && found_no_loop && !findings_end_looking(&debugger->findings))
        fprintf(output.stream, "No one loop or recursion was seen to be stuck%s.\n",
                debugger->findings.count == 0 ? "; the program may just need more steps" : "");
}

static Bearing bearing_at(const Debugger *debugger, size_t index) {
    return bearing_of(&debugger->diagnosis, debugger->lookup, &debugger->findings.items[index]);
}

/* Those with that bearing, in a line each. */
static void list_findings(FILE *stream, const Debugger *debugger, size_t first, size_t end,
                          Bearing bearing, const char *heading) {
    for (size_t i = first; i < end; i++) {
        const Finding *finding = &debugger->findings.items[i];
        if (bearing_at(debugger, i) != bearing)
            continue;

        fputs(heading, stream);
        heading = "";
        print_safely(stream, "    %s: %s [%s]\n",
                     name_line(debugger->lookup, finding->cause.address).text,
                     finding->cause.message, check_names[finding->check]);
    }
}

/* Findings that were shown as they came may be far above, and among others. */
static void recall_causes(FILE *stream, const Debugger *debugger) {
    size_t shown_count = debugger->findings.shown_count, cause_count = 0;
    bool has_possible = false;
    for (size_t i = 0; i < shown_count; i++) {
        cause_count += bearing_at(debugger, i) == BEARING_CAUSE;
        has_possible |= bearing_at(debugger, i) == BEARING_POSSIBLE;
    }

    if (cause_count == 0 && has_possible)
        fputs("What the checks found above may have led there, so mend that first.\n", stream);
    else if (cause_count == 0 && shown_count > 0)
        fputs("Nothing that the checks found above is known to have led there.\n", stream);
    else if (cause_count < shown_count)
        list_findings(stream, debugger, 0, shown_count, BEARING_CAUSE,
                      "Of what the checks found above, this led there:\n");
}

/* The trail of the failed call's argument has said all that this finding would, and more. */
static bool only_repeats_trail(const Debugger *debugger, const Finding *finding) {
    const Diagnosis *diagnosis = &debugger->diagnosis;
    if (debugger->checker || finding->check != CHECK_BAD_ARGUMENT || diagnosis->trail_count == 0)
        return false;
    return diagnosis->trails[0].subject == SUBJECT_ARGUMENT &&
           diagnosis->monitor_call.site == finding->backtrace.pc;
}

static void print_findings_in_full(Output output, const Debugger *debugger, Bearing bearing,
                                   const char *heading) {
    const Findings *findings = &debugger->findings;
    for (size_t i = findings->shown_count; i < findings->count; i++) {
        if (bearing_at(debugger, i) != bearing || only_repeats_trail(debugger, &findings->items[i]))
            continue;

        fputs(heading, output.stream);
        heading = "";
        print_finding(output, debugger->lookup, &findings->items[i]);
    }
}

static void print_findings_by_bearing(Output output, Debugger *debugger) {
    Findings *findings = &debugger->findings;
    const char *heading = "A replay with the checks on found what led there:\n";
    if (debugger->stop.explanation == EXPLANATION_BY_CHECKS)
        heading = "The checks found:\n";

    recall_causes(output.stream, debugger);
    print_findings_in_full(output, debugger, BEARING_CAUSE, heading);
    print_findings_in_full(output, debugger, BEARING_POSSIBLE,
                           "The checks found these faults, which may or may not be the reason:\n");
    list_findings(output.stream, debugger, findings->shown_count, findings->count, BEARING_NONE,
                  "Apart from that, the checks found other faults, which --check shows in full:\n");
    findings->shown_count = findings->count;

    /* To say so of a replay that nobody asked for would only be noise. */
    if (debugger->checker)
        print_new_findings(output, debugger->lookup, findings);
}

void print_causes(Output output, Debugger *debugger) {
    const Diagnosis *diagnosis = &debugger->diagnosis;
    Explanation explanation = debugger->stop.explanation;
    if (explanation == EXPLANATION_NOT_SOUGHT)
        return;

    print_diagnosis(output, debugger);
    print_findings_by_bearing(output, debugger);
    print_finding_trail(output, debugger);

    if (explanation == EXPLANATION_TOO_LONG)
        fputs("The run was too long to replay unasked; --check looks for its cause.\n",
              output.stream);
    else if (explanation == EXPLANATION_CANCELLED || diagnosis->was_cancelled)
        fputs("The replay that looks for the cause was interrupted.\n", output.stream);
    else if (diagnosis->unchecked_from != 0 && !findings_end_looking(&debugger->findings))
        fprintf(output.stream,
                "The replay with the checks on covered only the first %" PRIu64 " steps.\n",
                diagnosis->unchecked_from);
    fflush(output.stream);
}

void print_crash_report(Output output, Debugger *debugger) {
    const Lookup *lookup = debugger->lookup;
    Backtrace backtrace = present_backtrace(debugger->session);

    print_error_at(
        output, lookup, address_of_crash(debugger),
        phrase_of("%s%s", describe_crash(debugger->session).text, way_astray(debugger)).text);
    print_backtrace(output.stream, lookup, &backtrace, "    ", SHORT_BACKTRACE);
}
