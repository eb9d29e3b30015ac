/* Where the linker puts things, and the bytes that a line becomes there.
 *
 *     LinkedAddresses linked = link_addresses(view);
 *     SmalValue value = linked_value(&linked, module, mention->value);
 *     if (value.base == SMAL_ABSOLUTE) ...
 *     linked_addresses_free(&linked); */
#ifndef LANGUAGE_NAMES_LINE_BYTES_H
#define LANGUAGE_NAMES_LINE_BYTES_H

#include "language/names/inquiry.h"

typedef struct {
    const WorkspaceProgram *program; /* null unless it links */
    SmalDebugTable table;
} LinkedAddresses;

/* Links the likeliest program of a file, as `hawk run` would. */
LinkedAddresses link_addresses(const FileView *view);
void linked_addresses_free(LinkedAddresses *linked);

/* A value that cannot be made absolute stays as it is. */
SmalValue linked_value(const LinkedAddresses *linked, const WorkspaceModule *module,
                       SmalValue value);

/* The reader to speak for a header: one that is linked, if there is any.  Null if it has none. */
const WorkspaceModule *likeliest_reader(const FileView *view);

typedef struct {
    LineBytes bytes; /* its size is 0 if there are none */

    /* For a line of a macro's body: how many calls gave it bytes, and where the first is. */
    size_t call_count;
    const char *call_path;
    uint32_t call_line;
} BytesOfLine;

BytesOfLine find_bytes_of_line(const FileView *view, uint32_t line);
void line_bytes_free(LineBytes *bytes);

#endif
