/* Values, and the fields of records, as parts of an answer. */
#include "front/web/core/views/views.h"

enum {
    SEARCH_MILLISECONDS = 6,
    SEARCH_SLICE = 1 << 15,
    MAX_ROWS_OF_FIELD = 6,
    MAX_ROWS_OF_RECORD = 32
};

size_t chosen_level(const Debugger *debugger) {
    size_t level = (size_t)argument_number("level");
    return level < frame_count(debugger) ? level : 0;
}

void answer_line_at(const char *key, const Debugger *debugger, uint32_t address) {
    answer_line(key, shown_line_at(debugger->lookup, address));
}

/* A line says enough by itself, and a record has little room. */
static Phrase describe_briefly(Debugger *debugger, const Pointee *pointee) {
    uint32_t address = pointee->base + pointee->offset;
    ShownLine line = shown_line_at(debugger->lookup, address);
    if (pointee->kind != POINTEE_CODE || !line.path || is_system_address(debugger->lookup, address))
        return describe_pointee(debugger, pointee);
    return phrase_of("%s:%u", base_name(line.path), line.number);
}

void answer_pointee(Debugger *debugger, const Pointee *pointee) {
    if (pointee->kind == POINTEE_NONE)
        return;

    answer_open_object("pointee");
    answer_text("text", describe_briefly(debugger, pointee).text);
    if (pointee->kind == POINTEE_HEAP || pointee->kind == POINTEE_FREED)
        answer_number("block", pointee->base);
    if (pointee->kind == POINTEE_CODE)
        answer_line_at("line", debugger, pointee->base + pointee->offset);
    answer_close();
}

/* ---- What has been written ---- */

double search_deadline(void) {
    return clock_milliseconds() + (double)SEARCH_MILLISECONDS;
}

bool settle_record(Debugger *debugger, const Record *record, double deadline) {
    while (!record_is_settled(debugger, record)) {
        if (clock_milliseconds() > deadline)
            return false;
        records_search(debugger, SEARCH_SLICE);
    }
    return true;
}

static Phrase name_writer(const Debugger *debugger, const FieldWord *word) {
    if (is_system_address(debugger->lookup, word->writer))
        return phrase_of("the monitor");
    return name_line(debugger->lookup, word->writer);
}

/* ---- Fields ---- */

static Phrase name_word(const Record *record, const Field *field, uint32_t index) {
    if (index == 0)
        return name_of_field(record, field);
    if (field->name)
        return phrase_of("%s+%u", field->name, 4 * index);

    int32_t offset = field->offset + (int32_t)(4 * index);
    if (record->kind == RECORD_COMMON)
        return phrase_of("%s+%d", record->name.text, (int)offset);
    return phrase_of("(offset %d)", (int)offset);
}

static void answer_value(Debugger *debugger, const FieldWord *word) {
    answer_number("value", word->value);
    answer_bool("isChanged", bytes_have_changed(debugger, word->start, word->size));
    answer_bool("isUnwritten", word->writing == WRITING_NONE);
    answer_pointee(debugger, &word->pointee);
    if (word->writing == WRITING_BY_CALLEE)
        answer_text("warning",
                    phrase_of("overwritten by %s", name_writer(debugger, word).text).text);
}

static void answer_string_in(const Debugger *debugger, const Field *field, uint32_t address) {
    Pointee string = {0};
    if (read_string_at(debugger, address, field->size, &string))
        answer_text("text", phrase_of("%s%s", string.text, string.text_is_cut ? "..." : "").text);
}

static void open_row(const Record *record, const Field *field, uint32_t index) {
    int32_t offset = field->offset + (int32_t)(4 * index);
    answer_open_object(NULL);
    answer_text("name", name_word(record, field, index).text);
    answer_number("offset", offset);
    answer_number("address", record->base + (uint32_t)offset);
}

static void answer_word(Debugger *debugger, const Record *record, const Field *field,
                        uint32_t index) {
    FieldWord word = field_word(debugger, record, field, index);

    open_row(record, field, index);
    answer_number("size", word.size);
    if (word.is_in_memory)
        answer_value(debugger, &word);
    if (word.is_in_memory && index == 0 && field->size > 4)
        answer_string_in(debugger, field, word.address);
    answer_close();
}

/* One row for the words from `index` of a field up to the offset `end`. */
static void answer_hidden_words(const Record *record, const Field *field, uint32_t index,
                                int32_t end) {
    uint32_t size = (uint32_t)(end - field->offset) - 4 * index;
    uint32_t count = (size + 3) / 4;

    open_row(record, field, index);
    answer_number("size", size);
    answer_number("hiddenCount", count);
    answer_close();
}

static int32_t end_of_field(const Field *field) {
    return field->offset + (int32_t)field->size;
}

/* Returns how many rows it took. */
static uint32_t answer_field(Debugger *debugger, const Record *record, const Field *field) {
    uint32_t count = field_word_count(field);
    uint32_t shown = count <= MAX_ROWS_OF_FIELD ? count : MAX_ROWS_OF_FIELD - 1;
    for (uint32_t index = 0; index < shown; index++)
        answer_word(debugger, record, field, index);

    if (shown < count)
        answer_hidden_words(record, field, shown, end_of_field(field));
    return (uint32_t)lesser(count, MAX_ROWS_OF_FIELD);
}

void answer_fields(Debugger *debugger, const Record *record) {
    answer_open_list("rows");
    size_t next = 0;
    for (uint32_t rows = 0; next < record->field_count && rows < MAX_ROWS_OF_RECORD; next++)
        rows += answer_field(debugger, record, &record->fields[next]);

    if (next < record->field_count)
        answer_hidden_words(record, &record->fields[next], 0,
                            end_of_field(&record->fields[record->field_count - 1]));
    answer_close();
}
