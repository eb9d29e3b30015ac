/* The NAME.dbg beside an object file NAME.o.  The paths in it are relative to its own folder, so
 * a project can be moved, and be run from anywhere.  In a table they are as the process sees them.
 */
#ifndef PROGRAM_DEBUG_FILES_H
#define PROGRAM_DEBUG_FILES_H

#include "smal/debug_table.h"

/* The caller frees the result. */
char *debug_file_path(const char *object_path);

/* The contents of the file, which the caller frees. */
char *debug_file_text(const char *object_path, const SmalDebugTable *table, const char *object,
                      size_t object_size, size_t *size);

/* Returns NULL, or the cause of the failure. */
const char *save_debug_file(const char *object_path, const SmalDebugTable *table,
                            const char *object, size_t object_size);

/* Returns false, leaving the table empty, if the file is missing, stale or damaged. */
bool load_debug_file(const char *object_path, SmalDebugTable *table, const char *object,
                     size_t object_size);

#endif
