#include "report/trace.h"

#include "base/terminal_text.h"
#include "debugger/places.h"
#include "machine/devices.h"

#include <ctype.h>

enum { CHANGES_WIDTH = 30 };

static int print_changes(FILE *stream, const Machine *machine, const Step *step) {
    const MachineState *state = &machine->state;
    const Instruction *instruction = step->instruction;
    bool was_stopped = step->events & EVENT_TRAP && step->access != ACCESS_FETCH;
    int width = 0;
    if (!was_stopped && instruction->written)
        width += fprintf(stream, " R%u=%08X", instruction->written, state->r[instruction->written]);
    if (!was_stopped && step->access == ACCESS_STORE)
        width += fprintf(stream, " M[%06X]=%08X", step->address & ~3U,
                         state->r[instruction->operands.d]);
    if (!was_stopped && instruction->traits & SETS_FLAGS)
        width += fprintf(stream, " NZVC=%d%d%d%d", flag_n(state->flags), flag_z(state->flags),
                         flag_v(state->flags), flag_c(state->flags));
    if (instruction->effect == EFFECT_CPUSET || instruction->effect == EFFECT_RTT)
        width += fprintf(stream, " PSW=%08X", machine_psw(state));
    if (!was_stopped && instruction->effect == EFFECT_COSET && instruction->operands.value > 1)
        width += fprintf(stream, " A%u=%g", instruction->operands.value % 2,
                         fpu_accumulator(&state->fpu, instruction->operands.value % 2));
    if (state->pc != instruction->operands.next || step->events & EVENT_TRAP)
        width += fprintf(stream, " %sPC=%06X", step->events & EVENT_TRAP ? "trap " : "", state->pc);
    return width;
}

/* With each run of blanks as one, so that the line stays short. */
static void print_source(Debugger *debugger, FILE *stream, const SmalSpan *span) {
    size_t length = 0;
    const char *text = lookup_source_line(debugger->lookup, span->file, span->line, &length);
    for (size_t start = 0, end = 0; text && start < length; start = end + 1) {
        for (end = start; end < length && !isspace((unsigned char)text[end]);)
            end++;
        if (end > start)
            fputc(' ', stream);
        print_inert(stream, text + start, end - start);
    }
}

static bool trace_step(void *context, const Step *step) {
    Debugger *debugger = context;
    FILE *stream = debugger->setup.trace;
    const Instruction *instruction = step->instruction;
    uint32_t address = instruction->address;
    if (step->events & EVENT_INTERRUPT) {
        fprintf(stream, "%06X  %-24s PC=%06X\n", address, "(keyboard interrupt)", VECTOR_KEYBOARD);
        return false;
    }
    print_safely(stream, "%06X  %-24s", address,
                 disassemble_instruction(debugger, instruction).text);
    int width = print_changes(stream, debugger->session->machine, step);
    const SmalSpan *span = line_at(debugger, address);
    if (span) {
        print_safely(stream, "%*s %s:", width < CHANGES_WIDTH ? CHANGES_WIDTH - width : 0, "",
                     name_line(debugger, address).text);
        print_source(debugger, stream, span);
    }
    fputc('\n', stream);
    return false;
}

Observer trace_observer(Debugger *debugger) {
    return (Observer){trace_step, .context = debugger};
}
