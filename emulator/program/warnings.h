/* Which of the assembler's and linker's warnings are wanted. */
#ifndef PROGRAM_WARNINGS_H
#define PROGRAM_WARNINGS_H

#include <stdbool.h>
#include <stddef.h>

/* What -w, -Werror, -Woverlap and -Wno-NAME have asked for.  The owner frees `disabled`. */
typedef struct {
    const char **disabled;
    size_t disabled_count;
    bool all_off, are_errors, wants_overlap;
} WarningSwitches;

/* The initialisers for the fields that SmalOptions and SmalLinkOptions both have. */
#define WARNING_FIELDS(switches)                                                                   \
    .disabled_warnings = (switches).disabled, .disabled_warning_count = (switches).disabled_count, \
    .no_warnings = (switches).all_off, .warnings_are_errors = (switches).are_errors,               \
    .warns_of_overlap = (switches).wants_overlap

#endif
