/* mp5 and its variants on the emulator, against the native reference. */
#include "tests/reference/mp5.h"
#include "tests/regression/comparison.h"
#include "tests/support/player.h"
#include "tests/support/testing.h"

#include <stdlib.h>
#include <string.h>

#define MP5 "programs/mp5/"
#define VARIANTS "programs/mp5-variants/"
#define MP5_WITH(rules, init)                                                                      \
    { MP5 "main.a", rules, init, MP5 "command.a" }

typedef struct {
    const char *paths[5];
    const LifeRule *rule;
    const char *pattern;
    Subject subject;
} Version;

static Version versions[] = {
    {{"programs/mp5"}, &conway_rule, standard_pattern, {0}},
    {MP5_WITH(MP5 "rules.a", VARIANTS "gun.a"), &conway_rule, gun_pattern, {0}},
    {MP5_WITH(VARIANTS "inverse_square.a", MP5 "init.a"),
     &inverse_square_rule,
     standard_pattern,
     {0}},
    {MP5_WITH(VARIANTS "inverse_square.a", VARIANTS "gun.a"),
     &inverse_square_rule,
     gun_pattern,
     {0}},
    {MP5_WITH(MP5 "rules.a", "tests/regression/ragged.a"),
     &conway_rule,
     "XX\nX x-XXXX\n\n XXX\n",
     {0}},
};
static const Version *const standard = &versions[0];

static int build_versions(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(versions); i++)
        versions[i].subject = subject_build(versions[i].paths);
    return 0;
}

static int free_versions(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(versions); i++)
        subject_free(&versions[i].subject);
    return 0;
}

static void press(void *game, int key) {
    mp5_press(game, key);
}

static char *screen(const void *game) {
    return mp5_screen(game);
}

static const char *keys_to_pause(const void *game) {
    return mp5_is_running(game) ? " " : "";
}

static Reference reference_for(Mp5 *game) {
    return (Reference){game, press, screen, NULL, 'x', keys_to_pause};
}

/* Empties `keys`. */
static void play(const Version *version, int rows, int columns, Typing *keys) {
    Mp5 *game = mp5_start(version->rule, version->pattern, rows, columns);
    assert_same_play(&version->subject, rows, columns, reference_for(game), keys);
    mp5_free(game);
    typing_free(keys);
}

static void play_text(const Version *version, int rows, int columns, const char *text) {
    Typing keys = {0};
    typing_add_text(&keys, text);
    play(version, rows, columns, &keys);
}

static void play_every_version(int rows, int columns, const char *text) {
    for (size_t i = 0; i < COUNT_OF(versions); i++)
        play_text(&versions[i], rows, columns, text);
}

static void toggles(void **state) {
    (void)state;
    play_text(standard, 9, 80,
              "jjj"
              "hjhjhjujmmj"
              "kjkjkj"
              " x ");
}

static void stops_and_restarts(void **state) {
    (void)state;
    play_every_version(24, 80,
                       " xx "
                       "hhuj"
                       "  "
                       "  "
                       "kmj"
                       " xxx ");
}

static void editing_keys_do_nothing_while_it_runs(void **state) {
    (void)state;
    play_text(standard, 9, 80, " hhjuujkjmj j");
}

static void other_keys_are_ignored(void **state) {
    (void)state;
    Typing keys = {0};
    for (int pass = 0; pass < 2; pass++) { /* stopped, then running */
        for (int key = NO_KEY; key <= UINT8_MAX; key++)
            if (key <= 0 || !strchr(" hjkum", key))
                typing_add(&keys, key, 1);
        typing_add(&keys, ' ', 1);
    }
    play(standard, 9, 40, &keys);
}

/* Pushes past each edge and corner, draws a clump of cells against it, and lets that evolve. */
static void edges_and_corners(void **state) {
    (void)state;
    enum { ROWS = 8, COLUMNS = 13 };
    static const char *const directions[] = {"h", "k", "u", "m", "hu", "hm", "ku", "km"};
    for (size_t version = 0; version < COUNT_OF(versions); version++)
        for (size_t i = 0; i < COUNT_OF(directions); i++) {
            Typing keys = {0};
            for (const char *key = directions[i]; *key; key++)
                typing_add(&keys, *key, COLUMNS);
            typing_add_text(&keys, "jhjujkkjmmjhj xxx j");
            play(&versions[version], ROWS, COLUMNS, &keys);
        }
}

static void one_cell(void **state) {
    (void)state;
    play_every_version(1, 1, "hkumj x jj  j");
}

/* Words of the display span rows in every way, and the last holds from one to four cells. */
static void small_and_odd_sizes(void **state) {
    (void)state;
    static const int sizes[][2] = {{1, 240}, {100, 1}, {23, 79}, {25, 81}, {7, 57}, {99, 3}};
    for (int rows = 1; rows <= 5; rows++)
        for (int columns = 1; columns <= 9; columns++)
            play_every_version(rows, columns, "jkjmjkkkkmmjhjuj x ");
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        play_every_version(sizes[i][0], sizes[i][1], "jhjuj xx ");
}

static void largest_promised_board(void **state) {
    (void)state;
    play_every_version(100, 240, "j xx ");

    Typing keys = {0};
    typing_add(&keys, 'k', 121);
    typing_add(&keys, 'm', 51);
    typing_add_text(&keys, "jhjuj x ");
    play(standard, 100, 240, &keys);
}

static void long_runs_with_no_key(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        Typing keys = {0};
        typing_add(&keys, ' ', 1);
        typing_add(&keys, NO_KEY, 250);
        play(&versions[i], &versions[i] == standard ? 9 : 14, 60, &keys);
    }
}

static int random_between(uint64_t *seed, int least, int most) {
    return least + (int)random_below(seed, (uint32_t)(most - least + 1));
}

/* A lone space, a short run, any byte, a move long enough to reach an edge, or some drawing. */
static void add_random_keys(Typing *keys, uint64_t *seed) {
    int move = (unsigned char)"hkum"[random_below(seed, 4)];
    switch (random_below(seed, 8)) {
    case 0:
        typing_add(keys, ' ', 1);
        break;
    case 1:
        typing_add(keys, ' ', 1);
        typing_add(keys, NO_KEY, random_between(seed, 0, 5));
        typing_add(keys, ' ', 1);
        break;
    case 2:
        typing_add(keys, random_between(seed, 0, UINT8_MAX), 1);
        break;
    case 3:
        typing_add(keys, move, random_between(seed, 1, 20));
        break;
    default:
        typing_add(keys, move, 1);
        typing_add(keys, 'j', 1);
    }
}

static void random_games(void **state) {
    (void)state;
    for (size_t game = 0; game < 250; game++) {
        uint64_t seed = game;
        bool is_large = random_below(&seed, 10) == 0;
        int rows = random_between(&seed, 1, is_large ? 40 : 16);
        int columns = random_between(&seed, 1, is_large ? 130 : 40);
        Typing keys = {0};
        while (keys.count < 60)
            add_random_keys(&keys, &seed);
        play(&versions[game % COUNT_OF(versions)], rows, columns, &keys);
    }
}

static bool is_refused(int rows, int columns) {
    Player *player = player_start(standard->subject.program, (unsigned)rows, (unsigned)columns);
    bool has_ended = player_has_ended(player);
    if (has_ended)
        assert_string_equal(player_screen(player), keep(mp5_refusal_screen(rows, columns)));
    player_free(player);
    return has_ended;
}

static void too_large_a_board_gets_a_message(void **state) {
    (void)state;
    assert_true(is_refused(137, 240));
    assert_true(is_refused(1000, 1000));
    assert_true(is_refused(1, 40000));
    assert_true(is_refused(40000, 7));
}

static void the_largest_board_that_fits_plays(void **state) {
    (void)state;
    int rows = 137;
    while (rows > 100 && is_refused(rows, 240))
        rows--;
    play_text(standard, rows, 240, "j x j");
}

/* The reference is given the wrong rule, so the two part at the first generation. */
static void a_mismatch_shows_both_screens_and_how_to_repeat_it(void **state) {
    (void)state;
    Typing keys = {0};
    typing_add_text(&keys, "j'\\\n\352");
    typing_add(&keys, 0, 1);
    typing_add(&keys, NO_KEY, 1);
    typing_add_text(&keys, "1hj xx");
    Mp5 *wrong = mp5_start(&inverse_square_rule, standard_pattern, 7, 61);
    char *report = find_mismatch(&standard->subject, 7, 61, reference_for(wrong), &keys);
    assert_non_null(keep(report));

    Mp5 *right = mp5_start(&conway_rule, standard_pattern, 7, 61);
    for (const char *key = "jhj "; *key; key++)
        mp5_press(right, *key);
    assert_contains(report, text_of("after 11 of 13 keys\n--- reference:\n%s--- emulated:\n%s---",
                                    keep(mp5_screen(wrong)), keep(mp5_screen(right))));

    mp5_press(right, ' ');
    assert_outcome(shell("cd \"$ROOT\" && %s", strstr(report, "hawk run")), 0,
                   keep(mp5_screen(right)), "");
    mp5_free(right);
    mp5_free(wrong);
    typing_free(&keys);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(toggles),
        cmocka_unit_test(stops_and_restarts),
        cmocka_unit_test(editing_keys_do_nothing_while_it_runs),
        cmocka_unit_test(other_keys_are_ignored),
        cmocka_unit_test(edges_and_corners),
        cmocka_unit_test(one_cell),
        cmocka_unit_test(small_and_odd_sizes),
        cmocka_unit_test(largest_promised_board),
        cmocka_unit_test(long_runs_with_no_key),
        cmocka_unit_test(random_games),
        SCRATCH_TEST(too_large_a_board_gets_a_message),
        SCRATCH_TEST(the_largest_board_that_fits_plays),
        SCRATCH_TEST(a_mismatch_shows_both_screens_and_how_to_repeat_it),
    };
    return cmocka_run_group_tests(tests, build_versions, free_versions);
}
