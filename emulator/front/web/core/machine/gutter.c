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
    TextList problems; /* that the page has not been told of */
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
        note_breakpoint_problem(phrase_of("The breakpoint at %s:%llu does nothing: %s.",
                                          breakpoint->path, (unsigned long long)breakpoint->line,
                                          error.text));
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

void note_breakpoint_problem(Phrase sentence) {
    text_list_add(&gutter.problems, sentence.text);
}

void answer_breakpoint_problems(void) {
    answer_open_list("breakpointProblems");
    for (size_t i = 0; i < gutter.problems.count; i++)
        answer_text(NULL, gutter.problems.items[i]);
    answer_close();

    text_list_free(&gutter.problems);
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

/* ---- What commands have done to the breakpoints ---- */

static void answer_place(const GutterBreakpoint *breakpoint) {
    answer_open_object(NULL);
    answer_text("path", breakpoint->path);
    answer_number("line", (double)breakpoint->line);
    answer_close();
}

/* The line whose mark in the gutter would mean just the same, if there is one. */
static ShownLine line_for_gutter(const Lookup *lookup, const Breakpoint *breakpoint) {
    const BreakpointRequest *request = &breakpoint->request;
    bool is_plain = breakpoint->kind == BREAK_AT_PLACE && !request->condition &&
                    !request->is_temporary && !breakpoint->is_disabled;
    if (!is_plain || breakpoint->addresses.count != 1)
        return (ShownLine){0};

    uint32_t address = breakpoint->addresses.items[0];
    const SmalSpan *span = line_at(lookup, address);
    if (!span || span->start.offset != address || is_system_address(lookup, address))
        return (ShownLine){0};
    return line_of_breakpoint(lookup, breakpoint);
}

static bool gutter_has(unsigned number, ShownLine line) {
    for (size_t i = 0; i < gutter.count; i++) {
        const GutterBreakpoint *known = &gutter.items[i];
        bool is_there = known->line == line.number && strcmp(known->path, line.path) == 0;
        if (known->is_wanted && (known->number == number || is_there))
            return true;
    }
    return false;
}

bool is_for_gutter(const Debugger *debugger, const Breakpoint *breakpoint) {
    for (size_t i = 0; i < gutter.count; i++) {
        if (gutter.items[i].number == breakpoint->number)
            return true;
    }
    return line_for_gutter(debugger->lookup, breakpoint).path != NULL;
}

static void answer_deleted(const Breakpoints *breakpoints) {
    answer_open_list("deleted");
    for (size_t i = 0; i < gutter.count; i++) {
        GutterBreakpoint *known = &gutter.items[i];
        if (known->number != 0 && !breakpoint_numbered(breakpoints, known->number)) {
            known->is_wanted = false;
            answer_place(known);
        }
    }
    answer_close();
}

/* The page must make the same changes to its own list. */
REQUEST(takeBreakpointsOfCommands) {
    const Debugger *debugger = shown_debugger();
    if (!debugger)
        return;

    answer_deleted(&debugger->breakpoints);
    answer_open_list("added");
    for (size_t i = 0; i < debugger->breakpoints.count; i++) {
        const Breakpoint *breakpoint = &debugger->breakpoints.items[i];
        ShownLine line = line_for_gutter(debugger->lookup, breakpoint);
        if (!line.path || gutter_has(breakpoint->number, line))
            continue;

        APPEND(gutter.items, gutter.count,
               (GutterBreakpoint){copy_text(line.path), line.number, breakpoint->number,
                                  .is_wanted = true});
        answer_place(&gutter.items[gutter.count - 1]);
    }
    answer_close();
}
