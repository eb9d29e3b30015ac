#include "report/stop_report.h"

#include "base/numbers.h"
#include "base/terminal_text.h"
#include "debugger/motion.h"
#include "machine/devices.h"
#include "report/crash_report.h"

#include <inttypes.h>

static Phrase describe_bus_trap(const Debugger *debugger, const Trap *trap) {
    const Machine *machine = debugger->session->machine;
    Instruction instruction = machine_instruction_at(machine, trap->pc);
    bool is_just_past = trap->address - machine->memory.size < 1024;
    if (trap->access == ACCESS_FETCH && trap->address == instruction.operands.next)
        return phrase_of("the program ran off the end of memory");
    if (trap->access == ACCESS_FETCH)
        return phrase_of("a jump to #%08X, where no code can be", trap->address);
    if (trap->address < ROM_SIZE)
        return phrase_of("a store to #%06X, which is in ROM", trap->address);
    return phrase_of("a %s #%08X, %s", trap->access == ACCESS_STORE ? "store to" : "load from",
                     trap->address,
                     is_just_past ? "just past the end of RAM" : "where there is no memory");
}

static Phrase describe_illegal_instruction(const Debugger *debugger, uint32_t address) {
    const Machine *machine = debugger->session->machine;
    uint32_t bits = machine_instruction_at(machine, address).bits;
    Instruction on_hawk = instruction_decode(address, bits, false);
    if (on_hawk.effect != EFFECT_ILLEGAL && machine->config.sparrowhawk)
        return phrase_of("the Sparrowhawk has no %s; USE \"sparrowhawk.h\" does without it",
                         instruction_info[on_hawk.mnemonic].name);
    return phrase_of("#%04X is not a legal instruction", bits & 0xFFFF);
}

static Phrase describe_trap(const Debugger *debugger, const Trap *trap) {
    switch (trap->vector) {
    case VECTOR_BUS:
        return phrase_of("bus trap: %s", describe_bus_trap(debugger, trap).text);
    case VECTOR_INSTRUCTION:
        return phrase_of("instruction trap: %s",
                         describe_illegal_instruction(debugger, trap->pc).text);
    case VECTOR_PRIVILEGE:
        return phrase_of("privilege trap: CPUGET, CPUSET and RTT are not allowed in user mode");
    case VECTOR_COPROCESSOR:
        return phrase_of("coprocessor trap: %s",
                         debugger->setup.machine.no_fpu
                             ? "this machine has no floating-point unit"
                             : "the floating-point unit is off; put FPENAB+FPSEL in COSTAT first");
    case VECTOR_KEYBOARD:
        return phrase_of("a keyboard interrupt came, and the program has no handler at #F0");
    default:
        return phrase_of("control reached a trap vector without any trap");
    }
}

static Phrase read_sentence(const Machine *machine, uint32_t address) {
    Phrase sentence = {""};
    uint32_t word;
    for (size_t i = 0; i + 1 < sizeof sentence.text && bus_peek(machine, address, &word); i++) {
        sentence.text[i] = (char)(word >> address++ % 4 * 8);
        if (sentence.text[i] == '.' || sentence.text[i] == '\0') {
            sentence.text[i] = '\0';
            break;
        }
    }
    return sentence;
}

Phrase describe_failure(const Debugger *debugger) {
    const Session *session = debugger->session;
    const Failure *failure = &session->progress.failure;
    if (failure->kind == FAILURE_TRAP)
        return describe_trap(debugger, &failure->trap);
    return phrase_of("the monitor stopped the program: %s",
                     read_sentence(session->machine, failure->reason).text);
}

void print_change(Debugger *debugger, FILE *stream, const Change *change) {
    Phrase target = name_target(debugger, change->target);
    if (change->old_value == change->new_value)
        print_safely(stream, "%s was set to %s, as it was already,", target.text,
                     name_value(change->new_value).text);
    else
        print_safely(stream, "%s changed from %s to %s", target.text,
                     name_value(change->old_value).text, name_value(change->new_value).text);
    print_safely(stream, " by %s\n", name_place(debugger, change->writer).text);
    print_line_at(debugger, stream, change->writer);
}

static void print_end(Debugger *debugger, FILE *stream) {
    if (debugger->session->progress.failure.kind == FAILURE_NONE) {
        fprintf(stream, "The program has ended%s.\n",
                present_pc(debugger) ? ", in a branch to itself" : "");
        return;
    }
    Backtrace backtrace = present_backtrace(debugger);
    uint32_t address = backtrace_address(&backtrace, backtrace_user_level(debugger, &backtrace));
    print_safely(stream, "The program failed at %s: %s.\n", name_line(debugger, address).text,
                 describe_failure(debugger).text);
    print_line_at(debugger, stream, address);
    print_backtrace(debugger, stream, &backtrace, "", SHORT_BACKTRACE);
    print_causes(debugger, stream);
}

void print_stop_reason(Debugger *debugger, FILE *stream, Stop stop) {
    const MachineState *state = &debugger->session->machine->state;
    const Hit *hit = &debugger->breakpoints.hit;
    print_findings(debugger, stream, debugger->findings);
    if (stop == STOP_OBSERVER && hit->is_watch) {
        fprintf(stream, "Watchpoint %u: ", hit->number);
        print_change(debugger, stream, &hit->change);
    } else if (stop == STOP_MARK && hit->number) {
        fprintf(stream, "Breakpoint %u.\n", hit->number);
    } else if (stop == STOP_ENDED) {
        print_end(debugger, stream);
    } else if (stop == STOP_IDLE) {
        fputs("The program is idle: it is waiting for a key.\n", stream);
    } else if (stop == STOP_LIMIT) {
        fprintf(stream, "The program was still running after %" PRIu64 " step%s.\n", state->steps,
                plural(state->steps));
        Backtrace backtrace = present_backtrace(debugger);
        print_backtrace(debugger, stream, &backtrace, "", SHORT_BACKTRACE);
        print_causes(debugger, stream);
    } else if (stop == STOP_ENDLESS) {
        fputs("The program was stopped, as it would not have ended.\n", stream);
    } else if (stop == STOP_HOST_FAILED) {
        fputs("The program's output could not be written.\n", stream);
    } else if (stop == STOP_INTERRUPTED) {
        fputs("Interrupted.\n", stream);
    } else if (stop == STOP_BEGINNING) {
        fputs("This is power-on: there is nothing earlier.\n", stream);
    } else if (stop == STOP_CALL_DONE) {
        print_safely(stream, "%s returned R3 = %s.\n",
                     name_address(debugger, debugger->last_called).text,
                     name_value(state->r[3]).text);
    }
}

void print_stop(Debugger *debugger, FILE *stream, Stop stop) {
    print_stop_reason(debugger, stream, stop);
    if (stop == STOP_ENDED || stop == STOP_CALL_DONE || stop == STOP_REFUSED)
        return;
    Backtrace backtrace = present_backtrace(debugger);
    size_t level = backtrace_user_level(debugger, &backtrace);
    print_safely(stream, "At %s", name_place(debugger, present_pc(debugger)).text);
    if (level > 0)
        print_safely(stream, ", called from %s",
                     name_line(debugger, backtrace_address(&backtrace, level)).text);
    fputc('\n', stream);
    const Hit *hit = &debugger->breakpoints.hit;
    if (stop != STOP_OBSERVER || !hit->is_watch || hit->change.writer != present_pc(debugger))
        print_line_at(debugger, stream, present_pc(debugger));
}
