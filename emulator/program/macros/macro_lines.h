/* Where the code is that a line of a macro's body made: once for each expansion.
 *
 *     MacroLine found = find_macro_line(lookup, program, &options, "macros.h", line);
 *     if (found.is_in_macro) ... found.addresses[0] to found.addresses[found.count - 1] ...
 *     free(found.addresses); */
#ifndef PROGRAM_MACROS_MACRO_LINES_H
#define PROGRAM_MACROS_MACRO_LINES_H

#include "base/phrase.h"
#include "program/lookup.h"

typedef struct {
    bool is_readable; /* false if there is no such file, or it has changed since it was assembled */
    Phrase path;
    bool is_in_macro;
    Phrase macro; /* its name */

    /* A line that made nothing stands for the body's next line that made code. */
    uint32_t line;
    Phrase text;
    uint32_t *addresses;
    size_t count;

    uint32_t missed_module; /* one whose expansions could not be found, or NO_MODULE */
} MacroLine;

/* The file is named as for lookup_file.  It may also be a header that only defines macros, which no
 * table has.  For that, or for a line in a macro, this assembles the user's modules again,
 * with the options' -U folders. */
MacroLine find_macro_line(const Lookup *lookup, const Program *program,
                          const ProgramOptions *options, const char *file_name, uint32_t line);

/* The caller frees both strings, which are null if no module has used such a file. */
typedef struct {
    char *path, *text;
    size_t size;
} MacroHeader;

/* A file that is in no table, as it made no bytes and has no symbols. */
MacroHeader find_macro_header(const Lookup *lookup, const Program *program,
                              const ProgramOptions *options, const char *file_name);

#endif
