/* Addresses in words. */
#include "debugger/places.h"

#include "base/terminal_text.h"
#include "program/monitor.h"

Phrase phrase_of(const char *format, ...) {
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

const SmalSpan *line_at(const Debugger *debugger, uint32_t address) {
    const SmalSpan *span = lookup_span(debugger->lookup, address & ~1U);
    return span && span->line > 0 ? span : NULL;
}

bool is_system_address(const Debugger *debugger, uint32_t address) {
    uint32_t module = lookup_module(debugger->lookup, address);
    return module != NO_MODULE && debugger->program->table.modules[module].is_system;
}

bool is_system_symbol(const Debugger *debugger, const SmalSymbol *symbol) {
    return debugger->program->table.modules[symbol->module].is_system;
}

uint32_t present_module(const Debugger *debugger) {
    const Machine *machine = debugger->session->machine;
    uint32_t address = machine->state.pc;
    for (const CallFrame *frame = machine->calls.top;
         frame > machine->calls.frames && is_system_address(debugger, address);)
        address = (--frame)->site;
    return is_system_address(debugger, address) ? NO_MODULE
                                                : lookup_module(debugger->lookup, address);
}

const char *label_at(const Debugger *debugger, uint32_t address) {
    const SmalSymbol *label = lookup_label(debugger->lookup, address);
    return label && label->value.offset == address ? label->name : NULL;
}

Phrase name_address(const Debugger *debugger, uint32_t address) {
    const SmalSymbol *label = lookup_label(debugger->lookup, address);
    if (!label)
        return phrase_of("#%06X", address);
    uint32_t offset = address - label->value.offset;
    return offset ? phrase_of("%s+%u", label->name, offset) : phrase_of("%s", label->name);
}

Phrase name_line(const Debugger *debugger, uint32_t address) {
    const SmalSpan *span = line_at(debugger, address);
    return span ? phrase_of("%s:%u", debugger->program->table.files[span->file], span->line)
                : phrase_of("#%06X", address);
}

Phrase name_place(const Debugger *debugger, uint32_t address) {
    Phrase line = name_line(debugger, address), label = name_address(debugger, address);
    bool has_line = line_at(debugger, address), has_label = label.text[0] != '#';
    if (has_line && has_label)
        return phrase_of("%s (%s, #%06X)", line.text, label.text, address);
    return has_line || has_label ? phrase_of("%s (%s)", line.text, label.text) : line;
}

/* The fields of a common block are often named with =, and not by labels. */
static Phrase name_variable(const Debugger *debugger, uint32_t address) {
    const SmalDebugTable *table = &debugger->program->table;
    const SmalSymbol *block = lookup_label(debugger->lookup, address);
    for (size_t i = 0; block && block->value.offset != address && i < table->symbol_count; i++)
        if (table->symbols[i].kind == SMAL_SYMBOL_CONSTANT && block->kind == SMAL_SYMBOL_COMMON &&
            table->symbols[i].value.offset == address)
            return phrase_of("%s", table->symbols[i].name);
    return name_address(debugger, address);
}

Phrase name_target(const Debugger *debugger, Target target) {
    return target.register_number
               ? phrase_of("R%u", target.register_number)
               : phrase_of("M[%s]", name_variable(debugger, target.address).text);
}

Phrase name_value(uint32_t value) {
    return phrase_of("%d (#%08X)", (int32_t)value, value);
}

/* A small constant is seldom meant as the address of something inside the monitor. */
const char *label_for_operand(const Debugger *debugger, const Instruction *instruction) {
    uint32_t named;
    if (!instruction_names_address(instruction->address, instruction->bits, &named))
        return NULL;
    const SmalSymbol *label = lookup_label(debugger->lookup, named);
    if (!label || label->value.offset != named)
        return NULL;
    bool is_constant = instruction->mnemonic == MNEMONIC_LIL && instruction->operands.d > 1 &&
                       instruction->operands.d != DISCARD_REGISTER;
    return is_constant && named < MONITOR_END ? NULL : label->name;
}

Disassembly disassemble_instruction(const Debugger *debugger, const Instruction *instruction) {
    if (instruction->effect == EFFECT_UNFETCHABLE)
        return (Disassembly){"(outside memory)", 2};
    return disassemble(instruction->address, instruction->bits, STYLE_SOURCE,
                       label_for_operand(debugger, instruction));
}

Disassembly disassemble_at(const Debugger *debugger, uint32_t address) {
    Instruction instruction = machine_instruction_at(debugger->session->machine, address);
    return disassemble_instruction(debugger, &instruction);
}

bool print_numbered_line(Debugger *debugger, FILE *stream, uint32_t file, uint32_t line,
                         bool is_marked) {
    size_t length;
    const char *text = lookup_source_line(debugger->lookup, file, line, &length);
    if (!text)
        return false;
    /* Eight columns, so that tabs line up as they do in the file. */
    fprintf(stream, "%s%5u%s", is_marked ? "=>" : "  ", line, length ? " " : "");
    print_inert(stream, text, length);
    fputc('\n', stream);
    return true;
}

void print_line_at(Debugger *debugger, FILE *stream, uint32_t address) {
    const SmalSpan *span = line_at(debugger, address);
    if (!span || !print_numbered_line(debugger, stream, span->file, span->line, false))
        print_safely(stream, "%16s%s\n", "", disassemble_at(debugger, address).text);
}
