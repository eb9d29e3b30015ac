/* Quick answers from a program's debug table, for all that speaks of a running program.
 *
 *     Lookup *lookup = lookup_new(program);
 *     const SmalSpan *span = lookup_span(lookup, pc);
 *     if (span) ... program->table.files[span->file], span->line ...
 *
 * Results point into the program, which must outlive the lookup.  places.h builds names on it. */
#ifndef PROGRAM_LOOKUP_H
#define PROGRAM_LOOKUP_H

#include "program/routines.h"

#define NO_MODULE UINT32_MAX

typedef struct Lookup Lookup;

Lookup *lookup_new(const Program *program);
void lookup_free(Lookup *lookup);

const SmalDebugTable *lookup_table(const Lookup *lookup);

/* The span that made the byte at an address, or NULL. */
const SmalSpan *lookup_span(const Lookup *lookup, uint32_t address);

/* An index into the table's modules, or NO_MODULE. */
uint32_t lookup_module(const Lookup *lookup, uint32_t address);

/* The nearest label at or before an address in the same module, or the common block that holds the
 * address, or NULL. */
const SmalSymbol *lookup_label(const Lookup *lookup, uint32_t address);

/* Prefers the given module's symbol, then an exported one, then the user's to the system's.
 * Never an import.  NULL if there is none. */
const SmalSymbol *lookup_symbol(const Lookup *lookup, const char *name, uint32_t module);

/* Every symbol of that name, but imports. */
const SmalSymbol *const *lookup_namesakes(const Lookup *lookup, const char *name, size_t *count);

/* All the symbols but imports, in order of name: for completion and suggestions. */
const SmalSymbol *const *lookup_all_symbols(const Lookup *lookup, size_t *count);

/* Finds a file of the table by the last parts of its path: "main.a" finds "mp5/main.a".  A whole
 * path is preferred, then the user's file to the system's. */
bool lookup_file(const Lookup *lookup, const char *name, uint32_t *file);

/* Where a line's bytes start: several places if its file was used more than once.  A line that
 * made none is changed to the next with code.  The caller frees the result; NULL if there is none.
 * Threads that share a lookup must not call this, or the three below. */
uint32_t *lookup_addresses(const Lookup *lookup, uint32_t file, uint32_t *line, size_t *count);

/* A line, from 1, without its end; NULL if there is no such line or the file cannot be read or has
 * changed.  It is the user's text: print it with print_inert.  A file is read when it is first
 * asked for. */
const char *lookup_source_line(const Lookup *lookup, uint32_t file, uint32_t line, size_t *length);

/* Whether the line can be read, and is no part of a macro's definition. */
bool lookup_line_is_outside_macros(const Lookup *lookup, uint32_t file, uint32_t line);

/* They are found when they are first asked for. */
const Routines *lookup_routines(const Lookup *lookup);

#endif
