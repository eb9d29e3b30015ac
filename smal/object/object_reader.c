/* The one parser of object text.  An object is SMAL source, but of so few forms that it can be read
 * by recursive descent, with no symbol table.  Whatever is not one of those forms is OTHER. */
#include "smal/object.h"

#include "smal/syntax/lexer.h"

#include <string.h>

enum { WORD_DIGITS = 8 };

typedef struct {
    const char *at, *end;
    SmalObjectItem *item;
} ItemParser;

/* ---- Characters and words ---- */

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

size_t smal_object_word_length(const char *text) {
    size_t length = 0;
    while (continues_name(text[length]))
        length++;
    return length;
}

/* Returns 16 or more for any other character. */
static unsigned hex_digit_value(char character) {
    return lexer_digits[(unsigned char)character] - 1U;
}

/* The end of the text ends a line too. */
static char peek(const ItemParser *parser) {
    if (parser->at == parser->end)
        return '\n';
    return *parser->at;
}

static bool accept(ItemParser *parser, const char *text) {
    const char *at = parser->at;
    for (; *text; text++, at++)
        if (at == parser->end || *at != *text)
            return false;

    parser->at = at;
    return true;
}

/* space = a blank, or a no-break space in Latin-1 or UTF-8 */
static bool accept_space(ItemParser *parser) {
    if (accept(parser, " "))
        return true;
    if (accept(parser, "\xA0"))
        return true;
    return accept(parser, "\xC2\xA0");
}

/* equals = "=" [ ":" ] */
static bool accept_equals(ItemParser *parser) {
    if (!accept(parser, "="))
        return false;
    accept(parser, ":");
    return true;
}

/* end = { blank | tab } LF */
static bool accept_line_end(ItemParser *parser) {
    while (peek(parser) == ' ' || peek(parser) == '\t')
        parser->at++;
    return parser->at == parser->end || accept(parser, "\n");
}

static size_t rest_of_line(const ItemParser *parser) {
    size_t left = (size_t)(parser->end - parser->at);
    const char *line_end = memchr(parser->at, '\n', left);
    if (!line_end)
        return left;
    return (size_t)(line_end - parser->at);
}

/* ---- Names and values ---- */

/* name = ( letter | digit | "_" ) { letter | digit | "_" } */
static bool parse_name(ItemParser *parser, SmalObjectName *name) {
    name->text = parser->at;
    while (continues_name(peek(parser)))
        parser->at++;

    name->size = (size_t)(parser->at - name->text);
    return name->size > 0;
}

/* A programmer's name never starts with a digit, so R1 is more likely to be a stray register. */
static bool looks_like_symbol(SmalObjectName name) {
    return name.size > 0 && !is_digit(name.text[0]);
}

/* hex = hex-digit { hex-digit }, in either case */
static bool parse_hex(ItemParser *parser) {
    const char *at = parser->at;
    uint32_t number = 0;
    for (; at < parser->end && hex_digit_value(*at) < 16; at++)
        number = number << 4 | hex_digit_value(*at);

    parser->item->value.offset = number;
    parser->item->digit_count = (size_t)(at - parser->at);
    parser->at = at;
    return parser->item->digit_count > 0;
}

/* base = "R" [ name ] */
static bool parse_base(ItemParser *parser) {
    SmalObjectItem *item = parser->item;
    if (!accept(parser, "R"))
        return false;

    item->value.is_relative = !parse_name(parser, &item->value.external);
    if (looks_like_symbol(item->value.external))
        item->has_symbol = true;
    return true;
}

/* value = "#" hex [ "+" base ] | space base */
static bool parse_value(ItemParser *parser) {
    if (accept_space(parser))
        return parse_base(parser);

    if (!accept(parser, "#"))
        return false;
    if (!parse_hex(parser))
        return false;
    if (accept(parser, "+"))
        return parse_base(parser);
    return true;
}

/* ---- Items ---- */

/* common = these lines, in which @ is a name, $ a value, = an equals and a blank a space */
static const char common_form[] = "IF\\DEF(S@)\n"
                                  " S@=$\n"
                                  "ENDIF\n"
                                  "IF\\DEF(R@)\n"
                                  " R@=C\n"
                                  " C=C+S@\n"
                                  " CT=.\n"
                                  " .=C\n"
                                  " .=CT\n"
                                  "ENDIF";

static bool parse_part_of_common(ItemParser *parser, char part) {
    switch (part) {
    case '@':
        return parse_name(parser, &parser->item->name);
    case '$':
        return parse_value(parser);
    case '=':
        return accept_equals(parser);
    case ' ':
        return accept_space(parser);
    case '\n':
        return accept_line_end(parser);
    default:
        return accept(parser, (char[]){part, '\0'});
    }
}

static bool parse_common(ItemParser *parser) {
    ItemParser ahead = *parser;
    parser->item->kind = SMAL_ITEM_COMMON;
    parser->item->has_symbol = accept(&ahead, "IF\\");

    for (const char *part = common_form; *part; part++)
        if (!parse_part_of_common(parser, *part))
            return false;
    return true;
}

/* data = ( "B" | "H" | "T" | "W" ) value */
static bool parse_data(ItemParser *parser, unsigned size) {
    parser->item->kind = SMAL_ITEM_DATA;
    parser->item->size = size;
    return parse_value(parser);
}

/* origin = ".=" value */
static bool parse_origin(ItemParser *parser) {
    parser->item->kind = SMAL_ITEM_ORIGIN;
    return parse_value(parser);
}

/* start = "S" value */
static bool parse_start(ItemParser *parser) {
    parser->item->kind = SMAL_ITEM_START;
    return parse_value(parser);
}

/* assignment = "R" equals "." | "R" name equals value */
static bool parse_assignment(ItemParser *parser) {
    SmalObjectItem *item = parser->item;
    if (accept_equals(parser)) {
        item->kind = SMAL_ITEM_BASE;
        return accept(parser, ".");
    }

    item->kind = SMAL_ITEM_EXPORT;
    if (!parse_name(parser, &item->name))
        return false;
    item->has_symbol =
        looks_like_symbol(item->name) && memchr(parser->at, '=', rest_of_line(parser));
    if (!accept_equals(parser))
        return false;
    return parse_value(parser);
}

/* item = data | origin | start | assignment | common */
static bool parse_item(ItemParser *parser) {
    if (accept(parser, "B"))
        return parse_data(parser, 1);
    if (accept(parser, "H"))
        return parse_data(parser, 2);
    if (accept(parser, "T"))
        return parse_data(parser, 3);
    if (accept(parser, "W"))
        return parse_data(parser, 4);

    if (accept(parser, ".="))
        return parse_origin(parser);
    if (accept(parser, "S"))
        return parse_start(parser);
    if (accept(parser, "R"))
        return parse_assignment(parser);
    return parse_common(parser);
}

/* Makes the item's first line an OTHER, and returns where the next line starts. */
static const char *take_as_other(SmalObjectItem *item, const char *end) {
    *item = (SmalObjectItem){
        .kind = SMAL_ITEM_OTHER, .text = item->text, .has_symbol = item->has_symbol};

    ItemParser parser = {item->text, end, item};
    parser.at += rest_of_line(&parser);
    accept(&parser, "\n");
    return parser.at;
}

/* line = item end | any other line */
const char *smal_object_parse(const char *text, const char *end, SmalObjectItem *item) {
    *item = (SmalObjectItem){.text = text};
    ItemParser parser = {text, end, item};

    if (!parse_item(&parser))
        return take_as_other(item, end);
    if (!accept_line_end(&parser))
        return take_as_other(item, end);
    return parser.at;
}

/* ---- A whole object ---- */

SmalObjectReader smal_object_reader(const char *text, size_t size) {
    return (SmalObjectReader){
        .at = text, .end = text + size, .line = 1, .location.is_relative = true};
}

static void follow_location(SmalObjectReader *reader, const SmalObjectItem *item) {
    SmalObjectValue *location = &reader->location;
    if (item->kind == SMAL_ITEM_BASE && location->is_relative)
        reader->base = location->offset;
    if (item->kind == SMAL_ITEM_ORIGIN)
        *location = item->value;
    location->offset += item->size;

    bool is_below_base = location->offset > INT32_MAX;
    if (location->is_relative && !is_below_base && location->offset > reader->extent)
        reader->extent = location->offset;
}

bool smal_object_next(SmalObjectReader *reader, SmalObjectItem *item) {
    while (reader->at < reader->end && *reader->at == '\n') {
        reader->at++;
        reader->line++;
    }
    if (reader->at == reader->end)
        return false;

    reader->at = smal_object_parse(reader->at, reader->end, item);
    if (item->digit_count > WORD_DIGITS)
        reader->at = take_as_other(item, reader->end);

    item->line = reader->line;
    item->location = reader->location;
    if (item->value.is_relative)
        item->value.offset += reader->base;

    reader->line += item->kind == SMAL_ITEM_COMMON ? SMAL_COMMON_LINE_COUNT : 1;
    follow_location(reader, item);
    return true;
}
