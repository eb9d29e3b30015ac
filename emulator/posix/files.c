#include "posix/files.h"

#include "base/allocation.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *read_all(int descriptor, char **bytes, size_t *size) {
    for (size_t capacity = 0;;) {
        if (*size == capacity) {
            capacity = capacity < MAX_FILE_SIZE / 2 ? 2 * capacity + 8192 : MAX_FILE_SIZE + 1;
            *bytes = must_have(realloc(*bytes, capacity + 1));
        }
        ssize_t count = read(descriptor, *bytes + *size, capacity - *size);
        if (count < 0 && errno != EINTR)
            return strerror(errno);
        if (count == 0) {
            (*bytes)[*size] = '\0';
            return NULL;
        }
        *size += count > 0 ? (size_t)count : 0;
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
        free(replacement->temporary_path);
        replacement->temporary_path = format_text("%s%s.hawk-%ld-%u.tmp", folder,
                                                  *folder ? "/" : "", (long)getpid(), attempt);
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

const char *replacement_begin(Replacement *replacement, const char *path) {
    *replacement = (Replacement){0};
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        replacement->stream = fopen(path, "wb");
        return replacement->stream ? NULL : strerror(errno);
    }
    /* A symbolic link stays, and the file behind it is replaced. */
    char *target = exists ? realpath(path, NULL) : NULL;
    replacement->path = target ? target : copy_text(path);
    int descriptor = create_beside(replacement);
    if (descriptor < 0) {
        int cause = errno;
        forget(replacement);
        return strerror(errno = cause);
    }
    if (exists)
        fchmod(descriptor, old.st_mode & 0777);
    replacement->stream = must_have(fdopen(descriptor, "wb"));
    return NULL;
}

const char *replacement_commit(Replacement *replacement) {
    bool written = !ferror(replacement->stream);
    written = fclose(replacement->stream) == 0 && written;
    replacement->stream = NULL;
    if (written && replacement->temporary_path)
        written = rename(replacement->temporary_path, replacement->path) == 0;
    if (written) {
        forget(replacement);
        return NULL;
    }
    int cause = errno ? errno : EIO;
    replacement_abandon(replacement);
    return strerror(errno = cause);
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
    return stat(first, &one) == 0 && stat(second, &other) == 0 && S_ISREG(one.st_mode) &&
           one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool has_suffix(const char *path, const char *suffix) {
    size_t length = strlen(path), suffix_length = strlen(suffix);
    return length >= suffix_length && strcmp(path + length - suffix_length, suffix) == 0;
}

const char *base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *folder_of(const char *path) {
    size_t length = (size_t)(base_name(path) - path);
    return copy_prefix(path, length > 1 ? length - 1 : length);
}

char *join_path(const char *folder, const char *name) {
    if (*name == '/' || *folder == '\0')
        return copy_text(name);
    return format_text("%s%s%s", folder, has_suffix(folder, "/") ? "" : "/", name);
}

char *with_suffix(const char *path, const char *suffix) {
    const char *dot = strrchr(base_name(path), '.');
    size_t length = dot ? (size_t)(dot - path) : strlen(path);
    return format_text("%.*s%s", (int)length, path, suffix);
}
