/* Cuts a chess file into words, as "Characters" and "Words" in chess.md describe.
 *
 *     ChessWords words = chess_words(bytes, size);
 *     ... words.items[0].shown ...
 *     free(words.items); */
#ifndef REFERENCE_CHESS_WORDS_H
#define REFERENCE_CHESS_WORDS_H

#include <stdbool.h>
#include <stddef.h>

enum { CHESS_MAX_SHOWN = 20, CHESS_NOT_A_NUMBER = -1 };

typedef struct {
    int line;
    int number; /* INT_MAX for any that is larger */
    bool holds_zero;
    char shown[CHESS_MAX_SHOWN + sizeof "..."];
} ChessWord;

/* The last item, and no other, shows as empty: it stands for the end of the file. */
typedef struct {
    ChessWord *items;
    size_t count;
} ChessWords;

ChessWords chess_words(const char *bytes, size_t size);

#endif
