/* mp5 as its player sees it: keys go in and a display comes out.  See README.md.
 * Between calls, the game is about to read the keyboard status. */
#ifndef REFERENCE_MP5_H
#define REFERENCE_MP5_H

#include "tests/reference/life.h"

typedef struct Mp5 Mp5;

Mp5 *mp5_start(const LifeRule *rule, const char *pattern, int rows, int columns);
void mp5_free(Mp5 *game);

/* A negative key means that none was ready. */
void mp5_press(Mp5 *game, int key);
bool mp5_is_running(const Mp5 *game);

/* The display, and the one that a board too large for memory gets.  The caller frees the text. */
char *mp5_screen(const Mp5 *game);
char *mp5_refusal_screen(int rows, int columns);

#endif
