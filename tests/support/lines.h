/* The lines of a text, and their comparison with lines that may hold wildcards.
 *
 *     lines_match("one\n...\nt[...]e\n", "one\ntwo\nthree\n")     is true
 *
 * A line of "..." stands for any number of lines, and "[...]" for any part of one line. */
#ifndef SUPPORT_LINES_H
#define SUPPORT_LINES_H

#include <stdbool.h>

bool starts_with(const char *text, const char *prefix);

/* The first line, without its newline.  It lasts until the end of the scratch test. */
const char *first_line(const char *text);

/* What follows the first line: "" after the last. */
const char *next_line(const char *text);

/* Each compares from the start of both texts: the first lines only, or all the lines. */
bool first_lines_match(const char *pattern, const char *text);
bool lines_match(const char *pattern, const char *text);

#endif
