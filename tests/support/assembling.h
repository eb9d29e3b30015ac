/* Assembles text in a scratch test, with the standard headers.
 *
 *     assert_string_equal(assemble_hawk("LIS R3,1").bytes, "D3 01");
 *
 * Strings last until the end of the scratch test, and none is null. */
#ifndef SUPPORT_ASSEMBLING_H
#define SUPPORT_ASSEMBLING_H

#include <stddef.h>

typedef struct {
    const char *bytes;    /* each byte stored, in hexadecimal, with blanks between */
    const char *messages; /* a line for each: "LINE:COLUMN: message", then any " [NAME]" */
    const char *notes;    /* a line for each: "FILE:LINE: message" */
    size_t error_count;
} Assembly;

Assembly assemble_text(const char *text);
Assembly assemble_hawk(const char *text); /* as if it began by using hawk.h */

#endif
