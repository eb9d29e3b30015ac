/* Runs lines of SMAL that a test has generated, as the body of MAIN, inside a scratch test.
 *
 *     const char *lines = text_of(" CALL PUTDEC,%d,0\n", number);
 *     assert_outcome(run_snippet("--display 5x7", lines), 0, text_of("%d\n", number), "");
 *
 * The lines follow snippet.inc, which has the headers and macros, and then the program halts. */
#ifndef SUPPORT_SNIPPET_H
#define SUPPORT_SNIPPET_H

#include "tests/support/testing.h"

Outcome run_snippet(const char *options, const char *lines);

#endif
