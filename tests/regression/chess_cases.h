/* Files for the chess program, shared by the tests of the program and of its reference.
 * Call these inside a scratch test; what they return lasts until its end. */
#ifndef REGRESSION_CHESS_CASES_H
#define REGRESSION_CHESS_CASES_H

#include <stddef.h>

typedef struct {
    const char *bytes;
    size_t size;
} ChessFile;

ChessFile chess_file(const char *text);
ChessFile chess_sample(void);
ChessFile chess_opening(void);

/* Calls `check` with the sample in each form that people save it in. */
void for_each_saved_form(void (*check)(ChessFile file));

/* Calls `check` with each faulty file, and the message that it must get. */
void for_each_faulty_file(void (*check)(ChessFile file, const char *message));

#endif
