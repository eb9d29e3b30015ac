/* From a breakpoint as the client wrote it to the debugger's own. */
#include "front/dap/parts.h"

#include <string.h>

/* An empty box in the client is no text at all. */
static const char *filled_member(const json_t *wish, const char *name) {
    const char *text = json_text_member(wish, name, "");
    return text[strspn(text, " \t")] == '\0' ? NULL : text;
}

/* The client's lines are those of the file as it is now. */
static bool has_changed_since_build(const Debugger *debugger, const char *path) {
    const SourceFiles *sources = &debugger->program->sources;
    for (size_t i = 0; i < sources->count; i++) {
        const SourceFile *built = &sources->files[i];
        if (!built->text || !host_is_same_file(&debugger->host, built->path, path))
            continue;

        FileContents now = host_read_file(&debugger->host, path);
        bool is_same =
            now.bytes && now.size == built->size && memcmp(now.bytes, built->text, now.size) == 0;
        free(now.bytes);
        return !is_same;
    }
    return false;
}

static bool read_line(const Adapter *adapter, ClientBreakpoint *breakpoint, Location *location) {
    json_int_t line = json_integer_member(breakpoint->wish, "line", -1);
    if (line < adapter->first_line || line > INT32_MAX) {
        breakpoint->problem = phrase_of("there is no such line");
        return false;
    }
    if (has_changed_since_build(adapter->debugger, breakpoint->path)) {
        breakpoint->problem = phrase_of("%s has changed since the program was built; restart it",
                                        base_name(breakpoint->path));
        return false;
    }

    *location = (Location){breakpoint->path, .line = (uint64_t)(line + 1 - adapter->first_line)};
    return true;
}

static bool read_instruction(Adapter *adapter, ClientBreakpoint *breakpoint, Location *location) {
    int64_t address;
    if (!read_address_member(adapter, breakpoint->wish, "instructionReference", &address)) {
        breakpoint->problem = phrase_of("%s", adapter->refusal);
        return false;
    }
    if (address < 0 || address > UINT32_MAX) {
        breakpoint->problem = phrase_of("there is no such address");
        return false;
    }

    location->address = (uint32_t)address;
    return true;
}

static bool read_place(Adapter *adapter, ClientBreakpoint *breakpoint, BreakpointRequest *request) {
    switch (breakpoint->kind) {
    case CLIENT_AT_LINE:
        return read_line(adapter, breakpoint, &request->location);
    case CLIENT_AT_INSTRUCTION:
        return read_instruction(adapter, breakpoint, &request->location);
    case CLIENT_AT_FUNCTION:
        request->location.expression = json_text_member(breakpoint->wish, "name", "");
        return true;
    default:
        request->watched = json_text_member(breakpoint->wish, "dataId", "");
        return true;
    }
}

static unsigned add(Debugger *debugger, const BreakpointRequest *request, Phrase *problem) {
    Phrase error;
    const Breakpoint *added = debugger_add_breakpoint(debugger, request, &error);
    if (!added) {
        *problem = error;
        return 0;
    }

    *problem = added->remark.caveat;
    return added->number;
}

void place_breakpoint(Adapter *adapter, ClientBreakpoint *breakpoint) {
    Debugger *debugger = adapter->debugger;
    if (!debugger || !debugger->session) {
        breakpoint->problem = phrase_of("the program has not been built yet");
        return;
    }
    if (adapter->launch.is_undebugged) {
        breakpoint->problem = phrase_of("the program is running without debugging");
        return;
    }

    BreakpointRequest request = {.condition = filled_member(breakpoint->wish, "condition"),
                                 .log_message = filled_member(breakpoint->wish, "logMessage"),
                                 .reads_fields = true};
    const char *hits = filled_member(breakpoint->wish, "hitCondition");
    if (hits && !read_hit_rule(hits, &request.hit_rule, &breakpoint->problem))
        return;
    if (!read_place(adapter, breakpoint, &request))
        return;

    const char *access =
        request.watched ? json_text_member(breakpoint->wish, "accessType", "") : "";
    request.is_for_reads = strcmp(access, "read") == 0 || strcmp(access, "readWrite") == 0;
    select_frame(debugger, 0);
    breakpoint->numbers[0] = add(debugger, &request, &breakpoint->problem);

    request.is_for_reads = false;
    if (breakpoint->numbers[0] != 0 && strcmp(access, "readWrite") == 0)
        breakpoint->numbers[1] = add(debugger, &request, &breakpoint->problem);
    adapter->last_seen_number = debugger->breakpoints.last_number;
}
