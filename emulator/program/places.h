/* The user's names for addresses: labels, files and lines.
 *
 *     puts(name_place(lookup, pc).text);      main.a:12 (LOOP+4, #001004)
 *
 * The names are the user's text, so print them safely. */
#ifndef PROGRAM_PLACES_H
#define PROGRAM_PLACES_H

#include "base/phrase.h"
#include "machine/isa/disassembler.h"
#include "machine/isa/instruction.h"
#include "program/lookup.h"

/* The span of the source line that made an instruction; NULL if no line is known. */
const SmalSpan *line_at(const Lookup *lookup, uint32_t address);

/* The path of a span's file, and the text of its line as lookup_source_line gives it. */
const char *file_of_span(const Lookup *lookup, const SmalSpan *span);
const char *text_of_span(const Lookup *lookup, const SmalSpan *span, size_t *length);

/* The system is the monitor and its library. */
bool is_system_address(const Lookup *lookup, uint32_t address);
bool is_users_line_at(const Lookup *lookup, uint32_t address);
bool is_system_symbol(const Lookup *lookup, const SmalSymbol *symbol);

/* The label that stands for exactly this address, or NULL. */
const char *label_at(const Lookup *lookup, uint32_t address);

Phrase name_address(const Lookup *lookup, uint32_t address);  /* "LOOP+4" or "#001004" */
Phrase name_variable(const Lookup *lookup, uint32_t address); /* the same, or a field's name */
Phrase name_line(const Lookup *lookup, uint32_t address);     /* "main.a:12" or "#001004" */
Phrase name_place(const Lookup *lookup, uint32_t address);    /* "main.a:12 (LOOP+4, #001004)" */
Phrase name_value(uint32_t value);                            /* "42 (#0000002A)" */

/* The label of the address that an instruction names, or NULL. */
const char *label_for_operand(const Lookup *lookup, const Instruction *instruction);

/* An instruction as source text, with a label if it names one. */
Disassembly disassemble_instruction(const Lookup *lookup, const Instruction *instruction);

#endif
