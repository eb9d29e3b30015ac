/* `hawk test`. */
#ifndef CLI_TEST_H
#define CLI_TEST_H

#include "cli/options.h"

/* Returns the exit status. */
int test_command(const Options *options);

#endif
