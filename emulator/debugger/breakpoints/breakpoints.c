/* A breakpoint is a mark in the session at each of its addresses, so it costs nothing until the
 * program gets there.  This file keeps the list, watchpoints too, and decides whether one that has
 * been met is to stop the motion. */
#include "debugger/job.h"

#include "base/numbers.h"
#include "debugger/records/field_names.h"

#include <stdlib.h>
#include <string.h>

/* ---- Testing them ---- */

/* Unless some have been deleted, the first place that is tried is right. */
Breakpoint *find_breakpoint(const Breakpoints *breakpoints, unsigned number) {
    if (breakpoints->count == 0 || number < breakpoints->items[0].number)
        return NULL;

    size_t low = 0, high = breakpoints->count;
    size_t guess = (size_t)lesser(number - breakpoints->items[0].number, high - 1);
    while (low < high) {
        Breakpoint *breakpoint = &breakpoints->items[guess];
        if (breakpoint->number == number)
            return breakpoint;

        if (breakpoint->number < number)
            low = guess + 1;
        else
            high = guess;
        guess = (low + high) / 2;
    }
    return NULL;
}

static bool evaluate_condition(Debugger *debugger, const Breakpoint *breakpoint, uint32_t *value,
                               Phrase *error) {
    if (breakpoint->request.reads_fields)
        return expression_evaluate_in_frame(debugger, breakpoint->condition, value, error);
    return expression_evaluate(debugger, breakpoint->condition, value, error);
}

/* A condition that cannot be worked out stops the run, so that its error is seen. */
bool breakpoint_is_met(Debugger *debugger, Breakpoint *breakpoint, Change change,
                       bool is_stopping) {
    if (breakpoint->request.log_message && is_searching_back(debugger))
        return false;

    Phrase error;
    uint32_t value = 1;
    bool has_value = true;
    if (breakpoint->condition)
        has_value = evaluate_condition(debugger, breakpoint, &value, &error);
    if (has_value && value == 0)
        return false;

    if (has_value && breakpoint->hits_to_ignore > 0) {
        if (!search_defers_hit(debugger, breakpoint, change))
            breakpoints_ignore_hit(debugger, breakpoint->number);
        return false;
    }
    if (has_value && breakpoint->request.log_message) {
        log_breakpoint(debugger, breakpoint);
        breakpoints_count_hit(debugger, breakpoint->number);
        return false;
    }
    if (is_stopping)
        return true;

    Hit *hit = &debugger->job->hit;
    *hit = hit_of_breakpoint(breakpoint, change);
    hit->has_faulty_condition = !has_value;
    if (!has_value)
        hit->condition_error = error;
    return true;
}

Hit hit_of_breakpoint(const Breakpoint *breakpoint, Change change) {
    return (Hit){.number = breakpoint->number, .kind = breakpoint->kind, .change = change};
}

bool breakpoints_test(Debugger *debugger) {
    const Breakpoints *breakpoints = &debugger->breakpoints;
    uint32_t pc = session_pc(debugger->session);
    BreakpointNumbers here = breakpoint_index_find(&breakpoints->at_places, pc);

    bool stops = false;
    for (size_t i = 0; i < here.count; i++) {
        Breakpoint *breakpoint = find_breakpoint(breakpoints, here.items[i]);
        if (breakpoint->is_disabled)
            continue;
        if (breakpoint_is_met(debugger, breakpoint, (Change){0}, stops))
            stops = true;
    }
    return stops || (pc != 0 && pc == breakpoints->panel_address);
}

void breakpoints_test_logging(Debugger *debugger) {
    const Breakpoints *breakpoints = &debugger->breakpoints;
    uint32_t pc = session_pc(debugger->session);
    BreakpointNumbers here = breakpoint_index_find(&breakpoints->at_places, pc);

    for (size_t i = 0; i < here.count; i++) {
        Breakpoint *breakpoint = find_breakpoint(breakpoints, here.items[i]);
        if (breakpoint->request.log_message && !breakpoint->is_disabled)
            breakpoint_is_met(debugger, breakpoint, (Change){0}, true);
    }
}

static const char *describe_place(const BreakpointRequest *request) {
    const char *choices[] = {request->description, request->watched, request->location.expression,
                             request->location.file};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        if (choices[i])
            return choices[i];
    }
    return "at an address";
}

Phrase breakpoint_description(const Breakpoint *breakpoint) {
    const BreakpointRequest *request = &breakpoint->request;
    if (request->condition)
        return phrase_of("%s if %s", describe_place(request), request->condition);
    return phrase_of("%s", describe_place(request));
}

bool breakpoints_include(const Breakpoints *breakpoints, uint32_t address) {
    BreakpointNumbers there = breakpoint_index_find(&breakpoints->at_places, address);
    for (size_t i = 0; i < there.count; i++) {
        if (!find_breakpoint(breakpoints, there.items[i])->is_disabled)
            return true;
    }
    return address == breakpoints->panel_address;
}

/* ---- Their place in the session ---- */

static void update_observer(Debugger *debugger) {
    Observer observer;
    bool is_needed = watchpoints_observer(debugger, &observer);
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

/* Has the session, if there is one, pause for it or cease to.  Call update_observer afterwards. */
static void set_armed(Debugger *debugger, const Breakpoint *breakpoint, bool is_armed) {
    if (!debugger->session)
        return;

    if (breakpoint->request.watched)
        watchpoint_set_armed(debugger, breakpoint, is_armed);
    else if (is_armed)
        add_marks(debugger->session, &breakpoint->addresses);
    else
        remove_marks(debugger->session, &breakpoint->addresses);
}

static void index_places(Breakpoints *breakpoints, const Breakpoint *breakpoint) {
    const Addresses *addresses = &breakpoint->addresses;
    for (size_t i = 0; i < addresses->count; i++)
        add_breakpoint_number(breakpoint_index_entry(&breakpoints->at_places, addresses->items[i]),
                              breakpoint->number);
}

static void unindex_places(Breakpoints *breakpoints, const Breakpoint *breakpoint) {
    const Addresses *addresses = &breakpoint->addresses;
    for (size_t i = 0; i < addresses->count; i++)
        remove_breakpoint_number(
            breakpoint_index_entry(&breakpoints->at_places, addresses->items[i]),
            breakpoint->number);
}

static void forget_indexes(Breakpoints *breakpoints) {
    breakpoint_index_free(&breakpoints->at_places);
    breakpoint_index_free(&breakpoints->on_words);
    free(breakpoints->on_all_steps.items);
    breakpoints->on_all_steps = (BreakpointNumbers){0};
    breakpoints->watching_count = 0;
    breakpoints->unmarked_count = 0;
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
    expression_free(breakpoint->expression);
    breakpoint->addresses = (Addresses){0};
    breakpoint->remark = (LineRemark){0};
    breakpoint->expression = NULL;
    breakpoint->condition = NULL;
    breakpoint->is_found = false;
}

static bool find_code(const Debugger *debugger, Breakpoint *breakpoint, uint32_t module,
                      Phrase *error) {
    Addresses found;
    LineRemark remark;
    if (!location_find_with_remark(debugger, &breakpoint->request.location, module, &found, &remark,
                                   error))
        return false;

    breakpoint->addresses = found;
    breakpoint->remark = remark;
    return check_code_address(debugger->session->machine, found.items[0], error);
}

/* The names in a breakpoint's condition are those of the line where it stops. */
static Expression *parse_condition(const Debugger *debugger, const Breakpoint *breakpoint,
                                   const char *text, uint32_t module, Phrase *error) {
    if (breakpoint->addresses.count > 0)
        return expression_parse_at(debugger, text, breakpoint->addresses.items[0], USE_INTEGER,
                                   error);
    return expression_parse(debugger, text, module, USE_INTEGER, error);
}

static bool find_meaning(const Debugger *debugger, Breakpoint *breakpoint, uint32_t module,
                         Phrase *error) {
    if (breakpoint->request.watched) {
        if (!watchpoint_find(debugger, breakpoint, module, error))
            return false;
    } else if (!find_code(debugger, breakpoint, module, error)) {
        return false;
    }

    const char *condition = breakpoint->request.condition;
    if (condition) {
        breakpoint->condition = parse_condition(debugger, breakpoint, condition, module, error);
        if (!breakpoint->condition)
            return false;
    }

    if (breakpoint->request.log_message && !check_log_message(debugger, breakpoint, error))
        return false;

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
    forget_indexes(breakpoints);
    for (size_t i = 0; i < breakpoints->count; i++) {
        Breakpoint *breakpoint = &breakpoints->items[i];
        if (is_new_program)
            find_again(debugger, breakpoint);

        index_places(breakpoints, breakpoint);
        if (!breakpoint->is_disabled)
            set_armed(debugger, breakpoint, true);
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
    copy.log_message = copy_if_any(request->log_message);
    copy.is_temporary = request->is_temporary && !request->log_message;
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
    free((char *)request->log_message);
    free(breakpoint->module);
}

static void append_breakpoint(Breakpoints *breakpoints, const Breakpoint *breakpoint) {
    size_t count = breakpoints->count;
    if (!breakpoints->storage ||
        breakpoints->items + count == breakpoints->storage + breakpoints->capacity) {
        breakpoints->capacity = 2 * count + 1;
        Breakpoint *storage = allocate(breakpoints->capacity, sizeof *storage);
        if (breakpoints->storage)
            memcpy(storage, breakpoints->items, count * sizeof *storage);

        free(breakpoints->storage);
        breakpoints->storage = storage;
        breakpoints->items = storage;
    }

    breakpoints->items[count] = *breakpoint;
    breakpoints->count++;
}

/* The fewer are moved, so that deleting many is quick from either end. */
static void close_gap(Breakpoints *breakpoints, Breakpoint *gap) {
    breakpoints->count--;
    size_t earlier_count = (size_t)(gap - breakpoints->items);
    size_t later_count = breakpoints->count - earlier_count;
    if (later_count <= earlier_count) {
        memmove(gap, gap + 1, later_count * sizeof *gap);
        return;
    }

    memmove(breakpoints->items + 1, breakpoints->items, earlier_count * sizeof *gap);
    breakpoints->items++;
}

static void set_hits_to_ignore(Breakpoints *breakpoints, Breakpoint *breakpoint, uint64_t hits) {
    if (breakpoint->hits_to_ignore > 0)
        breakpoints->ignoring_count--;
    if (hits > 0)
        breakpoints->ignoring_count++;
    breakpoint->hits_to_ignore = hits;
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
    set_hits_to_ignore(breakpoints, &breakpoint, request->hit_rule.passed_at_first);
    append_breakpoint(breakpoints, &breakpoint);

    index_places(breakpoints, &breakpoint);
    set_armed(debugger, &breakpoint, true);
    update_observer(debugger);
    return &breakpoints->items[breakpoints->count - 1];
}

void debugger_inherit_breakpoint(Debugger *debugger, const Breakpoint *earlier) {
    Breakpoint breakpoint = {.number = earlier->number,
                             .kind = earlier->kind,
                             .request = copy_request(&earlier->request),
                             .module = copy_text(earlier->module),
                             .is_disabled = earlier->is_disabled,
                             .target = earlier->target};
    debugger->breakpoints.last_number = breakpoint.number;
    append_breakpoint(&debugger->breakpoints, &breakpoint);
}

static void delete_breakpoint(Debugger *debugger, Breakpoint *breakpoint) {
    Breakpoints *breakpoints = &debugger->breakpoints;
    if (!breakpoint->is_disabled)
        set_armed(debugger, breakpoint, false);
    unindex_places(breakpoints, breakpoint);
    set_hits_to_ignore(breakpoints, breakpoint, 0);

    free_breakpoint(breakpoint);
    close_gap(breakpoints, breakpoint);
    if (debugger->session)
        update_observer(debugger);
}

void breakpoints_free(Breakpoints *breakpoints) {
    for (size_t i = 0; i < breakpoints->count; i++)
        free_breakpoint(&breakpoints->items[i]);
    free(breakpoints->storage);
    forget_indexes(breakpoints);
}

const Breakpoint *breakpoint_numbered(const Breakpoints *breakpoints, unsigned number) {
    return find_breakpoint(breakpoints, number);
}

bool debugger_delete_breakpoint(Debugger *debugger, unsigned number) {
    Breakpoint *breakpoint = find_breakpoint(&debugger->breakpoints, number);
    if (breakpoint)
        delete_breakpoint(debugger, breakpoint);
    return breakpoint != NULL;
}

void debugger_delete_breakpoints_after(Debugger *debugger, unsigned number) {
    Breakpoints *breakpoints = &debugger->breakpoints;
    while (breakpoints->count > 0 && breakpoints->items[breakpoints->count - 1].number > number)
        delete_breakpoint(debugger, &breakpoints->items[breakpoints->count - 1]);
}

/* ---- Changing them ---- */

bool debugger_enable_breakpoint(Debugger *debugger, unsigned number, bool is_enabled) {
    Breakpoint *breakpoint = find_breakpoint(&debugger->breakpoints, number);
    if (!breakpoint)
        return false;

    bool was_enabled = !breakpoint->is_disabled;
    breakpoint->is_disabled = !is_enabled;
    if (!debugger->session || is_enabled == was_enabled)
        return true;

    set_armed(debugger, breakpoint, is_enabled);
    update_observer(debugger);
    return true;
}

bool debugger_ignore_breakpoint(Debugger *debugger, unsigned number, uint64_t hits) {
    Breakpoint *breakpoint = find_breakpoint(&debugger->breakpoints, number);
    if (breakpoint)
        set_hits_to_ignore(&debugger->breakpoints, breakpoint, hits);
    return breakpoint != NULL;
}

bool debugger_set_condition(Debugger *debugger, unsigned number, const char *condition,
                            Phrase *error) {
    Breakpoint *breakpoint = find_breakpoint(&debugger->breakpoints, number);
    if (!breakpoint) {
        *error = phrase_of("there is no breakpoint %d", (int32_t)number);
        return false;
    }

    Expression *parsed = NULL;
    if (condition && debugger->program) {
        uint32_t module = module_named(&debugger->program->table, breakpoint->module);
        parsed = parse_condition(debugger, breakpoint, condition, module, error);
        if (!parsed)
            return false;
    }

    const char *copy = copy_if_any(condition);
    free((char *)breakpoint->request.condition);
    expression_free(breakpoint->condition);
    breakpoint->request.condition = copy;
    breakpoint->condition = parsed;
    return true;
}

void breakpoints_ignore_hit(Debugger *debugger, unsigned number) {
    Breakpoint *breakpoint = find_breakpoint(&debugger->breakpoints, number);
    set_hits_to_ignore(&debugger->breakpoints, breakpoint, breakpoint->hits_to_ignore - 1);
    breakpoint->hits++;
}

void breakpoints_count_hit(Debugger *debugger, unsigned number) {
    Breakpoint *breakpoint = find_breakpoint(&debugger->breakpoints, number);
    if (!breakpoint)
        return;

    breakpoint->hits++;
    uint64_t passed = breakpoint->request.hit_rule.passed_between;
    if (passed > 0)
        set_hits_to_ignore(&debugger->breakpoints, breakpoint, passed);
    if (breakpoint->request.is_temporary)
        delete_breakpoint(debugger, breakpoint);
}
