/* The files and reports that a run leaves: --out, --profile, --callgrind and --coverage.
 * The functions that return false have printed an error. */
#ifndef FRONT_CLI_OUTPUTS_H
#define FRONT_CLI_OUTPUTS_H

#include "front/cli/invocation.h"

/* Refuses an output that is an input as far as is known yet, is another output too, or cannot be
 * written.  So a long run is not wasted on it. */
bool may_write_outputs(const Invocation *invocation);
bool can_write(const char *path); /* which may be null */

/* Takes the status that the run would have had, and returns the one that it has. */
int finish_outputs(Invocation *invocation, int status);

bool save_coverage(const char *path, Coverage *coverage);
bool refuse_to_overwrite(const char *path);

/* Flushes the stream, and says whether all that was printed on it has gone out. */
bool was_written(FILE *stream);

#endif
