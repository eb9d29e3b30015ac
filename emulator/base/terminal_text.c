#include "base/terminal_text.h"

#include <stdlib.h>
#include <string.h>

/* 0 for a byte that cannot start a character of several. */
static size_t length_announced_by(unsigned char first) {
    if (first < 0xC0 || first > 0xF4)
        return 0;
    if (first < 0xE0)
        return 2;
    if (first < 0xF0)
        return 3;
    return 4;
}

size_t utf8_decode(const char *text, size_t size, uint32_t *code) {
    static const uint32_t smallest_of_length[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    *code = 0;
    if (size == 0)
        return 0;
    if (bytes[0] < 0x80) {
        *code = bytes[0];
        return 1;
    }

    size_t length = length_announced_by(bytes[0]);
    if (length == 0 || length > size)
        return 0;

    *code = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        *code = *code << 6 | (bytes[i] & 0x3FU);
    }

    bool is_surrogate = *code >= 0xD800 && *code < 0xE000;
    if (*code < smallest_of_length[length] || *code > 0x10FFFF || is_surrogate)
        return 0;
    return length;
}

size_t utf8_length(const char *text, size_t size) {
    uint32_t code;
    return utf8_decode(text, size, &code);
}

static bool is_inert(uint32_t code) {
    if (code == '\t' || code == '\n')
        return true;

    bool is_control = code < ' ' || (code >= 0x7F && code < 0xA0);
    bool is_forbidden_in_xml = code == 0xFFFE || code == 0xFFFF;
    return !is_control && !is_forbidden_in_xml;
}

void print_inert(FILE *stream, const char *text, size_t size) {
    size_t printed = 0, at = 0;
    while (at < size) {
        uint32_t code;
        size_t length = utf8_decode(text + at, size - at, &code);
        if (length > 0 && is_inert(code)) {
            at += length;
            continue;
        }

        fwrite(text + printed, 1, at - printed, stream);
        fputc('?', stream);
        at += length > 0 ? length : 1;
        printed = at;
    }
    fwrite(text + printed, 1, size - printed, stream);
}

char *inert_copy(const char *text) {
    Capture copy;
    print_inert(capture_start(&copy), text, strlen(text));
    return capture_finish(&copy);
}

char *inert_line(const char *text) {
    char *line = inert_copy(text);
    for (char *end = strchr(line, '\n'); end; end = strchr(end, '\n'))
        *end = '?';
    return line;
}

void print_safely(FILE *stream, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = format_text_list(format, arguments);
    va_end(arguments);

    print_inert(stream, text, strlen(text));
    free(text);
}
