#include "tests/reference/mp5.h"

#include "base/allocation.h"
#include "tests/reference/screen.h"

#include <stdlib.h>

struct Mp5 {
    Life *life;
    int rows, columns;
    int cursor_row, cursor_column;
    bool is_running;
};

Mp5 *mp5_start(const LifeRule *rule, const char *pattern, int rows, int columns) {
    Mp5 *game = allocate(1, sizeof *game);
    *game = (Mp5){life_new(rule, rows, columns), rows, columns, rows / 2, columns / 2, false};
    life_plant(game->life, pattern);
    return game;
}

void mp5_free(Mp5 *game) {
    life_free(game->life);
    free(game);
}

static void edit(Mp5 *game, int key) {
    int row = game->cursor_row + (key == 'm') - (key == 'u');
    int column = game->cursor_column + (key == 'k') - (key == 'h');
    if (life_is_on_board(game->life, row, column)) {
        game->cursor_row = row;
        game->cursor_column = column;
    }
    if (key == 'j')
        life_toggle(game->life, row, column);
}

void mp5_press(Mp5 *game, int key) {
    if (key == ' ')
        game->is_running = !game->is_running;
    if (game->is_running)
        life_step(game->life);
    else
        edit(game, key);
}

bool mp5_is_running(const Mp5 *game) {
    return game->is_running;
}

static char mark_at(const Mp5 *game, int row, int column) {
    bool has_cursor = !game->is_running && row == game->cursor_row && column == game->cursor_column;
    if (life_is_alive(game->life, row, column))
        return has_cursor ? 'O' : 'X';
    return has_cursor ? '+' : ' ';
}

char *mp5_screen(const Mp5 *game) {
    char *cells = allocate((size_t)game->rows, (size_t)game->columns);
    for (int row = 0; row < game->rows; row++)
        for (int column = 0; column < game->columns; column++)
            cells[row * game->columns + column] = mark_at(game, row, column);
    char *text = cells_as_printed(cells, game->rows, game->columns);
    free(cells);
    return text;
}

char *mp5_refusal_screen(int rows, int columns) {
    char *cells = format_text("%-*s", rows * columns,
                              "The board does not fit in memory. Use a smaller display.");
    char *text = cells_as_printed(cells, rows, columns);
    free(cells);
    return text;
}
