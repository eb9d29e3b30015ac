/* Instructions as text.
 *
 *     Disassembly line = disassemble(address, image_word(image, address), STYLE_SOURCE, NULL);
 *     puts(line.text);
 *     address += line.length; */
#ifndef MACHINE_ISA_DISASSEMBLER_H
#define MACHINE_ISA_DISASSEMBLER_H

#include "machine/isa/instruction.h"

typedef enum {
    STYLE_PANEL, /* the original front panel's: raw fields, in hex */
    STYLE_SOURCE /* as hawk.h takes them, so that the text assembles to the same bytes */
} DisassemblyStyle;

typedef struct {
    char text[96];
    unsigned length; /* of the instruction, in bytes */
} Disassembly;

/* Whether the instruction holds an address, or a constant that may be one. */
bool instruction_names_address(uint32_t address, uint32_t bits, uint32_t *named);

/* `bits` are the four bytes at `address`.  `label`, if not null, is shown in place of the address
 * that the instruction names. */
Disassembly disassemble(uint32_t address, uint32_t bits, DisassemblyStyle style, const char *label);

#endif
