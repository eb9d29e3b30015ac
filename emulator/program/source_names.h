/* Telling a source from an object or a control file, whatever people's tools have called it. */
#ifndef PROGRAM_SOURCE_NAMES_H
#define PROGRAM_SOURCE_NAMES_H

#include <stdbool.h>
#include <stddef.h>

/* It ends in .a, .asm, .s or .smal, in any case, and perhaps then in the .txt that editors add. */
bool is_source_name(const char *path);

/* Likewise for .h, .inc and .macs. */
bool is_header_name(const char *path);

/* Whether two base names differ only in case and in that .txt, as mp2.a and MP2.A.txt do. */
bool is_same_source_name(const char *first, const char *second);

/* For a file whose name says nothing, given as it was saved.  When in doubt this is false. */
bool is_source_text(const char *bytes, size_t size);

#endif
