/* What smal/line.h and smal/index.h promise of any text, for the fuzzer and the tests alike.  Each
 * function returns a promise that is broken, or NULL. */
#ifndef SUPPORT_SMAL_RULES_H
#define SUPPORT_SMAL_RULES_H

#include "smal/smal.h"

const char *broken_line_rule(const char *text, size_t size); /* for each of its lines */

/* If the assembly succeeded, the result must have a debug table too. */
const char *broken_index_rule(const SmalResult *result);

#endif
