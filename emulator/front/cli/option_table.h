/* Every option of `hawk`.  A row is all that parsing and --help need. */
#ifndef FRONT_CLI_OPTION_TABLE_H
#define FRONT_CLI_OPTION_TABLE_H

#include "front/cli/options.h"

/* Returns NULL, or what is wrong with the argument. */
typedef const char *Setter(Options *options, const char *argument);

typedef struct {
    const char *name; /* one letter for a short option */
    const char *argument;
    unsigned commands; /* a bit for each Command that takes it */
    Setter *set;
    size_t flag; /* without a setter, the offset of the bool to set */
    const char *help;
} Option;

extern const Option option_table[];
extern const size_t option_count;

#endif
