#include "report/place_report.h"

#include "base/terminal_text.h"

#include <inttypes.h>

void print_numbered_text(FILE *stream, uint32_t line, const char *text, size_t length,
                         bool is_marked) {
    /* Eight columns, so that tabs line up as they do in the file. */
    fprintf(stream, "%s%5u", is_marked ? "=>" : "  ", line);
    if (length > 0)
        fputc(' ', stream);
    print_inert(stream, text, length);
    fputc('\n', stream);
}

bool print_numbered_line(FILE *stream, const Lookup *lookup, uint32_t file, uint32_t line,
                         bool is_marked) {
    size_t length;
    const char *text = lookup_source_line(lookup, file, line, &length);
    if (text)
        print_numbered_text(stream, line, text, length, is_marked);
    return text != NULL;
}

Disassembly disassemble_at(const Lookup *lookup, const Machine *machine, uint32_t address) {
    Instruction instruction = machine_instruction_at(machine, address);
    return disassemble_instruction(lookup, &instruction);
}

void print_line_at(FILE *stream, const Lookup *lookup, const Machine *machine, uint32_t address) {
    const SmalSpan *span = line_at(lookup, address);
    bool is_printed = false;
    if (span)
        is_printed = print_numbered_line(stream, lookup, span->file, span->line, false);
    if (!is_printed)
        print_safely(stream, "%16s%s\n", "", disassemble_at(lookup, machine, address).text);
}

void print_backtrace_level(FILE *stream, const Lookup *lookup, const Backtrace *backtrace,
                           const char *indent, size_t level) {
    uint32_t address = backtrace_address(backtrace, level);
    fprintf(stream, "%s#%-2zu ", indent, level);
    if (address == CALLED_BY_USER) {
        fputs("(the call command)\n", stream);
        return;
    }

    print_safely(stream, "%s at %s", backtrace_routine(lookup, backtrace, level).text,
                 name_line(lookup, address).text);
    const CallFrame *frame = backtrace_frame(backtrace, level);
    if (frame && frame_is_trap(frame))
        fprintf(stream, ", entered by %s",
                frame->entry == VECTOR_KEYBOARD ? "an interrupt" : "a trap");
    fputc('\n', stream);
}

static void print_levels(FILE *stream, const Lookup *lookup, const Backtrace *backtrace,
                         const char *indent, size_t first, size_t end) {
    for (size_t level = first; level < end; level++)
        print_backtrace_level(stream, lookup, backtrace, indent, level);
}

void print_forgotten_calls(FILE *stream, uint64_t count, const char *indent) {
    if (count > 0)
        fprintf(stream, "%s... and %" PRIu64 " outer calls that were too many to keep\n", indent,
                count);
}

void print_backtrace(FILE *stream, const Lookup *lookup, const Backtrace *backtrace,
                     const char *indent, size_t most) {
    size_t count = backtrace->frame_count + 1;
    if (count <= most) {
        print_levels(stream, lookup, backtrace, indent, 0, count);
    } else {
        size_t outer = most / 3;
        print_levels(stream, lookup, backtrace, indent, 0, most - outer);
        fprintf(stream, "%s... %zu more\n", indent, count - most);
        print_levels(stream, lookup, backtrace, indent, count - outer, count);
    }

    print_forgotten_calls(stream, backtrace->forgotten, indent);
}
