#include "base/terminal_text.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

size_t utf8_length(const char *text, size_t size) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (size == 0 || bytes[0] < 0x80)
        return size > 0;
    size_t length = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || length > size)
        return 0;
    uint32_t code = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    bool is_surrogate = code >= 0xD800 && code < 0xE000;
    return code < smallest[length] || code > 0x10FFFF || is_surrogate ? 0 : length;
}

static bool is_control(const unsigned char *character) {
    if (character[0] == 0xEF) /* FFFE and FFFF, which XML forbids */
        return character[1] == 0xBF && character[2] >= 0xBE;
    if (character[0] == 0xC2)
        return character[1] < 0xA0;
    return (*character < ' ' && *character != '\t' && *character != '\n') || *character == 0x7F;
}

void print_inert(FILE *stream, const char *text, size_t size) {
    size_t printed = 0;
    for (size_t at = 0; at < size;) {
        size_t length = utf8_length(text + at, size - at);
        bool is_safe = length > 0 && !is_control((const unsigned char *)text + at);
        if (!is_safe) {
            fwrite(text + printed, 1, at - printed, stream);
            fputc('?', stream);
        }
        at += length ? length : 1;
        printed = is_safe ? printed : at;
    }
    fwrite(text + printed, 1, size - printed, stream);
}

char *inert_copy(const char *text) {
    Capture copy;
    print_inert(capture_start(&copy), text, strlen(text));
    return capture_finish(&copy);
}

void print_safely(FILE *stream, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = format_text_list(format, arguments);
    va_end(arguments);
    print_inert(stream, text, strlen(text));
    free(text);
}

bool wants_colour(FILE *stream) {
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return isatty(fileno(stream)) && !(no_colour && *no_colour) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}
