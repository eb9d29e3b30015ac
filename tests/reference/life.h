/* Life on a bounded board, under any rule that weighs a 5x5 template.  See README.md.
 *
 *     Life *life = life_new(&conway_rule, 24, 80);
 *     life_plant(life, gun_pattern);
 *     life_step(life);
 *     ... life_is_alive(life, row, column) ...
 *     life_free(life); */
#ifndef REFERENCE_LIFE_H
#define REFERENCE_LIFE_H

#include <stdbool.h>

enum { LIFE_REACH = 2, LIFE_TEMPLATE_SIZE = 2 * LIFE_REACH + 1 };

typedef struct {
    int least, most;
} WeightRange;

typedef struct {
    int weights[LIFE_TEMPLATE_SIZE][LIFE_TEMPLATE_SIZE];
    WeightRange birth, survival;
} LifeRule;

extern const LifeRule conway_rule, inverse_square_rule;

/* A pattern is rows of text, each ending in a newline, with X for a live cell. */
extern const char standard_pattern[], gun_pattern[];

typedef struct Life Life;

/* All dead.  The rule must outlast the board. */
Life *life_new(const LifeRule *rule, int rows, int columns);
void life_free(Life *life);

/* Centres the pattern, and drops what does not fit. */
void life_plant(Life *life, const char *pattern);
void life_step(Life *life);

bool life_is_on_board(const Life *life, int row, int column);
bool life_is_alive(const Life *life, int row, int column);
void life_toggle(Life *life, int row, int column);
int life_population(const Life *life);

#endif
