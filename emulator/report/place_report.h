/* Places in a program, as the user's own lines, and the calls that led to them. */
#ifndef REPORT_PLACE_REPORT_H
#define REPORT_PLACE_REPORT_H

#include "history/backtrace.h"

#include <stdio.h>

enum { SHORT_BACKTRACE = 12 }; /* levels */

void print_numbered_text(FILE *stream, uint32_t line, const char *text, size_t length,
                         bool is_marked);

/* Returns false, and prints nothing, if the line cannot be read. */
bool print_numbered_line(FILE *stream, const Lookup *lookup, uint32_t file, uint32_t line,
                         bool is_marked);

/* The numbered source line for an address, or else its instruction. */
void print_line_at(FILE *stream, const Lookup *lookup, const Machine *machine, uint32_t address);

Disassembly disassemble_at(const Lookup *lookup, const Machine *machine, uint32_t address);

/* With more than `most` levels, those in the middle are only counted. */
void print_backtrace(FILE *stream, const Lookup *lookup, const Backtrace *backtrace,
                     const char *indent, size_t most);

/* These are its lines: one level, and the last line if there are calls that were not kept. */
void print_backtrace_level(FILE *stream, const Lookup *lookup, const Backtrace *backtrace,
                           const char *indent, size_t level);
void print_forgotten_calls(FILE *stream, uint64_t count, const char *indent);

#endif
