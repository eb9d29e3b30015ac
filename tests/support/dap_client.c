#include "tests/support/dap_client.h"

#include "posix/clock.h"
#include "posix/posix_host.h"

#include <string.h>
#include <unistd.h>

enum { MAX_TURNS = 2000 };

static struct {
    Adapter *adapter;
    json_t *messages;
    json_int_t last_seq;
    size_t next_event, next_in_order;
} client;

static void take_message(void *context, const json_t *message) {
    (void)context;
    append_json(client.messages, json_deep_copy(message));
    assert_int_equal(json_integer_member(message, "seq", 0), json_array_size(client.messages));
}

int dap_enter(void **state) {
    if (scratch_enter(state) != 0)
        return -1;

    copy_from_tests("unit/dap/.", ".");
    Host host = posix_host();
    memset(&client, 0, sizeof client);
    client.messages = json_array();
    client.adapter = adapter_create(&host, (MessageSink){.send = take_message});
    return 0;
}

static bool is_answer_to(const json_t *message, json_int_t seq) {
    return json_integer_member(message, "request_seq", 0) == seq;
}

static bool has_one_answer_each(void) {
    for (json_int_t seq = 1; seq <= client.last_seq; seq++) {
        size_t count = 0;
        for (size_t i = 0; i < json_array_size(client.messages); i++)
            count += is_answer_to(json_array_get(client.messages, i), seq);
        if (count != 1)
            return false;
    }
    return true;
}

int dap_leave(void **state) {
    bool is_right = has_one_answer_each();
    adapter_destroy(client.adapter);
    json_decref(client.messages);
    if (scratch_leave(state) != 0)
        return -1;
    return is_right ? 0 : -1;
}

/* ---- Sending ---- */

static json_t *parse_arguments(const char *members) {
    Capture capture;
    FILE *stream = capture_start(&capture);
    for (const char *at = text_of("{%s}", members); *at; at++) {
        if (*at == '`')
            fputs("\\\"", stream);
        else
            fputc(*at == '\'' ? '"' : *at, stream);
    }

    json_t *arguments = json_loads(keep(capture_finish(&capture)), 0, NULL);
    assert_non_null(arguments);
    return arguments;
}

json_int_t dap_send(const char *command, const char *format, ...) {
    va_list list;
    va_start(list, format);
    const char *members = keep(format_text_list(format, list));
    va_end(list);

    client.last_seq++;
    json_t *request = json_pack("{sI ss ss so}", "seq", client.last_seq, "type", "request",
                                "command", command, "arguments", parse_arguments(members));
    adapter_take(client.adapter, (Received){.json = request});
    json_decref(request);
    return client.last_seq;
}

bool dap_work(unsigned turns) {
    for (unsigned i = 0; i < turns; i++) {
        int milliseconds = adapter_work(client.adapter);
        if (milliseconds == WAIT_WITHOUT_LIMIT)
            return true;
        sleep_ms(milliseconds);
    }
    return false;
}

/* The message at an index, which fails the test if it will never come. */
static const json_t *await_message(size_t index, const char *awaited) {
    for (unsigned i = 0; i < MAX_TURNS && index == json_array_size(client.messages); i++)
        dap_work(1);
    if (index == json_array_size(client.messages))
        fail_msg("%s never came", awaited);
    return json_array_get(client.messages, index);
}

const json_t *dap_response(json_int_t seq) {
    for (size_t i = 0;; i++) {
        const json_t *message = await_message(i, "an answer");
        if (is_answer_to(message, seq))
            return message;
    }
}

const json_t *dap_ask_with(const char *command, const char *arguments) {
    const json_t *response = dap_response(dap_send(command, "%s", arguments));
    if (!json_boolean_member(response, "success", false))
        fail_msg("%s was refused: %s", command, dap_text(response, "message"));
    return json_object_get(response, "body");
}

const char *dap_refusal_of(const char *command, const char *arguments) {
    const json_t *response = dap_response(dap_send(command, "%s", arguments));
    assert_member(response, "success", "false");
    return dap_text(response, "message");
}

void dap_launch(const char *arguments) {
    dap_ask("initialize", "'supportsInvalidatedEvent': true");
    dap_ask_with("launch", arguments);
}

void dap_stop_at_main(const char *program) {
    dap_launch(text_of("'program': '%s', 'stopOnEntry': true", program));
    dap_ask("configurationDone", "");
    assert_member(dap_event("stopped"), "reason", "entry");
}

const json_t *dap_break(const char *file, const char *breakpoints) {
    const char *folder = keep(must_have(getcwd(NULL, 0)));
    const json_t *body =
        dap_ask("setBreakpoints", "'source': {'path': '%s/%s'}, 'breakpoints': [%s]", folder, file,
                breakpoints);
    return json_object_get(body, "breakpoints");
}

/* ---- What has come ---- */

const json_t *dap_member(const json_t *json, const char *path) {
    while (*path) {
        size_t length = strcspn(path, ".");
        if (json_is_array(json))
            json = json_array_get(json, strtoul(path, NULL, 10));
        else
            json = json_object_get(json, keep(copy_prefix(path, length)));
        path += length + (path[length] == '.');
    }
    return json;
}

const char *dap_text(const json_t *json, const char *path) {
    json = dap_member(json, path);
    if (!json)
        return "";
    if (json_is_string(json))
        return json_string_value(json);
    return keep(must_have(json_dumps(json, JSON_ENCODE_ANY | JSON_COMPACT)));
}

static bool is_event(const json_t *message, const char *name) {
    return strcmp(json_text_member(message, "event", ""), name) == 0;
}

const json_t *dap_event(const char *name) {
    for (;;) {
        const json_t *message = await_message(client.next_event, name);
        client.next_event++;
        if (is_event(message, name))
            return json_object_get(message, "body");
    }
}

const json_t *dap_last_event(const char *name) {
    for (size_t i = json_array_size(client.messages); i-- > 0;) {
        if (is_event(json_array_get(client.messages, i), name))
            return json_object_get(json_array_get(client.messages, i), "body");
    }
    return NULL;
}

const char *dap_order(void) {
    const char *order = "";
    for (; client.next_in_order < json_array_size(client.messages); client.next_in_order++) {
        const json_t *message = json_array_get(client.messages, client.next_in_order);
        if (json_object_get(message, "command"))
            order = text_of("%s %s", order, dap_text(message, "command"));
        else if (!is_event(message, "output"))
            order = text_of("%s <%s>", order, dap_text(message, "event"));
    }
    return order + (order[0] == ' ');
}

const char *dap_output(const char *category) {
    const char *output = "";
    for (size_t i = 0; i < json_array_size(client.messages); i++) {
        const json_t *message = json_array_get(client.messages, i);
        if (is_event(message, "output") &&
            strcmp(dap_text(message, "body.category"), category) == 0)
            output = text_of("%s%s", output, dap_text(message, "body.output"));
    }
    return output;
}

/* ---- Common questions ---- */

static const char *place_of_frame(const json_t *frame) {
    return text_of("%s:%s", dap_text(frame, "source.name"), dap_text(frame, "line"));
}

const char *dap_stack(void) {
    const json_t *frames = dap_member(dap_ask("stackTrace", "'threadId': 1"), "stackFrames");
    const char *stack = "";
    for (size_t i = 0; i < json_array_size(frames); i++) {
        const json_t *frame = json_array_get(frames, i);
        const char *place = dap_member(frame, "source.path") ? place_of_frame(frame) : "(monitor)";
        stack = text_of("%s%s%s %s", stack, i > 0 ? ", " : "", dap_text(frame, "name"), place);
    }
    return stack;
}

const char *dap_next_stop(void) {
    const char *reason = dap_text(dap_event("stopped"), "reason");
    const json_t *frame = dap_member(dap_ask("stackTrace", "'levels': 1"), "stackFrames.0");
    if (!dap_member(frame, "source.path"))
        return text_of("%s (monitor)", reason);
    return text_of("%s %s", reason, place_of_frame(frame));
}

const char *dap_value(const char *expression) {
    return dap_text(dap_ask("evaluate", "'context': 'watch', 'expression': '%s'", expression),
                    "result");
}

const json_t *dap_command(const char *line) {
    return dap_ask("evaluate", "'context': 'repl', 'expression': '%s'", line);
}
