/* The chess program as its user sees it: a file goes in, and a page or a message comes out.
 * See chess.md.
 *
 *     ChessResult result = chess_run(bytes, size, 24, 80);
 *     ... result.page ...
 *     chess_result_free(&result); */
#ifndef REFERENCE_CHESS_H
#define REFERENCE_CHESS_H

#include <stddef.h>

enum { CHESS_MAX_DIMENSION = 64, CHESS_FAILURE_STATUS = 5 };

typedef struct {
    int status;    /* of `hawk run` */
    char *page;    /* NULL after a failure */
    char *display; /* as `hawk run` prints it */
    char *message; /* empty unless it failed */
} ChessResult;

ChessResult chess_run(const char *bytes, size_t size, int display_rows, int display_columns);
void chess_result_free(ChessResult *result);

#endif
