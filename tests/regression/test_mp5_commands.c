/* mp5 built and run as a user does it, against the native reference. */
#include "tests/reference/mp5.h"
#include "tests/support/testing.h"

static const char *screen_after(const LifeRule *rule, const char *pattern, int rows, int columns,
                                const char *keys) {
    Mp5 *game = mp5_start(rule, pattern, rows, columns);
    for (; *keys; keys++)
        mp5_press(game, *keys);
    const char *screen = keep(mp5_screen(game));
    mp5_free(game);
    return screen;
}

static const char *generation_3(const LifeRule *rule, const char *pattern) {
    return screen_after(rule, pattern, 24, 80, " xx ");
}

static void copy_mp5(void) {
    assert_outcome(shell("cp \"$ROOT\"/programs/mp5/*.[ah] ."), 0, "", "");
}

static void runs_from_its_folder(void **state) {
    (void)state;
    assert_outcome(shell("cd \"$ROOT\" && hawk run programs/mp5 --type ' xx '"), 0,
                   generation_3(&conway_rule, standard_pattern), "");
}

static void runs_when_assembled_and_linked_by_hand(void **state) {
    (void)state;
    copy_mp5();
    assert_outcome(shell("smal main.a && smal rules.a && smal init.a && smal command.a && "
                         "hawklink main.o rules.o init.o command.o"),
                   0, NULL, NULL);
    assert_outcome(shell("hawk run link.o --type ' xx '"), 0,
                   generation_3(&conway_rule, standard_pattern), "");
}

static void variants_assemble_alone_and_stand_in(void **state) {
    (void)state;
    assert_outcome(shell("mkdir variants && cd variants && "
                         "cp \"$ROOT\"/programs/mp5-variants/*.a . && "
                         "smal gun.a && smal inverse_square.a"),
                   0, NULL, NULL);
    copy_mp5();
    assert_outcome(shell("hawk run main.a rules.a variants/gun.o command.a --type ' xx '"), 0,
                   generation_3(&conway_rule, gun_pattern), "");
    assert_outcome(shell("cp variants/inverse_square.a rules.a && hawk run . --type ' xx '"), 0,
                   generation_3(&inverse_square_rule, standard_pattern), "");
}

/* Each links with an empty MAIN, so it needs neither main.a nor the other two. */
static void only_main_depends_on_other_modules(void **state) {
    (void)state;
    copy_mp5();
    write_text("empty.a", "USE \"hawk.h\"\nINT MAIN\nMAIN: JUMPS R1\n");
    assert_outcome(shell("hawk run empty.a rules.a"), 0, "", "");
    assert_outcome(shell("hawk run empty.a init.a"), 0, "", "");
    assert_outcome(shell("hawk run empty.a command.a"), 0, "", "");
}

/* Nothing may count generations or swap boards, or such a run would never end. */
static void a_running_game_is_idle_once_nothing_changes(void **state) {
    (void)state;
    assert_outcome(shell("hawk run \"$ROOT\"/programs/mp5 --display 2x2 --max-steps 1000000 "
                         "--type 'hjujkj '"),
                   0, screen_after(&conway_rule, standard_pattern, 2, 2, "hjujkj xxx"), "");
}

static void more_ram_holds_a_larger_board(void **state) {
    (void)state;
    const char *command = "hawk run \"$ROOT\"/programs/mp5 --display 200x300 --type ' xx '";
    assert_outcome(shell("%s", command), 0, keep(mp5_refusal_screen(200, 300)), "");
    assert_outcome(shell("%s --ram 262144", command), 0,
                   screen_after(&conway_rule, standard_pattern, 200, 300, " xx "), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(runs_from_its_folder),
        SCRATCH_TEST(runs_when_assembled_and_linked_by_hand),
        SCRATCH_TEST(variants_assemble_alone_and_stand_in),
        SCRATCH_TEST(only_main_depends_on_other_modules),
        SCRATCH_TEST(a_running_game_is_idle_once_nothing_changes),
        SCRATCH_TEST(more_ram_holds_a_larger_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
