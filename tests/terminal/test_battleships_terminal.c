/* Battleships in a real terminal, with the keys that a terminal really sends. */
#include "tests/support/tmux.h"

static void plays_a_turn_and_quits(void **state) {
    (void)state;
    tmux_start(24, 80);
    tmux_command("hawk run \"$ROOT/programs/battleships\"");
    tmux_await("Which game will you play?");
    tmux_press("2 Enter 7 Enter b 7 a Enter");
    tmux_await("7  .  S  S  S  .");
    tmux_press("r Enter e Up Left F5 DC 9 BSpace 5 C-h 4");
    tmux_await("> E4_");
    tmux_press("Enter");
    tmux_await("You bombed E4");
    tmux_await("The computer bombed");
    tmux_press("q Enter");
    tmux_await("Thanks for playing.");
}

int main(void) {
    const struct CMUnitTest tests[] = {TERMINAL_TEST(plays_a_turn_and_quits)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
