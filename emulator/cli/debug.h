/* `hawk debug`. */
#ifndef CLI_DEBUG_H
#define CLI_DEBUG_H

#include "cli/options.h"

/* Returns the exit status. */
int debug_command(const Options *options, Debugger *debugger);

#endif
