#include "tests/support/tmux.h"

#include "tests/support/lines.h"

#include <string.h>
#include <time.h>

/* Only a failing test waits this long. */
enum { PATIENCE_SECONDS = 60 };

/* A screen that has been right this often, and is still changing, belongs to a running program. */
enum { MOST_RIGHT_LOOKS = 5 };

#define TMUX "TMUX= tmux -u -f /dev/null -S tmux.socket "

const char *tmux(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *command = keep(format_text_list(format, arguments));
    va_end(arguments);
    Outcome outcome = shell(TMUX "%s", command);
    assert_outcome(outcome, 0, NULL, "");
    return outcome.out;
}

int tmux_leave(void **state) {
    shell(TMUX "kill-server");
    return scratch_leave(state);
}

void use_program(const char *name) {
    copy_from_tests(text_of("terminal/programs/%s", name), "main.a");
}

void tmux_start(int rows, int columns) {
    /* PATH is passed on by hand, as the shell that tmux starts may set its own. */
    tmux("set -g status off ';' set -g default-terminal screen ';' new-session -d -y %d -x %d "
         "env -u MAKEFLAGS -u MAKELEVEL -u NO_COLOR -u ENV PATH=\"$PATH\" PS1='ready> ' sh -i",
         rows, columns);
    tmux_await("ready>");
}

void tmux_type(const char *text) {
    write_text("pasted", text);
    tmux("load-buffer pasted ';' paste-buffer");
}

void tmux_press(const char *names) {
    tmux("send-keys %s", names);
}

void tmux_command(const char *command) {
    tmux_type(text_of("%s; echo \"[status\" \"$?]\"\n", command));
}

const char *tmux_await_that(ScreenTest *test, const char *text, const char *complaint) {
    time_t deadline = time(NULL) + PATIENCE_SECONDS;
    int right_looks = 0;
    for (const char *before = "";;) {
        const char *screen = tmux("capture-pane -p");
        bool is_met = test(screen, text);
        right_looks = is_met ? right_looks + 1 : 0;

        /* A screen that is caught twice was not caught half drawn. */
        if (is_met && (right_looks == MOST_RIGHT_LOOKS || strcmp(screen, before) == 0))
            return screen;
        if (!is_met && time(NULL) > deadline)
            fail_msg("\"%s\" %s:\n%s", text, complaint, screen);

        before = screen;
        nanosleep(&(struct timespec){0, is_met ? 1000000 : 10000000}, NULL);
    }
}

static bool holds(const char *screen, const char *text) {
    return strstr(screen, text) != NULL;
}

static bool lacks(const char *screen, const char *text) {
    return !holds(screen, text);
}

const char *tmux_await(const char *text) {
    return tmux_await_that(holds, text, "never appeared in");
}

const char *tmux_await_gone(const char *text) {
    return tmux_await_that(lacks, text, "stayed in");
}

static bool holds_entered(const char *screen, const char *text) {
    return holds(screen, text) && strcmp(tmux("display -p '#{cursor_x}'"), "0\n") == 0;
}

const char *tmux_await_entered(const char *text) {
    return tmux_await_that(holds_entered, text, "was never entered in");
}

static bool has_row_of(const char *screen, const char *letters) {
    for (const char *row = screen; *row; row = next_line(row)) {
        size_t length = strspn(row, letters);
        if (length > 1 && row[length] == '\n')
            return true;
    }
    return false;
}

static bool lacks_row_of(const char *screen, const char *letters) {
    return !has_row_of(screen, letters);
}

/* tmux crops the old picture at once, and tells the program later.  So the screen is first filled
 * with the E's of the terminal's alignment test, which go only when the program draws it afresh. */
void tmux_resize(int rows, int columns) {
    const char *device = tmux("display -p '#{pane_tty}'");
    assert_outcome(shell("printf '\\033#8' >%s", device), 0, "", "");
    tmux_await_that(has_row_of, "E", "never filled a row of");

    tmux("resize-window -y %d -x %d", rows, columns);
    tmux_await_that(lacks_row_of, "E", "was not drawn over in");
}

const char *tmux_after(const char *keys, const char *text) {
    tmux_type(keys);
    return tmux_await(text);
}

static const char *skip_rows(const char *screen, int count) {
    for (; count > 0 && *screen; screen++)
        count -= *screen == '\n';
    return screen;
}

const char *screen_rows(const char *screen, int first, int count) {
    const char *start = skip_rows(screen, first);
    return keep(copy_prefix(start, (size_t)(skip_rows(start, count) - start)));
}

void assert_terminal_restored(void) {
    tmux_await("[status ");
    assert_string_equal(tmux("display -p '#{alternate_on} #{cursor_flag}'"), "0 1\n");
    tmux_type("stty -a > modes; echo modes saved | tr a-z A-Z\n");
    tmux_await("MODES SAVED");
    const char *modes = read_text("modes");
    assert_contains(modes, "icanon");
    assert_lacks(modes, "-icanon");
    assert_lacks(modes, "-echo ");
    assert_lacks(modes, "-isig");
}
