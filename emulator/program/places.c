#include "program/places.h"

#include "program/monitor.h"

const SmalSpan *line_at(const Lookup *lookup, uint32_t address) {
    const SmalSpan *span = lookup_span(lookup, address & ~1U);
    return span && span->line > 0 ? span : NULL;
}

const char *file_of_span(const Lookup *lookup, const SmalSpan *span) {
    return lookup_table(lookup)->files[span->file];
}

const char *text_of_span(const Lookup *lookup, const SmalSpan *span, size_t *length) {
    return lookup_source_line(lookup, span->file, span->line, length);
}

bool is_system_address(const Lookup *lookup, uint32_t address) {
    uint32_t module = lookup_module(lookup, address);
    return module != NO_MODULE && lookup_table(lookup)->modules[module].is_system;
}

bool is_users_line_at(const Lookup *lookup, uint32_t address) {
    return line_at(lookup, address) && !is_system_address(lookup, address);
}

bool is_system_symbol(const Lookup *lookup, const SmalSymbol *symbol) {
    return lookup_table(lookup)->modules[symbol->module].is_system;
}

const char *label_at(const Lookup *lookup, uint32_t address) {
    const SmalSymbol *label = lookup_label(lookup, address);
    if (!label || label->value.offset != address)
        return NULL;
    return label->name;
}

Phrase name_address(const Lookup *lookup, uint32_t address) {
    const SmalSymbol *label = lookup_label(lookup, address);
    if (!label)
        return phrase_of("#%06X", address);
    if (label->value.offset == address)
        return phrase_of("%s", label->name);
    return phrase_of("%s+%u", label->name, address - label->value.offset);
}

/* The fields of a common block are often named with =, and not by labels. */
Phrase name_variable(const Lookup *lookup, uint32_t address) {
    const SmalSymbol *block = lookup_label(lookup, address);
    if (!block || block->kind != SMAL_SYMBOL_COMMON || block->value.offset == address)
        return name_address(lookup, address);

    const SmalDebugTable *table = lookup_table(lookup);
    for (size_t i = 0; i < table->symbol_count; i++) {
        const SmalSymbol *symbol = &table->symbols[i];
        if (symbol->kind == SMAL_SYMBOL_CONSTANT && symbol->value.offset == address)
            return phrase_of("%s", symbol->name);
    }
    return name_address(lookup, address);
}

Phrase name_line(const Lookup *lookup, uint32_t address) {
    const SmalSpan *span = line_at(lookup, address);
    if (!span)
        return phrase_of("#%06X", address);
    return phrase_of("%s:%u", file_of_span(lookup, span), span->line);
}

Phrase name_place(const Lookup *lookup, uint32_t address) {
    Phrase line = name_line(lookup, address);
    Phrase label = name_address(lookup, address);
    bool has_line = line_at(lookup, address) != NULL;
    bool has_label = lookup_label(lookup, address) != NULL;

    if (has_line && has_label)
        return phrase_of("%s (%s, #%06X)", line.text, label.text, address);
    if (has_line || has_label)
        return phrase_of("%s (%s)", line.text, label.text);
    return line;
}

Phrase name_value(uint32_t value) {
    return phrase_of("%d (#%08X)", (int32_t)value, value);
}

const char *label_for_operand(const Lookup *lookup, const Instruction *instruction) {
    uint32_t named;
    if (!instruction_names_address(instruction->address, instruction->bits, &named))
        return NULL;

    /* A small constant is seldom meant as the address of something inside the monitor. */
    unsigned destination = instruction->operands.d;
    bool is_constant =
        instruction->mnemonic == MNEMONIC_LIL && destination > 1 && destination != DISCARD_REGISTER;
    if (is_constant && named < MONITOR_END)
        return NULL;
    return label_at(lookup, named);
}

Disassembly disassemble_instruction(const Lookup *lookup, const Instruction *instruction) {
    if (instruction->effect == EFFECT_UNFETCHABLE)
        return (Disassembly){"(outside memory)", 2};
    return disassemble(instruction->address, instruction->bits, STYLE_SOURCE,
                       label_for_operand(lookup, instruction));
}
