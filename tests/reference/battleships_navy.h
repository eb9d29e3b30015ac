/* The rules of battleships and the computer's play, with no display.  See battleships.md.
 * A zeroed Navy has no ships, and a zeroed Gunner has dropped no bombs. */
#ifndef REFERENCE_BATTLESHIPS_NAVY_H
#define REFERENCE_BATTLESHIPS_NAVY_H

#include <stdbool.h>
#include <stdint.h>

enum { GRID_SIDE = 8, GRID_SQUARES = GRID_SIDE * GRID_SIDE, MOST_SHIPS = 6, LONGEST_SHIP = 3 };

typedef struct {
    int ship_count, lengths[MOST_SHIPS];
    int ship_at[GRID_SQUARES]; /* from 1; 0 is sea */
    bool is_bombed[GRID_SQUARES];
} Navy;

typedef enum { BERTH_TAKEN_UP, BERTH_STICKS_OUT, BERTH_BLOCKED } Berth;

typedef struct {
    int square, length; /* the length is 0 for a miss */
    bool sank;
} Shot;

Berth navy_add(Navy *navy, int length, int square, bool is_down);
void navy_add_at_random(Navy *navy, int length, uint32_t *seed);
Shot navy_bomb(Navy *navy, int square);
int navy_afloat(const Navy *navy);

typedef struct {
    bool has_tried[GRID_SQUARES];
    int open_hit[GRID_SQUARES]; /* the ship's length, or 0 */
    int hits[LONGEST_SHIP + 1], sinkings[LONGEST_SHIP + 1];
} Gunner;

int gunner_aim(const Gunner *gunner, uint32_t *seed);
void gunner_learn(Gunner *gunner, Shot shot);

#endif
