/* C's backslash escapes, as in --type 'a\n'. */
#ifndef BASE_ESCAPES_H
#define BASE_ESCAPES_H

#include <stdbool.h>
#include <stddef.h>

/* Reads one character, escaped or not, and moves past it.  Returns -1 for a bad escape. */
int read_escaped(const char **text);

/* Replaces the escapes in `text`, which may then hold zero bytes.  Returns NULL, or the place of
 * the first bad escape. */
const char *unescape(char *text, size_t *size);

#endif
