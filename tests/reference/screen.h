/* Turns a reference's display into the text that `hawk run` prints for the same display. */
#ifndef REFERENCE_SCREEN_H
#define REFERENCE_SCREEN_H

/* `cells` holds the rows with no gaps.  Each row loses its trailing blanks and gains a newline,
 * and trailing empty rows are dropped.  The caller frees the text. */
char *cells_as_printed(const char *cells, int rows, int columns);

#endif
