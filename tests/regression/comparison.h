/* Gives an emulated program and its native reference the same keys, and compares their displays
 * at the start and after every key.
 *
 *     Subject subject = subject_build((const char *[]){"programs/mp5", NULL});
 *     Typing keys = {0};
 *     typing_add_text(&keys, " xx ");
 *     assert_same_play(&subject, 24, 80, reference, &keys);
 *     typing_free(&keys);
 *     subject_free(&subject); */
#ifndef REGRESSION_COMPARISON_H
#define REGRESSION_COMPARISON_H

#include "program/program.h"

/* In place of a key: the program looks at the keyboard and finds none. */
enum { NO_KEY = -1 };

typedef struct {
    int *items;
    size_t count;
} Typing;

void typing_add(Typing *keys, int key, int times);
void typing_add_text(Typing *keys, const char *text);
void typing_free(Typing *keys);

typedef struct {
    Program *program;
    char *paths; /* as a command line names them */
} Subject;

/* The paths are named from the project's top, in a list that ends with NULL. */
Subject subject_build(const char *const *paths);
void subject_free(Subject *subject);

/* A reference that has just been started. */
typedef struct {
    void *game;
    void (*press)(void *game, int key);
    char *(*screen)(const void *game);   /* the caller frees the text */
    bool (*has_ended)(const void *game); /* may be NULL, if it never ends */

    /* For the command that repeats a mismatch. */
    int ignored_key;                                /* has the effect of NO_KEY */
    const char *(*keys_to_pause)(const void *game); /* may be NULL, if it always waits for a key */
} Reference;

/* Returns NULL if the two agree throughout.  Otherwise returns, for the caller to free, a report
 * with both displays, whose last line is the command that repeats the mismatch. */
char *find_mismatch(const Subject *subject, int rows, int columns, Reference reference,
                    const Typing *keys);

/* Prints any such report and fails the test.
 *
 * If RECORD_PLAYS names a file, the play is added to it, for tests/web to repeat: a line of
 * "play ROWS COLUMNS PATH..." or of "key CODE", each followed by the reference's display and a
 * form feed. */
void assert_same_play(const Subject *subject, int rows, int columns, Reference reference,
                      const Typing *keys);

#endif
