#include "base/terminal_text.h"
#include "console/scanner.h"
#include "debugger/places.h"
#include "machine/devices.h"

#include <stdlib.h>
#include <string.h>

bool step_writes(const Machine *machine, const Step *step, Target target, Change *change) {
    const Instruction *instruction = step->instruction;
    if (target.register_number
            ? instruction->written != target.register_number
            : step->access != ACCESS_STORE || (step->address & ~3U) != target.address)
        return false;
    bool was_stopped =
        step->events & (EVENT_TRAP | EVENT_INTERRUPT) && step->access != ACCESS_FETCH;
    *change = (Change){target, target.register_number ? step->old_register : step->old_word,
                       machine->state.r[target.register_number], instruction->address};
    return !was_stopped &&
           (target.register_number || bus_peek(machine, target.address, &change->new_value));
}

/* A condition that cannot be worked out stops the run, so that its error is seen. */
static bool holds(Debugger *debugger, const Breakpoint *breakpoint) {
    uint32_t value;
    return !breakpoint->condition ||
           !expression_evaluate(debugger, breakpoint->condition, &value) || value;
}

static bool watch_step(void *context, const Step *step) {
    Breakpoints *breakpoints = context;
    Debugger *debugger = breakpoints->debugger;
    for (size_t i = 0; i < breakpoints->count; i++) {
        const Breakpoint *watch = &breakpoints->items[i];
        Change change;
        if (watch->is_watch && watch->is_found &&
            step_writes(debugger->session->machine, step, watch->target, &change) &&
            change.old_value != change.new_value && holds(debugger, watch)) {
            breakpoints->hit = (Hit){watch->number, true, change};
            return true;
        }
    }
    return false;
}

/* Only a watchpoint makes the run slower. */
static void update_observer(Debugger *debugger) {
    Breakpoints *breakpoints = &debugger->breakpoints;
    session_remove_observer(debugger->session, breakpoints);
    breakpoints->debugger = debugger;
    for (size_t i = 0; i < breakpoints->count; i++)
        if (breakpoints->items[i].is_watch) {
            session_add_observer(debugger->session, (Observer){watch_step, .context = breakpoints});
            return;
        }
}

static void add_marks(Debugger *debugger, const Breakpoint *breakpoint) {
    for (size_t i = 0; i < breakpoint->address_count; i++)
        session_add_mark(debugger->session, breakpoint->addresses[i]);
}

static void forget_meaning(Breakpoint *breakpoint) {
    free(breakpoint->addresses);
    expression_free(breakpoint->condition);
    breakpoint->addresses = NULL;
    breakpoint->condition = NULL;
    breakpoint->address_count = 0;
    breakpoint->is_found = false;
}

static bool read_code_place(Debugger *debugger, Breakpoint *breakpoint, uint32_t module) {
    scan_peek(debugger);
    const char *start = debugger->at;
    breakpoint->addresses = read_place(debugger, module, &breakpoint->address_count);
    if (!breakpoint->addresses)
        return false;
    uint32_t address = breakpoint->addresses[0];
    if (strchr(" \t;", start[strspn(start, "0123456789")]) && is_system_address(debugger, address))
        return complain_at(debugger, start,
                           "for a line, write FILE:%u; for this address in the monitor, write #%X",
                           address, address);
    return (address % 2 == 0 && address < debugger->session->machine->memory.size) ||
           complain_at(debugger, start, "no instruction can be at #%06X", address);
}

/* breakpoint = ( place | target ) [ "if" expression ] */
static bool read_meaning(Debugger *debugger, Breakpoint *breakpoint, uint32_t module) {
    bool is_right = breakpoint->is_watch ? read_target(debugger, module, &breakpoint->target)
                                         : read_code_place(debugger, breakpoint, module);
    if (is_right && scan_accept_word(debugger, "if")) {
        if (!breakpoint->is_watch)
            module = lookup_module(debugger->lookup, breakpoint->addresses[0]);
        breakpoint->condition = expression_parse(debugger, module);
        is_right = breakpoint->condition;
    }
    breakpoint->is_found = is_right && scan_end(debugger);
    if (!breakpoint->is_found)
        forget_meaning(breakpoint);
    return breakpoint->is_found;
}

const Breakpoint *breakpoint_add(Debugger *debugger, bool is_watch, bool is_temporary) {
    Breakpoints *breakpoints = &debugger->breakpoints;
    uint32_t module = present_module(debugger);
    Breakpoint breakpoint = {.is_watch = is_watch, .is_temporary = is_temporary};
    scan_peek(debugger);
    const char *start = debugger->at;
    if (!read_meaning(debugger, &breakpoint, module))
        return NULL;
    size_t length = (size_t)(debugger->at - start);
    while (length > 0 && strchr(" \t", start[length - 1]))
        length--;
    breakpoint.number = ++breakpoints->last_number;
    breakpoint.text = copy_prefix(start, length);
    breakpoint.module =
        copy_text(module == NO_MODULE ? "" : debugger->program->table.modules[module].name);
    APPEND(breakpoints->items, breakpoints->count, breakpoint);
    add_marks(debugger, &breakpoint);
    update_observer(debugger);
    return &breakpoints->items[breakpoints->count - 1];
}

void breakpoint_delete(Debugger *debugger, size_t index) {
    Breakpoints *breakpoints = &debugger->breakpoints;
    Breakpoint *breakpoint = &breakpoints->items[index];
    for (size_t i = 0; debugger->session && i < breakpoint->address_count; i++)
        session_remove_mark(debugger->session, breakpoint->addresses[i]);
    forget_meaning(breakpoint);
    free(breakpoint->text);
    free(breakpoint->module);
    memmove(breakpoint, breakpoint + 1, (--breakpoints->count - index) * sizeof *breakpoint);
    if (debugger->session)
        update_observer(debugger);
}

void breakpoints_set_panel_address(Debugger *debugger, uint32_t address) {
    if (debugger->breakpoints.panel_address)
        session_remove_mark(debugger->session, debugger->breakpoints.panel_address);
    debugger->breakpoints.panel_address = address;
    if (address)
        session_add_mark(debugger->session, address);
}

static bool is_at(const Breakpoint *breakpoint, uint32_t address) {
    for (size_t i = 0; i < breakpoint->address_count; i++)
        if (breakpoint->addresses[i] == address)
            return true;
    return false;
}

bool breakpoints_include(const Breakpoints *breakpoints, uint32_t address) {
    for (size_t i = 0; i < breakpoints->count; i++)
        if (is_at(&breakpoints->items[i], address))
            return true;
    return address == breakpoints->panel_address;
}

static uint32_t find_module(const SmalDebugTable *table, const char *name) {
    for (uint32_t i = 0; i < table->module_count; i++)
        if (strcmp(table->modules[i].name, name) == 0)
            return i;
    return NO_MODULE;
}

static void find_again(Debugger *debugger, Breakpoint *breakpoint) {
    Debugger quiet = *debugger;
    Capture ignored;
    quiet.err = capture_start(&ignored);
    quiet.line = quiet.at = breakpoint->text;
    forget_meaning(breakpoint);
    if (!read_meaning(&quiet, breakpoint, find_module(&quiet.program->table, breakpoint->module)))
        print_safely(debugger->out, "Breakpoint %u, %s, has no place in the program now.\n",
                     breakpoint->number, breakpoint->text);
    free(capture_finish(&ignored));
}

void breakpoints_attach(Debugger *debugger, bool is_new_program) {
    Breakpoints *breakpoints = &debugger->breakpoints;
    for (size_t i = 0; i < breakpoints->count; i++) {
        if (is_new_program)
            find_again(debugger, &breakpoints->items[i]);
        add_marks(debugger, &breakpoints->items[i]);
    }
    if (breakpoints->panel_address)
        session_add_mark(debugger->session, breakpoints->panel_address);
    update_observer(debugger);
}

bool breakpoints_test(Debugger *debugger) {
    Breakpoints *breakpoints = &debugger->breakpoints;
    uint32_t pc = debugger->session->machine->state.pc;
    for (size_t i = 0; i < breakpoints->count; i++)
        if (is_at(&breakpoints->items[i], pc) && holds(debugger, &breakpoints->items[i])) {
            breakpoints->hit = (Hit){.number = breakpoints->items[i].number};
            return true;
        }
    return pc != 0 && pc == breakpoints->panel_address;
}

void breakpoints_count_hit(Debugger *debugger) {
    Breakpoints *breakpoints = &debugger->breakpoints;
    for (size_t i = 0; i < breakpoints->count; i++) {
        if (breakpoints->items[i].number != breakpoints->hit.number)
            continue;
        breakpoints->items[i].hits++;
        if (breakpoints->items[i].is_temporary)
            breakpoint_delete(debugger, i);
    }
}
