/* The decoder finds an instruction's row of INSTRUCTIONS, and the row's form says which operands
 * follow its name.  So nothing here depends on any one instruction.
 *
 * The panel shows each field's bits, and source text what they stand for, so the same halfword is
 * `ADDSI R3,#F` in one style and `ADDSI R3,-1` in the other.  Source text must assemble to the same
 * bytes, so there an illegal instruction is written as data. */
#include "machine/isa/disassembler.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MAX_LABEL = 64 };

/* A long constant above this is more likely to be an address than a count. */
enum { MAX_DECIMAL_CONSTANT = 0xFFF };

static const char *const control_names[16] = {"PSW", "TPC", "TMA", "TSV", [8] = "CYC"};
static const char *const coprocessor_names[16] = {"COSTAT"};
static const char *const adjustment_names[16] = {
    [2] = "BCD", "EX3",   "CMSB",   "SSQ",    [8] = "PLUS1", "PLUS2",
    "PLUS4",     "PLUS8", "PLUS16", "PLUS32", "PLUS64",      "PLUS128"};

typedef struct {
    Disassembly result;
    Instruction instruction;
    DisassemblyStyle style;
    const char *label;
    unsigned d, a, b;      /* as they are coded, which the decoder's operands may not be */
    const char *separator; /* to go before the next operand */
} Disassembler;

/* ---- One operand ---- */

__attribute__((format(printf, 2, 3))) static void put(Disassembler *out, const char *format, ...) {
    char operand[MAX_LABEL + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(operand, sizeof operand, format, arguments);
    va_end(arguments);

    size_t used = strlen(out->result.text);
    snprintf(out->result.text + used, sizeof out->result.text - used, "%s%s", out->separator,
             operand);
    out->separator = ",";
}

static void put_register(Disassembler *out, unsigned number) {
    if (out->style == STYLE_PANEL)
        put(out, "R%X", number);
    else
        put(out, "R%u", number);
}

static void put_register_or_pc(Disassembler *out, unsigned number) {
    if (out->style == STYLE_SOURCE && number == 0)
        put(out, "PC");
    else
        put_register(out, number);
}

static void put_address(Disassembler *out, uint32_t address) {
    if (out->label)
        put(out, "%s", out->label);
    else
        put(out, "#%06X", address);
}

/* The field starts at bit `shift`, and is so many hex digits wide. */
static void put_number(Disassembler *out, unsigned shift, int digits) {
    uint32_t field = out->instruction.bits >> shift & ((1U << 4 * digits) - 1);
    if (out->style == STYLE_PANEL)
        put(out, "#%0*X", digits, field);
    else
        put(out, "%d", (int32_t)out->instruction.operands.value);
}

static void put_b_as_number(Disassembler *out) {
    put_number(out, 8, 1);
}

static void put_b_as_name(Disassembler *out, const char *const names[16]) {
    if (out->style == STYLE_SOURCE && names[out->b])
        put(out, "%s", names[out->b]);
    else
        put_b_as_number(out);
}

static void put_long_constant(Disassembler *out) {
    int32_t value = (int32_t)out->instruction.operands.value;
    if (out->label || (out->style == STYLE_SOURCE && value > MAX_DECIMAL_CONSTANT))
        put_address(out, (uint32_t)value);
    else
        put_number(out, 8, 6);
}

static uint32_t pc_relative_address(const Instruction *instruction) {
    return instruction->address + 4 + sign_extend(instruction->bits >> 16, 16);
}

static void put_long_address(Disassembler *out) {
    if (out->b == 0) {
        put_address(out, pc_relative_address(&out->instruction));
        return;
    }

    put_register(out, out->b);
    put_number(out, 16, 4);
}

/* ---- One instruction ---- */

static void put_first_operand(Disassembler *out, OperandForm form) {
    if (form == FORM_BRANCH)
        put_address(out, out->instruction.operands.value);
    else if (form == FORM_LONG_CONSTANT || out->instruction.effect == EFFECT_LOAD_PC)
        put_register_or_pc(out, out->d);
    else
        put_register(out, out->d);
}

static void put_other_operands(Disassembler *out, OperandForm form) {
    switch (form) {
    case FORM_NONE:
    case FORM_BRANCH:
        break;
    case FORM_SHORT_ADDRESS:
        put_register_or_pc(out, out->b);
        break;
    case FORM_LONG_ADDRESS:
        put_long_address(out);
        break;
    case FORM_LONG_CONSTANT:
        put_long_constant(out);
        break;
    case FORM_SIGNED_BYTE:
        put_number(out, 8, 2);
        break;
    case FORM_BYTE:
        put(out, "#%02X", out->a << 4 | out->b);
        break;
    case FORM_SHIFT:
        put_register(out, out->a);
        put_b_as_number(out);
        break;
    case FORM_THREE_REGISTERS:
        put_register(out, out->a);
        put_register(out, out->b);
        break;
    case FORM_TWO_REGISTERS:
        put_register(out, out->b);
        break;
    case FORM_COUNT:
    case FORM_SMALL_CONSTANT:
        put_b_as_number(out);
        break;
    case FORM_ADJUSTMENT:
        put_b_as_name(out, adjustment_names);
        break;
    case FORM_COPROCESSOR:
        put_b_as_name(out, coprocessor_names);
        break;
    case FORM_CONTROL:
        put_b_as_name(out, control_names);
        break;
    }
}

static void put_instruction(Disassembler *out, const InstructionInfo *info) {
    if (form_is_long(info->form))
        out->result.length = 4;

    snprintf(out->result.text, sizeof out->result.text, "%-8s", info->name);
    put_first_operand(out, info->form);
    put_other_operands(out, info->form);
}

Disassembly disassemble(uint32_t address, uint32_t bits, DisassemblyStyle style,
                        const char *label) {
    Disassembler out = {
        .result.length = 2,
        .instruction = instruction_decode(address, bits, false),
        .style = style,
        .d = bits & 15,
        .a = bits >> 12 & 15,
        .b = bits >> 8 & 15,
        .separator = "",
    };
    if (label && strlen(label) <= MAX_LABEL)
        out.label = label;

    const InstructionInfo *info = &instruction_info[out.instruction.mnemonic];
    uint32_t halfword = bits & 0xFFFF;
    if (halfword == 0)
        put(&out, "NOP");
    else if (style == STYLE_SOURCE && out.instruction.effect == EFFECT_ILLEGAL)
        put(&out, "H       #%04X", halfword);
    else if (info->form == FORM_NONE)
        put(&out, "#%04X", halfword);
    else
        put_instruction(&out, info);
    return out.result;
}

bool instruction_names_address(uint32_t address, uint32_t bits, uint32_t *named) {
    Instruction instruction = instruction_decode(address, bits, false);
    OperandForm form = instruction_info[instruction.mnemonic].form;
    if (form == FORM_LONG_ADDRESS && instruction.operands.b == 0) {
        *named = pc_relative_address(&instruction);
        return true;
    }

    *named = instruction.operands.value;
    return form == FORM_BRANCH || form == FORM_LONG_CONSTANT;
}
