/* The tutorial's walk through the panel, pressed key by key in a terminal of 80 by 24.  Each step
 * is a block of the page: "(press)" and tmux's names for the keys, and then what the screen shows.
 */
#include "tests/support/lines.h"
#include "tests/support/tmux.h"

#include <string.h>

#define INDENT "    "
#define PRESS INDENT "(press) "

enum { LEAST_STEPS = 6 };

/* The rest of a block, without its indentation or the blank lines after it. */
static const char *shown_from(const char *line) {
    const char *shown = "", *blanks = "";
    for (; !starts_with(line, PRESS); line = next_line(line)) {
        if (*line == '\n') {
            blanks = text_of("%s\n", blanks);
        } else if (starts_with(line, INDENT)) {
            shown = text_of("%s%s%s\n", shown, blanks, first_line(line) + strlen(INDENT));
            blanks = "";
        } else {
            break;
        }
    }
    return shown;
}

static bool is_as_shown(const char *screen, const char *shown) {
    return lines_match(shown, screen);
}

static void the_walk_is_true(void **state) {
    (void)state;
    const char *page = read_text(project_path("docs/tutorial.md"));
    assert_contains(page, "\n" INDENT "hawk hanoi.a\n");
    assert_outcome(shell("cp \"$ROOT/programs/examples/hanoi.a\" ."), 0, "", "");
    tmux_start(24, 80);
    tmux_command("hawk hanoi.a");
    tmux_await("**HALTED**");

    int steps = 0;
    for (const char *line = page; *line; line = next_line(line)) {
        if (!starts_with(line, PRESS))
            continue;

        tmux_press(first_line(line) + strlen(PRESS));
        tmux_await_that(is_as_shown, shown_from(next_line(line)), "is in the tutorial, but not in");
        steps++;
    }

    assert_true(steps >= LEAST_STEPS);
    tmux_after("q", "[status 0]");
}

int main(void) {
    const struct CMUnitTest tests[] = {TERMINAL_TEST(the_walk_is_true)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
