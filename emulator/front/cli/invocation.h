/* One use of `hawk` to run or debug a program: what its parts share. */
#ifndef FRONT_CLI_INVOCATION_H
#define FRONT_CLI_INVOCATION_H

#include "front/cli/options.h"
#include "front/job_loop.h"

typedef struct {
    Options *options;
    Debugger *debugger;
    Console *console;
    Pacer pacer;
} Invocation;

/* These return the exit status. */
int run_command(Invocation *invocation);   /* `hawk` and `hawk run` */
int debug_command(Invocation *invocation); /* `hawk debug` */
int test_command(Options *options);        /* `hawk test` */

#endif
