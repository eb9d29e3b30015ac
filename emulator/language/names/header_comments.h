/* The comment that says what a name is for.
 *
 *     char *comment = comment_on_definition(&lines, 40, "HANOI", true); */
#ifndef LANGUAGE_NAMES_HEADER_COMMENTS_H
#define LANGUAGE_NAMES_HEADER_COMMENTS_H

#include "language/names/parsed_lines.h"

/* Its lines, without their semicolons, for the caller to free; null if there is none.  A routine's
 * may be further from its label than another name's is from its line. */
char *comment_on_definition(const ParsedLines *lines, uint32_t number, const char *name,
                            bool is_routine);

/* Likewise, the first paragraph of the comment that a file starts with. */
char *opening_comment(const ParsedLines *lines);

/* The first line of the comment that opens with the name, if no code lies between that and the
 * line; otherwise 0. */
uint32_t named_header_line(const ParsedLines *lines, uint32_t number, const char *name);

/* The first of the lines of comment that lie directly above a line, or else that line. */
uint32_t start_of_comment_above(const ParsedLines *lines, uint32_t number);

#endif
