/* Watchpoints share one observer.  One on a register or a word looks at what the step did.  One on
 * the value of an expression works that out after the step, and compares it with the value before,
 * which must be noted afresh whenever the machine has been moved or edited.
 *
 * The machine itself notices a store that changes a marked word.  While there are no watchpoints
 * but on such words, the observer is shown only those stores, and the run keeps its full speed. */
#include "debugger/job.h"

#include "machine/devices.h"

/* ---- An address, or a value? ---- */

static bool depends_on_machine(const Expression *expression) {
    NodeKind kind = expression->kind;
    if (kind == NODE_REGISTER || kind == NODE_MEMORY || kind == NODE_STRING)
        return true;
    if (kind == NODE_CELL || kind == NODE_COUNT)
        return true;

    for (size_t i = 0; i < COUNT_OF(expression->operands); i++) {
        if (expression->operands[i] && depends_on_machine(expression->operands[i]))
            return true;
    }
    return false;
}

/* As in R2 + 8, or (R3 + 3) & ~3. */
static bool may_make_address(NodeKind kind) {
    return kind == NODE_ADD || kind == NODE_SUBTRACT || kind == NODE_BIT_AND ||
           kind == NODE_BIT_OR || kind == NODE_CHOICE;
}

static bool can_be_stored_at(const Machine *machine, uint32_t address) {
    if (address < machine->memory.size)
        return address >= ROM_SIZE;
    return address >= DISPLAY_TEXT_ADDRESS && address <= STREAM_SPARE_ADDRESS;
}

static bool is_value(const Debugger *debugger, const Expression *expression) {
    if (expression->kind == NODE_REGISTER)
        return expression->value >= REGISTER_PC;
    if (expression->kind == NODE_MEMORY || !depends_on_machine(expression))
        return false;
    if (!may_make_address(expression->kind))
        return true;

    uint32_t address;
    Phrase error;
    if (!expression_evaluate(debugger, expression, &address, &error))
        return true;
    return !can_be_stored_at(debugger->session->machine, address);
}

/* The registers that gave an address have other values by the time of a rebuild. */
static bool find_target_again(const Debugger *debugger, Breakpoint *watch,
                              const Expression *expression, Phrase *error) {
    const Expression *address = expression;
    if (expression->kind == NODE_MEMORY)
        address = expression->operands[0];
    if (depends_on_machine(address))
        return true;
    return target_find(debugger, expression, &watch->target, error);
}

static bool choose_kind(const Debugger *debugger, Breakpoint *watch, const Expression *expression,
                        Phrase *error) {
    watch->kind = is_value(debugger, expression) ? BREAK_ON_VALUE : BREAK_ON_WRITE;
    if (!watch->request.is_for_reads)
        return true;

    if (watch->kind == BREAK_ON_VALUE || expression->kind == NODE_REGISTER) {
        *error = phrase_of("only a word of memory can be watched for reads; give its address");
        return false;
    }
    watch->kind = BREAK_ON_READ;
    return true;
}

bool watchpoint_find(const Debugger *debugger, Breakpoint *watch, uint32_t module, Phrase *error) {
    Expression *expression =
        expression_parse(debugger, watch->request.watched, module, USE_INTEGER, error);
    if (!expression)
        return false;

    bool is_new = watch->number == 0;
    bool is_found = true;
    if (is_new)
        is_found = choose_kind(debugger, watch, expression, error);

    if (is_found && watch->kind == BREAK_ON_VALUE) {
        watch->expression = expression;
        return true;
    }

    if (!is_new)
        is_found = find_target_again(debugger, watch, expression, error);
    else if (is_found)
        is_found = target_find(debugger, expression, &watch->target, error);
    expression_free(expression);
    return is_found;
}

/* ---- Arming them ---- */

static bool is_on_word(const Breakpoint *watch) {
    return watch->kind != BREAK_ON_VALUE && watch->target.register_number == 0;
}

void watchpoint_set_armed(Debugger *debugger, const Breakpoint *watch, bool is_armed) {
    Breakpoints *breakpoints = &debugger->breakpoints;
    if (!watch->is_found)
        return;

    BreakpointNumbers *numbers = &breakpoints->on_all_steps;
    if (is_on_word(watch))
        numbers = breakpoint_index_entry(&breakpoints->on_words, watch->target.address);
    if (is_armed)
        add_breakpoint_number(numbers, watch->number);
    else
        remove_breakpoint_number(numbers, watch->number);

    bool needs_only_mark = false;
    if (is_on_word(watch)) {
        bool can_be_marked =
            bus_set_watched(debugger->session->machine, watch->target.address, numbers->count > 0);
        needs_only_mark = can_be_marked && watch->kind == BREAK_ON_WRITE;
    }

    if (is_armed) {
        breakpoints->watching_count++;
        breakpoints->unmarked_count += !needs_only_mark;
    } else {
        breakpoints->watching_count--;
        breakpoints->unmarked_count -= !needs_only_mark;
    }
}

/* ---- Seeing a step ---- */

static WatchedValue present_value(const Debugger *debugger, const Breakpoint *watch) {
    uint32_t number;
    Phrase error;
    if (!expression_evaluate(debugger, watch->expression, &number, &error))
        return (WatchedValue){0};
    return (WatchedValue){.exists = true, .number = number};
}

void watchpoints_note_values(Debugger *debugger) {
    const BreakpointNumbers *numbers = &debugger->breakpoints.on_all_steps;
    for (size_t i = 0; i < numbers->count; i++) {
        Breakpoint *watch = find_breakpoint(&debugger->breakpoints, numbers->items[i]);
        if (watch->expression)
            watch->value = present_value(debugger, watch);
    }
}

static bool step_changes_value(const Debugger *debugger, const Step *step, Breakpoint *watch,
                               Change *change) {
    WatchedValue before = watch->value, after = present_value(debugger, watch);
    watch->value = after;
    *change = (Change){.old_value = before.number,
                       .new_value = after.number,
                       .writer = step->instruction->address,
                       .had_no_value = !before.exists,
                       .has_no_value = !after.exists};
    return before.exists != after.exists || before.number != after.number;
}

static bool step_reads(const Machine *machine, const Step *step, Target target, Change *change) {
    if (step->access != ACCESS_LOAD || (step->address & ~3U) != target.address)
        return false;
    if (step->events & (EVENT_TRAP | EVENT_INTERRUPT))
        return false;

    /* A byte of the stream is gone once it has been read. */
    uint32_t value = target_value(machine, target);
    if (target.address == STREAM_DATA_ADDRESS)
        value = machine->state.r[step->instruction->written];

    *change = (Change){target, value, value, .writer = step->instruction->address};
    return true;
}

static bool step_is_seen(const Debugger *debugger, const Step *step, Breakpoint *watch,
                         Change *change) {
    const Machine *machine = debugger->session->machine;
    if (watch->kind == BREAK_ON_VALUE)
        return step_changes_value(debugger, step, watch, change);
    if (watch->kind == BREAK_ON_READ)
        return step_reads(machine, step, watch->target, change);
    if (!step_writes(machine, step, watch->target, change))
        return false;
    return change->old_value != change->new_value;
}

/* Takes the lowest number off the front of two lists, which are not both empty. */
static unsigned take_lowest(BreakpointNumbers *one, BreakpointNumbers *other) {
    BreakpointNumbers *lower = one;
    if (one->count == 0 || (other->count > 0 && other->items[0] < one->items[0]))
        lower = other;

    unsigned number = lower->items[0];
    lower->items++;
    lower->count--;
    return number;
}

static bool watch_step(void *context, const Step *step) {
    Debugger *debugger = context;
    if (debugger->job->goal.ignores_breakpoints)
        return false;

    const Breakpoints *breakpoints = &debugger->breakpoints;
    BreakpointNumbers on_all_steps = breakpoints->on_all_steps, on_word = {0};
    if (step->access != ACCESS_NONE)
        on_word = breakpoint_index_find(&breakpoints->on_words, step->address & ~3U);

    bool stops = false;
    while (on_all_steps.count + on_word.count > 0) {
        Breakpoint *watch = find_breakpoint(breakpoints, take_lowest(&on_all_steps, &on_word));
        Change change;
        if (!step_is_seen(debugger, step, watch, &change))
            continue;
        if (breakpoint_is_met(debugger, watch, change, stops))
            stops = true;
    }
    return stops;
}

/* What the user has changed is not the doing of the next instruction. */
static void watch_change(void *context, bool is_edit) {
    if (is_edit)
        watchpoints_note_values(context);
}

bool watchpoints_observer(Debugger *debugger, Observer *observer) {
    *observer = (Observer){.after_step = watch_step,
                           .context = debugger,
                           .after_change = watch_change,
                           .sees_only_watched_stores = debugger->breakpoints.unmarked_count == 0};
    return debugger->breakpoints.watching_count > 0;
}
