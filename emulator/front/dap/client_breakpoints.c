/* The client's breakpoints.  Each request replaces a whole group: those of one file, or all of one
 * other kind.  One that the request repeats stays as it is, and so keeps its id and its hits. */
#include "front/dap/parts.h"

#include <string.h>

const ClientBreakpoint *client_breakpoint_numbered(const Adapter *adapter, unsigned number) {
    for (size_t i = 0; i < adapter->breakpoint_count && number != 0; i++) {
        const ClientBreakpoint *breakpoint = &adapter->breakpoints[i];
        if (breakpoint->numbers[0] == number || breakpoint->numbers[1] == number)
            return breakpoint;
    }
    return NULL;
}

static void unplace(Adapter *adapter, ClientBreakpoint *breakpoint) {
    for (size_t i = 0; i < COUNT_OF(breakpoint->numbers); i++) {
        if (breakpoint->numbers[i] != 0)
            debugger_delete_breakpoint(adapter->debugger, breakpoint->numbers[i]);
        breakpoint->numbers[i] = 0;
    }
}

static void free_client_breakpoint(ClientBreakpoint *breakpoint) {
    free(breakpoint->path);
    json_decref(breakpoint->wish);
    json_decref(breakpoint->state);
}

void client_breakpoints_free(Adapter *adapter) {
    for (size_t i = 0; i < adapter->breakpoint_count; i++)
        free_client_breakpoint(&adapter->breakpoints[i]);
    free(adapter->breakpoints);
}

static ClientBreakpoint take_out(Adapter *adapter, size_t index) {
    ClientBreakpoint *gap = &adapter->breakpoints[index], taken = *gap;
    adapter->breakpoint_count--;
    memmove(gap, gap + 1, (adapter->breakpoint_count - index) * sizeof *gap);
    return taken;
}

/* ---- What the client is told ---- */

static const Breakpoint *placed_as(const Adapter *adapter, const ClientBreakpoint *breakpoint) {
    if (breakpoint->numbers[0] == 0)
        return NULL;
    return breakpoint_numbered(&adapter->debugger->breakpoints, breakpoint->numbers[0]);
}

static json_t *state_of(Adapter *adapter, const ClientBreakpoint *breakpoint) {
    const Breakpoint *placed = placed_as(adapter, breakpoint);
    bool is_verified = placed && placed->is_found && !placed->is_disabled;
    json_t *state = must_have(json_pack("{sI sb}", "id", breakpoint->id, "verified", is_verified));

    const char *message = breakpoint->problem.text;
    if (placed && !placed->is_found)
        message = "it has no place in the program now";
    else if (placed && placed->is_disabled)
        message = "it has been disabled in the debug console";
    if (message[0] != '\0')
        set_json_member(state, "message", json_text(message));

    if (placed && placed->addresses.count > 0) {
        set_source_and_line(adapter, state, "source",
                            line_of_breakpoint(adapter->debugger->lookup, placed));
        set_json_member(state, "instructionReference", json_address(placed->addresses.items[0]));
    }

    /* The client may know the file by another of its paths. */
    json_t *source = json_object_get(state, "source");
    if (breakpoint->path && breakpoint->path[0] == '/' && json_object_get(source, "path"))
        set_json_member(source, "path",
                        json_exact_text(breakpoint->path, strlen(breakpoint->path)));
    return state;
}

/* Returns whether that has changed. */
static bool update_state(Adapter *adapter, ClientBreakpoint *breakpoint) {
    json_t *old = breakpoint->state;
    breakpoint->state = state_of(adapter, breakpoint);
    bool has_changed = !json_equal(old, breakpoint->state);
    json_decref(old);
    return has_changed;
}

static void send_state(Adapter *adapter, const char *reason, const ClientBreakpoint *breakpoint) {
    send_event(adapter, "breakpoint",
               json_pack("{ss sO}", "reason", reason, "breakpoint", breakpoint->state));
}

/* ---- At a launch or a restart ---- */

void unplace_breakpoints(Adapter *adapter) {
    for (size_t i = 0; i < adapter->breakpoint_count; i++)
        unplace(adapter, &adapter->breakpoints[i]);
}

void place_breakpoints(Adapter *adapter) {
    for (size_t i = 0; i < adapter->breakpoint_count; i++) {
        ClientBreakpoint *breakpoint = &adapter->breakpoints[i];
        place_breakpoint(adapter, breakpoint);
        if (update_state(adapter, breakpoint))
            send_state(adapter, "changed", breakpoint);
    }
}

/* ---- After a command ---- */

/* The client can be told of no condition, so only a plain breakpoint can become one of its own. */
static void adopt(Adapter *adapter, const Breakpoint *made) {
    ShownLine line = line_of_breakpoint(adapter->debugger->lookup, made);
    bool is_plain = !made->request.condition && !made->request.is_temporary;
    if (!is_plain || !line.path || is_system_path(line.path) || !made->request.location.file)
        return;

    adapter->last_breakpoint_id++;
    ClientBreakpoint breakpoint = {adapter->last_breakpoint_id, CLIENT_AT_LINE,
                                   whole_path(&adapter->rooted, line.path),
                                   json_pack("{sI}", "line", line.number - 1 + adapter->first_line),
                                   .numbers = {made->number}};
    update_state(adapter, &breakpoint);
    send_state(adapter, "new", &breakpoint);
    APPEND(adapter->breakpoints, adapter->breakpoint_count, breakpoint);
}

void follow_breakpoints(Adapter *adapter) {
    for (size_t i = adapter->breakpoint_count; i-- > 0;) {
        ClientBreakpoint *breakpoint = &adapter->breakpoints[i];
        if (breakpoint->numbers[0] != 0 && !placed_as(adapter, breakpoint)) {
            ClientBreakpoint deleted = take_out(adapter, i);
            send_state(adapter, "removed", &deleted);
            unplace(adapter, &deleted);
            free_client_breakpoint(&deleted);
        } else if (update_state(adapter, breakpoint)) {
            send_state(adapter, "changed", breakpoint);
        }
    }

    const Breakpoints *all = &adapter->debugger->breakpoints;
    for (size_t i = 0; i < all->count; i++) {
        if (all->items[i].number > adapter->last_seen_number)
            adopt(adapter, &all->items[i]);
    }
    adapter->last_seen_number = all->last_number;
}

/* ---- Requests ---- */

static bool is_in_group(const Adapter *adapter, const ClientBreakpoint *breakpoint,
                        ClientBreakpointKind kind, const char *path) {
    if (breakpoint->kind != kind)
        return false;
    if (!path || strcmp(breakpoint->path, path) == 0)
        return true;
    return host_is_same_file(&adapter->rooted.outer, breakpoint->path, path);
}

/* A client may send a breakpoint back with the line that it was moved to. */
static bool is_same_wish(const ClientBreakpoint *old, json_t *wish) {
    if (json_equal(old->wish, wish))
        return true;
    if (old->kind != CLIENT_AT_LINE || !json_object_get(old->state, "line"))
        return false;

    json_t *moved = must_have(json_copy(old->wish));
    json_object_set(moved, "line", json_object_get(old->state, "line"));
    bool is_same = json_equal(moved, wish);
    json_decref(moved);
    return is_same;
}

/* It is taken from the old ones if it is there, which leaves its wish null. */
static ClientBreakpoint breakpoint_for(Adapter *adapter, ClientBreakpoint *olds, size_t old_count,
                                       json_t *wish) {
    for (size_t i = 0; i < old_count; i++) {
        if (olds[i].wish && is_same_wish(&olds[i], wish)) {
            ClientBreakpoint kept = olds[i];
            olds[i] = (ClientBreakpoint){0};
            json_decref(kept.wish);
            kept.wish = json_incref(wish);
            return kept;
        }
    }

    adapter->last_breakpoint_id++;
    return (ClientBreakpoint){adapter->last_breakpoint_id, .wish = json_incref(wish)};
}

static bool replace_group(Adapter *adapter, ClientBreakpointKind kind, const char *path,
                          const json_t *wishes, json_t *body) {
    if (wishes && !json_is_array(wishes) && !json_is_null(wishes))
        return refuse(adapter, "\"breakpoints\" must be a list");

    ClientBreakpoint *olds = NULL;
    size_t old_count = 0;
    for (size_t i = adapter->breakpoint_count; i-- > 0;) {
        if (is_in_group(adapter, &adapter->breakpoints[i], kind, path))
            APPEND(olds, old_count, take_out(adapter, i));
    }

    json_t *states = json_array();
    for (size_t i = 0; i < json_array_size(wishes); i++) {
        ClientBreakpoint next = breakpoint_for(adapter, olds, old_count, json_array_get(wishes, i));
        next.kind = kind;
        if (path && !next.path)
            next.path = copy_text(path);
        if (next.numbers[0] == 0)
            place_breakpoint(adapter, &next);

        update_state(adapter, &next);
        append_json(states, json_incref(next.state));
        APPEND(adapter->breakpoints, adapter->breakpoint_count, next);
    }
    set_json_member(body, "breakpoints", states);

    for (size_t i = 0; i < old_count; i++) {
        unplace(adapter, &olds[i]);
        free_client_breakpoint(&olds[i]);
    }
    free(olds);
    return true;
}

/* An older client gives only a list of lines. */
static json_t *wishes_for_lines(const json_t *arguments) {
    json_t *wishes = json_object_get(arguments, "breakpoints");
    if (wishes)
        return json_incref(wishes);

    const json_t *lines = json_object_get(arguments, "lines");
    wishes = json_array();
    for (size_t i = 0; i < json_array_size(lines); i++)
        append_json(wishes, json_pack("{sO}", "line", json_array_get(lines, i)));
    return wishes;
}

bool handle_line_breakpoints(Adapter *adapter, const json_t *arguments, json_t *body) {
    char *path = path_of_source(json_object_get(arguments, "source"));
    if (!path)
        return refuse(adapter, "the source has neither a path nor a known reference");

    json_t *wishes = wishes_for_lines(arguments);
    bool is_replaced = replace_group(adapter, CLIENT_AT_LINE, path, wishes, body);
    json_decref(wishes);
    free(path);
    return is_replaced;
}

bool handle_function_breakpoints(Adapter *adapter, const json_t *arguments, json_t *body) {
    const json_t *wishes = json_object_get(arguments, "breakpoints");
    return replace_group(adapter, CLIENT_AT_FUNCTION, NULL, wishes, body);
}

bool handle_instruction_breakpoints(Adapter *adapter, const json_t *arguments, json_t *body) {
    const json_t *wishes = json_object_get(arguments, "breakpoints");
    return replace_group(adapter, CLIENT_AT_INSTRUCTION, NULL, wishes, body);
}

bool handle_data_breakpoints(Adapter *adapter, const json_t *arguments, json_t *body) {
    const json_t *wishes = json_object_get(arguments, "breakpoints");
    return replace_group(adapter, CLIENT_ON_DATA, NULL, wishes, body);
}
