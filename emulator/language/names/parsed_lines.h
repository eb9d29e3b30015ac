/* A whole text as the parts of its lines, which needs no assembly.
 *
 *     ParsedLines lines = parsed_lines_read(text, size);
 *     const SmalLine *line = line_numbered(&lines, 12);
 *     parsed_lines_free(&lines); */
#ifndef LANGUAGE_NAMES_PARSED_LINES_H
#define LANGUAGE_NAMES_PARSED_LINES_H

#include "language/format/placed_lines.h"

typedef struct {
    SmalLine *items;
    bool *is_conditional;  /* for each: it is between an IF and its ENDIF */
    uint32_t *macro_lines; /* for each: see enclosing_macro_line */
    uint32_t count;
} ParsedLines;

/* The text is normalised, and must outlive the lines.  They include the empty one after its last
 * LF, where a cursor can be, but none beyond MAX_SOURCE_LINES. */
ParsedLines parsed_lines_read(const char *text, size_t size);
void parsed_lines_free(ParsedLines *lines);

/* Lines count from 1.  Null if there is no such line. */
const SmalLine *line_numbered(const ParsedLines *lines, uint32_t number);

/* The MACRO line of the innermost definition whose body holds a line, or 0. */
uint32_t enclosing_macro_line(const ParsedLines *lines, uint32_t number);

/* The ENDMAC of a MACRO line, or else the line at which its definition is broken off. */
uint32_t end_of_macro(const ParsedLines *lines, uint32_t macro_line);

/* ---- One line ---- */

static inline size_t extent_size(SmalExtent extent) {
    return extent.end - extent.start;
}

char *copy_extent(const SmalLine *line, SmalExtent extent);
bool extent_spells(const SmalLine *line, SmalExtent extent, const char *text);

bool is_name_character(char character);
bool is_name_token(const SmalLine *line, SmalLineToken token);

/* Whether a label, the operation or a name among the operands is spelt so. */
bool line_has_name(const SmalLine *line, const char *name);

/* The token that a cursor before the byte at `offset` is on, or the name that it is just after. */
bool token_at(const SmalLine *line, size_t offset, SmalLineToken *token);

/* Whether it stores, or may store, something: it is a data directive or a call of a macro. */
bool is_storing_line(const SmalLine *line);
bool is_data_line(const SmalLine *line);

/* ---- MACRO lines ---- */

/* Empty if the line defines no macro. */
SmalExtent macro_name_of(const SmalLine *line);

typedef struct {
    SmalExtent whole; /* as in =n:byte */
    SmalExtent name;
} WrittenFormal;

/* Steps through the formals.  Start from a zeroed one. */
bool next_formal(const SmalLine *line, WrittenFormal *formal);
bool has_formal(const SmalLine *line, const char *name);

/* As in "the value of its argument". */
const char *meaning_of_formal(const SmalLine *line, WrittenFormal formal);

#endif
