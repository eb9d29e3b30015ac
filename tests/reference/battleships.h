/* Battleships as its players see it: keys go in and a display comes out.  See battleships.md.
 *
 *     Battleships game = battleships_start(24, 80);
 *     battleships_press(&game, '1');
 *     char *screen = battleships_screen(&game); */
#ifndef REFERENCE_BATTLESHIPS_H
#define REFERENCE_BATTLESHIPS_H

#include "tests/reference/battleships_navy.h"

enum { LONGEST_ANSWER = 10, TEXT_WIDTH = 80, TEXT_HEIGHT = 23 };

typedef enum {
    ASKING_GAME,
    ASKING_NUMBER,
    ASKING_SECRET,
    ASKING_PLACE,
    ASKING_BOMB,
    ASKING_HANDOVER,
    ASKING_ANOTHER,
    STAGE_LOCKED,
    STAGE_QUIT,
    STAGE_TOO_SMALL
} Stage;

typedef struct {
    Navy navy;
    char secret;
    bool has_bombed;
    Shot latest; /* dropped by this side */
} Side;

typedef struct {
    int rows, columns;
    uint32_t cycles; /* the caller's stand-in for the cycle counter */
    Stage stage;
    enum { ESCAPE_NONE, ESCAPE_BEGUN, ESCAPE_SEQUENCE } escape;
    int previous_byte;
    char answer[LONGEST_ANSWER + 1], complaint[TEXT_WIDTH];
    bool is_fleet, is_for_two;
    uint32_t number, seed;
    Side sides[2];
    int viewer;
    Gunner gunner;
} Battleships;

Battleships battleships_start(int rows, int columns);
void battleships_press(Battleships *game, int byte);
bool battleships_has_ended(const Battleships *game);

/* The length of a side's next ship to hide, or 0 if none is left. */
int battleships_next_length(const Battleships *game, int side);
const char *battleships_kind(const Battleships *game, int length);

/* The caller frees the text. */
char *battleships_screen(const Battleships *game);

#endif
