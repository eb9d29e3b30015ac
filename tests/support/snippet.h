/* Runs a few lines of SMAL as the body of MAIN, inside a scratch test.
 *
 *     assert_outcome(run_snippet("--display 5x7", " CALL PUTDEC,42,3\n"), 0, " 42\n", "");
 *
 * The lines have all of today's headers, a COMMON called BUFFER, and these macros:
 *
 *     CALL routine[,R3[,R4[,R5]]]   loads the constants that are given, and calls
 *     STRING register,"text"[,byte] points the register at the text, the byte and a zero
 *     SHOW register                 prints it in hex, and a blank
 *     FIXED                         goes on at #E000, so that reports hold known addresses
 *
 * The program halts after the last line, with the registers as they are there. */
#ifndef SUPPORT_SNIPPET_H
#define SUPPORT_SNIPPET_H

#include "tests/support/testing.h"

Outcome run_snippet(const char *options, const char *lines);

/* Only writes the program, as main.a. */
void write_snippet(const char *lines);

/* A value that `--registers` printed: "r3", "psw" or "steps". */
uint32_t printed_register(Outcome outcome, const char *name);

#endif
