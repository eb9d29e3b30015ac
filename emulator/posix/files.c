/* A file is replaced by writing a temporary one beside it, syncing that to the disk, and renaming
 * it.  A reader then sees the old contents or the new, and a failure on the way loses nothing.
 *
 * That would be wrong for a file that the shell has opened for us, as in `>> log`: the old contents
 * would go, and so would all that we print afterwards.  Such a file is written through the
 * descriptor that is open already. */
#include "posix/files.h"

#include "base/allocation.h"
#include "base/numbers.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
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

static const char *fail_with(int cause) {
    errno = cause;
    return strerror(cause);
}

/* ---- Where an output goes ---- */

enum { MAX_LINKS = 40, MAX_LINK_SIZE = 4096, NOT_OPEN = -1 };

static bool is_one_file(const struct stat *one, const struct stat *other) {
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

static bool is_folder_of_descriptors(const char *folder) {
    char *real = realpath(*folder ? folder : ".", NULL);
    char *descriptors = realpath("/dev/fd", NULL);
    bool is_same = real && descriptors && strcmp(real, descriptors) == 0;
    free(real);
    free(descriptors);
    return is_same;
}

/* N for /dev/fd/N, however its folder is spelt. */
static int descriptor_named(const char *path) {
    const char *name = base_name(path);
    if (*name == '\0' || name[strspn(name, "0123456789")] != '\0')
        return NOT_OPEN;

    char *folder = folder_of(path);
    bool is_descriptor = is_folder_of_descriptors(folder);
    free(folder);

    long number = strtol(name, NULL, 10);
    if (!is_descriptor || number >= INT_MAX)
        return NOT_OPEN;
    return (int)number;
}

/* Follows symbolic links to their end, where there need be no file yet.  The caller frees it. */
static char *end_of_links(const char *path) {
    char *end = copy_text(path);
    for (unsigned count = 0; count < MAX_LINKS && descriptor_named(end) == NOT_OPEN; count++) {
        char target[MAX_LINK_SIZE + 1];
        ssize_t size = readlink(end, target, MAX_LINK_SIZE);
        if (size <= 0)
            break;
        target[size] = '\0';

        char *folder = folder_of(end);
        free(end);
        end = target[0] == '/' ? copy_text(target) : join_path(folder, target);
        free(folder);
    }
    return end;
}

static bool is_open_for_writing(int descriptor) {
    int flags = fcntl(descriptor, F_GETFL);
    return flags != -1 && (flags & O_ACCMODE) != O_RDONLY;
}

static bool writes_to(int descriptor, const struct stat *file) {
    struct stat open_file;
    if (fstat(descriptor, &open_file) != 0)
        return false;
    return is_one_file(&open_file, file) && is_open_for_writing(descriptor);
}

/* The descriptor that a path names, or the standard one that is writing to its file. */
static int descriptor_for(const char *path) {
    char *end = end_of_links(path);
    int named = descriptor_named(end);
    free(end);
    if (named != NOT_OPEN)
        return named;

    struct stat file;
    if (stat(path, &file) != 0)
        return NOT_OPEN;
    if (writes_to(STDOUT_FILENO, &file))
        return STDOUT_FILENO;
    if (writes_to(STDERR_FILENO, &file))
        return STDERR_FILENO;
    return NOT_OPEN;
}

bool is_written_in_place(const char *path) {
    return is_special_file(path) || descriptor_for(path) != NOT_OPEN;
}

/* A file that nobody may write is refused to root too, as someone has meant to protect it. */
static const char *check_permission(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0) {
        if (errno == ENOENT && *base_name(path) != '\0')
            return NULL;
        return fail_with(errno);
    }

    if (S_ISDIR(file.st_mode))
        return fail_with(EISDIR);
    if (!(file.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH))) {
        errno = EACCES;
        return "it is read-only";
    }
    if (access(path, W_OK) != 0)
        return fail_with(errno);
    return NULL;
}

/* ---- Writing in place ---- */

static const char *check_in_place(const char *path) {
    int descriptor = descriptor_for(path);
    if (descriptor == NOT_OPEN)
        return check_permission(path);
    if (is_open_for_writing(descriptor))
        return NULL;

    errno = EBADF;
    return "it is not open for writing";
}

/* The standard streams are shared, so that all that goes to them stays in order. */
static FILE *open_in_place(const char *path) {
    int descriptor = descriptor_for(path);
    if (descriptor == NOT_OPEN)
        return fopen(path, "wb");
    if (descriptor == STDOUT_FILENO)
        return stdout;
    if (descriptor == STDERR_FILENO)
        return stderr;

    int copy = dup(descriptor);
    if (copy < 0)
        return NULL;
    return fdopen(copy, "wb");
}

static const char *begin_in_place(Replacement *replacement, const char *path) {
    const char *failure = check_in_place(path);
    if (failure)
        return failure;

    fflush(stdout); /* the path may lead to the same place */
    replacement->stream = open_in_place(path);
    if (!replacement->stream)
        return fail_with(errno);
    return NULL;
}

/* ---- Replacing ---- */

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

/* Only root may give a file away, but anyone may keep it in a group of their own. */
static void copy_ownership(int descriptor, const struct stat *old) {
    int status = fchown(descriptor, old->st_uid, old->st_gid);
    if (status != 0)
        status = fchown(descriptor, (uid_t)-1, old->st_gid);
    (void)status;
    fchmod(descriptor, old->st_mode & 0777);
}

const char *replacement_begin(Replacement *replacement, const char *path) {
    *replacement = (Replacement){0};
    if (is_written_in_place(path))
        return begin_in_place(replacement, path);

    const char *failure = check_permission(path);
    if (failure)
        return failure;

    replacement->path = end_of_links(path);
    int descriptor = create_beside(replacement);
    if (descriptor < 0) {
        int cause = errno;
        forget(replacement);
        return fail_with(cause);
    }

    struct stat old;
    if (stat(path, &old) == 0)
        copy_ownership(descriptor, &old);
    replacement->stream = must_have(fdopen(descriptor, "wb"));
    return NULL;
}

static bool close_stream(Replacement *replacement) {
    FILE *stream = replacement->stream;
    replacement->stream = NULL;
    if (!stream || stream == stdout || stream == stderr)
        return true;
    return fclose(stream) == 0;
}

/* Some file systems cannot sync, and that is no reason to lose the output. */
static bool sync_to_disk(FILE *stream) {
    if (fsync(fileno(stream)) == 0)
        return true;
    return errno == EINVAL || errno == ENOTSUP || errno == ENOSYS;
}

static bool complete(Replacement *replacement) {
    if (fflush(replacement->stream) != 0 || ferror(replacement->stream))
        return false;
    if (!replacement->temporary_path)
        return close_stream(replacement);

    if (!sync_to_disk(replacement->stream))
        return false;
    if (!close_stream(replacement))
        return false;
    return rename(replacement->temporary_path, replacement->path) == 0;
}

const char *replacement_commit(Replacement *replacement) {
    if (complete(replacement)) {
        forget(replacement);
        return NULL;
    }

    int cause = errno ? errno : EIO;
    replacement_abandon(replacement);
    return fail_with(cause);
}

void replacement_abandon(Replacement *replacement) {
    close_stream(replacement);
    if (replacement->temporary_path)
        unlink(replacement->temporary_path);
    forget(replacement);
}

/* A pipe is not opened, as closing it again would tell its reader that all had come. */
const char *check_output(const char *path) {
    if (is_written_in_place(path))
        return check_in_place(path);

    Replacement trial;
    const char *failure = replacement_begin(&trial, path);
    if (!failure)
        replacement_abandon(&trial);
    return failure;
}

char *place_of_output(const char *path) {
    char *end = end_of_links(path);
    char *folder = folder_of(end);
    char *real = realpath(*folder ? folder : ".", NULL);
    char *place = real ? join_path(real, base_name(end)) : NULL;

    free(real);
    free(folder);
    free(end);
    return place;
}

const char *remove_output(const char *path) {
    if (!is_regular_file(path) || is_written_in_place(path))
        return NULL;

    const char *failure = check_permission(path);
    if (failure)
        return failure;

    char *end = end_of_links(path);
    if (unlink(end) != 0)
        failure = strerror(errno);
    free(end);
    return failure;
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

/* ---- What is there ---- */

bool is_same_file(const char *first, const char *second) {
    struct stat one, other;
    if (stat(first, &one) != 0)
        return false;
    if (stat(second, &other) != 0)
        return false;
    return S_ISREG(one.st_mode) && is_one_file(&one, &other);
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
