/* The watchpoints, and the breakpoints that no mark in the gutter can stand for.  Stop ends the
 * worker, so the page keeps them: it is told them after each command, and gives them back with the
 * next run.  They are then looked up afresh, as after `reload`. */
#include "front/web/core/machine/parts.h"

#include <stdlib.h>

static void answer_kept_stop(const Breakpoint *breakpoint) {
    const BreakpointRequest *request = &breakpoint->request;
    answer_open_object(NULL);
    answer_number("number", breakpoint->number);
    answer_number("kind", breakpoint->kind);
    answer_text("module", breakpoint->module);
    answer_bool("isDisabled", breakpoint->is_disabled);
    answer_number("targetRegister", breakpoint->target.register_number);
    answer_number("targetAddress", breakpoint->target.address);

    answer_text("file", request->location.file);
    answer_number("line", (double)request->location.line);
    answer_text("expression", request->location.expression);
    answer_number("address", request->location.address);
    answer_text("watched", request->watched);
    answer_text("condition", request->condition);
    answer_text("description", request->description);
    answer_bool("isForReads", request->is_for_reads);
    answer_bool("readsFields", request->reads_fields);
    answer_close();
}

void answer_kept_stops(const Debugger *debugger) {
    answer_open_list("keptStops");
    for (size_t i = 0; i < debugger->breakpoints.count; i++) {
        const Breakpoint *breakpoint = &debugger->breakpoints.items[i];
        if (!breakpoint->request.is_temporary && !is_for_gutter(debugger, breakpoint))
            answer_kept_stop(breakpoint);
    }
    answer_close();
}

static double kept_number(size_t index, const char *key) {
    return argument_number(phrase_of("keptStops.%zu.%s", index, key).text);
}

/* It may be null.  It lasts as long as the list. */
static const char *kept_text(size_t index, const char *key, TextList *texts) {
    size_t size;
    char *text = argument_bytes(phrase_of("keptStops.%zu.%s", index, key).text, &size);
    if (!text)
        return NULL;

    text_list_add(texts, text);
    free(text);
    return texts->items[texts->count - 1];
}

static BreakpointRequest kept_request(size_t index, TextList *texts) {
    BreakpointRequest request = {0};
    request.location.file = kept_text(index, "file", texts);
    request.location.line = (uint64_t)kept_number(index, "line");
    request.location.expression = kept_text(index, "expression", texts);
    request.location.address = (uint32_t)kept_number(index, "address");
    request.watched = kept_text(index, "watched", texts);
    request.condition = kept_text(index, "condition", texts);
    request.description = kept_text(index, "description", texts);
    request.is_for_reads = kept_number(index, "isForReads") != 0;
    request.reads_fields = kept_number(index, "readsFields") != 0;
    return request;
}

void restore_kept_stops(Debugger *debugger) {
    size_t count = argument_count("keptStops");
    for (size_t i = 0; i < count; i++) {
        TextList texts = {0};
        Breakpoint earlier = {.request = kept_request(i, &texts)};
        earlier.number = (unsigned)kept_number(i, "number");
        earlier.kind = (BreakpointKind)kept_number(i, "kind");
        earlier.module = argument_text(phrase_of("keptStops.%zu.module", i).text);
        earlier.is_disabled = kept_number(i, "isDisabled") != 0;
        earlier.target.register_number = (unsigned)kept_number(i, "targetRegister");
        earlier.target.address = (uint32_t)kept_number(i, "targetAddress");

        debugger_inherit_breakpoint(debugger, &earlier);
        free(earlier.module);
        text_list_free(&texts);
    }
}

void report_lost_stops(const Debugger *debugger) {
    for (size_t i = 0; i < debugger->breakpoints.count; i++) {
        const Breakpoint *breakpoint = &debugger->breakpoints.items[i];
        if (breakpoint->is_found || breakpoint->is_disabled)
            continue;

        const char *kind = breakpoint->request.watched ? "Watchpoint" : "Breakpoint";
        note_breakpoint_problem(phrase_of("%s %u, %s, has no place in the program now.", kind,
                                          breakpoint->number,
                                          breakpoint_description(breakpoint).text));
    }
}
