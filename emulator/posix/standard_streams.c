#include "posix/standard_streams.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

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

bool output_is_lost(void) {
    return ferror(stdout) || (ferror(stderr) && is_pipe(stderr));
}
