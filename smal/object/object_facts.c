/* Looks over a file that is offered as an object: is it sound, and does it need the linker?
 *
 * A file that was cut off in mid-line is often still valid SMAL, as W#0000 is, so only its shape
 * shows the damage.  It is taken to be cut off if it is just as the assembler writes an object up
 * to its last item, and that item is the start of one more. */
#include "smal/object.h"

#include "smal/smal.h"

#include <stdlib.h>
#include <string.h>

enum { CONTROL_Z = 0x1A };

static const char COMMON_START[] = "IF\\DEF(S";

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static size_t count_lines(const char *text) {
    size_t count = 0;
    for (; *text; text++)
        if (*text == '\n')
            count++;
    return count;
}

/* Whether the assembler would have written the item just so. */
static bool is_regular(const SmalObjectItem *item) {
    if (item->kind == SMAL_ITEM_OTHER)
        return false;
    if (item->kind == SMAL_ITEM_COMMON)
        return true;

    bool is_absolute = !item->value.is_relative && item->value.external.size == 0;
    if (item->kind == SMAL_ITEM_DATA && is_absolute)
        return item->digit_count == 2 * item->size;
    return item->digit_count == 0 || item->digit_count == 8;
}

static bool find_irregular_item(SmalObjectReader *reader, SmalObjectItem *item) {
    while (smal_object_next(reader, item))
        if (!is_regular(item))
            return true;
    return false;
}

static bool starts_unfinished_common(const char *text) {
    return starts_with(text, COMMON_START) && count_lines(text) < SMAL_COMMON_LINE_COUNT;
}

static bool ends_in_unfinished_common(const char *text) {
    const char *last = text;
    for (const char *at = strstr(text, COMMON_START); at; at = strstr(at + 1, COMMON_START))
        last = at;
    return starts_unfinished_common(last);
}

static bool is_cut_off(const char *text, size_t size, bool last_line_has_end) {
    /* Nearly every file is seen to be whole this way, with no parsing. */
    if (last_line_has_end && !ends_in_unfinished_common(text))
        return false;

    SmalObjectReader reader = smal_object_reader(text, size);
    SmalObjectItem item;
    if (!smal_object_next(&reader, &item))
        return false;
    if (item.kind != SMAL_ITEM_BASE)
        return false;
    if (!find_irregular_item(&reader, &item))
        return false;

    const char *rest = item.text;
    if (starts_unfinished_common(rest))
        return true;
    if (last_line_has_end)
        return false;

    bool is_last_line = reader.at == reader.end;
    bool is_last_common = rest[0] == 'I' && count_lines(rest) == SMAL_COMMON_LINE_COUNT;
    bool could_start_item = strchr("BHTWRSI.", rest[0]) && !strpbrk(rest, ";\"");
    return could_start_item && (is_last_line || is_last_common);
}

/* This is asked of the bytes as they were saved, since normalising supplies a line end. */
static bool ends_with_line_end(const char *bytes, size_t size) {
    while (size > 0 && (bytes[size - 1] == '\0' || bytes[size - 1] == CONTROL_Z))
        size--;
    return size > 0 && (bytes[size - 1] == '\n' || bytes[size - 1] == '\r');
}

const char *smal_object_defect(const char *text, size_t size, const char *saved,
                               size_t saved_size) {
    if (memchr(text, '\0', size))
        return "it is a binary file, and SMAL object files are text";
    if (strspn(text, " \t\n") == size)
        return "it is empty";
    if (is_cut_off(text, size, ends_with_line_end(saved, saved_size)))
        return "it is cut off before its end; make it again";
    return NULL;
}

/* No-break spaces count, in Latin-1 or UTF-8. */
static const char *skip_indentation(const char *text) {
    for (;;) {
        text += strspn(text, " \t\xA0");
        if (!starts_with(text, "\xC2\xA0"))
            return text;
        text += 2;
    }
}

static bool starts_with_word(const char *text, const char *word) {
    return starts_with(text, word) && smal_object_word_length(text) == strlen(word);
}

static bool is_for_linker(const SmalObjectItem *item) {
    if (item->kind != SMAL_ITEM_OTHER)
        return item->name.size > 0 || item->value.external.size > 0;

    const char *statement = skip_indentation(item->text);
    return starts_with_word(statement, "USE") || starts_with_word(statement, "IF");
}

static void survey_items(const char *text, size_t size, SmalObjectFacts *facts) {
    SmalObjectReader reader = smal_object_reader(text, size);
    SmalObjectItem item;
    while (smal_object_next(&reader, &item))
        if (is_for_linker(&item))
            facts->needs_linking = true;

    facts->is_relocatable = reader.extent > 0;
}

SmalObjectFacts smal_examine_object(const char *bytes, size_t size) {
    size_t text_size;
    char *text = smal_normalise(bytes, size, &text_size);
    if (!text)
        return (SmalObjectFacts){.defect = "there is not enough memory to read it"};

    SmalObjectFacts facts = {0};
    facts.defect = smal_object_defect(text, text_size, bytes, size);
    if (!facts.defect)
        survey_items(text, text_size, &facts);

    free(text);
    return facts;
}
