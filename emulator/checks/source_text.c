#include "checks/source_text.h"

#include <string.h>
#include <strings.h>

SmalLine parsed_line(const Lookup *lookup, uint32_t file, uint32_t number) {
    size_t length;
    const char *text = lookup_source_line(lookup, file, number, &length);
    return smal_line_parse(text ? text : "", length);
}

SmalLine parsed_line_at(const Lookup *lookup, uint32_t address) {
    const SmalSpan *span = lookup_span(lookup, address);
    if (!span)
        return smal_line_parse("", 0);
    return parsed_line(lookup, span->file, span->line);
}

static bool is_spelt(const SmalLine *line, SmalExtent extent, const char *name) {
    size_t length = extent.end - extent.start;
    return length == strlen(name) && memcmp(line->text + extent.start, name, length) == 0;
}

bool has_operation(const SmalLine *line, const char *name) {
    return is_spelt(line, line->operation, name);
}

bool next_operand_name(const SmalLine *line, SmalLineToken *token, Phrase *name) {
    while (smal_line_next_token(line, token)) {
        SmalExtent extent = token->extent;
        if (token->kind == SMAL_TOKEN_NAME && extent.start >= line->operands.start) {
            *name = phrase_of("%.*s", (int)(extent.end - extent.start), line->text + extent.start);
            return true;
        }
    }
    return false;
}

bool has_operand_name(const SmalLine *line, const char *name) {
    SmalLineToken token = {0};
    Phrase next;
    while (next_operand_name(line, &token, &next)) {
        if (strcmp(next.text, name) == 0)
            return true;
    }
    return false;
}

static bool follows_minus(const SmalLine *line, size_t position) {
    while (position > 0 && strchr(" \t(", line->text[position - 1]))
        position--;
    return position > 0 && line->text[position - 1] == '-';
}

Phrase name_in_last_operand(const SmalLine *line, bool skips_subtracted) {
    SmalExtent operand = smal_line_last_operand(line);
    SmalLineToken token = {0};
    Phrase name;

    while (next_operand_name(line, &token, &name)) {
        if (token.extent.start < operand.start)
            continue;
        if (!skips_subtracted || !follows_minus(line, token.extent.start))
            return name;
    }
    return (Phrase){""};
}

bool last_operand_subtracts(const SmalLine *line) {
    SmalExtent operand = smal_line_last_operand(line);
    return memchr(line->text + operand.start, '-', operand.end - operand.start) != NULL;
}

bool last_operand_has_name(const SmalLine *line, const char *name) {
    SmalLineToken token = {0};
    Phrase next;
    while (next_operand_name(line, &token, &next)) {
        if (is_in_last_operand(line, token.extent) && strcmp(next.text, name) == 0)
            return true;
    }
    return false;
}

bool last_operand_is(const SmalLine *line, const char *text) {
    return is_spelt(line, smal_line_last_operand(line), text);
}

bool last_operand_is_name(const SmalLine *line) {
    Phrase name = name_in_last_operand(line, false);
    return name.text[0] != '\0' && last_operand_is(line, name.text);
}

bool last_operand_is_quoted(const SmalLine *line, char character) {
    return last_operand_is(line, phrase_of("'%c'", character).text) ||
           last_operand_is(line, phrase_of("\"%c\"", character).text);
}

bool is_in_last_operand(const SmalLine *line, SmalExtent extent) {
    return extent.start >= smal_line_last_operand(line).start;
}

bool has_text_in_either_case(const char *line, SmalExtent part, const char *text) {
    size_t size = strlen(text);
    for (size_t at = part.start; at + size <= part.end; at++) {
        if (strncasecmp(line + at, text, size) == 0)
            return true;
    }
    return false;
}

bool source_has_text(const Lookup *lookup, uint32_t address, const char *text) {
    const SmalDebugTable *table = lookup_table(lookup);
    uint32_t module = lookup_module(lookup, address);

    for (size_t i = 0; i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        size_t length = 0;
        if (span->kind != SMAL_SPAN_DATA || span->module != module)
            continue;

        const char *line = text_of_span(lookup, span, &length);
        if (line && has_text_in_either_case(line, (SmalExtent){0, length}, text))
            return true;
    }
    return false;
}

bool speaks_of_addresses(const Lookup *lookup, uint32_t address) {
    return source_has_text(lookup, address, "addr") ||
           source_has_text(lookup, address, "pointer") ||
           source_has_text(lookup, address, "location") || source_has_text(lookup, address, "&");
}

uint32_t line_that_defines(const Lookup *lookup, uint32_t address, const char *name) {
    const SmalSpan *span = lookup_span(lookup, address);
    if (!span || *name == '\0')
        return 0;

    for (uint32_t number = span->line; number > 0; number--) {
        SmalLine line = parsed_line(lookup, span->file, number);
        if (line.form == SMAL_LINE_ASSIGNMENT && is_spelt(&line, line.target, name))
            return number;
    }
    return 0;
}

bool is_guard_macro_at(const Lookup *lookup, uint32_t address) {
    SmalLine line = parsed_line_at(lookup, address);
    return has_operation(&line, "EXINSTALL") || has_operation(&line, "EXREMOVE");
}
