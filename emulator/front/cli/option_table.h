/* Every option of `hawk`.  A row is all that parsing and --help need; its setter is given the
 * Options. */
#ifndef FRONT_CLI_OPTION_TABLE_H
#define FRONT_CLI_OPTION_TABLE_H

#include "front/cli/command_line.h"

extern const Option hawk_options[];
extern const size_t hawk_option_count;
extern const OptionAbbreviation hawk_abbreviations[];
extern const size_t hawk_abbreviation_count;

#endif
