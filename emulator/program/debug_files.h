/* The NAME.dbg beside an object file NAME.o.  The paths in it are relative to its own folder, so
 * a project can be moved, and be run from anywhere.  In a table they are as the host sees them. */
#ifndef PROGRAM_DEBUG_FILES_H
#define PROGRAM_DEBUG_FILES_H

#include "base/host.h"
#include "smal/debug_table.h"

/* An object, which a debug file is tied to by a checksum of the text. */
typedef struct {
    const char *path;
    const char *text;
    size_t size;
} ObjectFile;

/* The caller frees the result. */
char *debug_file_path(const char *object_path);

/* The contents of the file, which the caller frees. */
char *debug_file_text(const Host *host, ObjectFile object, const SmalDebugTable *table,
                      size_t *size);

/* Returns NULL, or the cause of the failure. */
const char *save_debug_file(const Host *host, ObjectFile object, const SmalDebugTable *table);

/* Returns false, leaving the table empty, if the file is missing, stale or damaged.  The last two
 * get a note. */
bool load_debug_file(const Host *host, ObjectFile object, SmalDebugTable *table);

#endif
