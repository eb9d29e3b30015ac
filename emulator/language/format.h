/* Lays a source out in columns, as `hawk fmt` does.
 *
 *     FormatRequest request = {.path = "main.a", .bytes = bytes, .size = size};
 *     FormattedText formatted = format_source(&host, &request);
 *     if (!formatted.failure && formatted.first_change > 0)
 *         save(formatted.bytes, formatted.size);
 *     free(formatted.bytes);
 *
 * Only blanks change, and every line keeps its number.  The source may have errors, which are not
 * reported.  The host is asked for the files that it USEs. */
#ifndef LANGUAGE_FORMAT_H
#define LANGUAGE_FORMAT_H

#include "base/host.h"

#include <stdint.h>

typedef struct {
    const char *path;
    const char *bytes; /* as they were saved */
    size_t size;
    const char *const *use_folders;
    size_t use_folder_count;
} FormatRequest;

typedef struct {
    char *bytes; /* in the source's encoding, with its line ends; null after a failure */
    size_t size;
    uint32_t first_change; /* a line's number, or 0 if nothing has changed */
    const char *failure;   /* why it was not formatted, as a phrase */
} FormattedText;

FormattedText format_source(const Host *host, const FormatRequest *request);

#endif
