#include "report/records_report.h"

#include "base/numbers.h"
#include "base/terminal_text.h"
#include "debugger/debugger.h"
#include "history/backtrace.h"

#include <string.h>

enum {
    MAX_ELEMENTS = 12, /* of an array on one line; a run of equal words counts as one */
    MAX_ROWS = 32,     /* likewise, of an array that has a line for each */
    MIN_RUN = 4        /* fewer equal words than this are shown one by one */
};

/* ---- Names ---- */

Phrase name_of_field(const Record *record, const Field *field) {
    if (field->name)
        return phrase_of("%s", field->name);
    if (field->role == FIELD_RETURN_ADDRESS)
        return phrase_of("(return address)");
    if (field->role == FIELD_SAVED_REGISTER)
        return phrase_of("(saved R%u)", field->saved_register);
    if (record->kind == RECORD_COMMON && field->offset == 0)
        return record->name;
    if (record->kind == RECORD_HEAP && record->field_count == 1)
        return phrase_of("(contents)");
    return phrase_of("(offset %d)", field->offset);
}

const char *why_names_are_missing(RecordNames names) {
    if (names == NAMES_NO_TABLE)
        return "The fields have no names, as this code has no debug table.";
    if (names == NAMES_OLD_TABLE)
        return "This debug table does not have the names of fields; assemble and link again to see "
               "them.";
    return NULL;
}

static Phrase with_offset(const char *name, uint32_t offset) {
    return offset == 0 ? phrase_of("%s", name) : phrase_of("%s+%u", name, offset);
}

/* Empty if no field with a name holds that offset. */
static Phrase name_offset(const Record *record, uint32_t offset) {
    for (size_t i = record->field_count; i-- > 0;) {
        const Field *field = &record->fields[i];
        uint32_t within = offset - (uint32_t)field->offset;
        if (field->name && within < field->size)
            return with_offset(field->name, within);
    }
    return (Phrase){""};
}

/* ---- What a value points to ---- */

static Phrase quoted(const Pointee *string) {
    Phrase text = {"\""};
    size_t length = 1;
    for (const char *at = string->text; *at; at++) {
        static const char special[] = "\n\t\r\"\\", letters[] = "ntr\"\\";
        const char *found = strchr(special, *at);
        if (found) {
            text.text[length++] = '\\';
            text.text[length++] = letters[found - special];
        } else {
            text.text[length++] = *at;
        }
    }
    return phrase_of("%s\"%s", text.text, string->text_is_cut ? "..." : "");
}

static Phrase name_in_stack(Debugger *debugger, const Pointee *pointee) {
    Record record = record_of_frame(debugger, pointee->level);
    Phrase field = name_offset(&record, pointee->offset);
    if (field.text[0] == '\0')
        field = phrase_of("offset %u", pointee->offset);

    Phrase name = phrase_of("%s in #%zu %s", field.text, pointee->level, record.name.text);
    record_free(&record);
    return name;
}

static Phrase name_in_heap(Debugger *debugger, const Pointee *pointee) {
    Phrase block = phrase_of("a heap block");
    Allocation allocation = allocation_of(debugger, pointee->base);
    if (pointee->kind == POINTEE_FREED)
        return phrase_of("a part of the heap that is free");

    if (allocation.is_known && allocation.site != CALLED_BY_USER)
        block =
            phrase_of("a heap block from %s", name_line(debugger->lookup, allocation.site).text);
    if (pointee->offset == 0)
        return block;
    return phrase_of("offset %u of %s", pointee->offset, block.text);
}

static Phrase name_pointee(Debugger *debugger, const Pointee *pointee) {
    const Lookup *lookup = debugger->lookup;
    uint32_t address = pointee->base + pointee->offset;
    uint32_t columns = debugger->session->machine->config.columns;

    switch (pointee->kind) {
    case POINTEE_CODE:
        if (is_system_address(lookup, address) && pointee->offset == 0 &&
            !label_at(lookup, address))
            return phrase_of("the monitor");
        return phrase_of("%s (%s)", name_line(lookup, address).text,
                         name_address(lookup, address).text);
    case POINTEE_DATA:
        return name_variable(lookup, address);
    case POINTEE_STACK:
        return name_in_stack(debugger, pointee);
    case POINTEE_HEAP:
    case POINTEE_FREED:
        return name_in_heap(debugger, pointee);
    case POINTEE_DISPLAY:
        return phrase_of("row %u, column %u of the display", pointee->offset / columns,
                         pointee->offset % columns);
    default:
        return (Phrase){""};
    }
}

Phrase describe_pointee(Debugger *debugger, const Pointee *pointee) {
    Phrase name = name_pointee(debugger, pointee);
    if (pointee->text[0] == '\0')
        return name;
    return phrase_of("%s %s", name.text, quoted(pointee).text);
}

/* ---- One word ---- */

/* What is left over from before means nothing, whatever it looks like. */
static void print_meaning(FILE *stream, Debugger *debugger, const FieldWord *word) {
    if (word->writing == WRITING_NONE)
        return;

    if (word->pointee.kind != POINTEE_NONE)
        print_safely(stream, " -> %s", describe_pointee(debugger, &word->pointee).text);
    else if (word->value >= ' ' && word->value <= '~')
        fprintf(stream, " '%c'", (int)word->value);
}

static Phrase name_writer(const Debugger *debugger, const FieldWord *word) {
    if (word->writer == WRITTEN_BY_USER)
        return phrase_of("by a command");

    const SmalSymbol *label = lookup_label(debugger->lookup, word->writer);
    if (label && is_system_symbol(debugger->lookup, label))
        return phrase_of("by the monitor");
    return phrase_of("at %s", name_line(debugger->lookup, word->writer).text);
}

static void print_writing(FILE *stream, const Debugger *debugger, const FieldWord *word,
                          bool tells_all) {
    Phrase writer = name_writer(debugger, word);
    if (word->writing == WRITING_UNKNOWN)
        fputs(", perhaps not written", stream);
    else if (word->writing == WRITING_NONE)
        fputs(", not written yet", stream);
    else if (word->writing == WRITING_BY_CALLER)
        print_safely(stream, ", written before the call, %s", writer.text);
    else if (word->writing == WRITING_BY_CALLEE)
        print_safely(stream, ", overwritten during a call, %s", writer.text);
    else if (word->writing == WRITING_LOADED)
        fputs(", as it was loaded", stream);
    else if (tells_all)
        print_safely(stream, ", written %s", writer.text);
}

static void print_word(FILE *stream, Debugger *debugger, const FieldWord *word, bool tells_all) {
    if (!word->is_in_memory) {
        fprintf(stream, "nothing, as #%08X is outside memory", word->address);
        return;
    }

    fputs(name_value(word->value).text, stream);
    print_meaning(stream, debugger, word);
    print_writing(stream, debugger, word, tells_all);
}

void print_word_value(FILE *stream, Debugger *debugger, const FieldWord *word) {
    print_word(stream, debugger, word, false);
}

/* ---- Arrays ---- */

static bool look_alike(const FieldWord *one, const FieldWord *other) {
    if (one->is_in_memory != other->is_in_memory || one->writing != other->writing)
        return false;
    return one->value == other->value || one->writing == WRITING_NONE;
}

/* How many words, from the one at `index`, are to be shown as one. */
static uint32_t length_of_run(Debugger *debugger, const Record *record, const Field *field,
                              uint32_t index) {
    FieldWord first = field_word(debugger, record, field, index);
    uint32_t length = 1;
    for (; index + length < field_word_count(field); length++) {
        FieldWord next = field_word(debugger, record, field, index + length);
        if (!look_alike(&first, &next))
            break;
    }
    return length < MIN_RUN ? 1 : length;
}

static void print_element(FILE *stream, Debugger *debugger, const FieldWord *word) {
    if (!word->is_in_memory || word->writing == WRITING_NONE) {
        fputc('?', stream);
        return;
    }

    fprintf(stream, "%d (#%X)", (int32_t)word->value, word->value);
    if (word->pointee.kind != POINTEE_NONE)
        print_safely(stream, " -> %s", describe_pointee(debugger, &word->pointee).text);
}

static void print_elements(FILE *stream, Debugger *debugger, const Record *record,
                           const Field *field) {
    uint32_t index = 0;
    fputc('{', stream);
    for (unsigned shown = 0; shown < MAX_ELEMENTS && index < field_word_count(field); shown++) {
        FieldWord word = field_word(debugger, record, field, index);
        uint32_t length = length_of_run(debugger, record, field, index);
        fputs(shown > 0 ? ", " : "", stream);
        print_element(stream, debugger, &word);
        if (length > 1)
            fprintf(stream, " <repeats %u times>", length);
        index += length;
    }
    fputs(index < field_word_count(field) ? ", ...}" : "}", stream);
}

static void print_writing_of_array(FILE *stream, Debugger *debugger, const Record *record,
                                   const Field *field) {
    uint32_t counts[WRITING_BY_CALLEE + 1] = {0};
    for (uint32_t i = 0; i < field_word_count(field); i++) {
        FieldWord word = field_word(debugger, record, field, i);
        if (word.is_in_memory)
            counts[word.writing]++;
    }

    static const struct {
        Writing writing;
        const char *words;
    } remarks[] = {{WRITING_NONE, "not written yet"},
                   {WRITING_UNKNOWN, "perhaps not written"},
                   {WRITING_BY_CALLER, "written before the call"},
                   {WRITING_BY_CALLEE, "overwritten during a call"}};

    for (size_t i = 0; i < COUNT_OF(remarks); i++) {
        uint32_t count = counts[remarks[i].writing];
        if (count == field_word_count(field))
            fprintf(stream, ", %s", remarks[i].words);
        else if (count > 0)
            fprintf(stream, ", %u word%s %s", count, plural(count), remarks[i].words);
    }
}

static void print_array(FILE *stream, Debugger *debugger, const Record *record,
                        const Field *field) {
    FieldWord first = field_word(debugger, record, field, 0);
    Pointee string = {0};
    bool may_be_string =
        first.is_in_memory && first.writing != WRITING_NONE && first.pointee.kind == POINTEE_NONE;
    if (may_be_string && read_string_at(debugger, first.address, field->size, &string))
        fprintf(stream, "%s ", quoted(&string).text);

    print_elements(stream, debugger, record, field);
    fprintf(stream, ", %u bytes", field->size);
    print_writing_of_array(stream, debugger, record, field);
}

/* ---- Fields ---- */

void print_field_value(FILE *stream, Debugger *debugger, const Record *record, const Field *field) {
    if (field_word_count(field) > 1) {
        print_array(stream, debugger, record, field);
        return;
    }

    FieldWord word = field_word(debugger, record, field, 0);
    print_word(stream, debugger, &word, false);
}

void print_fields(FILE *stream, Debugger *debugger, const Record *record, const char *indent) {
    for (size_t i = 0; i < record->field_count; i++) {
        print_safely(stream, "%s%s = ", indent, name_of_field(record, &record->fields[i]).text);
        print_field_value(stream, debugger, record, &record->fields[i]);
        fputc('\n', stream);
    }
}

/* ---- A frame in full ---- */

static void print_words(FILE *stream, Debugger *debugger, const Record *record,
                        const Field *field) {
    Phrase name = name_of_field(record, field);
    uint32_t index = 0, count = field_word_count(field);

    for (unsigned shown = 0; shown < MAX_ROWS && index < count; shown++) {
        FieldWord word = field_word(debugger, record, field, index);
        uint32_t length = length_of_run(debugger, record, field, index);
        print_safely(stream, "  #%06X %+4d  %s = ", word.address,
                     field->offset + 4 * (int32_t)index, with_offset(name.text, 4 * index).text);
        print_word(stream, debugger, &word, length == 1);
        if (length > 1)
            fprintf(stream, "; likewise the next %u words", length - 1);
        fputc('\n', stream);
        index += length;
    }

    if (index < count)
        fprintf(stream, "  ... and %u more word%s\n", count - index, plural(count - index));
}

static void print_position(FILE *stream, const Record *record) {
    int32_t moved = (int32_t)(record->stack - record->base);
    if (record->size == 0)
        fprintf(stream, "It has no record; one would start at #%06X.", record->base);
    else
        fprintf(stream, "Its record is %u bytes at #%06X.", record->size, record->base);

    fprintf(stream, "  R2 is #%06X", record->stack);
    if (record->size == 0 && moved == 0)
        fputs(".\n", stream);
    else if (moved == 0)
        fputs(", at its start.\n", stream);
    else if (moved == (int32_t)record->size)
        fputs(", just past its end.\n", stream);
    else
        fprintf(stream, ", %u bytes %s its start.\n", magnitude_of((uint32_t)moved),
                moved > 0 ? "past" : "before");
}

void print_frame_in_full(FILE *stream, Debugger *debugger, const Record *record) {
    if (!record->has_record) {
        fprintf(stream,
                "No call is known to have entered this code, so it has no record to show.  R2 is "
                "#%06X.\n",
                record->stack);
        return;
    }

    print_position(stream, record);
    for (size_t i = 0; i < record->field_count; i++)
        print_words(stream, debugger, record, &record->fields[i]);
}

/* ---- Blocks ---- */

void print_heap_block_summary(FILE *stream, Debugger *debugger, const Record *record) {
    Allocation allocation = allocation_of(debugger, record->base);
    fprintf(stream, "%u bytes", record->size);
    if (record->is_free) {
        fputs(", free", stream);
        return;
    }
    if (!allocation.is_known) {
        fputs(", from a call that has not been found", stream);
        return;
    }

    if (allocation.size != record->size)
        fprintf(stream, " (%u asked for)", allocation.size);
    if (allocation.site == CALLED_BY_USER)
        fputs(", allocated by the call command", stream);
    else
        print_safely(stream, ", allocated at %s",
                     name_line(debugger->lookup, allocation.site).text);
}

void print_block(FILE *stream, Debugger *debugger, const Record *record) {
    if (record->kind == RECORD_COMMON) {
        print_safely(stream, "COMMON %s: %u bytes at #%06X", record->name.text, record->size,
                     record->base);
    } else {
        fprintf(stream, "#%06X: ", record->base);
        print_heap_block_summary(stream, debugger, record);
    }

    fputc('\n', stream);
    print_fields(stream, debugger, record, "    ");
}
