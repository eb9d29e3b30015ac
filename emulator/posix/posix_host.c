#include "posix/posix_host.h"

#include "posix/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* ---- Files ---- */

static FileContents read_from_disk(void *context, const char *path) {
    (void)context;
    FileContents file = {.status = FILE_READ};
    file.failure = read_file(path, &file.bytes, &file.size);
    if (!file.failure)
        return file;

    if (errno == ENOENT || errno == ENOTDIR)
        file.status = FILE_MISSING;
    else
        file.status = FILE_UNREADABLE;
    return file;
}

static const char *write_to_disk(void *context, const char *path, const void *bytes, size_t size) {
    (void)context;
    return replace_file(path, bytes, size);
}

static const char *list_on_disk(void *context, const char *path, TextList *names) {
    (void)context;
    struct dirent **entries;
    int count = scandir(path, &entries, NULL, NULL);
    if (count < 0)
        return strerror(errno);

    for (int i = 0; i < count; i++) {
        text_list_add(names, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return NULL;
}

static bool is_folder_on_disk(void *context, const char *path) {
    (void)context;
    return is_folder(path);
}

static bool is_same_on_disk(void *context, const char *one, const char *other) {
    (void)context;
    return is_same_file(one, other);
}

static char *real_path_on_disk(void *context, const char *path) {
    (void)context;
    return realpath(path, NULL);
}

/* ---- Spools ---- */

typedef struct {
    FILE *stream;
    uint64_t
        read_position; /* so that reading on in order needs no seek; UINT64_MAX after a write */
} TemporaryFile;

static _Noreturn void exit_for_temporary_file(void) {
    fprintf(stderr, "error: cannot use a temporary file: %s\n", strerror(errno));
    exit(1);
}

static void *open_temporary(void) {
    TemporaryFile *file = allocate(1, sizeof *file);
    file->stream = tmpfile();
    if (!file->stream)
        exit_for_temporary_file();
    return file;
}

static void seek_temporary(const TemporaryFile *file, uint64_t position) {
    if (fseeko(file->stream, (off_t)position, SEEK_SET) != 0)
        exit_for_temporary_file();
}

static void write_temporary(void *overflow, uint64_t position, const void *bytes, size_t size) {
    TemporaryFile *file = overflow;
    seek_temporary(file, position);
    if (fwrite(bytes, 1, size, file->stream) != size)
        exit_for_temporary_file();
    if (fflush(file->stream) != 0)
        exit_for_temporary_file();
    file->read_position = UINT64_MAX;
}

static void read_temporary(void *overflow, uint64_t position, void *bytes, size_t size) {
    TemporaryFile *file = overflow;
    if (position != file->read_position)
        seek_temporary(file, position);
    if (fread(bytes, 1, size, file->stream) != size)
        exit_for_temporary_file();
    file->read_position = position + size;
}

static void close_temporary(void *overflow) {
    TemporaryFile *file = overflow;
    fclose(file->stream);
    free(file);
}

static const SpoolStore temporary_files = {open_temporary, write_temporary, read_temporary,
                                           close_temporary};

Host posix_host(void) {
    return (Host){.read_file = read_from_disk,
                  .write_file = write_to_disk,
                  .list_folder = list_on_disk,
                  .is_folder = is_folder_on_disk,
                  .is_same_file = is_same_on_disk,
                  .real_path = real_path_on_disk,
                  .spool_store = &temporary_files};
}

Output output_on(FILE *stream) {
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    bool is_refused = no_colour && *no_colour;
    bool is_dumb = terminal && strcmp(terminal, "dumb") == 0;
    return (Output){stream, isatty(fileno(stream)) && !is_refused && !is_dumb};
}
