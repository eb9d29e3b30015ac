/* Assembles text in a scratch test, with the standard headers and the scratch folder's files.
 *
 *     Assembly assembly = assemble_text("B 1,2\n");
 *     assert_string_equal(assembly.bytes, "01 02");
 *
 * Strings last until the end of the scratch test, and none is null. */
#ifndef SUPPORT_ASSEMBLING_H
#define SUPPORT_ASSEMBLING_H

#include "smal/smal.h"

typedef struct {
    const char *object, *listing, *dump;
    const char *bytes; /* each byte stored, in hexadecimal, with blanks between */
    const char
        *messages;     /* a line for each: "LINE:COLUMN: message", then " [NAME]" if it has one */
    const char *notes; /* a line for each: "FILE:LINE: message" */
    size_t error_count;
} Assembly;

/* The file is called main.a.  Its callbacks are not taken from `options`. */
Assembly assemble_with(const char *text, size_t size, SmalOptions options);
Assembly assemble_text(const char *text);
Assembly assemble_hawk(const char *text); /* as if it began by using hawk.h */

#endif
