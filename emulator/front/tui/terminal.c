#include "front/tui/terminal.h"

#include "base/allocation.h"

#include <curses.h>
#include <fcntl.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

typedef struct {
    int descriptor; /* -1 once it has ended */
    unsigned char bytes[4096];
    size_t next, count;
} Input;

static SCREEN *screen;
static FILE *own_keyboard;
static Input keyboard, piped;
static int signal_pipe[2]; /* carries each signal's number, so that a wait cannot miss one */
static int fatal_signal;

static const int watched_signals[] = {SIGWINCH, SIGTSTP, SIGCONT, SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static const int crash_signals[] = {SIGSEGV, SIGBUS, SIGABRT};

static void forward_signal(int number) {
    unsigned char byte = (unsigned char)number;
    ssize_t written = write(signal_pipe[1], &byte, 1);
    (void)written;
}

static void restore_terminal(void) {
    if (screen && !isendwin())
        endwin();
}

/* Not safe in a handler, but the process is lost anyway and the terminal need not be. */
static void restore_and_crash(int number) {
    restore_terminal();
    raise(number);
}

static void handle_signals(const int *numbers, size_t count, void (*handler)(int), int flags) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    for (size_t i = 0; i < count; i++)
        sigaction(numbers[i], &action, NULL);
}

/* A job in the background stops here until `fg`.  Till then it has no handlers, so `kill` works. */
static void take_over_signals(void) {
    tcdrain(STDOUT_FILENO);
    handle_signals(watched_signals, COUNT_OF(watched_signals), forward_signal, SA_RESTART);
}

/* ncurses would take even a terminal that cannot move its cursor. */
static bool start_curses(FILE *input) {
    setlocale(LC_CTYPE, "");
    screen = newterm(NULL, stdout, input);
    if (!screen)
        return false;
    const char *move_cursor = tigetstr("cup");
    if (!move_cursor) {
        endwin();
        return false;
    }
    raw();
    noecho();
    curs_set(0);
    typeahead(-1);
    return true;
}

const char *terminal_open(StdinRole role) {
    if (!isatty(STDOUT_FILENO))
        return "standard output is not a terminal";
    if (role != STDIN_IS_KEYBOARD && !isatty(STDIN_FILENO)) {
        own_keyboard = fopen("/dev/tty", "r");
        if (!own_keyboard)
            return "standard input is in use, and there is no other keyboard";
    }
    FILE *input = own_keyboard ? own_keyboard : stdin;
    keyboard.descriptor = fileno(input);
    piped.descriptor = own_keyboard && role == STDIN_HAS_KEYS ? STDIN_FILENO : -1;
    if (pipe(signal_pipe) != 0 || fcntl(signal_pipe[1], F_SETFL, O_NONBLOCK) != 0)
        return "too many files are open";
    take_over_signals(); /* first, so that ncurses installs no handlers of its own */
    if (!start_curses(input)) {
        terminal_close();
        return "TERM does not name a terminal that can move its cursor";
    }
    handle_signals(crash_signals, COUNT_OF(crash_signals), restore_and_crash, (int)SA_RESETHAND);
    atexit(restore_terminal);
    return NULL;
}

void terminal_close(void) {
    restore_terminal();
    if (screen)
        delscreen(screen);
    screen = NULL;
    handle_signals(watched_signals, COUNT_OF(watched_signals), SIG_DFL, 0);
    close(signal_pipe[0]);
    close(signal_pipe[1]);
    if (own_keyboard)
        fclose(own_keyboard);
    own_keyboard = NULL;
    if (fatal_signal)
        raise(fatal_signal);
}

static int take_new_size(void) {
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    clearok(curscr, TRUE);
    return INPUT_RESIZED;
}

/* The whole process group stops, as it would have at the terminal's own control-Z. */
static int suspend(pid_t processes) {
    endwin();
    handle_signals(watched_signals, COUNT_OF(watched_signals), SIG_DFL, 0);
    kill(processes, SIGTSTP);
    take_over_signals();
    refresh();
    return take_new_size();
}

static int read_signal(void) {
    unsigned char number;
    if (read(signal_pipe[0], &number, 1) != 1)
        return INPUT_NONE;
    if (number == SIGWINCH || number == SIGCONT)
        return take_new_size();
    if (number == SIGTSTP)
        return suspend(getpid());
    if (number == SIGINT)
        return KEY_CONTROL_C;
    fatal_signal = number;
    return INPUT_KILLED;
}

static void fill(Input *input) {
    input->count -= input->next;
    memmove(input->bytes, input->bytes + input->next, input->count);
    input->next = 0;
    if (input->count == sizeof input->bytes)
        return;
    ssize_t count =
        read(input->descriptor, input->bytes + input->count, sizeof input->bytes - input->count);
    input->count += count > 0 ? (size_t)count : 0;
    if (count <= 0)
        input->descriptor = -1;
}

static bool has_byte(const Input *input) {
    return input->next < input->count;
}

int terminal_read(int milliseconds) {
    if (fatal_signal)
        return INPUT_KILLED;
    if (!has_byte(&keyboard) && !has_byte(&piped)) {
        struct pollfd sources[] = {{signal_pipe[0], POLLIN, 0},
                                   {keyboard.descriptor, POLLIN, 0},
                                   {piped.descriptor, POLLIN, 0}};
        int ready = poll(sources, COUNT_OF(sources), keyboard.descriptor < 0 ? 0 : milliseconds);
        if (ready < 0)
            poll(sources, 1, 0); /* a signal cut the wait short, and is in the pipe now */
        if (sources[0].revents)
            return read_signal();
        if (sources[1].revents)
            fill(&keyboard);
        if (sources[2].revents)
            fill(&piped);
    }
    if (has_byte(&keyboard)) {
        int key = keyboard.bytes[keyboard.next++];
        return key == KEY_CONTROL_Z ? suspend(0) : key == '\r' ? '\n' : key;
    }
    if (has_byte(&piped))
        return INPUT_PIPED + piped.bytes[piped.next++];
    return keyboard.descriptor < 0 ? INPUT_END : INPUT_NONE;
}

bool terminal_is_interrupted(void) {
    struct pollfd sources[] = {{signal_pipe[0], POLLIN, 0}, {keyboard.descriptor, POLLIN, 0}};
    poll(sources, COUNT_OF(sources), 0);
    if (sources[0].revents && read_signal() == KEY_CONTROL_C)
        return true;
    if (sources[1].revents)
        fill(&keyboard);
    const unsigned char *found =
        memchr(keyboard.bytes + keyboard.next, KEY_CONTROL_C, keyboard.count - keyboard.next);
    if (found)
        keyboard.next = (size_t)(found - keyboard.bytes) + 1;
    return found || fatal_signal;
}

unsigned terminal_rows(void) {
    return (unsigned)LINES;
}

unsigned terminal_columns(void) {
    return (unsigned)COLS;
}
