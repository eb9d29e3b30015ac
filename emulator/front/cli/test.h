/* `hawk test`. */
#ifndef FRONT_CLI_TEST_H
#define FRONT_CLI_TEST_H

#include "front/cli/options.h"

/* Returns the exit status. */
int test_command(const Options *options);

#endif
