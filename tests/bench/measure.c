/* A time in seconds depends on the processor's clock rate, which varies.  So the length of a cycle
 * is measured just before and after each run, and the run's time is also given in cycles. */
#define _DEFAULT_SOURCE /* for wait4 */
#include "tests/bench/measure.h"

#include "posix/clock.h"
#include "tests/bench/native.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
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

/* Its standard output goes to the file `output`.  Returns what it used. */
static struct rusage run_command(const char *command) {
    pid_t child = fork();
    require(child >= 0, command);
    if (child == 0) {
        const char *script = text_of("exec %s > output < /dev/null", command);
        execl("/bin/sh", "sh", "-c", script, (char *)NULL);
        _exit(127);
    }

    int status = 1;
    struct rusage usage = {0};
    pid_t ended = wait4(child, &status, 0, &usage);
    require(ended == child && status == 0, command);
    return usage;
}

static Measure measure_once(const char *command) {
    double cycle_before = seconds_per_cycle();
    fflush(NULL);

    uint64_t start = clock_ns();
    struct rusage usage = run_command(command);
    double seconds = (double)(clock_ns() - start) / NS_PER_SECOND;

    /* A calibration that was disturbed looks slow, and would flatter the result. */
    double cycle = fmin(cycle_before, seconds_per_cycle());

    return (Measure){
        .seconds = seconds,
        .cycles = seconds / cycle,
        .mebibytes = (double)usage.ru_maxrss / RSS_PER_MEBIBYTE,
        .out = read_text("output"),
    };
}

Measure measure(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *command = keep(format_text_list(format, arguments));
    va_end(arguments);

    Measure best = measure_once(command);
    for (int i = 1; i < REPEATS; i++) {
        Measure next = measure_once(command);
        if (next.seconds < best.seconds)
            best = next;
    }
    return best;
}

/* Linux has the name in a file, and macOS and the BSDs each have a variable for it. */
const char *processor_name(void) {
    Outcome name = shell("{ sed -n 's/^model name[^:]*: //p' /proc/cpuinfo; "
                         "sysctl -n machdep.cpu.brand_string; sysctl -n hw.model; uname -m; }");
    return text_of("%.*s at %.2f GHz", (int)strcspn(name.out, "\n"), name.out,
                   1e-9 / seconds_per_cycle());
}
