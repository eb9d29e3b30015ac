#include "machine/isa/disassembler.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MAX_LABEL = 64 };

static const char *const control_names[16] = {"PSW", "TPC", "TMA", "TSV", [8] = "CYC"};
static const char *const coprocessor_names[16] = {"COSTAT"};
static const char *const adjustment_names[16] = {
    [2] = "BCD", "EX3",   "CMSB",   "SSQ",    [8] = "PLUS1", "PLUS2",
    "PLUS4",     "PLUS8", "PLUS16", "PLUS32", "PLUS64",      "PLUS128"};

typedef struct {
    Disassembly result;
    Instruction instruction;
    OperandForm form;
    bool is_raw;
    const char *label;
    unsigned d, a, b;
    const char *separator;
} Writer;

__attribute__((format(printf, 2, 3))) static void put(Writer *writer, const char *format, ...) {
    char operand[MAX_LABEL + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(operand, sizeof operand, format, arguments);
    va_end(arguments);
    size_t used = strlen(writer->result.text);
    snprintf(writer->result.text + used, sizeof writer->result.text - used, "%s%s",
             writer->separator, operand);
    writer->separator = ",";
}

static void put_register(Writer *writer, unsigned number, bool zero_is_pc) {
    if (!writer->is_raw && zero_is_pc && number == 0)
        put(writer, "PC");
    else
        put(writer, writer->is_raw ? "R%X" : "R%u", number);
}

static void put_address(Writer *writer, uint32_t address) {
    if (writer->label)
        put(writer, "%s", writer->label);
    else
        put(writer, "#%06X", address);
}

/* The panel shows the bits of the field, and source text what they stand for. */
static void put_number(Writer *writer, unsigned shift, int digits) {
    uint32_t field = writer->instruction.bits >> shift & ((1U << 4 * digits) - 1);
    if (writer->is_raw)
        put(writer, "#%0*X", digits, field);
    else
        put(writer, "%d", (int32_t)writer->instruction.operands.value);
}

static void put_selector(Writer *writer) {
    Mnemonic mnemonic = writer->instruction.mnemonic;
    bool is_coprocessor = mnemonic == MNEMONIC_COGET || mnemonic == MNEMONIC_COSET;
    const char *const *names = mnemonic == MNEMONIC_ADJUST ? adjustment_names
                               : is_coprocessor            ? coprocessor_names
                                                           : control_names;
    if (!writer->is_raw && names[writer->b])
        put(writer, "%s", names[writer->b]);
    else
        put_number(writer, 8, 1);
}

static void put_long_constant(Writer *writer) {
    int32_t value = (int32_t)writer->instruction.operands.value;
    if (writer->label || (!writer->is_raw && value > 0xFFF))
        put_address(writer, (uint32_t)value);
    else
        put_number(writer, 8, 6);
}

static uint32_t pc_relative_address(uint32_t address, uint32_t bits) {
    return address + 4 + sign_extend(bits >> 16, 16);
}

static void put_long_address(Writer *writer) {
    if (writer->b == 0) {
        put_address(writer,
                    pc_relative_address(writer->instruction.address, writer->instruction.bits));
    } else {
        put_register(writer, writer->b, false);
        put_number(writer, 16, 4);
    }
}

static void put_operands_after_d(Writer *writer) {
    if (writer->form == FORM_SHIFT || writer->form == FORM_THREE_REGISTERS)
        put_register(writer, writer->a, false);
    switch (writer->form) {
    case FORM_SHORT_ADDRESS:
    case FORM_TWO_REGISTERS:
    case FORM_THREE_REGISTERS:
        put_register(writer, writer->b, writer->form == FORM_SHORT_ADDRESS);
        break;
    case FORM_LONG_ADDRESS:
        put_long_address(writer);
        break;
    case FORM_LONG_CONSTANT:
        put_long_constant(writer);
        break;
    case FORM_SIGNED_BYTE:
        put_number(writer, 8, 2);
        break;
    case FORM_BYTE:
        put(writer, "#%02X", writer->a << 4 | writer->b);
        break;
    case FORM_SELECTOR:
        put_selector(writer);
        break;
    default:
        put_number(writer, 8, 1);
    }
}

static void put_instruction(Writer *writer) {
    const Instruction *instruction = &writer->instruction;
    snprintf(writer->result.text, sizeof writer->result.text, "%-8s",
             instruction_info[instruction->mnemonic].name);
    if (writer->form == FORM_LONG_ADDRESS || writer->form == FORM_LONG_CONSTANT)
        writer->result.length = 4;
    if (writer->form == FORM_BRANCH) {
        put_address(writer, instruction->operands.value);
        return;
    }
    put_register(writer, writer->d,
                 instruction->effect == EFFECT_LOAD_PC || writer->form == FORM_LONG_CONSTANT);
    put_operands_after_d(writer);
}

bool instruction_names_address(uint32_t address, uint32_t bits, uint32_t *named) {
    Instruction instruction = instruction_decode(address, bits, false);
    OperandForm form = instruction_info[instruction.mnemonic].form;
    bool is_pc_relative = form == FORM_LONG_ADDRESS && instruction.operands.b == 0;
    *named = is_pc_relative ? pc_relative_address(address, bits) : instruction.operands.value;
    return is_pc_relative || form == FORM_BRANCH || form == FORM_LONG_CONSTANT;
}

Disassembly disassemble(uint32_t address, uint32_t bits, DisassemblyStyle style,
                        const char *label) {
    Writer writer = {
        .result.length = 2,
        .instruction = instruction_decode(address, bits, false),
        .is_raw = style == STYLE_PANEL,
        .label = label && strlen(label) <= MAX_LABEL ? label : NULL,
        .d = bits & 15,
        .a = bits >> 12 & 15,
        .b = bits >> 8 & 15,
        .separator = "",
    };
    writer.form = instruction_info[writer.instruction.mnemonic].form;
    if ((bits & 0xFFFF) == 0)
        put(&writer, "NOP");
    else if (!writer.is_raw && writer.instruction.effect == EFFECT_ILLEGAL)
        put(&writer, "H       #%04X", bits & 0xFFFF);
    else if (writer.form == FORM_NONE)
        put(&writer, "#%04X", bits & 0xFFFF);
    else
        put_instruction(&writer);
    return writer.result;
}
