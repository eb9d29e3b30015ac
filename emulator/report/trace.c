#include "report/trace.h"

#include "base/terminal_text.h"

#include <ctype.h>

enum { INSTRUCTION_WIDTH = 24, CHANGES_WIDTH = 30 };

/* These return the number of columns printed. */

static int print_results(FILE *stream, const MachineState *state, const Step *step) {
    const Instruction *instruction = step->instruction;
    int width = 0;

    if (instruction->written)
        width += fprintf(stream, " R%u=%08X", instruction->written, state->r[instruction->written]);
    if (step->access == ACCESS_STORE)
        width += fprintf(stream, " M[%06X]=%08X", step->address & ~3U,
                         state->r[instruction->operands.d]);
    if (instruction->traits & SETS_FLAGS)
        width += fprintf(stream, " NZVC=%d%d%d%d", flag_n(state->flags), flag_z(state->flags),
                         flag_v(state->flags), flag_c(state->flags));

    if (instruction->effect == EFFECT_COSET && instruction->operands.value > 1) {
        unsigned accumulator = instruction->operands.value % 2;
        width += fprintf(stream, " A%u=%g", accumulator, fpu_accumulator(&state->fpu, accumulator));
    }
    return width;
}

static int print_changes(FILE *stream, const MachineState *state, const Step *step) {
    const Instruction *instruction = step->instruction;
    bool has_trapped = step->events & EVENT_TRAP;
    int width = 0;

    /* An instruction that traps does nothing, unless it was a jump out of memory. */
    if (!has_trapped || step->access == ACCESS_FETCH)
        width += print_results(stream, state, step);
    if (instruction->effect == EFFECT_CPUSET || instruction->effect == EFFECT_RTT)
        width += fprintf(stream, " PSW=%08X", machine_psw(state));

    if (has_trapped)
        width += fprintf(stream, " trap PC=%06X", state->pc);
    else if (state->pc != instruction->operands.next)
        width += fprintf(stream, " PC=%06X", state->pc);
    return width;
}

/* With each run of blanks as one, so that the line stays short. */
static void print_words(FILE *stream, const char *text, size_t length) {
    size_t start = 0;
    while (start < length) {
        size_t end = start;
        while (end < length && !isspace((unsigned char)text[end]))
            end++;

        if (end > start) {
            fputc(' ', stream);
            print_inert(stream, text + start, end - start);
        }
        start = end + 1;
    }
}

static void print_step(void *context, const Debugger *debugger, const Step *step) {
    FILE *stream = context;
    const Lookup *lookup = debugger->lookup;
    uint32_t address = step->instruction->address;
    if (step->events & EVENT_INTERRUPT) {
        fprintf(stream, "%06X  %-*s PC=%06X\n", address, INSTRUCTION_WIDTH, "(keyboard interrupt)",
                VECTOR_KEYBOARD);
        return;
    }

    print_safely(stream, "%06X  %-*s", address, INSTRUCTION_WIDTH,
                 disassemble_instruction(lookup, step->instruction).text);
    int width = print_changes(stream, &debugger->session->machine->state, step);

    const SmalSpan *span = line_at(lookup, address);
    if (span) {
        int padding = width < CHANGES_WIDTH ? CHANGES_WIDTH - width : 0;
        print_safely(stream, "%*s %s:", padding, "", name_line(lookup, address).text);

        size_t length;
        const char *text = text_of_span(lookup, span, &length);
        print_words(stream, text, length);
    }
    fputc('\n', stream);
}

static bool flush_trace(void *context) {
    FILE *stream = context;
    fflush(stream);
    return !ferror(stream);
}

Tracer tracer_on(FILE *stream) {
    return (Tracer){print_step, flush_trace, stream};
}
