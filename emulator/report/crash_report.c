#include "report/crash_report.h"

#include "base/numbers.h"
#include "machine/devices.h"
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
    if (failure->kind == FAILURE_ABORT)
        return phrase_of("the monitor stopped the program: %s",
                         read_sentence(session->machine, failure->reason).text);

    uint64_t steps = session->machine->state.steps;
    return phrase_of("the program was still running after %" PRIu64 " step%s", steps,
                     plural(steps));
}

/* ---- Why ---- */

void print_causes(Output output, Debugger *debugger) {
    Findings *findings = &debugger->findings;
    Explanation explanation = debugger->stop.explanation;
    bool has_news = findings->shown_count < findings->count;

    if (explanation == EXPLANATION_TOO_LONG)
        fputs("The run was too long to replay unasked; --check looks for its cause.\n",
              output.stream);
    else if (has_news && explanation == EXPLANATION_BY_CHECKS)
        fputs("The checks found:\n", output.stream);
    else if (has_news)
        fputs("A replay with the checks on found what led there:\n", output.stream);

    print_new_findings(output, debugger->lookup, findings);
    if (explanation == EXPLANATION_CANCELLED)
        fputs("The replay that looks for the cause was interrupted.\n", output.stream);
}

void print_crash_report(Output output, Debugger *debugger) {
    const Lookup *lookup = debugger->lookup;
    Backtrace backtrace = present_backtrace(debugger->session);

    print_error_at(output, lookup, backtrace_user_address(lookup, &backtrace),
                   describe_crash(debugger->session).text);
    print_backtrace(output.stream, lookup, &backtrace, "    ", SHORT_BACKTRACE);
}
