/* Battleships on the emulator, against the native reference. */
#include "tests/reference/battleships.h"
#include "tests/regression/comparison.h"
#include "tests/support/player.h"
#include "tests/support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { GAMES = 100, GAMES_PER_SITTING = 5 };

static Subject subject;

static int build(void **state) {
    (void)state;
    subject = subject_build((const char *[]){"programs/battleships", NULL});
    return 0;
}

static int discard(void **state) {
    (void)state;
    subject_free(&subject);
    return 0;
}

static void press(void *game, int key) {
    battleships_press(game, key);
}

static char *screen(const void *game) {
    return battleships_screen(game);
}

static bool has_ended(const void *game) {
    return battleships_has_ended(game);
}

/* Empties `keys`. */
static void compare(Battleships game, Typing *keys) {
    Reference reference = {&game, press, screen, has_ended, ' ', NULL};
    assert_same_play(&subject, game.rows, game.columns, reference, keys);
    typing_free(keys);
}

static void compare_text(Battleships game, const char *text) {
    Typing keys = {0};
    typing_add_text(&keys, text);
    compare(game, &keys);
}

/* Makes up keys for whole games, by trying them on a reference of its own. */
typedef struct {
    Battleships game;
    Typing keys;
    uint64_t seed;
} Script;

static int pick(Script *script, size_t limit) {
    return (int)random_below(&script->seed, (uint32_t)limit);
}

static void type_key(Script *script, int key) {
    typing_add(&script->keys, key, 1);
    battleships_press(&script->game, key);
}

static void type(Script *script, const char *text) {
    for (; *text; text++)
        type_key(script, (unsigned char)*text);
}

static void enter(Script *script, const char *text) {
    static const char *const enters[] = {"\n", "\n", "\r", "\r\n"};
    type(script, text);
    type(script, enters[pick(script, COUNT_OF(enters))]);
}

/* None of these chooses a game, or leaves anything typed. */
static void blunder(Script *script) {
    static const char *const blunders[] = {
        "I4\n",   "A9\n",  "a0\n",    "@1\n",     "4E\n",   "E44\n",  "B2AD\n",    "%s%d\n",
        "quit\n", "-12\n", "x\b\b\b", "yz\177\b", "\033[A", "\033OD", "\033[1;5C", "\303\251\t "};
    type(script, blunders[pick(script, COUNT_OF(blunders))]);
}

static void type_square(Script *script, int square) {
    type_key(script, (pick(script, 2) ? 'A' : 'a') + square % GRID_SIDE);
    type_key(script, '8' - square / GRID_SIDE);
}

/* Knows where the ships are, and uses that often enough to win some games.  Now and then it bombs
 * a square again. */
static int choose_target(Script *script) {
    const Navy *navy = &script->game.sides[!script->game.viewer].navy;
    bool wants_ship = pick(script, script->game.is_for_two ? 3 : 12) == 0;
    for (;;) {
        int square = pick(script, GRID_SQUARES);
        if (navy->is_bombed[square] ? pick(script, 40) == 0 : !wants_ship || navy->ship_at[square])
            return square;
    }
}

static void answer_in_game(Script *script) {
    static const char *const ways[] = {"", "a", "D", " A", "d"}, *const secrets[] = {"k", "7", "~"};
    switch (script->game.stage) {
    case ASKING_SECRET:
        enter(script, secrets[pick(script, COUNT_OF(secrets))]);
        break;
    case ASKING_PLACE:
        if (pick(script, 10) == 0) {
            enter(script, "r");
            break;
        }
        type_square(script, pick(script, GRID_SQUARES));
        enter(script, ways[pick(script, COUNT_OF(ways))]);
        break;
    case ASKING_BOMB:
        type_square(script, choose_target(script));
        enter(script, "");
        break;
    case STAGE_LOCKED:
        type_key(script, script->game.sides[script->game.viewer].secret);
        break;
    default:
        enter(script, "");
    }
}

static void script_game(Script *script, const char *choice) {
    blunder(script);
    enter(script, choice);
    blunder(script);
    for (int digits = 1 + pick(script, 6); digits > 0; digits--)
        type_key(script, '0' + pick(script, 10));
    enter(script, "");
    assert_in_range(script->game.stage, ASKING_SECRET, ASKING_PLACE);
    while (script->game.stage != ASKING_ANOTHER) {
        if (pick(script, 10) == 0)
            blunder(script);
        else
            answer_in_game(script);
    }
    blunder(script);
}

static void compare_games(const char *choice) {
    static const int sizes[][2] = {{23, 80}, {24, 80}, {23, 81}, {25, 82}, {24, 83}};
    int wins[2] = {0};
    for (unsigned sitting = 0; sitting < GAMES / GAMES_PER_SITTING; sitting++) {
        const int *size = sizes[sitting % COUNT_OF(sizes)];
        Battleships fresh = battleships_start(size[0], size[1]);
        Script script = {fresh, {0}, sitting * 256 + (unsigned char)*choice};
        for (int game = 1; game <= GAMES_PER_SITTING; game++) {
            script_game(&script, choice);
            wins[navy_afloat(&script.game.sides[0].navy) == 0]++;
            enter(&script, game < GAMES_PER_SITTING ? "y" : "n");
        }
        assert_true(battleships_has_ended(&script.game));
        compare(fresh, &script.keys);
    }
    assert_in_range(wins[0], 1, GAMES - 1);
}

static void classic_games(void **state) {
    (void)state;
    compare_games("1");
}

static void fleet_games(void **state) {
    (void)state;
    compare_games("2");
}

static void classic_games_for_two(void **state) {
    (void)state;
    compare_games("3");
}

static void fleet_games_for_two(void **state) {
    (void)state;
    compare_games("4");
}

static void a_line_of_ten_thousand_keys_does_no_harm(void **state) {
    (void)state;
    Typing keys = {0};
    typing_add_text(&keys, "2\n7\nr\ne");
    typing_add(&keys, '4', 10000);
    typing_add_text(&keys, "\ne4\n");
    compare(battleships_start(24, 80), &keys);
}

static void every_byte_alone_and_in_escape_sequences(void **state) {
    (void)state;
    static const char *const prefixes[] = {"", "\033", "\033[", "\033O1"};
    Typing keys = {0};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        for (int byte = 0; byte <= UINT8_MAX; byte++) {
            typing_add_text(&keys, prefixes[i]);
            typing_add(&keys, byte, 1);
            typing_add_text(&keys, "xx\n");
        }
    compare(battleships_start(24, 80), &keys);
}

static void q_quits_at_every_question(void **state) {
    (void)state;
    static const char *const texts[] = {"q\n",       "1\n1234567\nq\n", "3\n1\n\nq\n",
                                        "2\n1\nQ\n", "1\n1\nr\nq\n",    "4\n1\nk\nr\nq\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Battleships game = battleships_start(50, 132);
        compare_text(game, texts[i]);
        for (const char *key = texts[i]; *key; key++)
            battleships_press(&game, *key);
        assert_true(battleships_has_ended(&game));
    }
}

static void a_small_display_is_refused(void **state) {
    (void)state;
    static const int sizes[][2] = {{22, 80}, {23, 79}, {9, 80}, {40, 20}, {2, 10}, {1, 1}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Battleships game = battleships_start(sizes[i][0], sizes[i][1]);
        assert_true(battleships_has_ended(&game));
        compare_text(game, "");
    }
}

/* Presses Enter alone after `polls` empty looks at the keyboard; the game is then the one that
 * the reference plays for the number shown. */
static uint32_t picked_number(int polls) {
    Player *player = player_start(subject.program, 24, 80);
    Battleships game = battleships_start(24, 80);
    static const char keys[] = "2\n\nr\ne4\n";
    for (int i = 0; i < polls; i++)
        player_wait(player);
    for (const char *key = keys; *key; key++)
        player_press(player, *key);
    const char *actual = player_screen(player);
    game.cycles = (uint32_t)strtoul(actual + strlen("BATTLESHIPS   Fleet, game "), NULL, 10);
    for (const char *key = keys; *key; key++)
        battleships_press(&game, *key);
    char *expected = battleships_screen(&game);
    assert_string_equal(actual, expected);
    free(expected);
    player_free(player);
    return game.number;
}

static void enter_alone_picks_a_number_by_the_clock(void **state) {
    (void)state;
    assert_int_not_equal(picked_number(0), picked_number(3));
}

/* The game polls for a while before it leaves the waiting to the monitor. */
static void a_long_wait_loses_no_key_and_ends_idle(void **state) {
    (void)state;
    Typing keys = {0};
    typing_add(&keys, NO_KEY, 1500);
    typing_add_text(&keys, "1\n7\n");
    compare(battleships_start(24, 80), &keys);
    assert_outcome(shell("hawk run \"$ROOT/programs/battleships\" --max-steps 1000000"), 0, NULL,
                   "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_games),
        cmocka_unit_test(fleet_games),
        cmocka_unit_test(classic_games_for_two),
        cmocka_unit_test(fleet_games_for_two),
        cmocka_unit_test(a_line_of_ten_thousand_keys_does_no_harm),
        cmocka_unit_test(every_byte_alone_and_in_escape_sequences),
        cmocka_unit_test(q_quits_at_every_question),
        cmocka_unit_test(a_small_display_is_refused),
        cmocka_unit_test(enter_alone_picks_a_number_by_the_clock),
        SCRATCH_TEST(a_long_wait_loses_no_key_and_ends_idle),
    };
    return cmocka_run_group_tests(tests, build, discard);
}
