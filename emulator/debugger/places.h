/* Between addresses and the user's names for them: labels, files and lines. */
#ifndef DEBUGGER_PLACES_H
#define DEBUGGER_PLACES_H

#include "debugger/debugger.h"
#include "machine/isa/disassembler.h"

/* Long names are cut short. */
typedef struct {
    char text[320];
} Phrase;

Phrase phrase_of(const char *format, ...) PRINTF_LIKE(1);

/* The span of the source line that made an address; NULL if no line is known. */
const SmalSpan *line_at(const Debugger *debugger, uint32_t address);
bool is_system_address(const Debugger *debugger, uint32_t address);
bool is_system_symbol(const Debugger *debugger, const SmalSymbol *symbol);

/* The module of the innermost routine that is the user's own. */
uint32_t present_module(const Debugger *debugger);

/* The label that stands for exactly this address, or NULL. */
const char *label_at(const Debugger *debugger, uint32_t address);

Phrase name_address(const Debugger *debugger, uint32_t address); /* "LOOP+4" or "#001004" */
Phrase name_line(const Debugger *debugger, uint32_t address);    /* "main.a:12" or "#001004" */
Phrase name_place(const Debugger *debugger, uint32_t address);   /* "main.a:12 (LOOP+4, #001004)" */
Phrase name_target(const Debugger *debugger, Target target);     /* "R3" or "M[COUNT]" */
Phrase name_value(uint32_t value);                               /* "42 (#0000002A)" */

/* The label of the address that an instruction names, or NULL. */
const char *label_for_operand(const Debugger *debugger, const Instruction *instruction);

/* The instruction at an address as source text, with a label if it names one. */
Disassembly disassemble_instruction(const Debugger *debugger, const Instruction *instruction);
Disassembly disassemble_at(const Debugger *debugger, uint32_t address);

/* Prints the numbered source line for an address, or else its instruction. */
void print_line_at(Debugger *debugger, FILE *stream, uint32_t address);
bool print_numbered_line(Debugger *debugger, FILE *stream, uint32_t file, uint32_t line,
                         bool is_marked);

/* Reads a label, FILE:LINE, FILE:LABEL or address from the present command.  A local label that
 * `module` lacks stands for every other module's.  The caller frees the result; NULL after an
 * error. */
uint32_t *read_place(Debugger *debugger, uint32_t module, size_t *count);
bool read_one_place(Debugger *debugger, uint32_t *address);

/* Reads FILE: if that comes next, and says whether it did.  `file` is UINT32_MAX after an error. */
bool read_file_prefix(Debugger *debugger, uint32_t *file);

/* Reads a register, M[ADDRESS] or ADDRESS. */
bool read_target(Debugger *debugger, uint32_t module, Target *target);

void complain_of_unknown_symbol(Debugger *debugger, const char *place, const char *name);

#endif
