/* `hawk` and `hawk run`. */
#ifndef CLI_RUN_H
#define CLI_RUN_H

#include "cli/options.h"

/* Returns the exit status. */
int run_command(const Options *options, Debugger *debugger);

#endif
