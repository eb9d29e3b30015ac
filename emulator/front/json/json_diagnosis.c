#include "front/json/json_diagnosis.h"

#include "front/protocol/json_text.h"

json_t *placed_json(const Lookup *lookup, const char *key, const char *text, uint32_t address) {
    json_t *object = json_object();
    json_object_set_new(object, key, json_text(text));

    const SmalSpan *span = lookup_span(lookup, address);
    if (span && span->line > 0) {
        json_object_set_new(object, "file", json_text(file_of_span(lookup, span)));
        json_object_set_new(object, "line", json_integer(span->line));
    } else {
        json_object_set_new(object, "file", json_null());
        json_object_set_new(object, "line", json_null());
    }

    json_object_set_new(object, "address", json_integer(address));
    return object;
}

static json_t *message_json(const Debugger *debugger, Phrase message, uint32_t address) {
    if (message.text[0] == '\0')
        return json_null();
    return placed_json(debugger->lookup, "message", message.text, address);
}

static json_t *text_or_null(Phrase text) {
    return text.text[0] == '\0' ? json_null() : json_text(text.text);
}

static void add_value(json_t *object, const Debugger *debugger, unsigned number, uint32_t value) {
    bool is_general = number != 0 && number < DISCARD_REGISTER;
    json_object_set_new(object, "register", is_general ? json_integer(number) : json_null());
    json_object_set_new(object, "value", json_integer(value));
    json_object_set_new(object, "looks_like", text_or_null(say_looks(debugger, value)));
}

/* ---- The monitor's routine ---- */

static json_t *monitor_call_json(const Debugger *debugger) {
    const MonitorCall *call = &debugger->diagnosis.monitor_call;
    const MonitorRoutine *routine = &monitor_routines[call->routine];
    if (call->routine == ROUTINE_UNKNOWN)
        return json_null();

    json_t *arguments = json_array();
    for (const MonitorValue *given = routine->given; given->name; given++) {
        json_t *argument = json_pack("{ss}", "name", given->name);
        add_value(argument, debugger, given->number, monitor_argument(call, given));
        json_array_append_new(arguments, argument);
    }

    json_t *object = message_json(debugger, describe_monitor_call(debugger), call->site);
    json_object_set_new(object, "routine", json_string(routine->name));
    json_object_set_new(object, "arguments", arguments);
    return object;
}

/* ---- Trails ---- */

static json_t *trail_json(const Debugger *debugger, const Trail *trail, Phrase message) {
    json_t *lines = json_array();
    for (size_t i = 0; i < trail->line_count; i++) {
        const TrailLine *line = &trail->lines[i];
        json_t *item =
            message_json(debugger, describe_trail_line(debugger, trail, line), line->address);
        json_object_set_new(item, "value", json_integer(line->value));
        json_object_set_new(item, "times", json_integer((json_int_t)line->repeats));
        json_array_append_new(lines, item);
    }

    json_t *object = message_json(debugger, message, trail->user);
    add_value(object, debugger, trail->register_number, trail->value);
    json_object_set_new(object, "lines", lines);
    json_object_set_new(object, "source", text_or_null(describe_trail_source(debugger, trail)));
    json_object_set_new(object, "cut_short", json_boolean(trail_is_cut_short(trail)));
    json_object_set_new(
        object, "mistake",
        message_json(debugger, describe_slip(debugger, trail), trail->origin.address));
    json_object_set_new(
        object, "limit_test",
        message_json(debugger, describe_limit_test(debugger, trail), trail->limit_test.branch));
    return object;
}

json_t *finding_trail_json(const Debugger *debugger) {
    const Trail *trail = &debugger->diagnosis.finding_trail;
    return trail_json(debugger, trail, describe_trail(debugger, trail));
}

/* ---- The loop ---- */

static json_t *exit_json(const Debugger *debugger, const LoopExit *exit) {
    json_t *values = json_array();
    for (size_t i = 0; i < exit->value_count; i++) {
        const TestedValue *value = &exit->values[i];
        json_t *item =
            trail_json(debugger, &value->trail, describe_tested_value(debugger, exit, value));
        json_object_set_new(item, "changes", json_boolean(value->varies));
        json_array_append_new(values, item);
    }

    json_t *test = json_null();
    if (exit->has_test)
        test = message_json(debugger, describe_loop_test(debugger, exit), exit->test);

    json_t *object = message_json(debugger, describe_loop_exit(debugger, exit), exit->branch);
    json_object_set_new(object, "test", test);
    json_object_set_new(object, "values", values);
    return object;
}

static json_t *loop_json(const Debugger *debugger) {
    const Loop *loop = &debugger->diagnosis.loop;
    if (loop->kind == LOOP_NONE)
        return json_null();

    json_t *exits = json_array();
    for (size_t i = 0; i < loop->exit_count; i++)
        json_array_append_new(exits, exit_json(debugger, &loop->exits[i]));

    json_t *object = message_json(debugger, describe_loop(debugger), loop->closing);
    json_object_set_new(object, "is_recursion", json_boolean(loop->kind == LOOP_RECURSES));
    json_object_set_new(object, "rounds", json_integer((json_int_t)loop->rounds));
    json_object_set_new(object, "exits", exits);
    return object;
}

/* ---- The whole ---- */

void add_diagnosis_json(json_t *object, const Debugger *debugger) {
    const Diagnosis *diagnosis = &debugger->diagnosis;
    if (debugger->stop.explanation == EXPLANATION_NOT_SOUGHT)
        return;

    json_t *trails = json_array();
    for (size_t i = 0; i < diagnosis->trail_count; i++) {
        const Trail *trail = &diagnosis->trails[i];
        json_array_append_new(trails, trail_json(debugger, trail, describe_trail(debugger, trail)));
    }

    json_t *causes = json_array();
    for (size_t i = 0; i < debugger->findings.count; i++) {
        if (bearing_of(diagnosis, debugger->lookup, &debugger->findings.items[i]) == BEARING_CAUSE)
            json_array_append_new(causes, json_integer((json_int_t)i));
    }

    json_object_set_new(object, "monitor_call", monitor_call_json(debugger));
    json_object_set_new(object, "trails", trails);
    json_object_set_new(
        object, "stray_jump",
        message_json(debugger, describe_stray_jump(debugger), diagnosis->failing_address));
    json_object_set_new(object, "loop", loop_json(debugger));
    json_object_set_new(object, "causes", causes);
}
