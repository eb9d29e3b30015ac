#include "posix/signals.h"

#include "base/allocation.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

/* The saving may be stuck, as on a pipe that nobody reads. */
enum { SECONDS_TO_SAVE = 5 };

static volatile sig_atomic_t first_signal;
static volatile sig_atomic_t other_input = -1;

void cut_off_input(int descriptor) {
    int saved_errno = errno;
    int empty = open("/dev/null", O_RDONLY);
    if (empty >= 0 && empty != descriptor) {
        dup2(empty, descriptor);
        close(empty);
    }
    errno = saved_errno;
}

static void die(int alarm_signal) {
    (void)alarm_signal;
    sigaction(ending_signal(), &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
    raise(ending_signal());
}

/* A second signal does not hurry things, since `timeout` sends each of its own twice. */
void take_ending_signal(int number) {
    if (first_signal)
        return;

    first_signal = number;
    cut_off_input(STDIN_FILENO);
    if (other_input >= 0)
        cut_off_input((int)other_input);

    sigaction(SIGALRM, &(struct sigaction){.sa_handler = die}, NULL);
    alarm(SECONDS_TO_SAVE);
}

void catch_ending_signals(void) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = take_ending_signal, .sa_flags = SA_RESTART};

    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        struct sigaction old;
        sigaction(numbers[i], NULL, &old);
        if (old.sa_handler != SIG_IGN)
            sigaction(numbers[i], &action, NULL);
    }
}

void end_input_on_signal(int descriptor) {
    other_input = descriptor;
}

int ending_signal(void) {
    return (int)first_signal;
}

void die_of_ending_signal(void) {
    if (!first_signal)
        return;

    fflush(stdout);
    fflush(stderr);
    die(SIGALRM);
}
