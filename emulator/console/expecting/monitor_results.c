/* Where a submission lacks a routine, `call` finds the monitor's of that name, which would earn the
 * points.  Yet a spec may also call the monitor's on purpose: to set things up, to work out an
 * answer, or to look at what the submission has left.  So what fails a case is an `expect` of a
 * result in which the submission can have had no part, before any of its own routines is called. */
#include "console/expecting/expectation.h"

#include "program/monitor.h"
#include "program/places.h"

/* Whether it has a name from the program or reads memory, or else a register if those count. */
static bool reads_program(const Expression *expression, bool registers_count) {
    if (!expression)
        return false;

    for (size_t i = 0; i < COUNT_OF(expression->operands); i++) {
        if (reads_program(expression->operands[i], registers_count))
            return true;
    }

    if (expression->kind == NODE_REGISTER && registers_count)
        return true;
    return expression->symbol || expression->kind == NODE_UNKNOWN ||
           expression->kind == NODE_MEMORY;
}

/* ---- The call ---- */

static bool takes_address(MonitorRoutineId routine, size_t index) {
    for (const MonitorValue *given = monitor_routines[routine].given; given->name; given++) {
        if (given->number == FIRST_ARGUMENT + index)
            return given->kind == MONITOR_STRING || given->kind == MONITOR_BUFFER;
    }
    return false;
}

static bool may_see_submission(MonitorRoutineId routine, Expression *const *arguments,
                               size_t count) {
    if (routine == ROUTINE_MALLOC || routine == ROUTINE_FREE)
        return true; /* they share the heap */

    for (size_t i = 0; i < count; i++) {
        const Expression *argument = arguments[i];
        if (reads_program(argument, true))
            return true;
        if (takes_address(routine, i) && !argument->bytes)
            return true;
    }
    return false;
}

void note_called_routine(Console *console, Phrase name, uint32_t entry,
                         Expression *const *arguments, size_t count) {
    CaseNotes *notes = &console->case_notes;
    if (!is_system_address(console->debugger->lookup, entry)) {
        notes->has_run_own_code = true;
        notes->has_called_own_routine = true;
        return;
    }

    MonitorRoutineId routine = monitor_routine_named(name.text);
    notes->monitor_routine = name;
    notes->has_monitors_result = !may_see_submission(routine, arguments, count);
}

/* ---- The `expect` ---- */

static bool may_test_submission(const Expectation *expectation) {
    if (expectation->kind != EXPECT_TRUE)
        return !is_about_what_is_shown(expectation->kind);
    return reads_program(expectation->expression, false);
}

void note_expectation(Console *console, const Expectation *expectation) {
    CaseNotes *notes = &console->case_notes;
    if (notes->has_called_own_routine || !notes->has_monitors_result)
        return;

    if (!may_test_submission(expectation))
        notes->tested_monitor_routine = notes->monitor_routine;
}
