#include "posix/standard_streams.h"

#include "posix/clock.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NS_BETWEEN_LOOKS = NS_PER_SECOND / 4 };

static bool has_lost_reader;

/* open() takes the lowest number that is free. */
void reserve_standard_streams(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        int wrong_way = descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY;
        if (fcntl(descriptor, F_GETFD) == -1)
            open("/dev/null", wrong_way);
    }
}

bool is_pipe(FILE *stream) {
    struct stat status;
    if (fstat(fileno(stream), &status) != 0)
        return false;
    return S_ISFIFO(status.st_mode) || S_ISSOCK(status.st_mode);
}

void look_for_reader(uint64_t *next_look) {
    uint64_t now = clock_ns();
    if (now < *next_look)
        return;

    bool is_first_call = *next_look == 0;
    *next_look = now + NS_BETWEEN_LOOKS;
    if (is_first_call || !is_pipe(stdout))
        return;

    /* Linux gives POLLERR for a pipe with no reader, and the BSDs POLLHUP. */
    struct pollfd output = {.fd = STDOUT_FILENO, .events = POLLOUT};
    if (poll(&output, 1, 0) > 0 && (output.revents & (POLLERR | POLLHUP)))
        has_lost_reader = true;
}

bool reader_has_gone(void) {
    return has_lost_reader;
}

bool output_is_lost(void) {
    return has_lost_reader || ferror(stdout) || (ferror(stderr) && is_pipe(stderr));
}
