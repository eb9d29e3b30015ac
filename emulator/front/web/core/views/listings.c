/* Stretches of memory, as words and as instructions.  page/debug/listing.tsx explains their
 * *target* and *anchor*. */
#include "front/web/core/views/views.h"

#include <stdlib.h>

enum { ROWS_ABOVE = 20, ROW_COUNT = 72, BYTES_IN_ROW = 16, MAX_SOURCE_BYTES = 120 };

/* The selection is put back, as a motion that is under way may be testing conditions. */
static bool evaluate_in_chosen_frame(Debugger *debugger, const char *expression, uint32_t *value,
                                     Phrase *error) {
    size_t selected = selected_frame(debugger);
    select_frame(debugger, chosen_level(debugger));
    bool has_value = debugger_evaluate(debugger, expression, value, error);
    select_frame(debugger, selected);
    return has_value;
}

/* Answers the target, which is rounded down to a multiple of `unit`, or else the error. */
static bool find_anchor(Debugger *debugger, uint32_t unit, uint32_t *anchor) {
    char *expression = argument_text("place.expression");
    uint32_t target;
    Phrase error;
    bool is_found = evaluate_in_chosen_frame(debugger, expression, &target, &error);
    free(expression);
    if (!is_found) {
        answer_text("error", error.text);
        return false;
    }

    target -= target % unit;
    answer_number("target", target);
    *anchor = target;
    if (argument_is_given("anchor") && (uint32_t)argument_number("target") == target)
        *anchor = (uint32_t)argument_number("anchor");
    return true;
}

/* ---- Words ---- */

static void answer_memory_word(const Debugger *debugger, uint32_t address) {
    uint32_t value;
    answer_open_object(NULL);
    answer_text("name", phrase_of("M[%s]", name_address(debugger->lookup, address).text).text);
    if (bus_peek(debugger->session->machine, address, &value)) {
        answer_number("value", value);
        answer_bool("isChanged", bytes_have_changed(debugger, address, 4));
    }
    answer_close();
}

static void answer_memory_row(const Debugger *debugger, uint32_t address) {
    answer_open_object(NULL);
    answer_number("address", address);
    answer_open_list("words");
    for (uint32_t offset = 0; offset < BYTES_IN_ROW; offset += 4)
        answer_memory_word(debugger, address + offset);
    answer_close();
    answer_close();
}

REQUEST(viewWords) {
    Debugger *debugger = shown_debugger();
    uint32_t anchor;
    if (!debugger || !find_anchor(debugger, 4, &anchor))
        return;

    uint64_t row = anchor / BYTES_IN_ROW;
    row -= lesser(row, ROWS_ABOVE);

    answer_open_list("rows");
    for (uint64_t end = row + ROW_COUNT; row < end && row * BYTES_IN_ROW <= UINT32_MAX; row++)
        answer_memory_row(debugger, (uint32_t)(row * BYTES_IN_ROW));
    answer_close();
}

/* ---- Instructions ---- */

static Phrase bytes_in_hex(const CodeRow *row) {
    Phrase text = {""};
    for (uint32_t i = 0; row->is_in_memory && i < row->length; i++)
        text = phrase_of("%s%s%02X", text.text, i > 0 ? " " : "", row->bytes[i]);
    return text;
}

static void answer_source(const Lookup *lookup, uint32_t address) {
    const SmalSpan *span = lookup_span(lookup, address);
    if (!span || span->start.offset != address)
        return;

    size_t length;
    const char *text = text_of_span(lookup, span, &length);
    if (text)
        answer_prefix("source", text, (size_t)lesser(length, MAX_SOURCE_BYTES));
}

/* Returns its length. */
static uint32_t answer_code_row(const Debugger *debugger, uint32_t address) {
    CodeRow row = code_row(debugger, address);
    answer_open_object(NULL);
    answer_number("address", address);
    answer_text("code", bytes_in_hex(&row).text);
    answer_text("text", row.text.text);
    answer_text("label", row.label);
    answer_bool("isNext", address == session_pc(debugger->session));
    answer_line_at("line", debugger, address);
    answer_source(debugger->lookup, address);
    answer_close();
    return row.length;
}

REQUEST(viewCode) {
    Debugger *debugger = shown_debugger();
    uint32_t anchor;
    if (!debugger || !find_anchor(debugger, 2, &anchor))
        return;

    /* The anchor starts a row, even if it is in the middle of the instruction above. */
    uint32_t above[ROWS_ABOVE];
    size_t above_count = 0;
    for (uint32_t address = anchor; address > 0 && above_count < ROWS_ABOVE; above_count++) {
        address = code_row_before(debugger, address);
        above[above_count] = address;
    }

    answer_open_list("rows");
    for (size_t i = above_count; i-- > 0;)
        answer_code_row(debugger, above[i]);

    uint64_t address = anchor;
    for (size_t i = ROWS_ABOVE; i < ROW_COUNT && address <= UINT32_MAX; i++)
        address += answer_code_row(debugger, (uint32_t)address);
    answer_close();
}
