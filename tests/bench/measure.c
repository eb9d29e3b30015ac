#define _DEFAULT_SOURCE /* for wait4 */
#include "tests/bench/measure.h"

#include "posix/clock.h"
#include "tests/bench/native.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#define RSS_PER_MEBIBYTE (1024.0 * 1024.0)
#else
#define RSS_PER_MEBIBYTE 1024.0
#endif

void require(bool is_right, const char *what) {
    if (!is_right) {
        fprintf(stderr, "bench: error: wrong result from %s\n", what);
        exit(1);
    }
}

bool is_installed(const char *command) {
    return shell("command -v %s", command).status == 0;
}

static Measure measure_once(const char *command) {
    double cycle = measure_cycle();
    fflush(NULL);
    uint64_t start = clock_ns();
    pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", text_of("exec %s > output < /dev/null", command),
              (char *)NULL);
        _exit(127);
    }
    int status = 1;
    struct rusage usage = {0};
    require(child > 0 && wait4(child, &status, 0, &usage) == child && status == 0, command);
    double seconds = (double)(clock_ns() - start) / NS_PER_SECOND, later_cycle = measure_cycle();
    /* A calibration that was disturbed looks slow, and would flatter the result. */
    return (Measure){seconds, seconds / (cycle < later_cycle ? cycle : later_cycle),
                     (double)usage.ru_maxrss / RSS_PER_MEBIBYTE, read_text("output")};
}

Measure measure(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *command = keep(format_text_list(format, arguments));
    va_end(arguments);
    Measure best = measure_once(command);
    for (int i = 1; i < REPEATS; i++) {
        Measure next = measure_once(command);
        best = next.seconds < best.seconds ? next : best;
    }
    return best;
}
