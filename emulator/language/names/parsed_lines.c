#include "language/names/parsed_lines.h"

#include "base/allocation.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* ---- The text ---- */

static void find_conditional_lines(ParsedLines *lines) {
    lines->is_conditional = allocate(lines->count, sizeof(bool));
    size_t depth = 0;
    for (uint32_t i = 0; i < lines->count; i++) {
        lines->is_conditional[i] = depth > 0;
        if (operation_is_one_of(&lines->items[i], "IF"))
            depth++;
        else if (operation_is_one_of(&lines->items[i], "ENDIF") && depth > 0)
            depth--;
    }
}

/* Each is the nearest line above that is less deep.  A deeper one leads on to its own. */
static void find_macro_lines(ParsedLines *lines) {
    lines->macro_lines = allocate(lines->count, sizeof(uint32_t));
    for (uint32_t i = 0; i < lines->count; i++) {
        if (lines->items[i].macro_depth == 0)
            continue;

        uint32_t number = i;
        while (number > 0 && lines->items[number - 1].macro_depth >= lines->items[i].macro_depth)
            number = lines->macro_lines[number - 1];
        lines->macro_lines[i] = number;
    }
}

ParsedLines parsed_lines_read(const char *text, size_t size) {
    ParsedLines lines = {0};
    SmalLine line = {0};
    for (size_t at = 0; at <= size && lines.count < MAX_SOURCE_LINES; at += line.size + 1) {
        line = smal_line_parse_next(&line, text + at, size - at);
        APPEND(lines.items, lines.count, line);
    }

    find_conditional_lines(&lines);
    find_macro_lines(&lines);
    return lines;
}

void parsed_lines_free(ParsedLines *lines) {
    free(lines->items);
    free(lines->is_conditional);
    free(lines->macro_lines);
    *lines = (ParsedLines){0};
}

const SmalLine *line_numbered(const ParsedLines *lines, uint32_t number) {
    if (number == 0 || number > lines->count)
        return NULL;
    return &lines->items[number - 1];
}

uint32_t enclosing_macro_line(const ParsedLines *lines, uint32_t number) {
    if (!line_numbered(lines, number))
        return 0;
    return lines->macro_lines[number - 1];
}

uint32_t end_of_macro(const ParsedLines *lines, uint32_t macro_line) {
    size_t depth = lines->items[macro_line - 1].macro_depth;
    uint32_t number = macro_line;
    while (number < lines->count && lines->items[number - 1].next_macro_depth > depth)
        number++;
    return number;
}

/* ---- One line ---- */

char *copy_extent(const SmalLine *line, SmalExtent extent) {
    return copy_prefix(line->text + extent.start, extent_size(extent));
}

bool extent_spells(const SmalLine *line, SmalExtent extent, const char *text) {
    return extent_size(extent) == strlen(text) &&
           memcmp(line->text + extent.start, text, extent_size(extent)) == 0;
}

bool is_name_character(char character) {
    return (unsigned char)character < 0x80 &&
           (isalnum((unsigned char)character) || character == '_');
}

bool is_name_token(const SmalLine *line, SmalLineToken token) {
    if (token.kind == SMAL_TOKEN_OPERATION)
        return line->text[token.extent.start] != '=';
    return token.kind == SMAL_TOKEN_LABEL || token.kind == SMAL_TOKEN_NAME;
}

bool line_has_name(const SmalLine *line, const char *name) {
    SmalLineToken token = {0};
    while (smal_line_next_token(line, &token)) {
        if (is_name_token(line, token) && extent_spells(line, token.extent, name))
            return true;
    }
    return false;
}

bool token_at(const SmalLine *line, size_t offset, SmalLineToken *token) {
    *token = (SmalLineToken){0};
    while (smal_line_next_token(line, token) && token->extent.start <= offset) {
        if (offset < token->extent.end)
            return true;
        if (offset == token->extent.end && is_name_token(line, *token))
            return true;
    }
    return false;
}

bool is_data_line(const SmalLine *line) {
    return operation_is_one_of(line, "B H T W ASCII") || extent_spells(line, line->target, ".");
}

bool is_storing_line(const SmalLine *line) {
    if (is_data_line(line))
        return true;
    if (line->form != SMAL_LINE_OPERATION || line->text[line->operation.start] == '.')
        return false;
    return !operation_is_one_of(line, "INT EXT COMMON S USE END IF ELSEIF ELSE ENDIF MACRO ENDMAC "
                                      "LIST PAGE ALIGN");
}

/* ---- MACRO lines ---- */

static SmalLineToken token_after_offset(const SmalLine *line, size_t offset) {
    SmalLineToken token = {.extent.end = offset};
    if (!smal_line_next_token(line, &token))
        return (SmalLineToken){.kind = SMAL_TOKEN_COMMENT, .extent = {line->size, line->size}};
    return token;
}

SmalExtent macro_name_of(const SmalLine *line) {
    if (!operation_is_one_of(line, "MACRO"))
        return (SmalExtent){0};

    SmalLineToken name = token_after_offset(line, line->operation.end);
    if (name.kind != SMAL_TOKEN_NAME)
        return (SmalExtent){0};
    return name.extent;
}

/* heading = "MACRO" name [ ":" kind ] [ formal { "," formal } ] */
static size_t start_of_formals(const SmalLine *line) {
    SmalExtent name = macro_name_of(line);
    if (extent_size(name) == 0)
        return line->size;

    SmalLineToken colon = token_after_offset(line, name.end);
    if (extent_spells(line, colon.extent, ":"))
        return token_after_offset(line, colon.extent.end).extent.end;
    return name.end;
}

/* formal = name | "=" name [ ":" kind ] | "(" name ")" */
bool next_formal(const SmalLine *line, WrittenFormal *formal) {
    size_t from = formal->whole.end;
    if (from == 0)
        from = start_of_formals(line);
    *formal = (WrittenFormal){0};

    for (SmalLineToken token = token_after_offset(line, from); token.kind != SMAL_TOKEN_COMMENT;
         token = token_after_offset(line, token.extent.end)) {
        bool is_comma = extent_spells(line, token.extent, ",");
        if (is_comma && formal->name.end > 0)
            break;
        if (is_comma)
            continue;

        if (formal->whole.end == 0)
            formal->whole.start = token.extent.start;
        formal->whole.end = token.extent.end;
        if (token.kind == SMAL_TOKEN_NAME && formal->name.end == 0)
            formal->name = token.extent;
    }
    return formal->name.end > 0;
}

bool has_formal(const SmalLine *line, const char *name) {
    WrittenFormal formal = {0};
    while (next_formal(line, &formal)) {
        if (extent_spells(line, formal.name, name))
            return true;
    }
    return false;
}

const char *meaning_of_formal(const SmalLine *line, WrittenFormal formal) {
    switch (line->text[formal.whole.start]) {
    case '=':
        return "the value of its argument";
    case '(':
        return "the text in its argument's parentheses";
    default:
        return "the text of its argument";
    }
}
