/* A breakpoint is a mark in the session at each of its addresses, so it costs nothing until the
 * program gets there.  Watchpoints share one observer, which sees every step. */
#include "debugger/job.h"

#include <stdlib.h>
#include <string.h>

/* ---- Testing them ---- */

/* A condition that cannot be worked out stops the run, so that its error is seen. */
static bool test_condition(Debugger *debugger, const Breakpoint *breakpoint) {
    Hit *hit = &debugger->job->hit;
    uint32_t value = 1;
    bool has_value = true;
    if (breakpoint->condition)
        has_value =
            expression_evaluate(debugger, breakpoint->condition, &value, &hit->condition_error);
    if (has_value && value == 0)
        return false;

    hit->number = breakpoint->number;
    hit->is_watch = breakpoint->request.watched != NULL;
    hit->has_faulty_condition = !has_value;
    return true;
}

static bool watch_step(void *context, const Step *step) {
    Debugger *debugger = context;
    const Breakpoints *breakpoints = &debugger->breakpoints;
    if (debugger->job->goal.ignores_breakpoints)
        return false;

    for (size_t i = 0; i < breakpoints->count; i++) {
        const Breakpoint *watch = &breakpoints->items[i];
        if (!watch->request.watched || !watch->is_found)
            continue;

        Change change;
        if (!step_writes(debugger->session->machine, step, watch->target, &change))
            continue;
        if (change.old_value == change.new_value)
            continue;

        if (test_condition(debugger, watch)) {
            debugger->job->hit.change = change;
            return true;
        }
    }
    return false;
}

bool breakpoints_test(Debugger *debugger) {
    const Breakpoints *breakpoints = &debugger->breakpoints;
    uint32_t pc = session_pc(debugger->session);

    for (size_t i = 0; i < breakpoints->count; i++) {
        if (!addresses_include(&breakpoints->items[i].addresses, pc))
            continue;
        if (test_condition(debugger, &breakpoints->items[i]))
            return true;
    }
    return pc != 0 && pc == breakpoints->panel_address;
}

const char *breakpoint_description(const Breakpoint *breakpoint) {
    const BreakpointRequest *request = &breakpoint->request;
    const char *choices[] = {request->description, request->watched, request->location.expression,
                             request->location.file};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        if (choices[i])
            return choices[i];
    }
    return "at an address";
}

bool breakpoints_include(const Breakpoints *breakpoints, uint32_t address) {
    for (size_t i = 0; i < breakpoints->count; i++) {
        if (addresses_include(&breakpoints->items[i].addresses, address))
            return true;
    }
    return address == breakpoints->panel_address;
}

/* ---- Their place in the session ---- */

bool breakpoints_observer(Debugger *debugger, Observer *observer) {
    *observer = (Observer){.after_step = watch_step, .context = debugger};
    for (size_t i = 0; i < debugger->breakpoints.count; i++) {
        if (debugger->breakpoints.items[i].request.watched)
            return true;
    }
    return false;
}

static void update_observer(Debugger *debugger) {
    Observer observer;
    bool is_needed = breakpoints_observer(debugger, &observer);
    session_remove_observer(debugger->session, &observer);
    if (is_needed)
        session_add_observer(debugger->session, observer);
}

void add_marks(Session *session, const Addresses *addresses) {
    for (size_t i = 0; i < addresses->count; i++)
        session_add_mark(session, addresses->items[i]);
}

void remove_marks(Session *session, const Addresses *addresses) {
    for (size_t i = 0; i < addresses->count; i++)
        session_remove_mark(session, addresses->items[i]);
}

void debugger_set_panel_breakpoint(Debugger *debugger, uint32_t address) {
    if (debugger->breakpoints.panel_address)
        session_remove_mark(debugger->session, debugger->breakpoints.panel_address);

    debugger->breakpoints.panel_address = address;
    if (address)
        session_add_mark(debugger->session, address);
}

/* ---- From a request to its meaning ---- */

static void forget_meaning(Breakpoint *breakpoint) {
    free(breakpoint->addresses.items);
    expression_free(breakpoint->condition);
    breakpoint->addresses = (Addresses){0};
    breakpoint->condition = NULL;
    breakpoint->is_found = false;
}

static bool find_watched(const Debugger *debugger, Breakpoint *watch, uint32_t module,
                         Phrase *error) {
    Expression *expression = expression_parse(debugger, watch->request.watched, module, error);
    if (!expression)
        return false;

    bool is_found = target_find(debugger, expression, &watch->target, error);
    expression_free(expression);
    return is_found;
}

static bool find_code(const Debugger *debugger, Breakpoint *breakpoint, uint32_t module,
                      Phrase *error) {
    Addresses *addresses = &breakpoint->addresses;
    if (!location_find(debugger, &breakpoint->request.location, module, addresses, error))
        return false;
    return check_code_address(debugger->session->machine, addresses->items[0], error);
}

/* The names in a breakpoint's condition are those of the module where it stops. */
static bool find_meaning(const Debugger *debugger, Breakpoint *breakpoint, uint32_t module,
                         Phrase *error) {
    if (breakpoint->request.watched) {
        if (!find_watched(debugger, breakpoint, module, error))
            return false;
    } else {
        if (!find_code(debugger, breakpoint, module, error))
            return false;
        module = lookup_module(debugger->lookup, breakpoint->addresses.items[0]);
    }

    if (breakpoint->request.condition) {
        breakpoint->condition =
            expression_parse(debugger, breakpoint->request.condition, module, error);
        if (!breakpoint->condition)
            return false;
    }

    breakpoint->is_found = true;
    return true;
}

static uint32_t module_named(const SmalDebugTable *table, const char *name) {
    for (uint32_t i = 0; i < table->module_count; i++) {
        if (strcmp(table->modules[i].name, name) == 0)
            return i;
    }
    return NO_MODULE;
}

static void find_again(const Debugger *debugger, Breakpoint *breakpoint) {
    uint32_t module = module_named(&debugger->program->table, breakpoint->module);
    Phrase error;

    forget_meaning(breakpoint);
    breakpoint->is_newly_lost = !find_meaning(debugger, breakpoint, module, &error);
    if (breakpoint->is_newly_lost)
        forget_meaning(breakpoint);
}

void breakpoints_attach(Debugger *debugger, bool is_new_program) {
    Breakpoints *breakpoints = &debugger->breakpoints;
    for (size_t i = 0; i < breakpoints->count; i++) {
        if (is_new_program)
            find_again(debugger, &breakpoints->items[i]);
        add_marks(debugger->session, &breakpoints->items[i].addresses);
    }

    if (breakpoints->panel_address)
        session_add_mark(debugger->session, breakpoints->panel_address);
    update_observer(debugger);
}

/* ---- Adding and deleting ---- */

static const char *copy_if_any(const char *text) {
    return text ? copy_text(text) : NULL;
}

static BreakpointRequest copy_request(const BreakpointRequest *request) {
    BreakpointRequest copy = *request;
    copy.location.file = copy_if_any(request->location.file);
    copy.location.expression = copy_if_any(request->location.expression);
    copy.watched = copy_if_any(request->watched);
    copy.condition = copy_if_any(request->condition);
    copy.description = copy_if_any(request->description);
    return copy;
}

static void free_breakpoint(Breakpoint *breakpoint) {
    const BreakpointRequest *request = &breakpoint->request;
    forget_meaning(breakpoint);
    free((char *)request->location.file);
    free((char *)request->location.expression);
    free((char *)request->watched);
    free((char *)request->condition);
    free((char *)request->description);
    free(breakpoint->module);
}

const Breakpoint *debugger_add_breakpoint(Debugger *debugger, const BreakpointRequest *request,
                                          Phrase *error) {
    uint32_t module = debugger_module(debugger);
    const char *module_name = "";
    if (module != NO_MODULE)
        module_name = debugger->program->table.modules[module].name;

    Breakpoint breakpoint = {.request = copy_request(request), .module = copy_text(module_name)};
    if (!find_meaning(debugger, &breakpoint, module, error)) {
        free_breakpoint(&breakpoint);
        return NULL;
    }

    Breakpoints *breakpoints = &debugger->breakpoints;
    breakpoints->last_number++;
    breakpoint.number = breakpoints->last_number;
    APPEND(breakpoints->items, breakpoints->count, breakpoint);

    add_marks(debugger->session, &breakpoint.addresses);
    update_observer(debugger);
    return &breakpoints->items[breakpoints->count - 1];
}

static void delete_breakpoint(Debugger *debugger, Breakpoint *breakpoint) {
    Breakpoints *breakpoints = &debugger->breakpoints;
    if (debugger->session)
        remove_marks(debugger->session, &breakpoint->addresses);
    free_breakpoint(breakpoint);

    breakpoints->count--;
    size_t later_count = breakpoints->count - (size_t)(breakpoint - breakpoints->items);
    memmove(breakpoint, breakpoint + 1, later_count * sizeof *breakpoint);
    if (debugger->session)
        update_observer(debugger);
}

static Breakpoint *breakpoint_numbered(const Breakpoints *breakpoints, unsigned number) {
    for (size_t i = 0; i < breakpoints->count; i++) {
        if (breakpoints->items[i].number == number)
            return &breakpoints->items[i];
    }
    return NULL;
}

bool debugger_delete_breakpoint(Debugger *debugger, unsigned number) {
    Breakpoint *breakpoint = breakpoint_numbered(&debugger->breakpoints, number);
    if (breakpoint)
        delete_breakpoint(debugger, breakpoint);
    return breakpoint != NULL;
}

void debugger_delete_breakpoints_after(Debugger *debugger, unsigned number) {
    Breakpoints *breakpoints = &debugger->breakpoints;
    while (breakpoints->count > 0 && breakpoints->items[breakpoints->count - 1].number > number)
        delete_breakpoint(debugger, &breakpoints->items[breakpoints->count - 1]);
}

void breakpoints_count_hit(Debugger *debugger, unsigned number) {
    Breakpoint *breakpoint = breakpoint_numbered(&debugger->breakpoints, number);
    if (!breakpoint)
        return;

    breakpoint->hits++;
    if (breakpoint->request.is_temporary)
        delete_breakpoint(debugger, breakpoint);
}
