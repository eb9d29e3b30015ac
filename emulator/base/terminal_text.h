/* Printing text that came from a user, so that it cannot act on the terminal. */
#ifndef BASE_TERMINAL_TEXT_H
#define BASE_TERMINAL_TEXT_H

#include "base/allocation.h"

#include <stdbool.h>
#include <stdio.h>

/* The length of the well-formed UTF-8 character at the start of `text`, or 0. */
size_t utf8_length(const char *text, size_t size);

/* Control characters other than tab and newline, and bytes that are not UTF-8, print as `?`. */
void print_inert(FILE *stream, const char *text, size_t size);
char *inert_copy(const char *text); /* the caller frees it */
void print_safely(FILE *stream, const char *format, ...) PRINTF_LIKE(2);

/* A terminal that shows colour, and NO_COLOR is not set. */
bool wants_colour(FILE *stream);

#endif
