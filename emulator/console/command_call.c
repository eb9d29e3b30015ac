/* `call`.  Its line is read twice: first so that a mistake changes nothing, and again when the
 * monitor has been linked and started, which may have moved the routine and changed the registers.
 *
 * "a" is a character, as in SMAL, and scripts pass it as one.  It is a string only for a *string
 * parameter*: one that takes a string in the monitor's routine of that name, or that is given a
 * longer or an empty string somewhere in the script. */
#include "console/operands.h"

#include "program/monitor.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *place; /* in the line */
    Phrase name;       /* as it is written */
    uint32_t entry;
    Expression *arguments[MAX_CALL_ARGUMENTS];
    size_t argument_count;
} CallLine;

/* ---- Reading ---- */

static void call_line_free(CallLine *call) {
    for (size_t i = 0; i < call->argument_count; i++)
        expression_free(call->arguments[i]);
}

/* arguments = expression { "," expression } ")" */
static bool read_arguments(const Debugger *debugger, Scanner *line, CallLine *call) {
    do {
        if (call->argument_count == MAX_CALL_ARGUMENTS)
            return scan_fail(line, "R3 to R15 hold only 13 arguments");

        Expression *argument = read_expression(debugger, line, USE_ANY);
        if (!argument)
            return false;
        call->arguments[call->argument_count++] = argument;
        if (argument->kind == NODE_STRING)
            return scan_fail_at(line, argument->text, "pass the address, without string()");
    } while (scan_accept(line, ","));

    return scan_expect(line, ")");
}

/* call = place [ "(" ")" | "(" arguments ].  The debugger may be null. */
static bool read_call(const Debugger *debugger, Scanner *line, CallLine *call) {
    *call = (CallLine){.place = scan_next(line)};
    bool has_place;
    if (debugger)
        has_place = read_address(debugger, line, &call->entry);
    else
        has_place = check_place_syntax(line);
    if (!has_place)
        return false;
    call->name = phrase_of("%.*s", (int)scan_length_since(line, call->place), call->place);

    if (scan_accept(line, "(")) {
        if (!scan_accept(line, ")"))
            read_arguments(debugger, line, call);
    }
    if (line->mistake)
        return false;
    return scan_end(line);
}

/* ---- Strings ---- */

static Phrase name_parameter(const CallLine *call, size_t index) {
    return phrase_of("%zu %s", index, call->name.text);
}

static Phrase name_string_variable(size_t index) {
    return phrase_of("arg%zu", index + 1);
}

static void add_phrase(TextSet *set, Phrase phrase) {
    text_set_add(set, phrase.text, strlen(phrase.text));
}

bool survey_call(Scanner *line, TextSet *string_parameters, TextSet *variables) {
    CallLine call;
    bool is_right = read_call(NULL, line, &call);
    for (size_t i = 0; i < call.argument_count; i++) {
        if (call.arguments[i]->kind == NODE_TEXT)
            add_phrase(string_parameters, name_parameter(&call, i));
        if (call.arguments[i]->bytes && variables)
            add_phrase(variables, name_string_variable(i));
    }

    call_line_free(&call);
    return is_right;
}

static bool is_passed_as_string(const Console *console, const CallLine *call, size_t index) {
    if (!call->arguments[index]->bytes)
        return false;
    if (call->arguments[index]->kind == NODE_TEXT)
        return true;

    const MonitorRoutine *routine = &monitor_routines[monitor_routine_named(call->name.text)];
    for (const MonitorValue *given = routine->given; given->name; given++) {
        bool is_string = given->kind == MONITOR_STRING || given->kind == MONITOR_BUFFER;
        if (is_string && given->number == FIRST_ARGUMENT + index)
            return true;
    }
    return text_set_has(&console->string_parameters, name_parameter(call, index).text);
}

static bool pass_strings(Console *console, Scanner *line, const CallLine *call, Motion *motion) {
    CallString strings[MAX_CALL_ARGUMENTS] = {{0}};
    for (size_t i = 0; i < call->argument_count; i++) {
        if (is_passed_as_string(console, call, i))
            strings[i] = (CallString){call->arguments[i]->bytes, call->arguments[i]->byte_count};
    }
    if (!debugger_pass_strings(console->debugger, strings, motion))
        return scan_fail_at(line, call->place, "there is no room on the stack for the strings");

    for (size_t i = 0; i < call->argument_count; i++) {
        Phrase name = name_string_variable(i);
        if (strings[i].bytes)
            debugger_set_variable(console->debugger, name.text, strlen(name.text),
                                  motion->arguments[i]);
    }
    return true;
}

/* ---- Calling ---- */

static bool describe_motion(const Debugger *debugger, Scanner *line, const CallLine *call,
                            Motion *motion) {
    *motion = (Motion){MOTION_CALL, .entry = call->entry, .argument_count = call->argument_count,
                       .explains_crash = true};
    for (size_t i = 0; i < call->argument_count; i++) {
        const Expression *argument = call->arguments[i];
        if (argument->kind == NODE_TEXT)
            continue;
        if (!evaluate_operand(debugger, line, argument, &motion->arguments[i]))
            return false;
    }
    return true;
}

static bool conclude_call(Console *console, Scanner *line) {
    if (!conclude_motion(console, line))
        return false;
    if (!check_wait_in_call(console, line))
        return false;
    if (console->debugger->stop.reason != STOP_ENDED || is_trap_awaited(console))
        return true;

    line->at = console->operands;
    return scan_fail_at(line, scan_next(line), "this routine did not return");
}

static bool make_call(Console *console, Scanner *line) {
    if (console->debugger->stop.reason == STOP_CANCELLED)
        return conclude_motion(console, line);

    CallLine call;
    Motion motion;
    line->at = console->operands;
    bool is_ready = read_call(console->debugger, line, &call);
    if (is_ready)
        is_ready = describe_motion(console->debugger, line, &call, &motion);
    if (is_ready)
        is_ready = pass_strings(console, line, &call, &motion);
    if (is_ready)
        note_called_routine(console, call.name, call.entry, call.arguments, call.argument_count);

    call_line_free(&call);
    if (!is_ready)
        return false;

    Debugger *debugger = console->debugger;
    debugger->is_result_wanted = debugger->checker && spec_goes_on_to_read_r3(console);
    return console_await(console, &motion, conclude_call);
}

/* A module that needed no linking has none of the monitor's names yet. */
static bool names_absent_monitor(const Console *console, Scanner *line) {
    size_t length = scan_name_length(line);
    Phrase name = phrase_of("%.*s", (int)length, line->at);
    return monitor_routine_named(name.text) != ROUTINE_UNKNOWN &&
           !lookup_symbol(console->debugger->lookup, name.text, NO_MODULE);
}

bool command_call(Console *console, Scanner *line) {
    if (names_absent_monitor(console, line)) {
        if (!console_build_with(console, debugger_link_monitor))
            return false;
    }

    CallLine call;
    bool is_right = read_call(console->debugger, line, &call);
    if (is_right)
        is_right = describe_motion(console->debugger, line, &call, &(Motion){0});

    call_line_free(&call);
    if (!is_right)
        return false;
    if (!console_build_with(console, debugger_link_monitor))
        return false;
    return console_await(console, &(Motion){.kind = MOTION_PREPARE_CALL}, make_call);
}
