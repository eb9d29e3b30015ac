/* The breakpoints in the editor's gutter.  They may come at any time, but the debugger can take
 * them only while it is in the present. */
#include "front/web/core/machine/parts.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char *path;
    uint64_t line;
    unsigned number; /* the debugger's, or 0 */
    bool is_wanted;  /* if not, it is yet to be deleted */
    bool was_refused;
} GutterBreakpoint;

static struct {
    GutterBreakpoint *items;
    size_t count;
    Phrase problem; /* that the page has not been told of */
} gutter;

static void want_breakpoint(const char *path, uint64_t line) {
    for (size_t i = 0; i < gutter.count; i++) {
        GutterBreakpoint *known = &gutter.items[i];
        if (known->line == line && strcmp(known->path, path) == 0) {
            known->is_wanted = true;
            return;
        }
    }
    APPEND(gutter.items, gutter.count,
           (GutterBreakpoint){copy_text(path), line, .is_wanted = true});
}

static void place_breakpoint(Debugger *debugger, GutterBreakpoint *breakpoint) {
    if (breakpoint->was_refused || breakpoint_numbered(&debugger->breakpoints, breakpoint->number))
        return;

    Phrase error;
    BreakpointRequest request = {.location = {.file = breakpoint->path, .line = breakpoint->line}};
    const Breakpoint *added = debugger_add_breakpoint(debugger, &request, &error);
    breakpoint->number = added ? added->number : 0;
    breakpoint->was_refused = !added;

    /* The project may have other programs, with breakpoints of their own. */
    if (!added && source_files_include(&debugger->program->sources, breakpoint->path))
        gutter.problem = phrase_of("The breakpoint at %s:%llu does nothing: %s.", breakpoint->path,
                                   (unsigned long long)breakpoint->line, error.text);
}

void place_gutter_breakpoints(Debugger *debugger) {
    size_t kept = 0;
    for (size_t i = 0; i < gutter.count; i++) {
        GutterBreakpoint breakpoint = gutter.items[i];
        if (breakpoint.is_wanted) {
            place_breakpoint(debugger, &breakpoint);
            gutter.items[kept++] = breakpoint;
        } else {
            debugger_delete_breakpoint(debugger, breakpoint.number);
            free(breakpoint.path);
        }
    }
    gutter.count = kept;
}

void forget_placed_breakpoints(void) {
    for (size_t i = 0; i < gutter.count; i++) {
        gutter.items[i].number = 0;
        gutter.items[i].was_refused = false;
    }
}

void answer_breakpoint_problem(void) {
    if (gutter.problem.text[0] != '\0')
        answer_text("breakpointProblem", gutter.problem.text);
    gutter.problem = (Phrase){0};
}

REQUEST(setBreakpoints) {
    for (size_t i = 0; i < gutter.count; i++)
        gutter.items[i].is_wanted = false;

    size_t count = argument_count("places");
    for (size_t i = 0; i < count; i++) {
        char *path = argument_text(phrase_of("places.%zu.path", i).text);
        want_breakpoint(path, (uint64_t)argument_number(phrase_of("places.%zu.line", i).text));
        free(path);
    }
}
