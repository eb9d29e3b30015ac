/* What must hold in any game of battleships, read from the emulated display with no reference. */
#include "tests/support/player.h"
#include "tests/support/testing.h"

#include <string.h>

enum { GAMES = 20, SIDE = 8, SQUARES = SIDE * SIDE, GRID_ROW = 3, LEFT = 5, RIGHT = 33 };

typedef struct {
    char marks[SQUARES];
} Grid;

typedef struct {
    Grid bombs, navy;
} View;

typedef struct {
    Player *player;
    uint64_t seed;
    int ship_squares;
    View views[2]; /* what each player saw last */
} Table;

static int count(const Grid *grid, char mark) {
    int total = 0;
    for (int square = 0; square < SQUARES; square++)
        total += grid->marks[square] == mark;
    return total;
}

static bool shows(const Table *table, const char *text) {
    return strstr(player_screen(table->player), text) != NULL;
}

static void type(const Table *table, const char *text) {
    for (; *text; text++)
        player_press(table->player, *text);
}

/* Every look checks that no hidden ship shows, and that none is lost under another. */
static View look(const Table *table) {
    View view;
    const char *row = player_screen(table->player);
    for (int line = -GRID_ROW; line < SIDE; line++, row += strcspn(row, "\n") + 1)
        for (int column = 0; line >= 0 && column < SIDE; column++) {
            view.bombs.marks[line * SIDE + column] = row[LEFT + 3 * column];
            view.navy.marks[line * SIDE + column] = row[RIGHT + 3 * column];
        }
    assert_int_equal(count(&view.bombs, '.') + count(&view.bombs, 'H') + count(&view.bombs, 'M'),
                     SQUARES);
    assert_int_equal(count(&view.navy, 'S') + count(&view.navy, 'H'), table->ship_squares);
    return view;
}

/* Returns how many squares changed: each must have been bombed for the first time. */
static int new_bombs(const Grid *before, const Grid *after, bool shows_ships) {
    int changed = 0;
    for (int square = 0; square < SQUARES; square++) {
        char was = before->marks[square], is = after->marks[square];
        if (was == is)
            continue;
        assert_true(was == '.' || was == 'S');
        assert_true(is == (was == 'S' ? 'H' : 'M') || (!shows_ships && is == 'H'));
        changed++;
    }
    return changed;
}

static bool is_beside_a_hit(const Grid *grid, int square) {
    const char *mark = &grid->marks[square];
    return (square % SIDE > 0 && mark[-1] == 'H') || (square % SIDE < SIDE - 1 && mark[1] == 'H') ||
           (square >= SIDE && mark[-SIDE] == 'H') || (square < SQUARES - SIDE && mark[SIDE] == 'H');
}

static int choose_target(Table *table, const Grid *bombs) {
    for (int tries = 0;; tries++) {
        int square = (int)random_below(&table->seed, SQUARES);
        if (bombs->marks[square] == '.' && (tries > 100 || is_beside_a_hit(bombs, square)))
            return square;
    }
}

static void bomb(const Table *table, int square) {
    type(table, (char[]){(char)('a' + square % SIDE), (char)('8' - square / SIDE), '\n', '\0'});
}

/* Returns whether the game goes on. */
static bool take_turn(Table *table, int side, bool computer_replies) {
    View before = look(table);
    int square = choose_target(table, &before.bombs);
    bomb(table, square);
    View after = table->views[side] = look(table);
    bool has_won = count(&after.bombs, 'H') == table->ship_squares;
    bool is_over = has_won || count(&after.navy, 'S') == 0;
    assert_int_equal(new_bombs(&before.bombs, &after.bombs, false), 1);
    assert_int_equal(new_bombs(&before.navy, &after.navy, true), computer_replies && !has_won);
    assert_int_equal(shows(table, " won!"), is_over);
    if (computer_replies && !is_over) {
        bomb(table, square);
        View refused = look(table);
        assert_true(shows(table, "already bombed"));
        assert_memory_equal(&refused, &after, sizeof after);
    }
    return !is_over;
}

/* Each returns the winner. */
static int play_alone(Table *table) {
    type(table, "r\n");
    while (take_turn(table, 0, true))
        continue;
    bool has_lost = count(&table->views[0].navy, 'S') == 0;
    assert_true(shows(table, has_lost ? "The computer won!" : "You won!"));
    return has_lost;
}

static int play_together(Table *table) {
    type(table, "a\nr\n");
    table->views[0] = look(table);
    type(table, "\nb\nr\n");
    table->views[1] = look(table);
    for (int side = 0, turn = 0;; side = !side, turn++) {
        type(table, side ? "\na" : "\nb"); /* the other player's secret */
        assert_string_equal(player_screen(table->player),
                            side ? "Player 2, press your secret character.\n"
                                 : "Player 1, press your secret character.\n");
        type(table, side ? "b" : "a");
        View view = look(table);
        assert_int_equal(new_bombs(&table->views[side].navy, &view.navy, true), turn > 0);
        if (!take_turn(table, side, false)) {
            assert_true(shows(table, side ? "Player 2 won!" : "Player 1 won!"));
            return side;
        }
    }
}

static void play_games(int choice, int ship_squares, int (*play)(Table *)) {
    Program *program = build_project_program((const char *[]){"programs/battleships", NULL});
    Table table = {
        .player = player_start(program, 23, 80), .seed = 1, .ship_squares = ship_squares};
    int second_side_wins = 0;
    for (int game = 0; game < GAMES; game++) {
        type(&table, text_of("%d\n%d\n", choice, game));
        second_side_wins += play(&table);
        type(&table, "y\n");
    }
    assert_in_range(second_side_wins, 1, GAMES - 1);
    player_free(table.player);
    program_free(program);
}

static void classic_is_fair(void **state) {
    (void)state;
    play_games(1, 5, play_alone);
}

static void fleet_is_fair(void **state) {
    (void)state;
    play_games(2, 12, play_alone);
}

static void two_players_are_treated_fairly(void **state) {
    (void)state;
    play_games(3, 5, play_together);
    play_games(4, 12, play_together);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(classic_is_fair),
        SCRATCH_TEST(fleet_is_fair),
        SCRATCH_TEST(two_players_are_treated_fairly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
