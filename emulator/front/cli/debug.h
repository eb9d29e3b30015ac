/* `hawk debug`. */
#ifndef FRONT_CLI_DEBUG_H
#define FRONT_CLI_DEBUG_H

#include "front/cli/options.h"

/* Returns the exit status. */
int debug_command(const Options *options, Debugger *debugger);

#endif
