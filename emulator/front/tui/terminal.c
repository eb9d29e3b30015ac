/* ncurses draws, but input is read here, so that the program gets each byte as it was typed.
 *
 * One select() waits on three descriptors: the keyboard, any keys piped to standard input, and a
 * pipe of our own.  A signal's handler only writes its number into that pipe.  So a wait cannot
 * miss a signal, and the signal is acted on outside the handler, where ncurses may be called.
 * poll() would not do: on macOS it cannot wait for /dev/tty. */
#include "front/tui/terminal.h"

#include "base/allocation.h"
#include "posix/signals.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

/* The bytes from `next` up to `count` have been read, but not yet handed out. */
typedef struct {
    int descriptor; /* -1 once it has ended */
    unsigned char bytes[4096];
    size_t next, count;
} InputBuffer;

enum { READ_END, WRITE_END };

/* What kill() takes for the caller's process group. */
enum { WHOLE_JOB = 0 };

static SCREEN *screen;
static FILE *own_keyboard; /* /dev/tty, when standard input has another use */
static InputBuffer keyboard, piped_keys;
static int signal_pipe[2];
static int fatal_signal; /* to be passed on once the terminal is restored */

static const int watched_signals[] = {SIGWINCH, SIGTSTP, SIGCONT, SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static const int crash_signals[] = {SIGSEGV, SIGBUS, SIGABRT};

static void forward_signal(int number) {
    unsigned char byte = (unsigned char)number;
    ssize_t written = write(signal_pipe[WRITE_END], &byte, 1);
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

static void give_back_signals(void) {
    handle_signals(watched_signals, COUNT_OF(watched_signals), SIG_DFL, 0);
}

static bool open_signal_pipe(void) {
    if (pipe(signal_pipe) != 0)
        return false;
    if (signal_pipe[READ_END] >= FD_SETSIZE) /* the keyboard's number is lower */
        return false;
    return fcntl(signal_pipe[WRITE_END], F_SETFL, O_NONBLOCK) == 0;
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

    FILE *input = stdin;
    piped_keys.descriptor = -1;
    if (role != STDIN_IS_KEYBOARD && !isatty(STDIN_FILENO)) {
        own_keyboard = fopen("/dev/tty", "r");
        if (!own_keyboard)
            return "standard input is in use, and there is no other keyboard";

        input = own_keyboard;
        if (role == STDIN_HAS_KEYS)
            piped_keys.descriptor = STDIN_FILENO;
    }
    keyboard.descriptor = fileno(input);

    if (!open_signal_pipe())
        return "too many files are open";

    take_over_signals(); /* first, so that ncurses installs no handlers of its own */
    fatal_signal = ending_signal();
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

    give_back_signals();
    catch_ending_signals();
    close(signal_pipe[READ_END]);
    close(signal_pipe[WRITE_END]);

    if (own_keyboard)
        fclose(own_keyboard);
    own_keyboard = NULL;

    if (fatal_signal)
        take_ending_signal(fatal_signal);
}

/* The next drawing then repaints the whole screen. */
static void take_new_size(void) {
    struct winsize size;
    int status = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    if (status == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);

    clearok(curscr, TRUE);
}

/* Returns after `fg`. */
static void suspend(pid_t processes) {
    endwin();
    give_back_signals();
    kill(processes, SIGTSTP);

    take_over_signals();
    refresh();
    take_new_size();
}

/* Acts on the next signal in the pipe, and returns it as terminal_read does. */
static int take_signal(void) {
    unsigned char number;
    if (read(signal_pipe[READ_END], &number, 1) != 1)
        return INPUT_NONE;

    switch (number) {
    case SIGWINCH:
    case SIGCONT:
        take_new_size();
        return INPUT_RESIZED;
    case SIGTSTP:
        suspend(getpid());
        return INPUT_RESIZED;
    case SIGINT:
        return KEY_CONTROL_C;
    default:
        fatal_signal = number;
        return INPUT_KILLED;
    }
}

static void refill(InputBuffer *input) {
    input->count -= input->next;
    memmove(input->bytes, input->bytes + input->next, input->count);
    input->next = 0;

    size_t room = sizeof input->bytes - input->count;
    if (room == 0)
        return;

    ssize_t count = read(input->descriptor, input->bytes + input->count, room);
    if (count > 0)
        input->count += (size_t)count;
    else
        input->descriptor = -1;
}

static bool has_byte(const InputBuffer *input) {
    return input->next < input->count;
}

/* Returns those that can be read, which is none if the time runs out or a signal comes.  It passes
 * over a descriptor of -1. */
static fd_set wait_for_any(const int *descriptors, size_t count, int milliseconds) {
    fd_set ready;
    FD_ZERO(&ready);
    int limit = 0;
    for (size_t i = 0; i < count; i++) {
        if (descriptors[i] >= 0)
            FD_SET(descriptors[i], &ready);
        if (descriptors[i] >= limit)
            limit = descriptors[i] + 1;
    }

    struct timeval time = {milliseconds / 1000, milliseconds % 1000 * 1000};
    if (select(limit, &ready, NULL, NULL, milliseconds == WAIT_FOREVER ? NULL : &time) < 0)
        FD_ZERO(&ready);
    return ready;
}

static bool is_among(int descriptor, fd_set ready) {
    return descriptor >= 0 && FD_ISSET(descriptor, &ready);
}

static bool is_readable(int descriptor) {
    return is_among(descriptor, wait_for_any(&descriptor, 1, 0));
}

/* Returns true if a signal is in the pipe.  Otherwise it buffers whatever bytes have come. */
static bool wait_for_signal_or_bytes(int milliseconds) {
    int sources[] = {signal_pipe[READ_END], keyboard.descriptor, piped_keys.descriptor};
    if (keyboard.descriptor < 0)
        milliseconds = 0;

    errno = 0;
    fd_set ready = wait_for_any(sources, COUNT_OF(sources), milliseconds);

    /* A signal that cuts the wait short is in the pipe afterwards. */
    if (errno == EINTR)
        return is_readable(signal_pipe[READ_END]);
    if (is_among(signal_pipe[READ_END], ready))
        return true;

    if (is_among(keyboard.descriptor, ready))
        refill(&keyboard);
    if (is_among(piped_keys.descriptor, ready))
        refill(&piped_keys);
    return false;
}

static int take_typed_byte(void) {
    int byte = keyboard.bytes[keyboard.next++];
    if (byte == '\r')
        return '\n';

    /* In raw mode the terminal does not stop the job itself. */
    if (byte == KEY_CONTROL_Z) {
        suspend(WHOLE_JOB);
        return INPUT_RESIZED;
    }
    return byte;
}

int terminal_read(int milliseconds) {
    if (fatal_signal)
        return INPUT_KILLED;

    if (!has_byte(&keyboard) && !has_byte(&piped_keys)) {
        if (wait_for_signal_or_bytes(milliseconds))
            return take_signal();
    }

    if (has_byte(&keyboard))
        return take_typed_byte();
    if (has_byte(&piped_keys))
        return INPUT_PIPED + piped_keys.bytes[piped_keys.next++];
    if (keyboard.descriptor < 0)
        return INPUT_END;
    return INPUT_NONE;
}

bool terminal_is_interrupted(void) {
    if (is_readable(signal_pipe[READ_END])) {
        if (take_signal() == KEY_CONTROL_C)
            return true;
    }

    if (is_readable(keyboard.descriptor))
        refill(&keyboard);

    for (size_t i = keyboard.next; i < keyboard.count; i++) {
        if (keyboard.bytes[i] == KEY_CONTROL_C) {
            keyboard.next = i + 1;
            return true;
        }
    }
    return fatal_signal != 0;
}

unsigned terminal_rows(void) {
    return (unsigned)LINES;
}

unsigned terminal_columns(void) {
    return (unsigned)COLS;
}
