#include "tests/reference/life.h"

#include "base/allocation.h"

#include <stdlib.h>
#include <string.h>

struct Life {
    const LifeRule *rule;
    int rows, columns;
    bool *cells;
    int *weights; /* of each cell's live neighbours; all 0 between steps */
};

Life *life_new(const LifeRule *rule, int rows, int columns) {
    size_t count = (size_t)rows * (size_t)columns;
    Life *life = allocate(1, sizeof *life);
    *life =
        (Life){rule, rows, columns, allocate(count, sizeof(bool)), allocate(count, sizeof(int))};
    return life;
}

void life_free(Life *life) {
    free(life->cells);
    free(life->weights);
    free(life);
}

bool life_is_on_board(const Life *life, int row, int column) {
    return row >= 0 && row < life->rows && column >= 0 && column < life->columns;
}

bool life_is_alive(const Life *life, int row, int column) {
    return life_is_on_board(life, row, column) && life->cells[row * life->columns + column];
}

void life_toggle(Life *life, int row, int column) {
    if (life_is_on_board(life, row, column))
        life->cells[row * life->columns + column] = !life_is_alive(life, row, column);
}

int life_population(const Life *life) {
    int population = 0;
    for (int cell = 0; cell < life->rows * life->columns; cell++)
        population += life->cells[cell];
    return population;
}

static int line_length(const char *line) {
    return (int)strcspn(line, "\n");
}

void life_plant(Life *life, const char *pattern) {
    int height = 0, width = 0;
    for (const char *line = pattern; *line; line += line_length(line) + 1, height++)
        if (line_length(line) > width)
            width = line_length(line);

    int row = life->rows / 2 - height / 2, left = life->columns / 2 - width / 2;
    for (const char *line = pattern; *line; line += line_length(line) + 1, row++)
        for (int i = 0; line[i] != '\n'; i++)
            if (line[i] == 'X' && !life_is_alive(life, row, left + i))
                life_toggle(life, row, left + i);
}

/* Adds a live cell's weight to each cell in whose template it lies. */
static void spread_weight(Life *life, int row, int column) {
    for (int down = -LIFE_REACH; down <= LIFE_REACH; down++)
        for (int right = -LIFE_REACH; right <= LIFE_REACH; right++)
            if (life_is_on_board(life, row - down, column - right))
                life->weights[(row - down) * life->columns + column - right] +=
                    life->rule->weights[LIFE_REACH + down][LIFE_REACH + right];
}

static void settle_row(Life *life, int row) {
    for (int cell = row * life->columns; cell < (row + 1) * life->columns; cell++) {
        WeightRange range = life->cells[cell] ? life->rule->survival : life->rule->birth;
        life->cells[cell] = life->weights[cell] >= range.least && life->weights[cell] <= range.most;
        life->weights[cell] = 0;
    }
}

/* No rule here gives birth at weight 0, so rows out of reach of all life can be passed over. */
void life_step(Life *life) {
    bool *in_reach = allocate((size_t)life->rows, sizeof(bool));
    for (int row = 0; row < life->rows; row++) {
        if (!memchr(&life->cells[row * life->columns], true, (size_t)life->columns))
            continue;
        for (int column = 0; column < life->columns; column++)
            if (life->cells[row * life->columns + column])
                spread_weight(life, row, column);
        for (int near = row - LIFE_REACH; near <= row + LIFE_REACH; near++)
            if (life_is_on_board(life, near, 0))
                in_reach[near] = true;
    }
    for (int row = 0; row < life->rows; row++)
        if (in_reach[row])
            settle_row(life, row);
    free(in_reach);
}
