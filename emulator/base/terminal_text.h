/* Printing text that came from a user, so that it cannot act on the terminal. */
#ifndef BASE_TERMINAL_TEXT_H
#define BASE_TERMINAL_TEXT_H

#include "base/allocation.h"

#include <stdint.h>

/* A stream that diagnostics may be printed on.  Only its owner can know whether it shows colour. */
typedef struct {
    FILE *stream;
    bool has_colour;
} Output;

/* Reads the UTF-8 character at the start of `text`.  Returns its length, or 0 if it is not well
 * formed.  The C library's own decoder is no use here, as it follows the user's locale. */
size_t utf8_decode(const char *text, size_t size, uint32_t *code);
size_t utf8_length(const char *text, size_t size);

/* Control characters other than tab and newline, and bytes that are not UTF-8, print as `?`. */
void print_inert(FILE *stream, const char *text, size_t size);
char *inert_copy(const char *text); /* the caller frees it */
char *inert_line(const char *text); /* likewise, but a newline is a `?` too */
void print_safely(FILE *stream, const char *format, ...) PRINTF_LIKE(2);

#endif
