/* Runs the CPU against results recorded from the original.  Give these the path of
 * tests/conformance/hawk, whose README has the format.  They name each wrong case on standard
 * error, and exit if the cases cannot be read.  They use no cmocka, so that a cross-compiler with
 * only a C library can build them. */
#ifndef SUPPORT_CPU_VECTORS_H
#define SUPPORT_CPU_VECTORS_H

enum { RECORDED_STEPS = 5922, RECORDED_PROGRAMS = 60 };

int count_right_steps(const char *folder);

/* A program must be right both a step at a time and in the fast loop. */
int count_right_programs(const char *folder);

#endif
