/* `hawk style` and `hawk fmt`.  Each returns the exit status. */
#ifndef FRONT_CLI_STYLE_H
#define FRONT_CLI_STYLE_H

#include "front/cli/options.h"

int style_command(const Options *options);
int fmt_command(const Options *options);

#endif
