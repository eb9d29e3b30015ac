/* What the user's source says of an instruction, which its bits cannot: the names in its operands.
 * Where the source cannot be read, there are no names, and the checks that need them keep quiet. */
#ifndef CHECKS_SOURCE_TEXT_H
#define CHECKS_SOURCE_TEXT_H

#include "program/places.h"
#include "smal/line.h"

/* These give an empty line if there is no such thing. */
SmalLine parsed_line(const Lookup *lookup, uint32_t file, uint32_t number);
SmalLine parsed_line_at(const Lookup *lookup, uint32_t address);

bool has_operation(const SmalLine *line, const char *name);
bool is_guard_macro_at(const Lookup *lookup, uint32_t address); /* EXINSTALL or EXREMOVE */

/* Steps through the names among a line's operands.  Start from a zeroed token. */
bool next_operand_name(const SmalLine *line, SmalLineToken *token, Phrase *name);
bool has_operand_name(const SmalLine *line, const char *name);

/* The first name in the last operand; empty if there is none.  With `skips_subtracted`, a name
 * after a minus sign does not count, so that both X-ARSIZE and -ARSIZE+X give X. */
Phrase name_in_last_operand(const SmalLine *line, bool skips_subtracted);
bool last_operand_subtracts(const SmalLine *line);
bool last_operand_has_name(const SmalLine *line, const char *name);
bool last_operand_is(const SmalLine *line, const char *text);
bool last_operand_is_name(const SmalLine *line); /* and nothing more */
bool last_operand_is_quoted(const SmalLine *line, char character);
bool is_in_last_operand(const SmalLine *line, SmalExtent extent);

bool has_text_in_either_case(const char *line, SmalExtent part, const char *text);

/* Whether any ASCII line in the module that made the address has the text, in either case. */
bool source_has_text(const Lookup *lookup, uint32_t address, const char *text);

/* A program that prints where a variable is will say so, in one of those lines. */
bool speaks_of_addresses(const Lookup *lookup, uint32_t address);

/* The number of the nearest line above the address's own that assigns to the name, or 0. */
uint32_t line_that_defines(const Lookup *lookup, uint32_t address, const char *name);

#endif
