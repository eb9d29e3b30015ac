/* --profile, --callgrind and --coverage: what the command checks before a run, and writes after it.
 * Those that return false have printed an error. */
#ifndef FRONT_CLI_MEASUREMENTS_H
#define FRONT_CLI_MEASUREMENTS_H

#include "front/cli/options.h"

/* Refuses an output that is an input as far as is known yet, or is another output too. */
bool may_write_measurements(const Options *options, const Debugger *debugger);

bool report_measurements(const Options *options, Debugger *debugger);
bool save_coverage(const char *path, Coverage *coverage);

#endif
