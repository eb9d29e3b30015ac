/* Files of commands. */
#include "console/commands.h"

#include "posix/files.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_SOURCE_DEPTH = 16 };

bool debugger_run_script(Debugger *debugger, const char *text, size_t size) {
    char *lines = must_have(smal_normalise(text, size, &size));
    bool all_are_right = true;
    for (char *line = lines, *end; line < lines + size && !debugger->wants_quit; line = end + 1) {
        end = memchr(line, '\n', (size_t)(lines + size - line));
        *end = '\0';
        debugger->line_number++;
        all_are_right = debugger_execute(debugger, line) && all_are_right;
        if (!all_are_right && (debugger->build_has_failed || debugger->source_depth > 0))
            break;
    }
    free(lines);
    return all_are_right;
}

static bool run_file(Debugger *debugger, const char *path) {
    char *text;
    size_t size;
    const char *failure = debugger->source_depth < MAX_SOURCE_DEPTH
                              ? read_file(path, &text, &size)
                              : "files of commands are nested over 16 deep";
    if (failure)
        return complain(debugger, "cannot read %s: %s", path, failure);
    const char *script = debugger->script;
    unsigned line_number = debugger->line_number;
    debugger->script = path;
    debugger->line_number = 0;
    debugger->source_depth++;
    bool is_right = debugger_run_script(debugger, text, size);
    debugger->source_depth--;
    debugger->line_number = line_number;
    debugger->script = script;
    free(text);
    return is_right;
}

bool command_source(Debugger *debugger) {
    char *path = scan_path(debugger);
    bool is_right = path && scan_end(debugger) && run_file(debugger, path);
    free(path);
    return is_right;
}
