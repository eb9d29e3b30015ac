/* Known results that pin the native reference, which in turn judges the emulated mp5. */
#include "tests/reference/mp5.h"
#include "tests/support/testing.h"

#include <stdlib.h>

static Life *planted(const LifeRule *rule, const char *pattern, int rows, int columns) {
    Life *life = life_new(rule, rows, columns);
    life_plant(life, pattern);
    return life;
}

static void advance(Life *life, int generations) {
    for (int i = 0; i < generations; i++)
        life_step(life);
}

/* Whether `later` is `earlier` moved diagonally by `shift`, in the top left rows and columns. */
static bool matches(const Life *earlier, const Life *later, int rows, int columns, int shift) {
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            if (life_is_alive(later, row, column) !=
                life_is_alive(earlier, row - shift, column - shift))
                return false;
    return true;
}

enum { SIZE = 60 };

/* Generations until the pattern is back, moved by `shift`, in the top rows; 0 if it is not. */
static int period(const char *pattern, int top_rows, int shift) {
    Life *start = planted(&conway_rule, pattern, SIZE, SIZE);
    Life *life = planted(&conway_rule, pattern, SIZE, SIZE);
    int found = 0;
    for (int generation = 1; generation <= 100 && !found; generation++) {
        life_step(life);
        if (matches(start, life, top_rows, SIZE, shift))
            found = generation;
    }
    life_free(start);
    life_free(life);
    return found;
}

static void a_glider_moves_one_cell_diagonally_in_4_generations(void **state) {
    (void)state;
    assert_int_equal(period(".X.\n..X\nXXX\n", SIZE, 1), 4);
}

static void the_pulsar_has_period_3(void **state) {
    (void)state;
    const char *pulsar = "..XXX...XXX..\n"
                         ".............\n"
                         "X....X.X....X\n"
                         "X....X.X....X\n"
                         "X....X.X....X\n"
                         "..XXX...XXX..\n"
                         ".............\n"
                         "..XXX...XXX..\n"
                         "X....X.X....X\n"
                         "X....X.X....X\n"
                         "X....X.X....X\n"
                         ".............\n"
                         "..XXX...XXX..\n";
    assert_int_equal(period(pulsar, SIZE, 0), 3);
}

static void the_gun_has_period_30_and_fires_a_glider_in_each(void **state) {
    (void)state;
    int rows_to_foot_of_gun = SIZE / 2 + 5;
    assert_int_equal(period(gun_pattern, rows_to_foot_of_gun, 0), 30);

    Life *life = planted(&conway_rule, gun_pattern, 100, 100);
    for (int gliders = 0; gliders <= 4; gliders++, advance(life, 30))
        assert_int_equal(life_population(life), 36 + 5 * gliders);
    life_free(life);
}

static void diehard_vanishes_at_generation_130(void **state) {
    (void)state;
    Life *life = planted(&conway_rule, "......X.\nXX......\n.X...XXX\n", SIZE, SIZE);
    advance(life, 129);
    assert_int_not_equal(life_population(life), 0);
    life_step(life);
    assert_int_equal(life_population(life), 0);
    life_free(life);
}

static void the_r_pentomino_has_116_cells_at_generation_1103(void **state) {
    (void)state;
    Life *life = planted(&conway_rule, ".XX\nXX.\n.X.\n", 560, 560);
    advance(life, 1103);
    assert_int_equal(life_population(life), 116);
    life_free(life);
}

/* Whether the board is still not repeating itself, with any period up to 60, after so long. */
static bool is_lively_at(int generation, const LifeRule *rule, int rows, int columns) {
    Life *then = planted(rule, standard_pattern, rows, columns);
    Life *later = planted(rule, standard_pattern, rows, columns);
    advance(then, generation);
    advance(later, generation);
    bool repeats = false;
    for (int i = 0; i < 60 && !repeats; i++) {
        life_step(later);
        repeats = matches(then, later, rows, columns, 0);
    }
    life_free(then);
    life_free(later);
    return !repeats;
}

static void the_standard_pattern_stays_lively(void **state) {
    (void)state;
    assert_true(is_lively_at(233, &conway_rule, 9, 80));
    assert_false(is_lively_at(234, &conway_rule, 9, 80));
    assert_true(is_lively_at(342, &conway_rule, 23, 80));
    assert_true(is_lively_at(461, &conway_rule, 24, 80));
    assert_true(is_lively_at(500, &inverse_square_rule, 9, 80));
    assert_true(is_lively_at(500, &inverse_square_rule, 24, 80));
}

static void check_screen(const LifeRule *rule, const char *pattern, int rows, int columns,
                         const char *keys, const char *expected) {
    Mp5 *game = mp5_start(rule, pattern, rows, columns);
    for (; *keys; keys++)
        mp5_press(game, *keys);
    char *screen = mp5_screen(game);
    assert_string_equal(screen, expected);
    free(screen);
    mp5_free(game);
}

/* By the template: in a row of three, the ends weigh 4+1 and die, and the middle weighs 4+4 and
 * lives.  Above and below, cells weigh 4+2 beside the ends and are born, but 2+4+2 in between. */
static void the_inverse_square_rule_weighs_by_distance(void **state) {
    (void)state;
    check_screen(&inverse_square_rule, "XXX\n", 5, 5, " ", "\n X X\n  X\n X X\n");
}

static void the_pattern_is_centred_and_clipped(void **state) {
    (void)state;
    check_screen(&conway_rule, "X\n.XX\n", 4, 6, "", "\n  X\n   OX\n");
    check_screen(&conway_rule, "XXXXX\nXX.XX\nXXXXX\n", 1, 3, "", "X+X\n");
}

static void cells_beyond_the_edge_are_dead(void **state) {
    (void)state;
    check_screen(&conway_rule, "XXX\n", 1, 3, " ", " X\n");
}

static void the_editor_moves_and_toggles(void **state) {
    (void)state;
    check_screen(&conway_rule, "", 3, 3, "hhhuuujkkkjmmmJx", "X X\n\n  +\n");
    check_screen(&conway_rule, "", 3, 3, "jjmj", "\n\n O\n");
}

static void space_x_x_space_runs_three_generations(void **state) {
    (void)state;
    const char *glider = ".X.\n..X\nXXX\n";
    check_screen(&conway_rule, glider, 5, 5, " xx ", "\n\n  O\n   XX\n  XX\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_glider_moves_one_cell_diagonally_in_4_generations),
        cmocka_unit_test(the_pulsar_has_period_3),
        cmocka_unit_test(the_gun_has_period_30_and_fires_a_glider_in_each),
        cmocka_unit_test(diehard_vanishes_at_generation_130),
        cmocka_unit_test(the_r_pentomino_has_116_cells_at_generation_1103),
        cmocka_unit_test(the_standard_pattern_stays_lively),
        cmocka_unit_test(the_inverse_square_rule_weighs_by_distance),
        cmocka_unit_test(the_pattern_is_centred_and_clipped),
        cmocka_unit_test(cells_beyond_the_edge_are_dead),
        cmocka_unit_test(the_editor_moves_and_toggles),
        cmocka_unit_test(space_x_x_space_runs_three_generations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
