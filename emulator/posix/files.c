/* A file is replaced by writing a temporary one beside it, and renaming that.  A reader then sees
 * the old contents or the new, and a failure on the way loses nothing. */
#include "posix/files.h"

#include "base/allocation.h"
#include "base/numbers.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *read_all(int descriptor, char **bytes, size_t *size) {
    size_t capacity = 0;
    for (;;) {
        if (*size == capacity) {
            capacity = (size_t)lesser(2 * capacity + 8192, MAX_FILE_SIZE + 1);
            *bytes = must_have(realloc(*bytes, capacity + 1));
        }

        ssize_t count = read(descriptor, *bytes + *size, capacity - *size);
        if (count < 0 && errno == EINTR)
            continue;
        if (count < 0)
            return strerror(errno);
        if (count == 0) {
            (*bytes)[*size] = '\0';
            return NULL;
        }

        *size += (size_t)count;
        if (*size > MAX_FILE_SIZE)
            return "it is larger than the limit of 64 MiB";
    }
}

const char *read_file(const char *path, char **bytes, size_t *size) {
    *bytes = NULL;
    *size = 0;

    /* Opening a pipe that has no writer would otherwise wait for ever. */
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return strerror(errno);
    fcntl(descriptor, F_SETFL, 0);

    const char *failure = read_all(descriptor, bytes, size);
    close(descriptor);
    if (failure) {
        free(*bytes);
        *bytes = NULL;
        *size = 0;
    }
    errno = 0;
    return failure;
}

/* Unlike mkstemp, this lets the umask choose the mode. */
static int create_beside(Replacement *replacement) {
    char *folder = folder_of(replacement->path);
    int descriptor = -1;
    errno = EEXIST;
    for (unsigned attempt = 0; descriptor < 0 && errno == EEXIST; attempt++) {
        char *name = format_text(".hawk-%ld-%u.tmp", (long)getpid(), attempt);
        free(replacement->temporary_path);
        replacement->temporary_path = join_path(folder, name);
        free(name);
        descriptor =
            open(replacement->temporary_path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    }
    free(folder);
    return descriptor;
}

static void forget(Replacement *replacement) {
    free(replacement->path);
    free(replacement->temporary_path);
    *replacement = (Replacement){0};
}

static const char *fail_with(int cause) {
    errno = cause;
    return strerror(cause);
}

const char *replacement_begin(Replacement *replacement, const char *path) {
    *replacement = (Replacement){0};
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        replacement->stream = fopen(path, "wb");
        if (!replacement->stream)
            return strerror(errno);
        return NULL;
    }

    /* A symbolic link stays, and the file behind it is replaced. */
    if (exists)
        replacement->path = realpath(path, NULL);
    if (!replacement->path)
        replacement->path = copy_text(path);

    int descriptor = create_beside(replacement);
    if (descriptor < 0) {
        int cause = errno;
        forget(replacement);
        return fail_with(cause);
    }

    if (exists)
        fchmod(descriptor, old.st_mode & 0777);
    replacement->stream = must_have(fdopen(descriptor, "wb"));
    return NULL;
}

const char *replacement_commit(Replacement *replacement) {
    bool is_written = !ferror(replacement->stream);
    if (fclose(replacement->stream) != 0)
        is_written = false;
    replacement->stream = NULL;

    if (is_written && replacement->temporary_path)
        is_written = rename(replacement->temporary_path, replacement->path) == 0;
    if (is_written) {
        forget(replacement);
        return NULL;
    }

    int cause = errno ? errno : EIO;
    replacement_abandon(replacement);
    return fail_with(cause);
}

void replacement_abandon(Replacement *replacement) {
    if (replacement->stream)
        fclose(replacement->stream);
    if (replacement->temporary_path)
        unlink(replacement->temporary_path);
    forget(replacement);
}

const char *replace_file(const char *path, const void *bytes, size_t size) {
    Replacement replacement;
    const char *failure = replacement_begin(&replacement, path);
    if (failure)
        return failure;

    if (size > 0)
        fwrite(bytes, 1, size, replacement.stream);
    return replacement_commit(&replacement);
}

bool is_same_file(const char *first, const char *second) {
    struct stat one, other;
    if (stat(first, &one) != 0)
        return false;
    if (stat(second, &other) != 0)
        return false;
    return S_ISREG(one.st_mode) && one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

bool is_same_folder(const char *one, const char *other) {
    char *real_one = realpath(one, NULL), *real_other = realpath(other, NULL);
    bool is_same = real_one && real_other && strcmp(real_one, real_other) == 0;
    free(real_one);
    free(real_other);
    return is_same;
}

/* 0 if there is nothing there. */
static mode_t mode_of(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return 0;
    return status.st_mode;
}

bool is_regular_file(const char *path) {
    return S_ISREG(mode_of(path));
}

bool is_folder(const char *path) {
    return S_ISDIR(mode_of(path));
}

bool is_symbolic_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

const char *make_folder(const char *path) {
    if (*path == '\0' || is_folder(path))
        return NULL;

    char *parent = folder_of(path);
    const char *failure = make_folder(parent);
    free(parent);
    if (failure || is_folder(path))
        return failure;
    return mkdir(path, 0777) == 0 ? NULL : strerror(errno);
}

bool is_special_file(const char *path) {
    mode_t mode = mode_of(path);
    return mode != 0 && !S_ISREG(mode);
}
