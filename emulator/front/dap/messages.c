/* Answers and events, and the small values that many of them hold. */
#include "front/dap/parts.h"

#include <ctype.h>

static void send_numbered(Adapter *adapter, json_t *message) {
    adapter->last_seq++;
    set_json_member(message, "seq", json_integer(adapter->last_seq));
    send_message(&adapter->sink, message);
}

/* ---- Answers ---- */

bool refuse(Adapter *adapter, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    free(adapter->refusal);
    adapter->refusal = format_text_list(format, arguments);
    va_end(arguments);
    return false;
}

static json_t *response_to(const json_t *request, bool has_succeeded, json_t *body) {
    return must_have(json_pack("{ss sI sb so so}", "type", "response", "request_seq",
                               json_integer_member(request, "seq", 0), "success", has_succeeded,
                               "command", json_text(json_text_member(request, "command", "")),
                               "body", body));
}

void send_answer(Adapter *adapter, const json_t *request, json_t *body) {
    send_numbered(adapter, response_to(request, true, body));
}

/* The text is a variable of the format, as it may have braces of its own. */
void send_refusal(Adapter *adapter, const json_t *request, const char *why) {
    json_t *body = json_pack("{s{si ss s{so}}}", "error", "id", 1, "format", "{_why}", "variables",
                             "_why", json_text(why));
    json_t *response = response_to(request, false, body);
    set_json_member(response, "message", json_text(why));
    send_numbered(adapter, response);
}

/* ---- Events ---- */

static json_t *new_event(const char *name, json_t *body) {
    return must_have(json_pack("{ss ss so}", "type", "event", "event", name, "body", body));
}

void send_event(Adapter *adapter, const char *name, json_t *body) {
    if (adapter->kept_events)
        append_json(adapter->kept_events, new_event(name, body));
    else
        send_numbered(adapter, new_event(name, body));
}

/* VS Code forgets a stop's reason if it reads `continued` and `stopped` in one go.  It yields at
 * each answer, so for it the answer goes between them. */
void send_continued(Adapter *adapter) {
    json_t *body = json_pack("{si sb}", "threadId", THREAD_ID, "allThreadsContinued", true);
    if (adapter->needs_continued_first)
        send_numbered(adapter, new_event("continued", body));
    else
        send_event(adapter, "continued", body);
}

void send_kept_events(Adapter *adapter) {
    json_t *events = adapter->kept_events;
    adapter->kept_events = NULL;
    for (size_t i = 0; i < json_array_size(events); i++)
        send_numbered(adapter, json_incref(json_array_get(events, i)));
    json_decref(events);
}

void send_output_at(Adapter *adapter, const char *category, const char *text, ShownLine line,
                    uint32_t column) {
    if (text[0] == '\0')
        return;

    end_display_line(adapter);
    json_t *body = must_have(json_pack("{ss so}", "category", category, "output", json_text(text)));
    set_source_and_line(adapter, body, "source", line);
    if (line.path && column > 0)
        set_json_member(body, "column", json_integer(column - 1 + adapter->first_column));
    send_event(adapter, "output", body);
}

void send_output(Adapter *adapter, const char *category, const char *text) {
    send_output_at(adapter, category, text, (ShownLine){0}, 0);
}

/* ---- Values ---- */

json_t *json_address(uint32_t address) {
    return json_text(phrase_of("0x%08X", address).text);
}

/* address = decimal | "0x" hex, to which the object's "offset" is added */
bool read_address_member(Adapter *adapter, const json_t *object, const char *name,
                         int64_t *address) {
    const char *text = json_text_member(object, name, "");
    bool is_hex = text[0] == '0' && tolower((unsigned char)text[1]) == 'x';
    char *end;
    unsigned long long number = strtoull(text, &end, is_hex ? 16 : 10);
    if (!isdigit((unsigned char)text[0]) || *end != '\0' || number > UINT32_MAX)
        return refuse(adapter, "%s must be an address, in decimal or as 0x1000", name);

    json_int_t offset = json_integer_member(object, "offset", 0);
    if (offset > UINT32_MAX || offset < -(json_int_t)UINT32_MAX)
        return refuse(adapter, "the offset does not fit in 32 bits");

    *address = (int64_t)number + offset;
    return true;
}

size_t count_member(const json_t *object, const char *name, size_t fallback) {
    json_int_t count = json_integer_member(object, name, 0);
    return count > 0 ? (size_t)lesser((uint64_t)count, INT32_MAX) : fallback;
}
