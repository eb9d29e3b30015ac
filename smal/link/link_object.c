#include "smal/link/link_object.h"

#include "smal/link.h"

#include <stdlib.h>
#include <string.h>

enum { COMMON_LINE_COUNT = 10 };

/* In a pattern, @ is a name, $ is a value, and = may be followed by a colon. */
static const struct {
    const char *pattern;
    ObjectItemKind kind;
    unsigned size;
} forms[] = {
    {"H$\n", OBJECT_DATA, 2},
    {"B$\n", OBJECT_DATA, 1},
    {"W$\n", OBJECT_DATA, 4},
    {"T$\n", OBJECT_DATA, 3},
    {".=$\n", OBJECT_ORIGIN, 0},
    {"R=.\n", OBJECT_BASE, 0},
    {"S$\n", OBJECT_START, 0},
    {"R@=$\n", OBJECT_EXPORT, 0},
    {"IF\\DEF(S@)\n S@=$\nENDIF\n"
     "IF\\DEF(R@)\n R@=C\n C=C+S@\n CT=.\n .=C\n .=CT\nENDIF\n",
     OBJECT_COMMON, 0},
};

static bool is_word_character(char c) {
    return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_';
}

size_t smal_object_word_length(const char *text) {
    size_t length = 0;
    while (is_word_character(text[length]))
        length++;
    return length;
}

static bool accept(const char **at, const char *text) {
    size_t length = strlen(text);
    if (strncmp(*at, text, length) != 0)
        return false;
    *at += length;
    return true;
}

/* A space, or a no-break space in Latin-1 or UTF-8. */
static bool accept_space(const char **at) {
    return accept(at, " ") || accept(at, "\xA0") || accept(at, "\xC2\xA0");
}

static bool match_name(const char **at, ObjectName *name) {
    *name = (ObjectName){*at, smal_object_word_length(*at)};
    *at += name->length;
    return name->length > 0;
}

/* value = "#" hex [ "+R" [ name ] ] | " R" [ name ] */
static bool match_value(const char **at, ObjectItem *item) {
    if (accept(at, "#")) {
        size_t count = strspn(*at, "0123456789ABCDEFabcdef");
        if (count == 0 || count > 8)
            return false;
        item->value.offset = (uint32_t)strtoul(*at, NULL, 16);
        item->digit_count = (unsigned)count;
        *at += count;
        if (!accept(at, "+R"))
            return true;
    } else if (!accept_space(at) || !accept(at, "R")) {
        return false;
    }
    item->value.is_relative = !match_name(at, &item->value.external);
    return true;
}

/* Returns where the match ends, or null. */
static const char *match(const char *at, const char *pattern, ObjectItem *item) {
    for (; *pattern; pattern++) {
        if (*pattern == '\n')
            at += strspn(at, " \t");
        bool matches = *pattern == '@'   ? match_name(&at, &item->name)
                       : *pattern == '$' ? match_value(&at, item)
                       : *pattern == ' ' ? accept_space(&at)
                                         : *at++ == *pattern;
        if (!matches)
            return NULL;
        if (*pattern == '=')
            accept(&at, ":");
    }
    return at;
}

ObjectReader smal_object_reader(const char *text, size_t size) {
    return (ObjectReader){.at = text, .end = text + size, .line = 1, .location.is_relative = true};
}

static void read_item(ObjectReader *reader, ObjectItem *item) {
    ObjectItem blank = {.text = reader->at, .line = reader->line, .location = reader->location};
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        *item = blank;
        const char *end = match(reader->at, forms[i].pattern, item);
        if (end) {
            item->kind = forms[i].kind;
            item->size = forms[i].size;
            reader->at = end;
            reader->line += item->kind == OBJECT_COMMON ? COMMON_LINE_COUNT : 1;
            return;
        }
    }
    *item = blank;
    item->kind = OBJECT_OTHER;
    const char *line_end = memchr(reader->at, '\n', (size_t)(reader->end - reader->at));
    reader->at = line_end ? line_end + 1 : reader->end;
    reader->line++;
}

bool smal_object_next(ObjectReader *reader, ObjectItem *item) {
    for (; reader->at < reader->end && *reader->at == '\n'; reader->at++)
        reader->line++;
    if (reader->at == reader->end)
        return false;
    read_item(reader, item);
    ObjectValue *location = &reader->location;
    if (item->value.is_relative)
        item->value.offset += reader->base;
    if (item->kind == OBJECT_BASE && location->is_relative)
        reader->base = location->offset;
    if (item->kind == OBJECT_ORIGIN)
        *location = item->value;
    location->offset += item->size;
    if (location->is_relative && location->offset > reader->extent && location->offset <= INT32_MAX)
        reader->extent = location->offset;
    return true;
}

/* Whether the assembler would have written the item just so. */
static bool is_regular(const ObjectItem *item) {
    bool is_absolute = !item->value.is_relative && item->value.external.length == 0;
    if (item->kind == OBJECT_DATA && is_absolute)
        return item->digit_count == 2 * item->size;
    return item->kind == OBJECT_COMMON ||
           (item->kind != OBJECT_OTHER && (item->digit_count == 0 || item->digit_count == 8));
}

static size_t count_lines(const char *text) {
    size_t count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

/* A file cut in mid-line is often still valid SMAL, as W#0000 is, so only its shape shows it. */
static bool is_cut_off(const char *text, size_t size, bool last_line_has_end) {
    ObjectReader reader = smal_object_reader(text, size);
    ObjectItem item;
    if (!smal_object_next(&reader, &item) || item.kind != OBJECT_BASE)
        return false;
    while (is_regular(&item))
        if (!smal_object_next(&reader, &item))
            return false;
    if (strncmp(item.text, "IF\\DEF(S", 8) == 0 && count_lines(item.text) < COMMON_LINE_COUNT)
        return true;
    bool ends_in_common = *item.text == 'I' && count_lines(item.text) == COMMON_LINE_COUNT;
    bool could_start_item = strchr("BHTWRSI.", *item.text) && !strpbrk(item.text, ";\"");
    return !last_line_has_end && could_start_item && (reader.at == reader.end || ends_in_common);
}

static bool ends_with_line_end(const char *bytes, size_t size) {
    enum { CONTROL_Z = 0x1A };
    while (size > 0 && (bytes[size - 1] == '\0' || bytes[size - 1] == CONTROL_Z))
        size--;
    return size > 0 && (bytes[size - 1] == '\n' || bytes[size - 1] == '\r');
}

static bool is_for_linker(const ObjectItem *item) {
    if (item->kind != OBJECT_OTHER)
        return item->name.length > 0 || item->value.external.length > 0;
    const char *word = item->text;
    while (accept_space(&word) || accept(&word, "\t"))
        continue;
    size_t length = smal_object_word_length(word);
    return (length == 3 && accept(&word, "USE")) || (length == 2 && accept(&word, "IF"));
}

SmalObjectFacts smal_examine_object(const char *bytes, size_t size) {
    size_t length;
    char *text = smal_normalise(bytes, size, &length);
    if (!text)
        return (SmalObjectFacts){.defect = "there is not enough memory to read it"};
    SmalObjectFacts facts = {0};
    if (memchr(text, '\0', length))
        facts.defect = "it is a binary file, and SMAL object files are text";
    else if (strspn(text, " \t\n") == length)
        facts.defect = "it is empty";
    else if (is_cut_off(text, length, ends_with_line_end(bytes, size)))
        facts.defect = "it is cut off before its end; make it again";
    ObjectReader reader = smal_object_reader(text, facts.defect ? 0 : length);
    for (ObjectItem item; smal_object_next(&reader, &item);)
        facts.needs_linking = facts.needs_linking || is_for_linker(&item);
    facts.is_relocatable = reader.extent > 0;
    free(text);
    return facts;
}
