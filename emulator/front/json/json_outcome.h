/* `hawk run --json`: how a run came out, as one object. */
#ifndef FRONT_JSON_JSON_OUTCOME_H
#define FRONT_JSON_JSON_OUTCOME_H

#include "hawk.h"

/* The debugger has no session if the program could not be built. */
void print_json_outcome(FILE *stream, const Debugger *debugger, int status);

#endif
