/* What a debugger needs to know of an object: which line made which bytes, and the symbols.
 * The assembler fills one in for each module, and the linker merges them into one whose
 * addresses are all absolute.
 *
 *     SmalDebugTable table = {0};
 *     if (smal_table_merge(&table, &result.table, &(SmalRelocation){.base = 0x1000}))
 *         for (size_t i = 0; i < table.symbol_count; i++)
 *             printf("%s %X\n", table.symbols[i].name, table.symbols[i].value.offset);
 *     smal_table_free(&table); */
#ifndef SMAL_DEBUG_TABLE_H
#define SMAL_DEBUG_TABLE_H

#include "smal/text_index.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Bases from SMAL_FIRST_EXTERNAL up are the table's `externals`, in order. */
enum { SMAL_ABSOLUTE, SMAL_RELATIVE, SMAL_FIRST_EXTERNAL };

typedef struct {
    uint32_t offset;
    uint32_t base;
} SmalValue;

typedef enum {
    SMAL_SPAN_CODE,  /* made by a standard header's macro, or in any other macro by B, H or T */
    SMAL_SPAN_WORDS, /* made by W */
    SMAL_SPAN_DATA   /* made by any other data directive */
} SmalSpanKind;

/* Adjacent bytes of one kind from one line.  The line of a macro's bytes is that of the
 * outermost call in the innermost file being read. */
typedef struct {
    SmalValue start;
    uint32_t size;
    uint32_t file, line, module;
    SmalSpanKind kind;
    bool follows_origin; /* the first bytes after a line of the source set `.` */
    /* It is code only in that a user's macro made it.  One who knows the machine may know better.
     */
    bool is_presumed_code;
} SmalSpan;

typedef enum {
    SMAL_SYMBOL_LABEL,
    SMAL_SYMBOL_CONSTANT, /* its last value */
    SMAL_SYMBOL_COMMON,
    SMAL_SYMBOL_IMPORT /* one that is used; its line is that of the first use */
} SmalSymbolKind;

typedef struct {
    char *name;
    SmalValue value;
    uint32_t size; /* of a common block */
    uint32_t file, line, module;
    SmalSymbolKind kind;
    bool exported;
} SmalSymbol;

/* A value that = or =: gave to a name, outside the standard headers.  It is in force from a span
 * on, until the module assigns to the name again. */
typedef struct {
    char *name;
    SmalValue value;
    bool is_address; /* it was not absolute before linking */
    uint32_t module;
    uint32_t first_span; /* the count of the table's spans that were made before it */
} SmalAssignment;

/* An operand that is a named number plus or minus something, as in X, X+4 and X-ARSIZE.  These are
 * kept for the last operand of a macro that takes it by value, for H, and for a common's size. */
typedef struct {
    char *name;
    uint32_t value; /* of the name */
    SmalValue operand;
    SmalValue place; /* `.` at the time, or the common block */
    bool is_size;    /* of that block */
    uint32_t module;
} SmalNamedOperand;

typedef struct {
    char *name;     /* the path of its source, or of its object if that is all that is known */
    uint32_t start; /* of its relocatable part; 0 until it is linked */
    uint32_t size;
    bool is_system; /* the monitor or a library routine */
    bool has_names; /* the table has its assignments and named operands, which older ones lack */
} SmalModule;

typedef struct {
    char **files;
    uint64_t *checksums; /* of each file, as it was assembled */
    char **externals;
    SmalModule *modules;
    SmalSpan *spans; /* in the order of assembly: a later span overlays an earlier one */
    SmalSymbol *symbols;
    SmalAssignment *assignments; /* in the order of assembly, as are the named operands */
    SmalNamedOperand *named_operands;
    size_t file_count, external_count, module_count, span_count, symbol_count;
    size_t assignment_count, named_operand_count;
    SmalTextIndex file_index; /* private */
} SmalDebugTable;

/* In place of a file's checksum: none is known, or its modules saw different texts. */
enum { SMAL_NO_CHECKSUM, SMAL_MIXED_CHECKSUMS };

/* Takes text from smal_normalise, so that saving a file in another form changes nothing. */
uint64_t smal_source_checksum(const char *text, size_t size);

static inline uint64_t smal_checksum_step(uint64_t checksum, char byte) {
    return (checksum ^ (unsigned char)byte) * UINT64_C(0x100000001B3);
}
#define SMAL_CHECKSUM_START UINT64_C(0xCBF29CE484222325) /* this is the 64-bit FNV-1a */

/* These copy the strings that they are given, and return false when memory runs out. */
bool smal_table_add_file(SmalDebugTable *table, const char *path, uint64_t checksum,
                         uint32_t *index); /* once each */
bool smal_table_add_external(SmalDebugTable *table, const char *name);
bool smal_table_add_module(SmalDebugTable *table, const SmalModule *module);
bool smal_table_add_span(SmalDebugTable *table, const SmalSpan *span);
bool smal_table_add_symbol(SmalDebugTable *table, const SmalSymbol *symbol);
bool smal_table_add_assignment(SmalDebugTable *table, const SmalAssignment *assignment);
bool smal_table_add_named_operand(SmalDebugTable *table, const SmalNamedOperand *operand);
void smal_table_free(SmalDebugTable *table);

typedef struct {
    uint32_t base;              /* the value of R */
    const SmalValue *externals; /* a value for each of the table's; may be null */
    bool is_system;
} SmalRelocation;

/* Adds what has an absolute value after relocation.  Returns false when memory runs out. */
bool smal_table_merge(SmalDebugTable *merged, const SmalDebugTable *table,
                      const SmalRelocation *relocation);

#endif
