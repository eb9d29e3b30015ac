/* `hawk` and `hawk run`. */
#ifndef FRONT_CLI_RUN_H
#define FRONT_CLI_RUN_H

#include "front/cli/options.h"

/* Returns the exit status. */
int run_command(const Options *options, Debugger *debugger);

#endif
