/* All that the core knows of the world outside it.  The core opens no file by itself: it asks its
 * host, which may be the operating system, an editor's unsaved buffers or a project in memory.
 *
 *     Host host = {.context = &my_project, .read_file = read_from_my_project};
 *     Program *program = program_build(&host, &options);
 *
 * Only `read_file` is required.  The core calls the others through the host_ functions below,
 * which say what happens when one is null. */
#ifndef BASE_HOST_H
#define BASE_HOST_H

#include "base/spool.h"
#include "base/text_list.h"

struct SmalDiagnostic;

typedef enum {
    FILE_READ,
    FILE_MISSING,
    FILE_UNREADABLE,
    FILE_FORBIDDEN /* it exists, but is not for this program to see */
} FileStatus;

typedef struct {
    FileStatus status;
    char *bytes; /* for the caller to free, with a zero byte after them; null unless it was read */
    size_t size;
    const char *failure; /* why it was not read, as a phrase; null if it was */
} FileContents;

/* Where errors, warnings and notes go.  A diagnostic lasts only for the call. */
typedef struct {
    void (*take)(void *context, const struct SmalDiagnostic *diagnostic);
    void *context;
} Reporter;

/* `write_file` and `list_folder` return NULL for success, and otherwise the cause as a phrase. */
typedef struct {
    void *context;
    FileContents (*read_file)(void *context, const char *path);
    const char *(*write_file)(void *context, const char *path, const void *bytes, size_t size);
    const char *(*list_folder)(void *context, const char *path, TextList *names);
    bool (*is_folder)(void *context, const char *path);
    bool (*is_same_file)(void *context, const char *one, const char *other);
    char *(*real_path)(void *context, const char *path);

    Reporter reporter;             /* if it has no callback, diagnostics are dropped */
    const SpoolStore *spool_store; /* if null, long logs stay in memory */
} Host;

FileContents host_read_file(const Host *host, const char *path);

/* Replaces a file in one step.  Without the callback, it fails. */
const char *host_write_file(const Host *host, const char *path, const void *bytes, size_t size);

/* Adds the names in a folder, in any order.  Without both callbacks, nothing is a folder. */
const char *host_list_folder(const Host *host, const char *path, TextList *names);
bool host_is_folder(const Host *host, const char *path);

/* Whether two paths lead to one file.  Without the callback, only equal paths do. */
bool host_is_same_file(const Host *host, const char *one, const char *other);

/* The path without links or dots, for the caller to free; NULL if there is nothing there.  Without
 * the callback, every path is real as it stands. */
char *host_real_path(const Host *host, const char *path);

void host_report(const Host *host, const struct SmalDiagnostic *diagnostic);

#endif
