/* Runs a program with --check, inside a scratch test.  A line where a finding belongs ends with
 * that check's name after "; <- ", and there must be no other finding.
 *
 *     assert_findings(MAIN "LIS R3,0\nLOADS R4,R3 ; <- null-pointer\n" RETURN, "", 4);
 */
#ifndef SUPPORT_CHECKED_H
#define SUPPORT_CHECKED_H

#include "tests/support/testing.h"

#define ENTER "STORES R1,R2\nADDSI R2,4\n"
#define RETURN "ADDSI R2,-4\nLOADS PC,R2\n"
#define MAIN "MAIN: " ENTER
#define CALL(routine) "LIL R1," #routine "\nJSRS R1,R1\n"

/* Writes main.a, after lines that use all of today's headers. */
void write_checked_program(const char *source);

/* Returns what was printed on standard error. */
const char *assert_findings(const char *source, const char *options, int status);

#endif
