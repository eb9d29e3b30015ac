/* Screens as text: reading an expected one, and showing how two differ. */
#ifndef REPORT_SCREEN_DIFFERENCE_H
#define REPORT_SCREEN_DIFFERENCE_H

#include <stdio.h>

/* Puts a file's text, however it was saved, in the form that screen_text gives.  The caller frees
 * the result. */
char *tidy_screen(const char *bytes, size_t size);

/* The two side by side, with a ^ under each cell that differs. */
void print_screen_difference(FILE *stream, const char *expected, const char *actual);

#endif
