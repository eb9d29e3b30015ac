/* The call stack as the rows of a pane.  Level 0 is the innermost, as in
 * debugger/records/records.h.
 *
 *     for (size_t level = 0; level < frame_count(debugger); level++) {
 *         CallRow row = call_row(debugger, level);
 *         ... row.name, row.line.path, row.line.number ...
 *     } */
#ifndef REPORT_PANES_CALL_ROWS_H
#define REPORT_PANES_CALL_ROWS_H

#include "debugger/debugger.h"

/* The path lasts as long as the program.  It is null if the line is unknown or cannot be read. */
typedef struct {
    const char *path;
    uint32_t number;
} ShownLine;

ShownLine shown_line(const Lookup *lookup, uint32_t file, uint32_t number);
ShownLine shown_line_at(const Lookup *lookup, uint32_t address);

typedef struct {
    Phrase name;
    uint32_t address;
    ShownLine line;
    bool is_system;
} CallRow;

CallRow call_row(const Debugger *debugger, size_t level);

/* The innermost level that is the user's own code, or 0 if none is. */
size_t innermost_user_level(const Debugger *debugger);

/* The line that a breakpoint really stops at; in a macro, that is a line of its body.  This path
 * lasts only as long as the breakpoint stays where it is in the debugger's list. */
ShownLine line_of_breakpoint(const Lookup *lookup, const Breakpoint *breakpoint);

#endif
